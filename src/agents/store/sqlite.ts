import { sql } from "kysely";
import { fts5LookUp, fts5Options } from "../../search/fts5.js";
import { SqliteDatabase } from "../../storage/kysely-sqlite.js";
import type { Backend } from "./store.js";

const add = "INSERT INTO memoryText (rowid, terms, facets) VALUES (new.seq, new.terms, new.facets);";
const remove =
  "INSERT INTO memoryText (memoryText, rowid, terms, facets) VALUES ('delete', old.seq, old.terms, old.facets);";

export function backendOnSqlite(database: SqliteDatabase): Backend {
  return {
    database,
    locksRows: false,
    textIndex: [
      `CREATE VIRTUAL TABLE memoryText USING fts5(terms, facets, content = memories, content_rowid = seq, ${fts5Options})`,
      `CREATE TRIGGER memoryText_insert AFTER INSERT ON memories BEGIN ${add} END`,
      `CREATE TRIGGER memoryText_delete AFTER DELETE ON memories BEGIN ${remove} END`,
      `CREATE TRIGGER memoryText_update AFTER UPDATE OF terms, facets ON memories BEGIN ${remove} ${add} END`,
    ],
    lookUp: (_db, filter, corpus) => fts5LookUp(database.sql, "memoryText", filter, corpus),
    isAmong: (column, numbers) => sql`${sql.ref(column)} IN (SELECT value FROM json_each(${JSON.stringify(numbers)}))`,
    scrub: async () => {
      // Deleted terms stay in FTS5's segments until they are written anew.
      database.sql.exec("INSERT INTO memoryText (memoryText) VALUES ('rebuild')");
      database.sql.scrub();
    },
  };
}

export function sqliteBackend(path: string): Backend {
  return backendOnSqlite(new SqliteDatabase(path));
}
