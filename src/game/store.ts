import { randomBytes, randomUUID } from "node:crypto";
import type { JsonObject } from "toolwright/runtime";
import type { Mode, RequestError, RequestState } from "../../generated/game/types.js";
import type { Sql } from "../storage/sqlite.js";
import { StoreFile } from "../storage/store-file.js";
import type { Heartbeat } from "./exports.js";
import { failure } from "./failure.js";

export const formatVersion = 1;

const schema = `
CREATE TABLE link (id INTEGER PRIMARY KEY CHECK (id = 1), value TEXT NOT NULL);
-- Reads pass through here too, since one inbox carries the requests of every server. They leave once answered.
CREATE TABLE requests (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, is_write INTEGER NOT NULL,
  operation TEXT NOT NULL, args TEXT NOT NULL, mode TEXT NOT NULL, player TEXT, session TEXT, lineage TEXT,
  idempotency_key TEXT, state TEXT NOT NULL, claimed INTEGER, expires_at INTEGER,
  submitted_at INTEGER NOT NULL, started_at INTEGER, completed_at INTEGER, result TEXT, error TEXT);
CREATE INDEX requests_by_state ON requests (state, sequence, is_write);
CREATE INDEX requests_by_expiry ON requests (expires_at) WHERE expires_at IS NOT NULL;
CREATE UNIQUE INDEX requests_by_key ON requests (idempotency_key, lineage) WHERE idempotency_key IS NOT NULL;
CREATE TABLE notices (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, told INTEGER NOT NULL DEFAULT 0);
CREATE TABLE confirmations (token TEXT PRIMARY KEY, subject TEXT NOT NULL, session TEXT, expires_at INTEGER NOT NULL);
CREATE TABLE pictures (
  id TEXT PRIMARY KEY, session TEXT NOT NULL, mode TEXT NOT NULL, side_guid TEXT NOT NULL, side_name TEXT NOT NULL,
  taken_at INTEGER NOT NULL, picture TEXT NOT NULL);
PRAGMA user_version = ${formatVersion};`;

/** What this queue knows of the game. */
export interface Link {
  owner: string;
  /** Where the runtime was installed, and which. */
  root?: string;
  tag?: string;
  /** The last whole heartbeat, without what changes on every tick. */
  game?: Omit<Heartbeat, "inbox" | "settled">;
  /** The process of that heartbeat has gone. */
  ended?: boolean;
  /** The scenario that writes may go to. */
  accepted?: string;
}

export interface RequestRow {
  sequence: number;
  id: string;
  is_write: 0 | 1;
  operation: string;
  args: string;
  mode: Mode;
  player: string | null;
  session: string | null;
  lineage: string | null;
  state: RequestState;
  /** The tick that may have started it, until a response says what became of it. */
  claimed: number | null;
  submitted_at: number;
  started_at: number | null;
  completed_at: number | null;
  result: string | null;
  error: string | null;
}

export interface NewRequest {
  operation: string;
  args: JsonObject;
  mode: Mode;
  key?: string;
  /** Set on a read, which is dropped if its caller has gone by then. */
  expiresAt?: number;
}

export const pending = "state IN ('queued', 'active')";
export const isPending = ({ state }: RequestRow): boolean => state === "queued" || state === "active";

/** The queue, shared by every server and command with the same `TOOLWRIGHT_HOME`. */
export class Store {
  readonly file: StoreFile;

  constructor(
    path: string,
    readonly now: () => number,
  ) {
    this.file = new StoreFile(path, (file) => {
      this.refuseNewer();
      const link = JSON.stringify({ owner: randomBytes(8).toString("hex") });
      file.ensureSchema(`${schema} INSERT INTO link VALUES (1, '${link}');`);
    });
  }

  get sql(): Sql {
    return this.file.sql;
  }

  /** The write lock also guards the files in the game root. */
  locked<Result>(work: () => Result): Result {
    return this.sql.transaction("write", () => {
      // A newer release may upgrade the queue while this process runs.
      this.refuseNewer();
      return work();
    });
  }

  link(): Link {
    return JSON.parse(this.sql.value<string>("SELECT value FROM link") as string);
  }

  saveLink(link: Link): void {
    this.sql.run("UPDATE link SET value = @value WHERE value != @value", { value: JSON.stringify(link) });
  }

  request(id: string): RequestRow | undefined {
    return this.sql.get("SELECT * FROM requests WHERE id = ?", id);
  }

  writes(condition: string, ...parameters: unknown[]): RequestRow[] {
    return this.sql.all(`SELECT * FROM requests WHERE is_write AND ${condition} ORDER BY sequence`, ...parameters);
  }

  countWrites(condition: string, ...parameters: unknown[]): number {
    return this.sql.count(`requests WHERE is_write AND ${condition}`, ...parameters);
  }

  hasPending(): boolean {
    return this.sql.value(`SELECT 1 FROM requests WHERE ${pending} LIMIT 1`) !== undefined;
  }

  add({ operation, args, mode, key, expiresAt }: NewRequest): RequestRow {
    const { game } = this.link();
    return this.sql.get(
      `INSERT INTO requests (id, is_write, operation, args, mode, player, session, lineage, idempotency_key, state,
         expires_at, submitted_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'queued', ?, ?) RETURNING *`,
      ...[randomUUID(), Number(expiresAt === undefined), operation, JSON.stringify(args), mode],
      ...[game?.scenario.player?.guid, game?.session, game?.lineage, key, expiresAt, this.now()],
    ) as RequestRow;
  }

  finish(id: string, state: RequestState, { result, error }: { result?: JsonObject; error?: RequestError } = {}): void {
    this.sql.run(
      "UPDATE requests SET state = ?, completed_at = ?, result = ?, error = ? WHERE id = ?",
      ...[state, this.now(), result && JSON.stringify(result), error && JSON.stringify(error), id],
    );
  }

  /** Whether the write was still unsent. */
  cancel(id: string): boolean {
    const statement = "UPDATE requests SET state = 'cancelled', completed_at = ? WHERE id = ? AND state = 'queued'";
    return this.sql.run(statement, this.now(), id).changes > 0;
  }

  notify(text: string): void {
    this.sql.run("INSERT INTO notices (text) VALUES (?)", text);
  }

  private refuseNewer(): void {
    const { path, format } = this.file;
    if (format <= formatVersion) return;
    const message = `${path} has format ${format}, from a newer release. It has been left as it is.`;
    throw failure("JOURNAL_CORRUPT", message, { suggestion: "Upgrade Toolwright." });
  }
}
