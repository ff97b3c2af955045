import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { binary, depotBinary, newFolder, workshopBinary } from "../support/files.js";
import { httpClients, httpMcpClient, mockApi, rawRequest, serveHttp } from "../support/http.js";
import { run } from "../support/processes.js";

describe.for(httpClients)("the %s", (kind) => {
  test("lists, calls, and gets declared errors and progress", async () => {
    const { url, token } = await serveHttp([depotBinary, "serve", "depot"]);
    const { client, call } = await httpMcpClient(kind, url, token);
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("find");
    expect(await call("find", { shelf: "a", count: "5" })).toEqual({ received: { shelf: "a", count: 5 } });
    expect((await call("put", { shelf: "empty" })).error.code).toBe("OUT_OF_STOCK");
    const seen = [];
    await call("test_tool_with_progress", {}, { onprogress: ({ progress }) => seen.push(progress) });
    expect(seen).toEqual([0, 50, 100]);
  });

  test("is refused without the token", async () => {
    const { url } = await serveHttp([workshopBinary, "serve"]);
    await expect(httpMcpClient(kind, url, "wrong")).rejects.toThrow(/401|UNAUTHORIZED/i);
  });

  test("is known to a server that authenticates by itself", async () => {
    const { url, token } = await serveHttp([depotBinary, "serve", "vault"]);
    expect(token).toBeUndefined();
    expect(await (await httpMcpClient(kind, url, "key-of-ada")).call("whoami")).toEqual({ name: "ada" });
    await expect(httpMcpClient(kind, url)).rejects.toThrow(/401|UNAUTHORIZED/i);
    expect([(await rawRequest(`${url}/me`)).status, (await rawRequest(`${url}/hours`)).status]).toEqual([401, 200]);
  });
});

test("MCP and the routes share one running server", async () => {
  const { url, token } = await serveHttp([workshopBinary, "serve"]);
  const { call } = await httpMcpClient(httpClients[0], url, token);
  await call("ws_note", { action: "add", id: "a/b c", text: "hello" });
  const { body } = await rawRequest(`${url}/notes/a%2Fb%20c`, { headers: { authorization: `Bearer ${token}` } });
  expect([body.text, (await call("ws_state")).setups]).toEqual(["hello", 1]);
});

test("every path needs the token, and a chosen token is not printed", async () => {
  const { url, printed } = await serveHttp([workshopBinary, "serve"], { env: { TOOLWRIGHT_TOKEN: "chosen-token" } });
  expect(printed).not.toContain("chosen-token");
  for (const path of ["/mcp", "/sse", "/messages", "/openapi.json", "/notes/a", "/unknown"]) {
    const { status, body, headers } = await rawRequest(url + path, { headers: { authorization: "Bearer chosen" } });
    expect([status, body.error.code, headers["www-authenticate"]]).toEqual([401, "UNAUTHORIZED", "Bearer"]);
  }
});

test("a foreign Host or Origin is refused, and --public-url names the right ones", async () => {
  const statusOf = async (url, headers) => (await rawRequest(`${url}/openapi.json`, { headers })).status;
  const { url } = await serveHttp([workshopBinary, "serve", "--no-auth"]);
  const { port } = new URL(url);
  for (const headers of [
    { host: "other.example" },
    { origin: "http://other.example" },
    { origin: "null" },
    { origin: "http://localhost:1" },
  ])
    expect(await statusOf(url, headers)).toBe(403);
  for (const headers of [{}, { origin: url }, { host: `localhost:${port}` }, { origin: `http://localhost:${port}` }])
    expect(await statusOf(url, headers)).toBe(200);

  const proxied = await serveHttp([workshopBinary, "serve", "--public-url", "https://tools.example"]);
  const headers = { authorization: `Bearer ${proxied.token}`, host: "tools.example" };
  expect(await statusOf(proxied.url, { ...headers, origin: "https://tools.example" })).toBe(200);
  expect(await statusOf(proxied.url, { ...headers, origin: "http://tools.example" })).toBe(403);
});

test("a start that cannot work says why", async () => {
  const { port } = new URL((await mockApi(() => [200])).url);
  for (const [flags, reason] of [
    [["--http", "--no-auth", "--host", "0.0.0.0"], "loopback"],
    [["--http", "--no-auth", "--public-url", "https://tools.example"], "loopback"],
    [["--http", "--port", port], "in use"],
    [["--http", "--port", "http"], "must be a number"],
    [["--port", "1"], "need --http"],
  ]) {
    const { code, stderr } = await run([workshopBinary, "serve", ...flags]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
  }
});

test("agents listens where MCP_SSE_HOST and PORT say, and --read-only hides routes too", async () => {
  const env = { TOOLWRIGHT_HOME: newFolder(), MCP_SSE_HOST: "localhost", PORT: "0" };
  const { url } = await serveHttp([binary, "serve", "agents", "--read-only", "--no-auth"], { env, port: [] });
  expect(url).toMatch(/^http:\/\/localhost:(?!3101)/);
  const tasks = `${url}/api/agent-os/a/tasks`;
  expect([
    (await rawRequest(tasks)).status,
    (await rawRequest(tasks, { method: "POST", body: '{"title":"a"}' })).status,
  ]).toEqual([200, 404]);
  const { paths } = (await rawRequest(`${url}/openapi.json`)).body;
  expect(new Set(Object.values(paths).flatMap(Object.keys))).toEqual(new Set(["get"]));
});

test.skipIf(process.platform === "win32")(
  "SIGTERM lets a call finish, ends open streams, and exits with 0",
  async () => {
    const { url, token, child } = await serveHttp([depotBinary, "serve", "depot"]);
    await httpMcpClient(httpClients[2], url, token);
    const { call } = await httpMcpClient(httpClients[1], url, token);
    const exit = once(child, "exit");
    const onprogress = ({ progress }) => progress === 0 && child.kill("SIGTERM");
    expect(await call("test_tool_with_progress", {}, { onprogress })).toEqual({});
    expect(await exit).toEqual([0, null]);
  },
);
