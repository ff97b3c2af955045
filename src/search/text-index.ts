/**
 * Ranked search on FTS5 whose cost does not grow with the store. FTS5's own `bm25()` reads every match of every
 * term, so here it only finds candidates: all matches of rare terms, the newest of common ones, and documents
 * that have every term. The best candidates are then scored from their stored terms.
 */
import type { Sql } from "../storage/sqlite.js";
import { occurrences, rarity, termWeight } from "./bm25.js";
import { documentTerms } from "./terms.js";

/** A filterable property of a document, such as `["status", "active"]`. */
export type Facet = readonly [name: string, value: string];

export interface TextQuery {
  /** From `queryTerms`. */
  terms: string[];
  /** A document needs one facet of each group. */
  within?: Facet[][];
  without?: Facet[];
  /** How many documents to score. */
  candidates: number;
}

export interface TextHit {
  id: number;
  score: number;
  /** How many of the query's terms the document has. */
  matched: number;
}

interface Weighted {
  term: string;
  prefix: boolean;
  weight: number;
}

export const matchesPerTerm = 500;
const sampledForRarity = 200;
const leadingTerms = 12;

/** Terms hold no `_`, so a facet can never be taken for one. */
const facetToken = ([name, value]: Facet): string => `_${name}_${Buffer.from(value).toString("hex")}`;

/** Terms are letters and digits, and are quoted so that `OR` or `NEAR` is a word too. */
const phrase = ({ term, prefix }: Pick<Weighted, "term" | "prefix">): string => `"${term}"${prefix ? "*" : ""}`;

export class TextIndex {
  readonly schema: string;

  /** Ids should grow with time: among equals, and among the matches of a very common term, higher ids are preferred. */
  constructor(private readonly table: string) {
    this.schema = `CREATE VIRTUAL TABLE ${table} USING fts5(terms, facets, tokenize = "ascii tokenchars '_'", detail = none, columnsize = 0)`;
  }

  put(sql: Sql, id: number, text: string, facets: Facet[]): void {
    const terms = ` ${documentTerms(text).join(" ")} `;
    sql.run(
      `INSERT OR REPLACE INTO ${this.table} (rowid, terms, facets) VALUES (?, ?, ?)`,
      BigInt(id),
      terms,
      facets.map(facetToken).join(" "),
    );
  }

  remove(sql: Sql, id: number): void {
    sql.run(`DELETE FROM ${this.table} WHERE rowid = ?`, BigInt(id));
  }

  /** The best documents first, and how many matches were seen. */
  search(sql: Sql, { terms, within = [], without = [], candidates }: TextQuery): { hits: TextHit[]; matches: number } {
    const anyOf = (facets: Facet[]): string => `(${facets.map((facet) => `"${facetToken(facet)}"`).join(" OR ")})`;
    const filter = within.map((group) => ` AND ${anyOf(group)}`).join("");
    const find = (expression: string, limit: number, order?: "ASC"): number[] => {
      const match = `(${expression}${filter})${without.length > 0 ? ` NOT ${anyOf(without)}` : ""}`;
      return JSON.parse(sql.value(`SELECT json_group_array(id) FROM (${this.matches(limit, order)})`, match) as string);
    };

    const weighted = this.weigh(sql, terms);
    const leading = weighted.slice(0, leadingTerms);
    const estimates = new Map<number, number>();
    const cutShort: Weighted[] = [];
    for (const each of leading) {
      const ids = find(phrase(each), matchesPerTerm);
      for (const id of ids) estimates.set(id, (estimates.get(id) ?? 0) + each.weight);
      if (ids.length === matchesPerTerm) cutShort.push(each);
    }
    // An old document is in no common term's newest matches, however many of those terms it has.
    const combinations = cutShort.length === 0 ? [] : new Set([cutShort.length < leading.length && cutShort, leading]);
    for (const together of combinations) {
      if (!together || together.length < 2) continue;
      const weight = together.reduce((sum, each) => sum + each.weight, 0);
      for (const id of find(together.map(phrase).join(" AND "), candidates, "ASC"))
        estimates.set(id, Math.max(estimates.get(id) ?? 0, weight));
    }
    const best = [...estimates].sort(([idA, a], [idB, b]) => b - a || idB - idA).slice(0, candidates);
    return {
      hits: this.score(
        sql,
        best.map(([id]) => id),
        weighted,
      ),
      matches: estimates.size,
    };
  }

  private matches(limit: number, order = "DESC"): string {
    return `SELECT rowid AS id FROM ${this.table} WHERE ${this.table} MATCH ? ORDER BY rowid ${order} LIMIT ${limit}`;
  }

  /** The terms that the index has, rarest first. A term that it lacks is tried as the start of a word. */
  private weigh(sql: Sql, terms: string[]): Weighted[] {
    const documents = sql.value<number>(`SELECT rowid FROM ${this.table} ORDER BY rowid DESC LIMIT 1`) ?? 0;
    const weighAs = (term: string, prefix: boolean): Weighted | undefined => {
      const sample = `SELECT count(*) AS count, min(id) AS oldest FROM (${this.matches(sampledForRarity)})`;
      const { count, oldest } = sql.get(sample, phrase({ term, prefix })) as { count: number; oldest: number };
      // A full sample reaches back only so far, and the rest of the store is taken to be alike.
      const frequency = count < sampledForRarity ? count : (count * documents) / (documents - oldest + 1);
      return count === 0 ? undefined : { term, prefix, weight: rarity(frequency, documents) };
    };
    const mayBeUnfinished = (term: string): boolean => terms.length <= 4 && term.length >= 3;
    return terms
      .flatMap((term) => weighAs(term, false) ?? (mayBeUnfinished(term) && weighAs(term, true)) ?? [])
      .filter((each) => each !== false)
      .sort((a, b) => b.weight - a.weight);
  }

  private score(sql: Sql, ids: number[], weighted: Weighted[]): TextHit[] {
    const rows = sql.all<{ id: number; terms: string }>(
      `SELECT id, c0 AS terms FROM ${this.table}_content WHERE id IN (SELECT value FROM json_each(?))`,
      JSON.stringify(ids),
    );
    const averageLength = rows.reduce((sum, { terms }) => sum + terms.length, 0) / rows.length;
    const hits = rows.map(({ id, terms }) => {
      const hit = { id, score: 0, matched: 0 };
      for (const { term, prefix, weight } of weighted) {
        const count = occurrences(terms, term, prefix);
        hit.score += weight * termWeight(count, terms.length / averageLength);
        hit.matched += Math.min(count, 1);
      }
      return hit;
    });
    return hits.sort((a, b) => b.score - a.score || b.id - a.id);
  }
}
