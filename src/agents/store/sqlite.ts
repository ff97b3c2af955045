import { Kysely, sql } from "kysely";
import { fts5LookUp, fts5Options } from "../../search/fts5.js";
import { sqliteDialect } from "../../storage/kysely-sqlite.js";
import { explainFault, faultOf, openPrivateStore, type Sql } from "../../storage/sqlite.js";
import type { Tables } from "./schema.js";
import type { Backend } from "./store.js";

const add = "INSERT INTO memoryText (rowid, terms, facets) VALUES (new.seq, new.terms, new.facets);";
const remove =
  "INSERT INTO memoryText (memoryText, rowid, terms, facets) VALUES ('delete', old.seq, old.terms, old.facets);";

export function sqliteBackend(path: string): Backend {
  let connection: Sql | undefined;
  const open = (): Sql => {
    connection ??= openPrivateStore(path);
    return connection;
  };
  const db = new Kysely<Tables>({ dialect: sqliteDialect(path, open, () => connection?.close()) });
  return {
    ...{ name: path, db, serialType: "INTEGER PRIMARY KEY", locksRows: false },
    textIndex: [
      `CREATE VIRTUAL TABLE memoryText USING fts5(terms, facets, content = memories, content_rowid = seq, ${fts5Options})`,
      `CREATE TRIGGER memoryText_insert AFTER INSERT ON memories BEGIN ${add} END`,
      `CREATE TRIGGER memoryText_delete AFTER DELETE ON memories BEGIN ${remove} END`,
      `CREATE TRIGGER memoryText_update AFTER UPDATE OF terms, facets ON memories BEGIN ${remove} ${add} END`,
    ],
    lockSchema: async () => {},
    hasSchema: async (on) =>
      (await sql`SELECT 1 FROM sqlite_master WHERE name = 'storeInfo'`.execute(on)).rows.length > 0,
    lookUp: (_db, filter, corpus) => fts5LookUp(open(), "memoryText", filter, corpus),
    isAmong: (column, numbers) => sql`${sql.ref(column)} IN (SELECT value FROM json_each(${JSON.stringify(numbers)}))`,
    scrub: () =>
      db.connection().execute(async () => {
        // Deleted terms stay in FTS5's segments until they are written anew.
        open().exec("INSERT INTO memoryText (memoryText) VALUES ('rebuild')");
        open().scrub();
      }),
    explain: (error) => {
      const fault = faultOf(error);
      return fault === undefined || fault === "refused" ? undefined : explainFault(fault, path, error);
    },
  };
}
