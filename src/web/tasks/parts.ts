/** How a task and its events look, wherever they are shown. */
import { html } from "hono/html";
import type { TaskCard, TaskEvent, TaskStatus } from "../../../generated/agents/types.js";
import { badge, type Content, card, facts, type Markup, meta, type Tone, timeline } from "../components.js";
import { data, duration, linked, prose, time, words } from "../text.js";
import type { Workspace } from "../workspace.js";

export const tones: Record<TaskStatus, Tone> = {
  ready: "neutral",
  scheduled: "neutral",
  waiting: "neutral",
  running: "info",
  needs_input: "warn",
  blocked: "bad",
  awaiting_review: "warn",
  done: "good",
  failed: "bad",
  cancelled: "neutral",
};

export const statusBadge = (status: TaskStatus): Markup => badge(words(status), tones[status]);

export function urgency({ priority = "normal", operatorPriority }: TaskCard): Content[] {
  const tone = ({ low: "neutral", high: "warn", critical: "bad" } as const)[priority as "low"];
  return [
    tone !== undefined && badge(words(priority), tone),
    operatorPriority !== undefined &&
      badge(`${operatorPriority > 0 ? "Raised" : "Lowered"} by ${Math.abs(operatorPriority)}`, "info"),
  ];
}

export function lease({ leaseOwner, leaseExpiresAt, leaseExpired, claimedAt }: TaskCard, now: number): Content {
  if (leaseOwner === undefined || leaseExpiresAt === undefined) return undefined;
  if (leaseExpired) return html`Lease of <strong>${leaseOwner}</strong> ran out ${time(leaseExpiresAt, now)}`;
  return html`<strong>${leaseOwner}</strong>${claimedAt && ` for ${duration(now - Date.parse(claimedAt))}`}, lease ends ${time(leaseExpiresAt, now)}`;
}

export function taskCard({ visit: { now }, at }: Workspace, task: TaskCard, showsStatus = false): Markup {
  const { id, title, status, note, waitingOn, scheduledFor, closedAt } = task;
  return card(title, at(["tasks", id]), [
    note && html`<p class="note">${note}</p>`,
    meta(
      showsStatus && statusBadge(status),
      ...(closedAt ? [time(closedAt, now)] : urgency(task)),
      waitingOn !== undefined && !closedAt && `Waits for ${waitingOn} other${waitingOn === 1 ? "" : "s"}`,
      status === "scheduled" && scheduledFor && time(scheduledFor, now),
      lease(task, now),
    ),
  ]);
}

const eventLooks = new Map<string, [label: string, tone: Tone]>([
  ["started", ["Started", "info"]],
  ["worker_update", ["Update", "neutral"]],
  ["steer", ["Steered", "warn"]],
  ["blocked", ["Blocked", "bad"]],
  ["failed", ["Failed", "bad"]],
  ["done", ["Done", "good"]],
]);

/** A payload is free-form. Its usual texts are shown as prose, and the rest by name. */
function payloadOf(payload: Record<string, unknown>): Content {
  const entries = Object.entries(payload).filter(([, value]) => value !== undefined);
  const isProse = ([name, value]: [string, unknown]): boolean =>
    typeof value === "string" && ["message", "summary", "blocker"].includes(name);
  const others = entries
    .filter((entry) => !isProse(entry))
    .flatMap(([name, value]): [string, unknown][] =>
      name === "detail" && value instanceof Object && !Array.isArray(value)
        ? Object.entries(value).map(([inner, each]) => [
            Object.hasOwn(payload, inner) ? `detail.${inner}` : inner,
            each,
          ])
        : [[name, value]],
    )
    .map(([name, value]) => [name, value instanceof Object ? data(value) : linked(String(value))]);
  return [
    entries.filter(isProse).map(([, text]) => prose(text as string)),
    others.length > 0 && facts(Object.fromEntries(others)),
  ];
}

export function eventLog({ visit, at }: Workspace, events: (TaskEvent & { taskTitle?: string })[]): Markup {
  return timeline(
    events.map((event) => {
      const { type, taskId, taskTitle, createdAt, artifactVisibility: audience } = event;
      const { status, owner, attempt, ...rest } = event.payload ?? {};
      const moved = (type === "worker_update" || type === status) && Object.keys(tones).find((each) => each === status);
      const [label, tone] = moved
        ? [words(moved), tones[moved as TaskStatus]]
        : (eventLooks.get(type) ?? [words(type), "neutral"]);
      const isClaim = type === "started" && typeof owner === "string" && typeof attempt === "number";
      const head = meta(
        html`<strong>${label}</strong>`,
        taskTitle && html`<a href="${at(["tasks", taskId])}">${taskTitle}</a>`,
        isClaim && `by ${owner}${attempt > 1 ? `, attempt ${attempt}` : ""}`,
        time(createdAt, visit.now),
        audience !== "internal" && badge(audience),
      );
      return {
        head,
        tone,
        body: payloadOf({ ...rest, ...(!moved && { status }), ...(!isClaim && { owner, attempt }) }),
      };
    }),
  );
}
