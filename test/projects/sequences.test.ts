import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dumpTables } from "../support/cmos-releases.js";
import { callsIn } from "../support/contract.js";
import { fingerprint } from "../support/files.js";
import { contract, plannedProject } from "../support/projects.js";

const { constant, constantFrom, integer, record } = fc;
const missionId = constantFrom("m1", "m2", "m3");
const sprintId = constantFrom("sprint-1", "sprint-2");
const id = integer({ min: 1, max: 3 });
const ids = fc.uniqueArray(id, { minLength: 1 });
const text = constantFrom("Use a cache", "Drop the cache", "See m1");
const states = ["Queued", "Current", "In Progress", "Blocked", "Completed", "Dropped", "Deferred"];
const call = (tool, actions, fields = {}) =>
  record({ tool: constant(tool), input: record({ action: constantFrom(...actions), ...fields }) });

const anyCall = fc.oneof(
  {
    weight: 5,
    arbitrary: call("cmos_mission_transition", ["start", "start", "complete", "complete", "unblock", "drop", "defer"], {
      missionId,
    }),
  },
  {
    weight: 3,
    arbitrary: call("cmos_session", ["capture"], {
      content: text,
      category: constantFrom("decision", "learning", "constraint", "next-step", "context"),
    }),
  },
  call("cmos_mission_transition", ["block"], { missionId, reason: text }),
  call("cmos_mission", ["add"], { missionId, sprintId, name: text }),
  call("cmos_mission", ["update"], { missionId, fields: record({ status: constantFrom(...states) }) }),
  call("cmos_mission", ["depends", "undepends"], { fromId: missionId, toId: missionId }),
  call("cmos_sprint", ["add"], { sprintId, title: text }),
  call("cmos_sprint", ["complete"], { sprintId, summary: text, archive: fc.boolean() }),
  call("cmos_session", ["start"], { title: text }),
  call("cmos_session", ["complete"], { summary: text, nextSteps: fc.array(text, { maxLength: 2 }) }),
  call("cmos_decisions", ["record"], { content: text, supersedes: fc.uniqueArray(id, { maxLength: 1 }) }),
  call("cmos_decisions", ["update"], { decisionId: id, supersededBy: id }),
  call("cmos_decisions", ["batch_update"], { decisionIds: ids, status: constantFrom("active", "archived") }),
  call("cmos_learnings", ["update"], { learningId: id, evergreen: fc.boolean() }),
  call("cmos_context", ["next_steps"], { nextStepAction: constantFrom("complete", "carry", "drop"), nextStepIds: ids }),
  call("cmos_context", ["constraints"], { constraintAction: constant("archive"), constraintIds: ids }),
  call("cmos_context", ["update"], { arrayUpdates: record({ constraints: fc.array(text, { maxLength: 2 }) }) }),
  call("cmos_context", ["condense"], { strategy: constant("aggressive") }),
  call("cmos_context", ["snapshot"], { source: text }),
  call("cmos_project", ["update"], { projectType: constantFrom("build", "general") }),
);

function expectLegal(tables, before) {
  for (const mission of tables.missions) {
    const earlier = before.missions.find(({ id }) => id === mission.id);
    expect(states).toContain(mission.status);
    expect([mission.completed_at !== null, mission.deleted_at !== null]).toEqual([
      mission.status === "Completed",
      mission.status === "Dropped",
    ]);
    if (["Completed", "Dropped"].includes(earlier?.status)) expect(mission.status).toBe(earlier.status);
  }
  expect(tables.sessions.filter(({ status }) => status === "active").length).toBeLessThanOrEqual(1);
  for (const [table, rows] of Object.entries(before))
    if (!table.startsWith("tw_")) expect(tables[table].length, table).toBeGreaterThanOrEqual(rows.length);
  const active = tables.tw_tallies.filter(({ kind, status }) => kind === "strategic_decisions" && status === "active");
  expect(active.reduce((sum, { count }) => sum + count, 0)).toBe(
    tables.strategic_decisions.filter(({ status }) => status === "active").length,
  );
}

const withoutDryRunMark = (reply) =>
  JSON.parse(JSON.stringify(reply, (key, value) => (key === "dryRun" ? undefined : value)));
const records = ({ session_events: _events, ...tables }) =>
  Object.entries(tables).filter(([name]) => !name.startsWith("tw_"));

test("in any sequence: a dry run foretells and changes nothing, a change has one audit row, and no state is illegal", async () => {
  const property = fc.property(
    fc.array(record({ call: anyCall, hours: constantFrom(0, 0, 1, 13) }), { minLength: 25, maxLength: 40 }),
    async (steps) => {
      const { client, clock, root, env, databasePath } = await plannedProject();
      const files = () => [fingerprint(root), fingerprint(env.CMOS_CONFIG_DIR)];
      let before = dumpTables(databasePath);
      for (const {
        call: { tool, input },
        hours,
      } of steps) {
        clock.advance({ hours, ms: 1000 });
        const untouched = files();
        const rehearsed = await client.call(tool, { ...input, dry_run: true });
        expect(files()).toEqual(untouched);
        const real = await client.call(tool, { ...input });
        expect(withoutDryRunMark(rehearsed)).toEqual(withoutDryRunMark(real));

        const after = dumpTables(databasePath);
        const logged = after.session_events.length - before.session_events.length;
        if (!real.success) expect(after).toEqual(before);
        else if (JSON.stringify(records(after)) !== JSON.stringify(records(before))) expect(logged).toBe(1);
        else expect(logged).toBeLessThanOrEqual(1);
        expectLegal(after, before);
        before = after;
        if (!real.success) await expectCallsToWork(client, real.error.suggestion);
      }
      const onboarding = await client.call("cmos_agent_onboard");
      expect(Buffer.byteLength(JSON.stringify(onboarding))).toBeLessThan(4096);
      for (const { command } of onboarding.data.suggestedActions) await expectCallsToWork(client, command);
      await client.close();
    },
  );
  await fc.assert(property, { seed: 20270102, numRuns: 12, endOnFailure: true });
});

async function expectCallsToWork(client, text) {
  for (const { tool, input } of callsIn(text)) {
    const { effect } = contract.manifest.operations.find((each) => each.tool === tool && each.action === input.action);
    expect(await client.call(tool, effect === "read" ? input : { ...input, dryRun: true }), text).toMatchObject({
      success: true,
    });
  }
}

test("a dry run of each operation's example leaves database, registry and files untouched", async () => {
  const { client, base, root } = await plannedProject();
  const { createdSnapshot } = await client.db.snapshot();
  await client.close();
  const before = fingerprint(base);
  for (const { effect, tool, examples } of contract.manifest.operations) {
    if (effect !== "read") await client.call(tool, { ...examples[0].arguments, dryRun: true });
  }
  expect(await client.db.restore({ snapshotId: createdSnapshot.id, confirm: true, dryRun: true })).toMatchObject({
    missionCount: 2,
  });
  expect((await client.project.init({ projectRoot: `${root}/cmos/docs`, dryRun: true })).created.files).toContain(
    "cmos/db/cmos.sqlite",
  );
  await client.close();
  expect(fingerprint(base)).toEqual(before);
});
