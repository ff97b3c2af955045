import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { contextOf, finishMission, plannedProject } from "../support/projects.js";

test("a path makes its parents, merges objects and replaces anything else", async () => {
  const project = await plannedProject();
  const fieldUpdates = [
    { path: "stack.db", value: { name: "SQLite", tags: ["a"] } },
    { path: "stack", value: { db: { tags: ["b"] }, port: 5 } },
  ];
  expect(
    await project.client.context.update({ fieldUpdates, arrayUpdates: { constraints: [" A ", "A"] } }),
  ).toMatchObject({ mode: "manual", constraintsAdded: 1 });
  expect(contextOf(project, "master_context")).toMatchObject({
    stack: { db: { name: "SQLite", tags: ["b"] }, port: 5 },
    constraints: ["A"],
  });
  for (const path of ["a..b", "__proto__.x", "stack.constructor", "stack.port.deeper"]) {
    expect(await failure(project.client.context.update({ fieldUpdates: [{ path, value: 1 }] }))).toMatchObject({
      code: "INVALID_PARAMETER",
      field: "fieldUpdates[0].path",
    });
  }
  expect((await failure(project.client.context.update({ mode: "manual" }))).code).toBe("INVALID_PARAMETER");
});

test("viewing the identity stores nothing, and changing it reaches onboarding", async () => {
  const { client, rows } = await plannedProject();
  expect(await client.context.view({ contextType: "project_identity" })).toMatchObject({
    seeded: true,
    projectIdentity: { project_id: "shop-id" },
  });
  expect(rows("SELECT id FROM contexts")).toHaveLength(2);
  await client.context.update({
    contextType: "project_identity",
    fieldUpdates: [
      { path: "description", value: "Sells things" },
      { path: "cmos_address", value: "cmos://me/shop" },
    ],
  });
  expect((await client.agentOnboard()).project.description).toBe("Sells things");
  expect((await client.status()).cmos_address).toBe("cmos://me/shop");
});

test("condensing removes only constraints that have a row and steps that name a whole id, after a snapshot", async () => {
  const project = await plannedProject();
  const { client } = project;
  await finishMission(client, "m1");
  await client.session.capture({ category: "constraint", content: "Has a row" });
  await client.session.complete({ summary: "x", nextSteps: ["Finish m1.", "Finish m10"] });
  await client.context.update({ arrayUpdates: { constraints: ["Only here"] } });
  const { snapshotId } = await client.context.condense({ strategy: "aggressive" });
  expect(contextOf(project, "master_context")).toMatchObject({
    constraints: ["Only here"],
    next_session_context: { when_we_resume: ["PS-2027-03-01-001: Finish m10"] },
  });
  expect((await client.context.history({ snapshotId })).snapshots[0].content).toContain("Has a row");
  expect(await client.context.condense({ strategy: "aggressive" })).toMatchObject({
    snapshotId: null,
    sectionsCondensed: [],
  });
});

test("a named snapshot gets its own row, and a large routine one is stored compressed", async () => {
  const { client, rows } = await plannedProject();
  await client.context.update({ fieldUpdates: [{ path: "brief", value: "long ".repeat(3000) }] });
  const named = await client.context.snapshot({ source: "Mine" });
  expect([named.isNew, await client.context.snapshot({ source: "Mine" })]).toMatchObject([
    true,
    { isNew: false, snapshotId: named.snapshotId },
  ]);
  const [mine, routine] = (await client.context.history()).snapshots;
  expect(routine).toMatchObject({ contentHash: mine.contentHash, contentSize: mine.contentSize });
  expect(
    rows(
      "SELECT length(content) + length(content_deflated) AS stored FROM context_snapshots WHERE id = ?",
      routine.id,
    )[0].stored,
  ).toBeLessThan(1000);
  expect((await client.context.history({ snapshotId: routine.id })).snapshots[0].content).toHaveLength(
    mine.contentSize,
  );
});

test("a damaged context names its way out, and is kept when a snapshot replaces it", async () => {
  const { client, exec, databasePath } = await plannedProject();
  const { snapshotId } = await client.context.snapshot({ source: "Good" });
  exec("UPDATE contexts SET content = '{broken' WHERE id = 'master_context'");
  expect(await failure(client.context.view())).toMatchObject({
    code: "CONTEXT_PARSE_ERROR",
    message: expect.stringContaining(databasePath),
  });
  expect((await client.call("cmos_agent_onboard")).warnings).toHaveLength(1);
  const replaced = await client.context.update({ snapshotId });
  expect((await client.context.history({ snapshotId: replaced.snapshotId })).snapshots[0].content).toBe("{broken");
  expect((await client.context.view()).masterContext.content.constraints).toEqual([]);
});
