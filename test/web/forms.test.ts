import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clientOn, newMachine } from "../support/agents.js";
import { newHub } from "../support/hub.js";
import { newUi, password, signedIn } from "../support/web.js";
import { fillSample } from "./sample.js";

async function sampleHub() {
  const hub = await newHub();
  const ann = await signedIn(hub);
  return { hub, ...ann, ids: await fillSample(ann.agents, hub.clock) };
}

test("a task is reordered, aborted and put back, and a late steer keeps its text", async () => {
  const { visitor, agents, ids } = await sampleHub();
  const [path, read] = [`/w/shop/tasks/${ids.task}`, () => agents.taskGet({ taskId: ids.task })];
  await visitor.submit(`${path}/priority`, { priority: "low", operatorPriority: "5" });
  expect(await read()).toMatchObject({ priority: "low", operatorPriority: 5 });
  expect((await visitor.submit(`${path}/priority`, { operatorPriority: "soon" })).status).toBe(400);
  expect((await visitor.submit(`${path}/abort`, { reason: "Out of scope" })).text).toContain("has been aborted");
  expect((await visitor.get(path)).text).not.toContain("has been aborted");
  expect(await read()).toMatchObject({ status: "cancelled", lastSummary: "Out of scope" });
  const late = await visitor.submit(`${path}/steer`, { message: "A long thought" });
  expect([late.status, late.text]).toEqual([409, expect.stringContaining("A long thought</textarea>")]);
  await visitor.submit(`${path}/requeue`);
  expect((await read()).status).toBe("ready");
});

test("a skill is switched off and on, and an older plan version is made current", async () => {
  const { visitor, agents, ids } = await sampleHub();
  for (const enabled of [false, true]) {
    await visitor.submit(`/w/shop/skills/${ids.skill}/binding`, { enabled });
    expect(await agents.getSkill({ skillId: ids.skill })).toMatchObject({ enabled, config: { branch: "main" } });
  }
  expect((await visitor.get(`/w/shop/plans/${ids.plan}/diff?from=2&to=1`)).text).toContain("2 lines removed");
  await visitor.submit(`/w/shop/plans/${ids.plan}/current`, { version: "1" });
  expect((await agents.planGet({ planId: ids.plan })).currentVersion.version).toBe(1);
});

