/** The index of one checkout. It is a cache: it holds terms and outlines, never a file's text, and can be deleted at any time. */
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errors } from "../../../generated/knowledge/errors.js";
import { fts5Options } from "../../search/fts5.js";
import { spacedTerms, termsOf } from "../../search/terms.js";
import { statIfThere } from "../../storage/files.js";
import type { Sql } from "../../storage/sqlite.js";
import { StoreFile } from "../../storage/store-file.js";
import type { CodeSymbol, Outline } from "../parse/outline.js";
import { pageRange, pagesFor } from "./concordance.js";
import { importKey } from "./imports.js";
import type { Scope } from "./scope.js";

/** A file or an ingested note. */
export interface Entry {
  rowid: number;
  id: string;
  /** For a note, its title. */
  path: string;
  stamp: string;
  hash: string;
  /** Why its content is not indexed, if it is not. */
  skipped: string | null;
}

export interface Content {
  lines: string[];
  outline: Outline;
}

/** Marks that set a file's other terms apart from those of its text. */
export const marks = { symbol: "s_", path: "p_", definition: "d_", imported: "i_" };

export const chunkLengthUnit = 16;

// A release that changes the format or the terms uses another name, so releases never read each other's cache.
const fileName = "index-1.sqlite";

const schema = `
  CREATE TABLE entries (rowid INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, path TEXT NOT NULL, stamp TEXT NOT NULL, hash TEXT NOT NULL,
    skipped TEXT, symbolCount INTEGER NOT NULL DEFAULT 0, length INTEGER NOT NULL DEFAULT 0);
  CREATE INDEX entries_by_path ON entries (path);
  CREATE TABLE texts (rowid INTEGER PRIMARY KEY, names TEXT NOT NULL, symbolTerms TEXT NOT NULL, chunkLengths BLOB NOT NULL, opening TEXT NOT NULL);
  CREATE TABLE concordance (rowid INTEGER PRIMARY KEY, page TEXT NOT NULL);
  CREATE TABLE outlines (rowid INTEGER PRIMARY KEY, imports TEXT NOT NULL, chunks TEXT NOT NULL, symbols TEXT NOT NULL);
  CREATE VIRTUAL TABLE postings USING fts5(terms, content = '', contentless_delete = 1, ${fts5Options.replace(", columnsize = 0", "")});
  CREATE TABLE state (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
  CREATE TABLE seen (window TEXT NOT NULL, key TEXT NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (window, key)) WITHOUT ROWID;
  CREATE INDEX seen_by_time ON seen (at);
  PRAGMA user_version = 1`;

/** A name as one term, whatever its case and separators. */
export const nameKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .slice(0, 100);

export const indexPath = (root: string): string => join(root, ".toolwright", fileName);

function prepareFolder(root: string): void {
  const folder = join(root, ".toolwright");
  // A repository could bring a link of this name, to have us write elsewhere.
  const link = [folder, join(folder, ".gitignore"), join(folder, "project-id"), indexPath(root)].find((path) =>
    lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink(),
  );
  if (link)
    throw errors.indexUnavailable({
      message: `${link} is a link, and the index is never written through one.`,
      suggestion: "Remove it.",
    });
  mkdirSync(folder, { recursive: true });
  if (statIfThere(join(folder, ".gitignore")) === undefined) writeFileSync(join(folder, ".gitignore"), "*\n");
}

export class IndexStore {
  readonly sql: Sql;
  private readonly file: StoreFile;

  constructor(root: string) {
    prepareFolder(root);
    this.file = new StoreFile(indexPath(root), (file) => {
      file.sql.exec("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -48000");
      file.ensureSchema(schema);
    });
    this.sql = this.file.sql;
  }

  /** False once `git clean` or a person has removed the file. */
  get isInPlace(): boolean {
    return this.file.isInPlace;
  }

  state<Value>(key: string): Value | undefined {
    return this.sql.value("SELECT value FROM state WHERE key = ?", key);
  }

  setState(key: string, value: string | number | null): void {
    this.sql.run("INSERT OR REPLACE INTO state VALUES (?, ?)", key, value);
  }

  entries(condition = "1", ...parameters: unknown[]): Entry[] {
    return this.sql.all(`SELECT rowid, id, path, stamp, hash, skipped FROM entries WHERE ${condition}`, ...parameters);
  }

  entry(id: string): Entry | undefined {
    return this.entries("id = ?", id)[0];
  }

  files(scope?: Scope): Entry[] {
    if (scope === undefined) return this.entries("id GLOB 'f*'");
    // "0" is the character after "/".
    const under = "(path = @top OR path > @top || '/' AND path < @top || '0') AND +id GLOB 'f*'";
    const found = [...scope.tops].flatMap((top) => this.entries(under, { top }));
    return [...new Map(found.map((entry) => [entry.id, entry])).values()];
  }

