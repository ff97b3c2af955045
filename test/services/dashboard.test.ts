import { expect, test } from "vitest";
import { pagesOf } from "../../src/web/pages.js";
import { accessibilityFaults, newTab, overflows } from "../support/browser.js";
import { newHub } from "../support/hub.js";
import { newUi, password, passwordHash, signedIn } from "../support/web.js";
import { addressOf, fillSample, isOwn } from "../web/sample.js";

const slow = { timeout: 180_000 };
const pages = pagesOf("hub").filter((entry) => entry.method === "GET" && !entry.isPublic && isOwn(entry));
const press = (tab, name) => tab.getByRole("button", { name, exact: true }).click();
const sees = (tab, text) => tab.getByText(text).first().waitFor();

async function sampleHub() {
  const hub = await newHub();
  const ann = await signedIn(hub);
  return { hub, ...ann, ids: await fillSample(ann.agents, hub.clock), tab: await newTab(ann.visitor) };
}

test("a person follows a device's link, signs in by keyboard, approves it and signs out", slow, async () => {
  const hub = await newHub();
  await hub.addUser("ann", { passwordHash });
  const device = await hub.client.deviceCode();
  const tab = await newTab(hub);
  await tab.goto(device.verificationUriComplete);
  await tab.getByLabel("Name or email").fill("ann");
  await tab.keyboard.press("Tab");
  await tab.keyboard.type("wrong\n");
  await sees(tab, "password is wrong");
  expect(await accessibilityFaults(tab)).toEqual([]);
  await tab.getByLabel("Password").fill(password);
  await tab.keyboard.press("Enter");
  await press(tab, "Continue");
  await sees(tab, device.userCode);
  expect(await accessibilityFaults(tab)).toEqual([]);
  await press(tab, "Approve");
  await sees(tab, "it is signing in");
  const { key } = await hub.client.deviceToken({ deviceCode: device.deviceCode });
  expect((await hub.as(key).client.accountGet()).username).toBe("ann");
  expect(await tab.evaluate(() => document.cookie)).toBe("");
  await press(tab, "Sign out");
  await tab.waitForURL("/login");
});

test("the link of toolwright ui leaves the address bar", slow, async () => {
  const ui = await newUi();
  const tab = await newTab({ url: ui.url });
  await tab.goto("/");
  await sees(tab, "A link is needed");
  expect(await accessibilityFaults(tab)).toEqual([]);
  await tab.goto(ui.link());
  expect(tab.url()).toBe(`${ui.url}/`);
  await sees(tab, "No agent has written here yet");
});

test("a person corrects one memory of the queue and approves the other", slow, async () => {
  const { tab, agents } = await sampleHub();
  await tab.goto("/w/shop/memory");
  await tab.getByRole("listitem").filter({ hasText: "14 days" }).getByRole("link", { name: "Correct" }).click();
  await tab
    .getByLabel("What is true instead")
    .fill("A refund can be asked for within 30 days.\nIt starts at delivery.");
  await tab.getByLabel("Reason").fill("The policy says 30");
  await press(tab, "Save the correction");
  await sees(tab, "1 memory waits");
  await press(tab, "Approve");
  await sees(tab, "Nothing to review");
  const { memories } = await agents.searchMemory({ query: "refund days delivery" });
  expect(memories[0]).toMatchObject({
    content: "A refund can be asked for within 30 days.\nIt starts at delivery.",
    reviewStatus: "approved",
    sourceId: "dashboard:ann",
  });
  expect(JSON.stringify(memories)).not.toContain("14 days");
  await tab.getByRole("link", { name: "All memories" }).click();
  await tab.getByRole("searchbox").fill("refund delivery");
  await tab.keyboard.press("Enter");
  await tab.waitForURL(/q=/);
  await tab.getByRole("link", { name: "refund-window-correction" }).click();
  await sees(tab, "Why it no longer holds: The policy says 30");
});

test(
  "the pages of tasks update by themselves, keep focus and typed text, and steering reaches the holder",
  slow,
  async () => {
    const { tab, agents, ids, hub } = await sampleHub();
    const lease = { taskId: ids.task, leaseToken: ids.leaseToken };
    await agents.taskRenewLease(lease);
    await tab.goto("/w/shop/tasks");
    await tab.getByRole("link", { name: "Add partial refunds" }).focus();
    await agents.taskCreate({ title: "A task made meanwhile", priority: "critical" });
    await sees(tab, "A task made meanwhile");
    await tab.keyboard.press("Enter");
    await tab.getByLabel("Guidance").fill("Leave gift cards");
    await agents.taskUpdate({ ...lease, lastSummary: "Now on gift cards" });
    await sees(tab, "Now on gift cards");
    await tab.keyboard.type(" for later");
    await press(tab, "Send");
    await sees(tab, "Your guidance has been sent");
    expect((await agents.taskRenewLease(lease)).steering).toMatchObject([
      { message: "Leave gift cards for later", detail: { by: "ann" } },
    ]);
    await hub.close();
    await sees(tab, "The server does not answer");
  },
);

