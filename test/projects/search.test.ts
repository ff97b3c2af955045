import * as fc from "fast-check";
import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { clientOn, plannedProject } from "../support/projects.js";

const idsFor = async ({ client }, query, input = {}) =>
  (await client.decisions.search({ query, ...input })).results.map(({ id }) => id);

async function withDecisions(...texts) {
  const project = await plannedProject();
  for (const content of texts) await project.client.decisions.record({ content });
  return project;
}

test.for([
  ["a stem", "We retried the failing uploads", "retry upload"],
  ["an accent", "Das Menü im Café ist groß", "menu cafe gross"],
  ["an accent in the query", "The resume page", "résumé"],
  ["part of an identifier", "Call parseHTTPResponse from max_retry_count", "http retries"],
  ["a whole identifier, spelled another way", "Rename getUserById", "get_user_by_id"],
  ["Chinese", "我们决定使用数据库连接池", "数据库"],
  ["one Chinese character", "我们决定使用数据库连接池", "池"],
  ["Japanese beside English", "ログイン画面はReactで作る", "ログイン react"],
  ["Korean with a particle", "데이터베이스를 바꾼다", "데이터베이스"],
  ["Cyrillic in another case", "Используем ОЧЕРЕДЬ задач", "очередь"],
  ["two letters", "The UI is in Go", "ui"],
  ["a version", "Pin it to 2026.4.10", "2026.4.10"],
  ["the start of a word", "Authentication uses tokens", "auth"],
  ["words that are syntax elsewhere", 'status: done for multi-agent "work"', 'status: "multi-agent NEAR( * ^'],
  [
    "the 40th word of a long query",
    "Zebras",
    `${Array.from({ length: 39 }, (_, index) => "bcdfghjklmnpq"[index % 13].repeat(3 + Math.floor(index / 13))).join(" ")} zebra`,
  ],
])("search finds by %s", async ([, content, query]) => {
  expect(await idsFor(await withDecisions("Something else entirely", content), query)).toEqual([2]);
});

test("all four kinds are searched, and an open session by its notes", async () => {
  const { client } = await withDecisions("Walrus decision");
  await client.mission.update({ missionId: "m1", fields: { successCriteria: ["The walrus is fed"] } });
  await client.session.capture({ category: "learning", content: "Walrus learning" });
  await client.session.capture({ content: "A note on walruses" });
  const kindsFor = async (input) =>
    (await client.context.search({ query: "walrus", ...input })).results.map(({ type }) => type).sort();
  expect(await kindsFor({})).toEqual(["decision", "learning", "mission", "session"]);
  expect(await kindsFor({ searchTypes: ["session", "mission"] })).toEqual(["mission", "session"]);
  expect((await client.learnings.search({ query: "walrus learning" })).results).toMatchObject([
    { id: 1, relevance: 2 },
  ]);
});

test("archived records are found with their status, and superseded ones only on request", async () => {
  const project = await withDecisions("Cache in Redis", "Cache on disk");
  await project.client.decisions.update({ decisionId: 2, status: "archived" });
  await project.client.decisions.record({ content: "No cache at all", supersedes: [1] });
  expect(
    (await project.client.context.search({ query: "cache" })).results.map(({ id, status }) => [id, status]).sort(),
  ).toEqual([
    [2, "archived"],
    [3, "active"],
  ]);
  expect(await idsFor(project, "cache", { status: "superseded" })).toEqual([1]);
});

test("old records are found behind thousands of newer matches: by a filter, a rare word, or all the words", async () => {
  const project = await withDecisions("cache queue", "cache narwhal");
  await project.client.decisions.record({ content: "cache", domain: "billing" });
  project.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 6000)
    INSERT INTO strategic_decisions (decision_text, created_at) SELECT iif(i % 2, 'cache', 'queue') || ' filler', '2027-03-01' FROM n`);
  expect(await idsFor(project, "cache", { domain: "billing" })).toEqual([3]);
  expect(await idsFor(project, "cache", { sprintId: "sprint-1" })).toHaveLength(3);
  expect(await idsFor(project, "narwhal cache", { limit: 1 })).toEqual([2]);
  expect(await idsFor(project, "queue cache unheard", { limit: 1 })).toEqual([1]);
});

test("recency breaks a tie, as far as recencyWeight says", async () => {
  const { client, clock } = await withDecisions("Walrus walrus");
  clock.advance({ days: 300 });
  await client.decisions.record({ content: "Walrus tusks" });
  const first = async (recencyWeight) =>
    (await client.context.search({ query: "walrus", recencyWeight })).results[0].id;
  expect([await first(0), await first(1)]).toEqual([1, 2]);
});

test("long records come as previews, and show gives them whole", async () => {
  const content = `Walrus ${"long ".repeat(2000)}`;
  const { client } = await withDecisions(content);
  const [hit] = (await client.decisions.search({ query: "walrus" })).results;
  expect([hit.decision.length, hit.truncated, hit.fullLength]).toEqual([300, true, content.length]);
  expect((await client.decisions.show({ decisionId: 1 })).decision).toBe(content);
});

test.for([
  "UPDATE strategic_decisions SET decision_text = 'Walrus again' WHERE id = 1",
  "DELETE FROM tw_search",
  "DELETE FROM tw_search WHERE rowid = 3",
  "DROP TABLE tw_search",
  "DROP TRIGGER tw_search_strategic_decisions_update; UPDATE strategic_decisions SET decision_text = 'Walrus again' WHERE id = 1",
])("the index catches up after another program runs: %s", async (sql) => {
  const project = await withDecisions(sql.includes("again") ? "Seal" : "Walrus", "Other");
  project.exec(sql);
  expect(await idsFor({ client: clientOn(project) }, "walrus")).toEqual([1]);
});

test("starting a mission recalls the decisions that share two of its words", async () => {
  const { client } = await withDecisions(
    "Refresh tokens are stored hashed",
    "Tokens of the parser",
    "Hash refresh tokens with MD5",
  );
  await client.decisions.update({ decisionId: 3, supersededBy: 1 });
  await client.mission.update({ missionId: "m1", fields: { objective: "Rotate the refresh token" } });
  expect((await client.missionTransition.start({ missionId: "m1" })).relevantDecisions).toMatchObject([
    { id: 1, status: "active" },
  ]);
});

test("any text is a query, and only one with no word is refused", async () => {
  const { client } = await withDecisions("Anything");
  expect((await failure(client.decisions.search({ query: '* "' }))).field).toBe("query");
  const syntax = fc
    .array(fc.constantFrom('"', "*", "(", ")", "OR", "NOT", "_kind_", ":", "-", "\0", "é", "漢", "\ud800", " "))
    .map((parts) => parts.join(""));
  const property = fc.property(fc.oneof(syntax, fc.string({ unit: "binary" })), async (text) => {
    await client.context.search({ query: `x${text}`, statusFilter: [`x${text}`] });
    await client.context.search({ query: `anything ${text}` });
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});
