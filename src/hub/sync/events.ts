/** What each of cmos-mcp's sync events does to a mirror. It replays old ones too, so none may undo a later state. */
import type { JsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/hub/errors.js";
import type { SyncEvent } from "../../../generated/hub/types.js";
import type { ProjectDatabase } from "../../projects/store/database.js";
import { instant, missionState } from "../../projects/store/expressions.js";
import type { TableName } from "../../projects/store/tables.js";
import { asText } from "../../projects/values.js";
import { instantOf } from "../../storage/time.js";

type Data = Record<string, string | undefined>;

interface Rule {
  /** The fields that name its record. */
  keys: string[];
  apply: (db: ProjectDatabase, data: Data, at: string) => void;
}

function addIfAbsent(db: ProjectDatabase, table: TableName, row: JsonObject, at: string): void {
  if (db.count(`${table} WHERE id = ?`, row.id) === 0) db.insert(table, row, instantOf(at) as number);
}

function transition(status: string, changes: (data: Data, at: string) => JsonObject): Rule {
  return {
    keys: ["missionId"],
    apply(db, data, at) {
      const id = data.missionId as string;
      addIfAbsent(db, "missions", { id, name: id, status: "Queued", sprint_id: data.sprintId }, at);
      const isLater = `${missionState()} = 'Completed' OR ${instant("updated_at")} > ${instant("?")}`;
      if (db.count(`missions WHERE id = ? AND (${isLater})`, id, at) === 0)
        db.update("missions", id, { status, updated_at: at, ...changes(data, at) });
    },
  };
}

function capture(table: TableName, key: string, textColumn: string): Rule {
  return {
    keys: [key],
    apply(db, data, at) {
      const origin = { session_id: data.sessionId, sprint_id: data.sprintId, mission_id: data.missionId };
      const row = { id: Number(data[key]), [textColumn]: data.content ?? "", content_hash: data.contentHash };
      addIfAbsent(db, table, { ...row, ...origin, created_at: data.capturedAt ?? at }, at);
    },
  };
}

const rules: Record<SyncEvent["eventType"], Rule> = {
  sprint_added: {
    keys: ["sprintId"],
    apply: (db, { sprintId: id, title = id }, at) =>
      addIfAbsent(db, "sprints", { id, title, status: "Active", start_date: at }, at),
  },
  sprint_completed: {
    keys: ["sprintId"],
    apply(db, { sprintId: id, completedAt }, at) {
      addIfAbsent(db, "sprints", { id, title: id }, at);
      db.update("sprints", id as string, { status: "Completed", end_date: completedAt ?? at });
    },
  },
  mission_added: {
    keys: ["missionId"],
    apply(db, { missionId: id, name = id, status = "Queued", objective, deliverables, ...data }, at) {
      const more = { sprint_id: data.sprintId, success_criteria: data.successCriteria, created_at: data.addedAt ?? at };
      addIfAbsent(db, "missions", { id, name, status, objective, deliverables, ...more }, at);
    },
  },
  mission_started: transition("In Progress", ({ transitionAt }, at) => ({ started_at: transitionAt ?? at })),
  mission_completed: transition("Completed", ({ completedAt }, at) => ({ completed_at: completedAt ?? at })),
  mission_blocked: transition("Blocked", ({ reason }) => ({ notes: reason })),
  session_started: {
    keys: ["sessionId"],
    apply: (db, { sessionId: id, type = "custom", title = id, startedAt, sprintId }, at) =>
      addIfAbsent(db, "sessions", { id, type, title, started_at: startedAt ?? at, sprint_id: sprintId }, at),
  },
  session_completed: {
    keys: ["sessionId"],
    apply(db, { sessionId: id, completedAt, summary, nextSteps }, at) {
      addIfAbsent(db, "sessions", { id, type: "custom", title: id, started_at: at }, at);
      db.update("sessions", id as string, {
        status: "completed",
        completed_at: completedAt ?? at,
        summary,
        next_steps: nextSteps,
      });
    },
  },
  decision_captured: capture("strategic_decisions", "decisionId", "decision_text"),
  learning_captured: capture("learnings", "learningId", "content"),
  dependency_added: {
    keys: ["fromId", "toId"],
    apply: (db, { fromId, toId, type = "Requires" }) =>
      void db.run(
        "INSERT OR IGNORE INTO mission_dependencies (from_id, to_id, type) VALUES (?, ?, ?)",
        fromId,
        toId,
        type,
      ),
  },
};

function textsOf(data: JsonObject): Data {
  return Object.fromEntries(
    Object.entries(data).flatMap(([name, value]) => (value === null ? [] : [[name, asText(value)]])),
  );
}

/** An event that has been accepted can always be applied. */
export function checkEvent({ eventType, timestamp, data }: SyncEvent): void {
  const refuse = (field: string, wanted: string): never => {
    throw errors.invalidArgument({ message: `"${field}" must be ${wanted}.`, suggestion: "Correct the event.", field });
  };
  if (instantOf(timestamp) === undefined) refuse("timestamp", "an ISO 8601 time");
  const texts = textsOf(data as JsonObject);
  for (const key of rules[eventType].keys) {
    if (!texts[key]) refuse(`data.${key}`, "given");
    if (/^(decision|learning)Id$/.test(key) && !/^\d{1,15}$/.test(texts[key] as string))
      refuse(`data.${key}`, "a whole number");
  }
}

export function applyEvent(db: ProjectDatabase, { eventType, timestamp, data }: SyncEvent): void {
  rules[eventType].apply(db, textsOf(data as JsonObject), timestamp);
}
