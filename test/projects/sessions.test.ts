import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { contextOf, finishMission, plannedProject } from "../support/projects.js";

test("one session is active at a time, and ids count up through the day", async () => {
  const { client } = await plannedProject();
  expect((await client.session.start({ title: "a" })).sessionId).toBe("PS-2027-03-01-001");
  expect(await failure(client.session.start({ title: "b" }))).toMatchObject({
    code: "SESSION_ALREADY_ACTIVE",
    currentState: "PS-2027-03-01-001",
  });
  await client.session.complete({ summary: "done" });
  expect((await failure(client.session.complete({ summary: "again" }))).code).toBe("SESSION_NOT_ACTIVE");
  expect((await failure(client.session.capture({ content: "late", sessionId: "PS-2027-03-01-001" }))).code).toBe(
    "SESSION_NOT_ACTIVE",
  );
  expect((await client.session.start({ title: "b" })).sessionId).toBe("PS-2027-03-01-002");
});

test("a capture opens a session by itself, which does not block the next start", async () => {
  const project = await plannedProject();
  const { client } = project;
  expect(await client.session.capture({ content: "A note" })).toMatchObject({ implicitSession: true, captureCount: 1 });
  await client.session.start({ title: "Real work" });
  expect((await client.session.list()).sessions.map(({ status }) => status)).toEqual(["active", "completed"]);
  expect(contextOf(project, "master_context").context_notes).toEqual(["A note"]);
});

test("a session closes after 12 idle hours, counted from its last capture", async () => {
  const { client, clock } = await plannedProject();
  const { sessionId } = await client.session.start({ title: "Long day" });
  for (let round = 0; round < 2; round++) {
    clock.advance({ hours: 11 });
    expect((await client.session.capture({ content: "still here" })).sessionId).toBe(sessionId);
  }
  clock.advance({ hours: 13 });
  const { data, warnings } = await client.call("cmos_session", { action: "start", title: "Next day" });
  expect(data.sessionId).not.toBe(sessionId);
  expect(warnings).toEqual([expect.stringContaining(sessionId)]);
});

test("captures become rows once, with cmos-mcp's hash, and long text is kept whole", async () => {
  const { client, rows } = await plannedProject();
  const content = "Keep it all. ".repeat(500);
  const evidence = [{ type: "commit", id: "abc" }];
  expect(await client.session.capture({ category: "decision", content })).toMatchObject({ decisionExtractionCount: 1 });
  expect(await client.session.capture({ category: "decision", content, evidence, missionId: "m1" })).toMatchObject({
    decisionAlreadyExtracted: true,
  });
  const hash = createHash("sha256")
    .update(JSON.stringify({ d: "general", t: content }))
    .digest("hex");
  expect(rows("SELECT decision_text, content_hash, evidence, mission_id, sprint_id FROM strategic_decisions")).toEqual([
    {
      decision_text: content,
      content_hash: hash,
      evidence: JSON.stringify(evidence),
      mission_id: "m1",
      sprint_id: "sprint-1",
    },
  ]);
  expect(rows("SELECT mission_id FROM session_missions")).toEqual([{ mission_id: "m1" }]);
  expect((await client.session.list({ sessionId: "PS-2027-03-01-001" })).sessions[0].captures[0].content).toBe(content);
});

test("completing folds notes into the contexts and keeps keys that it does not know", async () => {
  const project = await plannedProject();
  const { client, exec, rows } = project;
  exec(`UPDATE contexts SET content = json_set(content, '$.mine', json('{"a":1}'))`);
  const { learningId } = await client.session.capture({ category: "learning", content: "L" });
  for (const category of ["constraint", "context", "next-step"])
    await client.session.capture({ category, content: category });
  expect(
    await client.session.complete({
      summary: "s",
      nextSteps: ["Ship"],
      decisions: ["D", "D"],
      citesLearningIds: [learningId, 99],
    }),
  ).toMatchObject({
    ...{
      nextStepsExtracted: 2,
      decisionsExtracted: 1,
      capturesByCategory: { learning: 1, constraint: 1, context: 1, "next-step": 1 },
    },
    ...{ explicitlyReaffirmedLearningIds: [learningId], missingCitedLearningIds: [99] },
  });
  const resume = ["PS-2027-03-01-001: Ship", "PS-2027-03-01-001: next-step"];
  expect(contextOf(project, "master_context")).toMatchObject({
    mine: { a: 1 },
    constraints: ["constraint"],
    context_notes: ["context"],
    next_session_context: { when_we_resume: resume },
  });
  expect(contextOf(project, "project_context")).toMatchObject({
    mine: { a: 1 },
    working_memory: { next_steps: [resume[0]] },
  });
  expect(rows("SELECT DISTINCT source FROM context_snapshots")).toEqual([
    { source: "session_complete:PS-2027-03-01-001" },
  ]);
});

