/** How a memory looks, wherever it is shown. */
import { html } from "hono/html";
import { preview } from "toolwright/runtime";
import type { Memory } from "../../../generated/agents/types.js";
import { badge, type Content, card, type Markup, meta } from "../components.js";
import { button, hidden } from "../forms.js";
import { linked, prose, time, words } from "../text.js";
import type { Workspace } from "../workspace.js";

/** In the query, since a key can be any text. */
export const memoryAddress = ({ at }: Workspace, key: string): string => at(["memory", "entry"], { key });

const generatedKey = /^(session-)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(-correction)*$/;

/** Its subject, or the key that someone chose for it. */
export function nameOf({ id, key, subject, memoryType = "fact" }: Memory): string {
  return subject ?? (generatedKey.test(key) ? `${words(memoryType)} ${id.slice(-6)}` : key);
}

export function marks({ reviewStatus, stale, supersededBy, memoryType = "fact" }: Memory): Content[] {
  return [
    supersededBy !== undefined && badge("Replaced"),
    stale && badge("Stale", "bad"),
    reviewStatus === "needs_review" && !supersededBy && badge("Needs review", "warn"),
    reviewStatus === "approved" && badge("Approved", "good"),
    words(memoryType),
  ];
}

export const confidenceOf = ({ confidence }: Memory): string | undefined =>
  confidence === undefined ? undefined : `${Math.round(confidence * 100)}%`;

export function sources({ sourceRefs = [], staleRefs = [] }: Memory, most = sourceRefs.length): Content {
  const items = sourceRefs
    .slice(0, most)
    .map(
      ({ type = "file", ref }) =>
        html`<li><span class="muted">${type}</span> <code>${linked(ref)}</code> ${staleRefs.includes(ref) && badge("Changed or gone", "bad")}</li>`,
    );
  return (
    items.length > 0 &&
    html`<ul class="sources">${items}${sourceRefs.length > most && html`<li class="muted">and ${sourceRefs.length - most} more</li>`}</ul>`
  );
}

/** `from` says which page to come back to. */
export function reviewButton(
  { visit, at }: Workspace,
  { key }: Memory,
  status: "approved" | "needs_review",
  from?: "queue",
): Markup {
  const label = status === "approved" ? button("Approve", "primary") : button("Ask for a review");
  return visit.form(at(["memory", "review"]), html`${hidden({ key, status, from })}${label}`);
}

export function memoryCard(workspace: Workspace, memory: Memory, isInQueue = false): Markup {
  const { key, content, sourceId, speaker, createdAt, confidence } = memory;
  const address = memoryAddress(workspace, key);
  const longest = isInQueue ? 1200 : 400;
  const shown = preview(content, longest);
  return card(nameOf(memory), address, [
    prose(shown),
    (shown !== content || memory.truncated) && html`<a href="${address}">Read all of it</a>`,
    isInQueue && sources(memory, 5),
    meta(
      ...marks(isInQueue ? { ...memory, reviewStatus: undefined } : memory),
      speaker,
      sourceId && `from ${sourceId}`,
      confidence !== undefined && `${confidenceOf(memory)} sure`,
      time(createdAt, workspace.visit.now),
    ),
    isInQueue &&
      html`<div class="actions">${reviewButton(workspace, memory, "approved", "queue")}<a class="button" href="${address}&from=queue#correct">Correct</a></div>`,
  ]);
}
