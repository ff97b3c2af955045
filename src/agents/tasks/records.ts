import type { JsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Task } from "../../../generated/agents/types.js";
import { isoString } from "../../storage/time.js";
import type { Call } from "../call.js";
import { toRecord } from "../store/columns.js";
import { type Row, requireRow, updateRow } from "../store/rows.js";

export type TaskRow = Row<"tasks">;

const priorities = ["low", "normal", "high", "critical"];

export const noLease = { leaseOwner: null, leaseToken: null, leaseExpiresAt: null, leaseMs: null };

export const isFinal = (status: string): boolean => ["done", "failed", "cancelled"].includes(status);

export const hasLiveLease = ({ leaseExpiresAt }: TaskRow, now: number): boolean =>
  leaseExpiresAt !== null && leaseExpiresAt > now;

export function requireTask(call: Call, taskId: string): Promise<TaskRow> {
  return requireRow(call, "tasks", taskId, "taskId");
}

export function refuseClosed({ id: taskId, status }: TaskRow): void {
  if (isFinal(status)) throw errors.taskClosed({ taskId, status, currentState: status });
}

export function holderOf({ id: taskId, leaseOwner, leaseExpiresAt }: TaskRow) {
  const [holder, until] = [leaseOwner as string, isoString(leaseExpiresAt as number)];
  return { taskId, holder, until, details: { holder, leaseExpiresAt: until } };
}

/**
 * The columns that follow from the others. `claimableAt` is null for a task that time alone will not free,
 * the time at which it will, or 0 once that has come. The claim looks only at the zeros.
 */
export function derivedColumns(task: Partial<TaskRow>, now: number): Pick<TaskRow, "status" | "rank" | "claimableAt"> {
  const {
    status: given = "ready",
    priority = "normal",
    operatorPriority = 0,
    waitingOn = 0,
    leaseExpiresAt = null,
  } = task;
  const queued = given === "ready" || (given === "scheduled" && typeof task.scheduledFor === "number");
  const notBefore = Math.max(task.scheduledFor ?? 0, leaseExpiresAt ?? 0);
  const status = queued ? (notBefore > now ? "scheduled" : "ready") : given;
  const waitsForTimeAlone = waitingOn === 0 && (queued || (given === "running" && leaseExpiresAt !== null));
  const claimableAt = waitsForTimeAlone ? (notBefore > now ? notBefore : 0) : null;
  return { status, rank: operatorPriority * priorities.length + priorities.indexOf(priority), claimableAt };
}

export function changeTask(call: Call, task: TaskRow, columns: JsonObject): Promise<TaskRow> {
  return updateRow(call, "tasks", task, { ...columns, ...derivedColumns({ ...task, ...columns }, call.now) });
}

/** The lease's token is never part of this. */
export function showTask(row: TaskRow, now: number): Task {
  const { claimableAt, leaseExpiresAt, operatorPriority, waitingOn } = row;
  const claimable = claimableAt !== null && claimableAt <= now;
  const task = toRecord<Task>(row);
  if (claimable) task.status = "ready";
  task.operatorPriority = operatorPriority || undefined;
  task.waitingOn = waitingOn || undefined;
  task.claimable = claimable;
  task.leaseExpired = (leaseExpiresAt !== null && leaseExpiresAt <= now) || undefined;
  return task;
}

/** A token that is given must be the task's own. None is needed unless the lease is live. */
export function checkLease(task: TaskRow, token: string | undefined, now: number): void {
  if (token === undefined) {
    if (hasLiveLease(task, now)) throw errors.leaseRequired({ ...holderOf(task), field: "leaseToken" });
  } else if (token !== task.leaseToken) {
    const ended = `it is ${task.status}${task.status === "cancelled" && task.lastSummary ? ` (${task.lastSummary})` : ""}`;
    const reason = task.leaseOwner === null ? ended : `"${task.leaseOwner}" has claimed it`;
    throw errors.leaseLost({ taskId: task.id, reason, field: "leaseToken", currentState: task.status });
  }
}
