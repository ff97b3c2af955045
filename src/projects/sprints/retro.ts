import { leadingItems, preview, replyBytes, shorten, withinBudget } from "toolwright/runtime";
import type { OutputOf, ProjectHandlers } from "../call.js";
import { missionsOfSprint } from "../missions/records.js";
import { idsInSprint } from "../records/by-sprint.js";
import { instant } from "../store/expressions.js";
import { asText, mean, plural, storedObject } from "../values.js";
import { completionRate, cycleTimeDays, missionCounts, requireSprint } from "./records.js";

type Retro = OutputOf<"sprint.retro">;
type Lists = Pick<Retro, "missions" | "sessions" | "decisions" | "learnings" | "carryForwards">;

/** Below this, a preview says too little, so lists lose entries instead. */
const shortestUsefulPreview = 50;

function commitSummary({ sprint, kpis }: Pick<Retro, "sprint" | "kpis">, { missions, carryForwards }: Lists): string {
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const hidden = kpis.totalMissions - missions.length;
  return [
    `${sprint.id}: ${oneLine(preview(sprint.title, 100))} (${kpis.completedMissions}/${kpis.totalMissions} missions)`,
    "",
    ...missions.map(({ id, status, name }) => [id, status, name].map(oneLine).join("\t")),
    ...(hidden > 0 ? [`and ${hidden} more`] : []),
    "",
    [
      plural(kpis.totalDecisions, "decision"),
      plural(kpis.totalLearnings, "learning"),
      plural(kpis.totalSessions, "session"),
    ].join(", "),
    ...carryForwards.map(({ missionId, description }) => `Carried forward: ${missionId}, ${oneLine(description)}`),
  ].join("\n");
}

export const retroHandler = {
  "sprint.retro": ({ sprintId }, { db }) => {
    const { state: _state, ...sprint } = requireSprint(db, sprintId);
    const stored = missionsOfSprint(db, sprintId);
    const sessions = db.all<Omit<Lists["sessions"][number], "linkedMissionIds">>(
      `SELECT id, type, title, status FROM sessions WHERE sprint_id = ? ORDER BY ${instant("started_at")}, id`,
      sprintId,
    );
    const all: Lists = {
      missions: stored.map(({ id, name, status, notes, startedAt, completedAt }) => ({
        id,
        name,
        status,
        notes,
        startedAt,
        completedAt,
        cycleTimeDays: cycleTimeDays({ startedAt, completedAt }),
      })),
      sessions: sessions.map((session) => ({
        ...session,
        linkedMissionIds: db.column("SELECT mission_id FROM session_missions WHERE session_id = ?", session.id),
      })),
      decisions: db.all(
        `SELECT id, decision_text AS text, category, status FROM strategic_decisions WHERE id IN ${idsInSprint(db, "strategic_decisions")} ORDER BY id`,
        { sprintId },
      ),
      learnings: db.all(
        `SELECT id, content, category FROM learnings WHERE id IN ${idsInSprint(db, "learnings")} ORDER BY id`,
        { sprintId },
      ),
      carryForwards: stored
        .filter(({ state }) => state === "Blocked")
        .map(({ id, name, domainFields }) => ({
          type: "blocked_mission",
          description: `${name}: ${asText(storedObject(domainFields)?.blocker ?? "blocked")}`,
          missionId: id,
        })),
    };
    const { activeMissions: _active, ...counts } = missionCounts(db, sprintId);
    const kpis = {
      ...{
        ...counts,
        completionRate: Math.round(completionRate(counts) * 100),
        avgCycleTimeDays: mean(all.missions.flatMap(({ cycleTimeDays }) => cycleTimeDays ?? [])),
      },
      ...{
        totalDecisions: all.decisions.length,
        totalLearnings: all.learnings.length,
        totalSessions: all.sessions.length,
      },
      linkedSessions: all.sessions.filter(({ linkedMissionIds }) => linkedMissionIds.length > 0).length,
    };
    return withinBudget((wanted) => {
      const length = Math.max(wanted, shortestUsefulPreview);
      const portion = <Row extends object>(rows: Row[], keys: (keyof Row)[], share: number): Row[] =>
        leadingItems(
          rows.slice(0, 200).map((row) => shorten(row, keys, length)),
          wanted < length ? share * wanted * 230 : replyBytes,
        );
      const lists: Lists = {
        missions: portion(all.missions, ["name", "notes"], 0.35),
        sessions: portion(all.sessions, ["title"], 0.15),
        decisions: portion(all.decisions, ["text"], 0.3),
        learnings: portion(all.learnings, ["content"], 0.15),
        carryForwards: portion(
          all.carryForwards.map((each) => ({ ...each, description: preview(each.description, length) })),
          [],
          0.05,
        ),
      };
      const lost = (Object.keys(lists) as (keyof Lists)[])
        .map((name) => [name, all[name].length - lists[name].length] as const)
        .filter(([, count]) => count > 0);
      return {
        sprint,
        ...lists,
        kpis,
        commitSummary: commitSummary({ sprint, kpis }, lists),
        omitted: lost.length > 0 ? Object.fromEntries(lost) : undefined,
      };
    }, replyBytes - 300);
  },
} satisfies Partial<ProjectHandlers>;
