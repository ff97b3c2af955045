/** The tasks of a workspace: as a board, as a list, and as the log of their events. */
import type { TaskStatus } from "../../../generated/agents/types.js";
import { board, type Column, type Content, empty, filters, live, panel, rows } from "../components.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { count, words } from "../text.js";
import { cursorPager, tabsOf, type Workspace, workspacePage } from "../workspace.js";
import { eventLog, taskCard, tones } from "./parts.js";

/** The first status of a lane always has its column, and the others once they have a task. */
const lanes: TaskStatus[][] = [
  ["ready", "scheduled", "waiting"],
  ["running"],
  ["needs_input", "blocked"],
  ["awaiting_review"],
  ["done", "failed", "cancelled"],
];
const tabs = { Board: ["tasks"], List: ["tasks", "list"], Activity: ["tasks", "activity"] };

const noTasks = (): Content =>
  empty(
    "No tasks yet",
    "A task appears here as soon as an agent creates it. You can add one yourself:",
    'toolwright agents task-create "Add refunds"',
  );

function tasksPage(workspace: Workspace, tab: keyof typeof tabs, content: Content): Promise<Response> {
  const width = tab === "Board" ? "full" : undefined;
  return page(workspace.visit, {
    title: "Tasks",
    tabs: tabsOf(workspace, tabs, tab),
    width,
    content: live("tasks", content),
  });
}

async function boardPage(workspace: Workspace): Promise<Response> {
  const { visit, slug, at } = workspace;
  const { columns } = await visit.agents.taskBoard({ slug, limit: 12 });
  const laneOf = (statuses: TaskStatus[]): Column[] => {
    const shown = statuses.flatMap((status, index) =>
      columns.filter((each) => each.status === status && (index === 0 || each.total > 0)),
    );
    return shown.map(({ status, total, tasks }) => ({
      ...{ title: words(status), tone: tones[status], total, more: at(["tasks", "list"], { status }) },
      cards: tasks
        .slice(0, 12 / shown.length)
        .map((task) => taskCard(workspace, status === "done" ? { ...task, note: undefined } : task)),
    }));
  };
  return tasksPage(workspace, "Board", columns.some(({ total }) => total > 0) ? board(lanes.map(laneOf)) : noTasks());
}

async function listPage(workspace: Workspace): Promise<Response> {
  const { visit, slug, at, given } = workspace;
  const [status, parentTaskId] = [given<TaskStatus>("status"), given("parent")];
  const { tasks, nextCursor } = await visit.agents.taskList({ slug, status, parentTaskId, cursor: given("cursor") });
  const { columns } = await visit.agents.taskBoard({ slug, limit: 0 });
  const choices = columns
    .filter((column) => column.total > 0 || column.status === status)
    .map((column) => ({
      label: `${words(column.status)} ${count(column.total)}`,
      href: at(tabs.List, { status: column.status }),
      isCurrent: column.status === status,
    }));
  if (choices.length === 0) return tasksPage(workspace, "List", noTasks());
  return tasksPage(workspace, "List", [
    filters("Status", [
      { label: "All", href: at(tabs.List), isCurrent: (status ?? parentTaskId) === undefined },
      ...choices,
    ]),
    tasks.length > 0
      ? rows(tasks.map((task) => taskCard(workspace, { ...task, note: task.lastSummary ?? task.blocker }, true)))
      : empty("No such tasks", "Choose another status."),
    cursorPager(workspace, tabs.List, nextCursor),
  ]);
}

async function activityPage(workspace: Workspace): Promise<Response> {
  const { visit, slug, given } = workspace;
  const { events, nextCursor } = await visit.agents.taskActivity({ slug, limit: 30, cursor: given("cursor") });
  const log = events.length > 0 ? panel("Events, newest first", eventLog(workspace, events)) : noTasks();
  return tasksPage(workspace, "Activity", [log, cursorPager(workspace, tabs.Activity, nextCursor)]);
}

export const boardPages: Page[] = [
  workspacePage("GET", "/tasks", boardPage),
  workspacePage("GET", "/tasks/list", listPage),
  workspacePage("GET", "/tasks/activity", activityPage),
];
