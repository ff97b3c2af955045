import { type PostgresPool, sql } from "kysely";
import { facetToken } from "../../search/fts5.js";
import { connectDatabase, postgresDatabase } from "../../storage/kysely-postgres.js";
import type { Database } from "../../storage/store.js";
import type { Backend } from "./store.js";

/** Our own terms as they are: PostgreSQL's parsers would treat them differently from SQLite. A lexeme is at most 2 KB. */
const indexed = "array_to_tsvector(string_to_array(btrim(btrim(terms) || ' ' || facets), ' '))";
const setting = "TOOLWRIGHT_AGENTS_DATABASE";

export function backendOnPostgres(database: Database): Backend {
  return {
    database,
    locksRows: true,
    textIndex: [
      `ALTER TABLE memories ADD COLUMN lexemes tsvector GENERATED ALWAYS AS (${indexed}) STORED`,
      'CREATE INDEX "memoryText" ON memories USING gin (lexemes)',
    ],
    lookUp:
      (on, { within = [], without = [] }, { base, last }) =>
      async ({ terms, narrowed, limit, oldestFirst }) => {
        const parts = [
          ...terms.map(({ term, prefix }) => `'${term}'${prefix ? ":*" : ""}`),
          ...(narrowed ? within : []).map((group) => `(${group.map((facet) => `'${facetToken(facet)}'`).join(" | ")})`),
          ...without.map((facet) => `!'${facetToken(facet)}'`),
        ];
        const { rows } = await sql<{
          seq: number;
        }>`SELECT seq FROM memories WHERE lexemes @@ ${parts.join(" & ")}::tsquery AND seq > ${base} AND seq <= ${last}
        ORDER BY seq ${sql.raw(oldestFirst ? "ASC" : "DESC")} LIMIT ${limit}`.execute(on);
        return rows.map(({ seq }) => seq);
      },
    isAmong: (column, numbers) => sql`${sql.ref(column)} = ANY(${`{${numbers}}`}::bigint[])`,
    scrub: async (db) =>
      void (await sql`VACUUM FULL memories, "memoryRevisions", sessions, "sessionEvents", "planLinks"`.execute(db)),
  };
}

export function postgresBackend(name: string, pool: PostgresPool): Backend {
  return backendOnPostgres(postgresDatabase(name, pool, setting));
}

export async function connectPostgres(url: URL): Promise<Backend> {
  return backendOnPostgres(await connectDatabase(url, setting));
}
