import { once } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { workshopBinary } from "../support/files.js";
import { eras, mcpClient, rawServer, run } from "../support/processes.js";

const serve = [workshopBinary, "serve"];
const request = (id, name, input) =>
  JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: input } });

describe.for(eras)("with the %s", (era) => {
  test("the server names itself and lists annotated tools", async () => {
    const { client } = await mcpClient(era, serve);
    expect(client.getServerVersion()).toMatchObject({ name: "workshop", version: "1.2.3" });
    expect(client.getInstructions()).toBe("Try ws_echo() first.");
    const { tools } = await client.listTools();
    expect(tools.map(({ name, annotations }) => [name, annotations])).toEqual([
      ["ws_echo", { readOnlyHint: true }],
      ["ws_note", { destructiveHint: false }],
      ["ws_wait", { readOnlyHint: true }],
      ["ws_state", { readOnlyHint: true }],
      ["ws_misbehave", { destructiveHint: false }],
    ]);
  });

  test("a failed call is a result, an unknown tool is a protocol error, and the server lives on", async () => {
    const { callTool, call } = await mcpClient(era, serve);
    for (const how of ["throw", "bigint"]) {
      const result = await callTool("ws_misbehave", { how });
      expect(result).toMatchObject({
        isError: true,
        structuredContent: { success: false, error: { code: "INTERNAL_ERROR" } },
      });
      expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
    }
    await expect(callTool("ws_ecoh", {})).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining('"ws_echo"'),
    });
    expect(await call("ws_state")).toEqual({ setups: 1, cancelled: 0 });
  });

  test("progress reaches the client, and cancelling reaches the handler", async () => {
    const { callTool, call } = await mcpClient(era, serve);
    const controller = new AbortController();
    const onprogress = vi.fn(() => controller.abort());
    await expect(callTool("ws_wait", {}, { signal: controller.signal, onprogress })).rejects.toThrow();
    expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ progress: 1, total: 2, message: "waiting" }));
    await expect.poll(async () => (await call("ws_state")).cancelled).toBe(1);
  });
});

test.for(["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"])(
  "revision %s is agreed to",
  async (protocolVersion) => {
    const params = {
      protocolVersion,
      capabilities: { roots: { listChanged: true } },
      clientInfo: { name: "old", version: "1" },
    };
    const { stdout } = await run(serve, {
      input: `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`,
    });
    expect(JSON.parse(stdout).result.protocolVersion).toBe(protocolVersion);
  },
);

test("--read-only lists and allows only what reads", async () => {
  const { client, call } = await mcpClient(eras[0], [...serve, "--read-only"]);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["ws_echo", "ws_note", "ws_wait", "ws_state"]);
  expect(tools[1]).toMatchObject({
    annotations: { readOnlyHint: true },
    inputSchema: { properties: { action: { enum: ["get"] } } },
  });
  expect((await call("ws_note", { action: "add", id: "a", text: "b" })).error.code).toBe("NOT_ALLOWED");
  await expect(call("ws_misbehave", { how: "print" })).rejects.toMatchObject({ code: -32602 });
});

test("--tools picks by pattern, and a pattern that picks nothing is an error", async () => {
  const { client, call } = await mcpClient(eras[0], [...serve, "--tools", "*_echo,ws_n?te"]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["ws_echo", "ws_note"]);
  await expect(call("ws_state")).rejects.toMatchObject({ code: -32602 });
  expect(await run([...serve, "--tools", "nope*"])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("matches no tool"),
  });
});

test("only protocol goes to stdout, and the end of stdin ends the process despite timers and open calls", async () => {
  const input = [
    request(1, "ws_misbehave", { how: "print" }),
    "not json",
    request(2, "ws_misbehave", { how: "timer" }),
    request(3, "ws_wait", {}),
  ].join("\r\n");
  const { code, stdout, stderr } = await run(serve, { input });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id),
  ).toEqual([1, 2]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "stray output\n" });
});

test("the process ends when its output is closed", async () => {
  const { child } = await rawServer(serve);
  child.stdout.destroy();
  child.stdin.write(`${request(2, "ws_echo", {})}\n`);
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a message over 16 MiB is refused by its id, and the connection lives on", async () => {
  const server = await rawServer(serve);
  const text = "x".repeat(17 << 20);
  const idLast = JSON.stringify({
    method: "tools/call",
    params: { name: "ws_echo", arguments: { text } },
    jsonrpc: "2.0",
    id: "last",
  });
  expect(await server.exchange(request(7, "ws_echo", { text }))).toMatchObject({ id: 7, error: { code: -32600 } });
  expect(await server.exchange(idLast)).toMatchObject({
    id: "last",
    error: { message: expect.stringContaining("16 MiB") },
  });
  expect((await server.call("ws_echo", { text: text.slice(2 << 20) })).received.text).toHaveLength(15 << 20);
});

test("a message nested very deep is refused with the envelope", async () => {
  const server = await rawServer(serve);
  const reply = await server.exchange(
    request(2, "ws_echo", { anything: "DEEP" }).replace('"DEEP"', "[".repeat(200_000) + "]".repeat(200_000)),
  );
  expect(reply.result.structuredContent.error.code).toBe("PAYLOAD_TOO_LARGE");
});
