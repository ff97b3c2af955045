/** Every operation of every server, in random order on one growing store, with each reply held to the manifest. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { httpTransport } from "toolwright/runtime/remote";
import { expect, onTestFinished, test } from "vitest";
import { description as gameDescription } from "../../generated/game/server.js";
import { description as hubDescription } from "../../generated/hub/server.js";
import { description as knowledgeDescription } from "../../generated/knowledge/server.js";
import { issueKey } from "../../src/hub/accounts/keys.js";
import { Dispatcher } from "../../src/runtime/dispatch.js";
import { implementations } from "../../src/servers.js";
import { fileOf, signIn, syncedProject } from "../projects/on-hub.js";
import * as agents from "../support/agents.js";
import { contractOf } from "../support/contract.js";
import { newFolder } from "../support/files.js";
import { startGame } from "../support/game.js";
import { newHub } from "../support/hub.js";
import * as knowledge from "../support/knowledge.js";
import { plannedProject } from "../support/projects.js";
import { ArgumentMaker } from "./arguments.js";
import { newDice, patient, scaled } from "./campaign.js";
import { newFindings } from "./findings.js";

const isOn = (surface, { surfaces }) => surfaces?.includes(surface) ?? true;
const asSent = (value) => JSON.parse(JSON.stringify(value));

/** The operations that only the command line has. */
function commandLineOf(description, { env, root }) {
  const module = { description, load: implementations[description.name] };
  const dispatcher = new Dispatcher(module, { env, cwd: root, now: Date.now, options: {} }, "cli");
  onTestFinished(() => dispatcher.close());
  return async (tool, input) => (await dispatcher.call(tool, input)).body;
}

/** `call` gives a reply's body. `known` holds ids that no reply would give soon enough. */
async function campaign({ server, rounds, folder, usual = {}, known = {}, call, between = () => {}, leastReached }) {
  const { manifest, check } = contractOf(server);
  const [dice, findings] = [newDice(), newFindings()];
  const maker = new ArgumentMaker(dice, manifest.$defs, { folder, usual });
  const reached = new Set();
  for (let number = 0; number < scaled(rounds) * manifest.operations.length; number++) {
    if (number % 50 === 0) {
      maker.learn(known, "");
      await between(dice, maker);
    }
    const operation = dice.pick(manifest.operations);
    const input = asSent(maker.argumentsFor(operation));
    const body = await findings.watch(operation.id, input, async () => {
      const reply = await call(operation, input, dice);
      return reply && check(operation.tool, input, asSent(reply));
    });
    if (body === undefined || body.success === false) continue;
    reached.add(operation.id);
    maker.learn(
      body,
      /task|plan|project|contact|goal|session|skill|mission|sprint|decision|learning|unit|message|key|$/i.exec(
        operation.id,
      )[0],
    );
  }
  if (process.env.TOOLWRIGHT_FUZZ_SCALE)
    console.log(
      server,
      "never succeeded:",
      manifest.operations.flatMap(({ id }) => (reached.has(id) ? [] : id)).join(" "),
    );
  findings.requireNone();
  // A campaign whose calls all stop at the first check would find nothing.
  expect(reached.size / manifest.operations.length).toBeGreaterThan(leastReached);
}

test("projects, signed in to a hub", patient, async () => {
  const hub = await newHub();
  const [ada, bob] = [await hub.addUser("ada"), await hub.addUser("bob")];
  await syncedProject(hub, bob, "Bank");
  const project = await syncedProject(hub, ada);
  const { base, root, client, clock } = project;
  const other = join(base, "home", "other");
  mkdirSync(other);
  await campaign({
    ...{ server: "projects", rounds: 12, folder: base, leastReached: 0.6 },
    usual: { projectRoot: [root, root, root, other], instances: [root, other] },
    known: { targetAddress: ["cmos://bob/bank", "cmos://ada/shop"], path: ["project.name", "working_memory.notes"] },
    // These two wait for a person, and test/projects/auth.test.ts plays one.
    call: ({ id, tool }, input) => (/^auth\.login(Complete)?$/.test(id) ? undefined : client.call(tool, input)),
    async between(dice, maker) {
      clock.advance({ hours: dice.below(30) });
      // Calls revoke keys and purge mirrors.
      const issued = await hub.services.store.transaction("write", (db) =>
        issueKey(db, clock.now(), { userId: ada.userId, label: "test", issuedVia: "manual_generate" }),
      );
      signIn(project, hub.url, issued);
      await client.call("cmos_db", { action: "backfill" });
      const question = { targetAddress: "cmos://ada/shop", type: "question", summary: "When?" };
      maker.learn(await bob.client.call("message_send", question), "message");
      const { data } = await client.call("cmos_db", { action: "snapshot" });
      maker.learn(data?.createdSnapshot, "snapshot");
      const [sprintId, missionId] = [`sprint-${clock.now()}`, `m${clock.now()}`];
      await client.call("cmos_sprint", { action: "add", sprintId, title: "More" });
      await client.call("cmos_mission", { action: "add", sprintId, missionId, name: "More" });
      maker.learn({ sprintId, missionId, fromId: missionId, toId: missionId }, "");
    },
  });
});

