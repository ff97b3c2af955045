import type { SuggestedAction } from "../../../generated/projects/types.js";
import { spellCall } from "../calls.js";
import type { Mission } from "./records.js";

/** What an agent should do about a mission in its present state. */
export function nextMissionAction(mission: Mission | undefined): SuggestedAction | undefined {
  if (mission === undefined) return undefined;
  const { id: missionId, state } = mission;
  const show = spellCall("cmos_mission", { action: "show", missionId });
  if (state === "Blocked") return { action: "See what blocks this mission", command: show, priority: 3 };
  if (state === "In Progress") return { action: "Continue the running mission", command: show, priority: 4 };
  return {
    action: "Start the next mission",
    command: spellCall("cmos_mission_transition", { action: "start", missionId }),
    priority: 5,
  };
}
