import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { AuthorError } from "../problems.js";
import { writeFiles } from "../write.js";
import { standaloneDeclarations } from "./declarations.js";
import { explainFailure, nativePackages, target, usedChunks } from "./esbuild.js";

/** Bundled CommonJS packages reach Node's own modules through `require`, which an ES module lacks. */
const banner =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/** Writes `index.js` and `index.d.ts` to `folder`. Neither needs Toolwright where it is installed. */
export async function bundleClient(root: string, entry: string, folder: string, external: string[]): Promise<void> {
  if (!existsSync(join(root, entry)))
    throw new AuthorError(`package.json: "toolwright.client" names ${entry}, which does not exist.`);
  const result = await build({
    ...{ absWorkingDir: root, entryPoints: { index: `./${entry}` }, outdir: folder, logLevel: "silent" },
    write: false,
    metafile: true,
    ...{ bundle: true, splitting: true, format: "esm", platform: "node", target, external, banner: { js: banner } },
    ...{ minifyWhitespace: true, minifySyntax: true, lineLimit: 200, plugins: [nativePackages(root)] },
  }).catch(explainFailure);
  const declarations = standaloneDeclarations(root, entry);
  // Only an earlier bundle is cleared: beside a `bin` outside dist/, a folder of this name may be the author's.
  if (existsSync(folder) && !existsSync(join(folder, "types/toolwright")) && readdirSync(folder).length > 0)
    throw new AuthorError(`The client is built into ${folder}, which holds other files. Move them away.`);
  rmSync(folder, { recursive: true, force: true });
  writeFiles(folder, {
    ...declarations,
    ...Object.fromEntries(usedChunks(result, "index.js").map(({ path, text }) => [relative(folder, path), text])),
  });
}
