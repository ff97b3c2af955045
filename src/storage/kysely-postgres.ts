import { Kysely, PostgresDialect, type PostgresPool, sql } from "kysely";
import { isToolError } from "toolwright/runtime";
import { lockWaitMs } from "./lock-wait.js";
import type { Database, Mode } from "./store.js";

/** `setting` is where the address came from, for messages. */
export function postgresDatabase(name: string, pool: PostgresPool, setting: string): Database {
  const shared = new Kysely<unknown>({ dialect: new PostgresDialect({ pool }) });
  return {
    kind: "postgres",
    name,
    transaction<Tables, Result>(mode: Mode, work: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
      const db = shared as Kysely<Tables>;
      if (mode === "bare" || mode === "query") return work(db);
      if (mode === "write") return db.transaction().execute(work);
      return db.transaction().setAccessMode("read only").setIsolationLevel("repeatable read").execute(work);
    },
    opening: () => 1,
    recover: async () => {},
    hasTable: async (db, table) =>
      (await sql`SELECT 1 FROM pg_tables WHERE tablename = ${table} AND schemaname = current_schema()`.execute(db)).rows
        .length > 0,
    lock: (db, key) => sql`SELECT pg_advisory_xact_lock(hashtextextended(${`toolwright ${key}`}, 0))`.execute(db),
    explain: (error) => {
      const { code = "", message } = error as NodeJS.ErrnoException;
      // These stand for the connection, a read-only server, the login, rights, resources, a lock, shutdown and damage.
      const isOutside =
        /^(E[A-Z_]+$|08|25006|28|3D|3F|42501|53|55P03|57|58|XX00[12])/.test(code) ||
        /^Connection terminated|timeout exceeded|^SASL|not queryable/.test(message);
      if (!isOutside || isToolError(error)) return undefined;
      return {
        message: `${name} cannot be used (${message || code}).`,
        suggestion: `Check that the server is up and ${setting} is right, then try again.`,
      };
    },
    close: () => shared.destroy(),
  };
}

export async function connectDatabase(url: URL, setting: string): Promise<Database> {
  const { Pool, TypeOverrides, types } = (await import("pg")).default;
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url.href,
    types: parsers,
    max: 10,
    connectionTimeoutMillis: 10_000,
    // A pooler such as PgBouncer would refuse this among the settings of the connection itself.
    onConnect: (client) => client.query(`SET lock_timeout = ${lockWaitMs}`),
  });
  // A connection that the server ends is replaced on the next call. Unheard, its error would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return postgresDatabase(`PostgreSQL at ${url.host}${url.pathname}`, pool, setting);
}
