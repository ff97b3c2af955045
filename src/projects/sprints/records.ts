import { errors } from "../../../generated/projects/errors.js";
import type { SprintAddInput, SprintHeader, SprintProgress } from "../../../generated/projects/types.js";
import { dayMs, instantOf } from "../../storage/time.js";
import type { ProjectCall } from "../call.js";
import type { ProjectDatabase } from "../store/database.js";
import { type MissionState, missionState, missionStates, type SprintState, sprintState } from "../store/expressions.js";
import { givenTime, round } from "../values.js";

export interface Sprint extends SprintHeader {
  state: SprintState;
}

export const sprintColumns: string = `id, title, focus, status, start_date AS startDate, end_date AS endDate, ${sprintState()} AS state`;

export function findSprint(db: ProjectDatabase, id: string | null): Sprint | undefined {
  return db.get(`SELECT ${sprintColumns} FROM sprints WHERE id = ?`, id);
}

export function requireSprint(db: ProjectDatabase, sprintId: string, field = "sprintId"): Sprint {
  const sprint = findSprint(db, sprintId);
  if (sprint === undefined) throw errors.sprintNotFound({ sprintId, field });
  return sprint;
}

export function isClosed({ state }: Sprint): boolean {
  return state === "completed" || state === "dead";
}

/** A date as the caller wrote it if SQLite reads that form, else in ISO form. An empty one clears the field. */
export function sprintDate(text: string | undefined, field: string): string | null | undefined {
  if (text?.trim() === "") return null;
  const iso = givenTime(text, field);
  return text && /^[\d-]{10}([T ][\d:.]+(Z|[+-]\d\d:\d\d)?)?$/.test(text) ? text : iso;
}

export function addSprint(
  { db, now }: ProjectCall,
  { sprintId, title, focus, status, startDate, endDate }: SprintAddInput,
): void {
  if (findSprint(db, sprintId)) throw errors.sprintIdExists({ sprintId, field: "sprintId" });
  const dates = { start_date: sprintDate(startDate, "startDate"), end_date: sprintDate(endDate, "endDate") };
  db.insert("sprints", { id: sprintId, title, focus: focus || undefined, status, ...dates }, now);
}

export interface MissionCounts {
  totalMissions: number;
  completedMissions: number;
  blockedMissions: number;
  activeMissions: number;
  parkedMissions: number;
}

/** One range of an index for each state. GROUP BY would read every mission's row. */
export function countsByState(db: ProjectDatabase, sprintId: string): { state: MissionState; count: number }[] {
  return db.all(
    `SELECT value AS state, (SELECT count(*) FROM missions WHERE sprint_id = ? AND ${missionState()} = value) AS count FROM json_each(?)`,
    sprintId,
    JSON.stringify(missionStates),
  );
}

/** The counters in the `sprints` table are not maintained, so missions are counted. */
export function missionCounts(db: ProjectDatabase, sprintId: string): MissionCounts {
  const rows = countsByState(db, sprintId);
  const sum = (...states: MissionState[]): number =>
    rows.reduce((total, { state, count }) => total + (states.length === 0 || states.includes(state) ? count : 0), 0);
  return {
    totalMissions: sum(),
    completedMissions: sum("Completed"),
    blockedMissions: sum("Blocked"),
    activeMissions: sum("Current", "In Progress"),
    parkedMissions: sum("Dropped", "Deferred"),
  };
}

/** From 0 to 1. Dropped and deferred missions were not failures, so they do not count. */
export function completionRate({
  totalMissions,
  completedMissions,
  parkedMissions,
}: Omit<MissionCounts, "blockedMissions" | "activeMissions">): number {
  return totalMissions === parkedMissions ? 0 : completedMissions / (totalMissions - parkedMissions);
}

type Timed = { startedAt: string | null; completedAt: string | null };

export function cycleTime({ startedAt, completedAt }: Timed, unitMs: number): number | null {
  const [start, end] = [instantOf(startedAt), instantOf(completedAt)];
  return start === undefined || end === undefined || end < start ? null : round((end - start) / unitMs);
}

export const cycleTimeDays = (mission: Timed): number | null => cycleTime(mission, dayMs);

export function sprintProgress(db: ProjectDatabase, { id, title, focus, status }: Sprint): SprintProgress {
  const { totalMissions, completedMissions } = missionCounts(db, id);
  return { id, title, focus, status, totalMissions, completedMissions };
}
