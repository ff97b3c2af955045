import { expect, test } from "vitest";
import { connect, projects } from "../../src/client.js";
import { binary } from "../support/files.js";
import { eras, mcpClient } from "../support/processes.js";
import { contract, newMachine, withDatabase } from "../support/projects.js";

test.for(eras)("the %s plans and finishes a sprint through the built binary", async (era) => {
  const { root, env, databasePath } = newMachine();
  const { client, callTool } = await mcpClient(era, [binary, "serve", "projects"], { env, cwd: root });
  const call = async (tool, input) => {
    const result = await callTool(tool, input);
    expect(result.content).toEqual([{ type: "text", text: JSON.stringify(result.structuredContent) }]);
    expect(result.isError, result.content[0].text).toBe(false);
    return contract.check(tool, input, result.structuredContent).data;
  };
  if (era === eras[1]) expect(client.getNegotiatedProtocolVersion()).toBe("2026-07-28");
  expect(client.getInstructions()).toContain("cmos_agent_onboard");
  expect((await client.listTools()).tools).toEqual(contract.manifest.tools);

  expect(await call("cmos_agent_onboard", {})).toMatchObject({ freshProject: true });
  await call("cmos_project", { action: "init", projectRoot: root, projectName: "Shop" });
  await call("cmos_sprint", { action: "add", sprintId: "sprint-1", title: "Login", status: "Planned" });
  for (const missionId of ["s1-m1", "s1-m2"])
    await call("cmos_mission", { action: "add", missionId, name: "A task", sprintId: "sprint-1" });
  await call("cmos_mission_transition", { action: "start", missionId: "s1-m1" });
  expect(await call("cmos_session", { action: "start", title: "Build login" })).toMatchObject({
    sprintId: "sprint-1",
    sprintAutoTagged: true,
  });
  await call("cmos_session", {
    action: "capture",
    category: "decision",
    content: "Use signed cookies",
    missionId: "s1-m1",
  });
  await call("cmos_session", { action: "capture", category: "learning", content: "Safari drops them" });
  expect(await call("cmos_mission_transition", { action: "complete", missionId: "s1-m1" })).toMatchObject({
    decisionCount: 1,
  });
  await call("cmos_mission_transition", { action: "defer", missionId: "s1-m2" });
  await call("cmos_session", { action: "complete", summary: "Login works", nextSteps: ["Add rate limits"] });
  const closed = await call("cmos_sprint", { action: "complete", sprintId: "sprint-1", summary: "Shipped" });
  expect(closed.lifecycle.kpis).toMatchObject({ completionRate: 1, decisionCount: 1, learningCount: 1 });

  expect(await call("cmos_agent_onboard", {})).toMatchObject({
    freshProject: false,
    project: { name: "Shop" },
    currentSprint: { id: "sprint-1", status: "Completed" },
    recentDecisions: [{ decision: "Use signed cookies" }],
    nextSteps: ["Add rate limits"],
    lastSession: { summary: "Login works" },
  });
  withDatabase(databasePath, (db) => {
    expect(db.pragma("journal_mode", { simple: true })).toBe("wal");
    expect(db.prepare("SELECT completed_missions, decisions_count FROM sprint_summary").get()).toEqual({
      completed_missions: 1,
      decisions_count: 1,
    });
    expect(db.prepare("SELECT action FROM session_events ORDER BY id").pluck().all()).toEqual([
      ...["project_init", "sprint_add", "create", "create", "start", "start", "capture", "capture"],
      ...["complete", "defer", "complete", "sprint_complete"],
    ]);
  });
});

test.for(["stdio", "in-process"])(
  "the typed client works %s, with typed errors and the envelope",
  async (transport) => {
    const { root, env } = newMachine();
    const client = await connect("projects", { transport, env, cwd: root });
    await client.project.init({ projectRoot: root });
    const envelopes = [];
    expect(await client.sprint.list({}, { onEnvelope: (members) => envelopes.push(members) })).toMatchObject({
      totalCount: 0,
    });
    expect(envelopes).toEqual([{ projectRoot: root, resolvedBy: "cwd" }]);
    const error = await client.mission.show({ missionId: "m9" }).catch((thrown) => thrown);
    expect([projects.isError(error, "MISSION_NOT_FOUND"), projects.isError(error, "SPRINT_NOT_FOUND")]).toEqual([
      true,
      false,
    ]);
    await client.close();
  },
);
