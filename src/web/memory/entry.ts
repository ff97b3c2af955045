/** One memory: where it came from, what it replaced, and the forms that approve or correct it. */
import { html } from "hono/html";
import type { ToolError } from "toolwright/runtime";
import type { Memory, ReasonClass, ReviewStatus } from "../../../generated/agents/types.js";
import { type Content, facts, meta, notice, panel, problem, timeline } from "../components.js";
import { button, field, hidden, select } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { data, linked, prose, time } from "../text.js";
import { attempt, notFound } from "../visit.js";
import { type Workspace, workspacePage } from "../workspace.js";
import { confidenceOf, marks, memoryAddress, nameOf, reviewButton, sources } from "./parts.js";

const reasons: [ReasonClass, string][] = [
  ["memory_wrong", "It was wrong"],
  ["requirement_change", "Things have changed"],
];
const fates = { update: "Reworded", correction: "Corrected", consolidation: "Merged", state: "Earlier state" };

function provenance({ visit, at }: Workspace, memory: Memory): Content {
  const { key, sourceId, speaker, threadId, occurredAt, skillId, createdAt, updatedAt, sourceRefs = [] } = memory;
  const citesFiles = sourceRefs.some(({ type = "file" }) => type === "file");
  return panel("Provenance", [
    facts({
      Key: html`<code>${key}</code>`,
      From: sourceId,
      Confidence: confidenceOf(memory),
      Speaker: speaker,
      Thread: threadId,
      Skill: skillId && html`<a href="${at(["skills", skillId])}">A lesson of this skill</a>`,
      Happened: occurredAt && time(occurredAt, visit.now),
      Written: time(createdAt, visit.now),
      Changed: updatedAt && time(updatedAt, visit.now),
    }),
    sources(memory) || html`<p class="muted">It cites no source.</p>`,
    visit.isHub &&
      citesFiles &&
      html`<p class="note">A hub cannot see these files. If one has changed, agents on its machine get the memory marked as stale.</p>`,
    data(memory.metadata),
  ]);
}

function chain(workspace: Workspace, { key: own, history = [] }: Memory): Content {
  const entries = history.map(({ key, content, createdAt, replacedBy, reason }) => ({
    tone: replacedBy === "correction" ? ("warn" as const) : undefined,
    head: meta(
      html`<strong>${fates[replacedBy]}</strong>`,
      key !== own && html`<a href="${memoryAddress(workspace, key)}">${key}</a>`,
      html`written ${time(createdAt, workspace.visit.now)}`,
    ),
    body: [prose(content), reason && html`<p class="note">Why it no longer holds: ${linked(reason)}</p>`],
  }));
  return entries.length > 0 && panel("What it replaced, newest first", timeline(entries));
}

function correctionForm({ visit, at, fields, given }: Workspace, memory: Memory, error?: ToolError): Content {
  const controls = [
    hidden({ key: memory.key, from: given("from") }),
    field("What is true instead", "content", { rows: 4, value: (error && fields.get("content")) ?? memory.content }),
    select("What happened", "reasonClass", reasons, fields.get("reasonClass")),
    field("Reason", "reason", { value: error && fields.get("reason"), hint: "Kept with the correction" }),
    (error?.code === "KEY_CONFLICT" || fields.has("newKey")) &&
      field("A key for the correction", "newKey", { value: fields.get("newKey") }),
    button("Save the correction", "primary"),
  ];
  return html`<div id="correct">${panel("Correct it", visit.form(at(["memory", "correct"]), html`${controls}`))}</div>`;
}

async function entryPage(workspace: Workspace, error?: ToolError): Promise<Response> {
  const { visit, slug, at, given } = workspace;
  const key = given("key") ?? "";
  const [memory] = (await visit.agents.searchMemory({ slug, key })).memories;
  if (memory === undefined) throw notFound("This workspace has no such memory.", "Search for it under All memories.");
  const { supersededBy, reviewStatus, stale } = memory;
  const main = [
    panel("What it says", prose(memory.content)),
    chain(workspace, memory),
    (supersededBy === undefined || error) && correctionForm(workspace, memory, error),
  ];
  return page(visit, {
    title: nameOf(memory),
    trail: [{ label: "Memory", href: at(["memory"]) }],
    summary: meta(...marks(memory)),
    actions: supersededBy === undefined && [
      reviewStatus !== "needs_review" && reviewButton(workspace, memory, "needs_review"),
      (reviewStatus !== "approved" || stale) && reviewButton(workspace, memory, "approved"),
    ],
    status: error && visit.statusOf(error.code),
    content: [
      problem(error),
      supersededBy !== undefined &&
        notice(
          html`Agents no longer find this memory. It was replaced by <a href="${memoryAddress(workspace, supersededBy)}">${supersededBy}</a>.`,
          "warn",
        ),
      stale &&
        !supersededBy &&
        notice("A file that it cites has changed or gone. Approve it if it still holds, or correct it.", "warn"),
      html`<div class="split"><div class="stack">${main}</div>${provenance(workspace, memory)}</div>`,
    ],
  });
}

function goOn(workspace: Workspace, key: string, done: string): Response {
  const { visit, at, given } = workspace;
  return visit.redirect(given("from") === "queue" ? at(["memory"]) : memoryAddress(workspace, key), done);
}

async function review(workspace: Workspace): Promise<Response> {
  const { visit, slug, given } = workspace;
  const { key, reviewStatus } = await visit.agents.updateMemory({
    slug,
    key: given("key") ?? "",
    reviewStatus: given<ReviewStatus>("status"),
  });
  return goOn(
    workspace,
    key,
    reviewStatus === "approved" ? "The memory is approved." : "The memory is in the review queue.",
  );
}

async function correct(workspace: Workspace): Promise<Response> {
  const { visit, slug, given, fields } = workspace;
  const { key } = await visit.agents.correctMemory({
    ...{ slug, targetSlug: given("key") ?? "", key: given("newKey"), content: fields.get("content") ?? "" },
    ...{ reason: fields.get("reason") ?? "", reasonClass: given<ReasonClass>("reasonClass") },
    // A person wrote it, so it needs no other review.
    reviewStatus: "approved",
    sourceId: ["dashboard", visit.access?.username].filter(Boolean).join(":"),
  });
  return goOn(workspace, key, "The correction is saved. Agents now find it in place of the old memory.");
}

export const memoryPages: Page[] = [
  workspacePage("GET", "/memory/entry", entryPage),
  workspacePage("POST", "/memory/review", review),
  workspacePage("POST", "/memory/correct", (workspace) =>
    attempt(
      () => correct(workspace),
      (error) => entryPage(workspace, error),
    ),
  ),
];
