import * as oauth from "openid-client";
import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { newHub } from "../support/hub.js";

const grant_type = "urn:ietf:params:oauth:grant-type:device_code";

test("openid-client discovers the hub and completes the device flow", async () => {
  const hub = await newHub({ clock: { now: Date.now } });
  const ann = await hub.addUser("ann");
  const options = { algorithm: "oauth2", execute: [oauth.allowInsecureRequests] };
  const config = await oauth.discovery(new URL(hub.url), "my-agent", undefined, oauth.None(), options);
  const started = await oauth.initiateDeviceAuthorization(config, { scope: "anything" });
  expect(started.verification_uri).toBe(`${hub.url}/device`);
  const polling = oauth.pollDeviceAuthorizationGrant(config, started);
  await expect.poll(() => hub.log.some(({ path }) => path === "/oauth/token"), { timeout: 30_000 }).toBe(true);
  await ann.client.deviceDecide({ userCode: started.user_code, approve: true });
  const { access_token } = await polling;
  expect((await hub.as(access_token).client.keyList()).keys[0]).toMatchObject({
    label: "my-agent",
    issuedVia: "device_code",
  });
  for (const secret of [access_token, started.device_code, started.user_code])
    expect(JSON.stringify(hub.log)).not.toContain(secret);
});

test("the token endpoint gives the errors that the standard names", async () => {
  const hub = await newHub();
  const post = async (path, fields) => (await hub.request("POST", path, new URLSearchParams(fields))).body;
  const { device_code } = await post("/oauth/device_authorization", { client_id: "a" });
  const errorOf = async (fields) => (await post("/oauth/token", fields)).error;
  expect(await errorOf({ grant_type, device_code, client_id: "a" })).toBe("authorization_pending");
  expect(await errorOf({ grant_type, device_code, client_id: "b" })).toBe("invalid_grant");
  expect(await errorOf({ grant_type, client_id: "a" })).toBe("invalid_request");
  expect(await errorOf({ grant_type: "password", username: "ann" })).toBe("unsupported_grant_type");
});

test("in cmos-mcp's form a device waits, slows down, is denied, expires, or gets its key once", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann");
  const label = "cmos-mcp/1.0.0 (linux; desk)";
  const start = async () => (await hub.request("POST", "/api/auth/device/code", {}, { "user-agent": label })).body;
  const poll = async ({ deviceCode }) => {
    const { status, body } = await hub.request("POST", "/api/auth/device/token", { deviceCode });
    return status === 400 ? body.error : body;
  };
  const [wanted, denied, forgotten] = [await start(), await start(), await start()];
  expect([await poll(wanted), await poll(wanted)]).toEqual(["authorization_pending", "slow_down"]);
  hub.clock.advance({ ms: wanted.interval * 1000 });
  expect(await poll(wanted)).toBe("authorization_pending");
  await ann.client.deviceDecide({ userCode: denied.userCode, approve: false });
  expect((await failure(ann.client.deviceDecide({ userCode: denied.userCode, approve: true }))).code).toBe("NOT_FOUND");
  expect(await poll(denied)).toBe("access_denied");
  await ann.client.deviceDecide({ userCode: wanted.userCode.toLowerCase().replace("-", " "), approve: true });
  const answers = await Promise.all([poll(wanted), poll(wanted), poll(wanted)]);
  expect(answers.filter((answer) => answer !== "expired_token")).toEqual([
    { key: expect.any(String), keyId: expect.any(String), label },
  ]);
  hub.clock.advance({ ms: 598_000 });
  expect(await poll(forgotten)).toBe("expired_token");
  expect((await failure(ann.client.deviceReview({ userCode: forgotten.userCode }))).code).toBe("NOT_FOUND");
});

test("new device codes and wrong user codes are limited across instances", async () => {
  const hub = await newHub({ trustProxy: true });
  const hubs = [hub, await newHub({ database: hub.database, trustProxy: true })];
  const ask = (n, network = "2001:db8:0:1") =>
    hubs[n % 2].request("POST", "/api/auth/device/code", {}, { "x-forwarded-for": `${network}::${n}` });
  const replies = await Promise.all(Array.from({ length: 62 }, (_, n) => ask(n)));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(2);
  const { userCode } = (await ask(1, "2001:db8:0:2")).body;
  const { key, client } = await hub.addUser("ann");
  for (let n = 0; n < 10; n++) await failure(hubs[n % 2].as(key).client.deviceReview({ userCode: "AAAA-AAAA" }));
  expect((await failure(client.deviceReview({ userCode }))).code).toBe("RATE_LIMITED");
});

test.for([
  ["10.0.0.1, 203.0.113.7:51234", "203.0.113.7"],
  ["[2001:db8::1]:443", "2001:db8::1"],
  ["2001:db8::1:443", "2001:db8::1:443"],
])("behind a proxy that sends %s, the client is %s", async ([forwarded, address]) => {
  const hub = await newHub({ trustProxy: true });
  await hub.request("GET", "/healthz", undefined, { "x-forwarded-for": forwarded });
  expect(hub.log.at(-1).address).toBe(address);
});
