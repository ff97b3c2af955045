import { expect, test } from "vitest";
import { callsIn, failure } from "../support/contract.js";
import { finishMission, plannedProject } from "../support/projects.js";

const moves = {
  Queued: ["Current", "In Progress", "Dropped", "Deferred"],
  Current: ["In Progress", "Blocked", "Dropped", "Deferred"],
  "In Progress": ["Completed", "Blocked", "Dropped", "Deferred"],
  Blocked: ["In Progress", "Current", "Dropped", "Deferred"],
  Deferred: ["Queued", "Current", "Dropped"],
  Completed: [],
  Dropped: [],
};

test("a status changes only along the table, and a refusal suggests a call that works", async () => {
  const { client } = await plannedProject({ env: { CMOS_AUTO_SNAPSHOT: "0" } });
  for (const [from, allowed] of Object.entries(moves)) {
    for (const to of Object.keys(moves).filter((state) => state !== from)) {
      const missionId = `${from} to "${to}"`;
      await client.mission.add({ missionId, name: "x", sprintId: "sprint-1", status: from });
      const { success, error } = await client.call("cmos_mission", {
        action: "update",
        missionId,
        fields: { status: to },
      });
      expect(success, missionId).toBe(allowed.includes(to));
      expect((await client.mission.show({ missionId })).status).toBe(success ? to : from);
      if (success) continue;
      expect(error).toMatchObject({
        code: "MISSION_INVALID_TRANSITION",
        currentState: from,
        current_state: from,
        validTransitions: allowed,
        valid_values: allowed,
      });
      const [{ tool, input }] = callsIn(error.suggestion);
      expect(await client.call(tool, input)).toMatchObject({ success: true });
    }
  }
});

test.for([
  ["In Progress", "start", "MISSION_INVALID_STATE"],
  ["Blocked", "start", "MISSION_INVALID_TRANSITION"],
  ["Completed", "complete", "MISSION_ALREADY_COMPLETED"],
  ["Queued", "complete", "MISSION_INVALID_TRANSITION"],
  ["Blocked", "block", "MISSION_ALREADY_BLOCKED"],
  ["Queued", "block", "MISSION_INVALID_TRANSITION"],
  ["Queued", "unblock", "MISSION_INVALID_STATE"],
  ["Dropped", "drop", "MISSION_INVALID_STATE"],
  ["Deferred", "defer", "MISSION_INVALID_STATE"],
])("a mission that is %s refuses %s with %s, and nothing is written", async ([status, action, code]) => {
  const { client, rows } = await plannedProject();
  await client.mission.add({ missionId: "m3", name: "x", sprintId: "sprint-1", status });
  const before = [rows("SELECT * FROM missions"), rows("SELECT * FROM session_events")];
  const input = action === "block" ? { missionId: "m3", reason: "x" } : { missionId: "m3" };
  expect(await failure(client.missionTransition[action](input))).toMatchObject({ code, currentState: status });
  expect([rows("SELECT * FROM missions"), rows("SELECT * FROM session_events")]).toEqual(before);
});

test("transitions leave their notes, times and fields on the mission", async () => {
  const { client, clock } = await plannedProject();
  const missionId = "m1";
  await client.mission.update({ missionId, fields: { domainFields: { team: "web" } } });
  await client.missionTransition.start({ missionId, notes: "go" });
  clock.advance({ hours: 1 });
  await client.missionTransition.block({ missionId, reason: "No keys", blockers: ["ops", "legal"] });
  await client.missionTransition.unblock({ missionId, resolution: "Got them" });
  await client.missionTransition.complete({ missionId, notes: "done" });
  expect(await client.mission.show({ missionId })).toMatchObject({
    notes: "[Started] go | [Blocked] No keys Needs: ops, legal | [Unblocked] Got them | [Completed] done",
    startedAt: "2027-03-01T09:00:00.000Z",
    completedAt: "2027-03-01T10:00:00.000Z",
    domainFields: { team: "web", blocker: null, previousBlocker: "No keys", resolution: "Got them" },
  });
});

test("a change whose audit row cannot be written is not made", async () => {
  const { client, exec } = await plannedProject();
  exec("CREATE TRIGGER no_events BEFORE INSERT ON session_events BEGIN SELECT RAISE(ABORT, 'log is closed'); END");
  expect(await failure(client.missionTransition.start({ missionId: "m1" }))).toMatchObject({
    code: "DB_QUERY_FAILED",
    message: expect.stringContaining("log is closed"),
  });
  expect((await client.mission.show({ missionId: "m1" })).status).toBe("Queued");
});

test("missions are listed in numeric order, a page at a time", async () => {
  const { client } = await plannedProject();
  for (const sprintId of ["sprint-9", "sprint-10"]) {
    await client.sprint.add({ sprintId, title: "x" });
    for (const number of [10, 2])
      await client.mission.add({ missionId: `${sprintId}-m${number}`, name: "x", sprintId });
  }
  const pages = [await client.mission.list({ limit: 4 }), await client.mission.list({ limit: 4, page: 2 })];
  expect(pages.flatMap(({ missions }) => missions.map(({ id }) => id))).toEqual([
    "sprint-10-m2",
    "sprint-10-m10",
    "sprint-9-m2",
    "sprint-9-m10",
    "m1",
    "m2",
  ]);
  expect(pages.map(({ hasMore, totalCount }) => [hasMore, totalCount])).toEqual([
    [true, 6],
    [false, 6],
  ]);
});

