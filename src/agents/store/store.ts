import type { Kysely, RawBuilder } from "kysely";
import { errors } from "../../../generated/agents/errors.js";
import type { Corpus, Lookup } from "../../search/candidates.js";
import type { Filter } from "../../search/fts5.js";
import { createStatements } from "../../storage/ddl.js";
import { type Database, VersionedStore } from "../../storage/store.js";
import { definitions, storeFormat, type Tables } from "./schema.js";

export type Db = Kysely<Tables>;

/** All that differs between the databases: how to lock, search text and scrub. */
export interface Backend {
  database: Database;
  /** Statements that index the `terms` and `facets` of memories. */
  textIndex: string[];
  /** Whether writers of one workspace must queue on its row. SQLite has one writer anyway. */
  locksRows: boolean;
  lookUp: (db: Db, filter: Filter, corpus: Corpus) => (lookup: Lookup) => number[] | Promise<number[]>;
  /** A test against a list that is one parameter, so that the statement stays the same whatever its length. */
  isAmong: (column: string, numbers: number[]) => RawBuilder<boolean>;
  /** Removes the traces that deleted rows leave in the database's files. */
  scrub: (db: Db) => Promise<void>;
}

export class Store extends VersionedStore<Tables> {
  constructor(readonly backend: Backend) {
    const { database, textIndex } = backend;
    const create = (): string[] => [...createStatements(definitions, database.kind), ...textIndex];
    super(database, { infoTable: "storeInfo", format: storeFormat, create, errors });
  }

  scrub(): Promise<void> {
    return this.transaction("bare", this.backend.scrub);
  }
}
