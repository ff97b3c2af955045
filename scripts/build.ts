/** Builds `dist/`: the binary, the library with its types, and the static manifests. */
import { execFile } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildProgram } from "../codegen/index.js";
import { program } from "../generated/program.js";

// The package named `typescript` is the older one that openapi-typescript needs.
const tsc = join(createRequire(import.meta.url).resolve("@typescript/native/package.json"), "../bin/tsc");

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  promisify(execFile)(process.execPath, [tsc, "-p", "scripts/tsconfig.library.json"]),
  buildProgram("."),
]);
for (const server of Object.keys(program.servers))
  cpSync(`generated/${server}/manifest.json`, `dist/manifests/${server}.json`);
