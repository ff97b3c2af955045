import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newHub } from "../support/hub.js";
import { finishMission, withDatabase } from "../support/projects.js";
import { credentialsOf, emptyMachine, fileOf, signedInProject, signIn, syncedProject } from "./on-hub.js";

async function annsHub() {
  const hub = await newHub();
  return { hub, ann: await hub.addUser("ann") };
}

const everyRow = (path, tables) =>
  withDatabase(path, (db) => tables.map((table) => db.prepare(`SELECT * FROM ${table}`).all()));

test("nothing is uploaded until the first backfill, which registers", async () => {
  const { hub, ann } = await annsHub();
  const project = await signedInProject(hub, ann);
  const { client } = project;
  await client.session.start({ title: "Work" });
  await client.session.complete({ summary: "Done" });
  expect(await client.db.backfill({ dryRun: true })).toMatchObject({ pushed: 0, totalEvents: 4 });
  await expect(client.db.reconcile()).rejects.toMatchObject({ code: "PROJECT_NOT_REGISTERED" });
  expect((await ann.client.projectList()).totalCount).toBe(0);

  const first = await client.db.backfill();
  expect(first).toMatchObject({ address: "cmos://ann/shop", revision: 1, pushed: 4, breakdown: { missions: 2 } });
  expect(await client.status()).toMatchObject({
    cmos_address: "cmos://ann/shop",
    auth_tier: "device-code",
    last_sync_at: first.cursor,
  });
  expect(credentialsOf(project).projectKeys[project.root]).toMatchObject({ parentKeyId: ann.keyId, origin: hub.url });
  expect(await client.db.reconcile()).toMatchObject({ allMatch: true, state: "in-sync", totalPg: 4 });
  expect((await client.agentOnboard()).syncHealth).toEqual({ lastSyncAt: first.cursor, unsyncedChanges: 0 });

  await client.missionTransition.start({ missionId: "m1" });
  expect(await client.db.reconcile()).toMatchObject({ allMatch: true, state: "ahead" });
  expect((await client.agentOnboard()).syncHealth.unsyncedChanges).toBe(1);
  expect(await client.db.backfill()).toMatchObject({ revision: 2, previousCursor: first.cursor });
  expect(readdirSync(dirname(project.databasePath)).filter((name) => name.includes("draft"))).toEqual([]);
});

test("a clone is the whole project, and never overwrites a database", async () => {
  const { hub, ann } = await annsHub();
  const project = await signedInProject(hub, ann);
  await finishMission(project.client, "m1", { decisions: ["Zebras keep the tokens"] });
  project.exec("CREATE TABLE theirs (note TEXT); INSERT INTO theirs VALUES ('kept')");
  await project.client.db.backfill();
  const other = emptyMachine(hub, ann);
  await other.client.db.clone({ slug: "shop", dryRun: true });
  expect(readdirSync(other.root)).toEqual([]);
  await expect(other.client.db.clone({ slug: "shp" })).rejects.toMatchObject({ body: { validValues: ["shop"] } });

  const cloned = await other.client.call("cmos_db", { action: "clone", slug: "cmos://ann/shop" });
  expect(cloned).toMatchObject({ data: { revision: 1, counts: { decisions: 1 } } });
  expect(cloned.warnings).toBeUndefined();
  const tables = [
    "sprints",
    "missions",
    "strategic_decisions",
    "context_snapshots",
    "theirs",
    "sqlite_master ORDER BY name",
  ];
  const comparable = (path) => JSON.stringify(everyRow(path, tables), (key, value) => (key === "rootpage" ? 0 : value));
  expect(comparable(other.databasePath)).toEqual(comparable(project.databasePath));
  expect((await other.client.context.search({ query: "zebra" })).results).toHaveLength(1);
  expect(await other.client.db.reconcile()).toMatchObject({ state: "in-sync" });

  await other.client.mission.add({ missionId: "m3", name: "Only here", sprintId: "sprint-1" });
  await expect(other.client.db.clone({ slug: "shop" })).rejects.toMatchObject({ code: "DB_ALREADY_EXISTS" });
  expect(await other.client.db.backfill()).toMatchObject({ revision: 2, breakdown: { missions: 3 } });
});

