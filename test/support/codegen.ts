import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { generate } from "../../codegen/index.js";
import { newFolder, writeFiles } from "./files.js";

/** A project with one server, `demo`, whose `tools.json` holds `manifest`. */
export function demoProject(manifest, server = {}) {
  return writeFiles(newFolder(), {
    "package.json": { name: "demo", type: "module" },
    "manifests/demo/server.json": { server: { description: "A demo", ...server } },
    "manifests/demo/tools.json": manifest,
  });
}

export async function generated(manifest, server = {}) {
  const root = demoProject(manifest, server);
  await generate(root);
  return { root, load: (file) => import(join(root, "generated/demo", file)) };
}

/** The compiler's complaints about `files`, as `file:line: text`. */
export function typeErrors(root, files) {
  const flags = "--ignoreConfig --pretty false --strict --noEmit --skipLibCheck --module nodenext --types node";
  const args = [resolve("node_modules/@typescript/native/bin/tsc"), "--typeRoots", resolve("node_modules/@types")];
  const { stdout, stderr, status } = spawnSync(process.execPath, [...args, ...flags.split(" "), ...files], {
    cwd: root,
    encoding: "utf8",
  });
  if (status !== 0 && stdout === "") throw new Error(stderr);
  return stdout
    .split(/\r?\n(?! )/)
    .filter(Boolean)
    .map((line) =>
      line.replace(/^(?:[^(]*\/)?([^/(]+)\((\d+),\d+\): error TS\d+:/, "$1:$2:").replace(/\s*\n\s*/g, " "),
    );
}