  imports({ rowid }: Pick<Entry, "rowid">): string[] {
    return JSON.parse(this.sql.value("SELECT imports FROM outlines WHERE rowid = ?", rowid) ?? "[]");
  }

  outline({ rowid }: Pick<Entry, "rowid">): Outline {
    const row = this.sql.get<Record<keyof Outline, string>>(
      "SELECT imports, chunks, symbols FROM outlines WHERE rowid = ?",
      rowid,
    );
    const symbols: [string, string, number, number, string | null][] = JSON.parse(row?.symbols ?? "[]");
    return {
      imports: JSON.parse(row?.imports ?? "[]"),
      chunks: JSON.parse(row?.chunks ?? "[1]"),
      symbols: symbols.map(
        ([name, kind, line, end, owner]): CodeSymbol => ({ name, kind, line, end, owner: owner ?? undefined }),
      ),
    };
  }

  remove(id: string): void {
    const rowid = this.sql.value<number>("DELETE FROM entries WHERE id = ? RETURNING rowid", id);
    if (rowid === undefined) return;
    for (const table of ["texts", "outlines", "postings"])
      this.sql.run(`DELETE FROM ${table} WHERE rowid = ?`, BigInt(rowid));
    this.sql.run("DELETE FROM concordance WHERE rowid BETWEEN ? AND ?", ...pageRange(rowid));
  }

  /** Replaces an entry. `extra` is text that makes it findable without being part of it. */
  put({ id, path, stamp, hash, skipped }: Omit<Entry, "rowid">, content?: Content, extra = ""): void {
    const { sql } = this;
    this.remove(id);
    const { symbols = [], imports = [], chunks = [] } = content?.outline ?? {};
    const chunkTerms = chunks.map((start, at) =>
      termsOf(
        `${content?.lines.slice(start - 1, (chunks[at + 1] ?? Number.POSITIVE_INFINITY) - 1).join("\n")} ${at === 0 ? extra : ""}`,
      ),
    );
    const joined = chunkTerms.map((each) => each.join(" "));
    const terms = joined.join(" ");
    // No rowid is used twice, so that any process can ask what has been written since it last looked.
    const rowid = BigInt((this.state<number>("revision") ?? 0) + 1);
    this.setState("revision", Number(rowid));
    const text = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    sql.run(text, rowid, id, path, stamp, hash, skipped, symbols.length, terms.length);
    if (content === undefined) return;

    // A name that starts with a dot is a member's.
    const names = [
      ...new Set(symbols.map(({ name, kind, owner }) => (owner && kind === "method" ? `.${name}` : name))),
    ];
    const symbolTerms = spacedTerms(names.join(" "));
    const packed = symbols.map(({ name, kind, line, end, owner }) => [name, kind, line, end, owner]);
    // A byte for each chunk: its length in units of `chunkLengthUnit`.
    const lengths = Buffer.from(joined.map(({ length }) => Math.min(255, Math.round(length / chunkLengthUnit))));
    sql.run(
      "INSERT INTO texts VALUES (?, ?, ?, ?, ?)",
      rowid,
      `\n${names.join("\n")}\n`,
      symbolTerms,
      lengths,
      terms.slice(0, 900),
    );
    for (const page of pagesFor(Number(rowid), chunkTerms)) sql.run("INSERT INTO concordance VALUES (?, ?)", ...page);
    sql.run(
      "INSERT INTO outlines VALUES (?, ?, ?, ?)",
      rowid,
      JSON.stringify(imports),
      JSON.stringify(chunks),
      JSON.stringify(packed),
    );
    const marked = (mark: string, values: string[]): string =>
      [...new Set(values)].map((value) => value && mark + value).join(" ");
    const others = [
      marked(marks.symbol, symbolTerms.split(" ")),
      marked(marks.path, spacedTerms(path).split(" ")),
      marked(marks.definition, names.map(nameKey)),
      marked(
        marks.imported,
        imports.flatMap((specifier) => importKey(path, specifier).map(nameKey)),
      ),
    ];
    sql.run("INSERT INTO postings (rowid, terms) VALUES (?, ?)", rowid, `${terms} ${others.join(" ")}`);
  }

  /** Entries that have a marked term, such as those that define a name, or all of several terms. */
  withTerm(terms: string | string[], limit: number): Entry[] {
    return this.entries(
      `rowid IN (SELECT rowid FROM postings WHERE postings MATCH ? LIMIT ${limit}) ORDER BY path`,
      [terms]
        .flat()
        .map((term) => `"${term}"`)
        .join(" AND "),
    );
  }

  /** Leaves no trace of removed entries in the file. */
  scrub(): void {
    this.sql.exec("INSERT INTO postings (postings) VALUES ('optimize')");
    this.sql.scrub();
  }
}
