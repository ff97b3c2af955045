import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { testExamples } from "../support/examples.js";
import { clientOn, contract, finishMission, newMachine } from "../support/projects.js";

/** The project that the manifests' examples speak of. */
async function seed() {
  const machine = newMachine();
  const client = clientOn({ ...machine, clock: { now: Date.now } });
  await client.project.init({ projectRoot: machine.root, projectName: "Shop", projectId: "shop" });
  await client.sprint.add({ sprintId: "sprint-1", title: "Storage", startDate: "2027-01-04" });
  await client.mission.add({ missionId: "s1-m1", name: "Choose a database", sprintId: "sprint-1" });
  await finishMission(client, "s1-m1", { decisions: ["Use SQLite for storage", "Tokens never expire"] });
  await client.sprint.add({ sprintId: "sprint-2", title: "Login", startDate: "2027-01-18" });
  for (const number of [1, 2, 3, 4])
    await client.mission.add({ missionId: `s2-m${number}`, name: `Token task ${number}`, sprintId: "sprint-2" });
  await client.mission.depends({ fromId: "s2-m2", toId: "s2-m1" });
  for (const missionId of ["s2-m1", "s2-m4"]) await client.missionTransition.start({ missionId });
  await client.missionTransition.block({ missionId: "s2-m4", reason: "No keys" });
  await client.session.start({ title: "Earlier work" });
  await client.session.capture({ category: "constraint", content: "No secrets in logs" });
  await client.session.complete({
    summary: "Planned",
    nextSteps: ["Write the docs"],
    agentFeedback: "The list is long",
  });
  await client.session.capture({ category: "learning", content: "The token endpoint is slow" });
  await client.session.capture({ category: "learning", content: "The token endpoint is fast with a cache" });
  const { createdSnapshot } = await client.db.snapshot();
  renameSync(createdSnapshot.path, join(createdSnapshot.path, "../snapshot-20270102T090000000Z-0000.sqlite"));
  await client.close();

  const adopt = ({ base, env }) => {
    const registry = join(env.CMOS_CONFIG_DIR, "project-registry.json");
    const inJson = (path) => JSON.stringify(path).slice(1, -1);
    writeFileSync(registry, readFileSync(registry, "utf8").replaceAll(inJson(machine.base), inJson(base)));
  };
  return { base: machine.base, adopt };
}

const expectedError = ({ errors }) => errors.find((code) => code === "DASHBOARD_NOT_CONFIGURED");

testExamples({ server: "projects", contract, newMachine, clientOn, seed, expectedError });
