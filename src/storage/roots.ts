import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { readTextIfThere, statIfThere } from "./files.js";

/** A path with links resolved, so that two spellings of one folder compare equal. */
export function realPath(path: string): string {
  return statIfThere(path) ? realpathSync.native(path) : path;
}

/** `start` and its parents, nearest first. The home folder and the top of the file system are never a project. */
export function foldersUpwards(start: string, home: string): string[] {
  const homes = [home, realPath(home)];
  const folders: string[] = [];
  for (let folder = start; dirname(folder) !== folder; folder = dirname(folder)) {
    if (homes.some((each) => relative(each, folder) === "")) break;
    folders.push(folder);
  }
  return folders;
}

export function isGitRoot(folder: string): boolean {
  return statIfThere(join(folder, ".git")) !== undefined;
}

/** The main checkout of the linked git worktree whose root is `folder`. A submodule has none. */
export function mainCheckoutOf(folder: string): string | undefined {
  const link = join(folder, ".git");
  const gitFolder = statIfThere(link)?.isFile()
    ? /^gitdir:\s*(.+?)\s*$/m.exec(readTextIfThere(link) ?? "")?.[1]
    : undefined;
  const common = gitFolder && readTextIfThere(resolve(folder, gitFolder, "commondir"))?.trim();
  if (!gitFolder || !common) return undefined;
  const repository = resolve(folder, gitFolder, common);
  return basename(repository) === ".git" ? dirname(repository) : undefined;
}
