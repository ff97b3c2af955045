/** `npm run bench [-- SUITE [ARGUMENT...]]`. Build first. With no suite it runs them all. */
import { cpus } from "node:os";

const suites: Record<string, () => Promise<{ run: (args: string[]) => Promise<void> }>> = {
  startup: () => import("./startup.js"),
  projects: () => import("./projects.js"),
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !Object.hasOwn(suites, chosen))
  throw new Error(`The suites are: ${Object.keys(suites).join(", ")}`);
console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const [name, load] of Object.entries(suites)) {
  if (chosen === undefined || chosen === name) await (await load()).run(args);
}
