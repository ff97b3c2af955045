import { randomBytes } from "node:crypto";
import type { JsonObject } from "toolwright/runtime";
import { failure } from "./failure.js";
import type { Store } from "./store.js";

const lifetimeMs = 60_000;

/** Ids ignore letter case, and the order of fields means nothing. */
const subjectOf = (action: string, target: JsonObject): string =>
  JSON.stringify([action, target], Object.keys(target).sort()).toLowerCase();

/** A token for one action on one target, in this load of the scenario. It is stored, since each command is a process. */
export function issueToken(
  store: Store,
  action: string,
  target: JsonObject,
): { confirmation_token: string; expires_at_utc: string } {
  const [token, expiresAt] = [randomBytes(16).toString("hex"), store.now() + lifetimeMs];
  const session = store.link().game?.session;
  store.sql.run("INSERT INTO confirmations VALUES (?, ?, ?, ?)", token, subjectOf(action, target), session, expiresAt);
  return { confirmation_token: token, expires_at_utc: new Date(expiresAt).toISOString() };
}

export function redeemToken(store: Store, token: string, action: string, target: JsonObject): void {
  const found = store.sql.get<{ session: string | null; expires_at: number }>(
    "DELETE FROM confirmations WHERE token = ? AND subject = ? RETURNING *",
    ...[token, subjectOf(action, target)],
  );
  if (!found || found.expires_at < store.now()) {
    const message = found ? "The token has expired." : "The token was not issued for this target, or has been used.";
    const suggestion = "Make a new preview, and confirm it within 60 s.";
    throw failure("POLICY_DENIED", message, { suggestion, field: "confirmation_token" });
  }
  if (found.session !== (store.link().game?.session ?? null))
    throw failure("ACTIVATION_MISMATCH", "The scenario has been loaded again since the preview.");
}
