import { html } from "hono/html";
import type { MissionHistoryOutput, MissionShowOutput } from "../../../generated/projects/types.js";
import { type Content, card, empty, facts, meta, notice, panel, rows, timeline } from "../components.js";
import type { Page } from "../pages.js";
import { count, words } from "../text.js";
import { cycleTime } from "./charts.js";
import { linkTo, numberedPager, pageNumber, pathIn, pathTo, projectPage, recordPage, type Scope } from "./frame.js";
import { dependencies } from "./graph.js";
import { block, bullets, line, members, moment, nameOf, sections, statusBadge, toneOf } from "./stored.js";

type MissionEvent = MissionHistoryOutput["events"][number];

const actionNames = new Map(
  Object.entries({
    ...{ create: "Added", update: "Updated", start: "Started", complete: "Completed", block: "Blocked" },
    ...{ unblock: "Unblocked", drop: "Dropped", defer: "Deferred", decision_record: "Decision recorded" },
    ...{ decision_correct: "Decision corrected", learning_correct: "Learning corrected" },
    ...{ dependency_created: "Link added", dependency_removed: "Link removed" },
  }),
);

function entry(scope: Scope, event: MissionEvent): Parameters<typeof timeline>[0][number] {
  const { action, status, previousStatus, link, decisionId, updatedFields } = event;
  const name = line(action === "dependency" ? status : action, 60);
  const hasMoved = previousStatus !== null && previousStatus !== status;
  return {
    tone: hasMoved ? toneOf(status) : "neutral",
    head: meta(
      html`<strong>${actionNames.get(name) ?? words(nameOf(name, "Event"))}</strong>`,
      hasMoved && `${line(previousStatus, 40)} → ${line(status, 40)}`,
      line(event.agent, 60),
      moment(event.at, scope.visit.now),
    ),
    body: [
      block(event.summary),
      updatedFields.length > 0 && html`<p>Changed: ${updatedFields.join(", ")}</p>`,
      link &&
        html`<p>${linkTo(scope, "mission", link.fromId)} ${link.type.toLowerCase()} ${linkTo(scope, "mission", link.toId)}</p>`,
      decisionId && html`<p><a href="${pathIn(scope, ["decisions", decisionId])}">Decision ${decisionId}</a></p>`,
    ],
  };
}

function history(scope: Scope, id: string, { events, page, hasMore, totalCount }: MissionHistoryOutput): Content {
  if (totalCount === 0) return empty("No history", "Each change that is made through the tools will be listed here.");
  return [
    timeline(events.map((event) => entry(scope, event))),
    numberedPager(page, hasMore, (each) => pathIn(scope, ["mission"], { id, page: each })),
  ];
}

function outcomes(scope: Scope, list: "decisions" | "learnings", past: MissionHistoryOutput): Content {
  const [records, total] = [past[list], past[`${list}Count`]];
  const cards = records.map(({ id, text, status, createdAt }) =>
    card(nameOf(text), pathIn(scope, [list, line(id)]), meta(statusBadge(status), moment(createdAt, scope.visit.now))),
  );
  const amount = total > records.length ? `The newest ${records.length} of ${count(total)}` : count(total);
  return total > 0 && panel(words(list), html`<div class="project-records">${rows(cards)}</div>`, meta(amount));
}

/** `block` keeps its reason among the mission's own fields. */
function blockage({ domainFields }: MissionShowOutput, now: number): Content {
  const { blocker, blockedSince, blockers } = domainFields ?? {};
  const needs = Array.isArray(blockers) && blockers.length > 0 && `Needs: ${line(blockers.join(", "))}`;
  return (
    Boolean(blocker) &&
    notice([html`<strong>Blocked:</strong> ${line(blocker, 1000)}`, meta(needs, moment(blockedSince, now))], "warn")
  );
}

function brief(mission: MissionShowOutput): Content {
  const { blocker: _blocker, blockedSince: _since, blockers: _needs, ...others } = mission.domainFields ?? {};
  const parts = sections({
    Objective: block(mission.objective),
    Context: block(mission.context),
    "Success criteria": bullets(mission.successCriteria),
    Deliverables: bullets(mission.deliverables),
    "Reference documents": bullets(mission.referenceDocs),
    Notes: block(mission.notes),
    "Other fields": members(others),
    Metadata: members(mission.metadata),
  });
  return parts.length > 0
    ? parts
    : html`<p class="muted">It has only a name. An agent can add an objective and criteria.</p>`;
}

async function showMission(scope: Scope): Promise<Response> {
  const { client, fields, visit } = scope;
  const missionId = fields.get("id") ?? "";
  const mission = await client.mission.show({ missionId });
  const past = await client.mission.history({ missionId, page: pageNumber(fields) });
  const graph = await dependencies(scope, await client.mission.graph({ missionId }));
  const { sprint } = mission;
  const sprintName = sprint ? line(nameOf(sprint.title, sprint.id), 60) : "";
  const details = facts({
    Sprint: sprint && linkTo(scope, "sprint", sprint.id, sprintName),
    Added: moment(mission.createdAt, visit.now),
    Started: moment(mission.startedAt, visit.now),
    Completed: moment(mission.completedAt, visit.now),
    Changed: moment(mission.updatedAt, visit.now),
    "Cycle time": past.cycleTimeMinutes !== null && cycleTime(past.cycleTimeMinutes),
  });
  const sprintPath = pathTo(scope, "sprint", sprint?.id);
  return recordPage(scope, sprintPath === undefined ? undefined : { label: sprintName, href: sprintPath }, {
    title: nameOf(mission.name, mission.id),
    summary: meta(statusBadge(mission.status), html`<code>${line(mission.id)}</code>`),
    content: html`${blockage(mission, visit.now)}<div class="split"><div class="stack">${panel("Brief", brief(mission))}${panel("Dependencies", graph)}${panel("History", history(scope, missionId, past))}</div>
<div class="stack">${panel("Details", details)}${outcomes(scope, "decisions", past)}${outcomes(scope, "learnings", past)}</div></div>`,
  });
}

export const missionPage: Page = projectPage("GET", "/mission", showMission);
