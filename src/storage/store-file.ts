import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { statIfThere } from "./files.js";
import { enableWal, faultOf, openSqlite, Sql } from "./sqlite.js";

/** Differs once another file, or none, is at the path. It is not used again while the first is open. */
export function fileIdentity(path: string): string {
  const stats = statIfThere(path);
  return `${stats?.dev}:${stats?.ino}`;
}

export function removeDatabase(path: string): void {
  for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
}

/**
 * The connection to a store that only this user may read. It is opened on first use, and again after it was closed:
 * a file that has been removed or replaced would still take writes, which no one could ever find.
 */
export class StoreFile {
  /** How often it has been opened. */
  openings = 0;
  private open: { sql: Sql; identity: string; isWal: boolean } | undefined;

  /** `setUp` runs on each new connection. It may refuse the file, to which nothing has been written by then. */
  constructor(
    readonly path: string,
    private readonly setUp: (file: StoreFile) => void = () => {},
  ) {}

  get sql(): Sql {
    return (this.open ?? this.connect()).sql;
  }

  /** The connection, with the file in WAL mode. The first use must be outside a transaction. */
  get writable(): Sql {
    const open = this.open ?? this.connect();
    if (!open.isWal) enableWal(open.sql);
    open.isWal = true;
    return open.sql;
  }

  get isInPlace(): boolean {
    return this.open?.identity === fileIdentity(this.path);
  }

  /** The file's `user_version`. */
  get format(): number {
    return this.sql.value<number>("PRAGMA user_version") as number;
  }

  /** Runs `script` on a file that has no format yet. Of several processes, one runs it. */
  ensureSchema(script: string): void {
    const sql = this.writable;
    if (this.format === 0) sql.transaction("write", () => this.format === 0 && sql.exec(script));
  }

  /** For the start of a call. Returns whether the next use will open the file anew. */
  closeIfReplaced(): boolean {
    if (!this.isInPlace) this.close();
    return this.open === undefined;
  }

  /** A backup may be copied over the file, and the pages that this connection remembers would not belong to it. */
  closeIfDamaged(error: unknown): void {
    if (faultOf(error) === "damaged") this.close();
  }

  close(): void {
    this.open?.sql.close();
    this.open = undefined;
  }

  private connect(): NonNullable<StoreFile["open"]> {
    const { path } = this;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // The folder may be an older one that others can read. Opening a file that is in use would drop its locks.
    if (!existsSync(path)) writeFileSync(path, "", { mode: 0o600, flag: "a" });
    const open = { sql: new Sql(openSqlite(path, "create")), identity: fileIdentity(path), isWal: false };
    this.open = open;
    this.openings++;
    try {
      this.setUp(this);
    } catch (error) {
      this.close();
      throw error;
    }
    return open;
  }
}
