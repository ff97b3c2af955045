/** A workspace with 100,000 tasks and 100,000 memories in all their states, and the pages that show it. */
import type { Call } from "../../src/agents/call.js";
import { memoryHandlers } from "../../src/agents/memory/handlers.js";
import { addMemory } from "../../src/agents/memory/records.js";
import { planHandlers } from "../../src/agents/plans.js";
import { skillHandlers } from "../../src/agents/skills/handlers.js";
import { eventHandlers } from "../../src/agents/tasks/events.js";
import { taskHandlers } from "../../src/agents/tasks/handlers.js";
import { leaseHandlers } from "../../src/agents/tasks/leases.js";
import { seededRandom } from "./measure.js";
import { wordSource } from "./words.js";

const priorities = ["low", "normal", "normal", "high"] as const;
const parked = ["waiting", "blocked", "needs_input", "awaiting_review", "failed", "cancelled"] as const;

/** Returns the paths of its pages, by their names. */
export async function fillWorkspace(call: Call, size = 100_000): Promise<Record<string, string>> {
  const random = seededRandom(8);
  const words = wordSource(random);
  const ids: string[] = [];
  for (let count = 0; count < size; count++) {
    const lot = random();
    const scheduledFor = lot > 0.97 ? new Date(call.now + 1e9).toISOString() : undefined;
    const fields = { title: words(6), description: words(30), priority: priorities[count % 4], scheduledFor };
    const { id: taskId } = await taskHandlers.taskCreate(fields, call);
    ids.push(taskId);
    if (lot < 0.45) await taskHandlers.taskClose({ taskId, status: "done", summary: words(10) }, call);
    else if (lot < 0.6) await taskHandlers.taskUpdate({ taskId, status: parked[count % 6], blocker: words(8) }, call);
    else if (lot < 0.61)
      await leaseHandlers.taskClaim(
        { taskId, owner: `worker-${count % 50}`, leaseSeconds: count % 2 ? 86_400 : 1 },
        call,
      );
  }
  const { id: taskId } = await taskHandlers.taskCreate({ title: words(6), dependsOnTaskIds: ids.slice(0, 30) }, call);
  for (let count = 0; count < 2000; count++) await eventHandlers.taskSteer({ taskId, message: words(20) }, call);

  // The states are the oldest memories, so that a list has the longest way to them.
  for (let count = 0; count < 1000; count++)
    await memoryHandlers.recordState({ subject: `pr:${count % 15}`, content: words(8) }, call);
  for (let count = 0; count < size; count++) {
    const reviewStatus = ([undefined, "needs_review", "approved"] as const)[count % 10];
    await addMemory(call, {
      key: `m${count}`,
      content: words(25),
      reviewStatus,
      sourceRefs: [{ type: "commit", ref: `${count}` }],
    });
  }
  let key = "m1";
  for (let count = 0; count < 50; count++) {
    const correction = { targetSlug: key, key: `c${count}`, content: words(25), reason: words(6) };
    ({ key } = await memoryHandlers.correctMemory({ ...correction, reasonClass: "memory_wrong" }, call));
  }
  for (let count = 0; count < 100; count++)
    await skillHandlers.createSkill({ name: `skill ${count}`, description: words(12), instructions: words(500) }, call);

  const lines = Array.from({ length: 1000 }, () => words(12));
  for (let count = 0; count < 200; count++)
    await planHandlers.planCreate({ title: `plan ${count}`, body: lines.join("\n") }, call);
  for (let count = 0; count < 100; count++) {
    for (let edit = 0; edit < 3; edit++) lines[Math.floor(random() * lines.length)] += ` ${words(2)}`;
    await planHandlers.planAddVersion({ planId: "plan-0", body: lines.join("\n"), makeCurrent: true }, call);
    await planHandlers.planAddLink(
      { planId: "plan-0", targetType: "task", targetId: ids[count] as string, relation: "related" },
      call,
    );
  }
  const inside = {
    "Task board": "tasks",
    "Task list": "tasks/list",
    "Task list, ready": "tasks/list?status=ready",
    "Task list, running, far back": "tasks/list?status=running&cursor=20000",
    Activity: "tasks/activity",
    "Task with 2,000 events": `tasks/${taskId}`,
    "Review queue": "memory",
    "All memories": "memory/all",
    "Memory search": `memory/all?q=${encodeURIComponent(words(4))}`,
    "Memory search, approved": `memory/all?show=approved&q=${encodeURIComponent(words(4))}`,
    "Active state": "memory/state",
    "Memory with 50 corrections": `memory/entry?key=${key}`,
    Skills: "skills",
    Skill: "skills/skill-0",
    Plans: "plans",
    "Plan of 1,000 lines": "plans/plan-0",
    "Its diff over 100 versions": "plans/plan-0/diff?from=1&to=101",
  };
  return Object.fromEntries(Object.entries(inside).map(([name, path]) => [name, `/w/${call.slug}/${path}`]));
}