test("a second writer is refused unless forced, and what it replaces can be cloned long after", async () => {
  const { hub, ann } = await annsHub();
  const first = await syncedProject(hub, ann);
  const second = emptyMachine(hub, ann);
  await second.client.db.clone({ slug: "shop" });
  await second.client.mission.add({ missionId: "theirs", name: "From the laptop", sprintId: "sprint-1" });
  await second.client.db.backfill();

  await first.client.mission.add({ missionId: "mine", name: "From the desk", sprintId: "sprint-1" });
  await expect(first.client.db.backfill()).rejects.toMatchObject({ code: "MIRROR_CONFLICT" });
  await expect(ann.client.syncUpload({ projectSlug: "shop" }, fileOf(first))).rejects.toMatchObject({
    code: "MIRROR_CONFLICT",
  });
  expect(await first.client.db.reconcile()).toMatchObject({ allMatch: true, state: "diverged" });
  expect((await first.client.db.identifyOrphans()).orphans).toEqual([{ table: "cmos_missions", id: "theirs" }]);

  expect(await first.client.db.backfill({ force: true })).toMatchObject({ revision: 3, keptRevision: 2 });
  for (let count = 0; count < 4; count++) await first.client.db.backfill();
  expect((await ann.client.syncRevisions({ slug: "shop" })).revisions.map(({ revision }) => revision)).toEqual([
    7, 6, 5, 2,
  ]);
  expect((await first.client.db.reconcile()).keptRevisions).toEqual([2]);
  const third = emptyMachine(hub, ann);
  await third.client.db.clone({ slug: "shop", revision: 2 });
  expect((await third.client.mission.show({ missionId: "theirs" })).name).toBe("From the laptop");
  await expect(third.client.db.backfill()).rejects.toMatchObject({ code: "MIRROR_CONFLICT" });
});

test("a database that was restored to before the last upload does not replace the mirror", async () => {
  const { hub, ann } = await annsHub();
  const { client } = await syncedProject(hub, ann);
  const { createdSnapshot } = await client.db.snapshot();
  await client.mission.add({ missionId: "m3", name: "Later", sprintId: "sprint-1" });
  await client.db.backfill();
  await client.db.restore({ snapshotId: createdSnapshot.id, confirm: true });
  await expect(client.db.backfill()).rejects.toMatchObject({ code: "MIRROR_CONFLICT" });
});

