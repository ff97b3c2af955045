/** The tables of `cmos.sqlite`, as cmos-mcp 1.0 has them. Columns that only Toolwright writes are marked. */

export interface Table {
  columns: Record<string, string>;
  primaryKey?: string;
  /** What cmos-mcp 1.1 and later require in the `event_type` column, which they add. */
  eventType?: string;
}

const text = "TEXT";
const requiredText = "TEXT NOT NULL";
const textKey = "TEXT PRIMARY KEY";
const autoKey = "INTEGER PRIMARY KEY AUTOINCREMENT";
const defaulted = (value: string): string => `TEXT NOT NULL DEFAULT '${value}'`;
const link = (table: string, type = "TEXT"): string => `${type} REFERENCES ${table}(id) ON DELETE SET NULL`;
const owner = (table: string): string => `TEXT NOT NULL REFERENCES ${table}(id) ON DELETE CASCADE`;
const texts = (...names: string[]): Record<string, string> => Object.fromEntries(names.map((name) => [name, text]));
const origin = { session_id: link("sessions"), sprint_id: link("sprints"), mission_id: link("missions") };
/** Ours: a delete only sets this. */
const softDelete = { deleted_at: text };

export const tables = {
  metadata: { columns: { key: textKey, value: requiredText } },
  sprints: {
    eventType: "sprint_added",
    columns: {
      id: textKey,
      title: requiredText,
      ...texts("focus", "status", "start_date", "end_date"),
      total_missions: "INTEGER",
      completed_missions: "INTEGER",
    },
  },
  missions: {
    eventType: "mission_added",
    columns: {
      ...{ id: textKey, sprint_id: link("sprints"), name: requiredText, status: requiredText },
      ...texts("completed_at", "notes", "objective", "context", "success_criteria", "deliverables", "reference_docs"),
      ...texts("domain_fields", "created_at", "started_at", "updated_at", "metadata"),
      ...softDelete,
    },
  },
  mission_dependencies: {
    columns: { from_id: owner("missions"), to_id: owner("missions"), type: requiredText, ...softDelete },
    primaryKey: "from_id, to_id",
  },
  contexts: { columns: { id: textKey, source_path: requiredText, content: requiredText, updated_at: text } },
  context_snapshots: {
    eventType: "snapshot_taken",
    columns: {
      ...{ id: autoKey, context_id: owner("contexts"), ...texts("session_id", "source") },
      ...{ content_hash: requiredText, content: requiredText, created_at: requiredText },
      // Ours: a large routine snapshot is kept here, and its `content` is empty.
      content_deflated: "BLOB",
      content_size: "INTEGER",
    },
  },
  sessions: {
    eventType: "session_started",
    columns: {
      ...{ id: textKey, type: requiredText, title: requiredText, sprint_id: link("sprints"), started_at: requiredText },
      ...{
        ...texts("completed_at", "agent"),
        status: defaulted("active"),
        summary: text,
        captures: "TEXT DEFAULT '[]'",
      },
      ...texts("next_steps", "metadata"),
      implicit: "INTEGER NOT NULL DEFAULT 0",
    },
  },
  session_events: {
    columns: {
      id: autoKey,
      ...texts("ts", "agent", "mission", "action", "status", "summary", "next_hint"),
      raw_event: requiredText,
    },
  },
  session_missions: {
    columns: {
      session_id: owner("sessions"),
      mission_id: owner("missions"),
      linked_at: requiredText,
      source: defaulted("capture"),
    },
    primaryKey: "session_id, mission_id",
  },
  strategic_decisions: {
    eventType: "decision_captured",
    columns: {
      id: autoKey,
      context_id: `${defaulted("master_context")} REFERENCES contexts(id) ON DELETE CASCADE`,
      ...{
        decision_text: requiredText,
        created_at: requiredText,
        snapshot_id: link("context_snapshots", "INTEGER"),
        ...origin,
      },
      ...texts("project_domain", "source_chunk_ids", "category"),
      ...{ superseded_by: link("strategic_decisions", "INTEGER"), status: defaulted("active") },
      ...texts("evidence", "content_hash", "last_reviewed_at"),
    },
  },
  learnings: {
    eventType: "learning_captured",
    columns: {
      ...{
        id: autoKey,
        content: requiredText,
        category: text,
        status: defaulted("active"),
        ...origin,
        created_at: requiredText,
      },
      ...{ ...texts("content_hash", "last_reviewed_at"), evergreen: "INTEGER NOT NULL DEFAULT 0" },
      // Ours: the learning that replaced it.
      superseded_by: link("learnings", "INTEGER"),
    },
  },
  next_steps: {
    eventType: "next_step_created",
    columns: {
      ...{ id: autoKey, content: requiredText, status: defaulted("pending"), ...origin, created_at: requiredText },
      ...{ resolved_at: text, carried_to_sprint: link("sprints"), content_hash: text, ...softDelete },
    },
  },
  constraints: {
    eventType: "constraint_added",
    columns: {
      ...{
        id: autoKey,
        content: requiredText,
        status: defaulted("active"),
        session_id: link("sessions"),
        sprint_id: link("sprints"),
      },
      ...{ created_at: requiredText, ...texts("expires_at", "archived_at", "content_hash") },
    },
  },
  agent_feedback: {
    columns: {
      ...{
        id: autoKey,
        tool_name: requiredText,
        body: requiredText,
        status: defaulted("open"),
        ...origin,
        project_id: text,
      },
      ...{ created_at: requiredText, ...texts("resolved_at", "resolution_note") },
    },
  },
  sync_event_queue: {
    columns: {
      ...{ id: autoKey, event_type: requiredText, envelope: requiredText, status: defaulted("pending") },
      ...{ attempts: "INTEGER NOT NULL DEFAULT 0", created_at: requiredText, ...texts("pushed_at", "last_error") },
    },
  },
  telemetry_events: {
    columns: { id: autoKey, mission: text, source_path: requiredText, ts: text, payload: requiredText },
  },
  prompt_mappings: { columns: { id: autoKey, prompt: requiredText, behavior: requiredText } },
} satisfies Record<string, Table>;

