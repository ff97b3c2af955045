import { errors } from "../../../generated/agents/errors.js";
import type { Call } from "../call.js";
import { requireRow, rowsOf } from "../store/rows.js";
import { changeTask } from "./records.js";

/** Refuses a link from `taskId` to any of `targets` from which `next` leads back to it. */
async function refuseCycle(
  taskId: string,
  targets: string[],
  field: string,
  next: (id: string) => Promise<string[]>,
): Promise<void> {
  const cameFrom = new Map(targets.map((id) => [id, taskId]));
  for (const id of cameFrom.keys()) {
    if (id === taskId) {
      const cycle = [taskId];
      do cycle.push(cameFrom.get(cycle.at(-1) as string) as string);
      while (cycle.at(-1) !== taskId);
      cycle.reverse();
      const shown = cycle.length > 40 ? [...cycle.slice(0, 20), "…", ...cycle.slice(-20)] : cycle;
      throw errors.dependencyCycle({
        message: `This would make a cycle: ${shown.join(" -> ")}.`,
        field,
        details: { cycle: shown },
      });
    }
    for (const further of await next(id)) if (!cameFrom.has(further)) cameFrom.set(further, id);
  }
}

export function checkParent(call: Call, taskId: string, parentTaskId: string): Promise<void> {
  return refuseCycle(taskId, [parentTaskId], "parentTaskId", async (id) =>
    [(await requireRow(call, "tasks", id, "parentTaskId")).parentTaskId ?? []].flat(),
  );
}

/** Makes `ids` what the task depends on, and returns the columns that say so. Nothing can depend on a new task yet. */
export async function setDependencies(
  call: Call,
  taskId: string,
  ids: string[],
  isNew: boolean,
): Promise<{ waitingOn: number; dependsOnTaskIds: string | null }> {
  const { db } = call;
  const distinct = [...new Set(ids)];
  let waitingOn = 0;
  for (const id of distinct)
    if ((await requireRow(call, "tasks", id, "dependsOnTaskIds")).status !== "done") waitingOn++;
  if (!isNew) {
    const awaited = async (id: string): Promise<string[]> =>
      (await db.selectFrom("taskDependencies").select("dependsOnId").where("taskId", "=", id).execute()).map(
        ({ dependsOnId }) => dependsOnId,
      );
    await refuseCycle(taskId, distinct, "dependsOnTaskIds", awaited);
    await db.deleteFrom("taskDependencies").where("taskId", "=", taskId).execute();
  }
  for (const dependsOnId of distinct) await db.insertInto("taskDependencies").values({ taskId, dependsOnId }).execute();
  return { waitingOn, dependsOnTaskIds: distinct.length > 0 ? JSON.stringify(distinct) : null };
}

/** Tells the tasks that wait for `taskId` that it is done. */
export async function releaseDependents(call: Call, taskId: string): Promise<void> {
  const links = await call.db
    .selectFrom("taskDependencies")
    .select("taskId")
    .where("dependsOnId", "=", taskId)
    .execute();
  for (const link of links) {
    const task = await rowsOf(call, "tasks").where("id", "=", link.taskId).executeTakeFirstOrThrow();
    await changeTask(call, task, { waitingOn: task.waitingOn - 1 });
  }
}
