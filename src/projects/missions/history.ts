import { preview, previewRows } from "toolwright/runtime";
import type { RecordPreview } from "../../../generated/projects/types.js";
import type { OutputOf, ProjectHandlers } from "../call.js";
import type { RecordTable } from "../records/by-sprint.js";
import { selectPreviews } from "../records/supersession.js";
import { cycleTime } from "../sprints/records.js";
import { pageOfRows } from "../store/expressions.js";
import { asText, pageClause, paging, storedObject } from "../values.js";
import { requireMission } from "./records.js";

type MissionEvent = OutputOf<"mission.history">["events"][number];
type AuditRow = Pick<MissionEvent, "at" | "agent" | "action" | "status" | "summary"> & { raw: string };

/** The `mission` column also holds the ids of sprints, and a sprint may have the id of a mission. */
const aboutMission = "session_events WHERE mission = @missionId AND coalesce(action, '') NOT GLOB 'sprint_*'";

function describe({ raw, ...row }: AuditRow): MissionEvent {
  const { previousStatus, updatedFields, fromId, toId, type, decisionId } = storedObject(raw) ?? {};
  const short = (value: unknown): string => preview(asText(value), 255);
  return {
    ...row,
    previousStatus: previousStatus ? short(previousStatus) : null,
    updatedFields: Array.isArray(updatedFields) ? updatedFields.slice(0, 12).map(short) : [],
    link: fromId && toId && type ? { fromId: short(fromId), toId: short(toId), type: short(type) } : undefined,
    decisionId: Number.isSafeInteger(decisionId) ? (decisionId as number) : undefined,
  };
}

export const historyHandler = {
  "mission.history": ({ missionId, page, pageSize }, { db }) => {
    const mission = requireMission(db, missionId);
    const rows = db.all<AuditRow>(
      `SELECT ts AS at, agent, action, status, summary, raw_event AS raw FROM ${aboutMission} ORDER BY id DESC ${pageOfRows}`,
      { missionId, ...pageClause(page, pageSize) },
    );
    const newest = (table: RecordTable): RecordPreview[] =>
      previewRows(
        selectPreviews(db, table, "WHERE mission_id = ? ORDER BY id DESC LIMIT 10", missionId),
        ["text"],
        2400,
      );
    const count = (table: RecordTable): number => db.count(`${table} WHERE mission_id = ?`, missionId);
    return {
      events: previewRows(rows.map(describe), ["summary"], 4800),
      ...paging(db.count(aboutMission, { missionId }), page, pageSize),
      ...{ decisions: newest("strategic_decisions"), decisionsCount: count("strategic_decisions") },
      ...{ learnings: newest("learnings"), learningsCount: count("learnings") },
      cycleTimeMinutes: cycleTime(mission, 60_000),
    };
  },
} satisfies Partial<ProjectHandlers>;
