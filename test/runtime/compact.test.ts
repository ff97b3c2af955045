import { expect, test } from "vitest";
import { contractOf } from "../support/contract.js";
import { binary, newFolder, workshopBinary } from "../support/files.js";
import { httpClients, httpMcpClient, serveHttp } from "../support/http.js";
import { eras, mcpClient } from "../support/processes.js";

const servers = ["projects", "agents", "knowledge", "game"];
const compact = (words, era = eras[0]) => {
  const cwd = newFolder();
  return mcpClient(era, [...words, "--compact"], { cwd, env: { TOOLWRIGHT_HOME: cwd, HOME: cwd } });
};

async function everything(call) {
  const found = [];
  for (let offset = 0; offset !== undefined;) {
    const page = await call("find_tools", { offset });
    expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThan(10_000);
    found.push(...page.tools);
    offset = page.nextOffset;
  }
  return found;
}

test.for(eras)(
  "four servers are three tools in 2,000 bytes, through which the %s finds, reads and calls",
  async (era) => {
    const { client, call } = await compact([binary, "serve", ...servers], era);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(["find_tools", "describe_tool", "call_tool"]);
    expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThanOrEqual(2000);
    for (const [query, name, action] of [
      ["create a task", "agent_os_task_create"],
      ["searching memories", "agent_os_search_memory"],
      ["complete the sprint", "cmos_sprint", "complete"],
      ["cmo_unit_get", "cmo_unit_get"],
    ])
      expect((await call("find_tools", { query })).tools[0]).toMatchObject({ name, ...(action && { action }) });
    const { inputSchema } = await call("describe_tool", { name: "cmos_sprint", action: "add" });
    expect(inputSchema.required).toEqual(["action", "sprintId", "title"]);
    expect(inputSchema.properties.title.description).toBeTruthy();
    expect(await call("call_tool", { name: "agent_os_task_create", arguments: '{"title": "Ship"}' })).toMatchObject({
      title: "Ship",
    });
    expect((await call("call_tool", { name: "agent_os_task_get", arguments: { taskId: "none" } })).error.code).toBe(
      "NOT_FOUND",
    );
  },
);

test("every operation can be found, and described within a reply", async () => {
  const { call } = await compact([binary, "serve", ...servers]);
  const found = await everything(call);
  const expected = servers
    .flatMap((server) => contractOf(server).manifest.operations)
    .filter(({ surfaces }) => surfaces?.includes("mcp") ?? true);
  const unreachable = expected.filter(
    ({ tool, action }) => !found.some((each) => each.name === tool && each.action === action),
  );
  expect(unreachable.map(({ tool }) => tool).sort()).toEqual(["cmo_mode_set", "cmo_quarantine_resolve"]);
  for (const { name, action } of found) {
    for (const input of [{ name }, { name, action }]) {
      const described = await call("describe_tool", input);
      expect([described.name, Buffer.byteLength(JSON.stringify(described)) <= 10_000]).toEqual([name, true]);
    }
  }
});

test("--read-only and --tools hold through it", async () => {
  const { client, call } = await compact([workshopBinary, "serve", "--read-only", "--tools", "ws_note,ws_misbehave"]);
  expect((await client.listTools()).tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
  expect(await everything(call)).toMatchObject([{ name: "ws_note", action: "get" }]);
  for (const [tool, input, code] of [
    ["call_tool", { name: "ws_note", arguments: { action: "add", id: "a", text: "b" } }, "NOT_ALLOWED"],
    ["call_tool", { name: "ws_note", arguments: { action: "forget", id: "a" } }, "UNKNOWN_ACTION"],
    ["call_tool", { name: "ws_note", action: "get", arguments: { id: "a" } }, "NOTE_NOT_FOUND"],
    ["call_tool", { name: "ws_echo" }, "UNKNOWN_ACTION"],
    ["call_tool", { name: "ws_note", id: "a" }, "INVALID_ARGUMENT"],
    ["call_tool", { name: 5 }, "INVALID_ARGUMENT"],
    ["describe_tool", { name: "ws_misbehave" }, "UNKNOWN_ACTION"],
    ["describe_tool", { name: "ws_note", action: "add" }, "UNKNOWN_ACTION"],
    ["describe_tool", {}, "INVALID_ARGUMENT"],
    ["find_tools", { offset: -1 }, "INVALID_ARGUMENT"],
  ])
    expect([input, (await call(tool, input)).error.code]).toEqual([input, code]);
  await expect(call("ws_note", { action: "get", id: "a" })).rejects.toThrow("Unknown tool");
});

test("a game mode holds through it, and cannot be switched behind the person's back", async () => {
  const { operations } = contractOf("game").manifest;
  const forAuthors = operations.filter(({ traits }) => !traits.modes.includes("LIVE_PLAYER")).map(({ tool }) => tool);
  const pinned = await compact([binary, "serve", "game", "--mode", "LIVE_PLAYER"]);
  expect((await everything(pinned.call)).filter(({ name }) => forAuthors.includes(name))).toEqual([]);
  for (const name of forAuthors)
    expect((await pinned.call("call_tool", { name })).error.message).toContain("offers no tool");
  const { call } = await compact([binary, "serve", "game"]);
  expect((await call("call_tool", { name: "cmo_mode_set", arguments: { mode: "UMPIRE" } })).error.message).toContain(
    "consent",
  );
});

test("it works over HTTP", async () => {
  const { url, token } = await serveHttp([workshopBinary, "serve", "--compact"]);
  const { call } = await httpMcpClient(httpClients[1], url, token);
  expect(await call("call_tool", { name: "ws_echo", arguments: { count: 2 } })).toEqual({ received: { count: 2 } });
});
