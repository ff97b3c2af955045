import { sql } from "kysely";
import { storeFormat } from "../../agents/store/schema.js";
import { hubFormat } from "../../hub/schema.js";
import { setting } from "../../storage/home.js";
import { connectDatabase } from "../../storage/kysely-postgres.js";
import { namesPostgres, postgresUrl } from "../../storage/postgres-url.js";
import { type Check, distinct, type Finding, fault, ok, type Setup, skipped } from "./check.js";
import { tooNew } from "./stores.js";

const layouts = [
  { variable: "TOOLWRIGHT_AGENTS_DATABASE", table: "storeInfo", format: storeFormat, takesFile: false },
  { variable: "TOOLWRIGHT_HUB_DATABASE", table: "hubInfo", format: hubFormat, takesFile: true },
];

async function checkServer(url: URL, { variable, table, format }: (typeof layouts)[number]): Promise<Finding> {
  const database = await connectDatabase(url, variable);
  try {
    return await database.transaction("bare", async (db) => {
      const first = async <Value>(query: ReturnType<typeof sql>): Promise<Value> =>
        ((await query.execute(db)).rows[0] as { value: Value }).value;
      const isMade = await database.hasTable(db, table);
      const found = isMade ? await first<number>(sql`SELECT max(format) AS value FROM ${sql.id(table)}`) : 0;
      if (found > format) return tooNew(found, format);
      const isAllowed = isMade
        ? sql`has_table_privilege(quote_ident(${table}), 'UPDATE')`
        : sql`has_schema_privilege(current_schema(), 'CREATE')`;
      if (!(await first(sql`SELECT ${isAllowed} AND current_setting('transaction_read_only') = 'off' AS value`)))
        return fault(
          `${database.name} cannot be written.`,
          "Use a primary server, and a role that may create and change tables.",
        );
      return ok(`${database.name} ${isMade ? `has format ${found}` : "is still empty"}, and is writable.`);
    });
  } catch (error) {
    const trouble = database.explain(error);
    return fault(trouble?.message ?? (error as Error).message, trouble?.suggestion ?? `Check ${variable}.`);
  } finally {
    await database.close();
  }
}

export function checkPostgres(setups: Setup[]): Promise<Check[]> {
  const named = layouts.flatMap((layout) =>
    setups.flatMap((setup) => {
      const address = setting(setup, layout.variable);
      return address && (namesPostgres(address) || !layout.takesFile) ? { layout, address, setup } : [];
    }),
  );
  const find = async ({ layout, address, setup }: (typeof named)[number]): Promise<Finding> => {
    const url = postgresUrl(address);
    // The value is not repeated, since it may hold a password.
    if (url === undefined) return fault("It is not a postgres:// address.", "Correct or remove it.");
    // The driver would fill in this shell's password, which was not set for an address that a file names.
    if (url.password === "" && process.env.PGPASSWORD !== undefined && setup.env.PGPASSWORD !== process.env.PGPASSWORD)
      return skipped("It has no password of its own.", `Set ${layout.variable} in this shell to check it.`);
    return checkServer(url, layout);
  };
  return Promise.all(
    distinct(named, ({ layout, address }) => [layout, address]).map(async (each): Promise<Check> => {
      return { area: "store", subject: `${each.layout.variable} in ${each.setup.source}`, ...(await find(each)) };
    }),
  );
}
