/** Values from a project's database. Any program may have written them, so none is trusted for its type or size. */
import { html } from "hono/html";
import { preview } from "toolwright/runtime";
import { instantOf, isoString } from "../../storage/time.js";
import { badge, type Content, type Tone } from "../components.js";
import { count, linked, prose, time, words } from "../text.js";

const longestText = 20_000;
const longestList = 100;

export function asText(value: unknown): string {
  return typeof value === "string" ? value : value === null || value === undefined ? "" : JSON.stringify(value);
}

export function line(value: unknown, length = 300): string {
  return preview(asText(value), length);
}

/** The first of `values` that is not blank, since a link or a heading needs some text. */
export function nameOf(...values: unknown[]): string {
  return values.map((value) => line(value).trim()).find(Boolean) ?? "Untitled";
}

export function block(value: unknown): Content {
  const text = asText(value);
  if (text.length <= longestText) return text.trim() && prose(text);
  return html`${prose(preview(text, longestText))}<p class="muted">This is the start of ${count(text.length, "character")}. The command line gives all of them.</p>`;
}

export function bullets(values: unknown[] | null | undefined): Content {
  if (!values?.length) return undefined;
  const items = values.slice(0, longestList).map((value) => html`<li dir="auto">${linked(line(value, 2000))}</li>`);
  const more = values.length - items.length;
  return html`<ul class="project-bullets">${items}${more > 0 && html`<li class="muted">And ${count(more)} more</li>`}</ul>`;
}

/** The members of an object, each as a line. */
export function members(value: object | null | undefined): Content {
  const given = Object.entries(value ?? {}).filter(([, member]) => asText(member) !== "");
  return bullets(given.map(([name, member]) => `${name}: ${asText(member)}`));
}

/** Each of the parts that has content, under its heading. */
export function sections(parts: Record<string, Content>): Content[] {
  return Object.entries(parts)
    .filter(([, content]) => content)
    .map(([heading, content]) => html`<div class="project-section"><h3>${heading}</h3>${content}</div>`);
}

/** A stored time as an ISO instant. One without a zone is in UTC, as in the operations. */
export function isoOf(value: unknown): string | undefined {
  const instant = instantOf(line(value, 60));
  return instant === undefined ? undefined : isoString(instant);
}

export function moment(value: unknown, now: number): Content {
  const iso = isoOf(value);
  return iso === undefined ? line(value, 40) : time(iso, now);
}

export function day(value: unknown): string {
  return isoOf(value)?.slice(0, 10) ?? line(value, 40);
}

const tones = new Map<string, Tone>(
  Object.entries({
    info: ["active", "current", "in progress", "replied"],
    good: ["completed", "accepted"],
    warn: ["stale", "deferred", "pending"],
    bad: ["blocked", "declined", "failed"],
  }).flatMap(([tone, statuses]) => statuses.map((status): [string, Tone] => [status, tone as Tone])),
);

export function toneOf(status: unknown): Tone {
  return tones.get(line(status, 40).toLowerCase()) ?? "neutral";
}

export function statusBadge(status: unknown): Content {
  const text = line(status, 20).trim();
  return text && badge(words(text), toneOf(status));
}
