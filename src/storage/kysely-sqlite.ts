/** kysely's own SQLite driver prepares every statement anew, takes the write lock too late, and syncs every write alone. */
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { lockWaitMs } from "./lock-wait.js";
import { explainFault, faultOf, type Sql } from "./sqlite.js";
import type { Database, Mode, Trouble } from "./store.js";
import { StoreFile } from "./store-file.js";

/** By file. Waiting for SQLite's lock blocks the thread, so two connections of one process must take turns. */
const turns = new Map<string, Promise<unknown>>();

/** A commit takes no more writes after this long, so that the first of them is not kept waiting. */
const longestGroupMs = 20;

/** Another process's lock is waited for in steps of this length, so that reads are answered meanwhile. */
const lockStepMs = 10;

interface Job {
  since: number;
  work: () => Promise<unknown>;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

function ignore(): void {}

function unsupported(): never {
  throw new Error("Transactions belong to the store, and this driver does not stream.");
}

function driverFor(open: () => Sql): Driver {
  const connection: DatabaseConnection = {
    // Given a bare parameter as its limit, SQLite would plan the statement again on every run.
    executeQuery: async <Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> => ({
      rows: open().rows<Row>(sql.replaceAll(" limit ?", " limit +?"), parameters),
    }),
    streamQuery: unsupported,
  };
  const nothing = async (): Promise<void> => {};
  return {
    ...{ init: nothing, destroy: nothing, acquireConnection: async () => connection, releaseConnection: nothing },
    ...{ beginTransaction: unsupported, commitTransaction: unsupported, rollbackTransaction: unsupported },
  };
}

export class SqliteDatabase implements Database {
  readonly kind = "sqlite";
  private readonly file: StoreFile;
  private readonly reads: Job[] = [];
  private readonly writes: Job[] = [];
  private working: Promise<void> | undefined;
  private readonly db = new Kysely<unknown>({
    dialect: {
      createDriver: () => driverFor(() => this.sql),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });

  constructor(readonly name: string) {
    this.file = new StoreFile(name);
  }

  /** The connection, opened on first use. It may be used only inside `transaction`. */
  get sql(): Sql {
    return this.file.sql;
  }

  opening(): number | undefined {
    return this.file.isInPlace ? this.file.openings : undefined;
  }

  transaction<Tables, Result>(mode: Mode, given: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    const work = (): Promise<Result> => given(this.db as Kysely<Tables>);
    if (mode === "bare")
      return this.inTurn(() => {
        this.file.closeIfReplaced();
        return work();
      });
    return new Promise<Result>((resolve, reject) => {
      const job = { since: performance.now(), work, resolve: resolve as Job["resolve"], reject };
      (mode === "write" ? this.writes : this.reads).push(job);
      this.working ??= this.workOff();
    });
  }

  recover(error: unknown): Promise<void> {
    return this.inTurn(async () => this.file.closeIfDamaged(error));
  }

  async hasTable(_db: unknown, name: string): Promise<boolean> {
    return this.sql.count("sqlite_master WHERE name = ?", name) > 0;
  }

  async lock(): Promise<void> {}

  explain(error: unknown): Trouble | undefined {
    const fault = faultOf(error);
    return fault === undefined || fault === "refused" ? undefined : explainFault(fault, this.name, error);
  }

  async close(): Promise<void> {
    await this.working;
    await this.inTurn(async () => this.file.close());
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = (turns.get(this.name) ?? Promise.resolve()).then(work);
    turns.set(this.name, result.then(ignore, ignore));
    return result;
  }

  private async workOff(): Promise<void> {
    while (this.reads.length + this.writes.length > 0) {
      // Every request that has arrived by now gets to join.
      await new Promise(setImmediate);
      if (this.reads.length > 0) await this.inTurn(() => this.readGroup());
      if (this.writes.length > 0) await this.inTurn(() => this.commitGroup());
    }
    this.working = undefined;
  }

  /** Waiting reads share one view of the file, which is taken after each of them was asked for. */
  private async readGroup(): Promise<void> {
    const answers: (() => void)[] = [];
    let sql: Sql | undefined;
    for (const { work, resolve, reject } of this.reads.splice(0)) {
      try {
        sql = this.sql;
        if (!sql.database.inTransaction) sql.run("BEGIN");
        const result = await work();
        answers.push(() => resolve(result));
      } catch (error) {
        answers.push(() => reject(error));
      }
    }
    sql?.rollback();
    for (const answer of answers) answer();
  }

  /** Takes the write lock, or fails the writes that cannot have it or have waited long enough. */
  private begin(): boolean {
    try {
      const locked = this.file.writable.tryToBegin(lockStepMs);
      if (locked === undefined) return true;
      while (this.writes[0] && performance.now() - this.writes[0].since > lockWaitMs)
        this.writes.shift()?.reject(locked);
    } catch (error) {
      for (const { reject } of this.writes.splice(0)) reject(error);
    }
    return false;
  }

  /** Waiting writes share one synced commit. Each stands or falls alone, and none is answered before the commit. */
  private async commitGroup(): Promise<void> {
    const group: Job[] = [];
    const answers: (() => void)[] = [];
    if (!this.begin()) return;
    try {
      for (const end = performance.now() + longestGroupMs; group.length === 0 || performance.now() < end;) {
        const write = this.writes.shift();
        if (write === undefined) break;
        answers.push(await this.attempt(write, group.push(write) === 1));
      }
      this.sql.run("COMMIT");
      for (const answer of answers) answer();
    } catch (error) {
      for (const { reject } of group) reject(error);
      this.sql.rollback();
    }
  }

  /** The first write of a group needs no savepoint, which would copy each page that it changes. */
  private async attempt({ work, resolve, reject }: Job, isFirst: boolean): Promise<() => void> {
    const { sql } = this;
    if (!isFirst) sql.run("SAVEPOINT one");
    try {
      const result = await work();
      if (!isFirst) sql.run("RELEASE one");
      return () => resolve(result);
    } catch (error) {
      // The first is a group of its own when it fails. On a full disk SQLite ends the whole transaction.
      if (isFirst || !sql.database.inTransaction) throw error;
      sql.exec("ROLLBACK TO one; RELEASE one");
      return () => reject(error);
    }
  }
}
