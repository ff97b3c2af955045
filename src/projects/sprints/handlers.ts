import { leadingItems, previewRows, replyBytes } from "toolwright/runtime";
import type { SprintRow } from "../../../generated/projects/types.js";
import type { OutputOf, ProjectHandlers } from "../call.js";
import { countInSprint, decisionsWithoutRows } from "../records/by-sprint.js";
import type { ProjectDatabase } from "../store/database.js";
import { instant, missionState, naturalOrder, pageOfRows, sprintState } from "../store/expressions.js";
import { pageClause, paging, where } from "../values.js";
import { addSprint, missionCounts, requireSprint, type Sprint, sprintColumns, sprintDate } from "./records.js";

export function sprintRow(db: ProjectDatabase, { state: _state, ...sprint }: Sprint): SprintRow {
  return {
    ...sprint,
    ...missionCounts(db, sprint.id),
    decisionsCount: countInSprint(db, "strategic_decisions", sprint.id),
  };
}

/** `Active` also finds its synonyms and other letter cases. Any other word finds itself. */
const hasStatus = `CASE WHEN ${sprintState("@status")} IN ('dead', 'other') THEN lower(trim(status)) = lower(trim(@status))
  ELSE ${sprintState()} = ${sprintState("@status")} END`;

const runningFirst = `CASE ${missionState()} WHEN 'In Progress' THEN 0 WHEN 'Current' THEN 1 WHEN 'Blocked' THEN 2 WHEN 'Queued' THEN 3 WHEN 'Completed' THEN 4 ELSE 5 END`;

export const sprintHandlers = {
  "sprint.list": ({ status, limit, page }, { db }) => {
    const from = `sprints ${where([status, hasStatus])}`;
    const sprints = db.all<Sprint>(
      `SELECT ${sprintColumns} FROM ${from} ORDER BY ${instant("start_date")} DESC, ${naturalOrder("id", "DESC")} ${pageOfRows}`,
      { status, ...pageClause(page, limit) },
    );
    const { totalCount, hasMore } = paging(db.count(from, { status }), page, limit);
    const rows = previewRows(
      sprints.map((sprint) => sprintRow(db, sprint)),
      ["title", "focus"],
    );
    return { sprints: rows, totalCount, hasMore, filters: { status: status ?? null, limit } };
  },

  "sprint.show": ({ sprintId }, { db }) => {
    const row = sprintRow(db, requireSprint(db, sprintId));
    const sessionDecisionsCount = decisionsWithoutRows(db, sprintId).length;
    const all = db.all<OutputOf<"sprint.show">["missions"][number]>(
      `SELECT id, name, status, objective FROM missions WHERE sprint_id = ? ORDER BY ${runningFirst}, ${naturalOrder("id")} LIMIT 150`,
      sprintId,
    );
    const missions = leadingItems(previewRows(all, ["name", "objective"]), replyBytes - 1000);
    const omittedMissions = row.totalMissions - missions.length || undefined;
    return {
      ...row,
      sessionDecisionsCount,
      totalDecisionsCount: row.decisionsCount + sessionDecisionsCount,
      missions,
      omittedMissions,
    };
  },

  "sprint.add": (input, call) => {
    addSprint(call, input);
    const { sprintId, title, status } = input;
    call.audit({
      action: "sprint_add",
      subject: sprintId,
      status,
      summary: title,
      raw: { tool: "cmos_sprint_add", sprintId, title, status },
    });
    return { id: sprintId, title, message: `Added sprint ${sprintId}.` };
  },

  "sprint.update": ({ sprintId, fields }, { db, audit }) => {
    const { state: _state, id: _id, ...before } = requireSprint(db, sprintId);
    const cleared = (text: string | undefined): string | null | undefined => (text === "" ? null : text);
    db.update("sprints", sprintId, {
      ...{ title: fields.title, focus: cleared(fields.focus), status: cleared(fields.status) },
      ...{
        start_date: sprintDate(fields.startDate, "fields.startDate"),
        end_date: sprintDate(fields.endDate, "fields.endDate"),
      },
    });
    const updatedFields = Object.keys(fields);
    audit({
      action: "sprint_update",
      subject: sprintId,
      status: fields.status,
      raw: { tool: "cmos_sprint_update", sprintId, updatedFields, fields, before },
    });
    return { sprintId, updatedFields, message: `Updated ${updatedFields.join(", ")} of sprint ${sprintId}.` };
  },
} satisfies Partial<ProjectHandlers>;
