/** `knowledge` on a real tree: the source files of the installed packages. An argument sets how many files. */
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { binary, Connection, minimalEnv, scratch } from "./driver.js";
import { installPeers } from "./install-peers.js";
import { median, printTable, seededRandom, timed, verdict } from "./measure.js";

const random = seededRandom(3);
const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;

/** With more files wanted than there are, the packages are copied again under another folder. */
export function copyTree(root: string, count: number): { paths: string[]; bytes: number } {
  const sources = ["node_modules", "scripts/bench/peers/node_modules"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
      entry.isFile() && /\.([cm]?[jt]s|[ch]|[ch]pp|py)$/.test(entry.name) ? join(entry.parentPath, entry.name) : [],
    ),
  );
  const paths = Array.from({ length: count }, (_unused, index) => {
    const source = sources[index % sources.length] as string;
    const path = join(root, `copy${Math.floor(index / sources.length)}`, source.replaceAll("node_modules", "packages"));
    mkdirSync(dirname(path), { recursive: true });
    copyFileSync(source, path);
    return path;
  });
  return { paths, bytes: paths.reduce((sum, path) => sum + statSync(path).size, 0) };
}

/** A few words from a comment somewhere in the tree. */
export function someQuery(paths: string[]): string {
  for (;;) {
    const comments = readFileSync(pick(paths), "utf8").match(/(?<=(\/\/|\*) )([A-Za-z]+ ){4,6}/g);
    if (comments) return pick(comments).trim();
  }
}

export async function run([files = "10000"]: string[]): Promise<void> {
  installPeers();
  const root = join(scratch, "tree");
  const { paths, bytes } = copyTree(root, Number(files));
  const command = (args: string[], input = "", flags: string[] = []): string =>
    execFileSync(process.execPath, [...flags, binary, "knowledge", ...args], {
      cwd: root,
      env: minimalEnv,
      input,
      encoding: "utf8",
    });
  const reportPeak = [
    "--import",
    'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))',
  ];
  let printed: string[] = [];
  const fullMs = await timed(() => {
    printed = command(["index", "--mode", "full", "--json"], "", reportPeak).trim().split("\n");
  });
  const connection = await new Connection([binary, "serve", "knowledge"], {}, root).shakeHands();
  const medianOf = async (count: number, prepare: (round: number) => () => unknown): Promise<number> => {
    const samples = [];
    for (let round = 0; round < count; round++) samples.push(await timed(prepare(round)));
    return median(samples);
  };
  const tool = (name: string, input: (query: string) => object, count = 51): Promise<number> =>
    medianOf(count, (round) => {
      const given = { ...input(someQuery(paths)), ...(name !== "entities" && { window: `${name}${count}-${round}` }) };
      return () => connection.call(name, given);
    });
  const edited = (work: () => unknown) => (round: number) => {
    appendFileSync(pick(paths), `\nfunction added${round}() {}\n`);
    return work;
  };
  await tool("discover", (query) => ({ query }), 30);
  // The targets are for 10,000 files.
  const within = (value: number, target: number, unit = " ms"): string =>
    paths.length === 10_000 ? verdict(value, "at most", target, unit, 1) : value.toFixed(1) + unit;
  const plain = (ms: number): string => `${ms.toFixed(1)} ms`;
  const rows = [
    ["full index, whole process", within(fullMs / 1000, 30, " s")],
    ["its peak memory", within(Number(printed[1]) / 1000, 400, " MB")],
    ["discover, warm", within(await tool("discover", (query) => ({ query }), 201), 15)],
    ["search", plain(await tool("search", (query) => ({ query })))],
    ["entities", plain(await tool("entities", (query) => ({ q: query.split(" ").slice(0, 2).join("") })))],
    [
      "one edit, then discover",
      within(
        await medianOf(
          11,
          edited(() => connection.call("discover", { query: "added" })),
        ),
        300,
      ),
    ],
    [
      "one edit, then entities",
      plain(
        await medianOf(
          11,
          edited(() => connection.call("entities", { q: "added" })),
        ),
      ),
    ],
    [
      "one new file, then discover",
      plain(
        await medianOf(11, (round) => {
          appendFileSync(`${pick(paths)}.${round}.js`, `function fresh${round}() {}\n`);
          return () => connection.call("discover", { query: "fresh" });
        }),
      ),
    ],
    [
      "one edit, then index_project",
      within(
        await medianOf(
          11,
          edited(() => connection.call("index_project", {})),
        ),
        300,
      ),
    ],
    [
      "hook, whole process",
      within(
        await medianOf(21, (round) =>
          command.bind(null, ["hook"], JSON.stringify({ prompt: someQuery(paths), session_id: `s${round}` })),
        ),
        200,
      ),
    ],
    [
      "discover command, whole process",
      plain(await medianOf(7, () => command.bind(null, ["discover", someQuery(paths), "--json"]))),
    ],
  ];
  await connection.close();
  const { indexed_count } = JSON.parse(printed[0] as string);
  printTable(
    `knowledge on ${paths.length} source files, ${Math.round(bytes / 1e6)} MB; ${indexed_count} indexed`,
    ["What", "Median"],
    rows,
  );
}
