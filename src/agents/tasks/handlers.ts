import { type JsonObject, shorten } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Task } from "../../../generated/agents/types.js";
import type { Call, WorkspaceHandlers } from "../call.js";
import { fingerprintOf, newId, toColumns } from "../store/columns.js";
import { checkLinks, insertRow, rowsOf } from "../store/rows.js";
import { checkParent, releaseDependents, setDependencies } from "./dependencies.js";
import { addEvent } from "./events.js";
import {
  changeTask,
  checkLease,
  derivedColumns,
  isFinal,
  noLease,
  refuseClosed,
  requireTask,
  showTask,
  type TaskRow,
} from "./records.js";

const receipt = (task: TaskRow, { now }: Call): Task =>
  shorten(showTask(task, now), ["description", "lastSummary", "blocker"], 2000);

/** Gives a task a new status, with all that follows from it. Only `running` keeps a lease. */
async function moveTask(call: Call, task: TaskRow, status: string, columns: JsonObject): Promise<TaskRow> {
  const ended = isFinal(status);
  // The closer's token stays on a closed task, so that the same close can be sent again.
  const lease = status === "running" ? {} : { ...noLease, leaseToken: ended ? task.leaseToken : null };
  const moved = await changeTask(call, task, { status, closedAt: ended ? call.now : null, ...lease, ...columns });
  const type = ended || status === "blocked" ? status : "worker_update";
  await addEvent(call, task.id, {
    type,
    payload: { status, summary: columns.lastSummary ?? undefined, blocker: columns.blocker ?? undefined },
  });
  if (status === "done") await releaseDependents(call, task.id);
  return moved;
}

export const taskHandlers = {
  taskCreate: async ({ slug: _slug, idempotencyKey: givenKey, requestId, dependsOnTaskIds = [], ...fields }, call) => {
    const idempotencyKey = givenKey ?? requestId;
    const columns = { priority: "normal", ...toColumns(fields) };
    const fingerprint =
      idempotencyKey &&
      fingerprintOf([
        Object.fromEntries(Object.entries(columns).filter(([, value]) => value !== null)),
        dependsOnTaskIds.toSorted(),
      ]);
    const existing =
      idempotencyKey && (await rowsOf(call, "tasks").where("idempotencyKey", "=", idempotencyKey).executeTakeFirst());
    if (idempotencyKey && existing) {
      if (existing.fingerprint === fingerprint) return receipt(existing, call);
      throw errors.keyConflict({
        key: idempotencyKey,
        kind: "task",
        field: givenKey ? "idempotencyKey" : "requestId",
        details: { existing: receipt(existing, call) },
      });
    }
    await checkLinks(call, fields);
    const id = newId(call.now);
    const row = {
      id,
      ...columns,
      idempotencyKey,
      fingerprint,
      operatorPriority: 0,
      attempt: 0,
      steeringSeen: 0,
      ...(await setDependencies(call, id, dependsOnTaskIds, true)),
    };
    const task = await insertRow(call, "tasks", { ...row, ...derivedColumns(row, call.now) });
    await addEvent(call, id, { type: "created" });
    return receipt(task, call);
  },

  taskUpdate: async ({ slug: _slug, taskId, leaseToken, status, dependsOnTaskIds, ...fields }, call) => {
    const task = await requireTask(call, taskId);
    checkLease(task, leaseToken, call.now);
    await checkLinks(call, fields);
    if (fields.parentTaskId) await checkParent(call, taskId, fields.parentTaskId);
    const columns = {
      ...toColumns(fields),
      ...(dependsOnTaskIds && (await setDependencies(call, taskId, dependsOnTaskIds, false))),
    };
    // With its schedule gone, nothing would ever free it.
    const unscheduled = status === undefined &&
      task.status === "scheduled" &&
      fields.scheduledFor === "" && { status: "ready" };
    if (status === undefined || status === task.status)
      return receipt(await changeTask(call, task, { ...columns, ...unscheduled }), call);
    // Others may have started because this one is done, so only a failed or cancelled task can be reopened.
    if (task.status === "done" || status !== "ready") refuseClosed(task);
    return receipt(await moveTask(call, task, status, columns), call);
  },

  taskClose: async ({ taskId, leaseToken, status, summary }, call) => {
    const task = await requireTask(call, taskId);
    checkLease(task, leaseToken, call.now);
    if (task.status === status && (summary || task.lastSummary) === task.lastSummary) return receipt(task, call);
    refuseClosed(task);
    return receipt(await moveTask(call, task, status, summary ? { lastSummary: summary } : {}), call);
  },

  taskAbort: async ({ taskId, reason }, call) => {
    const task = await requireTask(call, taskId);
    if (task.status === "cancelled") return receipt(task, call);
    refuseClosed(task);
    return receipt(
      await moveTask(call, task, "cancelled", { ...noLease, ...(reason && { lastSummary: reason }) }),
      call,
    );
  },

  taskOperatorPriority: async ({ taskId, operatorPriority, priority }, call) => {
    if (operatorPriority === undefined && priority === undefined) {
      throw errors.invalidArgument({
        message: '"operatorPriority" or "priority" is required.',
        suggestion: "Repeat the call with one of them.",
        field: "operatorPriority",
      });
    }
    const task = await requireTask(call, taskId);
    refuseClosed(task);
    return receipt(await changeTask(call, task, toColumns({ operatorPriority, priority })), call);
  },
} satisfies Partial<WorkspaceHandlers>;
