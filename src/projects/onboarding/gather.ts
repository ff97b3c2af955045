/** Everything that onboarding might show, before it is cut to size. */
import { isJsonObject, type JsonObject } from "toolwright/runtime";
import { description as server } from "../../../generated/projects/server.js";
import type { MissionBrief } from "../../../generated/projects/types.js";
import { dayMs, hourMs, instantOf, isoString } from "../../storage/time.js";
import type { OutputOf, ProjectCall } from "../call.js";
import { ContextDocument, contextSizes } from "../contexts/document.js";
import { freshness } from "../contexts/freshness.js";
import { isResolved, namesCompleted, splitNextStep } from "../contexts/next-step-texts.js";
import { authTier } from "../dashboard/account.js";
import { projectAddress, syncHealth } from "../dashboard/link.js";
import { type Mission, missionsIn } from "../missions/records.js";
import { isOpenStep } from "../records/next-steps.js";
import { staleness, tally } from "../records/staleness.js";
import { activeSessions, captureCount, type Session } from "../sessions/records.js";
import { currentSprint } from "../sprints/current.js";
import type { ProjectDatabase } from "../store/database.js";
import { instant, missionState, sprintState } from "../store/expressions.js";
import { asText, storedTexts } from "../values.js";
import { suggestActions } from "./suggestions.js";
import { tierGuide, tierOf } from "./tiers.js";

export type Digest = OutputOf<"agentOnboard">;

/** The digest, and how long its lists would be without their caps. */
export interface Gathered {
  digest: Digest;
  totals: Record<string, number>;
}

const shownOrphans = 3;

const brief = ({ id, name, status, sprintId }: Mission): MissionBrief => ({ id, name, status, sprintId });

function describeProject(db: ProjectDatabase, master: ContextDocument | undefined): Digest["project"] {
  const identity: JsonObject = [master?.content.project_identity, master?.content.project].find(isJsonObject) ?? {};
  const field = (name: string): string | null =>
    db.metadata(`project_${name}`) ?? (identity[name] ? asText(identity[name]) : null);
  return {
    name: field("name") ?? "CMOS Project",
    description: field("description"),
    status: field("status"),
    projectType: tierOf(db),
  };
}

function recentNextSteps(db: ProjectDatabase, project: ContextDocument | undefined): string[] {
  const lastTwo = db.column<string>(
    `SELECT id FROM sessions WHERE ${instant("completed_at")} IS NOT NULL ORDER BY ${instant("completed_at")} DESC, rowid DESC LIMIT 2`,
  );
  const entries = [...(project?.list("olderNextSteps") ?? []), ...(project?.list("nextSteps") ?? [])]
    .slice(-50)
    .map(asText);
  const current = entries.filter((entry) => {
    const { sessionId } = splitNextStep(entry);
    if (sessionId !== undefined && !lastTwo.includes(sessionId)) return false;
    return !isResolved(db, entry) && !namesCompleted(db, entry, "missions") && !namesCompleted(db, entry, "sprints");
  });
  const isLatest = (entry: string): number => Number(splitNextStep(entry).sessionId === lastTwo[0]);
  return [...new Set(current.sort((a, b) => isLatest(b) - isLatest(a)).map((entry) => splitNextStep(entry).text))];
}

function lastSession(db: ProjectDatabase, tier: string): Digest["lastSession"] {
  const row = db.get<{ id: string; title: string; summary: string | null; completedAt: string; steps: string | null }>(
    `SELECT id, title, summary, completed_at AS completedAt, next_steps AS steps FROM sessions
     WHERE ${instant("completed_at")} IS NOT NULL ORDER BY ${instant("completed_at")} DESC, rowid DESC LIMIT 1`,
  );
  if (row === undefined) return null;
  const { steps, ...session } = row;
  const decisions = `SELECT decision_text FROM strategic_decisions WHERE ${db.layout.author.strategic_decisions} = ? ORDER BY id DESC LIMIT 5`;
  const newest = (status: string): string =>
    `SELECT * FROM (SELECT id, content FROM next_steps WHERE lower(status) = '${status}' ORDER BY id DESC LIMIT 10)`;
  return {
    ...session,
    ...(tier !== "managed" && {
      openItems: db.all(`${newest("pending")} UNION ALL ${newest("carried")} ORDER BY id DESC LIMIT 10`),
    }),
    ...(tier !== "general" && {
      decisions: db.column(decisions, row.id),
      nextSteps: storedTexts(steps)?.slice(0, 5) ?? [],
    }),
  };
}

