import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { readTextIfThere, statIfThere } from "./files.js";

/** A path with links resolved, so that two spellings of one folder compare equal. */
export function realPath(path: string): string {
  return statIfThere(path) ? realpathSync.native(path) : path;
}

/** Whether `path` is `folder` or lies in it, by their spelling alone. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  // Between two drives of Windows there is no relative way.
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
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

/** The folder in which git keeps the repository whose root is `folder`. Linked worktrees share their main checkout's. */
export function gitFolderOf(folder: string): string | undefined {
  const link = join(folder, ".git");
  if (statIfThere(link)?.isDirectory()) return link;
  const named = /^gitdir:\s*(.+?)\s*$/m.exec(readTextIfThere(link) ?? "")?.[1];
  const own = named && resolve(folder, named);
  return own && statIfThere(join(own, "HEAD"))
    ? resolve(own, readTextIfThere(join(own, "commondir"))?.trim() ?? ".")
    : undefined;
}

/** The main checkout of the linked git worktree whose root is `folder`. A submodule has none. */
export function mainCheckoutOf(folder: string): string | undefined {
  const repository = gitFolderOf(folder);
  return repository && basename(repository) === ".git" && dirname(repository) !== folder
    ? dirname(repository)
    : undefined;
}
