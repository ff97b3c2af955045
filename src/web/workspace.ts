/** What the pages under `/w/:slug` share. */
import { type Content, type Link, pager } from "./components.js";
import { currentWorkspace, workspacesOf } from "./menu.js";
import type { Page } from "./pages.js";
import { href, type Query } from "./text.js";
import { notFound, type Visit } from "./visit.js";

export interface Workspace {
  visit: Visit;
  slug: string;
  /** The query of a GET, or the form of a POST. */
  fields: URLSearchParams;
  /** A field, unless it is missing or blank. */
  given: <Value extends string = string>(name: string) => Value | undefined;
  /** An address inside the workspace. */
  at: (segments: (string | number)[], query?: Query) => string;
}

export function workspaceOf(visit: Visit, slug: string, fields = new URLSearchParams()): Workspace {
  return {
    ...{ visit, slug, fields },
    given: <Value>(name: string) => (fields.get(name)?.trim() ? (fields.get(name) as Value) : undefined),
    at: (segments, query) => href(["w", slug, ...segments], query),
  };
}

/** A read would show a mistyped workspace as an empty one, and a write would make it. */
export function workspacePage(
  method: Page["method"],
  path: string,
  handle: (workspace: Workspace) => Promise<Response>,
): Page {
  return {
    method,
    path: `/w/:slug${path}`,
    async handle(visit, fields) {
      const slug = visit.param("slug");
      if (slug !== currentWorkspace(visit, await workspacesOf(visit))) throw notFound("You have no such workspace.");
      return handle(workspaceOf(visit, slug, fields));
    },
  };
}

/** Links to the first and the next page of a list, which keep the rest of the query. */
export function cursorPager(
  { at, fields }: Workspace,
  segments: string[],
  next: string | undefined,
  name = "cursor",
): Content {
  const to = (cursor?: string): string => at(segments, { ...Object.fromEntries(fields), [name]: cursor });
  return pager(
    { first: fields.has(name) && to(), next: next && to(next) },
    name === "cursor" ? "Pages" : `Pages of ${name}`,
  );
}

/** `choices` are paths inside the workspace, by their labels. */
export function tabsOf({ at }: Workspace, choices: Record<string, string[]>, current: string): Link[] {
  return Object.entries(choices).map(([label, segments]) => ({
    label,
    href: at(segments),
    isCurrent: label === current,
  }));
}