function orphans({ db, now }: ProjectCall, sessions: Session[]): NonNullable<Digest["orphans"]> {
  const orphanedSprints = db.all<{ id: string; title: string }>(
    `SELECT id, title FROM sprints s WHERE ${sprintState()} = 'open' AND NOT EXISTS (SELECT 1 FROM missions WHERE sprint_id = s.id)`,
  );
  const orphanedMissions = db.all<{ id: string; name: string; reason: string }>(
    `SELECT id, name, 'no_sprint' AS reason FROM missions WHERE sprint_id IS NULL AND +${missionState()} NOT IN ('Completed', 'Dropped', 'Deferred')
     UNION ALL SELECT id, name, 'stale_in_progress' FROM missions
     WHERE ${missionState()} = 'In Progress' AND sprint_id IS NOT NULL AND ${instant("coalesce(updated_at, started_at)")} < ${instant("?")}`,
    isoString(now - 7 * dayMs),
  );
  const staleSessions = sessions
    .map(({ id, title, startedAt }) => ({
      id,
      title,
      hoursActive: Math.floor((now - (instantOf(startedAt) ?? now)) / hourMs),
    }))
    .filter(({ hoursActive }) => hoursActive >= 24);
  return {
    orphanedSprints: orphanedSprints.slice(0, shownOrphans),
    orphanedMissions: orphanedMissions.slice(0, shownOrphans),
    staleSessions: staleSessions.slice(0, shownOrphans),
    totalOrphans: orphanedSprints.length + orphanedMissions.length + staleSessions.length,
  };
}

function freshProjectPrompts(tier: string): Partial<Digest> {
  const tierSelectionPrompt =
    "Ask how the person works, and set projectType with cmos_project's update: general (notes only), managed (planned work) or build (software).";
  if (tier === "general")
    return { tierSelectionPrompt, firstSessionPrompt: "Ask what the project is about, and capture the answer." };
  if (tier === "managed")
    return {
      tierSelectionPrompt,
      sprintZeroReady: true,
      sprintZeroContext: "Agree on the goal and the first tasks, then add them as a sprint.",
    };
  return { tierSelectionPrompt };
}

export function gather(call: ProjectCall): Gathered {
  const { db } = call;
  const tier = tierOf(db);
  const planned = tier !== "general";
  const master = ContextDocument.ifReadable(call, "master_context");
  const sprint = planned ? currentSprint(db) : undefined;
  const groups = planned
    ? [missionsIn(db, "In Progress", 5), missionsIn(db, "Current", 5), missionsIn(db, "Queued", 5, sprint?.id)]
    : [];
  const pending = groups.flatMap(({ missions }) => missions).slice(0, 5);
  const blocked = planned ? missionsIn(db, "Blocked", 3) : { missions: [], count: 0 };
  const sessions = activeSessions(db);
  const nextSteps = recentNextSteps(db, ContextDocument.ifReadable(call, "project_context"));

  const freshProject = !db.hasWork() && !/project[ _]brief/i.test(master?.stored.text ?? "");
  const decisions = db.all<Required<Digest["recentDecisions"][number]>>(
    `SELECT id, decision_text AS decision, project_domain AS domain, created_at AS createdAt, status FROM strategic_decisions
     ORDER BY ${instant("created_at")} DESC, id DESC LIMIT 10`,
  );
  const contextFreshness = freshness(call);
  const lastStart =
    db.value<string>(`SELECT started_at FROM sessions ORDER BY ${instant("started_at")} DESC LIMIT 1`) ?? null;
  const lastEnd = contextFreshness.latestSessionCompletionAt;

  const digest: Digest = {
    project: describeProject(db, master),
    freshProject,
    currentSprint: sprint ? { id: sprint.id, title: sprint.title, status: sprint.status, focus: sprint.focus } : null,
    activeSession:
      db.get(
        `SELECT id, type, title, started_at AS startedAt, ${captureCount} AS captureCount FROM sessions WHERE id = ?`,
        sessions[0]?.id ?? null,
      ) ?? null,
    pendingMissions: pending.map(brief),
    blockedMissions: blocked.missions.map(brief),
    recentDecisions: decisions.map(({ status, ...decision }) =>
      status === "active" ? decision : { ...decision, status },
    ),
    nextSteps: nextSteps.slice(0, 5),
    lastSession: lastSession(db, tier),
    suggestedActions: [],
    sessionStats: {
      totalSessions: db.count("sessions"),
      lastActivity: (instantOf(lastEnd) ?? 0) > (instantOf(lastStart) ?? 0) ? lastEnd : lastStart,
    },
    contextSizes: contextSizes(call),
    contextFreshness,
    staleness: staleness(call),
    orphans: orphans(call, sessions),
    messaging: null,
    syncHealth: syncHealth(call),
    authState: call.machine.mirror ? undefined : { authTier: authTier(call) },
    projectIdentity: { project_id: db.metadata("project_id") ?? "", cmos_address: projectAddress(call) },
    serverHealth: { version: server.version },
    tierConfig: call.machine.mirror ? undefined : { tier, guide: tierGuide(call.root, tier) },
    ...(freshProject && freshProjectPrompts(tier)),
  };
  digest.suggestedActions = suggestActions(call, digest, {
    sprint,
    pending,
    blocked: blocked.missions,
    session: sessions[0],
  });
  const totals = {
    pendingMissions: groups.reduce((sum, { count }) => sum + count, 0),
    blockedMissions: blocked.count,
    recentDecisions: tally(db, "strategic_decisions"),
    nextSteps: nextSteps.length,
    openItems: digest.lastSession?.openItems ? db.count(`next_steps WHERE ${isOpenStep}`) : 0,
  };
  return { digest, totals };
}