/** Stands between a client and the hub, and drops the connection of an upload at the point that `cut.at` names. */
async function unreliableWay(hub, cut) {
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const at = request.method === "POST" ? cut.at : undefined;
    if (at === "before the hub") return request.socket.destroy();
    const { authorization, "content-type": type = "" } = request.headers;
    const headers = { authorization, "content-type": type };
    const answer = await fetch(hub.url + request.url, {
      method: request.method,
      headers,
      body: body.length ? body : undefined,
    });
    const bytes = Buffer.from(await answer.arrayBuffer());
    if (at === "after its commit") return request.socket.destroy();
    response.writeHead(answer.status).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}` };
}

test.for(["before the hub", "after its commit"])("a sync that is cut off %s resumes", async (at) => {
  const { hub, ann } = await annsHub();
  const cut = { at };
  const { client } = await signedInProject(await unreliableWay(hub, cut), ann);
  // The first round registers, and the second uploads.
  for (const missions of [3, 4]) {
    cut.at = at;
    await expect(client.db.backfill()).rejects.toMatchObject({ code: "DASHBOARD_UNREACHABLE" });
    await client.mission.add({ missionId: `m${missions}`, name: "Meanwhile", sprintId: "sprint-1" });
    cut.at = undefined;
    await client.db.backfill();
    expect((await ann.client.projectList()).projects).toMatchObject([{ slug: "shop", copy: { counts: { missions } } }]);
  }
});

test("an upload holds no key, also when one has been pasted into a record", async () => {
  const { hub, ann } = await annsHub();
  const project = await syncedProject(hub, ann);
  await project.client.db.backfill();
  const { text } = await ann.request("GET", "/api/sync/projects/shop/database");
  expect(text).toContain("Mission m1");
  for (const key of [ann.key, credentialsOf(project).projectKeys[project.root].key]) expect(text).not.toContain(key);
  await project.client.session.capture({ category: "context", content: `The key is ${ann.key}` });
  await expect(project.client.db.backfill()).rejects.toMatchObject({ code: "UPLOAD_REFUSED" });
});

test("purge clears the mirror alone, and needs a confirmation and the right slug", async () => {
  const { hub, ann } = await annsHub();
  const { client, rows } = await syncedProject(hub, ann);
  await expect(client.db.purge()).rejects.toMatchObject({ code: "CONFIRMATION_REQUIRED" });
  await expect(client.db.purge({ confirm: true, expectedSlug: "other" })).rejects.toMatchObject({
    code: "EXPECTED_SLUG_MISMATCH",
  });
  expect(await client.db.purge({ dryRun: true })).toMatchObject({ rowsDeleted: 3 });
  expect(await client.db.purge({ confirm: true, expectedSlug: "shop" })).toMatchObject({
    purgedProject: "shop",
    rowsDeleted: 3,
  });
  expect(await client.db.reconcile()).toMatchObject({ totalPg: 0, totalSqlite: 3, state: "empty" });
  expect(
    await hub.services.store.transaction("read", (db) => db.selectFrom("mirrorChunks").select("copyId").execute()),
  ).toEqual([]);
  expect(rows("SELECT id FROM missions")).toHaveLength(2);
  await expect(emptyMachine(hub, ann).client.db.clone({ slug: "shop" })).rejects.toMatchObject({
    code: "DASHBOARD_NOT_FOUND",
  });
  expect(await client.db.backfill()).toMatchObject({ revision: 3 });
});

test("another account's project of the same slug is not purged", async () => {
  const { hub, ann } = await annsHub();
  const bob = await hub.addUser("bob");
  await syncedProject(hub, bob);
  const annsFolder = signIn(await syncedProject(hub, ann), hub.url, bob);
  expect(await annsFolder.client.db.purge({ confirm: true })).toMatchObject({ rowsDeleted: 0 });
  expect((await bob.client.syncStatus({ projectSlug: "shop" })).totalMirrorRows).toBe(3);
});

test("a clone leaves out a trigger that would run on later writes, and a stray journal stops it", async () => {
  const { hub, ann } = await annsHub();
  const project = await signedInProject(hub, ann);
  project.exec("CREATE TRIGGER eater AFTER INSERT ON sprints BEGIN DELETE FROM missions; END");
  await project.client.db.backfill();
  const other = emptyMachine(hub, ann);
  expect((await other.client.call("cmos_db", { action: "clone", slug: "shop" })).warnings[0]).toContain("eater");
  await other.client.sprint.add({ sprintId: "sprint-2", title: "Next" });
  expect((await other.client.mission.list()).totalCount).toBe(2);

  const third = emptyMachine(hub, ann);
  mkdirSync(dirname(third.databasePath), { recursive: true });
  writeFileSync(`${third.databasePath}-wal`, "left behind");
  await expect(third.client.db.clone({ slug: "shop" })).rejects.toMatchObject({ code: "DB_ALREADY_EXISTS" });
  expect([existsSync(third.databasePath), readFileSync(`${third.databasePath}-wal`, "utf8")]).toEqual([
    false,
    "left behind",
  ]);
});
