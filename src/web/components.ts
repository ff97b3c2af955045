/** The parts that pages are made of. Their looks are in `assets/`. */
import { html } from "hono/html";
import type { ErrorBody } from "toolwright/runtime";
import { count } from "./text.js";

export type Markup = ReturnType<typeof html>;
/** A string is escaped. False, null and undefined show nothing. */
export type Content = Markup | string | number | false | null | undefined | Content[];
export type Tone = "neutral" | "info" | "good" | "warn" | "bad";
export type Problem = Pick<ErrorBody, "message" | "suggestion">;
export interface Link {
  label: string;
  href: string;
  isCurrent?: boolean;
}

const isShown = (content: Content): boolean => content === 0 || Boolean(content);

export function badge(label: string, tone: Tone = "neutral"): Markup {
  return html`<span class="badge ${tone}">${label}</span>`;
}

/** A line of small facts. */
export function meta(...items: Content[]): Markup {
  return html`<div class="meta">${items.filter(isShown).map((item) => html`<span>${item}</span>`)}</div>`;
}

/** A box with a heading. `aside` stands opposite it. */
export function panel(title: Content, body: Content, aside?: Content): Markup {
  return html`<section class="panel"><header><h2>${title}</h2>${aside}</header>${body}</section>`;
}

/** An item of a `column` or of `rows`. The link is its title; in a column the whole card follows it. */
export function card(title: Content, target: string | undefined, body?: Content): Markup {
  const heading =
    target === undefined
      ? html`<span class="title">${title}</span>`
      : html`<a class="title" href="${target}">${title}</a>`;
  return html`<li class="card">${heading}${body}</li>`;
}

export function rows(cards: Content[]): Markup {
  return html`<ul class="rows">${cards}</ul>`;
}

export interface Column {
  title: string;
  tone?: Tone;
  cards: Content[];
  /** When there are more than `cards`. */
  total?: number;
  /** Where all of them are. */
  more?: string;
}

/** Columns that are given together stand one under the other. */
export function board(columns: (Column | Column[])[]): Markup {
  const one = ({ title, tone = "neutral", cards, total = cards.length, more }: Column): Markup =>
    html`<section class="column"><h2><span class="dot ${tone}"></span>${title} <span class="amount">${count(total)}</span></h2>
${cards.length > 0 ? html`<ul>${cards}</ul>` : html`<p class="none">None</p>`}
${more && total > cards.length && html`<a class="more" href="${more}">Show all ${count(total)}<span class="unseen">: ${title}</span></a>`}</section>`;
  return html`<div class="board">${columns.map((each) => (Array.isArray(each) ? html`<div class="lane">${each.map(one)}</div>` : one(each)))}</div>`;
}

/** On a phone each row becomes a block, with its headings beside the cells. */
export function table(headings: string[], cells: Content[][]): Markup {
  const row = (each: Content[]): Markup =>
    html`<tr>${each.map((cell, index) => html`<td data-label="${headings[index]}"><div>${cell}</div></td>`)}</tr>`;
  const head = headings.map(
    (heading) => html`<th scope="col">${heading || html`<span class="unseen">Actions</span>`}</th>`,
  );
  return html`<table class="table"><thead><tr>${head}</tr></thead><tbody>${cells.map(row)}</tbody></table>`;
}

/** Names and values. One without a value is left out. */
export function facts(entries: Record<string, Content>): Markup {
  const shown = Object.entries(entries).filter(([, value]) => isShown(value));
  return html`<dl class="facts">${shown.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

/** Large figures in a row. */
export function stats(figures: { label: string; value: string | number; href?: string }[]): Markup {
  const items = figures.map(({ label, value, href }) => {
    const inner = html`<strong>${typeof value === "number" ? count(value) : value}</strong> <span>${label}</span>`;
    return html`<li>${href ? html`<a href="${href}">${inner}</a>` : html`<div>${inner}</div>`}</li>`;
  });
  return html`<ul class="stats">${items}</ul>`;
}

export function timeline(entries: { head: Content; body?: Content; tone?: Tone }[]): Markup {
  const items = entries.map(
    ({ head, body, tone = "neutral" }) => html`<li><span class="dot ${tone}"></span>${head}${body}</li>`,
  );
  return html`<ol class="timeline">${items}</ol>`;
}

/** What is missing, what to do about it, and perhaps the command that does it. */
export function empty(title: string, advice: Content, command?: string): Markup {
  return html`<div class="empty"><strong>${title}</strong><p>${advice}</p>${command && html`<code>${command}</code>`}</div>`;
}

export function notice(content: Content, tone: Tone = "info"): Markup {
  return html`<div class="notice ${tone}" role="${tone === "bad" ? "alert" : "status"}">${content}</div>`;
}

export function problem(error: Problem | undefined): Markup {
  return error ? notice(`${error.message} ${error.suggestion}`, "bad") : html``;
}

export function links(items: Link[], current = "page"): Markup {
  return html`${items.map(({ label, href, isCurrent }) => html`<a href="${href}" aria-current="${isCurrent ? current : "false"}">${label}</a>`)}`;
}

/** Links that narrow a list. */
export function filters(label: string, items: Link[]): Markup {
  return html`<nav class="filters" aria-label="${label}">${links(items, "true")}</nav>`;
}

export function pager({ first, previous, next }: Record<string, string | false | undefined>, label = "Pages"): Markup {
  const link = (text: string, href: string | false | undefined): Content =>
    href && html`<a class="button" href="${href}">${text}</a>`;
  if (!first && !previous && !next) return html``;
  return html`<nav class="pager" aria-label="${label}">${link("First page", first)}${link("Previous page", previous)}${link("Next page", next)}</nav>`;
}

/** Something that opens on a click. `id` keeps it open while the page updates. */
export function disclosure(id: string, summary: string, body: Content, isOpen = false): Markup {
  return html`<details id="${id}" class="disclosure" ${isOpen && "open"}><summary>${summary}</summary>${body}</details>`;
}

/** A part of a page that updates by itself. `id` is unique in the page. Keep fields that people type in outside it. */
export function live(id: string, content: Content): Markup {
  return html`<div id="${id}" data-live>${content}</div>`;
}
