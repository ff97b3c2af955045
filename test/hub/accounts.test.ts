import { sql } from "kysely";
import { expect, test } from "vitest";
import { issueKey } from "../../src/hub/accounts/keys.js";
import { hashPassword } from "../../src/hub/accounts/passwords.js";
import { failure } from "../support/contract.js";
import { newHub } from "../support/hub.js";

const password = "correct hórse battery";
const passwordHash = await hashPassword(password);
const statusOf = async (hub, key) => (await hub.as(key).request("GET", "/api/account")).status;

function projectKey(hub, { userId, keyId }, projectId) {
  const fields = { userId, projectId, projectSlug: projectId, parentKeyId: keyId, label: projectId };
  return hub.services.store.transaction("write", (db) =>
    issueKey(db, hub.clock.now(), { ...fields, issuedVia: "registration_auto" }),
  );
}

test("a password gives a token for a week, by name or address in any letter case", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("Ann", { email: "Ann@Example.com", passwordHash });
  const { data } = await hub.client.login({ email: " ANN@example.com", password: password.normalize("NFD") });
  expect(data.user).toEqual({ id: ann.userId, username: "ann", email: "ann@example.com", projects: [] });
  expect((await ann.client.keyList()).keys.map(({ id }) => id)).toEqual([ann.keyId]);
  hub.clock.advance({ days: 7, ms: -1 });
  expect(await statusOf(hub, data.token)).toBe(200);
  hub.clock.advance({ ms: 1 });
  expect(await statusOf(hub, data.token)).toBe(401);
  const [wrong, unknown] = [
    await failure(hub.client.login({ email: "ann", password: "wrong" })),
    await failure(hub.client.login({ email: "nobody", password })),
  ];
  expect([wrong.code, unknown]).toEqual(["WRONG_PASSWORD", wrong]);
});

test("wrong passwords count across instances, and a forwarded address counts only behind a trusted proxy", async () => {
  const hub = await newHub();
  const other = await newHub({ database: hub.database, clock: hub.clock });
  const proxied = await newHub({ database: hub.database, clock: hub.clock, trustProxy: true });
  await hub.addUser("ann", { passwordHash });
  const login = (at, given, from) =>
    at.request("POST", "/api/auth/login", { email: "ann", password: given }, { "x-forwarded-for": from });
  const tries = await Promise.all(
    Array.from({ length: 13 }, (_, n) => login(n % 2 ? hub : other, "no", `192.0.2.${n}`)),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429, 429]);
  const refused = await login(other, password, "192.0.2.99");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "900"]);
  expect((await login(proxied, password, "192.0.2.99")).status).toBe(200);
  hub.clock.advance({ ms: 900_000 });
  expect((await login(hub, password, "")).status).toBe(200);
});

test("a new password ends the other sign-ins and leaves the keys", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann", { passwordHash });
  const signIn = async (given) => (await hub.client.login({ email: "ann", password: given })).data.token;
  const [here, there] = await Promise.all([signIn(password), signIn(password)]);
  const change = (currentPassword, newPassword) =>
    hub.as(here).client.accountPassword({ currentPassword, newPassword });
  expect(JSON.stringify(await failure(change(password, "tiny-one")))).not.toContain("tiny-one");
  expect((await failure(change("wrong", "a long enough one"))).code).toBe("WRONG_PASSWORD");
  await change(password, "a long enough one");
  const keys = [here, there, ann.key, await signIn("a long enough one")];
  expect(await Promise.all(keys.map((key) => statusOf(hub, key)))).toEqual([200, 401, 200, 200]);
});

test("a key is stored as a hash, and its revocation holds at once on an instance whose clock is behind", async () => {
  const hub = await newHub();
  const behind = await newHub({ database: hub.database });
  const ann = await hub.addUser("ann");
  hub.clock.advance({ hours: 1 });
  const { key, keyId } = await ann.client.keyCreate({ label: "CI" });
  expect(await statusOf(behind, key)).toBe(200);
  expect((await ann.client.keyList()).keys[0]).toMatchObject({
    id: keyId,
    label: "CI",
    lastUsedAt: expect.any(String),
  });
  const { rows } = await hub.services.store.transaction("read", (db) => sql`SELECT * FROM keys`.execute(db));
  expect(JSON.stringify(rows)).not.toContain(key.slice(3));
  const revoked = await ann.client.keyRevoke({ keyId });
  expect(await statusOf(behind, key)).toBe(401);
  hub.clock.advance({ hours: 1 });
  expect(await ann.client.keyRevoke({ keyId })).toEqual(revoked);
  const mistake = await failure(ann.client.keyRevoke({ keyId: ann.key }));
  expect(JSON.stringify([mistake, hub.log])).not.toContain(ann.key);
});

test("a rotated key works through its grace and cannot rotate again, and a reissue ends all at once", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann");
  const first = await projectKey(hub, ann, "shop");
  const second = await hub.as(first.key).client.keyRotate({ projectId: "shop", graceSeconds: 60 });
  expect(second).toMatchObject({ oldKeyId: first.keyId, revokeAt: "2027-03-01T09:01:00.000Z" });
  expect((await failure(hub.as(first.key).client.keyRotate({ projectId: "shop" }))).code).toBe("NOT_ALLOWED");
  hub.clock.advance({ ms: 59_999 });
  expect(await statusOf(hub, first.key)).toBe(200);
  hub.clock.advance({ ms: 1 });
  expect(await statusOf(hub, first.key)).toBe(401);
  const third = await ann.client.keyRotate({ projectId: "shop" });
  const fourth = await ann.client.keyReissue({ projectId: "shop" });
  expect(fourth.revokedKeyIds.sort()).toEqual([second.newKeyId, third.newKeyId].sort());
  const keys = [second.newKey, third.newKey, fourth.key];
  expect(await Promise.all(keys.map((key) => statusOf(hub, key)))).toEqual([401, 401, 200]);
  expect((await hub.as(fourth.key).client.keyList()).keys).toMatchObject([
    { id: fourth.keyId, projectSlug: "shop", parentKeyId: ann.keyId },
  ]);
});

test("a project key has no say over the account's other keys", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann");
  const [shop, blog] = [await projectKey(hub, ann, "shop"), await projectKey(hub, ann, "blog")];
  const { client } = hub.as(shop.key);
  for (const { keyId } of [ann, blog]) expect((await failure(client.keyRevoke({ keyId }))).code).toBe("NOT_FOUND");
  expect((await failure(client.keyRotate({ projectId: "blog" }))).code).toBe("NOT_FOUND");
  await ann.client.keyRevoke({ keyId: ann.keyId });
  expect(await statusOf(hub, shop.key)).toBe(200);
});
