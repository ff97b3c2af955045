import Database from "better-sqlite3";
import { isToolError } from "toolwright/runtime";
import { lockWaitMs } from "./lock-wait.js";

const cachedStatements = 500;

const rowShapes = new WeakMap<Database.Statement, { names: string[]; blank: Record<string, unknown> }>();

/** better-sqlite3 makes a row's object one property at a time. For a wide table, copying a blank one is far quicker. */
function namedRows(statement: Database.Statement, parameters: readonly unknown[]): object[] {
  let lists: unknown[][];
  try {
    lists = statement.raw(true).all(parameters) as unknown[][];
  } finally {
    statement.raw(false);
  }
  if (lists[0] === undefined) return [];
  let shape = rowShapes.get(statement);
  if (shape?.names.length !== lists[0].length) {
    const names = statement.columns().map(({ name }) => name);
    shape = { names, blank: Object.fromEntries(names.map((name) => [name, null])) };
    rowShapes.set(statement, shape);
  }
  const { names, blank } = shape;
  return lists.map((values) => {
    const row = { ...blank };
    for (let at = 0; at < values.length; at++) if (values[at] !== null) row[names[at] as string] = values[at];
    return row;
  });
}

/** A connection that prepares each statement once. */
export class Sql {
  private readonly statements = new Map<string, Database.Statement>();

  constructor(readonly database: Database.Database) {}

  get<Row>(text: string, ...parameters: unknown[]): Row | undefined {
    return this.prepared(text)
      .pluck(false)
      .get(...parameters) as Row | undefined;
  }

  all<Row>(text: string, ...parameters: unknown[]): Row[] {
    return this.prepared(text)
      .pluck(false)
      .all(...parameters) as Row[];
  }

  /** The first column of the first row. */
  value<Value>(text: string, ...parameters: unknown[]): Value | undefined {
    return this.prepared(text)
      .pluck()
      .get(...parameters) as Value | undefined;
  }

  /** The first column of every row. */
  column<Value>(text: string, ...parameters: unknown[]): Value[] {
    return this.prepared(text)
      .pluck()
      .all(...parameters) as Value[];
  }

  /** `from` is what follows FROM. */
  count(from: string, ...parameters: unknown[]): number {
    return this.value<number>(`SELECT count(*) FROM ${from}`, ...parameters) as number;
  }

  run(text: string, ...parameters: unknown[]): Database.RunResult {
    return this.prepared(text).run(...parameters);
  }

  /** The rows of any statement, also of one that returns none. */
  rows<Row>(text: string, parameters: readonly unknown[]): Row[] {
    const statement = this.prepared(text);
    if (statement.reader) return namedRows(statement, parameters) as Row[];
    statement.run(parameters);
    return [];
  }

  exec(script: string): void {
    this.database.exec(script);
  }

