/** On a hub: the messages of an account or of one project, and answering them. */
import { html } from "hono/html";
import type { ErrorBody } from "toolwright/runtime";
import type { Message, MessageRespondInput, MessageThread } from "../../../generated/hub/types.js";
import {
  badge,
  type Content,
  card,
  empty,
  facts,
  filters,
  live,
  type Markup,
  meta,
  panel,
  problem,
  rows,
  timeline,
} from "../components.js";
import { button, field } from "../forms.js";
import { page } from "../layout.js";
import type { Page } from "../pages.js";
import { count, href, prose, time, words } from "../text.js";
import { attempt, type Visit } from "../visit.js";
import { numberedPager, oneOf, pageNumber, placeOf, type Query, statusFilters, tabPage } from "./frame.js";
import { bullets, line, nameOf, sections, statusBadge, toneOf } from "./stored.js";

const statuses = ["pending", "accepted", "declined", "replied"] as const;
const pageSize = 20;
const longestTitle = 160;

const isUnread = ({ status, ackedAt }: Message): boolean => status === "pending" && ackedAt === undefined;

function messageCard(message: Message, isSent: boolean, now: number): Markup {
  const { id, summary, type, status, from, to, replyCount, createdAt } = message;
  const details = meta(
    !isSent && isUnread(message) ? badge("Unread", "info") : statusBadge(status),
    words(type),
    `${from} → ${to}`,
    replyCount > 0 && count(replyCount, "reply", "replies"),
    time(createdAt, now),
  );
  return card(nameOf(summary), href(["inbox", id]), details);
}

async function mailbox(visit: Visit, fields: URLSearchParams, path: string[], projectId?: string): Promise<Markup> {
  const [tab, status, number] = [oneOf(fields, "box", ["sent"]), oneOf(fields, "status", statuses), pageNumber(fields)];
  const query = { tab, status, projectId, limit: pageSize, offset: (number - 1) * pageSize };
  const { messages, unreadCount, totalCount } = await visit.hub.messageList(query);
  const pathWith = (changes: Query): string => href(path, { box: tab, status, ...changes });
  const boxes = filters("Box", [
    {
      label: unreadCount > 0 ? `Received (${count(unreadCount)} unread)` : "Received",
      href: href(path),
      isCurrent: !tab,
    },
    { label: "Sent", href: href(path, { box: "sent" }), isCurrent: tab === "sent" },
  ]);
  const none =
    status || number > 1
      ? empty("No such messages", "Choose another status, or go back to the whole list.")
      : empty(
          tab ? "Nothing sent yet" : "No messages yet",
          "Projects on this hub write to each other with cmos_message. This lists their addresses.",
          "toolwright projects message directory",
        );
  return live("messages", [
    html`<div class="toolbar">${boxes}${statusFilters(statuses, status, (each) => pathWith({ status: each }))}</div>`,
    messages.length > 0 ? rows(messages.map((message) => messageCard(message, tab === "sent", visit.now))) : none,
    numberedPager(number, number * pageSize < totalCount, (each) => pathWith({ page: each })),
  ]);
}

function answerPanel(visit: Visit, { id, isRecipient }: MessageThread, draft?: string | null): Content {
  const hint = isRecipient ? "Optional when you accept or decline." : undefined;
  const notes = field("Notes", "notes", { value: draft, rows: 4, isOptional: isRecipient, hint });
  const buttons = isRecipient
    ? [
        button("Accept", "primary", ["status", "accepted"]),
        button("Reply", "plain", ["status", "replied"]),
        button("Decline", "danger", ["status", "declined"]),
      ]
    : button("Add the notes", "primary", ["status", "replied"]);
  const form = visit.form(href(["inbox", id, "respond"]), html`${notes}<div class="actions">${buttons}</div>`);
  return panel(isRecipient ? "Your answer" : "Follow up", form);
}

async function showMessage(visit: Visit, refusal?: ErrorBody, draft?: string | null): Promise<Response> {
  const message = await visit.hub.messageGet({ messageId: visit.param("id") });
  const { id, summary, body, isRecipient } = message;
  const replies = message.replies.map(({ from, status, notes, createdAt }) => ({
    tone: toneOf(status),
    head: meta(html`<strong>${from}</strong>`, statusBadge(status), time(createdAt, visit.now)),
    body: prose(notes),
  }));
  const evidence = bullets(message.evidence?.map((each) => `${each.type}: ${each.id}`));
  const text = [
    (!body || summary.length > longestTitle) && prose(summary),
    prose(body),
    sections({ Evidence: evidence }),
  ];
  const main = [
    panel("Message", text),
    live("replies", replies.length > 0 && panel("Replies", timeline(replies))),
    answerPanel(visit, message, draft),
  ];
  const details = facts({
    From: message.from,
    To: message.to,
    Sent: time(message.createdAt, visit.now),
    Read: message.ackedAt && time(message.ackedAt, visit.now),
  });
  return page(visit, {
    title: line(nameOf(summary), longestTitle),
    trail: [{ label: "Inbox", href: href(["inbox"], { box: isRecipient ? undefined : "sent" }) }],
    summary: meta(statusBadge(message.status), words(message.type)),
    actions: isRecipient && isUnread(message) && visit.form(href(["inbox", id, "read"]), button("Mark as read")),
    address: href(["inbox", id]),
    status: refusal && visit.statusOf(refusal.code),
    content: html`${problem(refusal)}<div class="split"><div class="stack">${main}</div>${panel("Details", details)}</div>`,
  });
}

function respond(visit: Visit, fields: URLSearchParams): Promise<Response> {
  const [status, notes] = [fields.get("status") as MessageRespondInput["status"], fields.get("notes")];
  const send = async (): Promise<Response> => {
    const { id } = await visit.hub.messageRespond({ messageId: visit.param("id"), status, notes: notes || undefined });
    return visit.redirect(href(["inbox", id]), status === "replied" ? "Your reply was sent." : `You ${status} it.`);
  };
  return attempt(send, (error) => showMessage(visit, error.body, notes));
}

async function markAsRead(visit: Visit): Promise<Response> {
  await visit.hub.messageAck({ messageId: visit.param("id") });
  return visit.redirect("/inbox", "Marked as read.");
}

async function showInbox(visit: Visit, fields: URLSearchParams): Promise<Response> {
  const content = await mailbox(visit, fields, ["inbox"]);
  return page(visit, { title: "Inbox", summary: "Messages to you and to your projects.", content });
}

async function showProjectMessages(visit: Visit, fields: URLSearchParams): Promise<Response> {
  const place = await placeOf(visit);
  const { id, mirror } = place.project;
  return tabPage(place, "messages", await mailbox(visit, fields, ["projects", id, "messages"], mirror?.id));
}

export const messagePages: Page[] = [
  { only: "hub", method: "GET", path: "/inbox", handle: showInbox },
  { only: "hub", method: "GET", path: "/inbox/:id", handle: (visit) => showMessage(visit) },
  { only: "hub", method: "POST", path: "/inbox/:id/respond", handle: respond },
  { only: "hub", method: "POST", path: "/inbox/:id/read", handle: markAsRead },
  { only: "hub", method: "GET", path: "/projects/:project/messages", handle: showProjectMessages },
];
