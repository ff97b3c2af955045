import { createServer } from "node:http";
import { expect, test, vi } from "vitest";
import { failure } from "../support/contract.js";
import { clientOn, contract, finishMission, plannedProject } from "../support/projects.js";

test("record needs no session, is safe to retry, and supersedes all or nothing", async () => {
  const { client } = await plannedProject();
  await client.decisions.record({ content: "Old" });
  expect((await failure(client.decisions.record({ content: "New", supersedes: [1, 99] }))).field).toBe("supersedes");
  expect((await client.decisions.list()).decisions).toMatchObject([{ id: 1, status: "active" }]);
  const input = { content: "New", supersedes: [1], missionId: "m1" };
  expect([await client.decisions.record(input), await client.decisions.record(input)]).toMatchObject([
    { decisionId: 2, alreadyRecorded: false },
    { decisionId: 2, alreadyRecorded: true },
  ]);
  expect(await client.decisions.show({ decisionId: 2 })).toMatchObject({ supersedes: [1], sprintId: "sprint-1" });
  expect((await failure(client.decisions.update({ decisionId: 2, supersededBy: 1 }))).message).toContain("2 -> 1 -> 2");
  expect((await client.decisions.record({ content: "Old", supersedes: [2] })).decisionId).toBe(3);
  expect((await client.session.list()).totalCount).toBe(0);
});

test("a similar decision supersedes nothing by itself", async () => {
  const { client } = await plannedProject();
  for (const content of ["Cache sessions in Redis", "Cache sessions in Redis for an hour"])
    await client.session.capture({ category: "decision", content });
  expect((await client.decisions.list({ status: "active" })).totalCount).toBe(2);
});

test("a period is compared as instants, and a bare date includes its day", async () => {
  const { client, clock } = await plannedProject();
  for (const content of ["First", "Second", "Third"]) {
    await client.decisions.record({ content });
    clock.advance({ days: 1 });
  }
  expect(
    (await client.decisions.list({ since: "2027-03-02T11:00:00+02:00", until: "2027-03-02" })).decisions,
  ).toMatchObject([{ decision: "Second" }]);
  expect((await failure(client.decisions.list({ since: "last week" }))).field).toBe("since");
});

test("batch_update reports what really changed", async () => {
  const { client } = await plannedProject();
  for (const content of ["A", "B"]) await client.decisions.record({ content });
  await client.decisions.update({ decisionId: 2, status: "archived" });
  expect(await client.decisions.batchUpdate({ decisionIds: [1, 2, 9], status: "archived" })).toMatchObject({
    updated: 1,
    requested: 3,
    notFound: [9],
    alreadyInStatus: [2],
  });
});

test("staleness is worked out when reading, with its exceptions", async () => {
  const { client, rows, clock } = await plannedProject();
  for (const content of ["Plain", "Reviewed", "Replaced"]) await client.decisions.record({ content });
  await client.decisions.record({ content: "Successor", supersedes: [3] });
  await client.decisions.record({ content: "Proven", evidence: [{ type: "url", id: "x" }] });
  await client.decisions.update({ decisionId: 2, status: "active" });
  for (const content of ["Fades", "Lasts"]) await client.session.capture({ category: "learning", content });
  await client.learnings.update({ learningId: 2, evergreen: true });
  await client.sprint.add({ sprintId: "sprint-12", title: "x" });
  expect(await client.decisions.review()).toMatchObject({
    totalStale: 0,
    decisions: [{ id: 1, suggestedAction: "review" }, { id: 4, suggestedAction: "confirm" }, { id: 5 }],
  });
  await client.sprint.add({ sprintId: "sprint-21", title: "x" });
  expect((await client.agentOnboard()).staleness).toEqual({ staleDecisions: 1, staleLearnings: 1, threshold: 20 });
  expect((await client.decisions.review({ includeApproaching: false })).decisions).toMatchObject([
    { id: 1, stalenessScore: 1, suggestedAction: "archive" },
  ]);
  await client.learnings.reaffirm({ learningId: 1 });
  expect((await client.context.view()).staleness.staleLearnings).toBe(0);
  clock.advance({ days: 281 });
  expect((await client.context.view()).staleness).toMatchObject({ staleDecisions: 2, staleLearnings: 1 });
  expect(rows("SELECT id FROM strategic_decisions WHERE status = 'stale'")).toEqual([]);
});

test("a carried next step is still open, and its target must exist", async () => {
  const { client, rows } = await plannedProject();
  await client.session.start({ title: "x" });
  await client.session.complete({ summary: "x", nextSteps: ["One", "Two"] });
  expect((await failure(client.context.nextSteps({ nextStepAction: "carry", carryToSprint: "nope" }))).code).toBe(
    "SPRINT_NOT_FOUND",
  );
  expect((await client.context.nextSteps({ nextStepAction: "carry", carryToSprint: "sprint-1" })).affected).toBe(2);
  expect((await client.context.nextSteps({ nextStepAction: "complete", nextStepIds: [1, 9] })).affected).toBe(1);
  expect((await client.context.nextSteps()).items).toMatchObject([{ id: 2, status: "carried" }]);
  expect((await client.agentOnboard()).nextSteps).toEqual(["Two"]);
  await client.context.nextSteps({ nextStepAction: "drop", nextStepIds: [2] });
  expect(rows("SELECT id FROM next_steps WHERE deleted_at IS NOT NULL")).toEqual([{ id: 2 }]);
});

