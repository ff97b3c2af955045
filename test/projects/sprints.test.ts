import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { contextOf, finishMission, newProject, plannedProject } from "../support/projects.js";

test("a sprint with open missions cannot be completed", async () => {
  const { client } = await plannedProject();
  await finishMission(client, "m1");
  expect(await failure(client.sprint.complete({ sprintId: "sprint-1", summary: "x" }))).toMatchObject({
    code: "SPRINT_NOT_READY",
    details: { openMissionIds: ["m2"] },
  });
});

test("completing records the real end, counts parked missions apart, and happens once", async () => {
  const { client, clock } = await plannedProject();
  await client.sprint.update({ sprintId: "sprint-1", fields: { endDate: "2027-12-31" } });
  await client.missionTransition.start({ missionId: "m1" });
  clock.advance({ hours: 36 });
  await client.missionTransition.complete({ missionId: "m1", notes: "skipped: not needed" });
  await client.missionTransition.drop({ missionId: "m2" });
  const { data, warnings } = await client.call("cmos_sprint", {
    action: "complete",
    sprintId: "sprint-1",
    summary: "x",
  });
  expect(data).toMatchObject({
    readiness: { parkedMissions: 1, skippedMissionIds: ["m1"] },
    lifecycle: { kpis: { completionRate: 1, avgCycleTimeDays: 1.5 } },
  });
  expect(warnings).toEqual([expect.stringContaining("skipped: m1")]);
  expect((await client.sprint.show({ sprintId: "sprint-1" })).endDate).toBe("2027-03-02T21:00:00.000Z");
  expect((await failure(client.sprint.complete({ sprintId: "sprint-1", summary: "x" }))).code).toBe(
    "SPRINT_ALREADY_COMPLETED",
  );
});

test.for([false, true])("with archive %s, only what was asked for is archived", async (archive) => {
  const { client, rows, exec } = await plannedProject();
  for (const content of ["Fades", "Lasts"]) await client.session.capture({ category: "learning", content });
  exec("UPDATE learnings SET evergreen = 1 WHERE content = 'Lasts'");
  await finishMission(client, "m1", { decisions: ["Use cookies"] });
  await finishMission(client, "m2");
  const { lifecycle } = await client.sprint.complete({ sprintId: "sprint-1", summary: "x", archive });
  expect([lifecycle.archivedDecisionIds, lifecycle.archivedLearningIds]).toEqual(archive ? [[1], [1]] : [[], []]);
  const status = archive ? "archived" : "active";
  expect(
    rows("SELECT status FROM strategic_decisions UNION ALL SELECT status FROM learnings").map((row) => row.status),
  ).toEqual([status, status, "active"]);
});

test("completing keeps next steps that only mention the sprint or its missions", async () => {
  const project = await plannedProject();
  const { client } = project;
  await client.session.start({ title: "x" });
  await client.session.complete({ summary: "x", nextSteps: ["Plan sprint-10", "Load-test what m1 built in sprint-1"] });
  for (const missionId of ["m1", "m2"]) await finishMission(client, missionId);
  await client.sprint.complete({ sprintId: "sprint-1", summary: "x" });
  expect(contextOf(project, "project_context").working_memory).toMatchObject({
    next_steps: [expect.any(String), expect.any(String)],
    session_history: [],
  });
  expect((await client.agentOnboard()).nextSteps).toEqual(["Plan sprint-10"]);
});

test("sprints are listed by the instant of their start, undated ones last", async () => {
  const { client } = await newProject();
  const starts = {
    early: "2027-01-02T01:00:00+05:00",
    late: "2027-01-01 23:00:00",
    "sprint-9": undefined,
    "sprint-10": undefined,
  };
  for (const [sprintId, startDate] of Object.entries(starts))
    await client.sprint.add({ sprintId, title: "x", startDate });
  expect((await client.sprint.list()).sprints.map(({ id }) => id)).toEqual(["late", "early", "sprint-10", "sprint-9"]);
  expect(await failure(client.sprint.add({ sprintId: "x", title: "x", startDate: "2027-02-30" }))).toMatchObject({
    code: "INVALID_PARAMETER",
    field: "startDate",
  });
});

test("an empty string clears a field, and a status filter knows its synonyms", async () => {
  const { client } = await plannedProject();
  await client.sprint.update({ sprintId: "sprint-1", fields: { startDate: "", status: "in progress" } });
  expect((await client.sprint.list({ status: "Active" })).sprints).toMatchObject([
    { startDate: null, status: "in progress" },
  ]);
  expect((await client.sprint.list({ status: "Failed" })).totalCount).toBe(0);
});

test("a dead sprint is never current, and work is never tagged to a closed one", async () => {
  const { client, rows } = await plannedProject();
  await client.missionTransition.start({ missionId: "m1" });
  await client.session.start({ title: "x" });
  await client.sprint.update({ sprintId: "sprint-1", fields: { status: "Failed" } });
  await client.session.capture({ category: "decision", content: "After the failure" });
  expect((await client.agentOnboard()).currentSprint).toBeNull();
  expect(rows("SELECT sprint_id FROM strategic_decisions")).toEqual([{ sprint_id: null }]);
});

test("starting a mission makes its planned sprint active", async () => {
  const { client } = await plannedProject();
  await client.sprint.update({ sprintId: "sprint-1", fields: { status: "Planned", startDate: "" } });
  await client.missionTransition.start({ missionId: "m1" });
  expect(await client.sprint.show({ sprintId: "sprint-1" })).toMatchObject({
    status: "Active",
    startDate: "2027-03-01T09:00:00.000Z",
    activeMissions: 1,
  });
});
