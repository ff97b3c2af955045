import { posix } from "node:path";
import { folderId, isNoteId } from "../ids.js";
import { modulePath } from "./imports.js";
import type { IndexStore } from "./store.js";

const layouts = new WeakMap<IndexStore, Layout>();

/**
 * Files by name and folders by id. It only grows, so that an edit costs nothing here, and each answer is checked
 * against the index.
 */
export class Layout {
  private readonly byName = new Map<string, Set<string>>();
  private readonly folders = new Set<string>();
  private readonly foldersById = new Map<string, string>();
  private lastRowid = 0;

  static of(store: IndexStore): Layout {
    const layout = layouts.getOrInsertComputed(store, () => new Layout(store));
    layout.catchUp();
    return layout;
  }

  private constructor(private readonly store: IndexStore) {}

  /** The files whose module path ends in `name`, shortest first. */
  pathsNamed(name: string, fits: (path: string) => boolean = () => true): string[] {
    return [...(this.byName.get(name) ?? [])]
      .filter((path) => fits(path) && this.hasFile("path = ?", path))
      .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  }

  folder(id: string): string | undefined {
    const folder = this.foldersById.get(id);
    return folder !== undefined && this.hasFile("path > ? AND path < ?", `${folder}/`, `${folder}0`)
      ? folder
      : undefined;
  }

  private hasFile(condition: string, ...parameters: string[]): boolean {
    const query = `SELECT 1 FROM entries INDEXED BY entries_by_path WHERE ${condition} AND id GLOB 'f*' AND skipped IS NULL`;
    return this.store.sql.value(query, ...parameters) !== undefined;
  }

  private catchUp(): void {
    for (const { rowid, id, path } of this.store.indexedAfter(this.lastRowid)) {
      this.lastRowid = rowid;
      if (isNoteId(id)) continue;
      this.byName.getOrInsert(posix.basename(modulePath(path)), new Set()).add(path);
      for (
        let folder = posix.dirname(path);
        folder !== "." && !this.folders.has(folder);
        folder = posix.dirname(folder)
      ) {
        this.folders.add(folder);
        this.foldersById.set(folderId(folder), folder);
      }
    }
  }
}
