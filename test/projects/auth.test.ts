import { readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { binary } from "../support/files.js";
import { newHub } from "../support/hub.js";
import { run } from "../support/processes.js";
import { clientOn, newMachine } from "../support/projects.js";
import { credentialsOf, credentialsPath, storeCredentials, syncedProject } from "./on-hub.js";

test("a device login stores a private key that no result shows", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann");
  const machine = newMachine();
  const { auth } = clientOn(machine, { env: { CMOS_DASHBOARD_URL: hub.url } });
  const [wanted, unwanted, waiting] = [await auth.loginInit(), await auth.loginInit(), await auth.loginInit()];
  await ann.client.deviceDecide({ userCode: wanted.userCode, approve: true });
  await ann.client.deviceDecide({ userCode: unwanted.userCode, approve: false });
  const outcomes = await Promise.all(
    [wanted, unwanted, waiting, { deviceCode: "unknown" }].map(({ deviceCode }) =>
      auth.loginComplete({ deviceCode, maxWaitSeconds: 1, pollIntervalSeconds: 1 }),
    ),
  );
  expect(outcomes.map(({ status }) => status)).toEqual(["approved", "denied", "pending", "expired"]);
  const [{ keyId }] = outcomes;
  const { key } = credentialsOf(machine).userScopedKeys[keyId];
  if (process.platform !== "win32") expect(statSync(credentialsPath(machine)).mode & 0o777).toBe(0o600);
  const listed = await auth.list();
  expect(listed).toMatchObject({ userScoped: [{ id: keyId }], filteredOut: 1 });
  expect(JSON.stringify([outcomes, listed, hub.log])).not.toContain(key);

  expect(await auth.logout()).toMatchObject({ action: "logout", keyId });
  expect((await hub.as(key).request("GET", "/api/keys")).status).toBe(401);
  await expect(auth.logout()).rejects.toMatchObject({ code: "CREDENTIAL_NOT_FOUND" });
  await expect(auth.list()).rejects.toMatchObject({ code: "DASHBOARD_NOT_CONFIGURED" });
});

test("processes that sign in at once each keep their key", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann");
  const machine = newMachine();
  const env = { ...machine.env, CMOS_DASHBOARD_URL: hub.url };
  await Promise.all(
    [1, 2, 3, 4].map(async () => {
      const { deviceCode, userCode } = await hub.client.deviceCode();
      await ann.client.deviceDecide({ userCode, approve: true });
      const args = JSON.stringify({ deviceCode, pollIntervalSeconds: 1 });
      await run([binary, "projects", "auth", "login-complete", "--args", args], { env, cwd: machine.root });
    }),
  );
  expect(Object.keys(credentialsOf(machine).userScopedKeys)).toHaveLength(4);
  await expect(clientOn(machine, { env }).auth.logout()).rejects.toMatchObject({ code: "MISSING_PARAMETER" });
});

test("a project's key is rotated with a grace period, revoked and reissued", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann");
  const project = await syncedProject(hub, ann);
  const { auth, db } = project.client;
  const held = () => credentialsOf(project).projectKeys[project.root];
  const works = async ({ key }) => (await hub.as(key).request("GET", "/api/projects/me")).status === 200;
  const first = held();
  expect(await auth.rotate({ dryRun: true })).toMatchObject({ newKeyId: null });
  const rotated = await auth.rotate({ graceSeconds: 60 });
  expect(held()).toMatchObject({ keyId: rotated.newKeyId, pendingRevoke: { keyId: first.keyId } });
  expect(await works(first)).toBe(true);
  hub.clock.advance({ ms: 60_001 });
  expect([await works(first), await works(held())]).toEqual([false, true]);

  await ann.client.keyRevoke({ keyId: held().keyId });
  expect(await project.client.call("cmos_db", { action: "reconcile" })).toMatchObject({
    success: true,
    warnings: [expect.stringContaining("reissue")],
  });
  expect((await auth.reissue()).newKeyId).toBe(held().keyId);
  await auth.logout();
  expect((await db.reconcile()).allMatch).toBe(true);
  await expect(auth.reissue()).rejects.toMatchObject({ code: "DEVICE_CODE_REQUIRED" });
  const last = held();
  expect(await auth.revoke()).toMatchObject({ keyId: last.keyId, scope: "project" });
  expect([held(), await works(last)]).toEqual([undefined, false]);
});

test("a key goes only to the origin that issued it, and outlasts a move to another hub", async () => {
  const [home, other] = [await newHub(), await newHub()];
  const project = await syncedProject(home, await home.addUser("ann"));
  const before = credentialsOf(project);
  storeCredentials(project, {
    ...before,
    userScopedKeys: { ...before.userScopedKeys, old: { key: "cmk_from_cmos_mcp" } },
  });
  const moved = clientOn(project, { env: { CMOS_DASHBOARD_URL: other.url } });
  await expect(moved.db.backfill()).rejects.toMatchObject({ code: "DASHBOARD_NOT_CONFIGURED" });
  expect((await moved.status()).auth_tier).toBe("none");

  const { key } = await other.addUser("anna");
  const signedIn = clientOn(project, { env: { CMOS_DASHBOARD_URL: other.url, CMOS_DASHBOARD_API_KEY: key } });
  await signedIn.db.backfill();
  expect((await signedIn.status()).cmos_address).toBe("cmos://anna/shop");
  expect(credentialsOf(project).projectKeys).toMatchObject(before.projectKeys);
  expect(await project.client.db.backfill()).toMatchObject({ address: "cmos://ann/shop", revision: 2 });
});

test("a damaged credentials file is kept, and local work goes on", async () => {
  const hub = await newHub();
  const project = await syncedProject(hub, await hub.addUser("ann"));
  writeFileSync(credentialsPath(project), "{ broken");
  await expect(project.client.auth.loginComplete({ deviceCode: "any" })).rejects.toMatchObject({
    code: "FILE_UNUSABLE",
  });
  expect((await project.client.agentOnboard()).pendingMissions).toHaveLength(2);
  expect(readFileSync(credentialsPath(project), "utf8")).toBe("{ broken");
});
