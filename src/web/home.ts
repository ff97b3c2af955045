/** What needs a person, and what the agents are doing, in the current workspace. */
import { html } from "hono/html";
import type { TaskStatus } from "../../generated/agents/types.js";
import { type Content, card, empty, live, meta, notice, panel, rows, stats } from "./components.js";
import { page } from "./layout.js";
import { currentWorkspace, workspacesOf } from "./menu.js";
import type { Page } from "./pages.js";
import { eventLog, taskCard } from "./tasks/parts.js";
import { count, href, prose, time } from "./text.js";
import type { Visit } from "./visit.js";
import { type Workspace, workspaceOf } from "./workspace.js";

const needingAPerson: TaskStatus[] = ["needs_input", "blocked", "awaiting_review"];
const shownProjects = 6;

const quiet = (text: string): Content => html`<p class="muted">${text}</p>`;

async function projectsPanel(visit: Visit): Promise<Content> {
  const projects = await visit.projects.list();
  const cards = projects
    .slice(0, shownProjects)
    .map(({ id, name, place }) => card(name, href(["projects", id]), meta(place)));
  return cards.length > 0 && panel("Projects", rows(cards), html`<a href="/projects">All projects</a>`);
}

async function overview(workspace: Workspace): Promise<Content> {
  const { visit, slug, at } = workspace;
  const { columns } = await visit.agents.taskBoard({ slug, limit: 5 });
  const { counts, lastSession } = await visit.agents.getContext({ slug });
  const { events } = await visit.agents.taskActivity({ slug, limit: 6 });
  const among = (statuses: TaskStatus[]) => columns.filter(({ status }) => statuses.includes(status));
  const total = (statuses: TaskStatus[]): number => among(statuses).reduce((sum, column) => sum + column.total, 0);
  const list = (statuses: TaskStatus[], none: string): Content => {
    const cards = among(statuses).flatMap(({ tasks }) =>
      tasks.map((task) => taskCard(workspace, task, statuses.length > 1)),
    );
    return cards.length > 0 ? rows(cards) : quiet(none);
  };
  const left = [
    panel(
      "Waiting for you",
      list(needingAPerson, "No task waits for a person."),
      html`<a href="${at(["tasks"])}">Task board</a>`,
    ),
    panel("Running now", list(["running"], "No agent is working on a task.")),
  ];
  const right = [
    panel(
      "Latest events",
      events.length > 0 ? eventLog(workspace, events) : quiet("Claims, updates and results of tasks appear here."),
      html`<a href="${at(["tasks", "activity"])}">All activity</a>`,
    ),
    lastSession && panel("Last session", prose(lastSession.summary), meta(time(lastSession.createdAt, visit.now))),
    await projectsPanel(visit),
  ];
  return [
    stats([
      { label: "Waiting for you", value: total(needingAPerson), href: at(["tasks"]) },
      { label: "Running", value: total(["running"]), href: at(["tasks", "list"], { status: "running" }) },
      { label: "Ready", value: total(["ready"]), href: at(["tasks", "list"], { status: "ready" }) },
      { label: "Memories to review", value: counts.needsReview as number, href: at(["memory"]) },
    ]),
    html`<div class="grid"><div class="stack">${left}</div><div class="stack">${right}</div></div>`,
  ];
}

function welcome(visit: Visit): Content {
  const title = "No agent has written here yet";
  if (!visit.isHub)
    return empty(
      title,
      "Add this server to your agent's MCP client. Its tasks, memories and plans then appear on this page.",
      "toolwright serve agents",
    );
  const advice = html`<a href="/account">Make a key</a>, and start your agent's server with it as <code>KYNVER_API_KEY</code> and this hub's address as <code>KYNVER_API_URL</code>.`;
  return empty(title, advice, "toolwright serve agents");
}

async function homePage(visit: Visit): Promise<Response> {
  const slugs = await workspacesOf(visit);
  const slug = currentWorkspace(visit, slugs);
  const invited = visit.isHub ? (await visit.hub.workspaceList()).invitations.length : 0;
  return page(visit, {
    title: "Home",
    summary: slugs.length > 0 && html`Workspace <strong>${slug}</strong>`,
    content: live("home", [
      invited > 0 &&
        notice(html`You have <a href="/workspaces">${count(invited, "invitation")}</a> to share a workspace.`),
      slugs.length > 0 ? await overview(workspaceOf(visit, slug)) : [welcome(visit), await projectsPanel(visit)],
    ]),
  });
}

export const homePages: Page[] = [{ method: "GET", path: "/", handle: homePage }];
