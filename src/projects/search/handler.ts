import { echo, previewRows } from "toolwright/runtime";
import { queryTerms } from "../../search/terms.js";
import type { ProjectHandlers } from "../call.js";
import { round } from "../values.js";
import { findDocument } from "./documents.js";
import { findRecords } from "./find.js";
import { kinds } from "./schema.js";

export const searchHandler = {
  "context.search": ({ query, searchLimit: limit, searchTypes, statusFilter, recencyWeight }, call) => {
    const { found } = findRecords(call, {
      terms: queryTerms(query),
      kinds: searchTypes,
      statuses: statusFilter,
      limit,
      recencyWeight,
    });
    const results = found.flatMap(({ kind, key, score, textScore, recencyFactor, ageDays }) => {
      const document = findDocument(call.db, kind, key);
      if (document === undefined) return [];
      const { domain: _domain, ...shown } = document;
      const scores = { score: round(score, 4), bm25Score: round(textScore, 4), recencyFactor: round(recencyFactor, 4) };
      return { type: kind, ...shown, ...scores, ageDays: ageDays === null ? null : round(ageDays, 1) };
    });
    const options = {
      limit,
      recencyWeight,
      types: searchTypes?.length ? searchTypes : kinds,
      statusFilter: statusFilter ?? null,
    };
    return {
      query: echo(query),
      count: results.length,
      backend: "fts5",
      options,
      results: previewRows(results, ["text", "evidence"]),
    };
  },
} satisfies Partial<ProjectHandlers>;
