import type { SuggestedAction } from "../../../generated/projects/types.js";
import { aimed, type ProjectCall } from "../call.js";
import { spellCall } from "../calls.js";
import { nextMissionAction } from "../missions/next-action.js";
import type { Mission } from "../missions/records.js";
import type { Session } from "../sessions/records.js";
import { isClosed, missionCounts, type Sprint } from "../sprints/records.js";
import type { Digest } from "./gather.js";

export interface Situation {
  sprint: Sprint | undefined;
  pending: Mission[];
  blocked: Mission[];
  session: Session | undefined;
}

function isFinished({ db }: ProjectCall, sprint: Sprint): boolean {
  const { totalMissions, completedMissions, parkedMissions } = missionCounts(db, sprint.id);
  return !isClosed(sprint) && completedMissions > 0 && completedMissions + parkedMissions === totalMissions;
}

/** Calls that work as written, the most urgent first. */
export function suggestActions(
  call: ProjectCall,
  digest: Digest,
  { sprint, pending, blocked, session }: Situation,
): SuggestedAction[] {
  const suggest = (
    priority: number,
    action: string,
    tool: string,
    fields: Record<string, unknown>,
  ): SuggestedAction => ({ action, command: spellCall(tool, fields), priority });
  const closeSession = (priority: number, action: string, sessionId: string): SuggestedAction =>
    suggest(priority, action, "cmos_session", { action: "complete", sessionId, summary: "What was done" });
  const planned = digest.project.projectType !== "general";
  const [staleSession] = digest.orphans?.staleSessions ?? [];
  const [orphan] = digest.orphans?.orphanedMissions ?? [];
  const sizes = {
    master_context: digest.contextSizes?.masterContext,
    project_context: digest.contextSizes?.projectContext,
  };
  const [contextType] = Object.entries(sizes).find(([, size]) => size?.nearLimit) ?? [];

  const suggestions = [
    digest.freshProject &&
      planned &&
      suggest(0, "Plan the first sprint", "cmos_sprint", {
        action: "add",
        sprintId: "sprint-1",
        title: "First sprint",
      }),
    sprint &&
      isFinished(call, sprint) &&
      suggest(1, "Close the finished sprint", "cmos_sprint", {
        action: "complete",
        sprintId: sprint.id,
        summary: "What it achieved",
      }),
    staleSession && closeSession(1, "Close the session that was left open", staleSession.id),
    digest.contextFreshness?.isStale && suggest(1, "Refresh the master context", "cmos_context", { action: "update" }),
    digest.staleness?.staleDecisions && suggest(2, "Review stale decisions", "cmos_decisions", { action: "review" }),
    contextType &&
      suggest(2, "Condense a context that is near its limit", "cmos_context", { action: "condense", contextType }),
    nextMissionAction(blocked[0]),
    planned &&
      orphan &&
      suggest(3, "Look at a neglected mission", "cmos_mission", { action: "show", missionId: orphan.id }),
    nextMissionAction(pending[0]),
    !session && suggest(6, "Start a session", "cmos_session", { action: "start", title: "What it is for" }),
    session && session.id !== staleSession?.id && closeSession(7, "Complete the session when done", session.id),
    digest.syncHealth?.unsyncedChanges && suggest(8, "Upload the latest changes", "cmos_db", { action: "backfill" }),
    sprint?.state === "completed" && suggest(8, "See how the sprints went", "cmos_sprint", { action: "analytics" }),
  ];
  return suggestions.flatMap((each) => (each ? { ...each, command: aimed(each.command, call.context) } : []));
}
