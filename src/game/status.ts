/** A write as callers see it. */
import { type JsonObject, jsonBytes, leadingItems, replyBytes } from "toolwright/runtime";
import type { BatchResult, RequestError, RequestStatus } from "../../generated/game/types.js";
import type { Bridge } from "./bridge.js";
import { outcomeOf } from "./exports.js";
import type { RequestRow } from "./store.js";

/** What a reply may spend on rows, leaving room for its other fields and for notices. */
export const rowBytes = replyBytes - 1500;

/** A player sees only what was asked as a player, and for the side that is played now. */
export function isVisible(bridge: Bridge, row: RequestRow): boolean {
  const player = bridge.store.link().game?.scenario.player?.guid ?? null;
  return !bridge.isLive || (row.mode === "LIVE_PLAYER" && row.player === player);
}

function batchResult(row: RequestRow, { outcomes }: JsonObject, offset: number): BatchResult {
  const orders: { tool: string }[] = JSON.parse(row.args).orders;
  const all = orders.map(({ tool }, index) => {
    const outcome = outcomeOf(Array.isArray(outcomes) ? outcomes[index] : undefined);
    const state = !outcome ? "skipped" : outcome.result ? "completed" : "rejected";
    return { index, tool, state, ...outcome } as const;
  });
  const count = (wanted: string): number => all.filter(({ state }) => state === wanted).length;
  const errors = leadingItems(
    all.flatMap(({ index, tool, error }) => (error ? [{ index, tool, ...error }] : [])),
    2000,
  );
  const results = leadingItems(all.slice(offset), rowBytes - jsonBytes(errors));
  const next = offset + results.length;
  return {
    ok: count("completed") === all.length,
    ...{ completed: count("completed"), rejected: count("rejected"), skipped: count("skipped") },
    ...{ errors, results, next_offset: next < all.length ? next : null },
  };
}

export function statusOf(bridge: Bridge, row: RequestRow, offset = 0): RequestStatus {
  const { id, operation, sequence, state } = row;
  const times = { submitted_at_ms: row.submitted_at, started_at_ms: row.started_at, completed_at_ms: row.completed_at };
  const status = { request_id: id, operation, sequence, state, ...times };
  const error: RequestError | null = JSON.parse(row.error ?? "null");
  if (!isVisible(bridge, row)) {
    const message = "This write was made in another mode or for another side, so LIVE_PLAYER does not show the reason.";
    return { ...status, result: null, error: error && { code: error.code, message, details: {} }, withheld: true };
  }
  const result = JSON.parse(row.result ?? "null");
  return { ...status, result: result && operation === "batch" ? batchResult(row, result, offset) : result, error };
}
