/** The client against a server that speaks only cmos-mcp's protocol. */
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { clientOn, plannedProject } from "../support/projects.js";
import { credentialsOf } from "./on-hub.js";

const [projectId, messageId] = ["11111111-2222-4333-8444-555555555555", "aaaaaaaa-bbbb-4ccc-8ddd-eeeeeeeeeeee"];
const [userKey, projectKey] = ["cmk_user_0123456789abcdef", "cmk_project_0123456789abcdef"];
const message = {
  id: messageId,
  type: "question",
  summary: "Hello",
  status: "pending",
  createdAt: "2027-01-01T00:00:00Z",
};
const replies = {
  "POST /api/auth/login": { token: "jwt_0123456789abcdef", expiresAt: "2099-01-01T00:00:00Z", user: {} },
  "POST /api/projects/register": {
    slug: "shop",
    projectId,
    reregistered: false,
    key: projectKey,
    keyId: "k2",
    label: "auto",
  },
  "GET /api/projects/me": { projects: [{ id: projectId, name: "Shop", cmosAddress: "cmos://ann/shop" }] },
  "GET /api/projects/directory/public": { projects: [{ id: "p", name: "Billing", cmosAddress: "cmos://bob/billing" }] },
  "POST /api/sync/sqlite-backfill": { success: true, counts: {}, errors: [], durationMs: 1 },
  "GET /api/sync/status": {
    tables: [{ table: "cmos_missions", count: "3" }],
    totalSyncLogEntries: 7,
    lastSyncAt: null,
  },
  "GET /api/sync/projects/shop/state": {
    missions: [{ id: "m1" }, { id: "m2" }, { id: "gone" }],
    sessions: [],
    dependencies: [],
  },
  "GET /api/messages/resolve": { resolved: {} },
  "POST /api/messages": { id: messageId, status: "pending" },
  "GET /api/messages": { messages: [message], unreadCount: 1, totalCount: 1 },
  [`POST /api/messages/${messageId}/respond`]: { ...message, status: "accepted", updatedAt: "2027-01-02T00:00:00Z" },
};

