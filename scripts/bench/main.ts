/** `npm run bench [-- SUITE [ARGUMENT...]]`. Build first. With no suite it runs them all. */
import { cpus } from "node:os";

const suites: Record<string, () => Promise<{ run: (args: string[]) => Promise<void> }>> = {
  startup: () => import("./startup.js"),
  projects: () => import("./projects.js"),
  agents: () => import("./agents.js"),
  knowledge: () => import("./knowledge.js"),
  game: () => import("./game.js"),
  hub: () => import("./hub.js"),
  sync: () => import("./sync.js"),
  dashboard: () => import("./dashboard.js"),
  import: () => import("./import.js"),
  wide: () => import("./wide/index.js"),
  memory: () => import("./memory.js"),
};

/** These take the folder of a data set as their argument, and run only when named. */
const dataSuites: typeof suites = {
  recall: () => import("./recall.js"),
  "code-search": () => import("./code-search.js"),
  "fit-memory": () => import("./fit-memory.js"),
};

const [chosen, ...args] = process.argv.slice(2);
const all = Object.entries({ ...suites, ...dataSuites });
const wanted = chosen === undefined ? Object.entries(suites) : all.filter(([name]) => name === chosen);
if (wanted.length === 0) throw new Error(`The suites are: ${all.map(([name]) => name).join(", ")}`);
console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [, load] of wanted) await (await load()).run(args);
