import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { openSqlite, Sql, sleepSync } from "./sqlite.js";

const isAbsence = (error: unknown): boolean =>
  ["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"].includes((error as NodeJS.ErrnoException).code ?? "");

function unlessAbsent<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

export function statIfThere(path: string): Stats | undefined {
  return unlessAbsent(() => statSync(path, { throwIfNoEntry: false }));
}

/** A file's text without its byte order mark, or undefined if there is no such file. */
export function readTextIfThere(path: string): string | undefined {
  return unlessAbsent(() => new TextDecoder().decode(readFileSync(path)));
}

export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Changes when the file does. */
export const stampOf = ({ size, mtimeMs, ctimeMs }: Stats): string => `${size} ${mtimeMs} ${ctimeMs}`;

/** A stamp to keep. A file saved twice within the clock's resolution keeps its stamp, so a young one is given as empty. */
export const settledStampOf = (stats: Stats, settledMs: number): string =>
  Date.now() - stats.ctimeMs < settledMs ? "" : stampOf(stats);

export function namesIn(folder: string): string[] {
  return unlessAbsent(() => readdirSync(folder)) ?? [];
}

/** On Windows a file that a reader or a virus scanner holds open cannot be replaced, and mostly that soon passes. */
export function whenUnlocked<Result>(work: () => Result, patienceMs = 2000): Result {
  for (const deadline = Date.now() + patienceMs; ; sleepSync(20)) {
    try {
      return work();
    } catch (error) {
      const isLock = ["EPERM", "EBUSY", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "");
      if (!isLock || Date.now() >= deadline) throw error;
    }
  }
}

/** For clearing up, which must not fail the work that it follows: on Windows the file may be open elsewhere. */
export function removeIfPossible(path: string): boolean {
  try {
    rmSync(path, { force: true });
    return true;
  } catch {
    return false;
  }
}

let drafts = 0;

/** A name beside `path` under which a file can be made before it takes its place. */
export function draftPath(path: string): string {
  return `${path}.${process.pid}-${drafts++}.draft`;
}

/** Makes a file through `make`, so that a reader or a crash sees the old one or the new one, never a part. */
export function replaceFile(path: string, make: (draft: string) => void, patienceMs?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = draftPath(path);
  try {
    make(draft);
    whenUnlocked(() => renameSync(draft, path), patienceMs);
  } finally {
    removeIfPossible(draft);
  }
}

/** Writes JSON that only this user can read, as are the folders that it makes. */
export function writePrivateJson(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  replaceFile(path, (draft) =>
    writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true }),
  );
}

/** Runs `work` while no other process does for the same path. SQLite's lock dies with its process, so none goes stale. */
export function withFileLock<Result>(path: string, work: () => Result): Result {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const lock = new Sql(openSqlite(`${path}.lock`, "create"));
  try {
    return lock.transaction("write", work);
  } finally {
    lock.close();
  }
}
