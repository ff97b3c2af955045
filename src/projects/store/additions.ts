/** The indexes, triggers and helper tables that Toolwright adds. Their names start with `tw_`. */
import { instant, missionActivity, missionState, naturalOrder, sprintState } from "./expressions.js";

/** cmos-mcp 1.1 renamed `session_id` on these two tables. */
export type AuthorColumns = Record<"strategic_decisions" | "learnings", string>;

/** Objects that only make sense together. If one is missing, all are made again and `fill` runs. */
export interface Addition {
  objects: Record<string, string>;
  fill?: string;
}

function index(name: string, on: string): Addition {
  return { objects: { [`tw_${name}`]: `CREATE INDEX tw_${name} ON ${on}` } };
}

export function trigger(name: string, when: string, body: string): Record<string, string> {
  return { [`tw_${name}`]: `CREATE TRIGGER tw_${name} ${when} BEGIN ${body} END` };
}

function appendOnly(table: string): Addition {
  const refuse = `SELECT RAISE(ABORT, '${table} is append-only');`;
  return {
    objects: {
      ...trigger(`${table}_no_update`, `BEFORE UPDATE ON ${table}`, refuse),
      ...trigger(`${table}_no_delete`, `BEFORE DELETE ON ${table}`, refuse),
      // INSERT OR REPLACE removes a row without running delete triggers.
      ...trigger(
        `${table}_no_replace`,
        `BEFORE INSERT ON ${table} WHEN EXISTS (SELECT 1 FROM ${table} WHERE id = new.id)`,
        refuse,
      ),
    },
  };
}

/** Whether a row never goes stale by a mark of its own, by table. `row` is `new.`, `old.` or empty. */
export const lastsForever = {
  strategic_decisions: (row: string): string => `(coalesce(${row}evidence, '') NOT IN ('', '[]', 'null'))`,
  learnings: (row: string): string => `(coalesce(${row}evergreen, 0) <> 0)`,
};

/** Counts by sprint and status, so that onboarding need not walk a long history. */
function tallies(): Addition {
  const objects = {
    tw_tallies: `CREATE TABLE tw_tallies (kind TEXT NOT NULL, status TEXT NOT NULL, lasting INTEGER NOT NULL, sprint_id TEXT NOT NULL, count INTEGER NOT NULL,
  PRIMARY KEY (kind, status, lasting, sprint_id)) WITHOUT ROWID`,
  };
  const fills = Object.entries(lastsForever).map(([table, lasting]) => {
    const key = (row: string): string =>
      `'${table}', lower(coalesce(${row}status, 'active')), ${lasting(row)}, coalesce(${row}sprint_id, '')`;
    const add = (row: string, amount: number): string =>
      `INSERT INTO tw_tallies VALUES (${key(row)}, ${amount}) ON CONFLICT (kind, status, lasting, sprint_id) DO UPDATE SET count = count + excluded.count;`;
    Object.assign(
      objects,
      trigger(`tally_${table}_insert`, `AFTER INSERT ON ${table}`, add("new.", 1)),
      trigger(`tally_${table}_delete`, `AFTER DELETE ON ${table}`, add("old.", -1)),
      trigger(`tally_${table}_update`, `AFTER UPDATE ON ${table}`, add("old.", -1) + add("new.", 1)),
    );
    return `INSERT INTO tw_tallies SELECT ${key("")}, count(*) FROM ${table} GROUP BY 2, 3, 4;`;
  });
  return { objects, fill: fills.join("\n") };
}

/** Most records are active, so only the others are indexed by status. A query must repeat this to use the index. */
const isInactive = "lower(status) <> 'active'";

/** SQL for decisions or learnings that have `status`, which is also bound to `@status`. */
export function hasStatus(status: string | undefined): string {
  return `lower(status) = @status${status === "active" ? "" : ` AND ${isInactive}`}`;
}

export function additions(author: AuthorColumns): Addition[] {
  const missionOrder = `${naturalOrder("sprint_id", "DESC")}, ${naturalOrder("id")}`;
  const records = Object.entries(author).flatMap(([table, session]) => [
    index(`${table}_by_time`, `${table} (${instant("created_at")})`),
    index(`${table}_by_sprint`, `${table} (sprint_id, ${instant("created_at")})`),
    index(`${table}_by_mission`, `${table} (mission_id) WHERE mission_id IS NOT NULL`),
    index(`${table}_by_session`, `${table} (${session}) WHERE ${session} IS NOT NULL`),
    index(`${table}_sprintless_by_mission`, `${table} (mission_id) WHERE sprint_id IS NULL`),
    index(`${table}_sprintless_by_session`, `${table} (${session}) WHERE sprint_id IS NULL`),
    index(`${table}_inactive`, `${table} (lower(status), ${instant("created_at")}) WHERE ${isInactive}`),
    index(`${table}_by_hash`, `${table} (content_hash) WHERE content_hash IS NOT NULL`),
    index(`${table}_by_review`, `${table} (${instant("last_reviewed_at")}) WHERE last_reviewed_at IS NOT NULL`),
  ]);
  return [
    appendOnly("session_events"),
    appendOnly("context_snapshots"),
    tallies(),
    ...records,
    index(
      "decisions_by_domain",
      `strategic_decisions (project_domain, ${instant("created_at")}) WHERE project_domain IS NOT NULL`,
    ),
    index("decisions_by_successor", "strategic_decisions (superseded_by) WHERE superseded_by IS NOT NULL"),
    index("learnings_by_successor", "learnings (superseded_by) WHERE superseded_by IS NOT NULL"),
    index("events_by_mission", "session_events (mission) WHERE mission IS NOT NULL"),
    index("sprints_by_state", `sprints (${sprintState()})`),
    index("sprints_by_start", `sprints (${instant("start_date")} DESC, ${naturalOrder("id", "DESC")})`),
    index("missions_in_order", `missions (${missionOrder})`),
    index("missions_by_state", `missions (${missionState()}, ${missionOrder})`),
    index("missions_by_sprint", `missions (sprint_id, ${missionState()})`),
    index("missions_by_activity", `missions (${missionActivity})`),
    index("missions_by_completion", `missions (${instant("completed_at")})`),
    index("dependencies_by_target", "mission_dependencies (to_id)"),
    index("sessions_by_start", `sessions (${instant("started_at")})`),
    index("sessions_by_completion", `sessions (${instant("completed_at")})`),
    index("sessions_by_status", `sessions (lower(status), ${instant("started_at")})`),
    index("sessions_by_sprint", "sessions (sprint_id)"),
    index("snapshots_by_hash", "context_snapshots (context_id, content_hash)"),
    index("snapshots_by_time", `context_snapshots (${instant("created_at")})`),
    index("next_steps_by_status", "next_steps (lower(status))"),
    index("next_steps_by_session", "next_steps (session_id)"),
    index("constraints_by_status", "constraints (lower(status))"),
  ];
}