test("constraints expire by the clock, come up for review, and leave the context when archived", async () => {
  const { client, clock } = await plannedProject();
  await client.session.capture({ category: "constraint", content: "Freeze", expiresAt: "2027-03-05" });
  await client.session.capture({ category: "constraint", content: "No secrets" });
  await client.session.complete({ summary: "x" });
  clock.advance({ days: 15 });
  expect((await client.context.constraints()).items).toMatchObject([{ content: "No secrets" }]);
  expect((await client.context.constraints({ constraintAction: "review" })).reviewItems).toMatchObject([
    { reason: "expired", stalenessScore: 100 },
    { reason: "stale_no_expiry", stalenessScore: 60 },
  ]);
  expect((await client.context.constraints({ constraintAction: "archive" })).affected).toBe(1);
  expect((await client.context.view()).masterContext.content.constraints).toEqual(["No secrets"]);
});

test("feedback is kept, counted and closed", async () => {
  const { client } = await plannedProject();
  const { feedbackId } = await client.agentOnboard({ agentFeedback: "Too long" });
  await finishMission(client, "m1", { agentFeedback: "Fine" });
  expect(await client.feedback.resolve({ feedbackId, resolutionNote: "Cut" })).toMatchObject({
    previousStatus: "open",
    currentStatus: "resolved",
  });
  expect(await client.feedback.list()).toMatchObject({
    entries: [{ body: "Fine", missionId: "m1" }],
    countsByTool: { cmos_mission_transition: 1 },
    countsByStatus: { open: 1, resolved: 1 },
  });
  expect((await failure(client.feedback.triage({ feedbackId: 9 }))).code).toBe("FEEDBACK_NOT_FOUND");
});

test("retro and analytics count dropped missions apart, and take the latest sprints in numeric order", async () => {
  const { client, clock } = await plannedProject({ env: { CMOS_AUTO_SNAPSHOT: "0" } });
  for (const number of [10, 9]) {
    const sprintId = `sprint-${number}`;
    await client.sprint.add({ sprintId, title: "x" });
    for (let count = 8; count < number; count++) {
      await client.mission.add({ missionId: `${sprintId}-${count}`, name: "Task", sprintId });
      await client.missionTransition.start({ missionId: `${sprintId}-${count}` });
      clock.advance({ hours: 12 });
      await client.missionTransition.complete({ missionId: `${sprintId}-${count}`, decisions: ["D"] });
    }
    await client.mission.add({ missionId: `${sprintId}-dropped`, name: "Task", sprintId, status: "Dropped" });
    await client.sprint.complete({ sprintId, summary: "x" });
  }
  expect(await client.sprint.analytics({ limit: 2 })).toMatchObject({
    sprints: [
      { sprintId: "sprint-9", completionRate: 100 },
      { sprintId: "sprint-10", decisionsCount: 2 },
    ],
    aggregates: { overallCompletionRate: 100, avgVelocity: 1.5, avgCycleTimeDays: 0.5 },
    trends: { velocity: { direction: "increasing", changePercent: 100 }, cycleTime: { direction: "stable" } },
  });
  const retro = await client.sprint.retro({ sprintId: "sprint-10" });
  expect(retro.kpis).toMatchObject({ totalMissions: 3, parkedMissions: 1, completionRate: 100, totalDecisions: 2 });
  expect(retro.commitSummary).toContain("sprint-10-8\tCompleted\tTask");
});

test("with no dashboard set its actions say so, and with one set no local action opens a connection", async () => {
  const project = await plannedProject();
  const onConnection = vi.fn();
  const dashboard = createServer().on("connection", onConnection);
  await new Promise((resolve) => dashboard.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${dashboard.address().port}`;
  const signedIn = clientOn(project, { env: { CMOS_DASHBOARD_URL: `${url}/`, CMOS_DASHBOARD_API_KEY: "cmk_test" } });
  for (const { tool, errors, examples } of contract.manifest.operations) {
    if (errors.includes("DASHBOARD_NOT_CONFIGURED"))
      expect((await project.client.call(tool, examples[0].arguments)).error.code).toBe("DASHBOARD_NOT_CONFIGURED");
    else if (tool !== "cmos_project") await signedIn.call(tool, examples[0].arguments);
  }
  expect(await project.client.status()).toEqual({
    cmos_address: "local-only",
    dashboard_url: null,
    auth_tier: "none",
    last_sync_at: null,
    last_delivery_observed_at: null,
  });
  expect(await signedIn.status()).toMatchObject({ dashboard_url: url, auth_tier: "legacy-env" });
  expect(JSON.stringify((await project.client.agentOnboard()).suggestedActions)).not.toContain("cmos_auth");
  dashboard.close();
  expect(onConnection).not.toHaveBeenCalled();
});

test("the 14 tools keep cmos-mcp's names", () => {
  const names =
    "agent_onboard auth context db decisions feedback learnings message mission mission_transition project session sprint status";
  expect(contract.manifest.tools.map(({ name }) => name).sort()).toEqual(
    names.split(" ").map((name) => `cmos_${name}`),
  );
});
