import { previewRows } from "toolwright/runtime";
import type { Constraint } from "../../../generated/projects/types.js";
import { dayMs, instantOf } from "../../storage/time.js";
import type { InputOf, OutputOf, ProjectCall, ProjectHandlers } from "../call.js";
import { ContextDocument } from "../contexts/document.js";
import { instant, jsonValues } from "../store/expressions.js";
import { plural, someOf } from "../values.js";
import { constraintInForce } from "./add.js";

type Output = OutputOf<"context.constraints">;

const pageSize = 25;

/** A constraint expires by the clock. Nothing writes that down. */
const status = `CASE WHEN lower(status) = 'active' AND NOT (${constraintInForce}) THEN 'expired' ELSE lower(status) END`;

function select({ db, timestamp }: ProjectCall, condition: string, parameters: object = {}): Constraint[] {
  return db.all(
    `SELECT id, content, ${status} AS status, session_id AS sessionId, sprint_id AS sprintId, created_at AS createdAt, expires_at AS expiresAt,
     archived_at AS archivedAt FROM constraints WHERE ${condition} ORDER BY ${instant("created_at")}, id`,
    { now: timestamp, ...parameters },
  );
}

function dueForReview(call: ProjectCall, thresholdDays: number): NonNullable<Output["reviewItems"]> {
  const scored = select(call, "lower(status) IN ('active', 'expired')").map((constraint) => {
    if (constraint.status === "expired") return { ...constraint, stalenessScore: 100, reason: "expired" as const };
    const age = Math.max(0, call.now - (instantOf(constraint.createdAt) ?? call.now)) / dayMs;
    const stalenessScore = Math.round(Math.min(1, age / thresholdDays) * 80) + (constraint.expiresAt ? 0 : 20);
    return {
      ...constraint,
      stalenessScore,
      reason: constraint.expiresAt ? ("old_sprint" as const) : ("stale_no_expiry" as const),
    };
  });
  return scored
    .filter(({ stalenessScore }) => stalenessScore >= 50)
    .sort((a, b) => b.stalenessScore - a.stalenessScore);
}

function archive(call: ProjectCall, ids: number[]): Output {
  const { db, timestamp } = call;
  const chosen =
    ids.length > 0 ? `id IN ${jsonValues("@ids")} AND lower(status) <> 'archived'` : `${status} = 'expired'`;
  const archived = select(call, chosen, { ids: JSON.stringify(ids) });
  for (const { id } of archived) db.update("constraints", id, { status: "archived", archived_at: timestamp });
  const untouched = ids.filter((id) => !archived.some((constraint) => constraint.id === id));
  if (untouched.length > 0) call.warn(`These are unknown or archived already: ${someOf(untouched)}.`);

  const inForce = new Set(select(call, constraintInForce).map(({ content }) => content.trim()));
  const gone = new Set<unknown>(
    archived.map(({ content }) => content.trim()).filter((content) => !inForce.has(content)),
  );
  const master = ContextDocument.ifReadable(call, "master_context");
  master?.remove("constraints", (entry) => gone.has(entry));
  master?.save();
  call.snapshotFirst();
  call.audit({
    action: "constraint_archive",
    raw: { tool: "cmos_context_constraints", constraintIds: archived.map(({ id }) => id) },
  });
  return {
    constraintAction: "archive",
    affected: archived.length,
    message: `Archived ${plural(archived.length, "constraint")}.`,
  };
}

function onePage<Row extends Constraint>(
  rows: Row[],
  { constraintAction, constraintIds, page }: InputOf<"context.constraints">,
) {
  const shown = rows.slice((page - 1) * pageSize, page * pageSize);
  const summary = {
    constraintAction,
    affected: rows.length,
    message: `Found ${plural(rows.length, "constraint")}.`,
    hasMore: rows.length > page * pageSize,
  };
  return { summary, shown: constraintIds?.length ? shown : previewRows(shown, ["content"]) };
}

export const constraintHandler = {
  "context.constraints": (input, call) => {
    const { constraintAction, constraintStatus, constraintIds: ids = [] } = input;
    if (constraintAction === "archive") return archive(call, ids);
    if (constraintAction === "review") {
      const { summary, shown } = onePage(dueForReview(call, input.stalenessThresholdDays), input);
      return { ...summary, reviewItems: shown };
    }
    const condition = ids.length > 0 ? `id IN ${jsonValues("@ids")}` : `${status} = @constraintStatus`;
    const { summary, shown } = onePage(select(call, condition, { ids: JSON.stringify(ids), constraintStatus }), input);
    return { ...summary, items: shown };
  },
} satisfies Partial<ProjectHandlers>;
