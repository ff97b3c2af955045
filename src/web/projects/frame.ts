/** What the pages of one project share: their addresses, their tabs, and reading their queries. */
import { html } from "hono/html";
import type { Client } from "../../../generated/projects/client.js";
import { type Content, filters, type Link, type Markup, meta, pager } from "../components.js";
import { page, type View } from "../layout.js";
import type { Page } from "../pages.js";
import type { ProjectEntry } from "../site.js";
import { href, time, words } from "../text.js";
import { notFound, type Visit } from "../visit.js";
import { asText, line, nameOf } from "./stored.js";

export type Query = Record<string, string | number | undefined>;

export interface Place {
  visit: Visit;
  project: ProjectEntry;
}

export interface Scope extends Place {
  client: Client;
  fields: URLSearchParams;
}

const localTabs = ["board", "sprints", "decisions", "learnings", "sessions", "charts"] as const;
const hubTabs = [...localTabs, "messages", "sync"] as const;
export type Tab = (typeof hubTabs)[number];

const longestId = 600;

export function pathIn({ project }: Place, segments: (string | number)[], query?: Query): string {
  return href(["projects", project.id, ...segments], query);
}

function tabPath(place: Place, tab: Tab, query?: Query): string {
  return pathIn(place, tab === "board" ? [] : [tab], query);
}

/** The id goes in the query, because one such as ".." cannot be part of a path. */
export function pathTo(place: Place, kind: "mission" | "session" | "sprint", id: unknown): string | undefined {
  const text = asText(id);
  if (text.trim() === "" || text.length > longestId) return undefined;
  return kind === "sprint" ? pathIn(place, [], { sprint: text }) : pathIn(place, [kind], { id: text });
}

export function linkTo(place: Place, kind: "mission" | "session" | "sprint", id: unknown, label?: string): Content {
  const [target, text] = [pathTo(place, kind, id), label ?? line(id, 80)];
  return target === undefined ? text : html`<a href="${target}">${text}</a>`;
}

export function projectPage(method: Page["method"], path: string, show: (scope: Scope) => Promise<Response>): Page {
  return {
    method,
    path: `/projects/:project${path}`,
    // A mirror is only read.
    only: method === "POST" ? "local" : undefined,
    handle: async (visit, fields) => show({ visit, fields, ...(await visit.projects.open(visit.param("project"))) }),
  };
}

/** For the pages that do without the project's database, and so work even if it cannot be opened. */
export async function placeOf(visit: Visit): Promise<Place> {
  const project = (await visit.projects.list()).find(({ id }) => id === visit.param("project"));
  if (project === undefined) throw notFound("You have no such project.");
  return { visit, project };
}

export function lastSync({ visit, project }: Place): Content {
  const at = project.mirror?.lastSyncAt;
  return project.mirror && (at ? html`Synced ${time(at, visit.now)}` : "Nothing uploaded");
}

const allProjects: Link = { label: "Projects", href: "/projects" };

export function tabPage(place: Place, open: Tab, content: Content): Promise<Response> {
  const { visit, project } = place;
  return page(visit, {
    title: nameOf(project.name),
    trail: [allProjects],
    summary: meta(html`<code>${project.place}</code>`, project.mirror && "Read-only mirror", lastSync(place)),
    tabs: (visit.isHub ? hubTabs : localTabs).map((tab) => ({
      label: words(tab),
      href: tabPath(place, tab),
      isCurrent: tab === open,
    })),
    content,
  });
}

/** A page about one record, below `parent`. */
export function recordPage(place: Place, parent: Tab | Link | undefined, view: View): Promise<Response> {
  const above = typeof parent === "string" ? { label: words(parent), href: tabPath(place, parent) } : parent;
  const project = { label: line(nameOf(place.project.name), 60), href: pathIn(place, []) };
  return page(place.visit, { ...view, trail: [allProjects, project, ...(above ? [above] : [])] });
}

export function given(fields: URLSearchParams, name: string): string | undefined {
  const value = fields.get(name);
  return value?.trim() ? value : undefined;
}

/** Any other value counts as none. */
export function oneOf<Value extends string>(
  fields: URLSearchParams,
  name: string,
  values: readonly Value[],
): Value | undefined {
  return values.find((value) => value === fields.get(name));
}

export function pageNumber(fields: URLSearchParams): number {
  return Math.min(Math.max(Math.trunc(Number(fields.get("page"))) || 1, 1), 1_000_000);
}

export function numberedPager(current: number, hasMore: boolean, pathOf: (page?: number) => string): Markup {
  return pager({
    first: current > 2 && pathOf(),
    previous: current > 1 && pathOf(current === 2 ? undefined : current - 1),
    next: hasMore && pathOf(current + 1),
  });
}

export function statusFilters(
  statuses: readonly string[],
  chosen: string | undefined,
  pathOf: (status?: string) => string,
  all = "All",
): Markup {
  const links = [undefined, ...statuses].map((status) => ({
    label: status === undefined ? all : words(status),
    href: pathOf(status),
    isCurrent: status === chosen,
  }));
  return filters("Status", links);
}

/** Says that a list is narrowed to one sprint, and leads out of that. */
export function sprintNote(place: Place, sprintId: string | undefined, wholeList: string): Content {
  return sprintId && html`Only ${linkTo(place, "sprint", sprintId)}. <a href="${wholeList}">Show all sprints</a>`;
}

/** On a hub, a list is also empty when nothing has been uploaded since it was filled. */
export function advice({ visit }: Place, text: string): string {
  return visit.isHub ? `${text} The mirror shows it after the project's next backfill.` : text;
}
