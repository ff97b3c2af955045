/** A set of tables with a format version, on SQLite or PostgreSQL. */
import { type Kysely, sql } from "kysely";
import { createStatements, type DatabaseKind, table } from "./ddl.js";

/** `query` is a read of one statement, which PostgreSQL runs with no transaction. `bare` never has one, as VACUUM needs. */
export type Mode = "query" | "read" | "write" | "bare";

export interface Trouble {
  message: string;
  suggestion: string;
}

/** The connections to one database, which several stores may share. */
export interface Database {
  kind: DatabaseKind;
  /** For messages: the file, or an address with no password. */
  name: string;
  /** A write resolves once it is on disk. `work` must not start another transaction: it would wait for itself. */
  transaction<Tables, Result>(mode: Mode, work: (db: Kysely<Tables>) => Promise<Result>): Promise<Result>;
  hasTable<Tables>(db: Kysely<Tables>, name: string): Promise<boolean>;
  /** Until this write ends, others that ask for the same name wait. SQLite has one writer anyway. */
  lock<Tables>(db: Kysely<Tables>, name: string): Promise<unknown>;
  /** Describes trouble with the database itself. Undefined for any other error. */
  explain(error: unknown): Trouble | undefined;
  close(): Promise<void>;
}

export interface Layout {
  /** The table that holds the format. */
  infoTable: string;
  format: number;
  /** Statements for an empty database. */
  create: () => string[];
  errors: {
    storeUnavailable: (trouble: Trouble) => Error;
    storeTooNew: (formats: { store: string; found: number; known: number }) => Error;
  };
}

export class VersionedStore<Tables> {
  private ready = false;

  constructor(
    readonly database: Database,
    private readonly layout: Layout,
  ) {}

  async transaction<Result>(mode: Mode, work: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    try {
      if (!this.ready) await this.prepare();
      return await this.database.transaction(mode, work);
    } catch (error) {
      const trouble = this.database.explain(error);
      throw trouble ? this.layout.errors.storeUnavailable(trouble) : error;
    }
  }

  /** Makes the tables if need be, and fails as the first call would. */
  open(): Promise<void> {
    return this.transaction("bare", async () => {});
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private async prepare(): Promise<void> {
    const { database } = this;
    const { infoTable, format, create, errors } = this.layout;
    const storedFormat = async (db: Kysely<unknown>): Promise<number | undefined> =>
      (await database.hasTable(db, infoTable))
        ? (await sql<{ format: number }>`SELECT format FROM ${sql.id(infoTable)}`.execute(db)).rows[0]?.format
        : undefined;
    const createTables = async (db: Kysely<unknown>): Promise<number> => {
      await database.lock(db, "schema");
      const madeMeanwhile = await storedFormat(db);
      if (madeMeanwhile !== undefined) return madeMeanwhile;
      for (const statement of [...createStatements([table(infoTable, { int: "format" })], database.kind), ...create()])
        await sql.raw(statement).execute(db);
      await sql`INSERT INTO ${sql.id(infoTable)} VALUES (${format})`.execute(db);
      return format;
    };
    const found =
      (await database.transaction("bare", storedFormat)) ?? (await database.transaction("write", createTables));
    if (found > format) throw errors.storeTooNew({ store: database.name, found, known: format });
    this.ready = true;
  }
}
