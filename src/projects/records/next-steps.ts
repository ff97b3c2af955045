import { previewRows } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { InputOf, OutputOf, ProjectCall, ProjectHandlers } from "../call.js";
import { requireSprint } from "../sprints/records.js";
import { instant, jsonValues, pageOfRows } from "../store/expressions.js";
import { pageClause, paging, plural, someOf } from "../values.js";

type Input = InputOf<"context.nextSteps">;
type Output = OutputOf<"context.nextSteps">;

const pageSize = 25;

/** A carried step is still open. */
export const isOpenStep = "lower(status) IN ('pending', 'carried')";

function list({ nextStepStatus: status, nextStepIds, page }: Input, { db }: ProjectCall): Output {
  const byStatus = status === undefined ? isOpenStep : "lower(status) = @status";
  const from = `next_steps WHERE ${nextStepIds?.length ? `id IN ${jsonValues("@ids")}` : byStatus}`;
  const parameters = { status, ids: JSON.stringify(nextStepIds ?? []), ...pageClause(page, pageSize) };
  const items = db.all<NonNullable<Output["items"]>[number]>(
    `SELECT id, content, status, session_id AS sessionId, sprint_id AS sprintId, mission_id AS missionId, created_at AS createdAt,
     resolved_at AS resolvedAt, carried_to_sprint AS carriedToSprint FROM ${from} ORDER BY ${instant("created_at")}, id ${pageOfRows}`,
    parameters,
  );
  const { totalCount, hasMore } = paging(db.count(from, parameters), page, pageSize);
  return {
    nextStepAction: "list",
    affected: totalCount,
    message: `Found ${plural(totalCount, "next step")}.`,
    hasMore,
    items: nextStepIds?.length ? items : previewRows(items, ["content"]),
  };
}

export const nextStepHandler = {
  "context.nextSteps": (input, call) => {
    const { nextStepAction: action, nextStepIds: ids = [], carryToSprint } = input;
    const { db, timestamp } = call;
    if (action === "list") return list(input, call);
    if (ids.length === 0 && action !== "carry") {
      const suggestion = 'Find the ids with cmos_context(action="next_steps").';
      throw errors.missingParameter({
        message: `"nextStepIds" is required to ${action} next steps.`,
        suggestion,
        field: "nextStepIds",
      });
    }
    const sprintId =
      action === "carry" && carryToSprint !== undefined ? requireSprint(db, carryToSprint, "carryToSprint").id : null;
    if (action === "drop") call.snapshotFirst();
    const changes = {
      complete: "status = 'completed', resolved_at = @timestamp",
      drop: "status = 'dropped', resolved_at = @timestamp, deleted_at = @timestamp",
      carry: "status = 'carried', carried_to_sprint = coalesce(@sprintId, carried_to_sprint)",
    };
    const changed = db.column<number>(
      `UPDATE next_steps SET ${changes[action]} WHERE ${isOpenStep} ${ids.length > 0 ? `AND id IN ${jsonValues("@ids")}` : ""} RETURNING id`,
      { timestamp, sprintId, ids: JSON.stringify(ids) },
    );
    const untouched = ids.filter((id) => !changed.includes(id));
    if (untouched.length > 0) call.warn(`These are unknown or no longer open: ${someOf(untouched)}.`);
    call.audit({
      action: `next_step_${action}`,
      raw: { tool: "cmos_context_next_steps", nextStepIds: changed, carryToSprint },
    });
    return {
      nextStepAction: action,
      affected: changed.length,
      message: `Changed ${plural(changed.length, "next step")}.`,
    };
  },
} satisfies Partial<ProjectHandlers>;
