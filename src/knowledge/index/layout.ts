import { posix } from "node:path";
import { folderId, isNoteId } from "../ids.js";
import { derived, type Written } from "./derived.js";
import { endsInPath, modulePath } from "./imports.js";
import type { IndexStore } from "./store.js";

/** Files by their names, shortest first, and folders by id. */
export class Layout {
  private readonly byFileName = new Map<string, string[]>();
  private readonly byModule = new Map<string, string[]>();
  private readonly modulesByName = new Map<string, string[]>();
  private readonly known = new Set<string>();
  private readonly foldersById = new Map<string, string>();

  constructor(private readonly store: IndexStore) {}

  add(entries: Written[]): void {
    for (const { id, path, newFolders } of entries) {
      for (const folder of newFolders) this.foldersById.set(folderId(folder), folder);
      if (isNoteId(id) || this.known.has(path)) continue;
      const module = modulePath(path);
      if (!this.byModule.has(module)) this.modulesByName.getOrInsert(posix.basename(module), []).push(module);
      this.byModule.getOrInsert(module, []).push(path);
      this.byFileName.getOrInsert(posix.basename(path), []).push(path);
      this.known.add(path);
    }
  }

  filesEndingIn(end: string): string[] {
    return this.present(this.endingIn(this.byFileName, end));
  }

  /** The files of a module path, or with `anywhere` also those of one that ends in it. */
  filesOf(module: string, anywhere: boolean): string[] {
    const modules = anywhere ? this.endingIn(this.modulesByName, module) : [module];
    return this.present(modules.flatMap((each) => this.byModule.get(each) ?? []));
  }

  folder(id: string): string | undefined {
    const folder = this.foldersById.get(id);
    return folder !== undefined && this.hasFile("path > ? AND path < ?", `${folder}/`, `${folder}0`)
      ? folder
      : undefined;
  }

  private endingIn(byLastPart: Map<string, string[]>, end: string): string[] {
    return byLastPart.get(posix.basename(end))?.filter((path) => endsInPath(path, end)) ?? [];
  }

  private present(paths: string[]): string[] {
    return paths
      .filter((path) => this.hasFile("path = ?", path))
      .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  }

  private hasFile(condition: string, ...parameters: string[]): boolean {
    // The plus keeps SQLite from choosing the index of ids, in which every file matches.
    const query = `SELECT 1 FROM entries WHERE ${condition} AND +id GLOB 'f*' AND skipped IS NULL`;
    return this.store.sql.value(query, ...parameters) !== undefined;
  }
}

export const layoutOf = derived((store) => new Layout(store));
