/** Databases as releases of cmos-mcp leave them, written from its documented format and not from our own schema. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { withDatabase } from "./projects.js";

const auto = "id INTEGER PRIMARY KEY AUTOINCREMENT";
const origin = `sprint_id TEXT REFERENCES sprints(id) ON DELETE SET NULL, session_id TEXT REFERENCES sessions(id) ON DELETE SET NULL,
  mission_id TEXT REFERENCES missions(id) ON DELETE SET NULL`;

const earliest = `
CREATE TABLE metadata (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE sprints (id TEXT PRIMARY KEY, title TEXT NOT NULL, focus TEXT, status TEXT, start_date TEXT, end_date TEXT, total_missions INTEGER, completed_missions INTEGER);
CREATE TABLE missions (id TEXT PRIMARY KEY, sprint_id TEXT REFERENCES sprints(id) ON DELETE SET NULL, name TEXT NOT NULL, status TEXT NOT NULL,
  completed_at TEXT, notes TEXT, objective TEXT, context TEXT, success_criteria TEXT, deliverables TEXT, reference_docs TEXT, domain_fields TEXT, metadata TEXT);
CREATE TABLE contexts (id TEXT PRIMARY KEY, source_path TEXT NOT NULL, content TEXT NOT NULL, updated_at TEXT);
CREATE TABLE context_snapshots (${auto}, context_id TEXT NOT NULL REFERENCES contexts(id) ON DELETE CASCADE, session_id TEXT, source TEXT,
  content_hash TEXT NOT NULL, content TEXT NOT NULL, created_at TEXT NOT NULL);
CREATE TABLE sessions (id TEXT PRIMARY KEY, type TEXT NOT NULL, title TEXT NOT NULL, sprint_id TEXT REFERENCES sprints(id), started_at TEXT NOT NULL,
  completed_at TEXT, agent TEXT, status TEXT NOT NULL DEFAULT 'active', summary TEXT, captures TEXT DEFAULT '[]', next_steps TEXT, metadata TEXT);
CREATE TABLE session_events (${auto}, ts TEXT, agent TEXT, mission TEXT, action TEXT, status TEXT, summary TEXT, next_hint TEXT, raw_event TEXT NOT NULL);
CREATE TABLE strategic_decisions (${auto}, context_id TEXT NOT NULL DEFAULT 'master_context' REFERENCES contexts(id) ON DELETE CASCADE,
  decision_text TEXT NOT NULL, created_at TEXT NOT NULL, snapshot_id INTEGER, project_domain TEXT, ${origin});
CREATE TABLE prompt_mappings (${auto}, prompt TEXT NOT NULL, behavior TEXT NOT NULL);

INSERT INTO metadata VALUES ('project_id', 'old-id'), ('project_name', 'Old'), ('schema_version', '2.1'), ('their_key', 'kept');
INSERT INTO sprints VALUES ('sprint-1', 'First', NULL, 'completed', '2026-01-05', '2026-01-19 17:00:00', 99, 99), ('sprint-2', 'Second', NULL, 'Current', '2026-01-20', NULL, 0, 0),
  ('sprint-3', 'Abandoned', NULL, 'Reverted', NULL, NULL, NULL, NULL);
INSERT INTO missions (id, sprint_id, name, status, completed_at, success_criteria, domain_fields) VALUES
  ('s1-m1', 'sprint-1', 'Pick a queue', 'Complete', '2026-01-10 12:00:00', '["works"]', NULL),
  ('s2-m1', 'sprint-2', 'Tune the queue retries', 'queued', NULL, 'not json', '[broken'), ('s3-m1', 'sprint-3', 'Lost cause', 'Failed', NULL, NULL, NULL);
INSERT INTO contexts VALUES ('master_context', 'm.json', '{"project":{"description":"From before"},"decisions_made":["Only here"],"constraints":["Only in the context"]}', '2026-01-01'),
  ('project_context', 'p.json', '{"working_memory":{"next_steps":["Tidy up"]}}', NULL);
INSERT INTO sessions (id, type, title, sprint_id, started_at, completed_at, status, summary, captures) VALUES
  ('PS-2026-01-06-001', 'planning', 'Kick-off', 'sprint-1', '2026-01-06T09:00:00+02:00', '2026-01-06 08:00:00', 'completed', 'Agreed on zebras',
   '[{"ts":"2026-01-06T07:30:00Z","category":"decision","content":"Never became a row","mission_id":"s1-m1"},"loose text"]');
INSERT INTO strategic_decisions (decision_text, created_at, session_id) VALUES
  ('The queue retries three times', '2026-01-06 07:45:00', 'PS-2026-01-06-001'), ('Earlier, in another zone', '2026-01-06T09:15:00+02:00', 'PS-2026-01-06-001');
INSERT INTO session_events (raw_event) VALUES ('{}');
INSERT INTO prompt_mappings (prompt, behavior) VALUES ('a', 'b');`;

const add = (table, ...columns) => columns.map((column) => `ALTER TABLE ${table} ADD COLUMN ${column};`).join("\n");

function fullTextIndex(name, table, columns, key = "id") {
  const values = (row) => columns.map((column) => `${row}.${column}`).join();
  const insert = `INSERT INTO ${name}(rowid, ${columns}) VALUES (new.${key}, ${values("new")});`;
  const remove = `INSERT INTO ${name}(${name}, rowid, ${columns}) VALUES ('delete', old.${key}, ${values("old")});`;
  // Left empty on purpose: such indexes were found out of step in real files.
  return `CREATE VIRTUAL TABLE ${name} USING fts5(${columns}, content='${table}', content_rowid='${key}');
    CREATE TRIGGER ${name}_insert AFTER INSERT ON ${table} BEGIN ${insert} END; CREATE TRIGGER ${name}_delete AFTER DELETE ON ${table} BEGIN ${remove} END;
    CREATE TRIGGER ${name}_update AFTER UPDATE ON ${table} BEGIN ${remove} ${insert} END;`;
}

const release10 = `
${add("missions", "created_at TEXT", "started_at TEXT", "updated_at TEXT")}
${add("strategic_decisions", "source_chunk_ids TEXT", "category TEXT", "superseded_by INTEGER", "status TEXT NOT NULL DEFAULT 'active'", "evidence TEXT", "content_hash TEXT", "last_reviewed_at TEXT")}
CREATE TABLE mission_dependencies (from_id TEXT NOT NULL, to_id TEXT NOT NULL, type TEXT NOT NULL, PRIMARY KEY (from_id, to_id));
CREATE TABLE learnings (${auto}, content TEXT NOT NULL, category TEXT, status TEXT NOT NULL DEFAULT 'active', ${origin}, created_at TEXT NOT NULL, content_hash TEXT);
CREATE TABLE next_steps (${auto}, content TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'pending', ${origin}, created_at TEXT NOT NULL, resolved_at TEXT, carried_to_sprint TEXT, content_hash TEXT);
CREATE TABLE constraints (${auto}, content TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'active', session_id TEXT, sprint_id TEXT, created_at TEXT NOT NULL, expires_at TEXT, archived_at TEXT, content_hash TEXT);
${fullTextIndex("decisions_fts", "strategic_decisions", ["decision_text"])}`;

const eventTypes = {
  ...{
    strategic_decisions: "decision_captured",
    learnings: "learning_captured",
    missions: "mission_added",
    sprints: "sprint_added",
  },
  ...{
    sessions: "session_started",
    next_steps: "next_step_created",
    constraints: "constraint_added",
    context_snapshots: "snapshot_taken",
  },
};

function release11(db) {
  for (const table of ["strategic_decisions", "learnings"])
    db.exec(`ALTER TABLE ${table} RENAME COLUMN session_id TO author_session_id`);
  for (const [table, type] of Object.entries(eventTypes)) {
    const required = ["project_id TEXT", "stable_event_id TEXT", "occurred_at INTEGER", "origin_seq INTEGER"].map(
      (column) => `${column} NOT NULL DEFAULT 7`,
    );
    db.exec(
      add(
        table,
        ...required,
        `event_type TEXT NOT NULL DEFAULT '${type}' CHECK (event_type = '${type}')`,
        "schema_version INTEGER",
        "author_user_id TEXT",
      ),
    );
  }
  db.exec(
    `DROP TRIGGER decisions_fts_update; ${Object.keys(eventTypes)
      .map((table) => `UPDATE ${table} SET schema_version = 1;`)
      .join("")}`,
  );
  db.exec(
    fullTextIndex("learnings_fts", "learnings", ["content"]) +
      fullTextIndex("missions_fts", "missions", ["name", "objective", "notes"], "rowid"),
  );
  db.exec(
    "CREATE TABLE decisions_vec_chunks (chunk_id INTEGER PRIMARY KEY, vectors BLOB); INSERT INTO decisions_vec_chunks VALUES (1, x'00ff')",
  );
}

/** The extension that made these tables is not there, and only SQLite's catalogue can drop a default. */
function editCatalogue(db) {
  db.unsafeMode(true).exec(`PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, ' DEFAULT 7', '');
    ${Object.values(eventTypes)
      .map((type) => `UPDATE sqlite_master SET sql = replace(sql, ' DEFAULT ''${type}''', '');`)
      .join("")}
    INSERT INTO sqlite_master VALUES ('table', 'decisions_vec', 'decisions_vec', 0, 'CREATE VIRTUAL TABLE decisions_vec USING vec0(embedding float[384])');`);
}

