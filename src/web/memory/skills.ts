/** Skills, and whether each is bound to the workspace. */
import { html } from "hono/html";
import type { Skill } from "../../../generated/agents/types.js";
import { badge, type Content, facts, type Markup, meta, panel, rows, table } from "../components.js";
import { button, hidden } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { data, linked, prose, time, words } from "../text.js";
import { cursorPager, type Workspace, workspacePage } from "../workspace.js";
import { memoryAddress } from "./parts.js";

const sourceOf = ({ source }: Skill): string => (source === "builtin" ? "Built in" : "Your own");

function binding({ enabled, bound, status }: Skill): Markup {
  if (enabled) return badge("Enabled", "good");
  return status === "active"
    ? badge(bound ? "Disabled" : "Not bound")
    : badge(words(status), status === "draft" ? "warn" : "neutral");
}

function toggle({ visit, at }: Workspace, { id, name, enabled }: Skill, from?: "list"): Markup {
  const label = html`${enabled ? "Disable" : "Enable"}<span class="unseen"> ${name}</span>`;
  return visit.form(
    at(["skills", id, "binding"]),
    html`${hidden({ enabled: String(!enabled), from })}${button(label)}`,
  );
}

async function listPage(workspace: Workspace): Promise<Response> {
  const { visit, slug, at, given } = workspace;
  const { skills, nextCursor } = await visit.agents.listSkills({ slug, cursor: given("cursor") });
  const row = (skill: Skill): Content[] => [
    html`<a class="title" href="${at(["skills", skill.id])}">${skill.name}</a><p class="note">${linked(skill.description)}</p>`,
    html`<span class="whole">${sourceOf(skill)}</span>`,
    binding(skill),
    toggle(workspace, skill, "list"),
  ];
  return page(visit, {
    title: "Skills",
    summary: html`Agents are offered the enabled ones. Add your own with <code>toolwright agents create-skill</code>, or import <code>SKILL.md</code> files.`,
    content: [
      table(["Skill", "Source", "Binding", ""], skills.map(row)),
      cursorPager(workspace, ["skills"], nextCursor),
    ],
  });
}

async function skillPage(workspace: Workspace): Promise<Response> {
  const { visit, slug, at } = workspace;
  const skill = await visit.agents.getSkill({ slug, skillId: visit.param("skill") });
  const { description, instructions, triggerRules = [], lessons = [], category, config, metadata, updatedAt } = skill;
  const learned = lessons.map(
    ({ key, content }) =>
      html`<li class="card">${prose(content)}${meta(html`<a href="${memoryAddress(workspace, key)}">Review it</a>`)}</li>`,
  );
  const main = [
    panel("Instructions", prose(instructions)),
    panel(
      "Latest lessons",
      learned.length > 0
        ? rows(learned)
        : html`<p class="muted">None yet. An agent adds one with <code>agent_os_write_skill_memory</code>.</p>`,
    ),
  ];
  const side = [
    panel("Details", [
      facts({
        Slug: html`<code>${skill.slug}</code>`,
        Category: category,
        Changed: updatedAt && time(updatedAt, visit.now),
      }),
      data(metadata),
    ]),
    triggerRules.length > 0 && panel("When to use it", triggerRules.map(prose)),
    data(config) && panel("Settings of its binding", data(config)),
  ];
  return page(visit, {
    title: skill.name,
    trail: [{ label: "Skills", href: at(["skills"]) }],
    summary: meta(binding(skill), sourceOf(skill)),
    actions: toggle(workspace, skill),
    content: [
      prose(description),
      html`<div class="split"><div class="stack">${main}</div><div class="stack">${side}</div></div>`,
    ],
  });
}

async function bind({ visit, slug, at, given }: Workspace): Promise<Response> {
  const { id, enabled } = await visit.agents.bindSkill({
    slug,
    skillId: visit.param("skill"),
    enabled: given("enabled") === "true",
  });
  return visit.redirect(
    at(given("from") === "list" ? ["skills"] : ["skills", id]),
    `The skill is ${enabled ? "enabled" : "disabled"}.`,
  );
}

export const skillPages: Page[] = [
  workspacePage("GET", "/skills", listPage),
  workspacePage("GET", "/skills/:skill", skillPage),
  workspacePage("POST", "/skills/:skill/binding", bind),
];
