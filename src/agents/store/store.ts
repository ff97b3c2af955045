import { type Kysely, type RawBuilder, sql } from "kysely";
import { errors } from "../../../generated/agents/errors.js";
import type { Corpus, Lookup } from "../../search/candidates.js";
import type { Filter } from "../../search/fts5.js";
import { createSchema, storeFormat, type Tables } from "./schema.js";

export type Db = Kysely<Tables>;

/** All that differs between the databases: how to connect, lock, search text and scrub. */
export interface Backend {
  /** For messages. It holds no password. */
  name: string;
  db: Db;
  serialType: string;
  /** Statements that index the `terms` and `facets` of memories. */
  textIndex: string[];
  /** Keeps other processes from creating the schema at the same time. */
  lockSchema: (db: Db) => Promise<unknown>;
  /** Whether writers of one workspace must queue on its row. SQLite has one writer anyway. */
  locksRows: boolean;
  hasSchema: (db: Db) => Promise<boolean>;
  lookUp: (db: Db, filter: Filter, corpus: Corpus) => (lookup: Lookup) => number[] | Promise<number[]>;
  /** A test against a list that is one parameter, so that the statement stays the same whatever its length. */
  isAmong: (column: string, numbers: number[]) => RawBuilder<boolean>;
  /** Removes the traces that deleted rows leave in the database's files. */
  scrub: () => Promise<void>;
  /** Describes trouble with the database itself. Undefined for any other error. */
  explain: (error: unknown) => { message: string; suggestion: string } | undefined;
}

export class Store {
  private ready = false;

  constructor(readonly backend: Backend) {}

  async transaction<Result>(mode: "read" | "write", work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.guarded(async () => {
      if (!this.ready) await this.prepare();
      const transaction = this.backend.db.transaction();
      return (
        mode === "read" ? transaction.setAccessMode("read only").setIsolationLevel("repeatable read") : transaction
      ).execute(work);
    });
  }

  scrub(): Promise<void> {
    return this.guarded(() => this.backend.scrub());
  }

  close(): Promise<void> {
    return this.backend.db.destroy();
  }

  private async guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const explained = this.backend.explain(error);
      throw explained ? errors.storeUnavailable(explained) : error;
    }
  }

  private async prepare(): Promise<void> {
    const { db, name, hasSchema, lockSchema, serialType, textIndex } = this.backend;
    if (!(await hasSchema(db))) {
      await db.transaction().execute(async (creating) => {
        await lockSchema(creating);
        if (await hasSchema(creating)) return;
        for (const statement of [...createSchema(serialType), ...textIndex]) await sql.raw(statement).execute(creating);
        await creating.insertInto("storeInfo").values({ format: storeFormat }).execute();
      });
    }
    const { format } = await db.selectFrom("storeInfo").select("format").executeTakeFirstOrThrow();
    if (format > storeFormat) throw errors.storeTooNew({ store: name, found: format, known: storeFormat });
    this.ready = true;
  }
}
