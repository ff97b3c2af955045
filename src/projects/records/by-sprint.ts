/** Which records belong to a sprint. A record's sprint is its own, else its mission's, else its session's. */
import type { AuthorColumns } from "../store/additions.js";
import type { ProjectDatabase } from "../store/database.js";
import { jsonArray } from "../store/expressions.js";

export type RecordTable = keyof AuthorColumns;

/** SQL for the sprint of the record that `row` names. */
export function sprintOfRecord(db: ProjectDatabase, table: RecordTable, row: string = table): string {
  return `coalesce(${row}.sprint_id, (SELECT sprint_id FROM missions WHERE id = ${row}.mission_id),
    (SELECT sprint_id FROM sessions WHERE id = ${row}.${db.layout.author[table]}))`;
}

/** SQL for the ids of a sprint's records, found through indexes. It takes the parameter `@sprintId`. */
export function idsInSprint(db: ProjectDatabase, table: RecordTable): string {
  // Usually there is none, which spares a walk through the sprint's missions and sessions.
  const anySprintless = `EXISTS (SELECT 1 FROM ${table} WHERE sprint_id IS NULL)`;
  return `(SELECT id FROM ${table} WHERE sprint_id = @sprintId
    UNION ALL SELECT r.id FROM missions m CROSS JOIN ${table} r INDEXED BY tw_${table}_sprintless_by_mission ON r.mission_id = m.id
      WHERE ${anySprintless} AND m.sprint_id = @sprintId AND r.sprint_id IS NULL
    UNION ALL SELECT r.id FROM sessions s CROSS JOIN ${table} r INDEXED BY tw_${table}_sprintless_by_session ON r.${db.layout.author[table]} = s.id
      WHERE ${anySprintless} AND s.sprint_id = @sprintId AND r.sprint_id IS NULL AND (SELECT sprint_id FROM missions WHERE id = r.mission_id) IS NULL)`;
}

export function countInSprint(db: ProjectDatabase, table: RecordTable, sprintId: string): number {
  return db.count(idsInSprint(db, table), { sprintId });
}

export interface CapturedDecision {
  text: string;
  createdAt: string;
  missionId: string | null;
}

/** Decisions that early releases of cmos-mcp kept only among a session's captures. */
export function decisionsWithoutRows(db: ProjectDatabase, sprintId: string): CapturedDecision[] {
  const field = (...names: string[]): string =>
    `coalesce(${names.map((name) => `json_extract(c.value, '$.${name}')`).join(", ")}, NULL)`;
  return db.all(
    `SELECT ${field("content")} AS text, coalesce(${field("timestamp", "ts")}, s.started_at) AS createdAt, ${field("missionId", "mission_id")} AS missionId
     FROM sessions s, json_each(${jsonArray("s.captures")}) c
     WHERE s.sprint_id = @sprintId AND CASE WHEN c.type = 'object' THEN ${field("category")} = 'decision' AND typeof(${field("content")}) = 'text'
       AND trim(${field("content")}) NOT IN (
         SELECT trim(decision_text) FROM strategic_decisions WHERE sprint_id = @sprintId
         UNION ALL SELECT trim(d.decision_text) FROM sessions o CROSS JOIN strategic_decisions d ON d.${db.layout.author.strategic_decisions} = o.id WHERE o.sprint_id = @sprintId) END`,
    { sprintId },
  );
}
