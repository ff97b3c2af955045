/** One round between the queue and the game's files. The host may be killed between any two of its steps. */

import type { RequestError } from "../../generated/game/types.js";
import { dayMs, hourMs } from "../storage/time.js";
import {
  type Claim,
  type Heartbeat,
  heartbeatPath,
  listExports,
  modifiedAt,
  type Outcome,
  type Response,
  readHeartbeat,
  readResponse,
  removeExports,
  removeOldExports,
} from "./exports.js";
import { digestOf, type Inbox, publishInbox, readInboxHeader } from "./inbox.js";
import type { Settings } from "./settings.js";
import { type Link, pending, type RequestRow, type Store } from "./store.js";

/** The game compiles the inbox on every tick, so it carries no more than a few ticks' work. */
const inboxLimits = { requests: 200, characters: 400_000 };
const strayFileMs = 60_000;
const historyMs = 30 * dayMs;

export const isBeating = (root: string, settings: Settings): boolean =>
  Date.now() - (modifiedAt(heartbeatPath(root)) ?? 0) < settings.pause_after_seconds * 1000;

function record(store: Store, row: RequestRow, { result, error }: Outcome): void {
  const state = result ? "completed" : error?.code === "INDETERMINATE_OUTCOME" ? "quarantined" : "rejected";
  if (row.state === "active") {
    store.finish(row.id, state, { result, error });
    if (state === "quarantined") store.notify(`The outcome of write ${row.id} is unknown, and it is quarantined.`);
    return;
  }
  // A file that was locked or late settles what had to be judged without it.
  const wasJudged = row.state === "quarantined" || JSON.parse(row.error ?? "{}").details?.started === false;
  if (!wasJudged || state === "quarantined") return;
  store.finish(row.id, state, { result, error });
  store.notify(`The game's answer to write ${row.id} arrived late: it was ${state}.`);
}

/** Returns whether the file has been used up. */
function collect(store: Store, file: Claim | Response, session: string | undefined): boolean {
  if ("first" in file) {
    store.sql.run(
      `UPDATE requests SET claimed = max(ifnull(claimed, 0), ?)
       WHERE state = 'active' AND is_write AND session = ? AND sequence BETWEEN ? AND ?`,
      ...[file.serial, file.session, file.first, file.last],
    );
    return true;
  }
  const response = readResponse(file);
  const isStray = (): boolean => file.paths.every((path) => Date.now() - (modifiedAt(path) ?? 0) > strayFileMs);
  if (!response)
    return isStray() && store.countWrites("state IN ('active', 'quarantined') AND session = ?", file.session) === 0;
  for (const [id, outcome] of response.answers) {
    const row = store.request(id);
    if (row && file.session === (row.is_write ? row.session : session)) record(store, row, outcome);
  }
  store.sql.run(
    "UPDATE requests SET claimed = NULL WHERE state = 'active' AND session = ? AND claimed = ? AND id != ?",
    ...[file.session, file.serial, String(response.running)],
  );
  // It may be from a new session whose first heartbeat is still to come.
  return file.session === session || isStray();
}

/** Rejects the writes that never started, and quarantines those that may have. `event` says what happened. */
function endSession(store: Store, event: string): void {
  const rows = store.writes(pending);
  for (const row of rows) {
    const [code, message, details]: [string, string, RequestError["details"]] =
      row.claimed === null
        ? ["SCENARIO_CHANGED", `${event} before this write ran. It changed nothing.`, { started: false }]
        : ["INDETERMINATE_OUTCOME", `${event} while this write may have been running.`, {}];
    store.finish(row.id, row.claimed === null ? "rejected" : "quarantined", { error: { code, message, details } });
  }
  store.sql.run("DELETE FROM pictures");
  const unknown = rows.filter(({ claimed }) => claimed !== null).length;
  const sentences = [
    `${event}, so what was read or ordered before may no longer hold.`,
    rows.length > unknown && `Waiting writes rejected: ${rows.length - unknown}.`,
    unknown > 0 && `Writes of unknown outcome, now quarantined: ${unknown}.`,
    rows.length > 0 && "cmo_request_list() names them.",
  ];
  store.notify(sentences.filter(Boolean).join(" "));
}

function adopt(store: Store, link: Link, heartbeat: Heartbeat, beating: boolean): void {
  const { tag, session, lineage, build, with_unit } = heartbeat;
  const { guid, title, file_name, file_folder, player } = heartbeat.scenario;
  const isNew = session !== link.game?.session;
  if (isNew && link.game && !link.ended)
    endSession(store, lineage === link.game.lineage ? "A save was loaded" : "Another scenario was loaded");
  const scenario = { guid, title, file_name, file_folder, player };
  link.game = { tag, session, lineage, build, with_unit, scenario };
  link.ended &&= !isNew && !beating;
  link.accepted ??= lineage;
}

