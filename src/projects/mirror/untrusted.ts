/** Opening a database that came over the network. A schema is a program: views, triggers and expressions run when used. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { echo, isToolError } from "toolwright/runtime";
import { openSqlite } from "../../storage/sqlite.js";
import { searchAddition } from "../search/schema.js";
import { additions } from "../store/additions.js";
import { ProjectDatabase } from "../store/database.js";
import { tables } from "../store/tables.js";
import { needsUpgrade } from "../store/upgrade.js";
import { maxDatabaseBytes } from "./contents.js";

/** Makes the error for a reason that follows the words "The database". */
export type Refuse = (reason: string) => Error;

interface SchemaObject {
  type: string;
  name: string;
  sql: string;
}

const mostObjects = 2000;
const longestCheckMs = 60_000;
/** Functions that make much out of little. No release uses one in a table's definition. */
const inflating = /\b(zeroblob|randomblob|printf|format|replace|hex|quote)["'`\]]?\s*(\(|\/\*|--)/i;

const isOrdinary = ({ type, sql }: SchemaObject): boolean => type === "table" && /^CREATE TABLE\s/i.test(sql);
const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

function schemaOf(db: ProjectDatabase): SchemaObject[] {
  return db.all(
    `SELECT lower(type) AS type, CAST(name AS TEXT) AS name, CAST(sql AS TEXT) AS sql FROM sqlite_master
     WHERE sql IS NOT NULL LIMIT ${mostObjects + 1}`,
  );
}

function ownStatements(db: ProjectDatabase): Map<string, string> {
  return new Map([...additions(db.inspect().author), searchAddition].flatMap(({ objects }) => Object.entries(objects)));
}

function checkSchema(db: ProjectDatabase, objects: SchemaObject[], refuse: Refuse): void {
  if (objects.length > mostObjects) throw refuse(`has more than ${mostObjects} tables, indexes, views and triggers`);
  for (const object of objects) {
    const name = object.name.toLowerCase();
    if (isOrdinary(object)) {
      const columns = db.database.pragma(`table_xinfo(${quoted(object.name)})`) as { hidden: number }[];
      if (inflating.test(object.sql) || columns.some(({ hidden }) => hidden !== 0))
        throw refuse(`has a computed column or rule in the table "${echo(name)}"`);
    } else if (object.type === "table" || object.type === "view") {
      // A table named like one of SQLite's own functions would be read in that function's place.
      const isRead = Object.hasOwn(tables, name) || /^(tw_|pragma_|json_|sqlite_)/.test(name);
      if (isRead && object.sql !== searchAddition.objects[name])
        throw refuse(
          `has a ${object.type === "view" ? "view" : "virtual table"} in the place of the table "${echo(name)}"`,
        );
    }
  }
}

/** Runs `work` on an untrusted database, and refuses it for whatever SQLite finds wrong. */
export async function refusingFaults<Result>(refuse: Refuse, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (isToolError(error, "DB_SCHEMA_MISMATCH")) throw refuse(`cannot be used: ${error.message.replace(/\.$/, "")}`);
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (isToolError(error) || !code.startsWith("SQLITE_")) throw error;
    throw refuse(`${/CORRUPT|NOTADB/.test(code) ? "is damaged" : "cannot be read"} (${echo(message)})`);
  }
}

/** Opens an image in memory and checks it, one table at a turn of the event loop. Nothing of its schema is run. */
export async function openUntrusted(image: Buffer, access: "read" | "write", refuse: Refuse): Promise<ProjectDatabase> {
  if (image.length > maxDatabaseBytes) throw refuse(`is larger than the limit of ${maxDatabaseBytes / 2 ** 20} MiB`);
  if (image.length < 512 || image.toString("latin1", 0, 16) !== "SQLite format 3\0")
    throw refuse("is not a SQLite file");
  // cmos-mcp uploads its live file, whose header asks for WAL. A database in memory cannot have that.
  const db = await refusingFaults(refuse, () => new ProjectDatabase(openSqlite(image.fill(1, 18, 20), access)));
  try {
    await refusingFaults(refuse, async () => {
      db.exec(`PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA ignore_check_constraints = ON;
        PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY`);
      const objects = schemaOf(db);
      checkSchema(db, objects, refuse);
      const deadline = performance.now() + longestCheckMs;
      for (const { name } of objects.filter(isOrdinary)) {
        await nextTurn();
        if (performance.now() > deadline) throw refuse(`could not be checked in ${longestCheckMs / 1000} s`);
        const verdict = String(db.database.pragma(`quick_check(${quoted(name)})`, { simple: true }));
        if (verdict !== "ok") throw refuse(`is damaged (${echo(verdict.replace(/^\*.*\n/, ""))})`);
      }
      needsUpgrade(db, "it");
    });
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

const plainIndex = /^CREATE (UNIQUE )?INDEX \w+ ON \w+ ?\([\w ,]+\)$/i;
const textIndexTrigger =
  /^CREATE TRIGGER \w+ AFTER (INSERT|DELETE|UPDATE( OF [\w ,]+?)?) ON \w+ BEGIN( INSERT INTO (decisions|learnings|missions)_fts ?\([\w ,]+\) VALUES ?\([\w ,.']+\);){1,2} END$/i;

/** Drops what would run in later use, unless it is ours to the letter or cmos-mcp's plain upkeep. Gives the names. */
export function disarm(db: ProjectDatabase): string[] {
  const own = ownStatements(db);
  const objects = schemaOf(db);
  const virtual = objects.filter((object) => object.type === "table" && !isOrdinary(object));
  const isHarmless = ({ type, name, sql }: SchemaObject): boolean => {
    const [text, lowerName] = [sql.replace(/\s+/g, " "), name.toLowerCase()];
    if (own.has(lowerName)) return own.get(lowerName) === sql;
    if (type === "index") return plainIndex.test(text);
    if (type === "trigger") return text.length < 2000 && textIndexTrigger.test(text);
    // We read no view, but a full-text index reads the one that it names, or that stands for a table of its own.
    const feeds = (table: SchemaObject): boolean =>
      table.sql.toLowerCase().includes(lowerName) || lowerName.startsWith(table.name.toLowerCase());
    return type === "table" || (/^\w+$/.test(name) && !/_fts$/.test(lowerName) && !virtual.some(feeds));
  };
  const unwanted = objects.filter((object) => !isHarmless(object));
  for (const { type, name } of unwanted) db.exec(`DROP ${type} IF EXISTS ${quoted(name)}`);
  // Full-text indexes may be written by triggers only in a trusted schema.
  db.exec("PRAGMA trusted_schema = ON");
  db.inspect();
  return unwanted.map(({ name }) => name);
}
