import { preview, previewRows } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { InputOf, OutputOf, ProjectCall, ProjectHandlers } from "../call.js";
import { freshness, refreshMaster } from "../contexts/freshness.js";
import { requireMission } from "../missions/records.js";
import { addConstraint, addDecision, addFeedback, addLearning, citeLearnings, type Origin } from "../records/add.js";
import { markChanged } from "../search/index.js";
import { requireSprint } from "../sprints/records.js";
import { instant, pageOfRows } from "../store/expressions.js";
import { givenTime, pageClause, paging, where } from "../values.js";
import { closeAbandoned, closeSession } from "./close.js";
import {
  activeSession,
  addSession,
  appendCapture,
  captureCount,
  capturesOf,
  requireActive,
  requireSession,
  sessionEvent,
  sprintForRecords,
} from "./records.js";

type Listed = OutputOf<"session.list">["sessions"][number];

const listedColumns = `id, type, title, status, started_at AS startedAt, completed_at AS completedAt, agent, summary, ${captureCount} AS captureCount, sprint_id AS sprintId`;

/** Gives a captured decision, learning or constraint its own row. */
function extract(
  call: ProjectCall,
  { category, content, evidence, expiresAt }: InputOf<"session.capture">,
  origin: Origin,
): Partial<OutputOf<"session.capture">> {
  if (category === "decision") {
    const { id, isNew } = addDecision(call, content, origin, { evidence });
    return {
      decisionId: id,
      decisionExtractionCount: isNew ? 1 : 0,
      decisionAlreadyExtracted: !isNew,
      evidenceStored: evidence?.length ? true : undefined,
    };
  }
  if (category === "learning") {
    const { id, isNew } = addLearning(call, content, origin);
    return { learningId: id, learningExtracted: isNew };
  }
  return category === "constraint"
    ? { constraintExtracted: addConstraint(call, content, origin, expiresAt).isNew }
    : {};
}

export const sessionHandlers = {
  "session.list": ({ status, type, sprintId, sessionId, page, pageSize }, { db }) => {
    const filters = { status: status ?? null, type: type ?? null, sprintId: sprintId ?? null };
    const { limit, offset } = pageClause(page, pageSize);
    if (sessionId !== undefined) {
      const session = db.get<Listed>(
        `SELECT ${listedColumns} FROM sessions WHERE id = ?`,
        requireSession(db, sessionId).id,
      ) as Listed;
      const captures = capturesOf(db, sessionId)
        .slice(offset, offset + limit)
        .map((capture) => ({ ...capture }));
      return { sessions: [{ ...session, captures }], ...paging(session.captureCount, page, pageSize), filters };
    }
    const from = `sessions ${where([status, "lower(status) = @status"], [type, "lower(type) = @type"], [sprintId, "sprint_id = @sprintId"])}`;
    const order = `ORDER BY ${instant("started_at")} DESC, rowid DESC`;
    // Counting captures reads them all, so it is done only for the page.
    const sessions = db.all<Listed>(
      `SELECT ${listedColumns} FROM sessions WHERE rowid IN (SELECT rowid FROM ${from} ${order} ${pageOfRows}) ${order}`,
      { ...filters, limit, offset },
    );
    return {
      sessions: previewRows(sessions, ["title", "summary"]),
      ...paging(db.count(from, filters), page, pageSize),
      filters,
    };
  },

  "session.start": ({ type, title, agent, sprintId: chosenSprintId, autoRefreshMasterContext: enabled }, call) => {
    if (chosenSprintId !== undefined) requireSprint(call.db, chosenSprintId);
    const {
      closed,
      active: [open],
    } = closeAbandoned(call, true);
    if (open) throw errors.sessionAlreadyActive({ sessionId: open.id, currentState: open.id });
    const session = addSession(call, { type, title, agent, implicit: 0 }, chosenSprintId);
    const { id: sessionId, sprintId, startedAt } = session;
    const refresh = enabled
      ? refreshMaster(call)
      : { refreshed: false, missionsAdded: 0, sprintsAdded: 0, snapshotId: null };
    const raw = { closedSessions: closed.length > 0 ? closed : undefined };
    call.audit(
      sessionEvent(call, session, {
        action: "start",
        status: "active",
        summary: title,
        nextHint: sprintId ?? undefined,
        raw,
      }),
    );
    return {
      ...{
        sessionId,
        type,
        title,
        startedAt,
        agent,
        sprintId,
        sprintAutoTagged: chosenSprintId === undefined && sprintId !== null,
      },
      ...{
        contextAutoRefresh: { enabled, ...refresh },
        contextFreshness: freshness(call),
        message: `Started session ${sessionId}.`,
      },
    };
  },

  "session.capture": (input, call) => {
    const { db, timestamp } = call;
    const { category, content, context, missionId, agent, evidence } = input;
    const expiresAt = givenTime(input.expiresAt, "expiresAt");
    const mission = missionId === undefined ? undefined : requireMission(db, missionId);
    const {
      closed,
      active: [open],
    } =
      input.sessionId === undefined
        ? closeAbandoned(call, false)
        : { closed: [], active: [requireActive(db, input.sessionId)] };
    const session =
      open ??
      addSession(call, {
        type: "custom",
        title: "Notes taken outside a session",
        agent: agent ?? "assistant",
        implicit: 1,
      });
    const sessionId = session.id;

    const capture = { timestamp, category, content, context, missionId, evidence, expiresAt };
    const count = appendCapture(db, sessionId, capture);
    if (category !== "decision" && category !== "learning") markChanged(db, "session", sessionId);
    if (mission)
      db.run(
        "INSERT OR IGNORE INTO session_missions (session_id, mission_id, linked_at, source) VALUES (?, ?, ?, 'capture')",
        sessionId,
        mission.id,
        timestamp,
      );
    const origin = {
      sessionId,
      missionId: missionId ?? null,
      sprintId: mission?.sprintId ?? sprintForRecords(db, session),
    };
    const implicitSession = open === undefined || undefined;
    const raw = { category, missionId, implicitSession, closedSessions: closed.length > 0 ? closed : undefined };
    call.audit(
      sessionEvent(call, session, {
        action: "capture",
        status: "active",
        summary: preview(content, 300),
        nextHint: context,
        agent,
        raw,
      }),
    );
    return {
      ...{
        sessionId,
        category,
        content: preview(content, 1000),
        timestamp,
        captureCount: count,
        message: `Captured in session ${sessionId}.`,
        missionId,
        implicitSession,
      },
      ...extract(call, { ...input, expiresAt }, origin),
      ...citeLearnings(call, input.citesLearningIds),
    };
  },

  "session.complete": (input, call) => {
    const { summary, nextSteps, agent } = input;
    const session = input.sessionId === undefined ? activeSession(call) : requireActive(call.db, input.sessionId);
    if (session === undefined) {
      throw errors.sessionNotActive({
        message: "No session is open.",
        suggestion: 'Open one with cmos_session(action="start", title="What it is for").',
      });
    }
    const closed = closeSession(call, session, input);
    call.audit(
      sessionEvent(call, session, {
        action: "complete",
        status: "completed",
        summary,
        nextHint: nextSteps?.join("; "),
        agent,
        raw: { nextSteps },
      }),
    );
    const feedbackId = addFeedback(call, "cmos_session_complete", input.agentFeedback, {
      sessionId: session.id,
      sprintId: session.sprintId,
      missionId: null,
    });
    return { ...closed, ...citeLearnings(call, input.citesLearningIds), feedbackId };
  },
} satisfies Partial<ProjectHandlers>;
