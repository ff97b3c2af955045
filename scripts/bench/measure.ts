export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs every contestant once a round, in rotating order, so that a slow moment of the machine hits all alike. */
export async function interleaved<Name extends string, Sample>(
  rounds: number,
  contestants: Record<Name, (round: number) => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(contestants) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length] as Name;
      samples[name].push(await contestants[name](round));
    }
  }
  return samples;
}

export function verdict(
  value: number,
  relation: "at least" | "at most",
  target: number,
  unit = "x",
  digits = 2,
): string {
  const met = relation === "at least" ? value >= target : value <= target;
  return `${value.toFixed(digits)}${unit} (${relation} ${target}${unit}: ${met ? "met" : "MISSED"})`;
}

export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" && !Number.isInteger(cell) ? cell.toFixed(cell < 10 ? 2 : 1) : cell)).join(" | ")} |`;
  console.log(["", `## ${title}`, "", line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n"));
}

/** A seeded generator of numbers from 0 up to 1, so that every run has the same data. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
