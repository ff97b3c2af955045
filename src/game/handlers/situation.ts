import { randomBytes } from "node:crypto";
import { isToolError, jsonBytes, leadingItems } from "toolwright/runtime";
import type { SituationGetInput, SituationGetOutput, SituationTable } from "../../../generated/game/types.js";
import type { Bridge } from "../bridge.js";
import { failure } from "../failure.js";
import { requireInstall } from "../readiness.js";
import { type Context, read } from "../requests.js";
import { pending } from "../store.js";
import type { HostHandlers } from "./host-handlers.js";

const motion = ["latitude", "longitude", "altitude", "heading", "speed"];
const columns = {
  missions: ["guid", "name", "class", "active", "unit_count"],
  contacts: ["guid", "name", "type", "posture", ...motion],
  units: ["guid", "name", "type", ...motion, "state", "mission", "class"],
};
type TableName = keyof typeof columns;
const tableNames = Object.keys(columns) as TableName[];
const picturesKept = 10;

type Picture = Record<TableName, unknown[][]> &
  Pick<SituationGetOutput, "side_guid" | "side_name" | "title" | "current_time_seconds" | "time_compression" | "score">;

interface PictureRow {
  id: string;
  side_guid: string;
  side_name: string;
  taken_at: number;
  picture: string;
}

/** The pictures that this mode may see, newest first. A player gets only those taken as a player of the present side. */
function storedPictures({ store, isLive }: Bridge): PictureRow[] {
  const { game } = store.link();
  return store.sql.all(
    `SELECT * FROM pictures WHERE session = ? AND (NOT ? OR (mode = 'LIVE_PLAYER' AND side_guid = ? COLLATE NOCASE))
     ORDER BY rowid DESC`,
    ...[game?.session, Number(isLive), game?.scenario.player?.guid],
  );
}

function lastPicture(bridge: Bridge, { side_guid, side_name }: SituationGetInput): PictureRow | undefined {
  const guid = side_guid ?? bridge.store.link().game?.scenario.player?.guid;
  const [column, wanted] =
    side_name === undefined ? (["side_guid", guid] as const) : (["side_name", side_name] as const);
  return storedPictures(bridge).find((row) => row[column].toLowerCase() === wanted?.toLowerCase());
}

async function takePicture(context: Context, { side_guid, side_name }: SituationGetInput): Promise<PictureRow> {
  const { store, mode } = context.bridge;
  const picture = (await read(context, "situation.get", { side_guid, side_name })) as unknown as Picture;
  if (!tableNames.every((name) => Array.isArray(picture[name])))
    throw failure("PROTOCOL_ERROR", "The game's picture is incomplete.");
  return store.locked(() => {
    store.sql.run(
      `DELETE FROM pictures WHERE rowid IN
        (SELECT rowid FROM pictures WHERE side_guid = ? AND mode = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
      ...[picture.side_guid, mode, picturesKept - 1],
    );
    return store.sql.get(
      "INSERT INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING *",
      ...[randomBytes(4).toString("hex"), store.link().game?.session, mode, picture.side_guid, picture.side_name],
      ...[store.now(), JSON.stringify(picture)],
    ) as PictureRow;
  });
}

async function currentPicture(context: Context, input: SituationGetInput): Promise<PictureRow> {
  const { bridge } = context;
  requireInstall(bridge);
  const kept = (await bridge.gameState()) === "paused" && lastPicture(bridge, input);
  if (kept) return kept;
  try {
    return await takePicture(context, input);
  } catch (error) {
    if (!isToolError(error, "SCENARIO_NOT_ADVANCING")) throw error;
    const last = lastPicture(bridge, input);
    if (last) return last;
    const suggestion = "Ask the person to run the clock for a moment, then call cmo_situation_get().";
    throw failure("SCENARIO_NOT_ADVANCING", `${error.message} No picture of this side was taken before.`, {
      suggestion,
    });
  }
}

function countBy(rows: unknown[][], keyOf: (row: unknown[]) => string): Record<string, number> {
  const counts = new Map<string, number>();
  for (const key of rows.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return Object.fromEntries(counts);
}

/** The tables share the room equally, and what a short one leaves goes to the longer. */
function fill(picture: Picture, offsets: number[], room: number): unknown[][][] {
  const rest = tableNames.map((name, index) => picture[name].slice(offsets[index]));
  let left = room;
  const bySize = rest.map((rows, index) => ({ index, bytes: jsonBytes(rows) })).sort((a, b) => a.bytes - b.bytes);
  for (const [position, { index }] of bySize.entries()) {
    rest[index] = leadingItems(rest[index] ?? [], left / (bySize.length - position));
    left -= jsonBytes(rest[index]);
  }
  return rest;
}

function present(bridge: Bridge, row: PictureRow, offsets: number[], maxBytes: number): SituationGetOutput {
  const picture: Picture = JSON.parse(row.picture);
  const { missions, contacts, units, ...facts } = picture;
  const { store } = bridge;
  const seconds = facts.current_time_seconds;
  const summary = {
    ...facts,
    current_time: seconds === null ? null : new Date(seconds * 1000).toJSON(),
    paused: !bridge.isBeating(),
    age_seconds: Math.round((store.now() - row.taken_at) / 100) / 10,
    pending_writes: store.countWrites(pending),
    unit_counts: countBy(units, (unit) => String(unit[2])),
    contact_counts: countBy(contacts, (contact) => `${contact[3]} ${contact[2]}`),
  };
  const shown = fill(picture, offsets, maxBytes - jsonBytes([summary, columns]) - 900);
  const next = shown.map((rows, index) => (offsets[index] ?? 0) + rows.length);
  const tables = tableNames.map((name, index) => [
    name,
    { total: picture[name].length, columns: columns[name], rows: shown[index] },
  ]);
  const hasMore = tableNames.some((name, index) => (next[index] ?? 0) < picture[name].length);
  return {
    ...summary,
    ...(Object.fromEntries(tables) as Record<TableName, SituationTable>),
    next_cursor: hasMore ? [row.id, ...next].join(".") : null,
  };
}

export const situationHandlers = {
  async situationGet(input, context) {
    const { bridge } = context;
    if (input.side_guid !== undefined && input.side_name !== undefined)
      throw failure("INVALID_ARGUMENT", "Give side_guid or side_name, not both.", { field: "side_name" });
    if (input.cursor === undefined) return present(bridge, await currentPicture(context, input), [], input.max_bytes);
    const [, id, ...offsets] = /^(\w+)\.(\d+)\.(\d+)\.(\d+)$/.exec(input.cursor) ?? [];
    const row = storedPictures(bridge).find((each) => each.id === id);
    if (row) return present(bridge, row, offsets.map(Number), input.max_bytes);
    const suggestion = "Start again with cmo_situation_get().";
    throw failure("INVALID_ARGUMENT", "That cursor belongs to no picture that is still kept.", {
      suggestion,
      field: "cursor",
    });
  },
} satisfies HostHandlers;
