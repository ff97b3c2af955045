import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clientOn, databases, newStore } from "../support/agents.js";
import { failure } from "../support/contract.js";
import { writeFiles } from "../support/files.js";

const keysFor = async (client, query, input = {}) =>
  (await client.searchMemory({ query, ...input })).memories.map(({ key }) => key);

describe.for(databases)("on %s", (database) => {
  test("a key is kept as written, a repeat is harmless, and other content is a conflict that shows the first", async () => {
    const { client } = await newStore(database);
    const input = { key: " D1:3/Ünï ", content: "One", confidence: 0.7, sourceRefs: [{ type: "commit", ref: "abc" }] };
    const memory = await client.writeMemory(input);
    expect(memory).toMatchObject({ ...input, memoryType: "fact" });
    expect(await client.writeMemory(input)).toEqual(memory);
    expect(await failure(client.writeMemory({ ...input, content: "Two" }))).toMatchObject({
      code: "KEY_CONFLICT",
      details: { existing: memory },
    });
  });

  test("search stems, folds accents, splits identifiers, reads CJK, and takes any text as words", async () => {
    const { client } = await newStore(database);
    const texts = {
      stem: "We bought retrying uploaders",
      accent: "Das Café",
      code: "Call parseHTTPResponse",
      cjk: "我们决定使用数据库连接池",
      syntax: "status: done for multi-agent",
    };
    for (const [key, content] of Object.entries(texts)) await client.writeMemory({ key, content });
    const queries = {
      stem: "buy retry",
      accent: "cafe",
      code: "http response",
      cjk: "数据库",
      syntax: 'status: "multi-agent & !(',
    };
    for (const [key, query] of Object.entries(queries)) expect(await keysFor(client, query)).toEqual([key]);
    expect(await keysFor(client, "nothing like it")).toEqual([]);
    const text = fc.string({ unit: "binary" }).filter((each) => !each.includes("\0"));
    await fc.assert(
      fc.property(text, async (query) => void (await client.searchMemory({ query, speaker: `x${query}` }))),
      { seed: 4, numRuns: 60 },
    );
  });

  test("filters apply inside the search, also behind many better matches", async () => {
    const { client } = await newStore(database);
    await client.writeMemory({
      key: "flagged",
      content: "A long and doubtful note that mentions the cache",
      reviewStatus: "needs_review",
    });
    for (let number = 0; number < 60; number++) await client.writeMemory({ content: "cache" });
    expect(await keysFor(client, "cache", { reviewStatus: "needs_review" })).toEqual(["flagged"]);
    expect(await keysFor(client, undefined, { reviewStatus: "needs_review" })).toEqual(["flagged"]);
    await client.updateMemory({ key: "flagged", reviewStatus: "approved" });
    expect(await keysFor(client, "cache", { reviewStatus: "needs_review" })).toEqual([]);
  });

  test("an answer is found by its neighbour's question, its speaker and its date", async () => {
    const { client } = await newStore(database);
    const say = (key, threadId, speaker, occurredAt, content) =>
      client.writeMemory({ key, threadId, speaker, occurredAt, content });
    await say("question", "a", "Ops", "2027-01-05", "Which region hosts the staging cluster?");
    await say("between", "b", "Ops", "2027-02-10", "I upgraded the router.");
    await say("answer", "a", "Dev", "2027-01-05", "Frankfurt, since autumn.");
    await say("other", "b", "Dev", "2027-02-10", "I upgraded the compiler.");
    expect((await keysFor(client, "staging cluster region")).sort()).toEqual(["answer", "question"]);
    expect((await keysFor(client, "What did Dev upgrade?"))[0]).toBe("other");
    expect((await keysFor(client, "What happened on 10 February 2027?")).sort()).toEqual(["between", "other"]);
  });

  test("a correction supersedes, keeps history, and is safe to repeat", async () => {
    const { client } = await newStore(database);
    await client.writeMemory({ key: "port", content: "The port is 80", memoryType: "decision", metadata: { a: 1 } });
    expect(await client.updateMemory({ key: "port", content: "The port is 8080" })).toMatchObject({
      memoryType: "decision",
      metadata: { a: 1 },
    });
    const input = {
      targetSlug: "port",
      content: "The port is 9090",
      reason: "Moved",
      reasonClass: "requirement_change",
    };
    const corrected = await client.correctMemory(input);
    expect(corrected).toMatchObject({
      key: "port-correction",
      memoryType: "decision",
      correction: { targetSlug: "port", reason: "Moved" },
    });
    expect(await client.correctMemory(input)).toEqual(corrected);
    expect(await keysFor(client, "port 8080")).toEqual(["port-correction"]);
    expect(await keysFor(client, "port 8080", { includeSuperseded: true })).toEqual(["port", "port-correction"]);
    expect(
      (await client.searchMemory({ key: "port-correction" })).memories[0].history.map(({ content }) => content),
    ).toEqual(["The port is 8080", "The port is 80"]);
    for (const attempt of [
      () => client.correctMemory({ ...input, content: "Other", key: "new" }),
      () => client.updateMemory({ key: "port", content: "Edited" }),
    ]) {
      expect(await failure(attempt())).toMatchObject({
        code: "MEMORY_SUPERSEDED",
        message: expect.stringContaining("port-correction"),
      });
    }
  });

  test("a subject has one current state, whoever writes at once", async () => {
    const { client } = await newStore(database);
    await Promise.all(
      ["Open", "In review", "Approved"].map((content) => client.recordState({ subject: "pr:1", content })),
    );
    const last = await client.recordState({ subject: "pr:1", content: "Merged" });
    expect(await client.recordState({ subject: "pr:1", content: "Merged" })).toEqual(last);
    await client.correctMemory({ targetSlug: last.key, content: "Closed", reason: "Misread" });
    expect((await client.getState()).states).toMatchObject([
      { subject: "pr:1", content: "Closed", memoryType: "active_state" },
    ]);
    expect((await client.getState({ subject: "pr:1" })).states[0].history).toHaveLength(4);
  });

  test("consolidation merges what says the same, keeps provenance, and leaves alone what only looks alike", async () => {
    const { client } = await newStore(database);
    await client.writeMemory({
      key: "short",
      content: "The API signs its tokens with rotating keys.",
      sourceRefs: [{ type: "pr", ref: "1" }],
      reviewStatus: "needs_review",
    });
    await client.writeMemory({
      key: "full",
      content: "API signs its access tokens with rotating keys",
      sourceRefs: [{ type: "pr", ref: "2" }],
    });
    const lookalikes = [
      ["We do deploy the shop on Friday evenings", "We do not deploy the shop on Friday evenings"],
      ["The worker in every region listens on port 8080", "The worker in every region listens on port 9090"],
      ["Billing always calls shipping when an order ends", "Shipping always calls billing when an order ends"],
      ["Alert the whole team when load > 5", "Alert the whole team when load < 5"],
      ["Our main service keeps its orders in Postgres", "Our main service keeps its orders in MySQL"],
    ];
    for (const content of lookalikes.flat()) await client.writeMemory({ content });
    const preview = await client.consolidateMemory({ dryRun: true });
    expect(preview).toMatchObject({ mergedCount: 1, groups: [{ key: "full", merged: [{ key: "short" }] }] });
    expect(await keysFor(client, "rotating")).toHaveLength(2);
    expect(await client.consolidateMemory()).toEqual({ ...preview, dryRun: false });
    expect((await client.searchMemory({ query: "rotating" })).memories).toMatchObject([
      { key: "full", reviewStatus: "needs_review", sourceRefs: [{ ref: "2" }, { ref: "1" }] },
    ]);
    expect((await client.searchMemory({ key: "short" })).memories).toMatchObject([{ supersededBy: "full" }]);
  });

  test("a memory is stale while a file that it cites differs, until it is approved", async () => {
    const store = await newStore(database);
    const { client, root } = store;
    writeFiles(root, { "src/a.ts": "one" });
    await client.writeMemory({
      key: "k",
      content: "About a",
      sourceRefs: [
        { type: "file", path: "src/a.ts:12" },
        { type: "url", ref: "https://example.com" },
      ],
    });
    const staleRefs = async (reader = client) => (await reader.searchMemory({ query: "about" })).memories[0].staleRefs;
    for (const [content, expected] of [
      ["one", undefined],
      ["two", ["src/a.ts:12"]],
    ]) {
      writeFiles(root, { "src/a.ts": content });
      expect(await staleRefs()).toEqual(expected);
    }
    expect(await staleRefs(clientOn(store, { services: { localFolder: undefined } }))).toBeUndefined();
    await client.updateMemory({ key: "k", reviewStatus: "approved" });
    expect(await staleRefs()).toBeUndefined();
    rmSync(join(root, "src/a.ts"));
    expect((await client.getContext()).memories[0].stale).toBe(true);
  });

  test("forget erases a memory with its history, and only the command line has it", async () => {
    const { client, env } = await newStore(database);
    await client.writeMemory({ key: "kept", content: "The token is rotated" });
    await client.writeMemory({ key: "leak", content: "The token is zqxjvwhunter" });
    await client.updateMemory({ key: "leak", content: "Token: zqxjvwhunter" });
    await client.correctMemory({ targetSlug: "leak", content: "Removed zqxjvwhunter", reason: "x" });
    expect((await client.call("agent_os_forget", { key: "leak" })).success).toBe(false);
    expect((await client.cli("agent_os_forget", { key: "leak" })).erased).toEqual(["leak-correction", "leak"]);
    expect(await keysFor(client, "token zqxjvwhunter", { includeSuperseded: true })).toEqual(["kept"]);
    const files = database === "SQLite" ? readdirSync(env.TOOLWRIGHT_HOME) : [];
    expect(files.filter((name) => readFileSync(join(env.TOOLWRIGHT_HOME, name)).includes("qxjvw"))).toEqual([]);
  });
});