async function dashboard({ wraps = true, env = { CMOS_DASHBOARD_API_KEY: userKey } } = {}) {
  const requests = [];
  const failures = {};
  const server = createServer(async (request, response) => {
    const bytes = Buffer.concat(await request.toArray());
    const { pathname, search } = new URL(request.url, "http://localhost");
    const route = `${request.method} ${pathname}`;
    const sent = new Response(bytes, { headers: { "content-type": request.headers["content-type"] ?? "" } });
    const body = request.headers["content-type"]?.startsWith("multipart")
      ? Object.fromEntries(await sent.formData())
      : await sent.json().catch(() => undefined);
    requests.push({ route, search, body, token: request.headers.authorization?.slice(7) });
    const [status, reply, headers] =
      failures[route] ??
      (replies[route] ? [200, wraps ? { data: replies[route] } : replies[route]] : [404, { error: "Not found" }]);
    response.writeHead(status, headers).end(typeof reply === "string" ? reply : JSON.stringify(reply));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  const url = `http://127.0.0.1:${server.address().port}`;
  const project = await plannedProject();
  const last = (route) => requests.findLast((each) => each.route === route);
  return {
    ...project,
    url,
    requests,
    failures,
    last,
    stop,
    client: clientOn(project, { env: { CMOS_DASHBOARD_URL: `${url}//`, ...env } }),
  };
}

test.for([true, false])("sync and messages work, with replies wrapped in data: %s", async (wraps) => {
  const { client, last, failures } = await dashboard({ wraps });
  expect((await client.db.backfill()).address).toBe("cmos://ann/shop");
  const file = expect.objectContaining({ name: "cmos.sqlite", type: "application/x-sqlite3" });
  expect(last("POST /api/projects/register")).toEqual(
    expect.objectContaining({ token: userKey, body: { projectName: "Shop", database: file } }),
  );
  await client.db.backfill();
  expect(last("POST /api/sync/sqlite-backfill")).toEqual(
    expect.objectContaining({ token: projectKey, body: { projectSlug: "shop", database: file } }),
  );
  expect(await client.db.reconcile()).toMatchObject({ allMatch: false, totalPg: 3, syncLogEntries: 7 });
  expect(last("GET /api/sync/status").search).toBe("?projectSlug=shop");
  expect((await client.db.identifyOrphans()).orphans).toEqual([{ table: "cmos_missions", id: "gone" }]);
  expect(await client.db.purge({ confirm: true })).toEqual({
    purgedProject: "shop",
    tablesCleared: [],
    rowsDeleted: 0,
  });
  expect(last("POST /api/sync/purge").body).toEqual({ projectSlug: "shop", confirm: true });

  const question = { targetAddress: "cmos://bob/billing", type: "question", summary: "Hi" };
  if (wraps) failures["POST /api/messages"] = [201, { data: { messageId, status: "pending" } }];
  expect((await client.message.send(question)).messageId).toBe(messageId);
  expect(last("POST /api/messages").body).toEqual({
    ...question,
    senderProjectId: projectId,
    senderAddress: "cmos://ann/shop",
  });
  expect((await client.message.list({ status: "pending" })).messages).toEqual([message]);
  expect(last("GET /api/messages").search).toBe("?tab=inbox&status=pending&limit=20");
  expect(await client.message.get({ messageId })).toMatchObject({ ...message, replies: [] });
  expect(await client.message.respond({ messageId, respondStatus: "accepted" })).toMatchObject({
    currentStatus: "accepted",
    respondedAt: "2027-01-02T00:00:00Z",
  });
  expect((await client.message.directory()).projects).toEqual([
    { id: "p", name: "Billing", address: "cmos://bob/billing", owner: "bob" },
  ]);
});

test("each failure has its code, is not retried, and shows no key", async () => {
  const { client, failures, requests, url, stop } = await dashboard();
  const cases = [
    [
      [401, { error: `Bad key ${userKey}` }],
      { code: "DASHBOARD_AUTH_FAILED", message: expect.stringContaining("Bad key [hidden]") },
    ],
    [[403, { error: "No" }], { code: "DASHBOARD_FORBIDDEN" }],
    [
      [402, "Needs the team plan"],
      {
        code: "DASHBOARD_UPGRADE_REQUIRED",
        message: expect.stringContaining("team plan"),
        suggestion: expect.stringContaining(url),
      },
    ],
    [
      [404, { error: "No inbox", hint: "Register first" }],
      { code: "DASHBOARD_NOT_FOUND", message: expect.stringContaining("No inbox"), suggestion: "Register first" },
    ],
    [[503, "<h1>Down</h1>"], { code: "DASHBOARD_ERROR", message: expect.stringContaining("503: <h1>Down") }],
    [[200, "<html>"], { code: "DASHBOARD_ERROR" }],
    [[200, { data: {} }], { code: "DASHBOARD_ERROR" }],
    [[307, "", { location: `${url.replace("127.0.0.1", "localhost")}/api/messages` }], { code: "DASHBOARD_ERROR" }],
  ];
  for (const [failure, error] of cases) {
    failures["GET /api/messages"] = failure;
    await expect(client.message.list()).rejects.toMatchObject(error);
  }
  expect(requests).toHaveLength(cases.length);
  stop();
  await expect(client.message.list()).rejects.toMatchObject({ code: "DASHBOARD_UNREACHABLE" });
  await expect(client.auth.loginComplete({ deviceCode: "d", maxWaitSeconds: 1 })).rejects.toMatchObject({
    code: "DASHBOARD_ERROR",
  });
});

test("a password is traded for a token once, and a failed reissue keeps the key", async () => {
  const project = await dashboard({
    env: { CMOS_DASHBOARD_USER: "ann@example.com", CMOS_DASHBOARD_PASSWORD: "secret words" },
  });
  const { client, requests, last } = project;
  await client.message.list();
  await client.db.backfill();
  expect(requests.filter(({ route }) => route.endsWith("login")).map(({ body }) => body)).toEqual([
    { email: "ann@example.com", password: "secret words" },
  ]);
  expect(last("POST /api/projects/register").token).toBe("jwt_0123456789abcdef");
  await expect(client.auth.reissue()).rejects.toMatchObject({ code: "DASHBOARD_NOT_FOUND" });
  expect(credentialsOf(project).projectKeys[project.root].key).toBe(projectKey);
});

test("login waits for the approval, and slow_down adds five seconds", async () => {
  const { client, failures } = await dashboard({ env: {} });
  failures["POST /api/auth/device/code"] = [
    200,
    { deviceCode: "d", userCode: "U", verificationUri: "https://example.com", expiresIn: 5, interval: 1 },
  ];
  failures["POST /api/auth/device/token"] = [400, { error: "slow_down" }];
  expect(await client.auth.loginComplete({ deviceCode: "d", maxWaitSeconds: 5, pollIntervalSeconds: 1 })).toMatchObject(
    { status: "pending", intervalSeconds: 6 },
  );
  failures["POST /api/auth/device/token"] = [200, { key: userKey, keyId: "k1", label: "laptop" }];
  expect(await client.auth.login()).toMatchObject({ userCode: "U", keyId: "k1" });
});
