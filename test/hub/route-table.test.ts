/** Driven by the manifests, so that a new route is held to the same rules without anyone thinking of it. */
import { buildRequest } from "toolwright/runtime/remote";
import { expect, test } from "vitest";
import { description as agents } from "../../generated/agents/server.js";
import { description as ofHub } from "../../generated/hub/server.js";
import { contractOf } from "../support/contract.js";
import { newHub, projectDatabase } from "../support/hub.js";

const operations = [ofHub, agents].flatMap(({ name, operations }) => {
  const declared = contractOf(name).manifest.operations;
  return operations
    .filter(({ route }) => route)
    .map((each) => ({ ...declared.find(({ id }) => id === each.id), ...each }));
});
const guarded = operations.filter(({ route }) => !route.public);
const secret = "walrus";

/** Sends an operation's example, with `values` in place of the fields that it has of those names. */
async function send(hub, key, { route, examples, inputSchema }, values, database = new Blob(["x"])) {
  const own = Object.entries(values).filter(([field]) => field in inputSchema.properties);
  const files = Object.fromEntries((route.files ?? []).map((name) => [name, database]));
  const { method, path, headers, body } = buildRequest(
    route,
    { ...examples[0].arguments, ...Object.fromEntries(own) },
    files,
  );
  const response = await fetch(hub.url + path, {
    method,
    body,
    headers: { ...headers, ...(key && { authorization: `Bearer ${key}` }) },
  });
  return { status: response.status, text: await response.text() };
}

/** Gives an account one of everything, each holding the secret, and returns their ids by the fields that take them. */
async function furnish(hub, { client, agents, keyId }) {
  const slug = "team";
  const project = await client.projectRegister(
    { projectName: slug },
    { files: { database: await projectDatabase(secret) } },
  );
  const ids = { slug, projectSlug: slug, projectId: project.projectId, senderProjectId: project.projectId, keyId };
  ids.taskId = (await agents.taskCreate({ slug, title: secret })).id;
  ids.planId = (await agents.planCreate({ slug, title: secret })).id;
  ids.key = (await agents.writeMemory({ slug, content: secret })).key;
  ids.sessionId = (await agents.openSession({ slug, channel: secret })).id;
  ids.contactId = (await agents.createContact({ slug, name: secret })).id;
  ids.skillId = (await agents.createSkill({ slug, name: secret, instructions: secret })).id;
  const friend = await hub.addUser("cy");
  await client.workspaceShare({ slug, username: "cy" });
  ids.username = "cy";
  ids.invitationId = (await friend.client.workspaceList()).invitations[0].invitationId;
  const message = { targetAddress: project.address, type: "question", summary: secret };
  ids.messageId = (await friend.client.messageSend(message)).messageId;
  return ids;
}

test("only signing in and the health check are public", () => {
  expect(
    operations
      .filter(({ route }) => route.public)
      .map(({ route }) => route.path)
      .sort(),
  ).toEqual([
    "/.well-known/oauth-authorization-server",
    "/api/auth/device/code",
    "/api/auth/device/token",
    "/api/auth/login",
    "/healthz",
    "/oauth/device_authorization",
    "/oauth/token",
  ]);
});

test("every other route gives one answer to no key, a wrong, a revoked and a disabled one", async () => {
  const hub = await newHub();
  const [ann, gone] = [await hub.addUser("ann"), await hub.addUser("gone")];
  const ids = await furnish(hub, ann);
  await ann.client.keyRevoke({ keyId: ann.keyId });
  await hub.services.store.transaction("write", (db) =>
    db.updateTable("users").set({ disabledAt: 1 }).where("username", "=", "gone").execute(),
  );
  const answers = new Set();
  for (const key of [undefined, "tw_wrong", ann.key, gone.key]) {
    const replies = await Promise.all(guarded.map((operation) => send(hub, key, operation, ids)));
    for (const method of ["GET", "POST", "DELETE"]) replies.push(await hub.as(key).request(method, "/mcp"));
    for (const { status, text } of replies) answers.add(`${status} ${text}`);
  }
  expect([...answers]).toEqual([expect.stringMatching(/^401 .*"UNAUTHORIZED"/)]);
});

test("no route shows or changes what is someone else's, or tells it from what does not exist", async () => {
  const hub = await newHub();
  const [ann, bob] = [await hub.addUser("ann"), await hub.addUser("bob")];
  const ids = await furnish(hub, ann);
  const database = await projectDatabase("other");
  // Ann's key for another of her projects is as much a stranger as Bob.
  const sibling = await ann.client.projectRegister({ projectName: "other" }, { files: { database } });
  const madeUp = Object.fromEntries(
    Object.entries(ids).map(([field, id]) => [field, id.length < 30 ? id : crypto.randomUUID()]),
  );
  // Left out: what shows the public directory, or when a key was last used.
  const everything = async () => {
    const reads = guarded.filter(
      ({ effect, id }) => effect === "read" && !/^(keyList|project|messageResolve)/.test(id),
    );
    const own = (route) => (route.path.startsWith("/api/agent-os") ? { ...ids, projectId: undefined } : ids);
    return Promise.all(reads.map(async (each) => (await send(hub, ann.key, each, own(each.route))).text));
  };
  const before = await everything();
  expect(before.filter((text) => text.includes(secret)).length).toBeGreaterThan(10);
  expect(before.join()).not.toMatch(/hub\/[\da-f]{8}/);

  for (const operation of guarded) {
    const { id, route, traits } = operation;
    const inPath = Object.keys(route.fields).filter((field) => route.fields[field].in === "path");
    expect(Object.keys(ids), `${id} needs a record in furnish()`).toEqual(expect.arrayContaining(inPath));
    for (const key of [bob.key, sibling.key]) {
      const real = await send(hub, key, operation, ids, database);
      expect(real.text, id).not.toContain(secret);
      expect(real.status, `${id}: ${real.text}`).toBeLessThan(500);
      if (key === sibling.key && !traits?.projectKey) expect(real.status, id).toBe(403);
      if (!inPath.some((field) => ids[field] !== madeUp[field])) continue;
      const unreal = await send(hub, key, operation, madeUp, database);
      const withoutIds = ({ status, text }) =>
        `${status} ${text.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, "ID")}`;
      expect(withoutIds(real), id).toBe(withoutIds(unreal));
      expect(real.status, id).toBeGreaterThanOrEqual(400);
    }
  }
  expect(await everything()).toEqual(before);
});
