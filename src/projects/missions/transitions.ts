import type { JsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { MissionStatus } from "../../../generated/projects/types.js";
import type { ProjectCall, ProjectHandlers } from "../call.js";
import { snapshotContext } from "../contexts/history.js";
import { refreshIdentity } from "../contexts/identity.js";
import { addDecision, addFeedback } from "../records/add.js";
import { countInSprint } from "../records/by-sprint.js";
import { recallDecisions } from "../search/recall.js";
import { activeSession } from "../sessions/records.js";
import { missionCounts } from "../sprints/records.js";
import { storedObject } from "../values.js";
import { type Mission, requireMission } from "./records.js";
import { moveMission, refusal } from "./states.js";

interface Move {
  to: MissionStatus;
  /** Appended to the notes. */
  note?: string | false;
  /** Merged into `domain_fields`, given what is there. */
  domainFields?: (earlier: JsonObject) => JsonObject;
}

function knownMission({ db }: ProjectCall, missionId: string): Mission {
  const mission = requireMission(db, missionId);
  if (mission.state === "Unknown")
    throw errors.missionInvalidState(refusal(mission, ", which is not a state that missions have"));
  return mission;
}

function transition(call: ProjectCall, mission: Mission, { to, note, domainFields }: Move) {
  const { id: missionId, status: previousStatus } = mission;
  moveMission(call, mission, to);
  const notes = note ? [mission.notes, note].filter(Boolean).join(" | ") : undefined;
  // What cannot be read as an object is carried along, not overwritten.
  const earlier =
    storedObject(mission.domainFields) ?? (mission.domainFields?.trim() ? { unreadable: mission.domainFields } : {});
  const merged = domainFields && JSON.stringify({ ...earlier, ...domainFields(earlier) });
  if (notes ?? merged) call.db.update("missions", missionId, { notes, domain_fields: merged });

  const action = call.context.operation.action as string;
  const { projectRoot: _root, dryRun: _dryRun, ...inputs } = call.input;
  const message = `Mission ${missionId} is now ${to}.`;
  call.audit({
    action,
    subject: missionId,
    status: to,
    summary: note || message,
    raw: { tool: `cmos_mission_${action}`, ...inputs, previousStatus, newStatus: to },
  });
  return { missionId, previousStatus, currentStatus: to, message };
}

const tagged = (tag: string, ...parts: (string | false | undefined)[]): string =>
  [`[${tag}]`, ...parts].filter(Boolean).join(" ");

export const transitionHandlers = {
  "missionTransition.start": ({ missionId, notes }, call) => {
    const mission = knownMission(call, missionId);
    if (mission.state === "In Progress") throw errors.missionInvalidState(refusal(mission, " already"));
    if (mission.state === "Blocked")
      throw errors.missionInvalidTransition(refusal(mission, ", so it is unblocked, not started"));
    const moved = transition(call, mission, { to: "In Progress", note: notes && tagged("Started", notes) });
    return {
      ...moved,
      startedAt: mission.startedAt ?? call.timestamp,
      relevantDecisions: recallDecisions(call, mission),
    };
  },

  "missionTransition.complete": ({ missionId, notes, decisions = [], agentFeedback }, call) => {
    const { db } = call;
    const mission = knownMission(call, missionId);
    if (mission.state === "Completed") throw errors.missionAlreadyCompleted(refusal(mission, " already"));
    const moved = transition(call, mission, { to: "Completed", note: notes && tagged("Completed", notes) });
    const { sprintId } = mission;
    const origin = { missionId, sprintId, sessionId: activeSession(call)?.id ?? null };
    for (const decision of new Set(decisions)) addDecision(call, decision, origin);
    const master = refreshIdentity(call);

    const decisionCount = db.count("strategic_decisions WHERE mission_id = ?", missionId);
    const learningCount = db.count("learnings WHERE mission_id = ?", missionId);
    const lacking = [decisionCount === 0 && "decisions", learningCount === 0 && "learnings"].filter(Boolean);
    if (lacking.length > 0)
      call.warn(`This mission has no ${lacking.join(" and no ")}. If there were any, capture them with its missionId.`);
    const counts = sprintId === null ? undefined : missionCounts(db, sprintId);
    if (counts && counts.completedMissions + counts.parkedMissions === counts.totalMissions) {
      call.warn(`That was the last open mission of sprint ${sprintId}, which can now be completed.`);
    }
    return {
      ...moved,
      ...{
        completedAt: mission.completedAt ?? call.timestamp,
        contextAggregated: master !== undefined,
        sprintSummaryAdded: false,
      },
      contextSnapshotId: master
        ? snapshotContext(call, master.stored, `mission_complete:${missionId}`, "routine").snapshotId
        : null,
      ...{
        decisionCount,
        sprintDecisionCount: sprintId === null ? 0 : countInSprint(db, "strategic_decisions", sprintId),
        learningCount,
      },
      feedbackId: addFeedback(call, "cmos_mission_transition", agentFeedback, origin),
    };
  },

  "missionTransition.block": ({ missionId, reason, blockers = [] }, call) => {
    const mission = knownMission(call, missionId);
    if (mission.state === "Blocked") throw errors.missionAlreadyBlocked(refusal(mission, " already"));
    const note = tagged("Blocked", reason, blockers.length > 0 && `Needs: ${blockers.join(", ")}`);
    const domainFields = (): JsonObject => ({ blocker: reason, blockedSince: call.timestamp, blockers });
    return { ...transition(call, mission, { to: "Blocked", note, domainFields }), reason, blockedAt: call.timestamp };
  },

  "missionTransition.unblock": ({ missionId, resolution = null, targetStatus }, call) => {
    const mission = knownMission(call, missionId);
    if (mission.state !== "Blocked") throw errors.missionInvalidState(refusal(mission, ", not blocked"));
    const domainFields = (earlier: JsonObject): JsonObject => ({
      ...{ blocker: null, blockedSince: null, blockers: null, unblockedAt: call.timestamp, resolution },
      ...{ previousBlocker: earlier.blocker ?? null, previousBlockedSince: earlier.blockedSince ?? null },
    });
    const note = tagged("Unblocked", resolution ?? undefined);
    return {
      ...transition(call, mission, { to: targetStatus, note, domainFields }),
      resolution,
      unblockedAt: call.timestamp,
    };
  },

  "missionTransition.drop": ({ missionId, reason = null }, call) => {
    const mission = knownMission(call, missionId);
    if (mission.state === "Dropped") throw errors.missionInvalidState(refusal(mission, " already"));
    const domainFields = (): JsonObject => ({
      droppedReason: reason,
      droppedAt: call.timestamp,
      droppedFromStatus: mission.status,
    });
    return {
      ...transition(call, mission, { to: "Dropped", note: tagged("Dropped", reason ?? undefined), domainFields }),
      reason,
      droppedAt: call.timestamp,
    };
  },

  "missionTransition.defer": ({ missionId, reason = null, deferUntil = null }, call) => {
    const mission = knownMission(call, missionId);
    if (mission.state === "Deferred") throw errors.missionInvalidState(refusal(mission, " already"));
    const note = tagged("Deferred", reason ?? undefined, deferUntil ? `(until ${deferUntil})` : undefined);
    const domainFields = (): JsonObject => ({
      deferredReason: reason,
      deferredAt: call.timestamp,
      deferUntil,
      deferredFromStatus: mission.status,
    });
    return {
      ...transition(call, mission, { to: "Deferred", note, domainFields }),
      reason,
      deferUntil,
      deferredAt: call.timestamp,
    };
  },
} satisfies Partial<ProjectHandlers>;
