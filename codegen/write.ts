import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Files } from "./emit/print.js";

/** A listing's own answer will not do: Windows lists whatever OneDrive syncs as a link. */
export const isFolder = (path: string): boolean => lstatSync(path).isDirectory();

/** Files under `folder`, by their path with forward slashes. */
export function listFiles(folder: string, prefix = ""): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) =>
    isFolder(join(folder, name)) ? listFiles(join(folder, name), `${prefix}${name}/`) : prefix + name,
  );
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Makes `folder` hold exactly `files`, unless `check` is set. Returns the paths that differed. */
export function syncFolder(folder: string, files: Files, check: boolean): string[] {
  // A checkout with `core.autocrlf` changes line ends, and that does not make a file stale.
  const onDisk = new Map(
    listFiles(folder).map((path) => [path, readFileSync(join(folder, path), "utf8").replaceAll("\r\n", "\n")]),
  );
  // Only what bears the generator's mark is removed: the folder may hold other tools' output too.
  const isOurs = (path: string): boolean =>
    /^(\/\/|<!--) Generated from manifests\//.test(onDisk.get(path) ?? "") ||
    (path.endsWith("/manifest.json") && isOurs(path.replace(/manifest\.json$/, "server.ts")));
  const leftOver = [...onDisk.keys()].filter((path) => !Object.hasOwn(files, path) && isOurs(path));
  const changed = Object.entries(files).filter(([path, text]) => onDisk.get(path) !== text);
  if (!check) {
    writeFiles(folder, Object.fromEntries(changed));
    for (const path of leftOver) {
      rmSync(join(folder, path));
      for (let parent = dirname(join(folder, path)); readdirSync(parent).length === 0; parent = dirname(parent))
        rmdirSync(parent);
    }
  }
  return [...changed.map(([path]) => path), ...leftOver].sort();
}
