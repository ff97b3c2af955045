import { preview, replyBytes, shortenDeep, withinBudget } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Session, SessionEvent } from "../../../generated/agents/types.js";
import { isoString } from "../../storage/time.js";
import type { Call, WorkspaceHandlers } from "../call.js";
import { addMemory } from "../memory/records.js";
import { givenInstant, toColumns, toRecord } from "../store/columns.js";
import { insertRow, type Row, requireRow, rowsOf, updateRow } from "../store/rows.js";

const sections = {
  Topics: ["topic"],
  Actions: ["action", "file", "commit", "pr", "tool"],
  Decisions: ["decision"],
  "Follow-ups": ["follow_up"],
  Blockers: ["blocker"],
  Notes: ["note"],
};

type Digest = Record<keyof typeof sections, string[]>;

function addEvent(call: Call, sessionId: string, event: SessionEvent): Promise<Row<"sessionEvents">> {
  return insertRow(call, "sessionEvents", {
    sessionId,
    ...toColumns({ ...event, timestamp: event.timestamp || call.now }),
  });
}

/** The events' own words, by section, each said once. */
export async function digestOf(
  call: Call,
  sessionId: string,
): Promise<{ digest: Digest; events: Row<"sessionEvents">[] }> {
  const events = await rowsOf(call, "sessionEvents")
    .where("sessionId", "=", sessionId)
    .orderBy("timestamp")
    .orderBy("seq")
    .execute();
  const texts = (types: string[]): string[] => [
    ...new Set(events.filter(({ type }) => types.includes(type)).map(({ summary }) => summary.trim())),
  ];
  return {
    digest: Object.fromEntries(Object.entries(sections).map(([title, types]) => [title, texts(types)])) as Digest,
    events,
  };
}

async function describe(call: Call, session: Row<"sessions">): Promise<Session> {
  const { digest, events } = await digestOf(call, session.id);
  const lists = {
    topics: digest.Topics,
    actions: digest.Actions,
    decisions: digest.Decisions,
    followUps: digest["Follow-ups"],
  };
  const whole = { ...toRecord<Session>(session), eventCount: events.length, ...lists };
  if (Buffer.byteLength(JSON.stringify(whole)) <= replyBytes) return whole;
  const short = (length: number): Session => ({
    ...whole,
    ...shortenDeep(lists, length, { items: 10 }),
    summary: preview(whole.summary ?? "", length * 8),
    truncated: true,
  });
  return withinBudget(short, replyBytes);
}

async function close(
  call: Call,
  session: Row<"sessions">,
  opening: string | undefined,
  given: SessionEvent[],
  when: number,
): Promise<Session> {
  // Clients often send again, on closing, the events that they have already logged.
  const logged = new Set((await digestOf(call, session.id)).events.map(({ type, summary }) => `${type} ${summary}`));
  for (const event of given) if (!logged.has(`${event.type} ${event.summary}`)) await addEvent(call, session.id, event);
  const { digest } = await digestOf(call, session.id);
  const lines = Object.entries(digest).flatMap(([title, texts]) =>
    texts.length > 0 ? `${title}: ${texts.join("; ")}` : [],
  );
  const summary = [opening?.trim(), ...lines].filter(Boolean).join("\n") || null;
  const sourceRefs = [{ type: "session", ref: session.id }];
  const memory =
    summary &&
    (await addMemory(call, {
      content: summary,
      key: `session-${session.id}`,
      memoryType: "session",
      occurredAt: isoString(when),
      sourceRefs,
    }));
  return describe(
    call,
    await updateRow(call, "sessions", session, {
      status: "closed",
      closedAt: when,
      summary,
      memoryKey: memory ? memory.key : null,
    }),
  );
}

export const sessionHandlers = {
  openSession: async ({ channel, model }, call) =>
    toRecord(await insertRow(call, "sessions", { channel, model, status: "open" })),

  logSessionEvent: async ({ sessionId, event }, call) => {
    if ((await requireRow(call, "sessions", sessionId, "sessionId")).status !== "open")
      throw errors.sessionClosed({ sessionId });
    const { id, type, timestamp } = await addEvent(call, sessionId, event);
    return { id, sessionId, type, timestamp: isoString(timestamp) };
  },

  closeSession: async ({ sessionId, summary, events = [] }, call) => {
    const session = await requireRow(call, "sessions", sessionId, "sessionId");
    if (session.status === "open") return close(call, session, summary, events, call.now);
    const isRepeat = [summary ?? "", ...events.map((event) => event.summary)].every((text) =>
      (session.summary ?? "").includes(text.trim()),
    );
    if (!isRepeat) throw errors.sessionClosed({ sessionId });
    return describe(call, session);
  },

  logSession: async ({ summary, date, events = [], channel, model }, call) => {
    const when = date ? givenInstant(date, "date") : call.now;
    return close(
      call,
      await insertRow(call, "sessions", { channel, model, status: "open", createdAt: when }),
      summary,
      events,
      when,
    );
  },
} satisfies Partial<WorkspaceHandlers>;
