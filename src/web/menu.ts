import { html } from "hono/html";
import { isToolError } from "toolwright/runtime";
import { type Link, links, type Markup } from "./components.js";
import { href } from "./text.js";
import type { Visit } from "./visit.js";

const sections = { tasks: "Tasks", memory: "Memory", skills: "Skills", plans: "Plans" };
const yearSeconds = 365 * 86_400;
const listed = new WeakMap<Visit, Promise<string[]>>();

async function listWorkspaces(visit: Visit): Promise<string[]> {
  if (!visit.isHub) return (await visit.agents.workspaces()).workspaces.map(({ slug }) => slug);
  return (await visit.hub.workspaceList()).workspaces.flatMap(({ slug, role }) => (role === "removed" ? [] : slug));
}

/** The visitor's workspaces, the primary one first. */
export function workspacesOf(visit: Visit): Promise<string[]> {
  const slugs = listed.get(visit) ?? listWorkspaces(visit);
  listed.set(visit, slugs);
  return slugs;
}

/** The workspace in the address, else the last one seen, else the primary one, else the one that a first write makes. */
export function currentWorkspace(visit: Visit, slugs: string[]): string {
  return (
    [visit.param("slug"), visit.cookie("workspace")].find((slug) => slug && slugs.includes(slug)) ?? slugs[0] ?? "ghost"
  );
}

export async function menu(visit: Visit): Promise<Markup> {
  // The page that says that a store cannot be opened has a menu too.
  const slugs = await workspacesOf(visit).catch((error: unknown): string[] => {
    if (isToolError(error)) return [];
    throw error;
  });
  const slug = currentWorkspace(visit, slugs);
  if (slug === visit.param("slug") && slug !== visit.cookie("workspace") && !visit.isRefresh)
    visit.setCookie("workspace", slug, yearSeconds);
  const [, top = "", , section = ""] = visit.context.req.path.split("/");
  const open = top === "w" && Object.hasOwn(sections, section) ? section : undefined;
  const link = (label: string, name: string): Link => ({ label, href: `/${name}`, isCurrent: top === name });
  const others = slugs.map((each) => ({
    label: each,
    href: href(["w", each, open ?? "tasks"]),
    isCurrent: each === slug,
  }));
  const switcher = html`<details class="switcher"><summary><span class="unseen">Workspace: </span><span class="name">${slug}</span></summary>
<div>${links(others, "true")}<a href="/workspaces">Manage workspaces</a></div></details>`;
  const inWorkspace = Object.entries(sections).map(([name, label]) => ({
    label,
    href: href(["w", slug, name]),
    isCurrent: name === open,
  }));
  const { username } = visit.access ?? {};
  return html`${slugs.length > 0 && switcher}
<nav class="menu" aria-label="Main">${links([link("Home", ""), ...inWorkspace])}<hr>${links([link("Projects", "projects")])}${visit.isHub && links([link("Inbox", "inbox"), link("Account", "account")])}</nav>
<div class="who">${username === undefined ? "This machine" : html`<span>${username}</span>${visit.form("/logout", html`<button class="quiet">Sign out</button>`)}`}</div>`;
}