/** What follows a quarantined write waits for its resolution. Reads go on. */
const sendable = `(NOT is_write OR sequence < ifnull((SELECT min(sequence) FROM requests WHERE state = 'quarantined'), 1e18))`;

function activate(store: Store, upTo: number): void {
  const rows = store.sql.all<{ sequence: number; state: string; length: number }>(
    `SELECT sequence, state, length(args) AS length FROM requests WHERE ${pending} AND ${sendable} ORDER BY sequence LIMIT ?`,
    inboxLimits.requests,
  );
  let characters = 0;
  for (const { sequence, state, length } of rows) {
    if (sequence > upTo || characters > inboxLimits.characters) return;
    characters += length;
    if (state === "queued")
      store.sql.run("UPDATE requests SET state = 'active', started_at = ? WHERE sequence = ?", store.now(), sequence);
  }
}

export function inboxFor(store: Store): Inbox {
  const { owner, tag = "", game } = store.link();
  const rows = store.sql.all<RequestRow>(
    `SELECT * FROM requests WHERE state = 'active' AND ${sendable} ORDER BY sequence`,
  );
  const requests = rows.map(({ id, operation, args, mode, is_write, sequence, session }) => ({
    ...{ id, run: operation, args: JSON.parse(args), mode },
    ...(is_write === 1 && { sequence, session: session ?? "" }),
  }));
  return { owner, tag, session: game?.session, with_unit: game?.with_unit, requests };
}

function publish(store: Store, root: string, heartbeat: Heartbeat | undefined): void {
  const header = readInboxHeader(root);
  const inbox = inboxFor(store);
  if (header === "foreign" || (header && header.owner !== inbox.owner)) return;
  // The heartbeat was read before the responses, so answers that it reports and the queue lacks were lost on the way.
  const answersLost = heartbeat?.settled && heartbeat.inbox === header?.nonce && inbox.requests.length > 0;
  if (answersLost || header?.digest !== digestOf(inbox)) publishInbox(root, inbox);
}

export interface RoundOptions {
  /** Sends the writes up to this sequence even to a paused game. They otherwise stay queued, and can be cancelled. */
  sendUpTo?: number;
  /** The session whose process has gone. */
  gone?: string;
  /** Sends nothing new. */
  hold?: boolean;
}

export interface RoundOutcome {
  /** What kept the inbox from being replaced, as when the game holds it open. The next round tries again. */
  inboxError?: unknown;
  /** The heartbeat is fresh but could not be read, as while the game writes it. */
  missedBeat?: boolean;
}

export function exchange(store: Store, settings: Settings, { sendUpTo = 0, gone, hold }: RoundOptions): RoundOutcome {
  const round = store.locked(() => {
    const link = store.link();
    const { root } = link;
    if (root === undefined || root !== settings.game_root) return undefined;
    const header = readInboxHeader(root);
    // The files of a game root that another queue has taken over are that queue's to collect.
    if (typeof header === "object" && header.owner !== link.owner) return undefined;
    const beating = isBeating(root, settings);
    const heartbeat = readHeartbeat(root);
    const session = heartbeat?.session ?? link.game?.session;
    const used = listExports(root).filter((file) => collect(store, file, session));
    if (heartbeat) adopt(store, link, heartbeat, beating);
    if (gone !== undefined && gone === session && !beating && !link.ended) {
      endSession(store, "The game was closed");
      link.ended = true;
    }
    store.saveLink(link);
    store.sql.run("DELETE FROM requests WHERE expires_at < ?", Date.now());
    if (!hold) activate(store, beating ? Number.MAX_SAFE_INTEGER : sendUpTo);
    return { root, heartbeat, used, missedBeat: beating && !heartbeat };
  });
  if (!round) return {};
  // Only now is it on disk that these files were read, and that the new writes may reach the game.
  const inboxError = store.locked(() => {
    removeExports(round.used.flatMap(({ paths }) => paths));
    try {
      if (store.link().root === round.root) publish(store, round.root, round.heartbeat);
    } catch (error) {
      return error;
    }
  });
  return { inboxError, missedBeat: round.missedBeat };
}

export function cleanUp(store: Store, settings: Settings): void {
  store.locked(() => {
    const { root } = store.link();
    if (root) removeOldExports(root, Date.now() - settings.response_retention_hours * hourMs);
    const finished = "state IN ('completed', 'rejected', 'cancelled')";
    store.sql.run(`DELETE FROM requests WHERE ${finished} AND completed_at < ?`, store.now() - historyMs);
    store.sql.run("DELETE FROM confirmations WHERE expires_at < ?", store.now() - hourMs);
    store.sql.run("DELETE FROM notices WHERE told AND id < (SELECT max(id) - 20 FROM notices)");
  });
}