test("lists stay under 10 KB and say what they shortened, and show gives all of it", async () => {
  const { client } = await plannedProject();
  const long = "計画🙂".repeat(700);
  for (let number = 0; number < 60; number++) {
    const details = { name: long, objective: long, notes: long, successCriteria: [long, long], deliverables: [long] };
    await client.mission.add({
      missionId: `big-${number}`,
      sprintId: "sprint-1",
      status: ["Queued", "In Progress", "Current"][number % 3],
      ...details,
    });
  }
  const replies = [
    ["cmos_mission", { action: "list" }],
    ["cmos_mission", { action: "status" }],
    ["cmos_sprint", { action: "show", sprintId: "sprint-1" }],
  ];
  for (const [tool, input] of replies) {
    const text = JSON.stringify(await client.call(tool, input));
    expect(Buffer.byteLength(text), input.action).toBeLessThan(10_000);
    expect(text).toContain('"truncated":true');
    expect(text).not.toMatch(/\\ud[89ab]/);
  }
  expect((await client.mission.show({ missionId: "big-0" })).objective).toBe(long);
});

test("the work queue shows the open sprint's missions and what to do next", async () => {
  const { client } = await plannedProject();
  await client.sprint.add({ sprintId: "sprint-2", title: "Later", status: "Planned" });
  await client.mission.add({ missionId: "later", name: "x", sprintId: "sprint-2" });
  await finishMission(client, "m1");
  const queue = await client.mission.status();
  expect(queue).toMatchObject({
    activeSprint: { id: "sprint-1", totalMissions: 2, completedMissions: 1 },
    queued: [{ id: "m2" }],
    blocked: null,
  });
  expect(callsIn(queue.summary.nextAction)).toEqual([
    { tool: "cmos_mission_transition", input: { action: "start", missionId: "m2" } },
  ]);
});

test("a dependency cycle is refused with its path, whichever words make it", async () => {
  const { client } = await plannedProject();
  await client.mission.add({ missionId: "m3", name: "x", sprintId: "sprint-1" });
  await client.mission.depends({ fromId: "m1", toId: "m2" });
  await client.mission.depends({ fromId: "m3", toId: "m2", type: "Blocks" });
  expect(await failure(client.mission.depends({ fromId: "m3", toId: "m1" }))).toMatchObject({
    code: "INVALID_PARAMETER",
    message: expect.stringContaining("m3 -> m1 -> m2 -> m3"),
  });
  expect((await failure(client.mission.depends({ fromId: "m1", toId: "m1" }))).details.cycle).toEqual(["m1", "m1"]);
  await client.mission.depends({ fromId: "m3", toId: "m1", type: "Enables" });
});

test("a removed link stays in the table, marked, and can be made again", async () => {
  const { client, rows } = await plannedProject();
  const link = { fromId: "m1", toId: "m2" };
  await client.mission.depends(link);
  await client.mission.undepends(link);
  expect(rows("SELECT deleted_at FROM mission_dependencies")).toEqual([{ deleted_at: "2027-03-01T09:00:00.000Z" }]);
  expect((await client.mission.show({ missionId: "m1" })).dependencies).toEqual([]);
  await client.mission.depends({ ...link, type: "Blocks" });
  expect((await client.mission.show({ missionId: "m2" })).dependencies).toEqual([{ ...link, type: "Blocks" }]);
});

test("stored states are read leniently and kept, and an unknown one can be repaired", async () => {
  const { client, exec } = await plannedProject();
  exec(
    "UPDATE missions SET status = 'Complete' WHERE id = 'm1'; UPDATE missions SET status = 'Failed' WHERE id = 'm2'",
  );
  expect((await client.mission.list({ status: "Completed" })).missions).toMatchObject([
    { id: "m1", status: "Complete" },
  ]);
  expect((await failure(client.missionTransition.complete({ missionId: "m1" }))).code).toBe(
    "MISSION_ALREADY_COMPLETED",
  );
  const error = await failure(client.missionTransition.start({ missionId: "m2" }));
  expect(error).toMatchObject({ code: "MISSION_INVALID_STATE", currentState: "Failed" });
  const [{ tool, input }] = callsIn(error.suggestion);
  await client.call(tool, input);
  expect((await client.missionTransition.start({ missionId: "m2" })).currentStatus).toBe("In Progress");
});

test("bad arguments get this server's codes, in both spellings", async () => {
  const { client } = await plannedProject();
  const errorOf = async (input) => (await client.call("cmos_mission", input)).error;
  const actions = ["list", "show", "status", "add", "update", "depends", "undepends", "history", "graph"];
  expect(await errorOf({ action: "lst" })).toMatchObject({
    code: "INVALID_ACTION",
    validValues: actions,
    availableActions: actions,
    available_actions: actions,
  });
  expect(await errorOf({ action: "show" })).toMatchObject({ code: "MISSING_PARAMETER", field: "missionId" });
  expect(await errorOf({ action: "show", missionId: 7 })).toMatchObject({
    code: "INVALID_PARAMETER",
    field: "missionId",
    providedValue: 7,
  });
  expect(await errorOf({ action: "list", status: "queued" })).toMatchObject({
    field: "status",
    valid_values: expect.arrayContaining(Object.keys(moves)),
  });
  expect(await errorOf({ action: "update", missionId: "m1", fields: {} })).toMatchObject({
    code: "INVALID_PARAMETER",
    field: "fields",
  });
});
