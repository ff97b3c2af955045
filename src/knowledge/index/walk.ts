import { lstatSync, readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { stampOf } from "../../storage/files.js";
import { faultOf } from "../../storage/sqlite.js";
import { foreignFolders, refusalByName } from "./admission.js";
import { type IgnoreRules, readGitignore, rootRules } from "./ignore-rules.js";
import type { Scope } from "./scope.js";

export interface Listing {
  /** By path from the root, with forward slashes: a stamp that changes when the file does. */
  files: Map<string, string>;
  /** By path: why it stays out. A folder's path ends in a slash. */
  skipped: Map<string, string>;
  failed: Map<string, string>;
  scope?: Scope;
}

interface WalkOptions {
  onFolder?: (folder: string) => void;
  /** Without one, the whole tree is listed. */
  scope?: Scope;
}

export function lookAt(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** Lists the files to index. Links are never followed, so none leads out of the project or in a circle. */
export function walk(environment: Environment, root: string, { onFolder, scope }: WalkOptions = {}): Listing {
  const listing: Listing = { files: new Map(), skipped: new Map(), failed: new Map(), scope };
  const attempt = (path: string, work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (faultOf(error) === undefined) throw error;
      listing.failed.set(path, (error as NodeJS.ErrnoException).code as string);
    }
  };
  const visit = (folder: string, inherited: IgnoreRules): void => {
    const absolute = join(root, folder);
    // Before the listing, so that nothing added meanwhile goes unnoticed.
    onFolder?.(folder);
    const entries = readdirSync(absolute, { withFileTypes: true });
    const mark = folder === "" ? undefined : entries.find(({ name }) => name === ".git" || name === "pyvenv.cfg");
    if (mark && (mark.name !== ".git" || inherited.inRepository)) {
      listing.skipped.set(folder, mark.name === ".git" ? "another repository" : "dependencies");
      return;
    }
    const rules = entries.some(({ name }) => name === ".gitignore")
      ? inherited.inside(folder, readGitignore(absolute))
      : inherited;
    for (const entry of entries) {
      if (entry.name === ".git" || entry.name === ".toolwright") continue;
      // Windows lists a file that OneDrive syncs as a link, and only a look at the file itself tells them apart.
      const kind = (entry.isSymbolicLink() && lookAt(join(absolute, entry.name))) || entry;
      const isFolder = kind.isDirectory();
      const path = `${folder}${entry.name}${isFolder ? "/" : ""}`;
      if (scope && !scope.leadsThrough(path) && !scope.includes(path)) continue;
      const special = kind.isSymbolicLink() ? "a link" : "not a regular file";
      const ownReason = isFolder
        ? foreignFolders.has(entry.name) && "dependencies"
        : kind.isFile()
          ? refusalByName(path)
          : special;
      const reason = rules.ignores(path) ? "ignored by git" : ownReason;
      if (reason) listing.skipped.set(path, reason);
      else
        attempt(path, () =>
          isFolder ? visit(path, rules) : listing.files.set(path, stampOf(lstatSync(`${absolute}/${entry.name}`))),
        );
    }
  };
  visit("", rootRules(environment, root));
  return listing;
}
