import { join } from "node:path";
import { statIfThere } from "../../storage/files.js";

export function databaseFolder(root: string): string {
  return join(root, "cmos", "db");
}

export function databasePath(root: string): string {
  return join(databaseFolder(root), "cmos.sqlite");
}

export function hasDatabase(root: string): boolean {
  return statIfThere(databasePath(root)) !== undefined;
}

/** It stands inside `cmos/db/`, so that a project's own `cmos/.gitignore` never needs editing. */
export const ignoreFile = {
  path: "cmos/db/.gitignore",
  content: "# The database, its WAL files and its backups stay out of git.\n*\n!.gitignore\n!schema.sql\n",
};
