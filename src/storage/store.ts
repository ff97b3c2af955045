/** A set of tables with a format version, on SQLite or PostgreSQL. */
import { CompiledQuery, type Kysely, sql } from "kysely";
import { isToolError } from "toolwright/runtime";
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
  /** Stays the same while transactions reach the same file. Undefined if the next `bare` one will open it anew. */
  opening(): number | undefined;
  /** Lets go of what `error` has made useless. */
  recover(error: unknown): Promise<void>;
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
  /** The opening of the database whose tables are known to be there. */
  private prepared: number | undefined;
  private readonly formatQuery: CompiledQuery;

  constructor(
    readonly database: Database,
    private readonly layout: Layout,
  ) {
    this.formatQuery = CompiledQuery.raw(`SELECT format FROM "${layout.infoTable}"`);
  }

  async transaction<Result>(mode: Mode, work: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    const { database } = this;
    // A newer release may upgrade the store while this process runs.
    const checked = async (db: Kysely<Tables>): Promise<Result> => {
      this.refuseNewer(await this.formatIn(db), "The database");
      return work(db);
    };
    try {
      if (this.prepared === undefined || this.prepared !== database.opening()) await this.prepare();
      return await database.transaction(mode, mode === "write" ? checked : work);
    } catch (error) {
      if (isToolError(error)) throw error;
      this.prepared = undefined;
      await database.recover(error);
      const trouble = database.explain(error);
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

  private async formatIn<Any>(db: Kysely<Any>): Promise<number | undefined> {
    return (await db.executeQuery(this.formatQuery as CompiledQuery<{ format: number }>)).rows[0]?.format;
  }

  private refuseNewer(found: number | undefined, store: string): void {
    const { format, errors } = this.layout;
    if (found !== undefined && found > format) throw errors.storeTooNew({ store, found, known: format });
  }

  private async prepare(): Promise<void> {
    const { database } = this;
    const { infoTable, format, create, errors } = this.layout;
    const storedFormat = async (db: Kysely<unknown>): Promise<number | undefined> =>
      (await database.hasTable(db, infoTable)) ? this.formatIn(db) : undefined;
    const createTables = async (db: Kysely<unknown>): Promise<number> => {
      await database.lock(db, "schema");
      const madeMeanwhile = await storedFormat(db);
      if (madeMeanwhile !== undefined) return madeMeanwhile;
      for (const statement of [...createStatements([table(infoTable, { int: "format" })], database.kind), ...create()])
        await sql.raw(statement).execute(db);
      await sql`INSERT INTO ${sql.id(infoTable)} VALUES (${format})`.execute(db);
      return format;
    };
    const refuseForeign = (error: Error): never => {
      if (!/ already exists$/.test(error.message)) throw error;
      throw errors.storeUnavailable({
        message: `${database.name} holds another program's tables, and has been left as it is (${error.message}).`,
        suggestion: "Give Toolwright a database or a schema of its own.",
      });
    };
    const found =
      (await database.transaction("bare", storedFormat)) ??
      (await database.transaction("write", createTables).catch(refuseForeign));
    this.refuseNewer(found, database.name);
    this.prepared = database.opening();
  }
}