  /**
   * Runs `work` in one transaction, which is committed unless it throws or has called `rollback`.
   * A writer takes the lock first: upgrading a read lock later would fail at once instead of waiting.
   */
  transaction<Result>(mode: "read" | "write", work: () => Result): Result {
    this.run(mode === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
    try {
      const result = work();
      if (this.database.inTransaction) this.run("COMMIT");
      return result;
    } finally {
      this.rollback();
    }
  }

  /** Begins a write unless another process keeps the lock for `waitMs`. Returns SQLite's error if one does. */
  tryToBegin(waitMs: number): unknown {
    this.exec(`PRAGMA busy_timeout = ${waitMs}`);
    try {
      this.run("BEGIN IMMEDIATE");
      return undefined;
    } catch (error) {
      if (faultOf(error) !== "locked") throw error;
      return error;
    } finally {
      this.exec(`PRAGMA busy_timeout = ${lockWaitMs}`);
    }
  }

  rollback(): void {
    if (this.database.inTransaction) this.run("ROLLBACK");
  }

  /** Removes what deleted rows have left in free pages and in the WAL file. */
  scrub(): void {
    this.exec("VACUUM");
    if (this.value("PRAGMA wal_checkpoint(TRUNCATE)") !== 0)
      throw Object.assign(new Error("its WAL file could not be emptied"), { code: "SQLITE_BUSY" });
  }

  /** Rows changed through this connection so far, rolled back or not. */
  totalChanges(): number {
    return this.value<number>("SELECT total_changes()") as number;
  }

  close(): void {
    this.database.close();
  }

  private prepared(text: string): Database.Statement {
    let statement = this.statements.get(text);
    if (statement === undefined) {
      if (this.statements.size >= cachedStatements) this.statements.clear();
      statement = this.database.prepare(text);
      this.statements.set(text, statement);
    }
    return statement;
  }
}

/** Opens a file, `:memory:` or an image of a database. With `synchronous=FULL` a commit survives a power cut. */
export function openSqlite(source: string | Buffer, access: "read" | "write" | "create" = "write"): Database.Database {
  const database = new Database(source, {
    timeout: lockWaitMs,
    readonly: access === "read",
    fileMustExist: access !== "create",
  });
  try {
    database.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA trusted_schema = ON");
  } catch (error) {
    database.close();
    throw error;
  }
  return database;
}

export function sleepSync(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function enableWal(sql: Sql): void {
  // Two processes that switch a new file at once would deadlock, so SQLite fails one of them without waiting.
  for (const deadline = Date.now() + lockWaitMs; ; sleepSync(5)) {
    try {
      sql.database.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (faultOf(error) !== "locked" || Date.now() > deadline) throw error;
    }
  }
}

/** A private copy of a database, in memory, that may be changed freely. */
export function copyToMemory(sql: Sql): Database.Database {
  const image = sql.database.serialize();
  // Bytes 18 and 19 of the header ask for WAL, which a database in memory cannot have.
  return openSqlite(image.fill(1, 18, 20));
}

export type StorageFault = "damaged" | "locked" | "read-only" | "disk-full" | "unreachable" | "refused";

const faultsByCode: [RegExp, StorageFault][] = [
  [/^SQLITE_(CORRUPT|NOTADB)/, "damaged"],
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, "locked"],
  [/^(SQLITE_(READONLY|PERM|CANTOPEN)|EACCES|EPERM|EROFS)/, "read-only"],
  [/^(SQLITE_FULL|SQLITE_IOERR_(SHMOPEN|SHMSIZE|WRITE)|ENOSPC|EDQUOT|EFBIG)/, "disk-full"],
  [/^(SQLITE_IOERR|E[A-Z]+$|ERR_INVALID_ARG_VALUE)/, "unreachable"],
  [/^SQLITE_(CONSTRAINT|TOOBIG|MISMATCH)/, "refused"],
];

/** What kind of trouble an error from SQLite or the file system is. Undefined means a fault in our own code. */
export function faultOf(error: unknown): StorageFault | undefined {
  const code = error instanceof Error && "code" in error && !isToolError(error) ? String(error.code) : "";
  return faultsByCode.find(([pattern]) => pattern.test(code))?.[1];
}

const explanations: Record<StorageFault, [cause: string, remedy: string]> = {
  damaged: [
    "is damaged, and has been left as it is",
    "Move it away together with its -wal and -shm files, then put a backup in its place.",
  ],
  locked: [
    `stayed locked by another process for ${lockWaitMs / 1000} s`,
    "Try again, or close the program that holds it.",
  ],
  "read-only": ["cannot be opened for writing", "Give this user write access to the file and its folder."],
  "disk-full": [
    "cannot be written, as the disk is full or failing",
    "Free some space and try again. Nothing was changed.",
  ],
  unreachable: ["cannot be reached", "Check that the path and its disk are there, then try again."],
  refused: ["refused the change", "Check the rule that the message names; another program may have added it."],
};

/** An error with a `storePath` has come from that store, while a call was working on the one at `path`. */
export function explainFault(
  fault: StorageFault,
  path: string,
  error: unknown,
): { message: string; suggestion: string } {
  const [cause, suggestion] = explanations[fault];
  const { message, storePath = path } = error as Error & { storePath?: string };
  return { message: `${storePath} ${cause} (${message}).`, suggestion };
}
