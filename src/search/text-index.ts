/** Ranked search on FTS5. Its own `bm25()` reads every match of every term, so candidates are scored here instead. */
import type { Sql } from "../storage/sqlite.js";
import { bm25 } from "./bm25.js";
import { answer, findCandidates } from "./candidates.js";
import { type Facet, type Filter, facetToken, fts5LookUp, fts5Options } from "./fts5.js";
import { spacedTerms } from "./terms.js";

export interface TextQuery extends Filter {
  /** From `queryTerms`. */
  terms: string[];
  /** How many documents to score. */
  candidates: number;
}

export interface TextHit {
  id: number;
  score: number;
  /** How many of the query's terms the document has. */
  matched: number;
}

export class TextIndex {
  readonly schema: string;

  /** Ids should grow with time: among equals, and among the matches of a very common term, higher ids are preferred. */
  constructor(private readonly table: string) {
    this.schema = `CREATE VIRTUAL TABLE ${table} USING fts5(terms, facets, ${fts5Options})`;
  }

  put(sql: Sql, id: number, text: string, facets: Facet[]): void {
    sql.run(
      `INSERT OR REPLACE INTO ${this.table} (rowid, terms, facets) VALUES (?, ?, ?)`,
      BigInt(id),
      spacedTerms(text),
      facets.map(facetToken).join(" "),
    );
  }

  remove(sql: Sql, id: number): void {
    sql.run(`DELETE FROM ${this.table} WHERE rowid = ?`, BigInt(id));
  }

  /** The best documents first, and how many matches were seen. */
  search(sql: Sql, query: TextQuery): { hits: TextHit[]; matches: number } {
    const corpus = {
      base: 0,
      last: sql.value<number>(`SELECT max(id) FROM ${this.table}_content`) ?? 0,
      isNarrowed: Boolean(query.within?.length),
    };
    const { weighted, ids, matches } = answer(
      findCandidates(query.terms, corpus, query.candidates),
      fts5LookUp(sql, this.table, query),
    );
    const rows = sql.all<{ id: number; terms: string }>(
      `SELECT id, c0 AS terms FROM ${this.table}_content WHERE id IN (SELECT value FROM json_each(?))`,
      JSON.stringify(ids),
    );
    const averageLength = rows.reduce((sum, { terms }) => sum + terms.length, 0) / rows.length;
    const hits = rows.map(({ id, terms }) => {
      const parts = bm25(terms, weighted, averageLength);
      return {
        id,
        score: parts.reduce((sum, part) => sum + part, 0),
        matched: parts.filter((part) => part > 0).length,
      };
    });
    return { hits: hits.sort((a, b) => b.score - a.score || b.id - a.id), matches };
  }
}
