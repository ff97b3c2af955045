/** kysely's own SQLite driver prepares every statement anew, and takes the write lock too late to wait for it. */
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from "kysely";
import type { Sql } from "./sqlite.js";

/** By file. Waiting for SQLite's lock blocks the thread, so two connections of one process must take turns. */
const turns = new Map<string, Promise<void>>();

class TakingTurns implements Driver, DatabaseConnection {
  private endTurn: (() => void) | undefined;

  constructor(
    private readonly path: string,
    private readonly open: () => Sql,
    private readonly close: () => void,
  ) {}

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const earlier = turns.get(this.path);
    let endTurn: (() => void) | undefined;
    turns.set(
      this.path,
      new Promise((resolve) => {
        endTurn = resolve;
      }),
    );
    await earlier;
    this.endTurn = endTurn;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.endTurn?.();
  }

  async beginTransaction(_connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    this.open().run(accessMode === "read only" ? "BEGIN" : "BEGIN IMMEDIATE");
  }

  async commitTransaction(): Promise<void> {
    this.open().run("COMMIT");
  }

  async rollbackTransaction(): Promise<void> {
    this.open().rollback();
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.close();
    await this.releaseConnection();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // Given a bare parameter as its limit, SQLite would plan the statement again on every run.
    return { rows: this.open().rows<Row>(sql.replaceAll(" limit ?", " limit +?"), parameters) };
  }

  streamQuery(): never {
    throw new Error("This driver does not stream.");
  }
}

/** `open` returns the connection, opening it on first use. */
export function sqliteDialect(path: string, open: () => Sql, close: () => void): Dialect {
  return {
    createDriver: () => new TakingTurns(path, open, close),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