test.for(agents.databases)("agents on %s", patient, async (database) => {
  const { root, client, clock } = await agents.newStore(database);
  await campaign({
    ...{ server: "agents", rounds: database === "SQLite" ? 25 : 8, folder: root, leastReached: 0.5 },
    call: (operation, input, dice) => {
      // Most calls go to one workspace, so that they find each other's records.
      if (dice.chance(0.8)) delete input.slug;
      if (operation.route?.files || operation.route?.download) return undefined;
      return (isOn("client", operation) ? client.call : client.cli)(operation.tool, input);
    },
    async between(dice, maker) {
      clock.advance({ ms: dice.below(600_000) });
      const { key } = await client.call("agent_os_write_memory", { key: `key-${clock.now()}`, content: "retry" });
      await client.call("agent_os_task_create", { title: "More" });
      maker.learn({ targetSlug: key, task: await client.call("agent_os_task_claim", { owner: "worker" }) }, "");
    },
  });
});

test("knowledge", patient, async () => {
  const machine = knowledge.newProject();
  const commandLine = commandLineOf(knowledgeDescription, machine);
  await campaign({
    ...{ server: "knowledge", rounds: 50, folder: machine.root, leastReached: 0.7 },
    usual: {
      project_root: [machine.root],
      file_path: ["docs/guide.md", "src/retry.ts", "src"].map((path) => join(machine.root, path)),
    },
    call: (operation, input, dice) =>
      (isOn("client", operation) && dice.chance(0.8) ? machine.client.call : commandLine)(operation.tool, input),
  });
});

test("game", patient, async () => {
  const game = await startGame({ mode: "UMPIRE", config: { allow_destructive: true } });
  const commandLine = commandLineOf(gameDescription, { env: game.env, root: game.root });
  await campaign({
    ...{ server: "game", rounds: 2, folder: newFolder(), leastReached: 0.25 },
    usual: { game_root: [game.root] },
    async call(operation, input) {
      if ("wait_seconds" in input) input.wait_seconds = 10;
      const body = await (isOn("mcp", operation) ? game.call : commandLine)(operation.tool, input);
      const error = body.error ?? body.operation?.error;
      if (error?.details?.unexpected) throw new Error(error.message);
      return body;
    },
    async between(dice, maker) {
      await game.loadSave();
      await game.call("cmo_bridge_status");
      await game.setMode(dice.pick(["UMPIRE", "SCENARIO_AUTHOR", "LIVE_PLAYER"]));
      const { side_guid } = game.point("");
      maker.learn({ side_guid, side_name: "Blue" }, "");
      for (const kind of ["unit", "contact", "mission", "reference_point"])
        maker.learn(await game.call(`cmo_${kind}_list`, { side_guid }), kind);
    },
  });
});

test("the hub's routes, with addresses and bodies that no client of ours would send", patient, async () => {
  const hub = await newHub();
  const { request } = await hub.addUser("ada");
  const [dice, findings] = [newDice(), newFindings()];
  const maker = new ArgumentMaker(dice);
  const operations = ["hub", "agents"].flatMap((server) =>
    contractOf(server).manifest.operations.filter(({ route }) => route),
  );
  const piece = () =>
    dice.pick(["team", "team", "shop", "%00", "%", "%ff", "%ED%A0%80", "a%2Fb", "%20", "-1", "1e99", "__proto__"]);
  for (let number = 0; number < scaled(400); number++) {
    const { id, route, examples, inputSchema } = dice.pick(operations);
    const query = dice.several(
      2,
      () => `${dice.pick(["q", "k", ...Object.keys(inputSchema.properties ?? {})])}=${piece()}`,
    );
    const path = `${route.path.replace(/\{\w+\}/g, piece)}?${query.join("&")}`;
    const body = route.method === "GET" ? undefined : maker.mutated(examples[0].arguments);
    await findings.watch(id, { path, body }, async () => {
      const { status, text } = await request(route.method, path, body);
      expect(status, text).toBeLessThan(500);
    });
  }
  findings.requireNone();
});

test("the hub, over HTTP and on its command line", patient, async () => {
  const hub = await newHub();
  const project = await plannedProject();
  const upload = fileOf(project);
  const commandLine = commandLineOf(hubDescription, {
    env: { TOOLWRIGHT_HOME: hub.home, TOOLWRIGHT_HUB_DATABASE: hub.database },
    root: project.root,
  });
  let callers = [];
  let accounts = 0;
  const mutator = new ArgumentMaker(newDice());
  const eventData = {
    sprintId: "sprint-1",
    missionId: "m1",
    sessionId: "s1",
    decisionId: 7,
    learningId: 7,
    content: "x",
  };
  await campaign({
    ...{ server: "hub", rounds: 6, folder: project.root, leastReached: 0.5 },
    async call(operation, input, dice) {
      if (!isOn("http", operation)) return commandLine(operation.tool, input);
      if (operation.id === "syncEvent" && dice.chance(0.8)) input.data = Object.assign({}, mutator.mutated(eventData));
      const { body, file } = await dice.pick(callers).call(operation.tool, input, operation.route.files && upload);
      return file ? undefined : body;
    },
    // Calls revoke keys and close accounts.
    async between(dice, maker) {
      hub.clock.advance({ hours: dice.below(2) });
      const users = [await hub.addUser(`user${accounts++}`), await hub.addUser(`user${accounts++}`)];
      callers = users.map(({ key }) => httpTransport(hubDescription, { url: hub.url, token: key }));
      for (const { username, client, agents: ofUser } of users) {
        await ofUser.writeMemory({ content: "retry" });
        const address = `cmos://${username}/shop`;
        maker.learn(
          [await client.projectRegister({ projectName: "Shop" }, upload), await client.workspaceList()],
          "project",
        );
        maker.learn({ username, address, targetAddress: address, projectSlug: "shop", projectName: "Shop" }, "");
      }
    },
  });
});
