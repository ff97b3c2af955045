import type { JsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Task, TaskEvent, Visibility } from "../../../generated/agents/types.js";
import { rowsCompiledOnce } from "../../storage/compile-once.js";
import type { Call, WorkspaceHandlers } from "../call.js";
import { fingerprintOf, toColumns, toRecord } from "../store/columns.js";
import { insertRow, pageFrom, previewed, rowsOf } from "../store/rows.js";
import { refuseClosed, requireTask, showTask } from "./records.js";

interface NewEvent {
  type: string;
  payload?: JsonObject;
  artifactVisibility?: Visibility;
  eventKey?: string;
}

/** From the fewest readers to the most. An audience sees its own tier and those after it. */
const tiers: Visibility[] = ["internal", "telegram_safe", "public_pr_safe"];

/** The earlier event under this one's key. Refuses one that says something else. */
async function replayed(
  call: Call,
  taskId: string,
  { type, payload, artifactVisibility = "internal", eventKey }: NewEvent,
): Promise<TaskEvent | undefined> {
  const row =
    eventKey &&
    (await rowsOf(call, "taskEvents").where("taskId", "=", taskId).where("eventKey", "=", eventKey).executeTakeFirst());
  if (!eventKey || !row) return undefined;
  const existing = toRecord<TaskEvent>(row);
  if (
    fingerprintOf([type, payload, artifactVisibility]) ===
    fingerprintOf([existing.type, existing.payload, existing.artifactVisibility])
  )
    return existing;
  throw errors.keyConflict({
    key: eventKey,
    kind: "task event",
    field: "eventKey",
    details: { existing: previewed([existing], [])[0] },
  });
}

export async function addEvent(call: Call, taskId: string, event: NewEvent): Promise<TaskEvent> {
  return toRecord(await insertRow(call, "taskEvents", toColumns({ taskId, artifactVisibility: "internal", ...event })));
}

/** Outside readers get what a task is and how it stands, not its notes, paths or workers. */
function publicPart({ id, title, status, priority, attempt, prUrl, createdAt, updatedAt, closedAt }: Task): Task {
  return { id, title, status, priority, attempt, prUrl, createdAt, updatedAt, closedAt };
}

export const eventHandlers = {
  taskGet: async ({ taskId, visibility, limit, cursor }, call) => {
    const task = showTask(await requireTask(call, taskId), call.now);
    const [visible, before] = [tiers.slice(tiers.indexOf(visibility)), Number(cursor ?? Number.MAX_SAFE_INTEGER)];
    const parameters = [call.workspace, taskId, ...visible, before, limit + 1];
    const newest = await rowsCompiledOnce(call, `events for ${visibility}`, parameters, () =>
      rowsOf(call, "taskEvents")
        .where("taskId", "=", taskId)
        .where("artifactVisibility", "in", visible)
        .where("seq", "<", before)
        .orderBy("seq", "desc")
        .limit(limit + 1),
    );
    const { items, nextCursor } = await pageFrom(newest, limit, (rows) => rows.map(toRecord<TaskEvent>), 7000);
    return Object.assign(visibility === "internal" ? task : publicPart(task), { events: items.reverse(), nextCursor });
  },

  taskLogEvent: async ({ slug: _slug, taskId, ...event }, call) => {
    await requireTask(call, taskId);
    return (await replayed(call, taskId, event)) ?? addEvent(call, taskId, event);
  },

  taskSteer: async ({ taskId, message, detail, eventKey }, call) => {
    const task = await requireTask(call, taskId);
    const event = { type: "steer", payload: { message, detail }, eventKey };
    const earlier = await replayed(call, taskId, event);
    if (earlier) return earlier;
    refuseClosed(task);
    return addEvent(call, taskId, event);
  },
} satisfies Partial<WorkspaceHandlers>;
