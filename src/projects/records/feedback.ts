import { leadingItems, previewRows, replyBytes } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { FeedbackChange, FeedbackClosing } from "../../../generated/projects/types.js";
import type { OutputOf, ProjectCall, ProjectHandlers } from "../call.js";
import type { ProjectDatabase } from "../store/database.js";
import { instant, pageOfRows } from "../store/expressions.js";
import { where } from "../values.js";

type Entry = OutputOf<"feedback.list">["entries"][number];

const select = `SELECT id, tool_name AS toolName, body, status, session_id AS sessionId, sprint_id AS sprintId, mission_id AS missionId,
  project_id AS projectId, created_at AS createdAt, resolved_at AS resolvedAt, resolution_note AS resolutionNote FROM agent_feedback`;

function requireEntry(db: ProjectDatabase, feedbackId: number): Entry {
  const entry = db.get<Entry>(`${select} WHERE id = ?`, feedbackId);
  if (entry === undefined) throw errors.feedbackNotFound({ feedbackId, field: "feedbackId" });
  return entry;
}

function moveTo(
  status: "triaged" | "resolved" | "archived",
): (input: FeedbackClosing, call: ProjectCall) => FeedbackChange {
  return ({ feedbackId, resolutionNote }, { db, timestamp }) => {
    const before = requireEntry(db, feedbackId);
    db.update("agent_feedback", feedbackId, {
      status,
      resolution_note: resolutionNote,
      resolved_at: status === "triaged" ? null : timestamp,
    });
    const message = `Feedback ${feedbackId} is now ${status}.`;
    return {
      feedbackId,
      previousStatus: before.status,
      currentStatus: status,
      resolutionNote: resolutionNote ?? before.resolutionNote,
      message,
    };
  };
}

export const feedbackHandlers = {
  "feedback.list": ({ status, toolName, limit, offset, feedbackId }, { db }) => {
    const byTool: [unknown, string] = [toolName, "tool_name = @toolName"];
    const filter = where([status, "status = @status"], byTool);
    const parameters = { status, toolName, limit, offset };
    const countBy = (column: string, clause: string): Record<string, number> =>
      Object.fromEntries(
        db
          .all<{ name: string; count: number }>(
            `SELECT ${column} AS name, count(*) AS count FROM agent_feedback ${clause} GROUP BY 1`,
            parameters,
          )
          .map(({ name, count }) => [name, count]),
      );
    const counts = {
      countsByTool: countBy("tool_name", filter),
      countsByStatus: countBy("status", where(byTool)),
      limit,
    };
    if (feedbackId !== undefined)
      return { entries: [requireEntry(db, feedbackId)], ...counts, totalCount: 1, hasMore: false };
    const rows = db.all<Entry>(
      `${select} ${filter} ORDER BY ${instant("created_at")} DESC, id DESC ${pageOfRows}`,
      parameters,
    );
    const entries = leadingItems(
      previewRows(rows, ["body", "resolutionNote"], Number.POSITIVE_INFINITY),
      replyBytes - 1000,
    );
    const totalCount = counts.countsByStatus[status] ?? 0;
    return { entries, ...counts, totalCount, hasMore: offset + entries.length < totalCount };
  },
  "feedback.triage": moveTo("triaged"),
  "feedback.resolve": moveTo("resolved"),
  "feedback.archive": moveTo("archived"),
} satisfies Partial<ProjectHandlers>;
