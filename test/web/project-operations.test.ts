/** The actions that serve the dashboard. */
import { expect, test } from "vitest";
import { finishMission, plannedProject } from "../support/projects.js";

async function withMissions(amount) {
  const project = await plannedProject();
  for (let number = 3; number <= amount; number++)
    await project.client.mission.add({ missionId: `m${number}`, name: `Mission ${number}`, sprintId: "sprint-1" });
  return project;
}

test("the board counts what a mission still waits for, whichever way the link is spelled", async () => {
  const { client } = await withMissions(5);
  await client.mission.depends({ fromId: "m1", toId: "m2" });
  await client.mission.depends({ fromId: "m3", toId: "m1", type: "Blocks" });
  await client.mission.depends({ fromId: "m4", toId: "m1", type: "Enables" });
  await client.mission.depends({ fromId: "m1", toId: "m5" });
  await client.mission.undepends({ fromId: "m1", toId: "m5" });
  await finishMission(client, "m4");
  const { columns, completionRate } = await client.sprint.board({ state: "Queued", limit: 2 });
  expect([completionRate, columns]).toMatchObject([
    20,
    [{ count: 4, missions: [{ id: "m1", waitingFor: 2 }, { waitingFor: 0 }] }],
  ]);
});

test("the graph follows links both ways, leaves out siblings, and stops at 30 missions", async () => {
  const { client } = await withMissions(40);
  for (let number = 2; number < 40; number++)
    await client.mission.depends({ fromId: `m${number}`, toId: `m${number - 1}` });
  await client.mission.depends({ fromId: "m40", toId: "m19" });
  const { missions, links, hasMore } = await client.mission.graph({ missionId: "m20" });
  const numbers = missions.map(({ id }) => Number(id.slice(1)));
  expect([numbers[0], Math.min(...numbers), Math.max(...numbers), links.length, hasMore]).toEqual([
    20,
    5,
    34,
    29,
    true,
  ]);
  expect(await client.mission.graph({ missionId: "m40" })).toMatchObject({ hasMore: false, missions: { length: 20 } });
});

test("a mission's history leaves out the events of a sprint with the same id", async () => {
  const { client } = await plannedProject();
  await client.sprint.add({ sprintId: "m1", title: "Namesake" });
  await finishMission(client, "m1");
  const { events } = await client.mission.history({ missionId: "m1" });
  expect(events.map(({ action }) => action)).toEqual(["complete", "start", "create"]);
});

test("a correction counts once, is found in the old text's place, and shows in a bounded chain", async () => {
  const { client } = await plannedProject();
  await client.session.capture({ category: "learning", content: "Version 0", missionId: "m1" });
  for (let learningId = 1; learningId <= 20; learningId++)
    await client.learnings.correct({ learningId, content: `Version ${learningId}` });
  expect(await client.learnings.correct({ learningId: 1, content: "Version 1" })).toMatchObject({ supersededBy: 2 });
  await expect(client.learnings.correct({ learningId: 21, content: "Version 20" })).rejects.toMatchObject({
    body: { field: "content" },
  });
  expect((await client.learnings.search({ query: "version" })).results).toMatchObject([{ id: 21, missionId: "m1" }]);
  const { chain, hasMore } = await client.learnings.chain({ learningId: 3 });
  expect([chain.map(({ id }) => id), hasMore]).toEqual([Array.from({ length: 18 }, (_, index) => index + 1), true]);
});

test("an open sprint does not pull down the trends of the completed ones", async () => {
  const { client, clock } = await plannedProject();
  await client.sprint.add({ sprintId: "sprint-2", title: "Next" });
  await client.sprint.add({ sprintId: "sprint-3", title: "Open" });
  await client.mission.add({ missionId: "m3", name: "Third", sprintId: "sprint-2", status: "Completed" });
  await client.missionTransition.start({ missionId: "m1" });
  clock.advance({ ms: 180_000 });
  await client.missionTransition.complete({ missionId: "m1" });
  for (const sprintId of ["sprint-1", "sprint-2"])
    await client.sprint.update({ sprintId, fields: { status: "Completed" } });
  expect(await client.sprint.analytics()).toMatchObject({
    sprints: [{ avgCycleTimeMinutes: 3 }, { avgCycleTimeMinutes: null }, { isOpen: true }],
    trends: { velocity: { direction: "decreasing" } },
    completedTrends: { velocity: { direction: "stable" } },
  });
});
