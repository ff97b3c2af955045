import { format } from "node:util";
import { onTestFinished, vi } from "vitest";
import { seed } from "./campaign.js";

/** Far above any honest call on a busy machine. What takes this long would hold up every other caller. */
const hangMs = Number(process.env.TOOLWRIGHT_FUZZ_HANG_MS || 20_000);

const shortened = (_key, value) =>
  typeof value === "string" && value.length > 120
    ? `${value.slice(0, 30)}… (${value.length})`
    : Array.isArray(value) && value.length > 8
      ? [...value.slice(0, 3), `… (${value.length})`]
      : value;

/** Collects each kind of fault once, with its input and what the server logged, so that one run shows them all. */
export function newFindings() {
  const found = new Map();
  let logged = "";
  const log = vi.spyOn(console, "error").mockImplementation((...parts) => {
    logged = format(...parts).replace(/^.*internal error [\w-]+: /, "");
  });
  onTestFinished(() => log.mockRestore());
  const add = (label, problem, input) => {
    const key = `${label}: ${problem.split("\n")[0].slice(0, 200).replace(/\d+/g, "N")}`;
    const shown = JSON.stringify(input, shortened).slice(0, 600);
    if (!found.has(key)) found.set(key, `${label} (seed ${seed}): ${problem.slice(0, 500)}\n    with ${shown}`);
  };
  return {
    /** What `work` gives, or undefined if it throws. */
    async watch(label, input, work) {
      const started = performance.now();
      logged = "";
      try {
        return await work();
      } catch (error) {
        add(label, logged.split("\n").slice(0, 4).join("\n") || error.message, input);
      } finally {
        const ms = Math.round(performance.now() - started);
        if (ms > hangMs) add(label, `took ${ms} ms`, input);
      }
    },
    requireNone() {
      if (found.size > 0) throw new Error([...found.values()].join("\n"));
    },
  };
}
