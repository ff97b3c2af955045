import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A file that Toolwright ships, whether this runs from its source or from its bundle. */
export function packagePath(relative: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("toolwright/package.json")), relative);
}
