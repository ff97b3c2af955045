/** Ends a session: its notes become rows, and the contexts learn of it. */
import { preview } from "toolwright/runtime";
import { instantOf } from "../../storage/time.js";
import type { OutputOf, ProjectCall } from "../call.js";
import { ContextDocument } from "../contexts/document.js";
import { snapshotContext } from "../contexts/history.js";
import { applyRetention, type Retained } from "../contexts/retention.js";
import { type Added, addConstraint, addDecision, addNextStep, type Origin } from "../records/add.js";
import { plural, round } from "../values.js";
import { activeSessions, type Capture, capturesOf, isIdle, type Session, sprintForRecords } from "./records.js";

export interface Closing {
  summary: string;
  nextSteps?: string[];
  decisions?: string[];
  agent?: string;
}

type Closed = Omit<OutputOf<"session.complete">, "feedbackId">;

const contentsOf = (captures: Capture[], category: string): string[] =>
  captures
    .filter((capture) => capture.category === category && capture.content.trim() !== "")
    .map(({ content }) => content);

function foldIntoProject(
  document: ContextDocument,
  call: ProjectCall,
  session: Session,
  closing: Closing,
  captureCount: number,
): void {
  const { id, type, title, sprintId: sprint_id } = session;
  const { timestamp } = call;
  const summary = preview(closing.summary, 500);
  const history = {
    session: id,
    sprint_id,
    session_type: type,
    agent: closing.agent ?? session.agent,
    summary,
    action: "complete",
    ts: timestamp,
  };
  const recent = {
    id,
    sprint_id,
    session_type: type,
    type,
    title,
    summary,
    completed_at: timestamp,
    capture_count: captureCount,
  };
  document.setList("history", [...document.list("history"), history].slice(-50));
  document.setList("recent", [...document.list("recent"), recent].slice(-25));
  document.addTexts(
    "nextSteps",
    (closing.nextSteps ?? []).map((step) => `${id}: ${step}`),
  );
  document.keepNewest("nextSteps", 25);
  Object.assign(document.object(["working_memory"]) ?? {}, { last_session: timestamp });
  document.content.session_count = (Number(document.content.session_count) || 0) + 1;
}

function foldIntoMaster(
  document: ContextDocument,
  session: Session,
  closing: Closing,
  captures: Capture[],
): Record<string, number> {
  const steps = [...(closing.nextSteps ?? []), ...contentsOf(captures, "next-step")];
  const routed = {
    constraint: document.addTexts("constraints", contentsOf(captures, "constraint")),
    context: document.addTexts("notes", contentsOf(captures, "context")),
    "next-step": document.addTexts(
      "resume",
      steps.map((step) => `${session.id}: ${step}`),
    ),
  };
  document.keepNewest("resume", 25);
  return routed;
}

function saveContext(
  call: ProjectCall,
  document: ContextDocument | undefined,
  sessionId: string,
): { snapshotId: number | null; retained: Retained } {
  if (document === undefined) return { snapshotId: null, retained: { archivedSprints: [], snapshotId: null } };
  const source = `session_complete:${sessionId}`;
  const retained = applyRetention(call, document, source);
  const health = document.object(["context_health"]) ?? {};
  Object.assign(health, {
    sessions_since_reset: (Number(health.sessions_since_reset) || 0) + 1,
    last_update: call.timestamp,
    size_kb: round(Buffer.byteLength(document.text) / 1024),
  });
  document.save();
  return { snapshotId: snapshotContext(call, document.stored, source, "routine", sessionId).snapshotId, retained };
}

function extractRows(call: ProjectCall, session: Session, closing: Closing, captures: Capture[]) {
  const { db } = call;
  const origin: Origin = { sessionId: session.id, sprintId: sprintForRecords(db, session), missionId: null };
  const count = (added: Added[]): number => added.filter(({ isNew }) => isNew).length;
  const steps = [
    ...(closing.nextSteps ?? []).map((content) => ({ content, missionId: undefined })),
    ...captures.filter(({ category }) => category === "next-step"),
  ];
  const missionOf = (id: string | undefined): string | null =>
    db.value<string>("SELECT id FROM missions WHERE id = ?", id ?? null) ?? null;
  // Captured constraints have their rows already, unless an early cmos-mcp captured them.
  const rowless = contentsOf(captures, "constraint").filter(
    (content) => db.count("constraints WHERE content = ?", content) === 0,
  );
  return {
    nextStepsExtracted: count(
      steps.map(({ content, missionId }) =>
        addNextStep(call, content.trim(), { ...origin, missionId: missionOf(missionId) }),
      ),
    ),
    decisionsExtracted: count((closing.decisions ?? []).map((text) => addDecision(call, text, origin))),
    constraintsExtracted: count(rowless.map((content) => addConstraint(call, content, origin))),
  };
}

export function closeSession(call: ProjectCall, session: Session, closing: Closing): Closed {
  const { db, timestamp } = call;
  const { id: sessionId, type, title } = session;
  const { summary, nextSteps = [] } = closing;
  const captures = capturesOf(db, sessionId);
  db.update("sessions", sessionId, {
    status: "completed",
    completed_at: timestamp,
    summary,
    next_steps: JSON.stringify(nextSteps),
  });
  const extracted = extractRows(call, session, closing, captures);

  const projectDocument = ContextDocument.ifReadable(call, "project_context");
  const masterDocument = ContextDocument.ifReadable(call, "master_context");
  if (projectDocument) foldIntoProject(projectDocument, call, session, closing, captures.length);
  const capturesRouted = masterDocument ? foldIntoMaster(masterDocument, session, closing, captures) : {};
  const [project, master] = [
    saveContext(call, projectDocument, sessionId),
    saveContext(call, masterDocument, sessionId),
  ];

  const byCategory = new Map<string, number>();
  for (const { category } of captures) byCategory.set(category, (byCategory.get(category) ?? 0) + 1);
  return {
    ...{ sessionId, type, title, summary: preview(summary, 2000), completedAt: timestamp },
    durationMinutes: Math.max(0, Math.round((call.now - (instantOf(session.startedAt) ?? call.now)) / 60_000)),
    ...{ captureCount: captures.length, capturesByCategory: Object.fromEntries(byCategory), nextSteps, ...extracted },
    aggregation: {
      capturesRouted,
      contextsUpdated: projectDocument !== undefined && masterDocument !== undefined,
      projectSnapshotId: project.snapshotId,
      masterSnapshotId: master.snapshotId,
      condensation: {
        ...{
          projectArchivedSprints: project.retained.archivedSprints,
          masterArchivedSprints: master.retained.archivedSprints,
        },
        ...{
          projectArchiveSnapshotId: project.retained.snapshotId,
          masterArchiveSnapshotId: master.retained.snapshotId,
        },
      },
    },
    message: `Completed session ${sessionId} with ${plural(captures.length, "capture")}.`,
  };
}

/** Closes sessions that were left idle, and with `alsoImplicit` those that a capture opened. Returns both groups. */
export function closeAbandoned(call: ProjectCall, alsoImplicit: boolean): { closed: string[]; active: Session[] } {
  const closed: string[] = [];
  const active = activeSessions(call.db).filter((session) => {
    const idle = isIdle(call, session);
    if (!idle && !(alsoImplicit && session.implicit)) return true;
    closeSession(call, session, {
      summary: idle ? "Closed after 12 idle hours." : "Closed when the next session started.",
    });
    if (!session.implicit) call.warn(`Session ${session.id} had been idle for over 12 hours and was closed.`);
    closed.push(session.id);
    return false;
  });
  return { closed, active };
}
