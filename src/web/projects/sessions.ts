/** The timeline of work sessions, and one session with its notes. */
import { html } from "hono/html";
import type { SessionListOutput } from "../../../generated/projects/types.js";
import { badge, type Content, empty, facts, live, meta, panel, type Tone, timeline } from "../components.js";
import type { Page } from "../pages.js";
import { count, duration, words } from "../text.js";
import {
  advice,
  given,
  linkTo,
  numberedPager,
  oneOf,
  pageNumber,
  pathIn,
  pathTo,
  projectPage,
  type Query,
  recordPage,
  type Scope,
  sprintNote,
  statusFilters,
  tabPage,
} from "./frame.js";
import { block, isoOf, line, moment, nameOf, statusBadge, toneOf } from "./stored.js";

type Session = SessionListOutput["sessions"][number];

const statuses = ["active", "completed", "canceled"] as const;
const dayNames = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "long",
  year: "numeric",
  timeZone: "UTC",
});
const noteTones = new Map<unknown, Tone>([
  ["decision", "info"],
  ["learning", "good"],
  ["constraint", "warn"],
]);

function lengthOf({ startedAt, completedAt }: Session): string | undefined {
  const elapsed = Date.parse(isoOf(completedAt) ?? "") - Date.parse(isoOf(startedAt) ?? "");
  return elapsed >= 0 ? duration(elapsed) : undefined;
}

function entry(scope: Scope, session: Session): Parameters<typeof timeline>[0][number] {
  const [title, target] = [nameOf(session.title, session.id), pathTo(scope, "session", session.id)];
  const [start, length] = [isoOf(session.startedAt), lengthOf(session)];
  const details = meta(
    session.status !== "completed" && statusBadge(session.status),
    start
      ? html`<time datetime="${start}">${start.slice(11, 16)} UTC</time>${length && `, for ${length}`}`
      : line(session.startedAt, 40),
    words(line(session.type, 40)),
    line(session.agent, 60),
    session.captureCount > 0 && count(session.captureCount, "note"),
    linkTo(scope, "sprint", session.sprintId),
  );
  return {
    tone: toneOf(session.status),
    head: target
      ? html`<a class="title" dir="auto" href="${target}">${title}</a>`
      : html`<span class="title">${title}</span>`,
    body: [details, block(session.summary)],
  };
}

function byDay(scope: Scope, sessions: Session[]): Content {
  const days = Map.groupBy(sessions, ({ startedAt }) => {
    const start = isoOf(startedAt);
    return start ? dayNames.format(new Date(start)) : "No known date";
  });
  const groups = [...days].map(
    ([name, held]) =>
      html`<section class="project-day"><h2>${name}</h2>${timeline(held.map((session) => entry(scope, session)))}</section>`,
  );
  return html`<div class="panel stack">${groups}</div>`;
}

async function showTimeline(scope: Scope): Promise<Response> {
  const { client, fields } = scope;
  const [sprintId, status, page] = [given(fields, "sprint"), oneOf(fields, "status", statuses), pageNumber(fields)];
  const { sessions, totalCount, hasMore } = await client.session.list({ sprintId, status, page, pageSize: 15 });
  const pathWith = (changes: Query): string => pathIn(scope, ["sessions"], { sprint: sprintId, status, ...changes });
  const none =
    status || sprintId || page > 1
      ? empty("No such sessions", "Choose another status, or go back to the whole list.")
      : empty(
          "No sessions yet",
          advice(scope, "A session opens when an agent starts one, or takes its first note."),
          'toolwright projects session start "Title"',
        );
  const amount = totalCount > 0 && `${count(totalCount, "session")}, the newest first`;
  const content = [
    html`<div class="toolbar">${statusFilters(statuses, status, (each) => pathWith({ status: each }))}${meta(amount, sprintNote(scope, sprintId, pathWith({ sprint: undefined })))}</div>`,
    sessions.length > 0 ? byDay(scope, sessions) : none,
    numberedPager(page, hasMore, (each) => pathWith({ page: each })),
  ];
  return tabPage(scope, "sessions", live("sessions", content));
}

async function showSession(scope: Scope): Promise<Response> {
  const { client, fields, visit } = scope;
  const [sessionId, page] = [fields.get("id") ?? "", pageNumber(fields)];
  const { sessions, hasMore } = await client.session.list({ sessionId, page, pageSize: 50 });
  const session = sessions[0] as Session;
  const notes = (session.captures ?? []).map(({ category, content, context, missionId, timestamp }) => ({
    tone: noteTones.get(category),
    head: meta(
      badge(words(line(category, 40).replace("-", " ")), noteTones.get(category)),
      linkTo(scope, "mission", missionId),
      moment(timestamp, visit.now),
    ),
    body: [block(content), Boolean(context) && html`<div class="muted">${block(context)}</div>`],
  }));
  const details = facts({
    Type: words(line(session.type, 40)),
    Agent: line(session.agent),
    Sprint: linkTo(scope, "sprint", session.sprintId),
    Started: moment(session.startedAt, visit.now),
    Ended: moment(session.completedAt, visit.now),
    Length: lengthOf(session),
  });
  const summary = block(session.summary);
  const main = [
    summary && panel("Summary", summary),
    panel(
      "Notes",
      [
        notes.length > 0
          ? timeline(notes)
          : empty("No notes", "What an agent captures in this session is listed here."),
        numberedPager(page, hasMore, (each) => pathIn(scope, ["session"], { id: sessionId, page: each })),
      ],
      meta(session.captureCount > 0 && `${count(session.captureCount)}, the earliest first`),
    ),
  ];
  return recordPage(scope, "sessions", {
    title: nameOf(session.title, session.id),
    summary: meta(statusBadge(session.status), html`<code>${line(session.id)}</code>`),
    content: html`<div class="split"><div class="stack">${main}</div>${panel("Details", details)}</div>`,
  });
}

export const sessionPages: Page[] = [
  projectPage("GET", "/sessions", showTimeline),
  projectPage("GET", "/session", showSession),
];
