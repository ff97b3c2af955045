import { preview } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { ContextAtClose } from "../../../generated/projects/types.js";
import type { InputOf, OutputOf, ProjectCall, ProjectHandlers } from "../call.js";
import { condense } from "../contexts/condense.js";
import { ContextDocument, nextStepLists } from "../contexts/document.js";
import { snapshotContext } from "../contexts/history.js";
import { isResolved } from "../contexts/next-step-texts.js";
import { type Mission, missionsOfSprint } from "../missions/records.js";
import { countInSprint, idsInSprint, type RecordTable } from "../records/by-sprint.js";
import type { MissionState } from "../store/expressions.js";
import { mean, plural, round, someOf } from "../values.js";
import { completionRate, cycleTimeDays, requireSprint } from "./records.js";

const skipNote = /(^| \| )(\[Completed\] )?(\[skip(ped)?\]|skip(ped)?:|status: skipped)/i;

function readinessOf(missions: Mission[]): OutputOf<"sprint.complete">["readiness"] {
  const idsIn = (...states: MissionState[]): string[] =>
    missions.filter(({ state }) => states.includes(state)).map(({ id }) => id);
  const [completed, blocked, open] = [
    idsIn("Completed"),
    idsIn("Blocked"),
    idsIn("Queued", "Current", "In Progress", "Unknown"),
  ];
  const skipped = missions
    .filter(({ state, notes }) => state === "Completed" && skipNote.test(notes ?? ""))
    .map(({ id }) => id);
  return {
    ...{ totalMissions: missions.length, completedMissions: completed.length, blockedMissions: blocked.length },
    ...{
      skippedMissions: skipped.length,
      openMissions: open.length,
      parkedMissions: idsIn("Dropped", "Deferred").length,
    },
    ...{ completedMissionIds: completed, blockedMissionIds: blocked, skippedMissionIds: skipped, openMissionIds: open },
  };
}

function closeContext(
  call: ProjectCall,
  document: ContextDocument,
  { sprintId, condensation, targetSizePercent }: InputOf<"sprint.complete">,
): ContextAtClose {
  const beforeSize = document.size;
  const { snapshotId } = snapshotContext(call, document.stored, `sprint_complete:${sprintId}`, "safeguard");
  const nextStepsCleared = nextStepLists.reduce(
    (count, list) => count + document.remove(list, (entry) => isResolved(call.db, entry)),
    0,
  );
  for (const list of ["history", "recent"] as const) document.setList(list, []);
  for (const key of ["current_sprint", "active_mission"]) if (key in document.content) document.content[key] = null;
  document.save();
  if (condensation === "none") return { snapshotId, beforeSize, afterSize: document.size, nextStepsCleared };
  const { afterSize, reductionPercent, targetMet, message, ...condensed } = condense(
    call,
    document,
    condensation,
    targetSizePercent,
  );
  const summary = { strategy: condensation, snapshotId: condensed.snapshotId, reductionPercent, targetMet, message };
  return { snapshotId, beforeSize, afterSize, nextStepsCleared, condensation: summary };
}

function archiveRecords({ db }: ProjectCall, table: RecordTable, sprintId: string): number[] {
  const evergreen = table === "learnings" ? "AND NOT coalesce(evergreen, 0)" : "";
  const text = `UPDATE ${table} SET status = 'archived' WHERE id IN ${idsInSprint(db, table)} AND lower(status) = 'active' ${evergreen} RETURNING id`;
  return db.column<number>(text, { sprintId }).sort((a, b) => a - b);
}

export const sprintCompletion = {
  "sprint.complete": (input, call) => {
    const { sprintId, summary, archive, condensation, targetSizePercent } = input;
    const { db, timestamp } = call;
    const { state, status: previousStatus } = requireSprint(db, sprintId);
    if (state === "completed") throw errors.sprintAlreadyCompleted({ sprintId, currentState: previousStatus });
    const missions = missionsOfSprint(db, sprintId);
    const readiness = readinessOf(missions);
    const { openMissionIds, blockedMissionIds, skippedMissionIds } = readiness;
    if (openMissionIds.length > 0) {
      const details = { openMissions: openMissionIds.length, openMissionIds: openMissionIds.slice(0, 100) };
      throw errors.sprintNotReady({
        sprintId,
        missions: someOf(openMissionIds),
        currentState: previousStatus,
        details,
      });
    }
    if (blockedMissionIds.length > 0)
      call.warn(`Closed with ${plural(blockedMissionIds.length, "blocked mission")}: ${someOf(blockedMissionIds)}.`);
    if (skippedMissionIds.length > 0) call.warn(`Completed, but noted as skipped: ${someOf(skippedMissionIds)}.`);

    const masterContext = closeContext(call, new ContextDocument(call, "master_context"), input);
    const projectContext = closeContext(call, new ContextDocument(call, "project_context"), input);
    const total = (size: "beforeSize" | "afterSize"): number =>
      round(masterContext[size].sizeKb + projectContext[size].sizeKb);
    const archivedDecisionIds = archive ? archiveRecords(call, "strategic_decisions", sprintId) : [];
    const archivedLearningIds = archive ? archiveRecords(call, "learnings", sprintId) : [];
    db.update("sprints", sprintId, { status: "Completed", end_date: timestamp });
    const raw = {
      tool: "cmos_sprint_complete",
      sprintId,
      previousStatus,
      summary,
      condensation,
      targetSizePercent,
      archivedDecisionIds,
      archivedLearningIds,
    };
    call.audit({ action: "sprint_complete", subject: sprintId, status: "Completed", summary, raw });
    return {
      ...{
        sprintId,
        previousStatus,
        currentStatus: "Completed",
        summary: preview(summary, 2000),
        completedAt: timestamp,
        readiness,
      },
      contexts: {
        totalBeforeSizeKb: total("beforeSize"),
        totalAfterSizeKb: total("afterSize"),
        masterContext,
        projectContext,
      },
      lifecycle: {
        ...{
          decisionsArchived: archivedDecisionIds.length,
          learningsArchived: archivedLearningIds.length,
          archivedDecisionIds,
          archivedLearningIds,
        },
        dbSnapshotId: call.snapshotFirst(),
        kpis: {
          completionRate: round(completionRate(readiness)),
          avgCycleTimeDays: mean(missions.flatMap((mission) => cycleTimeDays(mission) ?? [])),
          decisionCount: countInSprint(db, "strategic_decisions", sprintId),
          learningCount: countInSprint(db, "learnings", sprintId),
          blockedCount: blockedMissionIds.length,
        },
      },
      message: `Completed sprint ${sprintId}.`,
    };
  },
} satisfies Partial<ProjectHandlers>;
