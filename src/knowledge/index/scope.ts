/** The folders above a path, from the root's `""` down. All but that one end in a slash. */
export const foldersAbove = (path: string): string[] => [
  "",
  ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)),
];

/** Files that decide how their whole folder is treated. */
export const rulesItsFolder = (path: string): boolean => /(^|\/)(\.gitignore|\.git|pyvenv\.cfg)$/.test(path);

/** The part of a tree that some changes can have touched. */
export class Scope {
  /** Each stands for a file, or for a folder with all that is in it. */
  readonly tops: Set<string>;
  private readonly above: Set<string>;

  /** Undefined if the changes touch the whole tree. */
  static around(changed: string[]): Scope | undefined {
    const tops = changed.map((path) => path.replace(rulesItsFolder(path) ? /\/?[^/]+$/ : /\/$/, ""));
    return tops.includes("") ? undefined : new Scope(tops);
  }

  private constructor(tops: string[]) {
    this.tops = new Set(tops);
    this.above = new Set(tops.flatMap(foldersAbove));
  }

  /** A folder's path ends in a slash. */
  includes(path: string): boolean {
    return this.tops.has(path) || foldersAbove(path).some((folder) => this.tops.has(folder.slice(0, -1)));
  }

  leadsThrough(folder: string): boolean {
    return this.above.has(folder);
  }
}
