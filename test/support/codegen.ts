import { join, resolve } from "node:path";
import ts from "typescript";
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
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: ["node"],
    typeRoots: [resolve("node_modules/@types")],
  };
  const program = ts.createProgram(
    files.map((file) => join(root, file)),
    options,
  );
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const line = file ? file.getLineAndCharacterOfPosition(start).line + 1 : 0;
    return `${file?.fileName.split("/").at(-1)}:${line}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
}
