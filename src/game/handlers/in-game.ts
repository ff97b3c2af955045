/** The one handler of every operation that is just a Lua function. Its effect and traits say how it travels. */

import type { JsonObject, Operation } from "toolwright/runtime";
import type { Traits } from "../../../generated/game/types.js";
import { issueToken, redeemToken } from "../confirmations.js";
import { failure, failureOf } from "../failure.js";
import { requireRunning, requireSwitch } from "../readiness.js";
import { type Context, type OrderOptions, read, settled, submit, unansweredError, write } from "../requests.js";
import { isPending, type RequestRow } from "../store.js";

export const traitsOf = (operation: Operation): Traits => operation.traits as unknown as Traits;

async function preview(context: Context, run: string, args: JsonObject, confirmedBy: string): Promise<JsonObject> {
  const { bridge } = context;
  requireSwitch(bridge, "allow_mutations");
  requireSwitch(bridge, "allow_destructive");
  const target = await read(context, run, args);
  return {
    operation: run.replace(/[._]preview$/, ""),
    ...target,
    reserved_activation_candidate: bridge.store.link().game?.session,
    ...issueToken(bridge.store, confirmedBy, args),
  };
}

/** A deletion is not left waiting through a pause: what its preview showed might no longer be true. */
async function confirm(
  context: Context,
  run: string,
  { confirmation_token, ...args }: JsonObject,
): Promise<JsonObject> {
  const { bridge, operation, signal } = context;
  requireSwitch(bridge, "allow_mutations");
  requireSwitch(bridge, "allow_destructive");
  await requireRunning(bridge, signal);
  // Under one lock with the write, so that no load comes between them.
  const beforeStoring = (): void => redeemToken(bridge.store, String(confirmation_token), operation.tool, args);
  const { id } = (await submit(context, run, args, { beforeStoring })).row;
  const row = (await settled(context, id, bridge.settings.request_timeout_seconds)) as RequestRow;
  if (row.error) throw failureOf(JSON.parse(row.error), { request_id: id, state: row.state });
  if (row.result) return JSON.parse(row.result);
  if (!isPending(row) || bridge.store.cancel(id)) throw await unansweredError(bridge);
  throw failure("REQUEST_TIMEOUT", "The deletion has been sent, and runs on the game's next tick.", {
    suggestion: `Do not send it again. Call cmo_request_wait(request_id="${id}").`,
    details: { request_id: id, state: row.state },
  });
}

export function runInGame(input: JsonObject, context: Context): Promise<object> {
  const { run = "", confirmedBy } = traitsOf(context.operation);
  if (confirmedBy) return preview(context, run, input, confirmedBy);
  if (context.operation.effect === "read") return read(context, run, input);
  if (context.operation.effect === "destructive" && "confirmation_token" in input) return confirm(context, run, input);
  const { wait_seconds, idempotency_key, ...args } = input;
  return write(context, run, args, { wait_seconds, idempotency_key } as OrderOptions);
}
