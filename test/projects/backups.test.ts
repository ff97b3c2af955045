import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dumpTables } from "../support/cmos-releases.js";
import { callsIn, failure } from "../support/contract.js";
import { binary, writeFiles } from "../support/files.js";
import { rawServer } from "../support/processes.js";
import { clientOn, newProject, plannedProject } from "../support/projects.js";

const automatic = ({ root }) =>
  readdirSync(join(root, "cmos/db")).filter((name) => name.startsWith("cmos.sqlite.bak-"));
const daily = ({ env }) =>
  readdirSync(join(env.TOOLWRIGHT_HOME, "projects/backups/shop-id")).filter((name) => name.endsWith(".sqlite"));
const git = ({ root }, ...args) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" });

async function dropOne({ client }, missionId) {
  await client.mission.add({ missionId, name: "x", sprintId: "sprint-1" });
  await client.missionTransition.drop({ missionId });
}

test("a destructive action first copies the database, and restore reaches that copy", async () => {
  const project = await plannedProject();
  const { client, rows } = project;
  await failure(client.missionTransition.drop({ missionId: "nope" }));
  expect(automatic(project)).toEqual([]);
  await client.missionTransition.drop({ missionId: "m1" });
  expect(rows("SELECT deleted_at FROM missions WHERE id = 'm1'")).toEqual([{ deleted_at: "2027-03-01T09:00:00.000Z" }]);
  expect(automatic(project)).toEqual(["cmos.sqlite.bak-20270301T090000000Z"]);
  const { backupId } = await client.db.restore({ snapshotId: automatic(project)[0], confirm: true });
  expect((await client.mission.show({ missionId: "m1" })).status).toBe("Queued");
  await client.db.restore({ snapshotId: backupId, confirm: true });
  expect((await client.mission.show({ missionId: "m1" })).status).toBe("Dropped");
});

test("automatic copies obey their three settings", async () => {
  const capped = await plannedProject({ env: { CMOS_MAX_SNAPSHOTS: "2", CMOS_SNAPSHOT_RETENTION_DAYS: "3" } });
  for (const id of ["a", "b", "c"]) {
    capped.clock.advance({ hours: 1 });
    await dropOne(capped, id);
  }
  expect(automatic(capped)).toEqual(["cmos.sqlite.bak-20270301T110000000Z", "cmos.sqlite.bak-20270301T120000000Z"]);
  capped.clock.advance({ days: 4 });
  await dropOne(capped, "d");
  expect(automatic(capped)).toHaveLength(1);

  const off = await plannedProject({ env: { CMOS_AUTO_SNAPSHOT: "0" } });
  await dropOne(off, "a");
  expect(automatic(off)).toEqual([]);
  expect(await failure(clientOn(off, { env: { CMOS_MAX_SNAPSHOTS: "many" } }).status())).toMatchObject({
    field: "CMOS_MAX_SNAPSHOTS",
  });
});

test("maxSnapshots caps the copies made on request, and listing erases none", async () => {
  const { client } = await plannedProject();
  const made = [];
  for (let count = 0; count < 3; count++) made.push(await client.db.snapshot({ maxSnapshots: 2 }));
  expect(made[2].prunedSnapshotIds).toEqual([made[0].createdSnapshot.id]);
  expect((await client.db.snapshot({ listOnly: true, maxSnapshots: 1 })).snapshots).toHaveLength(2);
});

test("the database itself refuses changes to audit rows", async () => {
  const { client, exec } = await plannedProject();
  await client.context.snapshot({ source: "x" });
  for (const table of ["session_events", "context_snapshots"]) {
    for (const sql of [
      `UPDATE ${table} SET id = id`,
      `DELETE FROM ${table}`,
      `INSERT OR REPLACE INTO ${table} SELECT * FROM ${table}`,
    ]) {
      expect(() => exec(sql), sql).toThrow("append-only");
    }
  }
});

test("restore refuses without confirmation, by path, from another project and from a damaged copy", async () => {
  const { client, root, databasePath } = await plannedProject();
  const { createdSnapshot } = await client.db.snapshot();
  const other = await newProject();
  other.exec("UPDATE metadata SET value = 'other-id' WHERE key = 'project_id'");
  const folder = join(root, "cmos/db/snapshots");
  copyFileSync((await other.client.db.snapshot()).createdSnapshot.path, join(folder, "foreign.sqlite"));
  writeFiles(folder, {
    "text.sqlite": "not a database, but long enough".repeat(9),
    "torn.sqlite": readFileSync(createdSnapshot.path).fill(0x55, 40_000, 90_000),
  });
  const before = dumpTables(databasePath);
  const codeOf = async (snapshotId, confirm = true) => (await failure(client.db.restore({ snapshotId, confirm }))).code;
  expect(await codeOf(createdSnapshot.id, false)).toBe("INVALID_PARAMETER");
  expect(await codeOf("../cmos.sqlite")).toBe("INVALID_PARAMETER");
  expect(await codeOf("nope")).toBe("SNAPSHOT_NOT_FOUND");
  expect(await codeOf("foreign")).toBe("PROJECT_ID_MISMATCH");
  expect([await codeOf("text"), await codeOf("torn")]).toEqual(["SNAPSHOT_RESTORE_FAILED", "SNAPSHOT_RESTORE_FAILED"]);
  expect(dumpTables(databasePath)).toEqual(before);
});

