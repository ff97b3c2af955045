/** Sending reads and writes through the queue. */
import { isDeepStrictEqual } from "node:util";
import { type CallContext, type JsonObject, jsonBytes } from "toolwright/runtime";
import type { Receipt } from "../../generated/game/types.js";
import type { Bridge } from "./bridge.js";
import { failure, failureOf } from "./failure.js";
import { inboxPath } from "./game-root.js";
import { requireAcceptedScenario, requireRunning, requireSession, requireSwitch, stoppedError } from "./readiness.js";
import { statusOf } from "./status.js";
import { isPending, type RequestRow } from "./store.js";

export type Context = CallContext & { bridge: Bridge };

const largestRequestBytes = 256 * 1024;

function checkSize(args: JsonObject): void {
  const bytes = jsonBytes(args);
  if (bytes <= largestRequestBytes) return;
  const message = `The request has ${bytes} bytes, and the game takes ${largestRequestBytes}.`;
  throw failure("PAYLOAD_TOO_LARGE", message, { suggestion: "Send it in smaller parts." });
}

/** The request once it has finished, or as it stands when the time is up or the game's clock stops. */
export async function settled(
  { bridge, signal }: Context,
  id: string,
  seconds: number,
): Promise<RequestRow | undefined> {
  const isOver = (): boolean => {
    const row = bridge.store.request(id);
    return !row || !isPending(row) || !bridge.isBeating();
  };
  await bridge.until(isOver, seconds, signal);
  return bridge.store.request(id);
}

export async function unansweredError(bridge: Bridge): Promise<Error> {
  const state = await bridge.gameState();
  if (state !== "running") return stoppedError(bridge, state);
  const {
    settings,
    lastOutcome: { inboxError },
  } = bridge;
  const cause =
    inboxError instanceof Error ? ` ${inboxPath(settings.game_root)} cannot be replaced: ${inboxError.message}` : "";
  return failure("REQUEST_TIMEOUT", `The game did not answer within ${settings.request_timeout_seconds} s.${cause}`);
}

export async function read(context: Context, operation: string, args: JsonObject): Promise<JsonObject> {
  const { bridge, signal } = context;
  const { store, mode } = bridge;
  checkSize(args);
  await requireRunning(bridge, signal);
  const seconds = bridge.settings.request_timeout_seconds;
  const { id } = store.locked(() =>
    store.add({ operation, args, mode, expiresAt: Date.now() + seconds * 1000 + 1000 }),
  );
  try {
    bridge.round();
    const row = await settled(context, id, seconds);
    if (!row || isPending(row)) throw await unansweredError(bridge);
    if (bridge.isLive && mode !== bridge.mode)
      throw failure("POLICY_DENIED", `This was read in ${mode}, and the mode has since become LIVE_PLAYER.`);
    if (row.error) throw failureOf(JSON.parse(row.error));
    return JSON.parse(row.result as string);
  } finally {
    store.sql.run("DELETE FROM requests WHERE id = ?", id);
  }
}

function earlierWrite(
  bridge: Bridge,
  key: string | undefined,
  operation: string,
  args: JsonObject,
): RequestRow | undefined {
  if (key === undefined) return undefined;
  const { store } = bridge;
  const [row] = store.writes("idempotency_key = ? AND lineage = ?", key, store.link().accepted);
  if (
    !row ||
    (row.operation === operation && isDeepStrictEqual(JSON.parse(row.args), JSON.parse(JSON.stringify(args))))
  )
    return row;
  throw failure("REQUEST_ID_REUSED", `That idempotency_key belongs to a different order, ${row.id}.`, {
    field: "idempotency_key",
    details: { request_id: row.id },
  });
}

/** Stores a write, or finds the one that has its key. Once this returns, the write survives any crash. */
export async function submit(
  { bridge, signal }: Context,
  operation: string,
  args: JsonObject,
  { key, beforeStoring }: { key?: string; beforeStoring?: () => void },
): Promise<{ row: RequestRow; replayed: boolean }> {
  const { store, mode } = bridge;
  requireSwitch(bridge, "allow_mutations");
  checkSize(args);
  const known = earlierWrite(bridge, key, operation, args);
  if (known) return { row: known, replayed: true };
  await bridge.inTurn(requireSession(bridge, signal));
  const submitted = store.locked(() => {
    // Another call or server may have used the key in the meantime.
    const earlier = earlierWrite(bridge, key, operation, args);
    if (earlier) return { row: earlier, replayed: true };
    beforeStoring?.();
    const [barrier] = store.writes("state = 'quarantined'");
    if (barrier)
      throw failure("MUTATION_QUARANTINED", `The outcome of write ${barrier.id} (${barrier.operation}) is unknown.`, {
        details: { request_id: barrier.id },
      });
    requireAcceptedScenario(store.link());
    return { row: store.add({ operation, args, mode, key }), replayed: false };
  });
  if (!bridge.onlyStores) bridge.lastWrite = Math.max(bridge.lastWrite, submitted.row.sequence);
  try {
    bridge.round();
  } catch {
    // The write is stored and will be sent, so an error now would invite a second one.
  }
  return submitted;
}

export interface OrderOptions {
  wait_seconds?: number;
  idempotency_key?: string;
}

/** A write's receipt. One that fails within the wait is an error, with the receipt in its details. */
export async function write(
  context: Context,
  operation: string,
  args: JsonObject,
  options: OrderOptions,
): Promise<Receipt> {
  const { bridge } = context;
  const { row, replayed } = await submit(context, operation, args, { key: options.idempotency_key });
  const seconds = bridge.onlyStores ? 0 : (options.wait_seconds ?? 0);
  const latest = (await settled(context, row.id, seconds).catch(() => row)) ?? row;
  const { result, error, started_at_ms, completed_at_ms, ...status } = statusOf(bridge, latest);
  const receipt = { ...status, ...(replayed && { replayed }) };
  if (error && receipt.state !== "completed") throw failureOf(error, receipt);
  return { ...receipt, ...(result && { result }), ...(isPending(latest) && !bridge.isBeating() && { paused: true }) };
}
