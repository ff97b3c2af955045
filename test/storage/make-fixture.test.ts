/** Makes `test/fixtures/formats/NAME` from today's code, when `TOOLWRIGHT_NEW_FIXTURE` is NAME. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hashPassword } from "../../src/hub/accounts/passwords.js";
import { copyDatabase } from "../../src/storage/backup.js";
import { withModel } from "../faults/stores.js";
import { signIn } from "../projects/on-hub.js";
import * as agents from "../support/agents.js";
import { writeFiles } from "../support/files.js";
import { startGame } from "../support/game.js";
import { newHub } from "../support/hub.js";
import * as knowledge from "../support/knowledge.js";
import { finishMission, plannedProject } from "../support/projects.js";
import { fillWorkspace } from "../support/whole-stores.js";
import { pack, password } from "./format-fixtures.js";

const name = process.env.TOOLWRIGHT_NEW_FIXTURE;

async function fillProject({ client }) {
  await client.mission.depends({ fromId: "m2", toId: "m1" });
  await client.session.start({ title: "Planning" });
  await client.session.capture({ category: "constraint", content: "No secrets in logs" });
  await client.session.capture({ category: "learning", content: "The token endpoint is slow", missionId: "m1" });
  await finishMission(client, "m1", { decisions: ["Tokens expire after an hour ⏳"] });
  await client.context.snapshot({ source: "Before the redesign" });
  await client.session.complete({
    summary: "Planned",
    nextSteps: ["Write the docs"],
    agentFeedback: "The list is long",
  });
}

async function fillHub(hub, ada, project) {
  const bob = await hub.addUser("bob");
  await project.client.db.backfill();
  const [projectId, timestamp] = ["shop-id", "2027-03-01T09:00:00Z"];
  const data = { sprintId: "sprint-2", title: "From an event" };
  await ada.client.syncEvent({ projectId, projectName: "Shop", eventType: "sprint_added", timestamp, data });
  const question = { targetAddress: "cmos://ada/shop", type: "question", summary: "Which currency do you store?" };
  const { messageId } = await bob.client.messageSend(question);
  await ada.client.messageRespond({ messageId, status: "replied", notes: "Yen" });
  await fillWorkspace(ada.agents.call);
  const { workspaces } = await ada.client.workspaceList();
  await ada.client.workspaceShare({ slug: workspaces[0].slug, username: "bob" });
  await hub.client.deviceCode();
  await hub.client.call("login", { email: "ada", password: "a wrong one" });
}

async function fillQueue(folder, now) {
  const game = await startGame({ now, mode: "UMPIRE", config: { allow_destructive: true } });
  await game.loadSave();
  await game.ok("cmo_scenario_get");
  await game.ok("cmo_reference_point_add", game.point("Done", { idempotency_key: "first" }));
  await game.ok("cmo_situation_get");
  await game.ok("cmo_unit_delete_preview", { unit_guid: await game.standIn.guid("Resolute") });
  await game.pause();
  await game.call("cmo_reference_point_add", game.point("Waiting", { wait_seconds: 0 }));
  copyDatabase(join(game.env.TOOLWRIGHT_HOME, "game.sqlite"), join(folder, "game.sqlite"));
  cpSync(join(game.env.TOOLWRIGHT_HOME, "game.json"), join(folder, "game.json"));
  return game.root;
}

test.runIf(name)("a new fixture is written", async () => {
  const machine = await plannedProject();
  const { base, root, env, clock } = machine;
  const hub = await newHub({ clock, home: env.TOOLWRIGHT_HOME });
  const ada = await hub.addUser("ada", { passwordHash: await hashPassword(password) });
  const project = signIn(machine, hub.url, ada);
  await fillProject(project);
  await fillHub(hub, ada, project);
  await fillWorkspace(agents.clientOn(machine).call);

  await withModel(machine);
  writeFiles(root, knowledge.shop);
  const library = knowledge.clientOn(machine);
  await library.ingest({ text: "We retry three times because the bank drops connections.", speaker: "Ada" });
  await library.discover({ query: "retry", window: "earlier" });
  const gameRoot = await fillQueue(env.TOOLWRIGHT_HOME, clock.now);

  const files = [
    ...["agents", "hub", "knowledge", "embeddings", "game"].map((store) => `data/${store}.sqlite`),
    ...["data/game.json", "config/project-registry.json", "config/credentials.json"],
    ...["cmos/db/cmos.sqlite", ".toolwright/index-1.sqlite", ".toolwright/project-id"].map(
      (file) => `home/shop/${file}`,
    ),
  ];
  expect(() => pack(name, files, { base, gameRoot, hubUrl: hub.url })).not.toThrow();
});