test("a context that cannot be parsed is left alone and reported", async () => {
  const { client, exec, rows } = await plannedProject();
  exec("UPDATE contexts SET content = '{broken' WHERE id = 'master_context'");
  await client.session.capture({ content: "x" });
  const { data, warnings } = await client.call("cmos_session", { action: "complete", summary: "s" });
  expect(data.aggregation).toMatchObject({ contextsUpdated: false, masterSnapshotId: null });
  expect(warnings).toEqual([expect.stringContaining("master_context")]);
  expect(rows("SELECT content FROM contexts WHERE id = 'master_context'")).toEqual([{ content: "{broken" }]);
});

test("starting a session copies finished missions into the master context once", async () => {
  const project = await plannedProject();
  const { client } = project;
  await finishMission(client, "m1");
  expect((await client.session.start({ title: "a" })).contextAutoRefresh).toMatchObject({
    refreshed: true,
    missionsAdded: 1,
  });
  await client.session.complete({ summary: "s" });
  expect((await client.session.start({ title: "b" })).contextAutoRefresh).toMatchObject({
    refreshed: false,
    missionsAdded: 0,
  });
  expect(contextOf(project, "master_context").completed_missions).toMatchObject([
    { mission_id: "m1", sprint_id: "sprint-1" },
  ]);
});

test("the detail of old sprints leaves the contexts after a snapshot", async () => {
  const project = await plannedProject({ env: { CMOS_CONTEXT_RETENTION_SPRINTS: "0" } });
  const { client, rows } = project;
  await client.session.start({ title: "a" });
  await client.session.complete({ summary: "s", nextSteps: ["Old step"] });
  await client.sprint.update({ sprintId: "sprint-1", fields: { status: "Completed" } });
  await client.session.start({ title: "b" });
  const { condensation } = (await client.session.complete({ summary: "s" })).aggregation;
  expect(condensation.projectArchivedSprints).toEqual(["sprint-1"]);
  expect(contextOf(project, "project_context").archived_sprint_summaries).toMatchObject([
    { sprint_id: "sprint-1", detail_counts: { next_steps: 1, total: 3 } },
  ]);
  expect(
    rows("SELECT content FROM context_snapshots WHERE id = ?", condensation.projectArchiveSnapshotId)[0].content,
  ).toContain("Old step");
});

test("stray tool-call markup is cut with notice, and kept inside code", async () => {
  const { client, rows } = await plannedProject();
  const reply = await client.call("cmos_session", { action: "capture", content: "Real text</content></invoke> junk" });
  expect(reply).toMatchObject({ data: { content: "Real text" }, sanitizedFields: [{ field: "content" }] });
  expect(rows("SELECT raw_event FROM session_events ORDER BY id DESC")[0].raw_event).toContain("junk");
  const content = "Use `<content>` or\n```\n</invoke>\n```\nbut <contents> is fine";
  expect(await client.call("cmos_session", { action: "capture", content })).toMatchObject({ data: { content } });
});

test("a parameter swallowed into another stops the transition", async () => {
  const { client } = await plannedProject();
  await client.missionTransition.start({ missionId: "m1" });
  const notes = 'Done.</parameter>\n<parameter name="decisions">["Use cookies"]';
  expect(await failure(client.missionTransition.complete({ missionId: "m1", notes }))).toMatchObject({
    code: "INVALID_PARAMETER",
    field: "notes",
  });
  expect((await client.mission.show({ missionId: "m1" })).status).toBe("In Progress");
});
