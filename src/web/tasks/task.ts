/** One task, and what a person can do about it. */
import { html } from "hono/html";
import type { ToolError } from "toolwright/runtime";
import type { Priority, Task } from "../../../generated/agents/types.js";
import { type Content, disclosure, facts, live, meta, notice, panel, problem, rows } from "../components.js";
import { button, field, select } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { count, linked, prose, time, words } from "../text.js";
import { attempt } from "../visit.js";
import { cursorPager, type Workspace, workspacePage } from "../workspace.js";
import { eventLog, lease, statusBadge, taskCard, urgency } from "./parts.js";

const priorities: Priority[] = ["low", "normal", "high", "critical"];
const shownDependencies = 20;

const code = (text: string | undefined): Content => text && html`<code>${text}</code>`;

function details({ visit: { now }, at }: Workspace, task: Task): Content {
  return facts({
    Attempts: task.attempt,
    "Pull request": task.prUrl && linked(task.prUrl),
    Branch: code(task.branch),
    Commit: code(task.headCommit),
    Folder: code(task.worktreePath),
    Executor: [task.executor, task.executorRef].filter(Boolean).join(": "),
    Persona: task.personaSlug,
    "Part of": task.parentTaskId && html`<a href="${at(["tasks", task.parentTaskId])}">Its parent task</a>`,
    "Not before": task.scheduledFor && time(task.scheduledFor, now),
    Created: time(task.createdAt, now),
    Closed: task.closedAt && time(task.closedAt, now),
    Id: code(task.id),
  });
}

async function relatives(workspace: Workspace, { id, dependsOnTaskIds = [] }: Task): Promise<Content> {
  const { visit, slug, at } = workspace;
  const list = (tasks: Task[]): Content => rows(tasks.map((task) => taskCard(workspace, task, true)));
  const awaited = [];
  for (const taskId of dependsOnTaskIds.slice(0, shownDependencies))
    awaited.push(await visit.agents.taskGet({ slug, taskId, limit: 1 }));
  const { tasks, nextCursor } = await visit.agents.taskList({ slug, parentTaskId: id });
  const unshown = dependsOnTaskIds.length - awaited.length;
  return [
    awaited.length > 0 && panel("Depends on", list(awaited), unshown > 0 && meta(`and ${count(unshown)} more`)),
    tasks.length > 0 &&
      panel(
        "Subtasks",
        list(tasks),
        nextCursor && html`<a href="${at(["tasks", "list"], { parent: id })}">Show all</a>`,
      ),
  ];
}

function controls({ visit, at, fields }: Workspace, task: Task): Record<"steer" | "others", Content> {
  const form = (action: string, content: Content[], className?: string): Content =>
    visit.form(at(["tasks", task.id, action]), html`${content}`, className);
  const isOpen = task.closedAt === undefined;
  const steer = form("steer", [
    field("Guidance", "message", {
      rows: 3,
      value: fields.get("message"),
      hint: "Its holder gets it at the next renewal of the lease",
    }),
    button("Send", "primary"),
  ]);
  const priority = form("priority", [
    select(
      "Priority",
      "priority",
      priorities.map((each) => [each, words(each)]),
      task.priority,
    ),
    field("Raise by", "operatorPriority", {
      type: "number",
      value: String(task.operatorPriority ?? 0),
      hint: "Higher goes first, whatever the priority",
    }),
    button("Save"),
  ]);
  const abort = form("abort", [
    field("Reason", "reason", { isOptional: true, value: fields.get("reason"), hint: "Told to its holder" }),
    button("Abort the task", "danger"),
  ]);
  const requeue =
    !["ready", "running", "scheduled", "done"].includes(task.status) &&
    form("requeue", [button("Put back in the queue")]);
  return {
    steer: (isOpen || fields.has("message")) && panel("Steer", steer),
    others: [
      isOpen && panel("Claim order", priority),
      (isOpen || requeue) &&
        panel("Status", [requeue, isOpen && disclosure("abort", "Abort…", abort, fields.has("reason"))]),
    ],
  };
}

async function taskPage(workspace: Workspace, error?: ToolError): Promise<Response> {
  const { visit, slug, at, given } = workspace;
  const task = await visit.agents.taskGet({ slug, taskId: visit.param("task"), limit: 50, cursor: given("cursor") });
  const { steer, others } = controls(workspace, task);
  const path = ["tasks", task.id];
  const about = [
    task.blocker && !task.closedAt && notice([html`<strong>Held up by</strong>`, prose(task.blocker)], "warn"),
    task.description && panel("Description", prose(task.description)),
    task.lastSummary && panel(task.closedAt ? "How it ended" : "Where it stands", prose(task.lastSummary)),
  ];
  const history = [
    await relatives(workspace, task),
    panel("Events, newest first", [
      eventLog(workspace, task.events.toReversed()),
      error ? undefined : cursorPager(workspace, path, task.nextCursor),
    ]),
  ];
  return page(visit, {
    title: task.title,
    trail: [{ label: "Tasks", href: at(["tasks"]) }],
    summary: live("state", meta(statusBadge(task.status), ...urgency(task), lease(task, visit.now))),
    status: error && visit.statusOf(error.code),
    address: error && at(path),
    content: html`${problem(error)}<div class="split">
<div class="stack">${live("about", about)}${steer}${live("history", history)}</div>
<div class="stack">${live("details", panel("Details", details(workspace, task)))}${others}</div></div>`,
  });
}

function action(
  name: string,
  done: string,
  work: (workspace: Workspace, task: { slug: string; taskId: string }) => Promise<unknown>,
): Page {
  return workspacePage("POST", `/tasks/:task/${name}`, (workspace) => {
    const { visit, slug, at } = workspace;
    const taskId = visit.param("task");
    return attempt(
      () => work(workspace, { slug, taskId }).then(() => visit.redirect(at(["tasks", taskId]), done)),
      (error) => taskPage(workspace, error),
    );
  });
}

export const taskPages: Page[] = [
  workspacePage("GET", "/tasks/:task", taskPage),
  action("steer", "Your guidance has been sent.", ({ visit, fields }, task) => {
    const by = visit.access?.username;
    return visit.agents.taskSteer({
      ...task,
      message: fields.get("message") ?? "",
      detail: by === undefined ? undefined : { by },
    });
  }),
  action("priority", "The claim order has been saved.", ({ visit, given }, task) => {
    // The dispatch reads a number from its text, and says what is wrong with any other.
    const operatorPriority = given("operatorPriority") as number | undefined;
    return visit.agents.taskOperatorPriority({ ...task, priority: given<Priority>("priority"), operatorPriority });
  }),
  action("abort", "The task has been aborted.", ({ visit, given }, task) =>
    visit.agents.taskAbort({ ...task, reason: given("reason") }),
  ),
  action("requeue", "The task is back in the queue.", ({ visit }, task) =>
    visit.agents.taskUpdate({ ...task, status: "ready" }),
  ),
];
