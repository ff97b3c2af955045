/** A fixture is a user's folders as one release left them, each file gzipped, with no path of the machine that made it. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { copyDatabase } from "../../src/storage/backup.js";
import { newFolder } from "../support/files.js";
import { withDatabase } from "../support/projects.js";

export const fixturesFolder = "test/fixtures/formats";
export const password = "the fixture's own password";

/** What stands in a fixture for the places that differ from run to run. */
export const placeholders = { base: "/FIXTURE", gameRoot: "/FIXTURE/game", hubUrl: "http://hub.invalid" };

export function tablesOf(path) {
  return withDatabase(path, (db) => {
    const tables = db
      .pragma("main.table_list")
      .filter(({ type, name }) => type === "table" && !name.startsWith("sqlite_"));
    return Object.fromEntries(tables.map(({ name }) => [name, db.prepare(`SELECT * FROM "${name}"`).all()]));
  });
}

function replaceIn(path, from, to) {
  if (!path.endsWith(".sqlite")) return writeFileSync(path, readFileSync(path, "utf8").replaceAll(from, to));
  for (const [table, rows] of Object.entries(tablesOf(path)))
    for (const column of Object.keys(rows[0] ?? {}).filter((name) =>
      rows.some((row) => String(row[name]).includes(from)),
    ))
      withDatabase(path, (db) =>
        db.prepare(`UPDATE "${table}" SET "${column}" = replace("${column}", ?, ?)`).run(from, to),
      );
}

/** `files` are paths under `places.base`. */
export function pack(name, files, places) {
  for (const file of files) {
    const [source, copy] = [join(places.base, file), join(newFolder(), file)];
    mkdirSync(dirname(copy), { recursive: true });
    if (file.endsWith(".sqlite")) copyDatabase(source, copy);
    else writeFileSync(copy, readFileSync(source));
    for (const [key, placeholder] of Object.entries(placeholders)) replaceIn(copy, places[key], placeholder);
    if (file.endsWith(".sqlite")) withDatabase(copy, (db) => db.exec("VACUUM; PRAGMA journal_mode = WAL"));
    if (readFileSync(copy).includes(dirname(places.base)))
      throw new Error(`${file} still holds a path of this machine.`);
    const target = join(fixturesFolder, name, `${file.replace(/(^|\/)\./, "$1dot-")}.gz`);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, gzipSync(readFileSync(copy), { level: 9 }), { flag: "wx" });
  }
}

/** Gives the paths of the files. */
export function unpack(name, base) {
  const folder = join(fixturesFolder, name);
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name: file }) => {
    const source = join(parentPath, file);
    const path = join(base, relative(folder, source).replace("dot-", ".").replace(/\.gz$/, ""));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, gunzipSync(readFileSync(source)));
    replaceIn(path, placeholders.base, base.replaceAll("\\", "/"));
    return path;
  });
}

export const pointAtHub = (path, url) => replaceIn(path, placeholders.hubUrl, url);
