import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Toolwright's own folder, whether this runs from its source or from its bundle. */
export const packageRoot: string = dirname(createRequire(import.meta.url).resolve("toolwright/package.json"));

/** A file's text. The decoder drops a byte order mark. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

export function readPackageFile(path: string): string {
  return readText(join(packageRoot, path));
}
