import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Kysely } from "kysely";
import type { Environment } from "toolwright/runtime";
import { errors } from "../../generated/hub/errors.js";
import { createStatements } from "../storage/ddl.js";
import { absolutePath, dataFolder, setting } from "../storage/home.js";
import { SqliteDatabase } from "../storage/kysely-sqlite.js";
import { type Database, VersionedStore } from "../storage/store.js";
import { definitions, hubFormat, type Tables } from "./schema.js";

export type Db = Kysely<Tables>;
export type HubStore = VersionedStore<Tables>;

export const databaseVariable = "TOOLWRIGHT_HUB_DATABASE";

/** `given` is a postgres:// address, or a SQLite file as a path, `sqlite:PATH` or a file: URL. */
export async function chooseDatabase(environment: Environment, given?: string): Promise<Database> {
  const chosen = given ?? setting(environment, databaseVariable) ?? join(dataFolder(environment), "hub.sqlite");
  if (/^postgres(ql)?:\/\//i.test(chosen) && URL.canParse(chosen))
    return (await import("../storage/kysely-postgres.js")).connectDatabase(new URL(chosen), "--database");
  const path = chosen.startsWith("file:///") ? fileURLToPath(chosen) : chosen.replace(/^sqlite:(\/\/)?/, "");
  if (!/^$|^\w\w+:|^:memory:$/.test(path)) return new SqliteDatabase(absolutePath(environment, path));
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
