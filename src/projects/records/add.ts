/** Adds decisions, learnings, constraints, next steps and feedback. A repeat finds the earlier row. */
import type { Cited, Evidence } from "../../../generated/projects/types.js";
import type { ProjectCall } from "../call.js";
import { instant, jsonValues } from "../store/expressions.js";
import { rowHash } from "./hash.js";

/** The work that a record came from. */
export interface Origin {
  sessionId: string | null;
  sprintId: string | null;
  missionId: string | null;
}

export interface Added {
  id: number;
  isNew: boolean;
}

function originColumns(
  { sessionId, sprintId, missionId }: Origin,
  { timestamp }: ProjectCall,
): Record<string, string | null> {
  return { session_id: sessionId, sprint_id: sprintId, mission_id: missionId, created_at: timestamp };
}

function unlessThere(earlier: number | undefined, insert: () => number): Added {
  return earlier === undefined ? { id: insert(), isNew: true } : { id: earlier, isNew: false };
}

/** The session's row with this text. Rows from cmos-mcp may have no hash, so the text is what counts. */
function sameInSession(
  { db }: ProjectCall,
  table: "strategic_decisions" | "learnings",
  column: string,
  text: string,
  sessionId: string | null,
): number | undefined {
  return db.value(`SELECT id FROM ${table} WHERE ${db.layout.author[table]} = ? AND ${column} = ?`, sessionId, text);
}

export function addDecision(
  call: ProjectCall,
  text: string,
  origin: Origin,
  extra: { evidence?: Evidence; domain?: string; evenIfRepeated?: boolean } = {},
): Added {
  const { db } = call;
  const domain = extra.domain ?? db.metadata("project_domain");
  const evidence = extra.evidence?.length ? JSON.stringify(extra.evidence) : undefined;
  const earlier = extra.evenIfRepeated
    ? undefined
    : sameInSession(call, "strategic_decisions", "decision_text", text, origin.sessionId);
  const added = unlessThere(earlier, () => {
    const row = {
      context_id: "master_context",
      decision_text: text,
      project_domain: domain,
      status: "active",
      evidence,
    };
    return db.insert(
      "strategic_decisions",
      { ...row, content_hash: rowHash(domain ?? "general", text), ...originColumns(origin, call) },
      call.now,
    );
  });
  if (!added.isNew) completeDecision(call, added.id, origin.missionId, extra.evidence);
  return added;
}

/** A repeat may bring evidence or a mission that the first telling lacked. */
export function completeDecision(
  { db }: ProjectCall,
  id: number,
  missionId: string | null,
  evidence: Evidence = [],
): void {
  if (missionId !== null)
    db.run("UPDATE strategic_decisions SET mission_id = ? WHERE id = ? AND mission_id IS NULL", missionId, id);
  const stored = db.value<string | null>("SELECT evidence FROM strategic_decisions WHERE id = ?", id) || "[]";
  const fresh = evidence.map((entry) => JSON.stringify(entry)).filter((entry) => !stored.includes(entry));
  for (const entry of fresh) {
    db.run(
      "UPDATE strategic_decisions SET evidence = json_insert(coalesce(nullif(evidence, ''), '[]'), '$[#]', json(?)) WHERE id = ? AND json_valid(?)",
      entry,
      id,
      stored,
    );
  }
}

export function addLearning(call: ProjectCall, content: string, origin: Origin): Added {
  return unlessThere(sameInSession(call, "learnings", "content", content, origin.sessionId), () =>
    call.db.insert(
      "learnings",
      { content, status: "active", content_hash: rowHash("", content), ...originColumns(origin, call) },
      call.now,
    ),
  );
}

/** Constraints that apply now. It takes the parameter `@now`. */
export const constraintInForce: string = `lower(status) = 'active' AND coalesce(${instant("expires_at")} > ${instant("@now")}, 1)`;

export function addConstraint(call: ProjectCall, content: string, origin: Origin, expiresAt?: string): Added {
  const earlier = call.db.value<number>(
    `SELECT id FROM constraints WHERE ${constraintInForce} AND content = @content`,
    { now: call.timestamp, content },
  );
  if (earlier !== undefined && expiresAt !== undefined)
    call.db.update("constraints", earlier, { expires_at: expiresAt });
  const { mission_id: _mission, ...columns } = originColumns(origin, call);
  return unlessThere(earlier, () =>
    call.db.insert(
      "constraints",
      { content, status: "active", expires_at: expiresAt, content_hash: rowHash("constraint", content), ...columns },
      call.now,
    ),
  );
}

export function addNextStep(call: ProjectCall, content: string, origin: Origin): Added {
  return unlessThere(
    call.db.value("SELECT id FROM next_steps WHERE session_id = ? AND content = ?", origin.sessionId, content),
    () =>
      call.db.insert(
        "next_steps",
        { content, status: "pending", content_hash: rowHash("next-step", content), ...originColumns(origin, call) },
        call.now,
      ),
  );
}

export function addFeedback(
  call: ProjectCall,
  toolName: string,
  body: string | undefined,
  origin: Origin,
): number | undefined {
  if (!body?.trim()) return undefined;
  const row = {
    tool_name: toolName,
    body,
    status: "open",
    project_id: call.db.metadata("project_id"),
    ...originColumns(origin, call),
  };
  return call.db.insert("agent_feedback", row, call.now);
}

/** Stamps the cited learnings as reviewed. */
export function citeLearnings({ db, timestamp }: ProjectCall, ids: number[] | undefined): Cited {
  if (!ids?.length) return {};
  const found = db.column<number>(
    `UPDATE learnings SET last_reviewed_at = ? WHERE id IN ${jsonValues()} RETURNING id`,
    timestamp,
    JSON.stringify(ids),
  );
  const [present, missing] = [true, false].map((wanted) =>
    [...new Set(ids)].filter((id) => found.includes(id) === wanted),
  );
  return { explicitlyReaffirmedLearningIds: present, missingCitedLearningIds: missing?.length ? missing : undefined };
}
