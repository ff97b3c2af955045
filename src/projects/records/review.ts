import { previewRows } from "toolwright/runtime";
import type { OutputOf, ProjectHandlers } from "../call.js";
import { lastsForever } from "../store/additions.js";
import { instant } from "../store/expressions.js";
import { round } from "../values.js";
import { isNumbered, reviewedSince, sprintClock, sprintNumber, staleness, tally } from "./staleness.js";

type Reviewed = OutputOf<"decisions.review">["decisions"][number];
type Row = Pick<Reviewed, "id" | "text" | "status" | "sprintId" | "category"> & {
  number: number | null;
  hasEvidence: number;
  isReferenced: number;
};

const pageSize = 20;

function advise({ number, hasEvidence, isReferenced, ...row }: Row, clock: number, threshold: number): Reviewed {
  const sprintAge = number === null ? threshold : Math.max(0, clock - number);
  const stalenessScore = round(Math.min(1, sprintAge / threshold));
  const advice = (): Pick<Reviewed, "suggestedAction" | "suggestedReason"> => {
    if (hasEvidence || isReferenced)
      return {
        suggestedAction: "confirm",
        suggestedReason: hasEvidence ? "It has evidence." : "It supersedes another.",
      };
    return {
      suggestedAction: stalenessScore >= 0.8 ? "archive" : "review",
      suggestedReason: `${sprintAge} sprints old, and not reviewed.`,
    };
  };
  return {
    ...row,
    sprintAge,
    stalenessScore,
    hasEvidence: hasEvidence === 1,
    isReferenced: isReferenced === 1,
    ...advice(),
  };
}

export const reviewHandler = {
  "decisions.review": ({ includeApproaching, page }, call) => {
    const { db } = call;
    const clock = sprintClock(db);
    const { threshold, staleDecisions: totalStale } = staleness(call);
    const hasEvidence = lastsForever.strategic_decisions("");
    const isReferenced = "EXISTS (SELECT 1 FROM strategic_decisions other WHERE other.superseded_by = d.id)";
    const unreviewed = `NOT coalesce(${instant("last_reviewed_at")} >= ${instant("@since")}, 0)`;
    const due = `lower(status) = 'stale' OR (lower(status) = 'active' AND @isOld AND ${unreviewed} ${includeApproaching ? "" : `AND NOT ${hasEvidence} AND NOT ${isReferenced}`})`;
    const newest = (clock ?? -1) - (includeApproaching ? Math.ceil(threshold / 2) : threshold);
    // Sprint by sprint, oldest first, so that a page costs the same however long the history is.
    const sprints = db.all<{ sprintId: string | null; number: number | null }>(
      `SELECT DISTINCT nullif(sprint_id, '') AS sprintId, CASE WHEN ${isNumbered("sprint_id")} THEN ${sprintNumber("sprint_id")} END AS number FROM tw_tallies
       WHERE kind = 'strategic_decisions' AND count > 0 AND (status = 'stale' OR (status = 'active' AND number <= ?)) ORDER BY number`,
      newest,
    );
    const rows: Row[] = [];
    const wanted = page * pageSize + 1;
    for (const { sprintId, number } of sprints) {
      if (rows.length >= wanted) break;
      const found = db.all<Row>(
        `SELECT id, decision_text AS text, status, sprint_id AS sprintId, category, @number AS number, ${hasEvidence} AS hasEvidence, ${isReferenced} AS isReferenced
         FROM strategic_decisions d WHERE sprint_id IS @sprintId AND (${due}) ORDER BY ${instant("created_at")}, id LIMIT +@limit`,
        {
          sprintId,
          number,
          isOld: Number(number !== null && number <= newest),
          since: reviewedSince(call),
          limit: wanted - rows.length,
        },
      );
      for (const row of found) rows.push(row);
    }
    const shown = rows.slice((page - 1) * pageSize, page * pageSize).map((row) => advise(row, clock ?? 0, threshold));
    return {
      ...{ decisions: previewRows(shown, ["text"]), hasMore: rows.length >= wanted, totalStale, threshold },
      ...{ totalActive: tally(db, "strategic_decisions", "active"), currentSprintNumber: clock ?? null },
    };
  },
} satisfies Partial<ProjectHandlers>;
