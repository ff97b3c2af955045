/** Plans: their versions, what changed between any two, and their links. */
import { html } from "hono/html";
import type { Plan, PlanLink, PlanStatus, PlanVersion } from "../../../generated/agents/types.js";
import {
  badge,
  type Content,
  card,
  empty,
  filters,
  meta,
  notice,
  pager,
  panel,
  rows,
  type Tone,
} from "../components.js";
import { button, field, hidden } from "../forms.js";
import { page } from "../layout.js";
import { memoryAddress } from "../memory/parts.js";
import type { Page } from "../pages.js";
import { count, linked, prose, time, words } from "../text.js";
import { cursorPager, type Workspace, workspacePage } from "../workspace.js";
import { compare, diffTable } from "./diff.js";

const tones: Record<PlanStatus, Tone> = { draft: "neutral", active: "info", done: "good", archived: "neutral" };
const targetNames: Record<string, string> = { pr: "Pull request", url: "Address", repo: "Repository" };
const linesPerPage = 1000;

const statusBadge = ({ status = "draft" }: Plan): Content => badge(words(status), tones[status]);

/** The dispatch reads a number from its text, and says what is wrong with any other. */
const versionIn = ({ given }: Workspace, name: string): number | undefined => given(name) as number | undefined;

async function readVersion({ visit, slug }: Workspace, version?: number): Promise<[Plan, PlanVersion]> {
  const plan = await visit.agents.planGet({ slug, planId: visit.param("plan"), version });
  return [plan, (plan.requestedVersion ?? plan.currentVersion) as PlanVersion];
}

async function listPage(workspace: Workspace): Promise<Response> {
  const { visit, slug, at, given } = workspace;
  const status = given<PlanStatus>("status");
  const { plans, nextCursor } = await visit.agents.planList({ slug, status, cursor: given("cursor") });
  const choices = [undefined, ...Object.keys(tones)].map((each) => ({
    label: words(each ?? "all"),
    href: at(["plans"], { status: each }),
    isCurrent: each === status,
  }));
  const cards = plans.map((plan) =>
    card(plan.title, at(["plans", plan.id]), [
      prose(plan.summary),
      meta(
        statusBadge(plan),
        count(plan.versionCount, "version"),
        html`changed ${time(plan.updatedAt ?? plan.createdAt, visit.now)}`,
      ),
    ]),
  );
  const nothing = status
    ? empty("No such plans", "Choose another status.")
    : empty(
        "No plans yet",
        "A plan is a document that keeps every version. Ask an agent to write one, or start it yourself:",
        'toolwright agents plan-create "Refunds" --body "1. Ask the bank"',
      );
  const content = [
    (plans.length > 0 || status !== undefined) && filters("Status", choices),
    plans.length > 0 ? rows(cards) : nothing,
    cursorPager(workspace, ["plans"], nextCursor),
  ];
  return page(visit, { title: "Plans", content });
}

function compareForm({ at }: Workspace, { id, versionCount }: Plan, from: number, to: number): Content {
  const number = (label: string, name: string, value: number): Content =>
    field(label, name, { type: "number", value: String(value), attributes: html`min="1" max="${versionCount}"` });
  return html`<form class="inline compare" action="${at(["plans", id, "diff"])}">${number("From", "from", from)}${number("To", "to", to)}${button("Compare")}</form>`;
}

async function versionsPanel(workspace: Workspace, plan: Plan, shown: number): Promise<Content> {
  const { visit, slug, at, given } = workspace;
  const { versions, nextCursor } = await visit.agents.planListVersions({
    slug,
    planId: plan.id,
    limit: 10,
    cursor: given("versions"),
  });
  const cards = versions.map(({ version, isCurrent, changeNote, author, createdAt }) =>
    card(`Version ${version}`, at(["plans", plan.id], { version }), [
      changeNote && html`<p class="note">${linked(changeNote)}</p>`,
      meta(
        isCurrent && badge("Current", "good"),
        author,
        time(createdAt, visit.now),
        version > 1 &&
          html`<a href="${at(["plans", plan.id, "diff"], { from: version - 1, to: version })}">Changes<span class="unseen"> in version ${version}</span></a>`,
      ),
    ]),
  );
  const [from, to] = shown > 1 ? [shown - 1, shown] : [1, plan.versionCount];
  return panel("Versions", [
    rows(cards),
    cursorPager(workspace, ["plans", plan.id], nextCursor, "versions"),
    plan.versionCount > 1 && compareForm(workspace, plan, from, to),
  ]);
}

