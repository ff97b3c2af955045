import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { pagesOf } from "../../src/web/pages.js";
import { clientOn, newMachine } from "../support/agents.js";
import { binary } from "../support/files.js";
import { newHub } from "../support/hub.js";
import { newUi, signedIn, visitorOf } from "../support/web.js";
import { addressOf, fillSample, isOwn } from "./sample.js";

const sites = {
  async hub() {
    const hub = await newHub();
    const { visitor, agents } = await signedIn(hub);
    return { visitor, agents, ids: await fillSample(agents, hub.clock) };
  },
  async local() {
    const { visitor, env, cwd, clock } = await newUi();
    const agents = clientOn({ env, root: cwd, clock });
    return { visitor, agents, ids: await fillSample(agents, clock) };
  },
};

test.each(["hub", "local"])(
  "%s: every page and form refuses a stranger, and every form a missing proof",
  async (site) => {
    const { visitor, agents, ids } = await sites[site]();
    const stranger = visitorOf(visitor.url);
    await stranger.get("/login");
    await visitor.get("/w/shop/skills");
    const forged = visitorOf(visitor.url);
    for (const name of visitor.cookies.keys()) forged.cookies.set(name, "made-up");
    const fields = { message: "Stop", key: ids.key, status: "approved", version: "1", enabled: "false" };
    const records = async () => [
      await agents.taskActivity({ slug: "shop" }),
      await agents.searchMemory(),
      await agents.planList(),
      await agents.listSkills(),
    ];
    const before = await records();
    for (const entry of pagesOf(site)) {
      const path = addressOf(entry, ids);
      if (entry.method === "POST") {
        for (const csrf of ["", stranger.csrf])
          expect((await visitor.post(path, { ...fields, csrf })).status, path).toBe(403);
        expect((await visitor.post(path, fields, { origin: "https://other.example" })).status, path).toBe(403);
      }
      if (entry.isPublic) {
        expect(entry.path).toBe("/login");
        continue;
      }
      for (const other of [stranger, forged]) {
        const { status, location, text } = await (entry.method === "GET" ? other.get(path) : other.post(path, fields));
        expect(status === 403 || location?.startsWith("/login"), path).toBe(true);
        expect(text).not.toMatch(/refund/i);
      }
    }
    expect(await records()).toEqual(before);
  },
);

test.each(["hub", "local"])(
  "%s: every page answers, with its policy and nothing inline, and survives a bad query",
  async (site) => {
    const { visitor, ids } = await sites[site]();
    for (const entry of pagesOf(site).filter((each) => each.method === "GET" && !each.isPublic && isOwn(each))) {
      const path = addressOf(entry, ids);
      const { status, text, headers } = await visitor.get(path);
      expect(status, path).toBe(200);
      expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'(?!.*(unsafe|\*))/);
      expect(text).not.toMatch(/<style|\sstyle=|<script(?![^>]* src="\/assets)|\son\w+=|undefined|\[object/);
      for (const bad of ["x", "-1", "%00", "9".repeat(30), "constructor"]) {
        const query = "cursor status show q key parent version versions links from to line".split(" ");
        for (const names of [query, query.slice(1)]) {
          const reply = await visitor.get(`${path.split("?")[0]}?${names.map((name) => `${name}=${bad}`).join("&")}`);
          expect(reply.status, `${path} ${bad}`).toBeLessThan(500);
        }
      }
    }
    for (const path of [
      "/nothing",
      "/w/shop/tasks/none",
      "/w/shop/plans/none",
      "/w/shpo/tasks",
      "/w/shop/memory/entry?key=none",
    ])
      expect(await visitor.get(path), path).toMatchObject({ status: 404, text: expect.stringContaining("<h1") });
  },
);

test("another account's workspace reveals nothing, and nothing in it can be changed", async () => {
  const hub = await newHub();
  const [ann, bob, cy] = [await signedIn(hub), await signedIn(hub, "bob"), await signedIn(hub, "cy")];
  const ids = await fillSample(ann.agents, hub.clock);
  await cy.agents.taskCreate({ slug: "shop", title: "Its own" });
  const before = await ann.agents.taskGet({ taskId: ids.task });
  for (const { visitor } of [bob, cy]) {
    for (const entry of pagesOf("hub").filter(({ path }) => path.startsWith("/w/"))) {
      const path = addressOf(entry, ids);
      const fields = {
        message: "Stop",
        priority: "low",
        key: ids.key,
        status: "approved",
        content: "No",
        reason: "No",
        version: "1",
      };
      const { status, text } = await (entry.method === "GET" ? visitor.get(path) : visitor.post(path, fields));
      const namesRecord = entry.method === "POST" || /:(task|plan|skill)|entry/.test(entry.path);
      expect(status, path).toBe(visitor === bob.visitor || namesRecord ? 404 : 200);
      expect(text, path).not.toMatch(/partial refunds|14 days|Cut a release|backend-1/i);
    }
  }
  expect(await ann.agents.taskGet({ taskId: ids.task })).toEqual(before);
  expect((await bob.client.workspaceList()).workspaces).toEqual([]);
});

test("a cookie that was kept opens no page after signing out", async () => {
  const hub = await newHub();
  const { visitor } = await signedIn(hub);
  const kept = visitorOf(hub.url);
  kept.cookies = new Map(visitor.cookies);
  expect((await kept.get("/account")).status).toBe(200);
  await visitor.post("/logout");
  expect((await kept.get("/account")).location).toBe("/login?next=%2Faccount");
});

test("toolwright ui prints a link that works once, and then the next", async () => {
  const { env, root } = newMachine();
  const child = spawn(process.execPath, [binary, "ui", "--port", "0"], {
    cwd: root,
    env: { ...env, CMOS_CONFIG_DIR: root },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const nextLink = async () => new URL((await lines.next().then(() => lines.next())).value.trim());
  const link = await nextLink();
  expect(link.hostname).toBe("127.0.0.1");
  const [first, second] = [visitorOf(link.origin), visitorOf(link.origin)];
  await fetch(link, { method: "HEAD" });
  const traded = await first.get(link.pathname + link.search);
  expect(traded.location).toBe("/");
  expect(traded.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);
  expect(traded.headers.get("set-cookie")).not.toContain(link.searchParams.get("token"));
  const { text } = await first.get("/");
  expect(text).toContain("No agent has written here yet");
  expect((await first.get(text.match(/href="([^"]*\.css)"/)[1])).text).toContain(".board");
  expect((await second.get(link.pathname + link.search)).status).toBe(401);
  expect((await second.get("/")).status).toBe(303);
  await second.get(`/login${(await nextLink()).search}`);
  expect([(await first.get("/")).status, (await second.get("/")).status]).toEqual([200, 200]);
  expect((await first.get("/api/agent-os/ghost/tasks", { accept: "*/*" })).status).toBe(404);
  child.kill("SIGTERM");
  expect((await once(child, "close"))[0]).toBe(0);
});
