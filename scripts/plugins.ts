/** Writes the plugins and their marketplaces under the working directory. With `--check` it only looks. */
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readTextIfThere, withPlainLineEnds } from "../src/storage/files.js";
import { pluginsFolder, renderPlugins } from "./plugins/render.js";

const files = renderPlugins();
const present = existsSync(pluginsFolder) ? readdirSync(pluginsFolder, { recursive: true, withFileTypes: true }) : [];
const leftOver = present
  .flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name).replaceAll("\\", "/") : []))
  .filter((path) => !Object.hasOwn(files, path));
const changed = Object.entries(files).filter(([path, text]) => withPlainLineEnds(readTextIfThere(path) ?? "") !== text);
const stale = [...changed.map(([path]) => path), ...leftOver];

if (stale.length === 0) console.log("The plugins are up to date.");
else if (process.argv.includes("--check")) {
  console.error(`Out of date:\n  ${stale.join("\n  ")}\nRun "npx tsx scripts/plugins.ts" and commit the result.`);
  process.exitCode = 1;
} else {
  for (const path of leftOver) rmSync(path);
  for (const [path, text] of changed) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  console.log(`Updated ${stale.length} of the plugins' files.`);
}
