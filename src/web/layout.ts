/** What every page has: its frame, its menu and its headers. */
import { html } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { assets } from "./assets.js";
import { type Content, type Link, links, type Markup, notice } from "./components.js";
import { menu } from "./menu.js";
import type { Visit } from "./visit.js";

export interface View {
  title: string;
  /** Before the title in the browser's tab, where several pages share one. By default the current one of `tabs`. */
  section?: string;
  content: Content;
  /** The pages above this one. */
  trail?: Link[];
  /** Under the title. */
  summary?: Content;
  /** Opposite the title. */
  actions?: Content;
  tabs?: Link[];
  /** A board takes the whole width, and a lone form little of it. */
  width?: "full" | "narrow";
  status?: number;
  /** Where a page that answers a form gets its updates. */
  address?: string;
}

const headers = {
  "content-security-policy":
    "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
  // With no-referrer, browsers would send "Origin: null" with the page's own forms.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

function takeNotice(visit: Visit): Content {
  const text = visit.isRefresh ? undefined : visit.cookie("notice");
  if (text === undefined) return undefined;
  visit.setCookie("notice", undefined);
  return notice(text, "good");
}

function ownAddress({ context: { req } }: Visit): string | undefined {
  const { pathname, search } = new URL(req.url);
  return req.method === "GET" ? pathname + search : undefined;
}

function heading({ title, trail, summary, actions, tabs }: View): Markup {
  return html`${trail && html`<nav class="trail" aria-label="Breadcrumb">${links(trail)}</nav>`}
<div class="heading"><div><h1 dir="auto">${title}</h1>${summary && html`<div class="summary">${summary}</div>`}</div>${actions && html`<div class="actions">${actions}</div>`}</div>
${tabs && html`<nav class="tabs" aria-label="Sections">${links(tabs)}</nav>`}`;
}

export async function page(visit: Visit, view: View): Promise<Response> {
  const { style, script, icon } = assets();
  const section = view.section ?? view.tabs?.find(({ isCurrent }) => isCurrent)?.label;
  const brand = html`<a class="brand" href="/"><img src="${icon.path}" alt="" width="24" height="24">Toolwright</a>`;
  const document = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${[section, view.title, "Toolwright"].filter(Boolean).join(" · ")}</title>
<link rel="icon" href="${icon.path}">
<link rel="stylesheet" href="${style.path}">
<script type="module" src="${script.path}"></script>
</head>
<body class="${visit.access ? "signed-in" : "signed-out"}" data-address="${view.address ?? ownAddress(visit)}">
<header class="sidebar"><a class="skip" href="#main">Skip to the content</a>${brand}${visit.access && (await menu(visit))}</header>
<main id="main" class="${view.width}">${heading(view)}<div id="connection" role="status"></div>${takeNotice(visit)}${view.content}</main>
</body>
</html>`;
  return visit.context.html(document, (view.status ?? 200) as ContentfulStatusCode, headers);
}
