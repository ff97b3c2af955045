/** The contexts hold next steps as `<session id>: <text>`. */
import type { ProjectDatabase } from "../store/database.js";
import { jsonValues, missionState, sprintState } from "../store/expressions.js";

export function splitNextStep(entry: unknown): { sessionId?: string; text: string } {
  const [, sessionId, text = String(entry)] = /^(PS-[\w-]+): (.*)$/s.exec(String(entry)) ?? [];
  return { sessionId, text };
}

/** Whether the step's row has been completed or dropped. A mere mention of finished work proves nothing. */
export function isResolved(db: ProjectDatabase, entry: unknown): boolean {
  const { sessionId, text } = splitNextStep(entry);
  const rows = "next_steps WHERE session_id = ? AND content = ? AND +lower(status) IN ('completed', 'dropped')";
  return sessionId !== undefined && db.count(rows, sessionId, text) > 0;
}

/** Whether the step names a completed mission or sprint by its whole id, so that `sprint-1` is not found in `sprint-10`. */
export function namesCompleted(db: ProjectDatabase, entry: unknown, table: "missions" | "sprints"): boolean {
  if (typeof entry !== "string") return false;
  const words = splitNextStep(entry).text.match(/[\p{L}\p{N}_]+(?:[.-][\p{L}\p{N}_]+)*/gu) ?? [];
  const completed = table === "missions" ? `+${missionState()} = 'Completed'` : `+${sprintState()} = 'completed'`;
  return db.count(`${table} WHERE id IN ${jsonValues()} AND ${completed}`, JSON.stringify(words)) > 0;
}
