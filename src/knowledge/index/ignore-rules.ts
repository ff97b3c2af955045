/** Git's ignore rules, also for a folder that is in no repository and on a machine that has no git. */

import { lstatSync } from "node:fs";
import { join, relative } from "node:path";
import ignore, { type Ignore } from "ignore";
import type { Environment } from "toolwright/runtime";
import { readTextIfThere } from "../../storage/files.js";
import { homeFolder, setting } from "../../storage/home.js";
import { foldersUpwards, gitFolderOf, isGitRoot } from "../../storage/roots.js";
import { programNamed } from "../programs.js";
import { foldersAbove } from "./scope.js";

/** A folder's patterns rewritten to say the same from the top, so that one list decides and the last match wins. */
function fromTop(text: string, folder: string): string[] {
  const prefix = folder.replace(/[\\*?[\]!#]/g, "\\$&");
  return text.split(/\r?\n/).flatMap((line) => {
    if (line.trim() === "" || line.startsWith("#")) return [];
    const [, negation, pattern = ""] = /^(!?)(.*)$/s.exec(line) ?? [];
    const anchored = pattern.trimEnd().slice(0, -1).includes("/");
    return folder === "" ? line : `${negation}/${prefix}${anchored ? pattern.replace(/^\//, "") : `**/${pattern}`}`;
  });
}

export class IgnoreRules {
  constructor(
    /** From the repository's top to the project's root, ending in a slash unless empty. */
    private readonly offset: string,
    private readonly rules: Ignore,
    /** Files that git tracks although a rule matches them, with their folders. Asking git takes a while. */
    private readonly tracked: () => Set<string>,
    private readonly ignorecase: boolean,
    readonly inRepository: boolean,
  ) {}

  /** Paths are relative to the project's root, and a folder's ends in a slash. */
  ignores(path: string): boolean {
    return (
      ignore.isPathValid(this.offset + path) && this.rules.ignores(this.offset + path) && !this.tracked().has(path)
    );
  }

  /** The rules inside `folder`, given the text of its `.gitignore`. */
  inside(folder: string, text: string): IgnoreRules {
    const rules = ignore({ ignorecase: this.ignorecase })
      .add(this.rules)
      .add(fromTop(text, this.offset + folder));
    return new IgnoreRules(this.offset, rules, this.tracked, this.ignorecase, this.inRepository);
  }
}

/** Git does not follow a `.gitignore` that is a link. */
export function readGitignore(folder: string): string {
  const path = join(folder, ".gitignore");
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? (readTextIfThere(path) ?? "") : "";
}

function askGit(environment: Environment, root: string, ...args: string[]): string {
  // A repository's own configuration could name a program to run here.
  const all = ["-c", "core.fsmonitor=false", "--no-optional-locks", ...args];
  const options = { cwd: root, env: environment.env, encoding: "utf8", timeout: 10_000, maxBuffer: 1 << 26 } as const;
  const git = programNamed(environment, "git");
  if (git === undefined) return "";
  return (
    process.getBuiltinModule("node:child_process").spawnSync(git, all, { ...options, windowsHide: true }).stdout ?? ""
  );
}

/** The rules that hold at the project's root, before its own `.gitignore`. */
export function rootRules(environment: Environment, root: string): IgnoreRules {
  const folders = foldersUpwards(root, homeFolder(environment));
  const top = folders.find(isGitRoot);
  if (top === undefined) return new IgnoreRules("", ignore({ ignorecase: false }), () => new Set(), false, false);

  const configured = askGit(environment, root, "config", "--get-regexp", "^core\\.(excludesfile|ignorecase)$");
  const last = (key: string): string | undefined =>
    [...configured.matchAll(new RegExp(`^core\\.${key} (.*)$`, "gm"))].at(-1)?.[1];
  const home = homeFolder(environment);
  const globalFile =
    last("excludesfile")?.replace(/^~/, () => home) ??
    join(setting(environment, "XDG_CONFIG_HOME") ?? join(home, ".config"), "git", "ignore");
  const ignorecase = last("ignorecase") === "true";
  const rules = ignore({ ignorecase });
  for (const file of [globalFile, join(gitFolderOf(top) ?? top, "info", "exclude")])
    rules.add(fromTop(readTextIfThere(file) ?? "", ""));
  const asPrefix = (folder: string): string =>
    folder === top ? "" : `${relative(top, folder).replaceAll("\\", "/")}/`;
  for (const folder of folders.slice(1, folders.indexOf(top) + 1).reverse())
    rules.add(fromTop(readGitignore(folder), asPrefix(folder)));
  // A root that was chosen although git ignores it is wanted whole.
  if (top !== root && rules.ignores(asPrefix(root)))
    return new IgnoreRules("", ignore({ ignorecase }), () => new Set(), ignorecase, true);

  let tracked: Set<string> | undefined;
  const trackedOnce = (): Set<string> => {
    tracked ??= new Set(
      askGit(environment, root, "ls-files", "-z", "--cached", "--ignored", "--exclude-standard")
        .split("\0")
        .flatMap((path) => [path, ...foldersAbove(path)]),
    );
    return tracked;
  };
  return new IgnoreRules(asPrefix(root), rules, trackedOnce, ignorecase, true);
}
