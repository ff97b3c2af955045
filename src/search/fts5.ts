/** Answers look-ups from an FTS5 table whose columns hold terms and facets. */
import type { Sql } from "../storage/sqlite.js";
import type { Corpus, Lookup } from "./candidates.js";

/** A filterable property of a document, such as `["status", "active"]`. */
export type Facet = readonly [name: string, value: string];

export interface Filter {
  /** A document needs one facet of each group. */
  within?: Facet[][];
  without?: Facet[];
}

/** Terms come ready made, and only their presence is indexed. */
export const fts5Options = `tokenize = "ascii tokenchars '_'", detail = none, columnsize = 0`;

/** Terms hold no `_`, so a facet can never be taken for one. */
export function facetToken([name, value]: Facet): string {
  return `_${name.toLowerCase()}_${Buffer.from(value).toString("hex")}`;
}

export function fts5LookUp(
  sql: Sql,
  table: string,
  { within = [], without = [] }: Filter,
  range?: Omit<Corpus, "isNarrowed">,
): (lookup: Lookup) => number[] {
  const anyOf = (facets: Facet[]): string => `(${facets.map((facet) => `"${facetToken(facet)}"`).join(" OR ")})`;
  const narrowing = within.map((group) => ` AND ${anyOf(group)}`).join("");
  const excluded = without.length > 0 ? ` NOT ${anyOf(without)}` : "";
  const bounds = range ? [BigInt(range.base), BigInt(range.last)] : [];
  return ({ terms, narrowed, limit, oldestFirst }) => {
    // Terms are letters and digits, and are quoted so that `OR` or `NEAR` is a word too.
    const all = terms.map(({ term, prefix }) => `"${term}"${prefix ? "*" : ""}`).join(" AND ");
    const text = `SELECT json_group_array(id) FROM (SELECT rowid AS id FROM ${table} WHERE ${table} MATCH ?
      ${range ? "AND rowid > ? AND rowid <= ?" : ""} ORDER BY rowid ${oldestFirst ? "ASC" : "DESC"} LIMIT ${limit})`;
    return JSON.parse(sql.value(text, `(${all}${narrowed ? narrowing : ""})${excluded}`, ...bounds) as string);
  };
}
