/** What the bundles of a program and of its client have in common. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type BuildFailure, formatMessages, type Plugin } from "esbuild";
import { AuthorError } from "../problems.js";

export const target = "node20.19";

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

export async function explainFailure(failure: BuildFailure): Promise<never> {
  if (failure.errors === undefined) throw failure;
  const hint = failure.errors.some(({ text }) => text.startsWith('Could not resolve "toolwright/'))
    ? 'Toolwright is not installed in this project. Run "npm install" there first.'
    : undefined;
  throw new AuthorError(hint ?? (await formatMessages(failure.errors, { kind: "error" })).join(""));
}
