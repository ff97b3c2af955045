import { leadingItems, preview, replyBytes } from "toolwright/runtime";
import type { Trend, Trends } from "../../../generated/projects/types.js";
import type { OutputOf, ProjectHandlers } from "../call.js";
import { type RecordTable, sprintOfRecord } from "../records/by-sprint.js";
import type { ProjectDatabase } from "../store/database.js";
import { instant, jsonValues, naturalOrder, sprintState } from "../store/expressions.js";
import { mean, round } from "../values.js";
import { completionRate, missionCounts, type Sprint, sprintColumns } from "./records.js";

type Row = OutputOf<"sprint.analytics">["sprints"][number];

/** Compares the later half's mean with the earlier half's. An odd middle value goes to the later. */
function trend(values: number[]): Trend {
  const middle = Math.floor(values.length / 2);
  const [earlier, later] = [mean(values.slice(0, middle)), mean(values.slice(middle))];
  if (earlier === null || later === null || earlier === later) return { direction: "stable", changePercent: 0 };
  const changePercent = earlier === 0 ? 100 : round(((later - earlier) / earlier) * 100, 1);
  if (Math.abs(changePercent) <= 10) return { direction: "stable", changePercent };
  return { direction: changePercent > 0 ? "increasing" : "decreasing", changePercent };
}

const cycleMinutes = (rows: Row[]): number[] => rows.flatMap(({ avgCycleTimeMinutes }) => avgCycleTimeMinutes ?? []);

function trendsOf(rows: Row[]): Trends {
  return {
    velocity: trend(rows.map(({ completedMissions }) => completedMissions)),
    completionRate: trend(rows.map(({ completionRate }) => completionRate)),
    decisionsPerSprint: trend(rows.map(({ decisionsCount }) => decisionsCount)),
    cycleTime: cycleMinutes(rows).length < 2 ? null : trend(cycleMinutes(rows)),
  };
}

const inSprints = `sprint_id IN ${jsonValues("@ids")}`;

function bySprint<Figures>(db: ProjectDatabase, ids: string, query: string): Map<string, Figures> {
  return new Map(db.all<Figures & { sprintId: string }>(query, { ids }).map((row) => [row.sprintId, row]));
}

function recordCounts(db: ProjectDatabase, ids: string, table: RecordTable): Map<string, { count: number }> {
  return bySprint(
    db,
    ids,
    `SELECT sprintId, sum(count) AS count FROM (SELECT sprint_id AS sprintId, count FROM tw_tallies WHERE kind = '${table}' AND ${inSprints}
     UNION ALL SELECT ${sprintOfRecord(db, table)}, 1 FROM ${table} WHERE sprint_id IS NULL) GROUP BY 1`,
  );
}

function rowsFor(db: ProjectDatabase, sprints: Sprint[]): Row[] {
  const ids = JSON.stringify(sprints.map(({ id }) => id));
  // A negative time becomes null, and the dates are read only once.
  const cycle = `${instant("completed_at")} - ${instant("started_at")}`;
  const times = bySprint<Pick<Row, "avgCycleTimeDays" | "avgCycleTimeMinutes">>(
    db,
    ids,
    `SELECT sprintId, round(days, 2) AS avgCycleTimeDays, round(days * 1440, 1) AS avgCycleTimeMinutes
     FROM (SELECT sprint_id AS sprintId, avg(nullif(max(${cycle}, -1e-9), -1e-9)) AS days FROM missions WHERE ${inSprints} GROUP BY 1)`,
  );
  const sessions = bySprint<Pick<Row, "sessionsCount" | "linkedSessionsCount">>(
    db,
    ids,
    `SELECT sprint_id AS sprintId, count(*) AS sessionsCount, sum(EXISTS (SELECT 1 FROM session_missions WHERE session_id = sessions.id)) AS linkedSessionsCount
     FROM sessions WHERE ${inSprints} GROUP BY 1`,
  );
  const [decisions, learnings] = [recordCounts(db, ids, "strategic_decisions"), recordCounts(db, ids, "learnings")];
  return sprints.map(({ id, title, status, state }) => {
    const { activeMissions: _active, ...counted } = missionCounts(db, id);
    const counts = { ...counted, avgCycleTimeDays: null, avgCycleTimeMinutes: null, ...times.get(id) };
    return {
      ...{
        sprintId: id,
        title: preview(String(title ?? ""), 60),
        status,
        isOpen: state === "open" || undefined,
        ...counts,
        completionRate: Math.round(completionRate(counts) * 100),
      },
      ...{
        decisionsCount: decisions.get(id)?.count ?? 0,
        learningsCount: learnings.get(id)?.count ?? 0,
        sessionsCount: 0,
        linkedSessionsCount: 0,
        ...sessions.get(id),
      },
    };
  });
}

export const analyticsHandler = {
  "sprint.analytics": ({ limit }, { db }) => {
    const included = `sprints WHERE ${sprintState()} IN ('completed', 'open')`;
    // Dates decide only if every sprint has one; otherwise undated sprints would all count as the oldest.
    const allDated = db.count(`${included} AND ${instant("start_date")} IS NULL`) === 0;
    const order = `${allDated ? `${instant("start_date")}, ` : ""}${naturalOrder("id")}`;
    const sprints = db.all<Sprint>(`SELECT ${sprintColumns} FROM ${included} ORDER BY ${order}`).slice(-(limit ?? 0));
    const rows = rowsFor(db, sprints);
    const finished = rows.filter((_row, index) => sprints[index]?.state === "completed");
    const sum = (key: keyof Row): number => rows.reduce((total, row) => total + Number(row[key]), 0);
    const cycleTimes = rows.flatMap(({ avgCycleTimeDays }) => avgCycleTimeDays ?? []);
    const totals = {
      totalMissions: sum("totalMissions"),
      completedMissions: sum("completedMissions"),
      parkedMissions: sum("parkedMissions"),
    };
    const aggregates = {
      ...{
        totalSprints: rows.length,
        completedSprints: finished.length,
        totalMissions: totals.totalMissions,
        totalCompleted: totals.completedMissions,
      },
      overallCompletionRate: Math.round(completionRate(totals) * 100),
      ...{
        avgVelocity: mean(finished.map(({ completedMissions }) => completedMissions)) ?? 0,
        avgCycleTimeDays: mean(cycleTimes),
        avgCycleTimeMinutes: mean(cycleMinutes(rows)),
      },
      ...{
        totalDecisions: sum("decisionsCount"),
        totalLearnings: sum("learningsCount"),
        totalSessions: sum("sessionsCount"),
        totalLinkedSessions: sum("linkedSessionsCount"),
      },
    };
    const trends = trendsOf(rows);
    const highlights = Object.entries(trends).flatMap(([name, change]) =>
      change && change.direction !== "stable" ? `${name} is ${change.direction} (${change.changePercent}%).` : [],
    );
    const shown = leadingItems(rows.toReversed(), replyBytes - 1500).reverse();
    return {
      sprints: shown,
      omittedSprints: rows.length - shown.length || undefined,
      aggregates,
      trends,
      completedTrends: trendsOf(finished),
      highlights,
    };
  },
} satisfies Partial<ProjectHandlers>;
