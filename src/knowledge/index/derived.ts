import type { Entry, IndexStore } from "./store.js";

export type Written = Pick<Entry, "rowid" | "id" | "path">;

export interface Growing {
  /** Takes in the entries with content that have been written since the last time, oldest first. */
  add(entries: Written[]): void;
}

/**
 * Keeps in memory what is worked out from all entries of a store. It only grows, so that an edit costs little, and
 * whoever reads it checks each answer against the index. Once most of what it holds may be stale, it is made anew.
 */
export function derived<State extends Growing>(make: (store: IndexStore) => State): (store: IndexStore) => State {
  const kept = new WeakMap<IndexStore, { state: State; lastRowid: number; taken: number }>();
  const current = (store: IndexStore): State => {
    const known = kept.getOrInsertComputed(store, () => ({ state: make(store), lastRowid: 0, taken: 0 }));
    const written = store.sql.all<Written>(
      "SELECT rowid, id, path FROM entries WHERE rowid > ? AND skipped IS NULL ORDER BY rowid",
      known.lastRowid,
    );
    if (written.length === 0) return known.state;
    if (known.taken > 2 * store.sql.count("entries") && kept.delete(store)) return current(store);
    known.state.add(written);
    known.lastRowid = (written.at(-1) as Written).rowid;
    known.taken += written.length;
    return known.state;
  };
  return current;
}
