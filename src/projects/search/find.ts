import { echo } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { Facet } from "../../search/fts5.js";
import { queryTerms } from "../../search/terms.js";
import { dayMs } from "../../storage/time.js";
import type { ProjectCall } from "../call.js";
import { jsonValues } from "../store/expressions.js";
import { kinds as allKinds, type Kind, searchIndex } from "./schema.js";

export interface RecordQuery {
  terms: string[];
  kinds?: Kind[];
  /** By default all but `superseded`. */
  statuses?: string[];
  facets?: Partial<Record<"sprint" | "category" | "domain", string>>;
  limit: number;
  recencyWeight?: number;
  /** The fewest of the terms that a result must have. */
  leastMatched?: number;
}

export interface Found {
  kind: Kind;
  key: number | string;
  score: number;
  textScore: number;
  recencyFactor: number;
  ageDays: number | null;
  matched: number;
}

const recencyDays = 60;

export function findRecords({ db, now }: ProjectCall, query: RecordQuery): { found: Found[]; matches: number } {
  const { terms, kinds = [], statuses = [], facets = {}, limit, recencyWeight = 0.2, leastMatched = 1 } = query;
  // A filter costs in proportion to the records that it names, and most records are decisions.
  const byExclusion = kinds.includes("decision");
  const kindFacets = allKinds
    .filter((kind) => kinds.includes(kind) !== byExclusion)
    .map((kind): Facet => ["kind", kind]);
  const superseded: Facet[] = statuses.length > 0 ? [] : [["status", "superseded"]];
  const within: Facet[][] = [
    byExclusion ? [] : kindFacets,
    statuses.map((status) => ["status", status.toLowerCase()]),
    ...Object.entries(facets).map(([name, value]): Facet[] => (value === undefined ? [] : [[name, value]])),
  ];
  const { hits, matches } = searchIndex.search(db, {
    terms,
    within: within.filter((group) => group.length > 0),
    without: byExclusion ? [...kindFacets, ...superseded] : superseded,
    candidates: Math.max(100, limit * 4),
  });
  const rows = db.all<{ id: number; kind: Kind; key: number | string; created: number | null }>(
    `SELECT id, kind, key, created FROM tw_search_documents WHERE id IN ${jsonValues()}`,
    JSON.stringify(hits.map(({ id }) => id)),
  );
  const documents = new Map(rows.map((row) => [row.id, row]));
  const found = hits.flatMap(({ id, score: textScore, matched }): Found[] => {
    const document = documents.get(id);
    if (document === undefined || matched < leastMatched) return [];
    const ageDays = document.created === null ? null : Math.max(0, now - document.created) / dayMs;
    const recencyFactor = ageDays === null ? 0 : Math.exp(-ageDays / recencyDays);
    const score = textScore * (1 - recencyWeight + recencyWeight * recencyFactor);
    return [{ kind: document.kind, key: document.key, score, textScore, recencyFactor, ageDays, matched }];
  });
  return { found: found.sort((a, b) => b.score - a.score).slice(0, limit), matches };
}

/** A search of one table, whose rows `read` shapes. */
export function searchTable<Row>(
  call: ProjectCall,
  query: string,
  scope: Omit<RecordQuery, "terms">,
  read: (id: number) => Row,
) {
  const terms = queryTerms(query);
  if (!terms.some((term) => !/^\w$/.test(term))) {
    const message = `The query "${echo(query)}" has no word of two or more characters.`;
    throw errors.invalidParameter({
      message,
      suggestion: "Search for words that the record would hold.",
      field: "query",
    });
  }
  const { found, matches } = findRecords(call, { ...scope, terms });
  const results = found.map(({ key, matched }) => ({ ...read(key as number), relevance: matched }));
  return { query: echo(query), totalMatches: matches, limited: matches > results.length, results };
}
