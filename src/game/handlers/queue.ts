import { echo, jsonBytes, leadingItems, shortenDeep } from "toolwright/runtime";
import type { QueueStatusOutput, RequestStatus } from "../../../generated/game/types.js";
import type { Bridge } from "../bridge.js";
import { issueToken, redeemToken } from "../confirmations.js";
import { failure } from "../failure.js";
import { isVisible, rowBytes, statusOf } from "../status.js";
import { isPending, type RequestRow, type Store } from "../store.js";
import type { HostHandlers } from "./host-handlers.js";

const quarantined = "state = 'quarantined'";

function writeById({ store }: Bridge, id: string): RequestRow {
  const row = store.request(id.toLowerCase());
  if (row?.is_write) return row;
  const suggestion = "cmo_request_list() shows the writes of the last 30 days.";
  throw failure("NOT_FOUND", `There is no request "${echo(id)}".`, { suggestion, field: "request_id" });
}

function listed(status: RequestStatus): RequestStatus {
  return jsonBytes(status.result) > 1500 ? { ...status, result: null, result_omitted: true } : status;
}

function closeQuarantine(store: Store, id: string, disposition: "applied" | "not_applied" | "abandoned"): void {
  const message =
    disposition === "abandoned"
      ? "The outcome stayed unknown, and the scenario is no longer loaded."
      : `A person found that this write was ${disposition.replace("_", " ")}.`;
  const error = { code: "INDETERMINATE_OUTCOME", message, details: { disposition } };
  store.finish(id, disposition === "applied" ? "completed" : "rejected", disposition === "applied" ? {} : { error });
}

export const queueHandlers = {
  requestGet: ({ request_id, offset }, { bridge }) => statusOf(bridge, writeById(bridge, request_id), offset),

  async requestWait({ request_id, timeout_seconds }, { bridge, signal, progress }) {
    const isOver = (): boolean => !isPending(writeById(bridge, request_id));
    const started = performance.now();
    for (let waited = 0; !isOver() && waited <= timeout_seconds; waited = (performance.now() - started) / 1000) {
      // This also notices a game that has been closed, which ends the write.
      const message = `The game is ${(await bridge.gameState()).replace("_", " ")}`;
      progress({ progress: waited, total: timeout_seconds, message });
      await bridge.until(isOver, Math.min(2, timeout_seconds - waited), signal);
    }
    const row = writeById(bridge, request_id);
    return { operation: statusOf(bridge, row), timed_out: isPending(row) };
  },

  requestList({ limit, before = Number.MAX_SAFE_INTEGER }, { bridge }) {
    const rows = bridge.store.sql.all<RequestRow>(
      "SELECT * FROM requests WHERE is_write AND sequence < ? ORDER BY sequence DESC LIMIT ?",
      ...[before, Math.min(limit, 1000) + 1],
    );
    const statuses = rows.slice(0, Math.min(limit, 1000)).map((row) => listed(statusOf(bridge, row)));
    // A caller who asks for more than the default has asked for a longer reply.
    const items = leadingItems(statuses, rowBytes * Math.max(1, limit / 20)).reverse();
    return { items, next_before: rows.length > items.length ? (items[0]?.sequence ?? null) : null };
  },

  requestCancel({ request_id }, { bridge }) {
    bridge.store.cancel(writeById(bridge, request_id).id);
    const row = writeById(bridge, request_id);
    return { operation: statusOf(bridge, row), cancelled: row.state === "cancelled" };
  },

  async queueStatus(_input, { bridge }) {
    const { store } = bridge;
    // A closed game ends the writes that were waiting for it.
    if (store.hasPending()) await bridge.gameState();
    const states = ["queued", "active", "completed", "rejected", "cancelled", "quarantined"];
    const counts = Object.fromEntries(states.map((state) => [state, store.countWrites("state = ?", state)]));
    const barriers = store
      .writes(quarantined)
      .map(({ id, operation, sequence }) => ({ request_id: id, operation, sequence }));
    return { ...counts, active_barriers: leadingItems(barriers, rowBytes) } as QueueStatusOutput;
  },

  quarantineResolve({ disposition, request_id, confirmation_token }, { bridge }) {
    const { store } = bridge;
    return store.locked(() => {
      const row = request_id ? writeById(bridge, request_id) : store.writes(quarantined)[0];
      if (row?.state !== "quarantined")
        throw failure(
          "STATE_CONFLICT",
          row ? `That write is ${row.state}, not quarantined.` : "No write is quarantined.",
        );
      const target = { request_id: row.id, disposition };
      if (confirmation_token !== undefined) {
        redeemToken(store, confirmation_token, "resolve", target);
        closeQuarantine(store, row.id, disposition);
      }
      const resolved = confirmation_token !== undefined;
      return {
        resolved,
        operation: statusOf(bridge, writeById(bridge, row.id)),
        ...(isVisible(bridge, row) && { arguments: shortenDeep(JSON.parse(row.args), 100, { items: 15 }) }),
        ...(!resolved && issueToken(store, "resolve", target)),
        remaining: store.countWrites(quarantined),
      };
    });
  },

  quarantineAbandon(_input, { bridge: { store } }) {
    return store.locked(() => {
      const abandoned = store
        .writes(`${quarantined} AND lineage IS NOT ?`, store.link().game?.lineage)
        .map(({ id }) => id);
      for (const id of abandoned) closeQuarantine(store, id, "abandoned");
      return { abandoned, remaining: store.countWrites(quarantined) };
    });
  },
} satisfies HostHandlers;
