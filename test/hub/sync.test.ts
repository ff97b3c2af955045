import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openMirror } from "../../src/hub/sync/mirror.js";
import { emptyMachine, fileOf } from "../projects/on-hub.js";
import { releases, writeReleaseDatabase } from "../support/cmos-releases.js";
import { newHub } from "../support/hub.js";
import { contract, finishMission, newMachine, plannedProject } from "../support/projects.js";

const slug = "shop";
const asFile = (bytes) => ({ files: { database: new Blob([bytes]) } });
const mirrorOf = (hub, user, name = slug) => openMirror(hub.services, { ...user, projectId: null }, name);

async function registered() {
  const hub = await newHub();
  const [ann, project] = [await hub.addUser("ann"), await plannedProject()];
  const registration = await ann.client.projectRegister({ projectName: "Shop" }, fileOf(project));
  return { hub, ann, project, registration };
}

test("registering gives a key once, and a namesake gets a slug of its own", async () => {
  const { ann, project, registration } = await registered();
  expect(registration).toMatchObject({
    slug,
    reregistered: false,
    key: expect.any(String),
    backfill: { counts: { missions: 2 } },
  });
  const form = new FormData();
  form.append("database", fileOf(project).files.database, "cmos.sqlite");
  form.append("projectName", "Shop");
  form.append("localDbPath", "/somewhere");
  const again = await ann.request("POST", "/api/projects/register", form);
  expect([again.status, again.body.key]).toEqual([200, undefined]);
  expect(again.body).toMatchObject({
    projectId: registration.projectId,
    reregistered: true,
    keyRotated: false,
    revision: 1,
  });
  project.exec("UPDATE metadata SET value = 'another' WHERE key = 'project_id'");
  for (const [projectName, expected] of [
    ["SHOP!", "shop-2"],
    ["Café Ölmühle", "cafe-olmuhle"],
    ["店が", "店が"],
    ["…", "project"],
  ]) {
    expect((await ann.client.projectRegister({ projectName }, fileOf(project))).slug).toBe(expected);
    expect((await ann.client.syncState({ slug: expected })).missions).toHaveLength(2);
  }
  await expect(ann.client.syncUpload({ projectSlug: slug }, fileOf(project))).rejects.toMatchObject({
    code: "MIRROR_CONFLICT",
  });
});

test("someone else's project looks like none, also to another project's key", async () => {
  const { hub, ann, project, registration } = await registered();
  const { key } = await ann.client.projectRegister({ projectName: "Other" }, fileOf(project));
  const event = { eventType: "sprint_added", timestamp: "2027-01-01", data: { sprintId: "s" } };
  for (const { client } of [await hub.addUser("bob"), hub.as(key)]) {
    const attempts = [
      client.syncUpload({ projectSlug: slug, force: true }, fileOf(project)),
      client.syncStatus({ projectSlug: slug }),
      client.syncPurge({ projectSlug: slug, confirm: true }),
      client.syncEvent({ projectId: registration.projectId, ...event }),
      ...["syncState", "syncEvents", "syncRevisions", "syncDownload"].map((method) => client[method]({ slug })),
    ].map((attempt) => attempt.catch(({ code }) => code));
    expect(new Set(await Promise.all(attempts))).toEqual(new Set(["NOT_FOUND"]));
    expect((await client.projectList()).projects.map((each) => each.slug)).not.toContain(slug);
  }
  await expect(
    hub.as(key).client.projectRegister({ projectName: "Shop", force: true }, fileOf(project)),
  ).rejects.toMatchObject({ code: "NOT_ALLOWED" });
});

test("of two uploads on one revision, through two instances, one wins", async () => {
  const { hub, ann, project } = await registered();
  const twin = await newHub({ database: hub.database, clock: hub.clock });
  await mirrorOf(twin, ann);
  const files = [];
  const { createdSnapshot } = await project.client.db.snapshot();
  for (const missionId of ["left", "right"]) {
    await project.client.db.restore({ snapshotId: createdSnapshot.id, confirm: true });
    await project.client.mission.add({ missionId, name: missionId, sprintId: "sprint-1" });
    files.push(fileOf(project));
  }
  const outcomes = await Promise.allSettled(
    [hub, twin].map((each, index) => each.as(ann.key).client.syncUpload({ projectSlug: slug }, files[index])),
  );
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["MIRROR_CONFLICT"]);
  const missionId = outcomes[0].status === "fulfilled" ? "left" : "right";
  for (const each of [hub, twin])
    expect((await (await mirrorOf(each, ann)).client.mission.show({ missionId })).name).toBe(missionId);
  const stored = await hub.services.store.transaction("read", (db) =>
    db.selectFrom("mirrorChunks").select("copyId").distinct().execute(),
  );
  expect(stored).toHaveLength(2);
});

