import { existsSync } from "node:fs";
import { join } from "node:path";
import { Client as ModernClient, StreamableHTTPClientTransport as ModernTransport } from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { failure } from "../support/contract.js";
import { newFolder, writeFiles } from "../support/files.js";
import { newHub } from "../support/hub.js";

const titlesIn = async (user, slug) => (await user.agents.taskList({ slug })).tasks.map(({ title }) => title);

async function annAndBob(options) {
  const hub = await newHub(options);
  const [ann, bob] = [await hub.addUser("ann"), await hub.addUser("bob")];
  await ann.agents.taskCreate({ slug: "team", title: "Ann's" });
  return { hub, ann, bob };
}

test("slugs are per account, and first writes that arrive together make one workspace", async () => {
  const { ann, bob } = await annAndBob();
  expect(await titlesIn(bob, "team")).toEqual([]);
  expect(await bob.client.workspaceList()).toEqual({ primarySlug: null, workspaces: [], invitations: [] });
  await Promise.all(Array.from({ length: 8 }, () => bob.agents.taskCreate({ slug: "team", title: "Bob's" })));
  expect([await titlesIn(ann, "team"), await titlesIn(bob, "team")]).toEqual([["Ann's"], Array(8).fill("Bob's")]);
  await bob.agents.taskCreate({ slug: "more", title: "x" });
  expect((await bob.client.workspaceList()).primarySlug).toBe("team");
  expect((await ann.request("PATCH", "/api/agent-os", { primary: "more" })).status).toBe(400);
  await bob.request("PATCH", "/api/agent-os", { primary: "more" });
  expect((await bob.client.workspaceList()).workspaces).toMatchObject([
    { slug: "more", isPrimary: true },
    { slug: "team" },
  ]);
});

test("a member mounts a shared workspace under their own slug, until it is unshared", async () => {
  const { hub, ann, bob } = await annAndBob();
  await hub.addUser("cy");
  await bob.agents.taskCreate({ slug: "team", title: "Bob's" });
  await ann.client.workspaceShare({ slug: "team", username: "Bob" });
  const [{ invitationId, ...invitation }] = (await bob.client.workspaceList()).invitations;
  expect(invitation).toMatchObject({ owner: "ann", name: "team" });
  expect((await failure(bob.client.workspaceMount({ invitationId, slug: "team" }))).code).toBe("ALREADY_EXISTS");
  await bob.client.workspaceMount({ invitationId, slug: "anns" });
  await bob.agents.taskCreate({ slug: "anns", title: "Shared" });
  expect(await titlesIn(ann, "team")).toEqual(["Shared", "Ann's"]);
  expect((await failure(bob.agents.taskGet({ slug: "anns", taskId: "x" }))).message).toContain('"anns"');
  expect((await bob.client.workspaceMembers({ slug: "anns" })).members).toMatchObject([
    { username: "ann", role: "owner" },
    { username: "bob", role: "member" },
  ]);
  for (const refused of [
    () => bob.client.workspaceShare({ slug: "anns", username: "cy" }),
    () => bob.client.workspaceUnshare({ slug: "anns", username: "ann" }),
    () => ann.client.workspaceUnshare({ slug: "team", username: "ann" }),
  ])
    expect((await failure(refused())).code).toBe("NOT_ALLOWED");

  await ann.client.workspaceUnshare({ slug: "team", username: "bob" });
  expect((await failure(titlesIn(bob, "anns"))).message).toContain("no longer shared");
  expect((await failure(bob.agents.taskCreate({ slug: "anns", title: "Lost" }))).code).toBe("NOT_FOUND");
  expect((await failure(bob.client.workspaceMembers({ slug: "anns" }))).code).toBe("NOT_FOUND");
  await ann.client.workspaceShare({ slug: "team", username: "bob" });
  expect(await titlesIn(bob, "anns")).toHaveLength(2);
  await bob.client.workspaceUnshare({ slug: "anns", username: "bob" });
  expect(await titlesIn(bob, "anns")).toEqual([]);
});

test("an invitation can be declined or withdrawn", async () => {
  const { ann, bob } = await annAndBob();
  const invite = async () => {
    await ann.client.workspaceShare({ slug: "team", username: "bob" });
    return (await bob.client.workspaceList()).invitations[0].invitationId;
  };
  expect((await bob.client.workspaceDecline({ invitationId: await invite() })).invitations).toEqual([]);
  const invitationId = await invite();
  await ann.client.workspaceUnshare({ slug: "team", username: "bob" });
  expect((await failure(bob.client.workspaceMount({ invitationId, slug: "x" }))).code).toBe("NOT_FOUND");
});

test.for(["1.x", "2.x"])("a %s MCP client gets the tools of agents, in its own workspaces", async (line) => {
  const env = { KYNVER_AGENT_OS_SLUG: "operator", KYNVER_API_URL: "not an address", KYNVER_API_KEY: "key" };
  const { hub, ann, bob } = await annAndBob({ env });
  const connect = async ({ key }) => {
    const info = { name: "test", version: "1" };
    const [client, Transport] =
      line === "1.x"
        ? [new Client(info), StreamableHTTPClientTransport]
        : [new ModernClient(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } }), ModernTransport];
    const requestInit = { headers: { authorization: `Bearer ${key}` } };
    await client.connect(new Transport(new URL("/mcp", hub.url), { requestInit }));
    onTestFinished(() => client.close());
    return client;
  };
  const contextOf = async (client) =>
    (await client.callTool({ name: "agent_os_get_context", arguments: {} })).structuredContent;
  const [anns, bobs] = [await connect(ann), await connect(bob)];
  expect((await anns.listTools()).tools).toHaveLength(47);
  expect(await contextOf(anns)).toMatchObject({
    workspace: { slug: "team", resolvedBy: "primary" },
    tasks: [{ title: "Ann's" }],
  });
  expect(await contextOf(bobs)).toMatchObject({ workspace: { slug: "ghost", exists: false }, tasks: [] });
  await ann.client.keyRevoke({ keyId: ann.keyId });
  await expect(contextOf(anns)).rejects.toThrow();
  expect(existsSync(join(hub.home, "agents.sqlite"))).toBe(false);
});

test("no tool reads a file of the hub's machine", async () => {
  const { ann } = await annAndBob();
  const folder = writeFiles(newFolder(), { "SKILL.md": "---\nname: walrus\n---\nPrivate walrus" });
  const path = join(folder, "SKILL.md");
  const { key } = await ann.agents.writeMemory({ slug: "team", content: "x", sourceRefs: [{ ref: path }] });
  writeFiles(folder, { "SKILL.md": "---\nname: walrus\n---\nPrivate walrus, changed" });
  expect(JSON.stringify(await ann.agents.searchMemory({ slug: "team", key }))).not.toContain("stale");
  const imported = await ann.request("POST", "/api/agent-os/team/skills/import", { skills: [{ content: path }] });
  expect(imported.body.error.code).toBe("SKILL_UNREADABLE");
});
