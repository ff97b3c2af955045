import { previewRows } from "toolwright/runtime";
import { queryTerms } from "../../search/terms.js";
import type { OutputOf, ProjectCall } from "../call.js";
import type { Mission } from "../missions/records.js";
import { round, storedTexts } from "../values.js";
import { findDocument } from "./documents.js";
import { findRecords } from "./find.js";
import { catchUpIndex, indexIsBehind } from "./index.js";

/** The decisions that bear on a mission: those that share two or more of its words. */
export function recallDecisions(
  call: ProjectCall,
  { name, objective, successCriteria }: Mission,
): OutputOf<"missionTransition.start">["relevantDecisions"] {
  const { db } = call;
  while (indexIsBehind(db)) catchUpIndex(db);
  const terms = queryTerms([name, objective, ...(storedTexts(successCriteria) ?? [])].join("\n"));
  const { found } = findRecords(call, {
    terms,
    kinds: ["decision"],
    limit: 5,
    leastMatched: Math.min(2, terms.length),
  });
  const decisions = found.flatMap(({ key, score }) => {
    const document = findDocument(db, "decision", key);
    if (document === undefined) return [];
    const { text: decisionText, category, status, sprintId, evidence } = document;
    return { id: key as number, decisionText, category, status, sprintId, evidence, relevanceScore: round(score) };
  });
  return decisions.length === 0 ? undefined : previewRows(decisions, ["decisionText", "evidence"]);
}