const endless = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id FROM n";

test.for([
  [`DROP TABLE session_missions; CREATE VIEW Session_Missions AS ${endless}`, "a view in the place"],
  [`DROP TABLE tw_tallies; CREATE VIEW tw_tallies AS ${endless}`, "a view in the place"],
  [`CREATE VIEW pragma_table_info AS ${endless}`, "a view in the place"],
  ["DROP TABLE learnings; CREATE VIRTUAL TABLE learnings USING fts5(content)", "a virtual table in the place"],
  ["ALTER TABLE sprints ADD COLUMN big AS (title || title)", "computed column"],
  ["CREATE TABLE theirs (a CHECK (length(zeroblob(999999999))))", "computed column or rule"],
  ["DROP TABLE missions", "no table of missions"],
  ["UPDATE metadata SET value = '99' WHERE key = 'toolwright_format'", "newer Toolwright"],
])("an upload is refused after: %s", async ([sql, reason]) => {
  const { ann, project } = await registered();
  project.exec(sql);
  await expect(ann.client.syncUpload({ projectSlug: slug, force: true }, fileOf(project))).rejects.toMatchObject({
    code: "INVALID_DATABASE",
    message: expect.stringContaining(reason),
  });
  expect((await ann.client.syncStatus({ projectSlug: slug })).project.revision).toBe(1);
});

test("a damaged file is refused or read, and never breaks the hub", async () => {
  const { hub, ann, project } = await registered();
  const whole = readFileSync(project.databasePath);
  const upload = (bytes) => ann.client.syncUpload({ projectSlug: slug, force: true }, asFile(bytes));
  const pageOf = (table) =>
    (project.rows("SELECT rootpage FROM sqlite_master WHERE name = ?", table)[0].rootpage - 1) * 4096;
  const scratched = Buffer.from(whole).fill(7, pageOf("missions"), pageOf("missions") + 40);
  for (const bytes of [
    Buffer.alloc(0),
    Buffer.from("text".repeat(999)),
    whole.subarray(0, whole.length / 2),
    scratched,
  ])
    await expect(upload(bytes)).rejects.toMatchObject({
      code: "INVALID_DATABASE",
      message: expect.stringMatching(/damaged|not a SQLite/),
    });
  for (let round = 1; round <= 25; round++) {
    const bytes = Buffer.from(whole);
    for (let count = 0; count < 40; count++) bytes[(round * 7919 * (count + 1) ** 2) % bytes.length] ^= 1 + round;
    const outcome = await upload(bytes)
      .then(() => mirrorOf(hub, ann))
      .catch((error) => error);
    expect(outcome.code ?? "INVALID_DATABASE", outcome.message).toBe("INVALID_DATABASE");
  }
});

