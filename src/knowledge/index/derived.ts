import { isNoteId } from "../ids.js";
import { foldersAbove } from "./scope.js";
import type { Entry, IndexStore } from "./store.js";

export interface Written extends Pick<Entry, "rowid" | "id" | "path"> {
  /** The folders above it that no earlier entry was in, from the top down. */
  newFolders: string[];
}

export interface Growing {
  /** Takes in the entries with content that have been written since the last time, oldest first. */
  add(entries: Written[]): void;
}

function takeNewFolders(known: Set<string>, { id, path }: Pick<Entry, "id" | "path">): string[] {
  if (isNoteId(id) || known.has(path.slice(0, path.lastIndexOf("/") + 1))) return [];
  const folders = foldersAbove(path).filter((folder) => !known.has(folder));
  for (const folder of folders) known.add(folder);
  return folders.map((folder) => folder.slice(0, -1));
}

/**
 * Keeps in memory what is worked out from all entries of a store. It only grows, so that an edit costs little, and
 * whoever reads it checks each answer against the index. Once most of what it holds may be stale, it is made anew.
 */
export function derived<State extends Growing>(make: (store: IndexStore) => State): (store: IndexStore) => State {
  const kept = new WeakMap<IndexStore, { state: State; folders: Set<string>; lastRowid: number; taken: number }>();
  const current = (store: IndexStore): State => {
    const known = kept.getOrInsertComputed(store, () => ({
      state: make(store),
      folders: new Set([""]),
      lastRowid: 0,
      taken: 0,
    }));
    const written = store.sql.all<Omit<Written, "newFolders">>(
      "SELECT rowid, id, path FROM entries WHERE rowid > ? AND skipped IS NULL ORDER BY rowid",
      known.lastRowid,
    );
    if (written.length === 0) return known.state;
    if (known.taken > 2 * store.sql.count("entries") && kept.delete(store)) return current(store);
    known.state.add(written.map((entry) => ({ ...entry, newFolders: takeNewFolders(known.folders, entry) })));
    known.lastRowid = (written.at(-1) as Written).rowid;
    known.taken += written.length;
    return known.state;
  };
  return current;
}
