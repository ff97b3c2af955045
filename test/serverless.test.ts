import { describe, expect, test } from "vitest";
import { connect } from "../src/client.js";
import { createHandler } from "../src/serverless.js";
import { contractOf, failure } from "./support/contract.js";
import { binary, newFolder } from "./support/files.js";
import { httpMcpClient, serveHttp } from "./support/http.js";
import { eras } from "./support/processes.js";

const { tools } = contractOf("agents").manifest;

describe.for(eras)("the %s", (era) => {
  const clientOf = (handler, token) =>
    httpMcpClient(era, "http://serverless.test", token, { fetch: (url, init) => handler(new Request(url, init)) });

  test("lists tools with no credential, and with no upstream a call gives a declared error", async () => {
    const { client, call } = await clientOf(createHandler({ server: "agents" }));
    expect((await client.listTools()).tools).toEqual(tools);
    expect((await call("agent_os_task_list")).error.code).toBe("UPSTREAM_UNREACHABLE");
  });

  test("has its calls forwarded with its own credential", async () => {
    const { url, token } = await serveHttp([binary, "serve", "agents"], { env: { TOOLWRIGHT_HOME: newFolder() } });
    const handler = createHandler({ server: "agents", upstream: url });
    const [owner, stranger] = [await clientOf(handler, token), await clientOf(handler)];
    expect((await owner.call("agent_os_task_create", { title: "Ship" })).status).toBe("ready");
    expect((await owner.call("agent_os_task_get", { taskId: "none" })).error.code).toBe("NOT_FOUND");
    expect((await stranger.call("agent_os_task_list")).error.code).toBe("UNAUTHORIZED");
  });
});

test("the client lists the static manifest's tools where it cannot start a process, and says so", async () => {
  const running = await connect("agents", { transport: "stdio", serveArguments: ["--tools", "agent_os_task_get"] });
  expect(await running.listTools()).toMatchObject({ source: "server", tools: [{ name: "agent_os_task_get" }] });
  await running.close();
  const stranded = await connect("agents", { transport: "stdio", cwd: `${newFolder()}/missing` });
  expect(await stranded.listTools()).toEqual({
    source: "manifest",
    tools,
    reason: expect.stringContaining("could not be started"),
  });
  expect((await failure(stranded.taskList())).code).toBe("UPSTREAM_UNREACHABLE");
});

test("the typed client works over HTTP, with or without a slug", async () => {
  const { url, token } = await serveHttp([binary, "serve", "agents"], { env: { TOOLWRIGHT_HOME: newFolder() } });
  const client = await connect("agents", { transport: "http", url, token });
  const { id } = await client.taskCreate({ slug: "team", title: "Ship" });
  expect((await client.taskList()).tasks).toMatchObject([{ id }]);
});
