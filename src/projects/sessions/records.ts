import { isJsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import { hourMs, instantOf } from "../../storage/time.js";
import type { AuditEvent, ProjectCall } from "../call.js";
import { openSprint } from "../sprints/current.js";
import { findSprint, isClosed } from "../sprints/records.js";
import type { ProjectDatabase } from "../store/database.js";
import { instant, jsonArray } from "../store/expressions.js";
import { asText, storedArray, storedObject } from "../values.js";

export interface Session {
  id: string;
  type: string;
  title: string;
  status: string;
  startedAt: string;
  agent: string | null;
  sprintId: string | null;
  metadata: string | null;
  /** 1 if a capture opened it. */
  implicit: number;
}

export interface Capture {
  timestamp?: string;
  category: string;
  content: string;
  context?: string;
  missionId?: string;
}

const idleHours = 12;
const sessionColumns =
  "id, type, title, status, started_at AS startedAt, agent, sprint_id AS sprintId, metadata, coalesce(implicit, 0) AS implicit";

export const captureCount: string = `json_array_length(${jsonArray("captures")})`;

export function requireSession(db: ProjectDatabase, sessionId: string): Session {
  const session = db.get<Session>(`SELECT ${sessionColumns} FROM sessions WHERE id = ?`, sessionId);
  if (session === undefined) throw errors.sessionNotFound({ sessionId, field: "sessionId" });
  return session;
}

/** Sessions that were started on purpose come first, then the newest. Files from cmos-mcp 3 can hold several. */
export function activeSessions(db: ProjectDatabase): Session[] {
  return db.all(
    `SELECT ${sessionColumns} FROM sessions WHERE lower(status) = 'active' ORDER BY implicit, ${instant("started_at")} DESC, id DESC`,
  );
}

export function activeSession({ db }: ProjectCall): Session | undefined {
  return activeSessions(db)[0];
}

export function requireActive(db: ProjectDatabase, sessionId: string): Session {
  const session = requireSession(db, sessionId);
  if (session.status.toLowerCase() === "active") return session;
  throw errors.sessionNotActive({
    message: `Session ${sessionId} is ${session.status}.`,
    field: "sessionId",
    currentState: session.status,
  });
}

export function isIdle({ db, now }: ProjectCall, session: Session): boolean {
  const isOld = (time: string | null | undefined): boolean => now - (instantOf(time) ?? 0) > idleHours * hourMs;
  const last = (key: string): string => `json_extract(${jsonArray("captures")}, '$[#-1].${key}')`;
  return (
    isOld(session.startedAt) &&
    isOld(
      db.value(
        `SELECT CAST(coalesce(${last("timestamp")}, ${last("ts")}) AS TEXT) FROM sessions WHERE id = ?`,
        session.id,
      ),
    )
  );
}

export function capturesOf(db: ProjectDatabase, sessionId: string): Capture[] {
  const entries = storedArray(db.value<string>("SELECT captures FROM sessions WHERE id = ?", sessionId) ?? null) ?? [];
  return entries.map((entry) => {
    if (!isJsonObject(entry)) return { category: "context", content: asText(entry) };
    const text = (...names: string[]): string | undefined =>
      names.map((name) => entry[name]).find((value) => typeof value === "string");
    return {
      ...{
        timestamp: text("timestamp", "ts"),
        category: text("category") ?? "context",
        content: asText(entry.content ?? ""),
      },
      ...{ context: text("context"), missionId: text("missionId", "mission_id") },
    };
  });
}

/** Appends a capture and returns how many the session has. Text that is not a JSON array is kept as its first entry. */
export function appendCapture(db: ProjectDatabase, sessionId: string, capture: Capture): number {
  const earlier = `CASE WHEN coalesce(trim(captures), '') IN ('', 'null') THEN '[]' WHEN ${jsonArray("captures")} = captures THEN captures ELSE json_array(captures) END`;
  const text = `UPDATE sessions SET captures = json_insert(${earlier}, '$[#]', json(?)) WHERE id = ? RETURNING json_array_length(captures)`;
  return db.value<number>(text, JSON.stringify(capture), sessionId) as number;
}

export function addSession(
  call: ProjectCall,
  fields: Pick<Session, "type" | "title" | "agent" | "implicit">,
  chosenSprintId?: string,
): Session {
  const { db, timestamp } = call;
  const prefix = `PS-${timestamp.slice(0, 10)}-`;
  const highest = db.value<number>(
    "SELECT max(CAST(substr(id, 15) AS INTEGER)) FROM sessions WHERE id > @prefix AND id < @prefix || ':'",
    { prefix },
  );
  const id = prefix + String((highest ?? 0) + 1).padStart(3, "0");
  const sprintId = chosenSprintId ?? openSprint(db)?.id ?? null;
  const metadata = chosenSprintId === undefined ? null : JSON.stringify({ sprintChosen: true });
  db.insert(
    "sessions",
    { id, ...fields, sprint_id: sprintId, started_at: timestamp, status: "active", captures: "[]", metadata },
    call.now,
  );
  return { id, ...fields, sprintId, startedAt: timestamp, status: "active", metadata };
}

/** The sprint for a session's records. A closed one is used only if the session was started for it by name. */
export function sprintForRecords(db: ProjectDatabase, session: Session | undefined): string | null {
  const own = findSprint(db, session?.sprintId ?? null);
  if (own && (!isClosed(own) || storedObject(session?.metadata ?? null)?.sprintChosen)) return own.id;
  return openSprint(db)?.id ?? null;
}

export function sessionEvent(call: ProjectCall, session: Session, event: Omit<AuditEvent, "subject">): AuditEvent {
  const { action, status, summary } = event;
  const agent = event.agent ?? session.agent ?? "assistant";
  return {
    ...event,
    subject: session.id,
    agent,
    raw: { ts: call.timestamp, agent, session: session.id, action, status, summary, ...event.raw },
  };
}