test("events add to the mirror once, undo nothing, run no trigger of the upload, and are cloned", async () => {
  const { hub, ann, project } = await registered();
  await finishMission(project.client, "m1");
  project.exec(
    `CREATE VIEW forever AS ${endless}; CREATE TRIGGER stall AFTER INSERT ON missions BEGIN SELECT count(*) FROM forever; END`,
  );
  await ann.client.syncUpload({ projectSlug: slug }, fileOf(project));
  const send = (eventType, data, timestamp = "2028-01-01T00:00:00Z") =>
    ann.client.syncEvent({ projectId: "shop-id", projectName: "Shop", eventType, timestamp, data });
  const events = {
    sprint_added: { sprintId: "sprint-2", title: "Next" },
    mission_added: {
      missionId: "m3",
      name: "By event",
      sprintId: "sprint-2",
      successCriteria: ["works"],
      objective: null,
    },
    mission_started: { missionId: "m1" },
    mission_blocked: { missionId: "m2", reason: "No keys" },
    mission_completed: { missionId: "m3" },
    sprint_completed: { sprintId: "sprint-2" },
    session_started: { sessionId: "PS-1", type: "review", title: "Look" },
    session_completed: { sessionId: "PS-1", summary: "Seen", nextSteps: ["More"] },
    decision_captured: { decisionId: 7, content: "Zebras \0 decide", sessionId: "PS-1" },
    learning_captured: { learningId: "3", content: "Learned" },
    dependency_added: { fromId: "m3", toId: "m1", type: "Requires" },
  };
  for (const duplicate of [false, true])
    for (const [type, data] of Object.entries(events)) expect((await send(type, data)).duplicate).toBe(duplicate);
  for (const bad of [
    ["unknown", {}],
    ["sprint_added", {}],
    ["sprint_added", events.sprint_added, "yesterday"],
    ["decision_captured", { decisionId: "x" }],
  ])
    await expect(send(...bad)).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });

  expect((await ann.client.syncStatus({ projectSlug: slug })).tables.map(({ count }) => count)).toEqual([
    2, 3, 1, 1, 1, 1,
  ]);
  expect((await ann.client.syncState({ slug })).missions.map(({ status }) => status)).toEqual([
    "Completed",
    "Blocked",
    "Completed",
  ]);
  expect((await (await mirrorOf(hub, ann)).client.context.search({ query: "zebra" })).results).toHaveLength(1);
  const { nextCursor, hasMore } = await ann.client.syncEvents({ slug, limit: 10 });
  expect([hasMore, (await ann.client.syncEvents({ slug, since: nextCursor })).returnedCount]).toEqual([true, 1]);
  const { client } = emptyMachine(hub, ann);
  await client.db.clone({ slug });
  expect((await client.mission.show({ missionId: "m3" })).successCriteria).toEqual(["works"]);
});

test("events may come before the first upload", async () => {
  const hub = await newHub();
  const ann = await hub.addUser("ann");
  await ann.client.syncEvent({
    projectId: "shop-id",
    projectName: "Shop",
    eventType: "sprint_added",
    timestamp: "2027-01-01",
    data: { sprintId: "s" },
  });
  expect((await (await mirrorOf(hub, ann)).client.sprint.list()).totalCount).toBe(1);
  expect(await ann.client.projectRegister({ projectName: "Shop" }, fileOf(await plannedProject()))).toMatchObject({
    slug,
    key: expect.any(String),
  });
});

test("a mirror answers the reading operations as the project does, and no others", async () => {
  const { hub, ann, project } = await registered();
  const { client } = await mirrorOf(hub, ann);
  expect((await mirrorOf(hub, ann)).client).toBe(client);
  expect(await client.sprint.show({ sprintId: "sprint-1" })).toEqual(
    await project.client.sprint.show({ sprintId: "sprint-1" }),
  );
  await project.client.mission.add({ missionId: "local", name: "Not uploaded", sprintId: "sprint-1" });
  expect((await client.mission.list({ projectRoot: project.root })).totalCount).toBe(2);
  for (const { id, tool, effect, examples } of contract.manifest.operations) {
    const { error } = await client.call(tool, examples[0].arguments);
    const isOffered = effect === "read" && !/_(db|project|auth|message|status)$/.test(tool);
    expect(/^(NOT_ALLOWED|INVALID_ACTION)$/.test(error?.code), id).toBe(!isOffered);
    expect(error?.code, id).not.toBe("TOOL_EXECUTION_ERROR");
  }
});

test.for(releases)(
  "a database of cmos-mcp %s is mirrored and cloned with all its triggers and views",
  async (release) => {
    const hub = await newHub();
    const ann = await hub.addUser("ann");
    const { databasePath } = newMachine();
    writeReleaseDatabase(databasePath, release);
    await ann.client.projectRegister({ projectName: "Old" }, asFile(readFileSync(databasePath)));
    expect((await (await mirrorOf(hub, ann, "old")).client.context.search({ query: "zebras" })).results).toHaveLength(
      1,
    );
    const { client } = emptyMachine(hub, ann);
    const { data, warnings } = await client.call("cmos_db", { action: "clone", slug: "old" });
    expect([data.counts.missions, warnings]).toEqual([3, undefined]);
    expect((await client.db.backfill()).revision).toBe(2);
  },
);
