import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import { Project, ts } from "ts-morph";
import type { Files } from "../emit/print.js";
import { readText } from "../package-files.js";
import { AuthorError } from "../problems.js";

const own = "types/project/";
const runtime = "types/toolwright/";
const declarationOf = (module: string): string => module.replace(/\.[jt]s$/, ".d.ts");

function relativeImport(from: string, declaration: string): string {
  return `./${posix.relative(`/${posix.dirname(from)}`, `/${declaration}`)}`.replace(/\.d\.ts$/, ".js");
}

/** The type declarations that `entry` reaches, with a copy of the runtime's in place of each import of Toolwright. */
export function standaloneDeclarations(root: string, entry: string): Files {
  const project = new Project({
    compilerOptions: {
      ...{ module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ESNext, strict: true, noCheck: true },
      ...{ declaration: true, emitDeclarationOnly: true, rootDir: root, types: [] },
    },
  });
  project.addSourceFileAtPath(join(root, entry));
  project.resolveSourceFileDependencies();
  const installed = dirname(createRequire(join(root, "package.json")).resolve("toolwright/package.json"));

  const read = (path: string): string | undefined => {
    if (path.startsWith(runtime)) {
      const text = readText(join(installed, "dist/lib/src/runtime", path.slice(runtime.length)));
      // The command line's types would need commander, and a client has no use for them.
      return text.replace(/^export .* from "\.\/cli\/.*\n/gm, "");
    }
    const source = project.getSourceFile(join(root, path.slice(own.length).replace(/\.d\.ts$/, ".ts")));
    return source?.getEmitOutput({ emitOnlyDtsFiles: true }).getOutputFiles()[0]?.getText();
  };
  const first = own + declarationOf(entry);
  const files: Files = { "index.d.ts": `export * from "${relativeImport("index.d.ts", first)}";\n` };
  const reached = new Set([first, `${runtime}index.d.ts`]);
  for (const path of reached) {
    let text = read(path);
    if (text === undefined)
      throw new AuthorError(
        `The types of ${entry} need ${path.slice(own.length)}, which cannot be made from a .ts file.`,
      );
    for (const { fileName, pos } of ts.preProcessFile(text).importedFiles.toSorted((a, b) => b.pos - a.pos)) {
      if (fileName.startsWith(".")) reached.add(posix.join(posix.dirname(path), declarationOf(fileName)));
      if (!/^toolwright\/runtime(\/|$)/.test(fileName)) continue;
      const copy = posix.join(runtime, fileName.slice("toolwright/runtime".length), "index.d.ts");
      reached.add(copy);
      text = text.slice(0, pos) + text.slice(pos).replace(fileName, () => relativeImport(path, copy));
    }
    files[path] = text;
  }
  return files;
}
