import { sql } from "kysely";
import { errors } from "../../../generated/agents/errors.js";
import type { Lease } from "../../../generated/agents/types.js";
import { isoString } from "../../storage/time.js";
import type { Call, InputOf, WorkspaceHandlers } from "../call.js";
import { fingerprintOf } from "../store/columns.js";
import { matching, rowsOf } from "../store/rows.js";
import { addEvent } from "./events.js";
import {
  changeTask,
  checkLease,
  hasLiveLease,
  holderOf,
  refuseClosed,
  requireTask,
  showTask,
  type TaskRow,
} from "./records.js";

const steeringPerReply = 20;

/** Literals, so that the partial indexes apply without planning the statement again. */
export const isDue = sql<boolean>`"claimableAt" = 0`;
export const isTimed = sql<boolean>`"claimableAt" > 0`;

/** The lease as its holder sees it, with the steering that the holder has not been given. */
async function handOver(call: Call, task: TaskRow): Promise<Lease> {
  const unseen = rowsOf(call, "taskEvents")
    .where("taskId", "=", task.id)
    .where("seq", ">", task.steeringSeen)
    .where("type", "=", "steer");
  const events = await unseen.orderBy("seq").limit(steeringPerReply).execute();
  const last = events.at(-1);
  if (last) await call.db.updateTable("tasks").set({ steeringSeen: last.seq }).where("seq", "=", task.seq).execute();
  const steering = events.map(({ payload, createdAt }) => {
    const { message, detail } = JSON.parse(payload ?? "{}");
    const isSteerCall =
      typeof message === "string" &&
      (detail === undefined || (typeof detail === "object" && detail !== null && !Array.isArray(detail)));
    return { ...(isSteerCall ? { message, detail } : { message: payload ?? "" }), createdAt: isoString(createdAt) };
  });
  return { ...showTask(task, call.now), leaseToken: task.leaseToken as string, steering };
}

async function whyNot(call: Call, taskId: string): Promise<Error> {
  const task = await requireTask(call, taskId);
  refuseClosed(task);
  if (hasLiveLease(task, call.now)) return errors.taskAlreadyClaimed({ ...holderOf(task), currentState: task.status });
  const reasons = [
    task.waitingOn > 0 &&
      `${task.waitingOn} of the tasks that it depends on ${task.waitingOn === 1 ? "is" : "are"} not done`,
    (task.scheduledFor ?? 0) > call.now && `it is scheduled for ${isoString(task.scheduledFor as number)}`,
    task.claimableAt === null && `it is ${task.status}`,
  ];
  return errors.taskNotReady({
    taskId,
    reason: reasons.find(Boolean) || "it is for another executor or persona",
    currentState: task.status,
  });
}

async function claim(
  call: Call,
  { owner, leaseSeconds, taskId, executor, personaSlug }: InputOf<"taskClaim">,
): Promise<TaskRow> {
  const { db, workspace, now } = call;
  // Schedules and leases that have run out join the queue here, so that nothing has to watch the clock.
  await db
    .updateTable("tasks")
    .set({ claimableAt: 0 })
    .where("workspace", "=", workspace)
    .where(isTimed)
    .where("claimableAt", "<=", now)
    .execute();
  const due = matching(db.selectFrom("tasks").select("seq").where("workspace", "=", workspace).where(isDue), {
    id: taskId,
    executor,
    personaSlug,
  });
  const best = taskId === undefined ? due.orderBy("rank", "desc").orderBy("seq").limit(1) : due;
  const leaseMs = Math.round(leaseSeconds * 1000);
  const lease = {
    leaseOwner: owner,
    leaseToken: crypto.randomUUID(),
    leaseMs,
    leaseExpiresAt: now + leaseMs,
    claimableAt: now + leaseMs,
  };
  const task = await db
    .updateTable("tasks")
    .set({ ...lease, status: "running", attempt: sql`"attempt" + 1`, steeringSeen: 0, updatedAt: now })
    .where("seq", "=", best)
    .returningAll()
    .executeTakeFirst();
  if (task === undefined) throw taskId === undefined ? errors.noTaskReady({}) : await whyNot(call, taskId);
  await addEvent(call, task.id, { type: "started", payload: { owner, attempt: task.attempt } });
  return task;
}

export const leaseHandlers = {
  taskClaim: async (input, call) => {
    const { db, workspace } = call;
    const { idempotencyKey, owner, taskId, executor, personaSlug } = input;
    if (idempotencyKey === undefined) return handOver(call, await claim(call, input));
    const fingerprint = fingerprintOf({ owner, taskId, executor, personaSlug });
    const earlier = await db
      .selectFrom("taskClaims")
      .selectAll()
      .where("workspace", "=", workspace)
      .where("idempotencyKey", "=", idempotencyKey)
      .executeTakeFirst();
    if (earlier) {
      const task = await requireTask(call, earlier.taskId);
      if (earlier.fingerprint !== fingerprint)
        throw errors.keyConflict({
          key: idempotencyKey,
          kind: "claim",
          field: "idempotencyKey",
          details: { existing: showTask(task, call.now) },
        });
      checkLease(task, earlier.leaseToken, call.now);
      // The first reply may have been lost with its steering, and the lease may have run out since.
      const revived =
        task.leaseMs !== null && !hasLiveLease(task, call.now)
          ? await changeTask(call, task, { leaseExpiresAt: call.now + task.leaseMs })
          : task;
      return handOver(call, { ...revived, steeringSeen: 0 });
    }
    const task = await claim(call, input);
    await db
      .insertInto("taskClaims")
      .values({ workspace, idempotencyKey, fingerprint, taskId: task.id, leaseToken: task.leaseToken as string })
      .execute();
    return handOver(call, task);
  },

  taskRenewLease: async ({ taskId, leaseToken, leaseSeconds }, call) => {
    const task = await requireTask(call, taskId);
    checkLease(task, leaseToken, call.now);
    refuseClosed(task);
    const leaseMs = leaseSeconds === undefined ? (task.leaseMs as number) : Math.round(leaseSeconds * 1000);
    return handOver(call, await changeTask(call, task, { leaseMs, leaseExpiresAt: call.now + leaseMs }));
  },
} satisfies Partial<WorkspaceHandlers>;