test("a correction whose key is taken asks for another, and keeps what was typed", async () => {
  const { visitor, agents } = await sampleHub();
  await agents.writeMemory({ key: "money-correction", content: "Something else" });
  const fields = { key: "money", content: "Cents\r\nonly", reason: "Shorter" };
  const refused = await visitor.submit("/w/shop/memory/correct", fields);
  expect(refused.text).toMatch(/Cents\nonly<\/textarea>.*value="Shorter".*name="newKey"/s);
  await visitor.submit("/w/shop/memory/correct", { ...fields, newKey: "../a b?c" });
  const { text } = await visitor.get("/w/shop/memory/entry?key=money");
  expect((await visitor.get(text.match(/replaced by <a href="([^"]*)"/)[1])).text).toMatch(
    /Cents\nonly.*holds: Shorter/s,
  );
});

test("a stale memory is marked, and approving it from another folder keeps its file watched", async () => {
  const { visitor, env, clock, cwd } = await newUi();
  const { root } = newMachine();
  const agents = clientOn({ env, root, clock });
  for (const folder of [root, cwd]) writeFileSync(join(folder, "policy.md"), "14 days");
  const { key } = await fillSample(agents, clock);
  const isStale = async () => (await agents.searchMemory({ key })).memories[0].stale === true;
  writeFileSync(join(root, "policy.md"), "Two weeks");
  expect((await visitor.get("/w/shop/memory")).text).toContain("Changed or gone");
  expect((await visitor.submit("/w/shop/memory/review", { key, status: "approved", from: "queue" })).text).toContain(
    "1 memory waits",
  );
  expect(await isStale()).toBe(false);
  writeFileSync(join(root, "policy.md"), "Thirty days");
  expect(await isStale()).toBe(true);
});

test("approving on a hub, which cannot see a cited file, keeps that file watched", async () => {
  const hub = await newHub();
  const { visitor, key } = await signedIn(hub);
  const machine = newMachine();
  const agents = clientOn(machine, { env: { KYNVER_API_URL: hub.url, KYNVER_API_KEY: key } });
  writeFileSync(join(machine.root, "policy.md"), "14 days");
  await agents.writeMemory({ key: "window", content: "14 days", sourceRefs: [{ ref: "policy.md" }] });
  await visitor.submit("/w/ghost/memory/review", { key: "window", status: "approved" });
  writeFileSync(join(machine.root, "policy.md"), "Thirty days");
  expect((await agents.searchMemory({ key: "window" })).memories[0]).toMatchObject({
    reviewStatus: "approved",
    stale: true,
  });
});

test("a key is shown once and revoked, and the password is changed", async () => {
  const hub = await newHub();
  const { visitor } = await signedIn(hub);
  const key = (await visitor.submit("/account/keys", { label: "CI" })).text.match(/class="secret">([^<]*)/)[1];
  const { keyId } = await hub.as(key).client.accountGet();
  expect((await visitor.get("/account")).text).not.toContain(key);
  await visitor.submit(`/account/keys/${keyId}/revoke`);
  await expect(hub.as(key).client.accountGet()).rejects.toMatchObject({ code: "UNAUTHORIZED" });
  const change = {
    currentPassword: password,
    newPassword: "a staple of some length",
    repeated: "a staple of some length",
  };
  const mistyped = await visitor.submit("/account/password", { ...change, repeated: "other" });
  expect([mistyped.status, mistyped.text.includes("staple")]).toEqual([400, false]);
  expect((await visitor.submit("/account/password", change)).text).toContain("Your password is changed");
  expect((await hub.client.login({ email: "ann", password: change.newPassword })).data.user.username).toBe("ann");
});

test("a workspace is shared, joined under another name, remembered, and taken away", async () => {
  const { hub, visitor } = await sampleHub();
  const bob = await signedIn(hub, "bob");
  await bob.agents.taskCreate({ slug: "own", title: "Its own" });
  const invite = async () => {
    await visitor.submit("/workspaces/invite", { slug: "shop", username: "bob" });
    return (await bob.visitor.get("/workspaces")).text.match(/name="invitationId" value="([^"]*)"/)[1];
  };
  expect((await bob.visitor.submit("/workspaces/decline", { invitationId: await invite() })).text).not.toContain(
    "invites you",
  );
  const slug = "läden%20#1";
  await bob.visitor.submit("/workspaces/accept", { invitationId: await invite(), slug });
  const board = `/w/${encodeURIComponent(slug)}/tasks`;
  expect((await bob.visitor.get(board)).text).toContain("Add partial refunds");
  expect((await bob.visitor.get("/")).text).toContain("Add partial refunds");
  await bob.visitor.submit("/workspaces/primary", { slug });
  expect((await bob.client.workspaceList()).primarySlug).toBe(slug);
  await visitor.submit("/workspaces/remove", { slug: "shop", username: "bob" });
  expect((await bob.visitor.get(board)).status).toBe(404);
  expect(await bob.visitor.get("/")).toMatchObject({ status: 200, text: expect.not.stringContaining("refunds") });
});

test("following Next page shows every task, event and memory once", async () => {
  const { visitor, env, clock, cwd } = await newUi();
  const agents = clientOn({ env, root: cwd, clock });
  const names = Array.from({ length: 45 }, (_, index) => `item-${index}-`);
  for (const name of names) {
    await agents.taskCreate({ title: name });
    await agents.writeMemory({ content: name, reviewStatus: "needs_review" });
  }
  for (const first of ["tasks/list?status=ready", "tasks/activity", "memory", "memory/all"]) {
    const seen = [];
    for (let path = `/w/ghost/${first}`; path;) {
      const { text } = await visitor.get(path);
      seen.push(...text.match(/item-\d+-/g));
      path = text.match(/href="([^"]*)">Next page/)?.[1].replaceAll("&amp;", "&");
    }
    expect(seen, first).toEqual(names.toReversed());
  }
});