export type TableName = keyof typeof tables;

export function createTable(name: string, { columns, primaryKey }: Table): string {
  const lines = Object.entries(columns).map(([column, type]) => `${column} ${type}`);
  if (primaryKey) lines.push(`PRIMARY KEY (${primaryKey})`);
  return `CREATE TABLE ${name} (\n  ${lines.join(",\n  ")}\n)`;
}

const metadataValue = (key: string): string => `(SELECT value FROM metadata WHERE key = '${key}')`;
const missionsWhere = (condition: string): string =>
  `(SELECT count(*) FROM missions m WHERE m.sprint_id = s.id${condition})`;
const missionsWithSprint =
  "SELECT m.*, s.title AS sprint_title FROM missions m LEFT JOIN sprints s ON s.id = m.sprint_id";
const indexNew = "INSERT INTO decisions_fts(rowid, decision_text) VALUES (new.id, new.decision_text);";
const indexOld =
  "INSERT INTO decisions_fts(decisions_fts, rowid, decision_text) VALUES ('delete', old.id, old.decision_text);";

/** What cmos-mcp reads and we do not. A new database gets it, so that the file works with either server. */
export const sharedObjects: string[] = [
  "CREATE VIRTUAL TABLE decisions_fts USING fts5(decision_text, content='strategic_decisions', content_rowid='id')",
  `CREATE TRIGGER decisions_fts_insert AFTER INSERT ON strategic_decisions BEGIN ${indexNew} END`,
  `CREATE TRIGGER decisions_fts_delete AFTER DELETE ON strategic_decisions BEGIN ${indexOld} END`,
  `CREATE TRIGGER decisions_fts_update AFTER UPDATE OF decision_text ON strategic_decisions BEGIN ${indexOld} ${indexNew} END`,
  `CREATE VIEW project_identity AS SELECT ${[
    "project_id",
    "project_name",
    "tracelab_project_id",
    "created_at",
    "schema_version",
  ]
    .map((key) => `${metadataValue(key)} AS ${key}`)
    .join(", ")}`,
  `CREATE VIEW active_missions AS ${missionsWithSprint} WHERE m.status IN ('Current', 'In Progress')`,
  `CREATE VIEW mission_details AS ${missionsWithSprint}`,
  `CREATE VIEW sprint_summary AS SELECT s.id AS sprint_id, s.title, s.status, s.focus, s.start_date, s.end_date,
  ${missionsWhere("")} AS total_missions,
  ${missionsWhere(" AND m.status = 'Completed'")} AS completed_missions,
  ${missionsWhere(" AND m.status = 'Blocked'")} AS blocked_missions,
  ${missionsWhere(" AND m.status IN ('Current', 'In Progress')")} AS active_missions,
  (SELECT count(*) FROM strategic_decisions d WHERE d.sprint_id = s.id) AS decisions_count
  FROM sprints s`,
];
