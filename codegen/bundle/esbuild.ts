/** What the bundles of a program and of its client have in common. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildFailure, type BuildResult, formatMessages, type OutputFile, type Plugin } from "esbuild";
import { AuthorError } from "../problems.js";

export const target = "node26";

/** A package with a native addon finds it by its own path, so it cannot move into a bundle. */
export function nativePackages(root: string): Plugin {
  return {
    name: "native-packages",
    setup(build) {
      build.onResolve({ filter: /^[@\w][^:]*$/ }, ({ path }) => {
        const name = /^(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? path;
        return existsSync(join(root, "node_modules", name, "binding.gyp")) ? { path, external: true } : undefined;
      });
    },
  };
}

/** esbuild writes a chunk for each `import()`, even in code that it has dropped. This leaves those out. */
export function usedChunks(
  { outputFiles, metafile }: BuildResult<{ write: false; metafile: true }>,
  entry: string,
): OutputFile[] {
  const outputs = new Map(Object.entries(metafile.outputs).map(([path, { imports }]) => [basename(path), imports]));
  const reached = new Set([entry]);
  for (const name of reached)
    for (const { path, external } of outputs.get(name) ?? []) if (!external) reached.add(basename(path));
  return outputFiles.filter(({ path }) => reached.has(basename(path)));
}

export async function explainFailure(failure: BuildFailure): Promise<never> {
  if (failure.errors === undefined) throw failure;
  const hint = failure.errors.some(({ text }) => text.startsWith('Could not resolve "toolwright/'))
    ? 'Toolwright is not installed in this project. Run "npm install" there first.'
    : undefined;
  throw new AuthorError(hint ?? (await formatMessages(failure.errors, { kind: "error" })).join(""));
}
