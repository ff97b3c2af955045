import { basename, join } from "node:path";
import { leadingItems, preview } from "toolwright/runtime";
import type { MessageLogReadOutput, MessageLogStatusOutput } from "../../../generated/game/types.js";
import { namesIn, readTextIfThere, statIfThere } from "../../storage/files.js";
import type { Bridge } from "../bridge.js";
import { failure } from "../failure.js";
import { type LogRecord, readLog, sinceLastLoad } from "../message-log.js";
import { looksLikeHtml, plainText } from "../plain-text.js";
import { awaitBeat, requireInstall } from "../readiness.js";
import { rowBytes } from "../status.js";
import type { HostHandlers } from "./host-handlers.js";

type State = MessageLogStatusOutput["state"];
type Entry = MessageLogReadOutput["items"][number];

const longestText = 2000;

const hasAny = (records: LogRecord[]): boolean => records.length > 0;

const nextSteps: Record<State, string | null> = {
  ready: null,
  session_unbound: "The bridge has not heard from the game. Start the clock, then call cmo_bridge_status().",
  session_stale: "The game has been closed or restarted. Start it and its clock, then call cmo_bridge_status().",
  logging_disabled: "The game writes no log. Set LogDebugInfoToFile = True in Config/Command.ini while it is closed.",
  no_log_yet: "This game process has not written a message yet. Try again later.",
  log_ambiguous: "Several games run from this folder. Close all but one.",
};

async function locate(bridge: Bridge, signal: AbortSignal): Promise<{ state: State; path?: string }> {
  const root = bridge.settings.game_root;
  requireInstall(bridge);
  const game = (await bridge.gameState()) === "paused" ? "paused" : await awaitBeat(bridge, signal);
  if (!bridge.store.link().game) return { state: "session_unbound" };
  if (game !== "running" && game !== "paused") return { state: "session_stale" };
  const processes = await bridge.processes();
  if (processes && processes.length > 1) return { state: "log_ambiguous" };
  if (/^\s*LogDebugInfoToFile\s*=\s*false/im.test(readTextIfThere(join(root, "Config", "Command.ini")) ?? ""))
    return { state: "logging_disabled" };
  // Each process has one file, named for its start.
  const name = namesIn(join(root, "Logs"))
    .filter((each) => /^\d{4}-\d\d-\d\d_\d\d\.\d\d\.\d\d\.txt$/.test(each))
    .sort()
    .findLast(
      (each) => (statIfThere(join(root, "Logs", each))?.mtimeMs ?? 0) >= (processes?.[0]?.startedAt ?? 0) - 2000,
    );
  return name ? { state: "ready", path: join(root, "Logs", name) } : { state: "no_log_yet" };
}

export async function messageLogStatus(bridge: Bridge, signal: AbortSignal): Promise<MessageLogStatusOutput> {
  const { state, path } = await locate(bridge, signal);
  const size = path ? (statIfThere(path)?.size ?? 0) : null;
  const isUnreadable = path && size && (await readLog(path, "end", hasAny)).records.length === 0;
  return {
    ...{ state, available: state === "ready", next_step: nextSteps[state] },
    ...{ log_path: (!bridge.isLive && path) || null, log_size_bytes: size },
    warnings: isUnreadable ? ["No whole record with a known form of timestamp was found."] : [],
  };
}

async function entryOf({ start, time, body }: LogRecord, file: string, side: string, withRaw: boolean): Promise<Entry> {
  const isScoped = body.startsWith("[");
  const raw = isScoped ? body.slice(side.length + 2).trimStart() : body;
  const text = await plainText(raw);
  return {
    ...{
      entry_id: `${file}:${start}`,
      scenario_time: time,
      side_name: isScoped ? body.slice(1, side.length + 1) : null,
    },
    ...{ text: preview(text, longestText), raw_text: withRaw ? preview(raw, longestText) : null },
    ...{ is_html: looksLikeHtml(raw), truncated: (withRaw ? raw : text).length > longestText },
  };
}

function offsetOf(cursor: string, file: string, size: number): number {
  const [, name, offset] = /^(.+):(\d+)$/.exec(cursor) ?? [];
  if (name === file && Number(offset) <= size) return Number(offset);
  const suggestion = "Call again without a cursor, and with start set to recent.";
  throw failure("INVALID_ARGUMENT", "That cursor is not from this game process's log.", {
    suggestion,
    field: "cursor",
  });
}

export const messageLogHandlers = {
  messageLogStatus: (_input, { bridge, signal }) => messageLogStatus(bridge, signal),

  async messageLogRead({ side_name, cursor, start, page_size, include_unscoped, include_raw }, { bridge, signal }) {
    const { state, path } = await locate(bridge, signal);
    if (!path)
      throw failure("STATE_CONFLICT", `The log is not available: ${state}.`, { suggestion: nextSteps[state] ?? "" });
    const file = basename(path, ".txt");
    const offset = cursor === undefined ? "end" : offsetOf(cursor, file, statIfThere(path)?.size ?? 0);
    const { isLive } = bridge;
    const player = bridge.store.link().game?.scenario.player?.name;
    if (isLive && side_name !== player && side_name.toLowerCase() !== player?.toLowerCase())
      throw failure("POLICY_DENIED", "In LIVE_PLAYER only the player's side's messages can be read.", {
        field: "side_name",
      });

    const prefix = `[${side_name}]`.toLowerCase();
    const isWanted = ({ body }: LogRecord): boolean =>
      body.startsWith("[") ? body.slice(0, side_name.length + 2).toLowerCase() === prefix : include_unscoped && !isLive;
    const backwards = cursor === undefined;
    const fillsPage = (records: LogRecord[]): boolean => records.filter(isWanted).length > page_size;
    const window = await readLog(path, offset, backwards && start !== "recent" ? hasAny : fillsPage);
    const scanned = !backwards ? window.records : start === "recent" ? sinceLastLoad(window.records).toReversed() : [];
    const wanted = scanned.filter(isWanted);
    const entries = await Promise.all(
      wanted.slice(0, page_size).map((each) => entryOf(each, file, side_name, include_raw)),
    );
    const items = leadingItems(entries, rowBytes);
    const firstLeftOut = wanted[items.length];
    const withheld = scanned.slice(0, firstLeftOut && scanned.indexOf(firstLeftOut)).filter((each) => !isWanted(each));
    const others = withheld.filter(({ body }) => body.startsWith("[")).length;
    return {
      items: backwards ? items.reverse() : items,
      next_cursor: `${file}:${(!backwards ? firstLeftOut?.start : undefined) ?? window.end}`,
      has_more: !backwards && (firstLeftOut !== undefined || !window.isWhole),
      withheld_other_sides: isLive ? null : others,
      withheld_unscoped: isLive ? null : withheld.length - others,
    };
  },
} satisfies HostHandlers;