test("markup in every text field stays text, and only web addresses are links", slow, async () => {
  const hub = await newHub();
  const [{ agents, visitor, client }, bob] = [await signedIn(hub), await hub.addUser("bob")];
  const used = new Set();
  const bad = (name) => {
    used.add(name);
    return `${name}:"'></textarea><img src=x onerror=alert(1)><x-bad>javascript:alert(1) https://example.com/"><x-bad>`;
  };
  const all = (kind, names) => Object.fromEntries(names.split(" ").map((name) => [name, bad(`${kind}-${name}`)]));
  const slug = `"'><x-bad>`;
  const { id: task } = await agents.taskCreate({ slug, ...all("task", "title description executorRef personaSlug") });
  await agents.taskUpdate({ taskId: task, ...all("task", "lastSummary blocker branch worktreePath prUrl headCommit") });
  await agents.taskClaim({ owner: bad("owner") });
  await agents.taskSteer({ taskId: task, message: bad("steer"), detail: all("detail", "a") });
  await agents.taskLogEvent({
    taskId: task,
    type: "artifact",
    payload: { [bad("name")]: bad("value"), deep: [bad("deep")] },
  });
  await agents.writeMemory({ ...all("old", "key content"), ...all("memory", "memoryType speaker threadId") });
  const { key } = await agents.correctMemory({
    ...{ targetSlug: bad("old-key"), ...all("memory", "key content reason sourceId"), reviewStatus: "needs_review" },
    ...{
      sourceRefs: [all("source", "type ref"), { type: "url", ref: "javascript:alert(1)" }],
      metadata: all("metadata", "a"),
    },
  });
  await agents.recordState(all("state", "subject content"));
  const { id: skill } = await agents.createSkill({
    ...all("skill", "name description instructions category"),
    triggerRules: [bad("rule")],
  });
  await agents.bindSkill({ skillId: skill, config: all("config", "a") });
  await agents.writeSkillMemory({ skillId: skill, content: bad("lesson") });
  const { id: plan } = await agents.planCreate(all("plan", "title summary body planSlug"));
  await agents.planAddVersion({ planId: plan, ...all("version", "body changeNote author") });
  await agents.planAddLink({
    planId: plan,
    targetType: "url",
    ...all("link", "targetId label"),
    relation: bad("r").slice(0, 100),
  });
  await agents.planAddLink({ planId: plan, targetType: "url", targetId: "javascript:alert(1)" });
  await agents.logSession({ summary: bad("session") });
  await client.keyCreate({ label: bad("label") });
  await bob.agents.taskCreate({ slug, title: "Its own" });
  await bob.client.workspaceShare({ slug, username: "ann" });

  const tab = await newTab(visitor, { viewport: { width: 360, height: 700 } });
  const typed = new URLSearchParams({ q: bad("query"), user_code: bad("query") });
  used.delete("query");
  let seen = "";
  const paths = pages.map((entry) => addressOf(entry, { slug, task, skill, plan, key }));
  for (const path of [...paths, `${paths.find((each) => each.endsWith("/all"))}?${typed}`, `/device?${typed}`]) {
    expect((await tab.goto(path)).status(), path).toBe(200);
    expect(await tab.locator("x-bad, main img, [onerror]").count(), path).toBe(0);
    const targets = await tab.locator("a").evaluateAll((links) => links.map(({ href }) => href));
    expect(
      targets.filter((target) => !target.startsWith(hub.url) && target !== "https://example.com/"),
      path,
    ).toEqual([]);
    expect(await overflows(tab), path).toBe(false);
    // Data is shown as JSON, in which a quote has a backslash.
    seen += (await tab.locator("main").textContent()).replaceAll('\\"', '"');
  }
  expect([...used].filter((name) => !seen.toLowerCase().includes(`${name.toLowerCase()}:"'></textarea><img`))).toEqual(
    [],
  );
});

test("axe finds no serious fault on any page, full or empty, light or dark", slow, async () => {
  const { hub, tab, ids, client } = await sampleHub();
  const newcomer = await signedIn(hub, "bob");
  await client.workspaceShare({ slug: "shop", username: "bob" });
  const emptyTab = await newTab(newcomer.visitor, { viewport: { width: 360, height: 700 } });
  const faults = [];
  const check = async (open, path) => {
    await open.goto(path);
    faults.push(...(await accessibilityFaults(open)));
  };
  for (const entry of pages) {
    await check(tab, addressOf(entry, ids));
    if (!/:(task|plan|skill)/.test(entry.path)) await check(emptyTab, addressOf(entry, { slug: "ghost", key: "none" }));
  }
  await check(tab, "/w/shop/memory/entry?key=deploy-days");
  expect(faults).toEqual([]);
});
