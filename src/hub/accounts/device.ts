/** Signing a device in: one flow, spoken both as RFC 8628 has it and as cmos-mcp does. */

import { randomInt } from "node:crypto";
import { errors } from "../../../generated/hub/errors.js";
import type { DeviceRequest } from "../../../generated/hub/types.js";
import { sha256 } from "../../storage/hash.js";
import { newSecret } from "../../storage/secret.js";
import { hourMs, isoString } from "../../storage/time.js";
import { asCaller, type Context, type HubHandlers, identityOf, originOf } from "../call.js";
import type { Tables } from "../schema.js";
import { countAttempt, forgiveAttempt, networkOf } from "./attempts.js";
import { type IssuedKey, issueKey } from "./keys.js";

const deviceGrant = "urn:ietf:params:oauth:grant-type:device_code";
const expiresIn = 600;
const interval = 2;
/** Less than the interval, since two polls that left on time can arrive closer together. */
const shortestGapMs = 1000;
/** With no vowel, a code spells no word (RFC 8628, section 6.1). */
const letters = "BCDFGHJKLMNPQRSTVWXZ";

const newUserCode = (): string => Array.from({ length: 8 }, () => letters[randomInt(letters.length)]).join("");
const hyphenated = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;
/** A code works only for the client that it was given to. */
const hashOf = (deviceCode: string, clientId = ""): string => sha256(`${deviceCode} ${clientId}`);

type Started = Awaited<ReturnType<HubHandlers["deviceCode"]>>;

async function start(context: Context, clientId?: string): Promise<Started> {
  const { store, environment, caller } = context;
  await countAttempt(context, { deviceCode: networkOf(context) });
  const deviceCode = `twd_${newSecret()}`;
  const label = (clientId ?? caller.peer?.header("user-agent"))?.replace(/\p{C}/gu, "").slice(0, 200) || "A device";
  const code = await store.transaction("write", async (db) => {
    const now = environment.now();
    // Kept for a while, so that a late poll learns that its code has expired.
    await db
      .deleteFrom("deviceCodes")
      .where("expiresAt", "<", now - hourMs)
      .execute();
    const row = { hash: hashOf(deviceCode, clientId), label, address: caller.peer?.address ?? "" };
    for (;;) {
      const added = await db
        .insertInto("deviceCodes")
        .values({ ...row, userCode: newUserCode(), status: "pending", expiresAt: now + expiresIn * 1000 })
        .onConflict((conflict) => conflict.doNothing())
        .returning("userCode")
        .executeTakeFirst();
      if (added) return added.userCode;
    }
  });
  const [userCode, verificationUri] = [hyphenated(code), `${originOf(context)}/device`];
  const verificationUriComplete = `${verificationUri}?user_code=${userCode}`;
  return { deviceCode, userCode, verificationUri, verificationUriComplete, expiresIn, interval };
}

/** The key of an approved device. Undefined for a code that is unknown or used. */
async function redeem({ store, environment }: Context, hash: string): Promise<IssuedKey | undefined> {
  const row = await store.transaction("query", (db) =>
    db.selectFrom("deviceCodes").selectAll().where("hash", "=", hash).executeTakeFirst(),
  );
  if (row === undefined) return undefined;
  const now = environment.now();
  if (row.expiresAt <= now) throw errors.expiredToken({});
  if (row.status === "denied") throw errors.accessDenied({});
  const { userId, label, polledAt } = row;
  if (userId === null) {
    if (polledAt !== null && now - polledAt < shortestGapMs) throw errors.slowDown({});
    await store.transaction("write", (db) =>
      db.updateTable("deviceCodes").set({ polledAt: now }).where("hash", "=", hash).execute(),
    );
    throw errors.authorizationPending({});
  }
  return store.transaction("write", async (db) => {
    const used = await db.deleteFrom("deviceCodes").where("hash", "=", hash).returning("hash").executeTakeFirst();
    return used && issueKey(db, now, { userId, label, issuedVia: "device_code" });
  });
}

/** Finds the waiting device and applies `changes`. A user code is short, so wrong ones are counted. */
async function withWaiting(
  context: Context,
  typed: string,
  changes: Partial<Tables["deviceCodes"]>,
): Promise<DeviceRequest> {
  const buckets = { userCode: identityOf(context).userId };
  await countAttempt(context, buckets);
  const code = typed.toUpperCase().replace(/[^A-Z\d]/g, "");
  const row = await asCaller(context, ({ db, now }) =>
    db
      .updateTable("deviceCodes")
      .set({ status: "pending", ...changes })
      .where((device) => device.and({ userCode: code, status: "pending" }))
      .where("expiresAt", ">", now)
      .returningAll()
      .executeTakeFirst(),
  );
  if (row === undefined) {
    throw errors.notFound({
      ...{ kind: "device", id: typed, field: "userCode", message: "No device is waiting under that code." },
      suggestion: "Check the code. If it is over ten minutes old, start the sign-in again on the device.",
    });
  }
  await forgiveAttempt(context, buckets);
  return { userCode: hyphenated(code), label: row.label, address: row.address, expiresAt: isoString(row.expiresAt) };
}

export const deviceHandlers = {
  deviceCode: (_input, context) => start(context),

  deviceToken: async ({ deviceCode }, context) => {
    const issued = await redeem(context, hashOf(deviceCode));
    // cmos-mcp knows no invalid_grant.
    if (issued === undefined) throw errors.expiredToken({});
    return issued;
  },

  oauthMetadata: (_input, context) => ({
    issuer: originOf(context),
    device_authorization_endpoint: `${originOf(context)}/oauth/device_authorization`,
    token_endpoint: `${originOf(context)}/oauth/token`,
    grant_types_supported: [deviceGrant],
    response_types_supported: [],
    token_endpoint_auth_methods_supported: ["none"],
  }),

  oauthDevice: async ({ client_id }, context) => {
    const { deviceCode, userCode, verificationUri, verificationUriComplete } = await start(context, client_id);
    return {
      device_code: deviceCode,
      user_code: userCode,
      verification_uri: verificationUri,
      verification_uri_complete: verificationUriComplete,
      expires_in: expiresIn,
      interval,
    };
  },

  oauthToken: async ({ grant_type, device_code, client_id }, context) => {
    if (grant_type !== deviceGrant) throw errors.unsupportedGrantType({});
    if (device_code === undefined || client_id === undefined)
      throw errors.invalidArgument({ message: "device_code and client_id are required.", suggestion: "Send both." });
    const issued = await redeem(context, hashOf(device_code, client_id));
    if (issued === undefined) throw errors.invalidGrant({});
    return { access_token: issued.key, token_type: "Bearer", key_id: issued.keyId };
  },

  deviceReview: ({ userCode }, context) => withWaiting(context, userCode, {}),

  deviceDecide: async ({ userCode, approve }, context) => {
    const { userId } = identityOf(context);
    const request = await withWaiting(
      context,
      userCode,
      approve ? { status: "approved", userId } : { status: "denied" },
    );
    return { ...request, approved: approve };
  },
} satisfies Partial<HubHandlers>;
