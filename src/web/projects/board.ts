/** A sprint as a board, one of its columns as a list, and the list of sprints. */
import { html } from "hono/html";
import type { MissionState, SprintBoardOutput, SprintRow } from "../../../generated/projects/types.js";
import { badge, board, type Content, card, empty, live, type Markup, meta, rows, table } from "../components.js";
import type { Page } from "../pages.js";
import { count } from "../text.js";
import {
  advice,
  given,
  linkTo,
  numberedPager,
  pageNumber,
  pathIn,
  pathTo,
  projectPage,
  type Scope,
  tabPage,
} from "./frame.js";
import { asText, block, day, line, nameOf, statusBadge, toneOf } from "./stored.js";

type Column = SprintBoardOutput["columns"][number];

const cardsInColumn = 10;
const pageSize = 25;
/** The others appear when they have a mission. */
const alwaysShown: MissionState[] = ["Queued", "In Progress", "Blocked", "Completed"];

export function progress(sprint: SprintRow, percent?: number): Content {
  const planned = sprint.totalMissions - sprint.parkedMissions;
  if (planned === 0) return sprint.totalMissions === 0 ? "No missions" : "All dropped or deferred";
  const done = `${count(sprint.completedMissions)} of ${count(planned)} completed`;
  return html`<span class="project-progress"><progress max="${planned}" value="${sprint.completedMissions}" aria-hidden="true"></progress>${done}${percent !== undefined && ` (${percent}%)`}</span>`;
}

function dates({ startDate, endDate }: SprintRow): string {
  const [start, end] = [day(startDate), day(endDate)];
  return start && end ? `${start} to ${end}` : start ? `Since ${start}` : end && `Until ${end}`;
}

function missionCard(scope: Scope, mission: Column["missions"][number], withObjective: boolean): Markup {
  const { id, name, status, state, objective, waitingFor } = mission;
  const isWaiting = waitingFor > 0 && state !== "Completed" && state !== "Dropped";
  return card(nameOf(name, id), pathTo(scope, "mission", id), [
    withObjective && block(objective),
    meta(
      html`<code>${line(id, 60)}</code>`,
      state === "Unknown" && statusBadge(status),
      isWaiting && badge(`Waits for ${count(waitingFor)}`, "warn"),
    ),
  ]);
}

const titleOf = (state: MissionState): string => (state === "Unknown" ? "Other" : state);

function sprintHeader(scope: Scope, sprint: SprintRow, percent: number): Markup {
  const related = (["decisions", "learnings", "sessions"] as const).map(
    (list) => html`<a href="${pathIn(scope, [list], { sprint: line(sprint.id, 600) })}">Its ${list}</a>`,
  );
  return html`<div class="project-sprint"><div class="toolbar"><h2 dir="auto">${nameOf(sprint.title, sprint.id)} ${statusBadge(sprint.status)}</h2>${meta(...related)}</div>
${block(sprint.focus)}${meta(html`<code>${line(sprint.id, 60)}</code>`, dates(sprint), progress(sprint, percent))}</div>`;
}

function wholeBoard(scope: Scope, sprint: SprintRow, columns: Column[]): Markup {
  if (sprint.totalMissions === 0) {
    const command = 'toolwright projects mission add ID "Name" --sprint-id SPRINT';
    return empty("No missions in this sprint", advice(scope, "Ask an agent to plan it, or add one yourself."), command);
  }
  const shown = columns.filter((column) => column.count > 0 || alwaysShown.includes(column.state));
  return board(
    shown.map(({ state, count: total, missions }) => ({
      title: titleOf(state),
      tone: toneOf(state),
      total,
      cards: missions.map((mission) => missionCard(scope, mission, false)),
      more: pathIn(scope, [], { sprint: asText(sprint.id), state }),
    })),
  );
}

function oneColumn(scope: Scope, sprint: SprintRow, { state, count: total, missions }: Column): Content {
  const number = pageNumber(scope.fields);
  const pathOf = (page?: number): string => pathIn(scope, [], { sprint: asText(sprint.id), state, page });
  return [
    html`<div class="toolbar"><h2>${titleOf(state)} <span class="amount">${count(total)}</span></h2>${linkTo(scope, "sprint", sprint.id, "Show the whole board")}</div>`,
    missions.length === 0
      ? empty("No missions here", "Go back to the whole board.")
      : rows(missions.map((mission) => missionCard(scope, mission, true))),
    numberedPager(number, number * pageSize < total, pathOf),
  ];
}

function noSprints(scope: Scope): Markup {
  const text = advice(scope, "A sprint groups missions. Ask an agent to plan one, or add it yourself.");
  return empty("No sprints yet", text, 'toolwright projects sprint add sprint-1 "Title"');
}

async function showBoard(scope: Scope): Promise<Response> {
  const { client, fields } = scope;
  const state = given(fields, "state") as MissionState | undefined;
  const paging = state ? { state, limit: pageSize, page: pageNumber(fields) } : { limit: cardsInColumn };
  const { sprint, completionRate, columns } = await client.sprint.board({
    sprintId: given(fields, "sprint"),
    ...paging,
  });
  const content =
    sprint === null
      ? noSprints(scope)
      : [
          sprintHeader(scope, sprint, completionRate),
          state ? oneColumn(scope, sprint, columns[0] as Column) : wholeBoard(scope, sprint, columns),
        ];
  return tabPage(scope, "board", live("board", content));
}

async function showSprints(scope: Scope): Promise<Response> {
  const page = pageNumber(scope.fields);
  const { sprints, totalCount, hasMore } = await scope.client.sprint.list({ limit: 20, page });
  if (totalCount === 0) return tabPage(scope, "sprints", noSprints(scope));
  const cells = sprints.map((sprint) => [
    [linkTo(scope, "sprint", sprint.id, nameOf(sprint.title, sprint.id)), meta(line(sprint.id, 60))],
    statusBadge(sprint.status),
    dates(sprint),
    meta(progress(sprint), sprint.blockedMissions > 0 && badge(`${count(sprint.blockedMissions)} blocked`, "bad")),
    count(sprint.decisionsCount),
  ]);
  return tabPage(scope, "sprints", [
    meta(`${count(totalCount, "sprint")}, the latest first`),
    table(["Sprint", "Status", "Dates", "Missions", "Decisions"], cells),
    numberedPager(page, hasMore, (each) => pathIn(scope, ["sprints"], { page: each })),
  ]);
}

export const boardPages: Page[] = [projectPage("GET", "", showBoard), projectPage("GET", "/sprints", showSprints)];