const release34 = `
${add("sessions", "implicit INTEGER NOT NULL DEFAULT 0", "owner_key TEXT")}
${add("context_snapshots", "content_pruned_at TEXT")}
${add("strategic_decisions", "context_text TEXT", "alternatives TEXT", "consequences TEXT", "deciders TEXT")}
CREATE TABLE proposals (${auto}, body TEXT); INSERT INTO proposals (body) VALUES ('draft');
UPDATE strategic_decisions SET alternatives = 'Considered carrier pigeons' WHERE id = 1;
INSERT INTO context_snapshots (context_id, content_hash, content, created_at, content_pruned_at, schema_version) VALUES ('master_context', 'pruned:1', '', '2026-01-07', '2026-02-01', 1);
INSERT INTO sessions (id, type, title, started_at, implicit, owner_key, schema_version) VALUES
  ('PS-2026-02-01-001', 'custom', 'One', '2026-02-01', 1, 'a', 1), ('PS-2026-02-01-002', 'custom', 'Two', '2026-02-01', 1, 'b', 1);`;

export const releases = ["before 1.0", "1.0", "1.1", "3.4"];

export function writeReleaseDatabase(path, release) {
  const age = releases.indexOf(release);
  mkdirSync(dirname(path), { recursive: true });
  withDatabase(path, (db) => {
    db.exec(earliest);
    if (age >= 1) db.exec(`PRAGMA journal_mode = WAL; ${release10}`);
    if (age >= 2) release11(db);
    if (age >= 3) db.exec(release34);
    if (age >= 2) editCatalogue(db);
  });
}

/** Every row of every table that SQLite can read without an extension. */
export function dumpTables(path) {
  return withDatabase(path, (db) => {
    const tables = db
      .prepare(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0 AND name NOT GLOB '*_fts_*' AND name NOT GLOB 'sqlite_*'",
      )
      .pluck()
      .all();
    return Object.fromEntries(tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]));
  });
}
