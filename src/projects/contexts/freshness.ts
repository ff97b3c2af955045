import { isJsonObject, preview } from "toolwright/runtime";
import type { Freshness } from "../../../generated/projects/types.js";
import { dayMs, instantOf } from "../../storage/time.js";
import type { OutputOf, ProjectCall } from "../call.js";
import { instant, missionState, sprintState } from "../store/expressions.js";
import { round } from "../values.js";
import { ContextDocument, type ListName } from "./document.js";
import { snapshotContext } from "./history.js";

const staleThresholdDays = 7;
/** The tables hold all finished work; the master context shows only the latest. */
const shownMissions = 20;
const shownSprints = 10;

export function freshness({ db }: ProjectCall): Freshness {
  const latest = (table: string): string | null =>
    db.value<string>(
      `SELECT completed_at FROM ${table} WHERE ${instant("completed_at")} IS NOT NULL ORDER BY ${instant("completed_at")} DESC LIMIT 1`,
    ) ?? null;
  const contextUpdatedAt = db.value<string>("SELECT updated_at FROM contexts WHERE id = 'master_context'") ?? null;
  const [mission, session] = [latest("missions"), latest("sessions")];
  const latestActivityAt = (instantOf(mission) ?? 0) > (instantOf(session) ?? 0) ? mission : session;
  const [activity, updated] = [instantOf(latestActivityAt), instantOf(contextUpdatedAt)];
  const lagDays = activity === undefined || updated === undefined ? 0 : round(Math.max(0, activity - updated) / dayMs);
  return {
    ...{
      contextId: "master_context",
      contextUpdatedAt,
      latestMissionCompletionAt: mission,
      latestSessionCompletionAt: session,
    },
    ...{ latestActivityAt, lagDays, isStale: lagDays > staleThresholdDays, staleThresholdDays },
  };
}

type Entry = Record<string, unknown>;

/** Adds the entries of `latest` that a list lacks. Older ones leave it, unless no table holds them. */
function showLatest(
  call: ProjectCall,
  master: ContextDocument,
  list: ListName,
  table: string,
  key: string,
  latest: Entry[],
): number {
  const idOf = (entry: unknown): unknown => (isJsonObject(entry) ? entry[key] : undefined);
  const shown = new Set(master.list(list).map(idOf));
  const added = master.setList(list, [
    ...master.list(list),
    ...latest.filter((entry) => !shown.has(entry[key])).reverse(),
  ]);
  const wanted = new Set(latest.map(idOf));
  if (added > 0)
    master.remove(
      list,
      (entry) => !wanted.has(idOf(entry)) && call.db.count(`${table} WHERE id = ?`, String(idOf(entry))) > 0,
    );
  return added;
}

/** Copies newly finished missions and sprints into the master context. */
export function refreshMaster(call: ProjectCall): Omit<OutputOf<"session.start">["contextAutoRefresh"], "enabled"> {
  const master = ContextDocument.ifReadable(call, "master_context");
  if (master === undefined) return { refreshed: false, missionsAdded: 0, sprintsAdded: 0, snapshotId: null };
  const short = (entry: Entry): Entry =>
    Object.fromEntries(
      Object.entries(entry).map(([key, value]) => [
        key,
        typeof value === "string" && !key.endsWith("_id") ? preview(value, 200) : value,
      ]),
    );
  const missions = call.db.all<Entry>(
    `SELECT id AS mission_id, name AS mission_name, objective, notes, completed_at, sprint_id FROM missions
     WHERE ${instant("completed_at")} IS NOT NULL AND +${missionState()} = 'Completed' ORDER BY ${instant("completed_at")} DESC LIMIT ${shownMissions}`,
  );
  const sprints = call.db.all<Entry>(
    `SELECT id AS sprint_id, title, focus, status, end_date AS completed_at,
       (SELECT count(*) FROM missions m WHERE m.sprint_id = s.id) AS total_missions,
       (SELECT count(*) FROM missions m WHERE m.sprint_id = s.id AND ${missionState("m.status")} = 'Completed') AS completed_missions
     FROM (SELECT rowid AS position, * FROM sprints WHERE ${sprintState()} = 'completed' ORDER BY ${instant("end_date")} DESC, rowid DESC LIMIT ${shownSprints}) s
     ORDER BY ${instant("end_date")} DESC, position DESC`,
  );
  const lengths = (): number => master.list("completedMissions").length + master.list("completedSprints").length;
  const before = lengths();
  const missionsAdded = showLatest(call, master, "completedMissions", "missions", "mission_id", missions.map(short));
  const sprintsAdded = showLatest(call, master, "completedSprints", "sprints", "sprint_id", sprints.map(short));
  const source = "session_start:auto_refresh";
  if (lengths() < before + missionsAdded + sprintsAdded) snapshotContext(call, master.stored, source, "routine");
  const refreshed = master.save();
  if (!refreshed && freshness(call).lagDays > 0) call.db.update("contexts", master.id, { updated_at: call.timestamp });
  return {
    refreshed,
    missionsAdded,
    sprintsAdded,
    snapshotId: refreshed ? snapshotContext(call, master.stored, source, "routine").snapshotId : null,
  };
}
