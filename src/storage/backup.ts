import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { draftPath, removeIfPossible, replaceFile, whenUnlocked } from "./files.js";
import { openSqlite, Sql } from "./sqlite.js";

const restoreAttempts = 400;
const allPages = 0x7fffffff;
const overwrites = new Set<Promise<void>>();

/** Copies what has been committed. It reads through a connection of its own, so a writer may call it before its commit. */
export function copyDatabase(source: string, target: string, mode = 0o644): void {
  const sql = new Sql(openSqlite(source));
  try {
    replaceFile(target, (draft) => {
      writeFileSync(draft, "", { mode });
      sql.run("VACUUM INTO ?", draft);
    });
  } finally {
    sql.close();
  }
}

/** Copies a database a few pages at a time, so that calls are answered meanwhile. */
export async function copyDatabaseInBackground(source: string, target: string): Promise<void> {
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  const draft = draftPath(target);
  const sql = new Sql(openSqlite(source));
  try {
    // An open read keeps one state in view; otherwise every write would start the copy again.
    sql.exec("BEGIN; SELECT count(*) FROM sqlite_master");
    await sql.database.backup(draft);
    const copy = openSqlite(draft);
    // Reading a copy that is still in WAL mode would leave two more files beside it.
    copy.pragma("journal_mode = DELETE");
    copy.close();
    whenUnlocked(() => renameSync(draft, target));
  } finally {
    sql.close();
    for (const leftOver of [draft, `${draft}-journal`]) removeIfPossible(leftOver);
  }
}

/**
 * Replaces the content of `target` in one transaction, which other processes that have it open see like any other.
 * `whileLocked` runs once no one else can write, and before anything has changed.
 */
export function overwriteDatabase(source: Sql, target: string, whileLocked: () => void): Promise<void> {
  const work = overwrite(source, target, whileLocked);
  const settled: Promise<void> = work.catch(() => {}).then(() => void overwrites.delete(settled));
  overwrites.add(settled);
  return work;
}

/** An overwrite holds its lock across turns of the event loop. A call that waited for that lock would stop the loop. */
export function pendingOverwrite(): Promise<void> | undefined {
  return overwrites.values().next().value;
}

async function overwrite(source: Sql, target: string, whileLocked: () => void): Promise<void> {
  for (let attempt = 0; attempt < restoreAttempts; attempt++) {
    let locked = false;
    const progress = (): number => {
      if (!locked) whileLocked();
      locked = true;
      return allPages;
    };
    // When the target is locked, better-sqlite3 ends the backup as if it had succeeded.
    await source.database.backup(target, { progress });
    if (locked) return;
    await delay(50);
  }
  throw Object.assign(new Error("database is locked"), { code: "SQLITE_BUSY" });
}