async function linkCard(workspace: Workspace, { targetType, targetId, relation, label }: PlanLink): Promise<Content> {
  const { visit, slug, at } = workspace;
  const about = meta(targetNames[targetType] ?? words(targetType), relation);
  if (targetType === "task")
    return card(
      label ?? (await visit.agents.taskGet({ slug, taskId: targetId, limit: 1 })).title,
      at(["tasks", targetId]),
      about,
    );
  if (targetType === "plan")
    return card(
      label ?? (await visit.agents.planGet({ slug, planId: targetId })).title,
      at(["plans", targetId]),
      about,
    );
  if (targetType === "memory") {
    const name = label ?? (await visit.agents.searchMemory({ slug, key: targetId })).memories[0]?.key ?? targetId;
    return card(name, memoryAddress(workspace, targetId), about);
  }
  return card(linked(label ?? targetId), undefined, [label && html`<p class="note">${linked(targetId)}</p>`, about]);
}

async function linksPanel(workspace: Workspace, plan: Plan): Promise<Content> {
  const { visit, slug, given } = workspace;
  const { links, nextCursor } = await visit.agents.planListLinks({ slug, planId: plan.id, cursor: given("links") });
  const cards: Content[] = [];
  for (const link of links) cards.push(await linkCard(workspace, link));
  const none = html`<p class="muted">None yet. An agent links tasks, memories and pull requests with <code>agent_os_plan_add_link</code>.</p>`;
  return panel("Links", [
    cards.length > 0 ? rows(cards) : none,
    cursorPager(workspace, ["plans", plan.id], nextCursor, "links"),
  ]);
}

async function planPage(workspace: Workspace): Promise<Response> {
  const { visit, at } = workspace;
  const [plan, { version, isCurrent, body }] = await readVersion(workspace, versionIn(workspace, "version"));
  const makeCurrent = visit.form(
    at(["plans", plan.id, "current"]),
    html`${hidden({ version })}${button("Make this version current")}`,
  );
  const text = panel(
    `Version ${version}`,
    body ? prose(body) : html`<p class="muted">This version has no text.</p>`,
    isCurrent ? badge("Current", "good") : makeCurrent,
  );
  const side = [await versionsPanel(workspace, plan, version), await linksPanel(workspace, plan)];
  return page(visit, {
    title: plan.title,
    trail: [{ label: "Plans", href: at(["plans"]) }],
    summary: meta(statusBadge(plan), html`<code>${plan.planSlug}</code>`),
    content: [prose(plan.summary), html`<div class="split">${text}<div class="stack">${side}</div></div>`],
  });
}

async function diffPage(workspace: Workspace): Promise<Response> {
  const { visit, at, given } = workspace;
  const [plan, fresh] = await readVersion(workspace, versionIn(workspace, "to"));
  const [, old] = await readVersion(workspace, versionIn(workspace, "from") ?? Math.max(fresh.version - 1, 1));
  const { lines, isExact } = compare(old.body ?? "", fresh.body ?? "");
  const start = Math.max(0, Number.parseInt(given("line") ?? "", 10) || 0);
  const from = (line: number): string => at(["plans", plan.id, "diff"], { from: old.version, to: fresh.version, line });
  const total = (kind: string): string => count(lines.filter((line) => line.kind === kind).length, "line");
  return page(visit, {
    title: `From version ${old.version} to ${fresh.version}`,
    trail: [
      { label: "Plans", href: at(["plans"]) },
      { label: plan.title, href: at(["plans", plan.id]) },
    ],
    summary: meta(
      badge(`${total("added")} added`, "good"),
      badge(`${total("removed")} removed`, "bad"),
      fresh.version === old.version + 1 && fresh.changeNote && linked(fresh.changeNote),
    ),
    actions: compareForm(workspace, plan, old.version, fresh.version),
    content: [
      !isExact &&
        notice(
          "These versions differ too much to be matched line by line, so all between their common start and end is shown as replaced.",
          "warn",
        ),
      lines.length > 0
        ? diffTable(lines.slice(start, start + linesPerPage))
        : empty("No difference", "These versions have the same text. Choose two others."),
      pager({
        previous: start > 0 && from(Math.max(start - linesPerPage, 0)),
        next: start + linesPerPage < lines.length && from(start + linesPerPage),
      }),
    ],
  });
}

async function markCurrent(workspace: Workspace): Promise<Response> {
  const { visit, slug, at } = workspace;
  const { id } = await visit.agents.planMarkCurrent({
    slug,
    planId: visit.param("plan"),
    version: versionIn(workspace, "version"),
  });
  return visit.redirect(at(["plans", id]), "Agents now get this version.");
}

export const planPages: Page[] = [
  workspacePage("GET", "/plans", listPage),
  workspacePage("GET", "/plans/:plan", planPage),
  workspacePage("GET", "/plans/:plan/diff", diffPage),
  workspacePage("POST", "/plans/:plan/current", markCurrent),
];
