/** Which state may follow which, and what to say when one may not. */
import type { ErrorFields } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { MissionStatus } from "../../../generated/projects/types.js";
import type { ProjectCall } from "../call.js";
import { spellCall } from "../calls.js";
import { findSprint } from "../sprints/records.js";
import type { MissionState } from "../store/expressions.js";
import { type Mission, stateColumns } from "./records.js";

const nextStates: Record<MissionState, MissionStatus[]> = {
  Queued: ["Current", "In Progress", "Dropped", "Deferred"],
  Current: ["In Progress", "Blocked", "Dropped", "Deferred"],
  "In Progress": ["Completed", "Blocked", "Dropped", "Deferred"],
  Blocked: ["In Progress", "Current", "Dropped", "Deferred"],
  Deferred: ["Queued", "Current", "Dropped"],
  Completed: [],
  Dropped: [],
  // A stored word that means no state can be repaired to any.
  Unknown: ["Queued", "Current", "In Progress", "Blocked", "Completed", "Dropped", "Deferred"],
};

/** A call that works on a mission in this state and takes it forward. */
function wayForward({ id: missionId, state }: Mission): string {
  const transition = (action: string): string => spellCall("cmos_mission_transition", { action, missionId });
  const requeue = spellCall("cmos_mission", { action: "update", missionId, fields: { status: "Queued" } });
  const ways: Record<MissionState, string> = {
    Queued: `Start it first: ${transition("start")}.`,
    Current: `Start it first: ${transition("start")}.`,
    "In Progress": `When it is done: ${transition("complete")}.`,
    Blocked: `Resume it with ${transition("unblock")}.`,
    Deferred: `Bring it back with ${requeue}.`,
    Unknown: `Give it the state that it should have, for instance ${requeue}.`,
    Completed: `That is final. Add a new mission for more work, or see ${spellCall("cmos_mission", { action: "show", missionId })}.`,
    Dropped: `That is final. Add a new mission for more work, or see ${spellCall("cmos_mission", { action: "show", missionId })}.`,
  };
  return ways[state];
}

/** The fields of an error about a mission's state. `problem` continues "Mission X is Queued". */
export function refusal(mission: Mission, problem: string): ErrorFields & { message: string } {
  const validTransitions = nextStates[mission.state];
  return {
    message: `Mission "${mission.id}" is ${mission.status}${problem}.`,
    suggestion: wayForward(mission),
    field: "missionId",
    currentState: mission.status,
    validTransitions,
    validValues: validTransitions,
  };
}

/** Moves a mission to `status`, if it may go there. Starting one makes a planned sprint active. */
export function moveMission({ db, timestamp }: ProjectCall, mission: Mission, status: MissionStatus): void {
  if (!nextStates[mission.state].includes(status))
    throw errors.missionInvalidTransition(refusal(mission, `, and cannot become ${status}`));
  db.update("missions", mission.id, stateColumns(status, timestamp, mission));
  const sprint = status === "In Progress" ? findSprint(db, mission.sprintId) : undefined;
  if (sprint?.state === "planned")
    db.update("sprints", sprint.id, { status: "Active", start_date: sprint.startDate || timestamp });
}
