import { expect, test } from "vitest";
import { accessibilityFaults, newTab, overflows } from "../support/browser.js";
import { newProject } from "../support/projects.js";
import { signedIn } from "../support/web.js";
import { onHub, onUi, tabs, workedProject } from "../web/sample-projects.js";

const markup = (field) => `${field} "'></textarea></title></svg><img src=x id=injected> javascript:alert(1)`;
const phone = { viewport: { width: 360, height: 740 } };
const slow = { timeout: 180_000 };

async function messageTo({ hub, address }, text) {
  const bob = await signedIn(hub, "bob");
  const { id } = await bob.client.messageSend({
    ...{ targetAddress: address, type: "question", summary: text("subject"), body: text("body") },
    evidence: [{ type: text("kind"), id: text("proof") }],
  });
  await bob.client.messageRespond({ messageId: id, status: "replied", notes: text("afterthought") });
  return { bob, id };
}

/** Opens each page, checks it, and gives all their text. */
async function inspect(tab, paths) {
  let text = "";
  for (const path of paths) {
    expect([path, (await tab.goto(path)).status()]).toEqual([path, 200]);
    expect([path, await tab.locator("#injected, main img, a[href^=javascript]").count()]).toEqual([path, 0]);
    expect([path, await overflows(tab)]).toEqual([path, false]);
    expect(await accessibilityFaults(tab)).toEqual([]);
    text += await tab.locator("main").textContent();
  }
  return text;
}

test("markup in every field of a project stays text, on accessible pages that fit a phone", slow, async () => {
  const used = new Set();
  const project = await workedProject((field) => used.add(field) && markup(field));
  const { visitor, base } = await onUi(project);
  const text = await inspect(await newTab(visitor, phone), ["/projects", ...project.paths.map((path) => base + path)]);
  // These two are a search, and a status that its badge shortens.
  expect([...used].filter((field) => !text.includes(markup(field)))).toEqual(["status", "tokens"]);
});

test("so it does on a hub, and in messages", slow, async () => {
  const site = await onHub(await workedProject(markup), markup("Shop"));
  const { id } = await messageTo(site, markup);
  const ofProject = ["", "/charts", "/decisions/1", "/sync", "/messages"].map((path) => site.base + path);
  const text = await inspect(await newTab(site.visitor), ["/projects", ...ofProject, "/inbox", `/inbox/${id}`]);
  for (const field of ["Shop", "name", "subject", "body", "kind", "proof", "afterthought"])
    expect(text).toContain(markup(field));
});

test("the pages of an empty project are accessible too", slow, async () => {
  const { visitor, base } = await onHub(await newProject());
  const text = await inspect(await newTab(visitor, phone), [...tabs.map((path) => base + path), "/inbox"]);
  expect(text).toMatch(/No sprints yet.*No decisions yet.*No sessions yet.*No messages yet/s);
});

test("a person replies to a message and then accepts it", slow, async () => {
  const site = await onHub(await newProject());
  const { bob, id } = await messageTo(site, (field) => field);
  const tab = await newTab(site.visitor);
  await tab.goto("/inbox");
  await tab.getByRole("link", { name: "subject" }).click();
  await tab.getByLabel("Notes").fill("Euro,\nin cents");
  await tab.getByRole("button", { name: "Reply" }).click();
  await tab.getByText("Your reply was sent.").waitFor();
  await tab.getByRole("button", { name: "Accept" }).click();
  await tab.getByText("You accepted it.").waitFor();
  expect(await bob.client.messageGet({ messageId: id })).toMatchObject({
    status: "accepted",
    replies: [{ notes: "afterthought" }, { status: "replied", notes: "Euro,\nin cents" }, { status: "accepted" }],
  });
});

test("by keyboard, a person follows the graph, searches, and corrects a decision", slow, async () => {
  const project = await workedProject();
  const { visitor, base } = await onUi(project);
  const tab = await newTab(visitor);
  await tab.goto(`${base}/mission?id=first`);
  await tab.getByRole("group", { name: "Dependency graph" }).press("Tab");
  await tab.keyboard.press("Enter");
  await tab.waitForURL(/id=second/);

  await tab.goto(`${base}/decisions`);
  await tab.getByRole("searchbox").fill("hourly");
  await tab.keyboard.press("Enter");
  await tab.waitForURL(/q=hourly/);
  await tab.getByRole("link", { name: "Tokens expire hourly" }).press("Enter");
  await tab.getByLabel("Corrected text").fill("Tokens expire daily");
  await tab.keyboard.press("Tab");
  await tab.keyboard.press("Enter");
  await tab.getByRole("heading", { name: "Decision 3" }).waitFor();
  expect(await project.client.decisions.show({ decisionId: 3 })).toMatchObject({
    ...{ decision: "Tokens expire daily", supersedes: [2], missionId: "first", domain: "domain" },
    evidence: '[{"type":"type","id":"evidence"}]',
  });
});

test("an open board shows what an agent does meanwhile", slow, async () => {
  const project = await workedProject();
  const { visitor, base } = await onUi(project);
  const tab = await newTab(visitor);
  await tab.goto(base);
  await project.client.mission.add({ missionId: "third", name: "Added meanwhile", sprintId: "sprint" });
  expect(await tab.getByRole("link", { name: "Added meanwhile" }).getAttribute("href")).toBe(
    `${base}/mission?id=third`,
  );
});
