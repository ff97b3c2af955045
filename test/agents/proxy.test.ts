import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { connect } from "../../src/client.js";
import { failure } from "../support/contract.js";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { httpClients, httpMcpClient, mockApi, serveHttp } from "../support/http.js";

const proxyTo = ({ url }, env = {}, cwd = newFolder()) =>
  connect("agents", {
    cwd,
    env: { TOOLWRIGHT_HOME: cwd, KYNVER_API_URL: `${url}/`, KYNVER_API_KEY: "kynver_key", ...env },
  });

test("calls take the form that Kynver's own client gives them, and no local store is made", async () => {
  const api = await mockApi(({ url }) => [200, url === "/api/agent-os" ? { primarySlug: "main" } : ""]);
  const folder = newFolder();
  const client = await proxyTo(api, {}, folder);
  await client.searchMemory({ query: "a b", limit: 3 });
  await client.writeMemory({ slug: "ü", key: "k", content: "c" });
  await client.taskSteer({ slug: "s", taskId: "a/b", message: "m" });
  expect(api.requests.map(({ method, url, body }) => [method, url, body && JSON.parse(body)])).toMatchObject([
    ["GET", "/api/agent-os", ""],
    ["GET", "/api/agent-os/main/memory?q=a%20b&k=3", ""],
    ["POST", "/api/agent-os/%C3%BC/memory", { slug: "k", content: "c" }],
    ["POST", "/api/agent-os/s/tasks/a%2Fb/steer", { message: "m" }],
  ]);
  expect(new Set(api.requests.map(({ headers }) => headers.authorization))).toEqual(new Set(["Bearer kynver_key"]));
  expect(readdirSync(folder)).toEqual([]);
});

test("with no primary workspace the slug is ghost, but a failed look-up is not guessed at", async () => {
  const without = await mockApi(({ url }) => (url === "/api/agent-os" ? [404] : [200, {}]));
  await (await proxyTo(without)).taskList();
  expect(without.requests[1].url).toMatch(/^\/api\/agent-os\/ghost\/tasks/);
  const broken = await mockApi(() => [500, "oops"]);
  expect((await failure((await proxyTo(broken)).taskCreate({ title: "a" }))).code).toBe("UPSTREAM_ERROR");
  expect(broken.requests.map(({ method }) => method)).toEqual(["GET"]);
});

test("a write is repeated only when it has an idempotency key", async () => {
  const api = await mockApi((_request, count) => (count < 3 ? [502] : [200, { id: "t" }]));
  const client = await proxyTo(api, { KYNVER_AGENT_OS_SLUG: "s" });
  expect((await failure(client.taskCreate({ title: "a" }))).code).toBe("UPSTREAM_ERROR");
  expect([await client.taskCreate({ title: "a", idempotencyKey: "k" }), api.requests.length]).toEqual([{ id: "t" }, 3]);
});

test("each failure has its code, and a URL without a key is one", async () => {
  const api = await mockApi(({ url }) => [Number(url.split("/").at(-1).slice(0, 3)), { error: "no" }]);
  const client = await proxyTo(api, { KYNVER_AGENT_OS_SLUG: "s" });
  for (const [taskId, code] of [
    ["400", "INVALID_ARGUMENT"],
    ["401", "UNAUTHORIZED"],
    ["404", "NOT_FOUND"],
    ["500", "UPSTREAM_ERROR"],
  ])
    expect((await failure(client.taskGet({ taskId }))).code).toBe(code);
  expect((await failure((await proxyTo(api, { KYNVER_API_KEY: "" })).taskList())).message).toContain("KYNVER_API_KEY");
  api.close();
  expect((await failure(client.taskList())).code).toBe("UPSTREAM_UNREACHABLE");
});

test.for(httpClients)("the user id of the %s is forwarded only with the service secret", async (kind) => {
  const api = await mockApi(() => [200, { tasks: [] }]);
  for (const secret of [{}, { KYNVER_SERVICE_SECRET: "shared" }]) {
    const { url, token } = await serveHttp([binary, "serve", "agents"], {
      env: { KYNVER_API_URL: api.url, KYNVER_API_KEY: "key", ...secret },
    });
    await (await httpMcpClient(kind, url, token, { headers: { "x-user-id": "u1" } })).call("agent_os_task_list", {
      slug: "s",
    });
  }
  expect(
    api.requests.map(({ headers }) => [headers.authorization, headers["x-user-id"], headers["x-service-secret"]]),
  ).toEqual([
    ["Bearer key", undefined, undefined],
    ["Bearer key", "u1", "shared"],
  ]);
});

test("the other side learns nothing of a file outside the project", async () => {
  const outside = `${writeFiles(newFolder(), { "secret.txt": "x" })}/secret.txt`;
  const citations = [{ ref: outside }, { ref: "secret.txt", path: outside }, { ref: "own.txt" }];
  const api = await mockApi((_request, count) =>
    count === 1 ? [428, { error: { code: "CITED_FILES_NEEDED", details: { citations } } }] : [200, {}],
  );
  await (await proxyTo(api, {}, writeFiles(newFolder(), { "own.txt": "x" }))).getContext({ slug: "s" });
  const answers = JSON.parse(Buffer.from(api.requests[1].headers["toolwright-cited-files"], "base64url").toString());
  expect(Object.values(answers)).toEqual([
    "unknown",
    "unknown",
    [expect.any(String), expect.stringContaining("own.txt")],
  ]);
});

test("a proxy that was started in the home folder says nothing of any file", async () => {
  const home = writeFiles(newFolder(), { ".pgpass": "x" });
  const refusal = { error: { code: "CITED_FILES_NEEDED", details: { citations: [{ ref: ".pgpass" }] } } };
  const api = await mockApi(() => [428, refusal]);
  await failure((await proxyTo(api, { HOME: home }, home)).getContext({ slug: "s" }));
  expect(api.requests.map(({ headers }) => headers["toolwright-cited-files"])).toEqual([undefined]);
});
