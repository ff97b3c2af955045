import { renameSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pagesOf } from "../../src/web/pages.js";
import { ticks } from "../../src/web/projects/bar-chart.js";
import { fileOf } from "../projects/on-hub.js";
import { newProject, plannedProject } from "../support/projects.js";
import { newUi, signedIn } from "../support/web.js";
import { onHub, onUi, tabs, workedProject } from "./sample-projects.js";

const mainOf = ({ text }) => text.slice(text.indexOf("<main"));
const wordsOf = (reply) =>
  mainOf(reply)
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
const recordsOf = ({ rows }) =>
  ["sprints", "missions", "sessions", "strategic_decisions", "learnings", "session_events", "contexts"].map((table) =>
    rows(`SELECT * FROM ${table}`),
  );

describe.each([
  ["on this machine", onUi],
  ["on a hub", onHub],
])("%s", (_where, open) => {
  test("the pages show the project's work, and change none of it", async () => {
    const project = await workedProject();
    const before = recordsOf(project);
    const { visitor, base } = await open(project);
    const read = async (path) => wordsOf(await visitor.get(base + path));
    for (const path of project.paths) expect([path, (await visitor.get(base + path)).status]).toEqual([path, 200]);

    expect(await read("")).toMatch(/1 of 2 completed \(50%\).*Blocked 1 name second Completed 1 name first/);
    expect(await read("/mission?id=first")).toMatch(/name Blocked requires name Completed/);
    expect(await read("/mission?id=first")).toMatch(
      /Completed In Progress → Completed .*Started .*Added .*Cycle time 3 h/,
    );
    expect(await read("/decisions/1")).toMatch(/replaced by decision 2.*#1, this one Superseded.*#2 Active/);
    expect(await read("/decisions?q=token")).toMatch(/1 match .*Tokens expire hourly/);
    expect(await read("/decisions?q=token&status=superseded")).toMatch(/1 match .*Tokens never expire/);
    expect(await read("/decisions?q=x")).toContain("no word of two or more characters");
    expect(await read("/sessions")).toMatch(/session .*for 3 h .*2 notes .*summary/);
    expect(await read("/charts")).toMatch(/The figures .*Active 1 mission 50% 3 h/);
    expect(recordsOf(project)).toEqual(before);
  });

  test("each page of an empty project says what to do, and what is not there is not found", async () => {
    const { visitor, base } = await open(await newProject());
    for (const tab of tabs) expect(mainOf(await visitor.get(base + tab))).toContain('class="empty"');
    for (const path of ["?sprint=x", "/mission?id=x", "/session?id=x", "/decisions/9", "/learnings/x", "x/charts"])
      expect([path, (await visitor.get(base + path)).status]).toEqual([path, 404]);
    for (const path of ["/decisions?page=-1&status=x", "/sessions?page=1e99", "/sprints?page=x", "/charts?last=0"])
      expect([path, (await visitor.get(base + path)).status]).toEqual([path, 200]);
  });

  test("cycles, unknown statuses, bad dates and huge texts break no page", async () => {
    const project = await workedProject();
    const huge = "hex(zeroblob(500000))";
    project.exec(`PRAGMA foreign_keys = OFF;
      INSERT INTO missions (id, sprint_id, name, status) VALUES ('__proto__', 'sprint', '', 'constructor'), ('..', 'sprint', 'Dots', 'in_progress'), (NULL, 'sprint', 'No id', 'Queued');
      INSERT INTO mission_dependencies (from_id, to_id, type) VALUES ('first', 'second', 'Requires'), ('first', 'first', 'Blocks'), ('first', '__proto__', ${huge}), ('first', 'gone', 'Requires');
      UPDATE missions SET objective = ${huge}, name = ${huge}, started_at = 'soon', created_at = '2027-02-30', success_criteria = '[null, {"isEscaped": true, "toString": 1}]' WHERE id = 'first';
      UPDATE sprints SET start_date = ${huge}, end_date = '99999-01-01', title = ${huge}, focus = ${huge};
      UPDATE strategic_decisions SET superseded_by = 3 - id, decision_text = 'Tokens ' || ${huge}, evidence = '{', created_at = '', category = ${huge};
      UPDATE learnings SET superseded_by = id, status = ${huge};
      UPDATE sessions SET started_at = 'x', agent = ${huge}, captures = '[1, null, {"category": {}, "content": [1]}]';
      INSERT INTO session_events (mission, raw_event) VALUES ('first', '['), ('first', '{"fromId": {}, "toId": 1, "type": [], "updatedFields": [null]}')`);
    const { visitor, base } = await open(project);
    for (const path of [...project.paths, "/mission?id=__proto__", "/mission?id=..", "?sprint=sprint&state=Unknown"]) {
      const reply = await visitor.get(base + path);
      expect([path, reply.status, reply.text.length < 100_000]).toEqual([path, 200, true]);
      expect(reply.text).not.toMatch(/NaN|undefined|\[object/);
    }
    expect(wordsOf(await visitor.get(base))).toMatch(/In Progress 1 Dots.*Other 1 __proto__ __proto__ Constructor/);
    expect(wordsOf(await visitor.get(`${base}/mission?id=first`))).toContain("the start of 1,000,000 characters");
  });
});

test("a long column leads to a list of all its missions", async () => {
  const project = await plannedProject();
  for (let number = 3; number <= 30; number++)
    await project.client.mission.add({ missionId: `m${number}`, name: `Mission ${number}`, sprintId: "sprint-1" });
  const { visitor, base } = await onUi(project);
  expect(wordsOf(await visitor.get(base))).toContain("m10 Show all 30");
  const last = wordsOf(await visitor.get(`${base}?sprint=sprint-1&state=Queued&page=2`));
  expect(last.match(/(?<= )m\d+/g)).toEqual(["m26", "m27", "m28", "m29", "m30"]);
});

test("the list of projects names one that is damaged or gone, and says what to do when there is none", async () => {
  expect(wordsOf(await (await newUi()).visitor.get("/projects"))).toContain("toolwright projects project init");
  const project = await plannedProject();
  const { visitor } = await onUi(project);
  expect(wordsOf(await visitor.get("/projects"))).toMatch(/Shop .*Login 0 of 2 completed/);
  project.exec("UPDATE metadata SET value = '99' WHERE key = 'toolwright_format'");
  expect(wordsOf(await visitor.get("/projects"))).toMatch(/Cannot be read .*newer Toolwright/);
  renameSync(project.databasePath, `${project.databasePath}.moved`);
  expect(wordsOf(await visitor.get("/projects"))).toContain("Database missing");
});

test.each([
  ["decisions", 2, 3],
  ["learnings", 1, 2],
])("a person corrects, archives, revives and supersedes %s", async (list, id, next) => {
  const project = await workedProject();
  const { visitor, base } = await onUi(project);
  const path = `${base}/${list}`;
  await visitor.get(`${path}/${id}`);
  expect(wordsOf(await visitor.submit(`${path}/${id}/correct`, { content: "Better words" }))).toMatch(
    new RegExp(`Saved.*Better words.*#${id} Superseded Replaced by #${next}.*Mission first`),
  );

  const late = await visitor.submit(`${path}/${id}/correct`, { content: "Typed in another tab" });
  expect([late.status, wordsOf(late)]).toEqual([
    400,
    expect.stringMatching(/already been replaced.*Typed in another tab/),
  ]);
  expect(wordsOf(await visitor.submit(`${path}/${next}/supersede`, { by: id }))).toContain("superseding itself");
  expect(wordsOf(await visitor.submit(`${path}/${next}/supersede`, { by: 99 }))).toContain("99 does not exist");
  expect(wordsOf(await visitor.submit(`${path}/${next}/status`, { status: "archived" }))).toContain("now archived");
  expect(wordsOf(await visitor.submit(`${path}/${id}/status`, { status: "active" }))).not.toContain("It was replaced");
  expect(wordsOf(await visitor.submit(`${path}/${next}/supersede`, { by: id }))).toContain("It was replaced");
});

test("a mirror has no form that writes, and no route for one", async () => {
  const project = await workedProject();
  const { visitor, base } = await onHub(project);
  for (const path of [...project.paths, "/sync"])
    expect(mainOf(await visitor.get(base + path))).not.toMatch(/method="post"/);
  expect(pagesOf("hub").filter(({ method, path }) => method === "POST" && path.startsWith("/projects"))).toEqual([]);
  expect((await visitor.post(`${base}/decisions/2/correct`, { content: "Changed" })).status).toBe(404);
});

test("bytes in a mirror's text columns are shown as text", async () => {
  const project = await workedProject();
  project.exec(
    `UPDATE missions SET name = CAST('In bytes' AS BLOB); UPDATE sprints SET title = CAST('In bytes' AS BLOB)`,
  );
  const { visitor, base } = await onHub(project);
  for (const path of ["", "/charts", "/mission?id=first"])
    expect(wordsOf(await visitor.get(base + path))).toContain("In bytes");
});

test("another account's project or message looks like one that does not exist", async () => {
  const project = await workedProject();
  const { hub, ann, base, address } = await onHub(project);
  const { id } = await ann.client.messageSend({ targetAddress: address, type: "question", summary: "A secret" });
  const { visitor } = await signedIn(hub, "eve");
  const outcome = async (path, name) => {
    const reply = await visitor.get(path);
    return [reply.status, mainOf(reply).replaceAll(name, "")];
  };
  for (const path of [...project.paths, "/sync", "/messages"]) {
    const absent = await outcome(`/projects/nowhere${path}`, "nowhere");
    expect([absent[0], await outcome(base + path, "shop")]).toEqual([404, absent]);
  }
  expect(await outcome(`/inbox/${id}`, id)).toEqual(await outcome("/inbox/nowhere", "nowhere"));
  for (const action of ["respond", "read"])
    expect((await visitor.post(`/inbox/${id}/${action}`, { status: "accepted" })).status).toBe(404);
  for (const path of ["/projects", "/inbox", "/inbox?box=sent"])
    expect(wordsOf(await visitor.get(path))).not.toMatch(/Shop|secret/);
  expect(await ann.client.messageGet({ messageId: id })).toMatchObject({ status: "pending", replies: [] });
});

test("the sync page lists the kept copies, and warns of one that was forced over", async () => {
  const { ann, visitor, base } = await onHub(await workedProject());
  await ann.client.syncUpload({ projectSlug: "shop", force: true }, fileOf(await plannedProject()));
  expect(wordsOf(await visitor.get(`${base}/sync`))).toMatch(/replaced revision 1,.* 2 Current .* 1 Forced over/);
  await ann.client.syncPurge({ projectSlug: "shop", confirm: true });
  expect(wordsOf(await visitor.get(`${base}/sync`))).toContain("No copy on this hub");
});

test("a message stays unread until it is marked or answered, and a refused reply keeps its text", async () => {
  const { hub, visitor, base, address } = await onHub(await newProject());
  const bob = await signedIn(hub, "bob");
  const { id } = await bob.client.messageSend({ targetAddress: address, type: "question", summary: "Which currency?" });
  await bob.client.messageSend({ targetAddress: "cmos://ann", type: "info_push", summary: "For you alone" });
  await visitor.get(`/inbox/${id}`);
  expect(wordsOf(await visitor.get("/inbox"))).toMatch(/2 unread.*For you alone.*Which currency/);
  expect(wordsOf(await visitor.get(`${base}/messages`))).not.toContain("For you alone");
  expect(wordsOf(await visitor.submit(`/inbox/${id}/read`))).toContain("1 unread");

  const notes = "x".repeat(100_001);
  const refused = await visitor.submit(`/inbox/${id}/respond`, { status: "replied", notes });
  expect([refused.status, refused.text.includes(`${notes}</textarea>`)]).toEqual([400, true]);
  await visitor.submit(`/inbox/${id}/respond`, { status: "declined", notes: "Not ours" });
  const sent = await bob.visitor.get(`/inbox/${id}`);
  expect(wordsOf(sent)).toMatch(/Declined .*Not ours Follow up/);
  expect(sent.text).not.toContain('value="accepted"');
});

test("a chart's scale has a few round steps and holds the highest value", async () => {
  expect([ticks(100), ticks(3, true), ticks(0, true)]).toEqual([
    [0, 20, 40, 60, 80, 100],
    [0, 1, 2, 3],
    [0, 1],
  ]);
  await fc.assert(
    fc.property(fc.double({ min: 0.01, max: 1e9, noNaN: true }), (highest) => {
      const scale = ticks(highest);
      return scale.length >= 2 && scale.length <= 6 && scale.at(-1) >= highest * (1 - 1e-8);
    }),
    { seed: 1 },
  );
});
