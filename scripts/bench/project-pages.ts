/** A heavy project for the dashboard's benchmark, and the pages to time on it. */
import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { binary } from "./driver.js";
import { seededRandom } from "./measure.js";
import { fillProject } from "./projects.js";
import { wordSource } from "./words.js";

const sprints = 500;

/** Gives missions their links and history, decisions their chains, and sessions their notes. */
export const connections = `
  INSERT INTO mission_dependencies (from_id, to_id, type)
    SELECT m.id, earlier.id, 'Requires' FROM missions m JOIN missions earlier ON earlier.rowid IN (m.rowid - 2, m.rowid - 5);
  INSERT INTO session_events (ts, agent, mission, action, status, summary, raw_event)
    SELECT created_at, 'agent', mission_id, 'decision_record', 'active', decision_text, json_object('decisionId', id) FROM strategic_decisions;
  UPDATE strategic_decisions SET status = 'superseded', superseded_by = id + 1 WHERE id % 100 BETWEEN 1 AND 9;
  UPDATE sessions SET captures = (
    SELECT json_group_array(json_object('category', 'decision', 'content', decision_text, 'timestamp', created_at))
    FROM strategic_decisions WHERE session_id = sessions.id)`;

/** Makes and registers a project in `folder`: 100,000 decisions and audit rows, and 10,000 missions and learnings. */
export async function seedProject(folder: string, env: Record<string, string>): Promise<void> {
  renameSync(join(fillProject(sprints), "cmos"), join(folder, "cmos"));
  const db = new Database(join(folder, "cmos/db/cmos.sqlite"));
  db.transaction(() => db.exec(connections))();
  db.close();
  const call = (...args: string[]): unknown =>
    execFileSync(process.execPath, [binary, "projects", ...args, "--json"], { env, cwd: folder });
  call("project", "register", folder);
  // Rows that another program wrote are indexed by the first search. The tools index theirs as they write.
  call("decisions", "search", "first");
}

/** The paths on both sites. `id` is the project's name in a path. */
export function projectPaths(id: string): string[] {
  const query = new URLSearchParams({ q: wordSource(seededRandom(1))(3) });
  const below = [
    ...["", "?sprint=sprint-250", "?sprint=sprint-250&state=Completed", "/sprints", "/mission?id=s250-m10"],
    ...["/decisions", "/decisions?page=2500", "/decisions?status=archived", "/decisions?sprint=sprint-250"],
    ...[`/decisions?${query}`, "/decisions/50005", "/learnings", `/learnings?${query}`, "/learnings/5000"],
    ...["/sessions", "/session?id=PS-250-1", "/charts?last=24"],
  ];
  return ["/projects", ...below.map((path) => `/projects/${id}${path}`)];
}
