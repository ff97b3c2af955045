import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Kysely } from "kysely";
import type { Environment } from "toolwright/runtime";
import { errors } from "../../generated/hub/errors.js";
import { createStatements } from "../storage/ddl.js";
import { absolutePath, dataFolder, setting } from "../storage/home.js";
import { SqliteDatabase } from "../storage/kysely-sqlite.js";
import { postgresUrl } from "../storage/postgres-url.js";
import { type Database, VersionedStore } from "../storage/store.js";
import { definitions, hubFormat, type Tables } from "./schema.js";

export type Db = Kysely<Tables>;
export type HubStore = VersionedStore<Tables>;

export const databaseVariable = "TOOLWRIGHT_HUB_DATABASE";

/** The file that a path, `sqlite:PATH` or a file: URL names. Undefined for any other address. */
export function sqliteFile(environment: Environment, address = ""): string | undefined {
  // In `sqlite:///C:/hub.sqlite` the third slash is no part of the path.
  const path = address.startsWith("file:///")
    ? fileURLToPath(address)
    : address.replace(/^sqlite:(\/\/(\/(?=[a-z]:))?)?/i, "");
  return /^$|^\w\w+:|^:memory:$/.test(path) ? undefined : absolutePath(environment, path);
}

/** `given` is a postgres:// address, or names a SQLite file. */
export async function chooseDatabase(environment: Environment, given?: string): Promise<Database> {
  const chosen = given ?? setting(environment, databaseVariable) ?? join(dataFolder(environment), "hub.sqlite");
  const url = postgresUrl(chosen);
  if (url) return (await import("../storage/kysely-postgres.js")).connectDatabase(url, "--database");
  const file = sqliteFile(environment, chosen);
  if (file) return new SqliteDatabase(file);
  // The value is not repeated, since it may hold a password.
  throw errors.invalidArgument({
    message: "The database is neither a postgres:// address nor the path of a SQLite file.",
    suggestion: `Correct --database or ${databaseVariable}. In an address, percent-encode the password.`,
    field: "database",
  });
}

export function hubStore(database: Database): HubStore {
  const create = (): string[] => createStatements(definitions, database.kind);
  return new VersionedStore(database, { infoTable: "hubInfo", format: hubFormat, create, errors });
}
