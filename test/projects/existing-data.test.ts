import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dumpTables, releases, writeReleaseDatabase } from "../support/cmos-releases.js";
import { failure } from "../support/contract.js";
import { fingerprint } from "../support/files.js";
import { clientOn, contract, newMachine, newProject, withDatabase } from "../support/projects.js";

function openRelease(release) {
  const machine = newMachine();
  writeReleaseDatabase(machine.databasePath, release);
  const backups = () => readdirSync(join(machine.root, "cmos/db")).filter((name) => name.includes(".bak-"));
  return { ...machine, client: clientOn(machine), backups };
}

describe.for(releases)("a database of cmos-mcp %s", (release) => {
  test("is read whole, and no read, dry run or refusal changes it", async () => {
    const { client, base, databasePath, backups } = openRelease(release);
    const before = fingerprint(base);
    expect(await client.agentOnboard()).toMatchObject({
      project: { name: "Old", description: "From before" },
      currentSprint: { id: "sprint-2" },
      pendingMissions: [{ id: "s2-m1", status: "queued" }],
      recentDecisions: [{ id: 1 }, { id: 2 }],
      nextSteps: ["Tidy up"],
    });
    expect(await client.mission.show({ missionId: "s2-m1" })).toMatchObject({
      successCriteria: null,
      domainFields: null,
    });
    expect(await client.sprint.show({ sprintId: "sprint-1" })).toMatchObject({
      totalMissions: 1,
      completedMissions: 1,
      decisionsCount: 2,
      sessionDecisionsCount: 1,
    });
    expect((await client.decisions.list({ sprintId: "sprint-1" })).decisions).toMatchObject([
      { id: 1 },
      { id: -1, source: "session_capture", missionId: "s1-m1" },
      { id: 2 },
    ]);
    expect((await client.context.search({ query: "zebra" })).results).toMatchObject([{ type: "session" }]);
    expect((await client.context.view()).aggregated.constraints).toEqual(["Only in the context"]);
    for (const { effect, tool, examples } of contract.manifest.operations) {
      await client.call(tool, { ...examples[0].arguments, ...(effect !== "read" && { dryRun: true }) });
    }
    await client.close();
    expect(fingerprint(base)).toEqual(before);

    const tables = dumpTables(databasePath);
    await client.context.nextSteps();
    await failure(client.missionTransition.complete({ missionId: "s1-m1" }));
    expect([dumpTables(databasePath), backups()]).toEqual([tables, []]);
  });

  test("is backed up before its first change, and only gains from the upgrade", async () => {
    const { client, root, databasePath, backups } = openRelease(release);
    const before = dumpTables(databasePath);
    await client.sprint.add({ sprintId: "sprint-4", title: "New" });
    await client.sprint.add({ sprintId: "sprint-5", title: "Newer" });
    expect(backups()).toHaveLength(1);
    expect(dumpTables(join(root, "cmos/db", backups()[0]))).toEqual(before);
    const after = dumpTables(databasePath);
    for (const [table, rows] of Object.entries(before))
      expect(after[table].slice(0, rows.length), table).toMatchObject(rows);
    expect(Object.keys(after.strategic_decisions[0]).filter((column) => column.endsWith("session_id"))).toHaveLength(1);
  });

  test("takes every kind of write, a snapshot and a restore", async () => {
    const { client, databasePath } = openRelease(release);
    const { createdSnapshot } = await client.db.snapshot();
    expect((await client.missionTransition.start({ missionId: "s2-m1" })).relevantDecisions).toMatchObject([{ id: 1 }]);
    await client.missionTransition.block({ missionId: "s2-m1", reason: "x" });
    expect((await client.mission.show({ missionId: "s2-m1" })).domainFields.unreadable).toBe("[broken");
    await client.mission.add({ missionId: "s2-m2", name: "More", sprintId: "sprint-2", status: "Deferred" });
    await client.mission.depends({ fromId: "s2-m2", toId: "s2-m1" });
    await client.session.start({ title: "Today" });
    for (const category of ["decision", "learning", "constraint", "next-step"])
      await client.session.capture({ category, content: `A ${category}`, missionId: "s2-m1" });
    await client.session.complete({ summary: "s", agentFeedback: "f" });
    await client.decisions.update({ decisionId: 1, supersededBy: 3 });
    await client.sprint.complete({ sprintId: "sprint-2", summary: "s", condensation: "aggressive" });
    expect((await client.learnings.show({ learningId: 1 })).sessionId).toBe("PS-2027-03-01-001");
    expect((await client.context.view({ contextType: "master_context" })).masterContext.content).toMatchObject({
      decisions_made: ["Only here"],
      constraints: ["Only in the context"],
    });

    await client.db.restore({ snapshotId: createdSnapshot.id, confirm: true });
    expect((await client.decisions.list()).totalCount).toBe(2);
    withDatabase(databasePath, (db) => expect(db.pragma("integrity_check", { simple: true })).toBe("ok"));
  });
});

test("rows carry the event columns that cmos-mcp 1.1 requires, and its vector tables stay", async () => {
  const { client, databasePath, clock } = openRelease("1.1");
  await client.decisions.record({ content: "New" });
  const { strategic_decisions: decisions, decisions_vec_chunks: vectors } = dumpTables(databasePath);
  expect(decisions.at(-1)).toMatchObject({
    ...{
      project_id: "old-id",
      stable_event_id: expect.stringMatching(/^[0-9A-HJKMNP-TV-Z]{26}$/),
      occurred_at: clock.now(),
    },
    ...{ origin_seq: 8, event_type: "decision_captured", schema_version: 1 },
  });
  expect(vectors).toHaveLength(1);
  withDatabase(databasePath, (db) =>
    expect(db.prepare("SELECT count(*) FROM sqlite_master WHERE name = 'decisions_vec'").pluck().get()).toBe(1),
  );
});

test("what cmos-mcp 3 stores beside a decision is shown and searched", async () => {
  const { client } = openRelease("3.4");
  expect((await client.decisions.search({ query: "pigeon" })).results).toMatchObject([{ id: 1 }]);
  expect((await client.decisions.show({ decisionId: 1 })).details.alternatives).toBe("Considered carrier pigeons");
});

test("a read sees what another program writes to a file that has not been upgraded", async () => {
  const { client, databasePath } = openRelease("1.0");
  await client.sprint.list();
  withDatabase(databasePath, (db) => db.exec("INSERT INTO sprints (id, title) VALUES ('sprint-9', 'Theirs')"));
  expect((await client.sprint.list()).totalCount).toBe(4);
});

test("a file from a newer release, or one that is no project's, is refused and left as it is", async () => {
  const { client, exec, root, databasePath } = await newProject();
  exec("UPDATE metadata SET value = '2' WHERE key = 'toolwright_format'");
  for (const expected of ["newer Toolwright", "not a project's database"]) {
    await client.close();
    const before = fingerprint(root);
    for (const attempt of [
      client.sprint.list(),
      client.sprint.add({ sprintId: "s", title: "x" }),
      client.project.init({ projectRoot: root }),
    ].map(failure)) {
      expect(await attempt).toMatchObject({ code: "DB_SCHEMA_MISMATCH", message: expect.stringContaining(expected) });
    }
    await client.close();
    expect(fingerprint(root)).toEqual(before);
    writeFileSync(databasePath, "");
    exec("CREATE TABLE other (a)");
  }
});
