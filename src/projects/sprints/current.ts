/** The one rule for which sprint is the current one. */
import type { ProjectDatabase } from "../store/database.js";
import { instant, missionActivity, missionState, naturalOrder, sprintState } from "../store/expressions.js";
import { findSprint, type Sprint } from "./records.js";

const state = sprintState("s.status");
const unfinished = `${state} IN ('open', 'planned', 'other')`;
const latestFirst = `${instant("s.start_date")} DESC, s.rowid DESC`;
const hasMission = (condition = "1"): string =>
  `EXISTS (SELECT 1 FROM missions m WHERE m.sprint_id = s.id AND ${condition})`;
const missionIn = (states: string): string => `${missionState("m.status")} IN (${states})`;
const activity = `max(coalesce((SELECT max(${missionActivity}) FROM missions WHERE sprint_id = s.id), 0),
  coalesce((SELECT max(${instant("coalesce(completed_at, started_at)")}) FROM sessions WHERE sprint_id = s.id), 0))`;

const newestOpen = `SELECT id FROM sprints s WHERE ${state} = 'open' ORDER BY ${latestFirst}`;

/** In order; the first that finds a sprint decides. */
const rules = [
  `SELECT s.id FROM missions m CROSS JOIN sprints s ON s.id = m.sprint_id WHERE ${missionIn("'In Progress', 'Current'")} AND ${state} <> 'dead'
   ORDER BY ${state} = 'completed', ${missionState("m.status")} = 'Current', ${latestFirst}`,
  `SELECT id FROM sprints s WHERE ${state} = 'open' AND (NOT ${hasMission()} OR ${hasMission(missionIn("'Queued', 'Blocked', 'Unknown'"))}) ORDER BY ${latestFirst}`,
  `SELECT id FROM (SELECT id, ${activity} AS latest FROM sprints s WHERE ${unfinished}) WHERE latest > 0 ORDER BY latest DESC`,
  `SELECT id FROM sprints s WHERE ${unfinished} AND ${hasMission(missionIn("'Queued'"))} ORDER BY ${instant("s.start_date")} NULLS LAST, ${naturalOrder("id")}`,
  `SELECT id FROM (
     SELECT * FROM (SELECT s.id, ${missionActivity} AS latest FROM missions m CROSS JOIN sprints s ON s.id = m.sprint_id
       WHERE latest IS NOT NULL AND ${state} <> 'dead' ORDER BY latest DESC LIMIT 1)
     UNION ALL SELECT * FROM (SELECT s.id, ${instant("started_at")} AS latest FROM sessions CROSS JOIN sprints s ON s.id = sessions.sprint_id
       WHERE latest IS NOT NULL AND ${state} <> 'dead' ORDER BY latest DESC LIMIT 1)
   ) ORDER BY latest DESC`,
  `SELECT id FROM sprints s WHERE ${state} <> 'dead' ORDER BY ${state} <> 'open', ${state} = 'completed', ${latestFirst}`,
];

/** Where the project stands. With nothing open, it may be a completed sprint. */
export function currentSprint(db: ProjectDatabase): Sprint | undefined {
  for (const rule of rules) {
    const id = db.value<string>(`${rule} LIMIT 1`);
    if (id !== undefined) return findSprint(db, id);
  }
  return undefined;
}

/** The sprint that new work belongs to: the current one while it is open, and never a closed one. */
export function openSprint(db: ProjectDatabase): Sprint | undefined {
  const current = currentSprint(db);
  if (current?.state === "open") return current;
  const open = findSprint(db, db.value<string>(`${newestOpen} LIMIT 1`) ?? null);
  return open ?? (current?.state === "other" ? current : undefined);
}
