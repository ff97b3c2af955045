import { expect, test } from "vitest";
import { contract, plannedProject } from "../support/projects.js";

const bytes = (reply) => Buffer.byteLength(JSON.stringify(reply));

/** A project in which everything is numerous and long. */
async function crowdedProject(text, idPadding = "") {
  const project = await plannedProject({ env: { CMOS_AUTO_SNAPSHOT: "0" } });
  const { client, clock } = project;
  await client.context.update({
    contextType: "project_identity",
    fieldUpdates: ["description", "project_name", "status", "cmos_address"].map((path) => ({ path, value: text })),
  });
  for (let number = 0; number < 45; number++) {
    const missionId = `s2-m${number}${idPadding}`;
    await client.sprint.add({ sprintId: `sprint-${number + 2}${idPadding}`, title: text, focus: text });
    await client.mission.add({
      missionId,
      name: text,
      notes: text,
      sprintId: "sprint-1",
      status: ["In Progress", "Blocked", "Current"][number % 3],
    });
    await client.session.start({ title: text.slice(0, 200), sprintId: "sprint-1" });
    for (const category of ["decision", "learning", "constraint", "context"])
      await client.session.capture({ category, content: `token storage slow ${number} ${text}`, missionId });
    if (number < 44)
      await client.session.complete({
        summary: text,
        nextSteps: [`${number} ${text}`, `${text} ${number}`],
        agentFeedback: text.slice(0, 1500),
      });
  }
  clock.advance({ days: 30 });
  return project;
}

test.for([
  ["English", "A rather long sentence about the work. ".repeat(60), ""],
  ["three bytes a character", "長い説明です。".repeat(300), ""],
  ["characters that JSON escapes", '\u0001"\\🙂'.repeat(400), ""],
  ["ids at their longest", "Text. ".repeat(200), "識".repeat(240)],
])("onboarding stays under 4,096 bytes with %s, and counts what it leaves out", async ([, text, idPadding]) => {
  const { client, root } = await crowdedProject(text, idPadding);
  for (const input of [{}, { projectRoot: root, agentFeedback: "x" }]) {
    const reply = await client.call("cmos_agent_onboard", input);
    expect(bytes(reply)).toBeLessThan(4096);
    expect(JSON.stringify(reply)).not.toMatch(/\\ud[89ab]/);
    const { recentDecisions, blockedMissions, omitted } = reply.data;
    expect([
      recentDecisions.length + omitted.recentDecisions,
      blockedMissions.length + omitted.blockedMissions,
    ]).toEqual([45, 15]);
    if (idPadding === "") expect(recentDecisions[0].id).toBe(45);
  }
});

test.for(["A rather long sentence about the work. ".repeat(60), "長い説明です。".repeat(300)])(
  "no list or digest is over 10 KB by default (%#)",
  async (text) => {
    const { client } = await crowdedProject(text);
    const listing = contract.manifest.operations.filter(
      ({ id, effect }) => (effect === "read" && !id.endsWith(".show")) || /nextSteps|constraints/.test(id),
    );
    const sizes = [];
    for (const { id, tool, examples } of listing)
      sizes.push([
        id,
        bytes(await client.call(tool, id === "context.nextSteps" ? { action: "next_steps" } : examples[0].arguments)),
      ]);
    expect(sizes.filter(([, size]) => size > 10_000)).toEqual([]);
  },
);
