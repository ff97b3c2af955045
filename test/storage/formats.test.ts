/** What an earlier release stored opens whole. A fixture is never changed: a new format gets one more. */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { withModel } from "../faults/stores.js";
import { credentialsOf } from "../projects/on-hub.js";
import * as agents from "../support/agents.js";
import { writeFiles } from "../support/files.js";
import { serverOn } from "../support/game.js";
import { newHub } from "../support/hub.js";
import * as knowledge from "../support/knowledge.js";
import { clientOn, newMachine } from "../support/projects.js";
import { succeeding } from "../support/whole-stores.js";
import { fixturesFolder, password, pointAtHub, tablesOf, unpack } from "./format-fixtures.js";

/** Only cmos-mcp writes the first three, and the last is emptied by each commit. */
const neverFilled = ["prompt_mappings", "sync_event_queue", "telemetry_events", "tw_search_changed"];

/** Each entry is a call, and the texts that its reply must hold. */
async function expectReplies(call, entries) {
  for (const [tool, input, ...texts] of entries) {
    const reply = JSON.stringify(await succeeding(call)(tool, input));
    for (const text of texts) expect(reply, tool).toContain(text);
  }
}

async function expectWorkspace(client) {
  const { tasks } = await client.taskList({ status: "running" });
  await expectReplies(client.call, [
    ["agent_os_search_memory", { query: "currency", includeSuperseded: true }, "euro, €", "yen, 円"],
    ["agent_os_get_state", {}, "Waiting for review"],
    ["agent_os_get_context", {}, "Launch the shop", "Reviewed the checkout"],
    ["agent_os_get_projects", {}, "Shop"],
    ["agent_os_get_contacts", {}, "billing@example.com"],
    ["agent_os_get_skill", { skillId: "release" }, "Tag, then publish.", '"enabled":true'],
    ["agent_os_task_get", { taskId: tasks[0].id }, "worker-1", "Leave partial refunds"],
    ["agent_os_task_claim", { owner: "worker-1", leaseSeconds: 600, idempotencyKey: "first" }, tasks[0].id],
    ["agent_os_task_list", {}, "Announce refunds"],
    ["agent_os_plan_get", { planId: "launch" }, "2. Ship"],
    ["agent_os_plan_list_versions", { planId: "launch" }, '"version":1'],
    ["agent_os_plan_list_links", { planId: "launch" }, tasks[0].id],
    ["agent_os_write_memory", { content: "Written later" }],
  ]);
}

describe.for(readdirSync(fixturesFolder).filter((name) => !name.endsWith(".md")))("the fixture %s", (name) => {
  const open = () => {
    const machine = newMachine();
    return { ...machine, files: unpack(name, machine.base) };
  };

  test("has a row in every table", () => {
    const tables = open()
      .files.filter((path) => path.endsWith(".sqlite"))
      .flatMap((path) =>
        Object.entries(tablesOf(path)).map(([table, rows]) => ({ file: basename(path), table, rows: rows.length })),
      );
    expect(tables.filter(({ table, rows }) => rows === 0 && !neverFilled.includes(table))).toEqual([]);
  });

  test("projects reads its project and its registry", async () => {
    const machine = open();
    await expectReplies(clientOn(machine).call, [
      ["cmos_project", { action: "list" }, "Shop"],
      ["cmos_sprint", { action: "show", sprintId: "sprint-1" }, "Login"],
      ["cmos_mission", { action: "show", missionId: "m1" }, "Completed"],
      ["cmos_mission", { action: "show", missionId: "m2" }, '"m1"'],
      ["cmos_context", { action: "search", query: "token" }, "after an hour ⏳", "endpoint is slow"],
      ["cmos_context", { action: "history" }, "Before the redesign"],
      ["cmos_context", { action: "next_steps" }, "Write the docs"],
      ["cmos_context", { action: "constraints" }, "No secrets in logs"],
      ["cmos_session", { action: "list" }, "Planning"],
      ["cmos_feedback", { action: "list" }, "The list is long"],
      ["cmos_mission_transition", { action: "start", missionId: "m2" }],
    ]);
  });

  test("agents reads its workspace", () => expectWorkspace(agents.clientOn(open())));

  test("knowledge reads its notes, and uses its caches", async () => {
    const machine = open();
    await withModel(machine);
    writeFiles(machine.root, knowledge.shop);
    const vectors = () => tablesOf(join(machine.env.TOOLWRIGHT_HOME, "embeddings.sqlite")).vectors;
    const before = vectors();
    await expectReplies(knowledge.clientOn(machine).call, [
      ["check_project_status", {}, '"exists":true', '"notes":1'],
      ["search", { query: "bank connections" }, "We retry three times"],
      ["discover", { query: "refund" }, "docs/guide.md", "embeddings"],
    ]);
    expect(vectors()).toEqual(before);
  });

  test("game reads its settings and its queue", async () => {
    const { env, clock } = open();
    const server = await serverOn({ env, now: clock.now });
    await server.setMode("UMPIRE");
    const { items } = await server.ok("cmo_request_list");
    expect(items.map(({ state }) => state)).toEqual(["completed", "queued"]);
    expect((await server.ok("cmo_request_get", { request_id: items[0].request_id })).result.name).toBe("Done");
  });

  test("the hub knows its accounts, mirrors, messages and workspaces, and projects its keys", async () => {
    const machine = open();
    const hub = await newHub({ clock: machine.clock, home: machine.env.TOOLWRIGHT_HOME });
    for (const path of machine.files) pointAtHub(path, hub.url);
    const ada = hub.as(Object.values(credentialsOf(machine).userScopedKeys)[0].key);
    await expectReplies(ada.client.call, [
      ["login", { email: "ada", password }],
      ["sync_state", { slug: "shop" }, "Login", "From an event", "Mission m1"],
      ["message_list", {}, "Which currency", "replied"],
      ["workspace_members", { slug: (await ada.client.workspaceList()).workspaces[0].slug }, "bob"],
    ]);
    await expectWorkspace(ada.agents);
    const { call } = clientOn(machine, { env: { CMOS_DASHBOARD_URL: hub.url } });
    await expectReplies(call, [["cmos_db", { action: "reconcile" }]]);
  });
});
