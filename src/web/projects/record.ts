/** One decision or learning with its chain, and on this machine the forms that change it. */
import { html } from "hono/html";
import type { ErrorBody } from "toolwright/runtime";
import type { Chain, DecisionStatus } from "../../../generated/projects/types.js";
import { badge, type Content, disclosure, facts, meta, notice, panel, problem, timeline } from "../components.js";
import { button, field } from "../forms.js";
import type { Page } from "../pages.js";
import { words } from "../text.js";
import { attempt, notFound } from "../visit.js";
import { linkTo, pathIn, projectPage, recordPage, type Scope } from "./frame.js";
import type { RecordKind, Whole } from "./record-kinds.js";
import { asText, block, bullets, line, members, moment, nameOf, sections, statusBadge, toneOf } from "./stored.js";

const longestEditable = 200_000;

function idIn({ visit }: Scope, { noun }: RecordKind): number {
  if (!/^[1-9]\d{0,14}$/.test(visit.param("id"))) throw notFound(`There is no such ${noun}.`);
  return Number(visit.param("id"));
}

function pathOf(scope: Scope, { noun }: RecordKind, id: number, ...rest: string[]): string {
  return pathIn(scope, [`${noun}s`, line(id), ...rest]);
}

function chainPanel(scope: Scope, kind: RecordKind, own: number, { chain, hasMore }: Chain): Content {
  if (chain.length < 2) return undefined;
  const entries = chain.map(({ id, text, status, createdAt, supersededBy }) => ({
    tone: toneOf(status),
    head: meta(
      html`<strong>#${line(id, 20)}${id === own && ", this one"}</strong>`,
      statusBadge(status),
      supersededBy && `Replaced by #${line(supersededBy, 20)}`,
      moment(createdAt, scope.visit.now),
    ),
    body:
      id === own
        ? html`<p dir="auto">${nameOf(text)}</p>`
        : html`<a dir="auto" href="${pathOf(scope, kind, id)}">${nameOf(text)}</a>`,
  }));
  const more = hasMore && meta("The chain goes on. Open its first or last entry to follow it.");
  return panel("Supersession", [timeline(entries), more], meta("The earliest first"));
}

function correctionPanel(scope: Scope, kind: RecordKind, record: Whole, typed: URLSearchParams | undefined): Content {
  const { visit } = scope;
  const text = asText(record.text);
  const draft = typed?.get("content") ?? (text.length > longestEditable ? "" : text);
  const hint = `It becomes a new ${kind.noun}. This one stays, as superseded.`;
  const correct = visit.form(
    pathOf(scope, kind, record.id, "correct"),
    html`${field("Corrected text", "content", { value: draft, rows: 5, hint })}${button("Save the correction", "primary")}`,
  );
  const successor = field(`Number of the ${kind.noun} that replaces it`, "by", {
    ...{ type: "number", value: typed?.get("by") },
    attributes: html`min="1"`,
  });
  const supersede = visit.form(
    pathOf(scope, kind, record.id, "supersede"),
    html`${successor}${button("Supersede")}`,
    "inline",
  );
  return panel("Correct it", [
    correct,
    disclosure("supersede", `Replace it with an existing ${kind.noun}`, supersede, typed?.has("by")),
  ]);
}

function statusForm(scope: Scope, kind: RecordKind, { id, status }: Whole): Content {
  const isInForce = ["active", "stale"].includes(asText(status).toLowerCase());
  const confirm = button(isInForce ? "It still holds" : "Make it active again", "plain", ["status", "active"]);
  const archive = isInForce && button("Archive", "plain", ["status", "archived"]);
  return scope.visit.form(pathOf(scope, kind, id, "status"), html`${confirm}${archive}`, "inline");
}

/** After a refused form, the page comes again with the reason and with what was typed. */
async function showRecord(scope: Scope, kind: RecordKind, refusal?: ErrorBody): Promise<Response> {
  const { client, visit } = scope;
  const id = idIn(scope, kind);
  const record = await kind.show(client, id);
  const chain = await kind.chain(client, id);
  const { supersededBy } = record;
  const details = facts({
    Recorded: moment(record.createdAt, visit.now),
    Reviewed: moment(record.lastReviewedAt, visit.now),
    Sprint: linkTo(scope, "sprint", record.sprintId),
    Mission: linkTo(scope, "mission", record.missionId),
    Session: linkTo(scope, "session", record.sessionId),
    Domain: line(record.domain),
    Category: line(record.category),
  });
  const main = [
    panel("Text", [
      block(record.text),
      sections({ Evidence: bullets(record.evidence), Background: members(record.details) }),
    ]),
    chainPanel(scope, kind, id, chain),
    !visit.isHub && (!supersededBy || refusal) && correctionPanel(scope, kind, record, refusal && scope.fields),
  ];
  const replaced =
    supersededBy &&
    html`It was replaced by <a href="${pathOf(scope, kind, supersededBy)}">${kind.noun} ${line(supersededBy, 20)}</a>.`;
  return recordPage(scope, `${kind.noun}s`, {
    title: `${words(kind.noun)} ${id}`,
    summary: meta(statusBadge(record.status), record.evergreen && badge("Evergreen", "good")),
    actions: !visit.isHub && statusForm(scope, kind, record),
    status: refusal && visit.statusOf(refusal.code),
    content: html`${problem(refusal)}${replaced && notice(replaced, "warn")}<div class="split"><div class="stack">${main}</div>${panel("Details", details)}</div>`,
  });
}

export function recordPages(kind: RecordKind): Page[] {
  const path = `/${kind.noun}s/:id`;
  /** `change` gives the record to show next, and what to say there. */
  const form = (name: string, change: (scope: Scope, id: number) => Promise<[number, string]>): Page =>
    projectPage("POST", `${path}/${name}`, (scope) =>
      attempt(
        async () => {
          const [next, outcome] = await change(scope, idIn(scope, kind));
          return scope.visit.redirect(pathOf(scope, kind, next), outcome);
        },
        (error) => showRecord(scope, kind, error.body),
      ),
    );
  return [
    projectPage("GET", path, (scope) => showRecord(scope, kind)),
    form("correct", async ({ client, fields }, id) => [
      await kind.correct(client, id, fields.get("content") ?? ""),
      `Saved. This replaces ${kind.noun} ${id}.`,
    ]),
    form("supersede", async ({ client, fields }, id) => {
      await kind.supersede(client, id, Number(fields.get("by")));
      return [id, "It is now superseded."];
    }),
    form("status", async ({ client, fields }, id) => {
      const status = (fields.get("status") ?? "") as DecisionStatus;
      await kind.setStatus(client, id, status);
      return [id, status === "active" ? "It is active, and counts as reviewed." : `It is now ${status}.`];
    }),
  ];
}
