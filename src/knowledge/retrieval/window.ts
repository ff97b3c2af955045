import { dayMs } from "../../storage/time.js";
import type { IndexStore } from "../index/store.js";

/** What one conversation has been given. A key holds a hash of the content, so what has changed counts as new. */
export interface Window {
  has(key: string): boolean;
  add(keys: string[]): void;
}

const keptDays = 7;
const mostInMemory = 20_000;

export function windowInMemory(): Window {
  const seen = new Set<string>();
  return {
    has: (key) => seen.has(key),
    add(keys) {
      if (seen.size > mostInMemory) seen.clear();
      for (const key of keys) seen.add(key);
    },
  };
}

export function namedWindow({ sql }: IndexStore, name: string, now: number): Window {
  return {
    has: (key) => sql.count("seen WHERE window = ? AND key = ?", name, key) > 0,
    add: (keys) =>
      sql.transaction("write", () => {
        sql.run("DELETE FROM seen WHERE at < ?", now - keptDays * dayMs);
        for (const key of keys) sql.run("INSERT OR REPLACE INTO seen VALUES (?, ?, ?)", name, key, now);
      }),
  };
}
