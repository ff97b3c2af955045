/** All tasks at a glance, for people. */
import { sql } from "kysely";
import { preview, shortenDeep } from "toolwright/runtime";
import type { TaskCard, TaskEvent, TaskStatus } from "../../../generated/agents/types.js";
import { isoString } from "../../storage/time.js";
import type { Call, WorkspaceHandlers } from "../call.js";
import { toRecord } from "../store/columns.js";
import { pageOf, type Row, rowsOf } from "../store/rows.js";
import { isDue, isTimed } from "./leases.js";
import { hasLiveLease, isFinal, requireTask, showTask, type TaskRow } from "./records.js";

const statuses: TaskStatus[] = [
  "ready",
  "scheduled",
  "waiting",
  "running",
  "needs_input",
  "blocked",
  "awaiting_review",
  "done",
  "failed",
  "cancelled",
];

/** A task whose lease or schedule has run out counts as ready, as `showTask` shows it. */
async function totalsOf({ db, workspace, now }: Call): Promise<(status: TaskStatus) => number> {
  const byStatus = db
    .selectFrom("tasks")
    .select(["status", db.fn.countAll<number>().as("count")])
    .where("workspace", "=", workspace)
    .groupBy("status");
  const totals = new Map((await byStatus.execute()).map(({ status, count }) => [status, count]));
  const freed = await byStatus
    .where("status", "in", ["running", "scheduled"])
    .where("claimableAt", "<=", now)
    .execute();
  for (const { status, count } of freed)
    totals.set(status, (totals.get(status) ?? 0) - count).set("ready", (totals.get("ready") ?? 0) + count);
  return (status) => totals.get(status) ?? 0;
}

async function inClaimOrder(call: Call, limit: number): Promise<TaskRow[]> {
  const best = rowsOf(call, "tasks").orderBy("rank", "desc").orderBy("seq").limit(limit);
  const claimable = [
    ...(await best.where(isDue).execute()),
    ...(await best.where(isTimed).where("claimableAt", "<=", call.now).execute()),
  ];
  claimable.sort((a, b) => b.rank - a.rank || a.seq - b.seq);
  if (claimable.length >= limit) return claimable.slice(0, limit);
  const awaitingOthers = rowsOf(call, "tasks").where("status", "=", "ready").where("claimableAt", "is", null);
  return [
    ...claimable,
    ...(await awaitingOthers
      .orderBy("seq")
      .limit(limit - claimable.length)
      .execute()),
  ];
}

function firstOf(call: Call, status: TaskStatus, limit: number): Promise<TaskRow[]> {
  if (status === "ready") return inClaimOrder(call, limit);
  const all = rowsOf(call, "tasks").where("status", "=", status).limit(limit);
  const ordered = isFinal(status)
    ? all.where("closedAt", "is not", null).orderBy("closedAt", "desc")
    : all.where(sql<boolean>`coalesce("claimableAt" > ${call.now}, true)`);
  return ordered.orderBy("seq", "desc").execute();
}

async function claimTime(call: Call, { id, leaseOwner: owner, attempt }: TaskRow): Promise<string | undefined> {
  const starts = rowsOf(call, "taskEvents").where("taskId", "=", id).where("type", "=", "started");
  // Workers may log events of this type too.
  const claim = await starts
    .where("payload", "=", JSON.stringify({ owner, attempt }))
    .orderBy("seq")
    .limit(1)
    .executeTakeFirst();
  return claim && isoString(claim.createdAt);
}

async function cardOf(call: Call, row: TaskRow): Promise<TaskCard> {
  const task = showTask(row, call.now);
  const {
    id,
    status,
    priority,
    operatorPriority,
    waitingOn,
    scheduledFor,
    leaseOwner,
    leaseExpiresAt,
    leaseExpired,
    closedAt,
  } = task;
  const note = isFinal(status) ? task.lastSummary : (task.blocker ?? task.lastSummary);
  return {
    ...{
      id,
      title: preview(task.title, 140),
      note: note && preview(note, 100),
      status,
      priority,
      operatorPriority,
      waitingOn,
      scheduledFor,
    },
    ...{ leaseOwner, leaseExpiresAt, leaseExpired, closedAt },
    claimedAt: hasLiveLease(row, call.now) ? await claimTime(call, row) : undefined,
  };
}

export const boardHandlers = {
  taskBoard: async ({ limit }, call) => {
    const totalOf = await totalsOf(call);
    const columns = [];
    for (const status of statuses) {
      const [total, tasks] = [totalOf(status), [] as TaskCard[]];
      if (total > 0 && limit > 0)
        for (const row of await firstOf(call, status, limit)) tasks.push(await cardOf(call, row));
      columns.push({ status, total, tasks });
    }
    return { columns };
  },

  taskActivity: async (page, call) => {
    const { items, nextCursor } = await pageOf(rowsOf(call, "taskEvents"), page, async (rows: Row<"taskEvents">[]) => {
      const events = [];
      for (const row of rows) {
        const event = toRecord<TaskEvent>(row);
        const payload = event.payload && shortenDeep(event.payload, 200, { items: 5 });
        const truncated = JSON.stringify(payload) !== JSON.stringify(event.payload) || undefined;
        events.push({
          ...event,
          payload,
          truncated,
          taskTitle: preview((await requireTask(call, row.taskId)).title, 140),
        });
      }
      return events;
    });
    return { events: items, nextCursor };
  },
} satisfies Partial<WorkspaceHandlers>;