test("restoring under another server's writes loses none of them", async () => {
  const { client, root, env, databasePath } = await plannedProject();
  const { createdSnapshot } = await client.db.snapshot();
  const other = await rawServer([binary, "serve", "projects"], { env, cwd: root });
  const record = (number) => other.call("cmos_decisions", { action: "record", content: `Number ${number}` });
  await record(0);
  const writing = (async () => {
    for (let number = 1; number < 150; number++) expect(await record(number)).toMatchObject({ success: true });
  })();
  const [{ backupPath }] = await Promise.all([
    client.db.restore({ snapshotId: createdSnapshot.id, confirm: true }),
    client.sprint.list(),
    writing,
  ]);
  const kept = [backupPath, databasePath].flatMap((path) =>
    dumpTables(path).strategic_decisions.map(({ decision_text }) => decision_text),
  );
  expect(kept).toEqual(Array.from({ length: 150 }, (_, number) => `Number ${number}`));
});

test("a damaged database is named and kept, and the suggested way out works", async () => {
  const { client, databasePath } = await plannedProject();
  await client.db.snapshot();
  await client.close();
  const garbage = Buffer.alloc(9000, "garbage");
  writeFileSync(databasePath, garbage);
  const error = await failure(client.sprint.add({ sprintId: "s", title: "x" }));
  expect(error).toMatchObject({ code: "DB_CONNECTION_FAILED", message: expect.stringContaining(databasePath) });
  const [{ tool, input }] = callsIn(error.suggestion);
  const { backupPath } = await client.db.restore({
    snapshotId: (await client.call(tool, input)).data.snapshots[0].id,
    confirm: true,
  });
  expect(readFileSync(backupPath)).toEqual(garbage);
  expect((await client.mission.list()).totalCount).toBe(2);
});

test("git ignores the database and its copies; after git clean, onboarding offers the daily backup", async () => {
  const project = await plannedProject();
  const { client, root } = project;
  await client.db.snapshot();
  await dropOne(project, "a");
  git(project, "init");
  expect(git(project, "status", "--porcelain", "-uall")).not.toContain("sqlite");
  await client.decisions.record({ content: "The last thing" });
  await client.close();
  git(project, "clean", "-xdf");
  expect(existsSync(join(root, "cmos"))).toBe(false);

  project.clock.advance({ days: 400 });
  expect((await failure(client.sprint.list())).code).toBe("DB_NOT_FOUND");
  const [{ tool, input }] = callsIn((await client.agentOnboard()).suggestedActions[0].command);
  expect(await client.call(tool, input)).toMatchObject({ data: { missionCount: 3, backupId: null } });
  expect((await client.agentOnboard()).recentDecisions).toMatchObject([{ decision: "The last thing" }]);
  expect(git(project, "status", "--porcelain", "-uall")).not.toContain("sqlite");
});

test("starting afresh in the same folder does not bury the backup", async () => {
  const { client, root } = await plannedProject();
  await client.close();
  rmSync(join(root, "cmos"), { recursive: true });
  await client.project.init({ projectRoot: root });
  await client.db.restore({ snapshotId: (await client.agentOnboard()).backup.snapshotId, confirm: true });
  expect((await client.mission.list()).totalCount).toBe(2);
});

test("there is one backup a day, and old ones expire", async () => {
  const project = await plannedProject();
  for (const days of [1, 0, 30]) {
    project.clock.advance({ days });
    await project.client.session.capture({ content: "x" });
    expect(daily(project)).toHaveLength(days === 30 ? 1 : 2);
  }
});

test("a large database is backed up in the background", async () => {
  const project = await plannedProject();
  project.exec("CREATE TABLE ballast AS SELECT zeroblob(12000000) AS bytes");
  project.clock.advance({ days: 1 });
  await project.client.decisions.record({ content: "Big" });
  await project.client.close();
  const copy = dumpTables(join(project.env.TOOLWRIGHT_HOME, "projects/backups/shop-id", daily(project).at(-1)));
  expect(copy.strategic_decisions).toHaveLength(1);
});

test("a backup that fails is reported, and the change is kept", async () => {
  const project = await plannedProject();
  const blocked = join(writeFiles(project.base, { file: "in the way" }), "file");
  const reply = await clientOn(project, { env: { TOOLWRIGHT_HOME: blocked } }).call("cmos_session", {
    action: "capture",
    content: "x",
  });
  expect(reply).toMatchObject({ success: true, warnings: [expect.stringContaining("daily backup")] });
});
