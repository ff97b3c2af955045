/** The list of decisions or of learnings, and the search in it. */
import { html } from "hono/html";
import { isToolError } from "toolwright/runtime";
import { badge, type Content, card, empty, type Markup, meta, problem, rows } from "../components.js";
import { hidden, searchForm } from "../forms.js";
import type { Page } from "../pages.js";
import { count } from "../text.js";
import {
  advice,
  given,
  linkTo,
  numberedPager,
  oneOf,
  pageNumber,
  pathIn,
  projectPage,
  type Query,
  type Scope,
  sprintNote,
  statusFilters,
  tabPage,
} from "./frame.js";
import { type Listed, type RecordKind, statuses } from "./record-kinds.js";
import { line, moment, nameOf, statusBadge } from "./stored.js";

const mostResults = 20;

function recordCard(scope: Scope, { noun }: RecordKind, record: Listed): Markup {
  const pathOf = (id: number): string => pathIn(scope, [`${noun}s`, line(id)]);
  // Early releases of cmos-mcp kept some decisions only in a session's notes.
  const hasPage = record.id > 0;
  const details = meta(
    hasPage ? `#${record.id}` : "Noted in a session",
    record.status !== "active" && statusBadge(record.status),
    record.supersededBy &&
      html`Replaced by <a href="${pathOf(record.supersededBy)}">#${line(record.supersededBy, 20)}</a>`,
    record.evergreen && badge("Evergreen", "good"),
    line(record.domain, 60),
    line(record.category, 60),
    linkTo(scope, "sprint", record.sprintId),
    linkTo(scope, "mission", record.missionId),
    moment(record.createdAt, scope.visit.now),
  );
  return card(nameOf(record.text), hasPage ? pathOf(record.id) : undefined, details);
}

async function showList(scope: Scope, kind: RecordKind): Promise<Response> {
  const { client, fields } = scope;
  const tab = `${kind.noun}s` as const;
  const [query, sprintId, status] = [given(fields, "q"), given(fields, "sprint"), oneOf(fields, "status", statuses)];
  const pathWith = (changes: Query): string => pathIn(scope, [tab], { q: query, sprint: sprintId, status, ...changes });
  const note = sprintNote(scope, sprintId, pathWith({ sprint: undefined }));
  const listOf = (records: Listed[]): Markup =>
    html`<div class="project-records">${rows(records.map((record) => recordCard(scope, kind, record)))}</div>`;

  const search = async (words: string): Promise<Content> => {
    const clear = html`<a href="${pathWith({ q: undefined })}">Clear the search</a>`;
    try {
      const { records, limited } = await kind.search(client, { query: words, sprintId, status, limit: mostResults });
      const amount = limited
        ? `The best ${count(records.length, "match", "matches")}`
        : count(records.length, "match", "matches");
      const hint = `Try other words${status ? ", or another status" : ", or look among the superseded ones"}.`;
      return [meta(amount, note, clear), records.length > 0 ? listOf(records) : empty("Nothing matches", hint)];
    } catch (error) {
      if (!isToolError(error, "INVALID_PARAMETER")) throw error;
      return [meta(clear), problem(error.body)];
    }
  };

  const browse = async (): Promise<Content> => {
    const page = pageNumber(fields);
    const { records, totalCount, hasMore } = await kind.list(client, { sprintId, status, page });
    const none =
      status || sprintId || page > 1
        ? empty(`No such ${tab}`, "Choose another status, or go back to the whole list.")
        : empty(
            `No ${tab} yet`,
            advice(scope, "Agents note them as they work. You can add one too."),
            `toolwright projects session capture "Text" --category ${kind.noun}`,
          );
    return [
      meta(totalCount > 0 && `${count(totalCount, kind.noun)}, the newest first`, note),
      records.length > 0 ? listOf(records) : none,
      numberedPager(page, hasMore, (each) => pathWith({ page: each })),
    ];
  };

  const form = searchForm(pathIn(scope, [tab]), `Search ${tab}`, query, hidden({ sprint: sprintId, status }));
  const choices = statusFilters(
    statuses,
    status,
    (each) => pathWith({ status: each }),
    query ? "Not superseded" : "All",
  );
  return tabPage(scope, tab, [
    html`<div class="toolbar">${form}${choices}</div>`,
    await (query ? search(query) : browse()),
  ]);
}

export function recordListPage(kind: RecordKind): Page {
  return projectPage("GET", `/${kind.noun}s`, (scope) => showList(scope, kind));
}
