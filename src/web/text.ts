/** Text, times and addresses as pages show them. `html` escapes whatever is not itself markup. */

import { html } from "hono/html";
import { dayMs } from "../storage/time.js";
import type { Markup } from "./components.js";

const address = /(https?:\/\/[^\s<>"`\\\p{Cc}\p{Cf}]+)/iu;

/** Punctuation after an address belongs to the sentence, but a bracket that it opened belongs to it. */
function addressLength(candidate: string): number {
  let end = candidate.length;
  let unopened = candidate.split(")").length - candidate.split("(").length;
  for (; end > 0; end--) {
    const last = candidate[end - 1] as string;
    if (last === ")" ? unopened-- <= 0 : !".,;:!?'*]}".includes(last)) break;
  }
  return end;
}

/** What an agent wrote, inside a line. Only http and https addresses are links. Never put it inside a link. */
export function linked(text: string | null | undefined): Markup {
  const parts = (text ?? "").split(address).map((part, index) => {
    if (index % 2 === 0) return part;
    const url = part.slice(0, addressLength(part));
    // An address that a preview has cut would lead somewhere else.
    return URL.canParse(url) && !url.endsWith("…")
      ? html`<a href="${url}" rel="noopener noreferrer nofollow">${url}</a>${part.slice(url.length)}`
      : part;
  });
  return html`${parts}`;
}

/** What an agent wrote, as a block that keeps its lines. */
export function prose(text: string | null | undefined): Markup {
  return text ? html`<div class="prose" dir="auto">${linked(text)}</div>` : html``;
}

/** Such as "45 s", "12 min", "3 h" or "9 days". */
export function duration(milliseconds: number): string {
  const seconds = Math.round(Math.abs(milliseconds) / 1000);
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min`;
  return seconds < 48 * 3600 ? `${Math.floor(seconds / 3600)} h` : `${Math.floor(seconds / 86_400)} days`;
}

/** A moment, relative to `now` within a month. The script puts the reader's own time zone in its tooltip. */
export function time(moment: string | null | undefined, now: number): Markup {
  const at = Date.parse(moment ?? "");
  if (Number.isNaN(at)) return html`${moment}`;
  const [iso, age] = [new Date(at).toISOString(), now - at];
  const relative = age < 0 ? `in ${duration(age)}` : age < 60_000 ? "just now" : `${duration(age)} ago`;
  return html`<time datetime="${iso}">${Math.abs(age) > 30 * dayMs ? iso.slice(0, 10) : relative}</time>`;
}

const numbers = new Intl.NumberFormat("en");

/** Such as "1,200", or with a noun "1 task" and "2 tasks". */
export function count(amount: number, noun?: string, plural = `${noun}s`): string {
  return numbers.format(amount) + (noun === undefined ? "" : ` ${amount === 1 ? noun : plural}`);
}

/** `needs_review` as "Needs review". */
export function words(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export type Query = Record<string, string | number | null | undefined>;

/** A path of this site from its segments, each encoded, and a query without its empty members. */
export function href(segments: (string | number)[], query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]): [string, string][] =>
    (value ?? "") === "" ? [] : [[name, String(value)]],
  );
  const path = segments.map((segment) => encodeURIComponent(Buffer.from(String(segment)).toString())).join("/");
  return `/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

/** An agent's own structured data, as indented JSON. */
export function data(value: object | undefined): Markup | undefined {
  return value && Object.keys(value).length > 0
    ? html`<pre>${linked(JSON.stringify(value, undefined, 2))}</pre>`
    : undefined;
}
