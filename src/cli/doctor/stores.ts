/** Each store that exists, through a connection that cannot write. */

import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { storeFormat as agentsFormat } from "../../agents/store/schema.js";
import { formatVersion as gameFormat } from "../../game/store.js";
import { hubFormat } from "../../hub/schema.js";
import { databaseVariable, sqliteFile } from "../../hub/store.js";
import { indexPath } from "../../knowledge/index/store.js";
import { format as notesFormat } from "../../knowledge/notes.js";
import { Machine } from "../../projects/machine.js";
import { resolveProject } from "../../projects/resolve.js";
import { databasePath } from "../../projects/store/paths.js";
import { formatKey, storeFormat as projectsFormat } from "../../projects/store/upgrade.js";
import { dataFolder, setting } from "../../storage/home.js";
import { explainFault, faultOf, openSqlite, Sql } from "../../storage/sqlite.js";
import { nearestExisting } from "../install/changes.js";
import { typedWord } from "../install/launch.js";
import { type Check, distinct, type Finding, fault, faultFrom, ok, type Setup } from "./check.js";

interface Store {
  path: string;
  /** The newest format that this release reads. A cache has none. */
  format?: number;
  /** Undefined if the tables are another program's. */
  formatOf?: (sql: Sql) => number | undefined;
  whenDamaged: string;
}

const hasTable = (sql: Sql, name: string): boolean => sql.count("sqlite_master WHERE name = ?", name) > 0;
const userVersion = (sql: Sql): number | undefined => sql.value<number>("PRAGMA user_version") || undefined;
const inTable = (table: string) => (sql: Sql) =>
  hasTable(sql, table) ? sql.value<number>(`SELECT format FROM "${table}"`) : undefined;
const withCompanions = "it, with its -wal and -shm files,";
const rebuilt = `Delete ${withCompanions} while no server runs. It is a cache.`;
const replaced = (loss: string): string =>
  `While no server runs, move ${withCompanions} away and put a backup in its place. Without one, ${loss}.`;

export const tooNew = (found: number, known: number): Finding =>
  fault(`It has format ${found}, and this release reads up to ${known}.`, "Upgrade Toolwright.");

function unwritable(paths: string[]): Finding | undefined {
  for (const path of paths.filter((each) => existsSync(each))) {
    try {
      accessSync(path, constants.W_OK);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const command = process.platform === "win32" ? "attrib -r" : "chmod u+w";
      return fault(
        `${path} cannot be written (${code}).`,
        `Give this user write access: ${command} ${typedWord(path)}`,
      );
    }
  }
  return undefined;
}

function checkStore({ path, format, formatOf = userVersion, whenDamaged }: Store): Finding {
  const refusal = unwritable([dirname(path), path, `${path}-wal`, `${path}-shm`]);
  if (refusal) return refusal;
  let sql: Sql | undefined;
  try {
    sql = new Sql(openSqlite(path, "read"));
    if (sql.count("sqlite_master") === 0) return ok("It is still empty.");
    const found = format && formatOf(sql);
    if (format && found === undefined) return fault("It holds another program's tables.", whenDamaged);
    if (format && found && found > format) return tooNew(found, format);
    const verdict = sql.value<string>("PRAGMA integrity_check(1)");
    if (verdict !== "ok") return fault(`It is damaged (${verdict?.replaceAll("\n", " ")}).`, whenDamaged);
    return ok(format ? `Format ${found}, intact and writable.` : "Intact and writable.");
  } catch (error) {
    const kind = faultOf(error) ?? "damaged";
    const { message, suggestion } = explainFault(kind, "It", error);
    return fault(message, kind === "damaged" ? whenDamaged : suggestion);
  } finally {
    sql?.close();
  }
}

function checkDataFolder(folder: string): Finding {
  const existing = nearestExisting(folder);
  if (!statSync(existing).isDirectory())
    return fault(`${existing} is not a folder.`, "Move it away, or set TOOLWRIGHT_HOME to another place.");
  return unwritable([existing]) ?? ok(existing === folder ? "Writable." : "It will be made on first use.");
}

const projectStore = (root: string): Store => ({
  path: databasePath(root),
  format: projectsFormat,
  formatOf: (sql) =>
    hasTable(sql, "metadata")
      ? Number(sql.value("SELECT value FROM metadata WHERE key = ?", formatKey) ?? 0)
      : undefined,
  whenDamaged: `In ${root}, see the backups with \`toolwright projects db snapshot --list-only\`, then run \`toolwright projects db restore --snapshot-id ID --confirm\`.`,
});

/** The database of the project at hand, and those of the registered ones. */
function projectStores(setup: Setup, checks: Check[]): Store[] {
  try {
    const machine = new Machine({ ...setup, cwd: setup.root ?? setup.cwd });
    const registered = Object.values(machine.registry.read().projects).map(({ projectRoot }) => projectRoot);
    const { root, exists } = resolveProject(machine, undefined);
    if (root && !exists && machine.backups.madeAt(root).length > 0) {
      const { path, whenDamaged } = projectStore(root);
      checks.push({ area: "store", subject: path, ...fault("It has gone, but there are backups of it.", whenDamaged) });
    }
    return [root, ...registered].flatMap((each) => (typeof each === "string" ? projectStore(each) : []));
  } catch (error) {
    checks.push({ area: "store", subject: "projects", ...faultFrom(error) });
    return setup.root ? [projectStore(setup.root)] : [];
  }
}

function storesOf(setup: Setup): Store[] {
  const inHome = (name: string): string => join(dataFolder(setup), name);
  const hub = sqliteFile(setup, setting(setup, databaseVariable));
  return [
    {
      path: inHome("agents.sqlite"),
      format: agentsFormat,
      formatOf: inTable("storeInfo"),
      whenDamaged: replaced("`toolwright agents import FILE` fills a new one from an export"),
    },
    { path: inHome("knowledge.sqlite"), format: notesFormat, whenDamaged: replaced("ingest the notes again") },
    { path: inHome("game.sqlite"), format: gameFormat, whenDamaged: replaced("run `toolwright game prepare` again") },
    {
      path: hub ?? inHome("hub.sqlite"),
      format: hubFormat,
      formatOf: inTable("hubInfo"),
      whenDamaged: replaced("the hub starts empty"),
    },
    { path: inHome("embeddings.sqlite"), whenDamaged: rebuilt },
    ...(setup.root ? [{ path: indexPath(setup.root), whenDamaged: rebuilt }] : []),
  ];
}

export function checkStores(setups: Setup[]): Check[] {
  const checks: Check[] = [];
  for (const folder of new Set(setups.map(dataFolder)))
    checks.push({ area: "store", subject: folder, ...checkDataFolder(folder) });
  const stores = setups.flatMap((setup) => [...projectStores(setup, checks), ...storesOf(setup)]);
  for (const store of distinct(stores, ({ path }) => path).filter(({ path }) => existsSync(path)))
    checks.push({ area: "store", subject: store.path, ...checkStore(store) });
  return distinct(checks, (check) => check);
}
