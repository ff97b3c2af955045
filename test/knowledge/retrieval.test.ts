import * as fc from "fast-check";
import { expect, test } from "vitest";
import { binary, writeFiles } from "../support/files.js";
import { command, newMachine, newProject, pathsFor, shop } from "../support/knowledge.js";
import { eras, mcpClient, run } from "../support/processes.js";

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

test("discover gives a menu that interpret turns into a brief", async () => {
  const { client } = newProject();
  const { items, method } = await client.discover({ query: "how are failed requests retried" });
  expect(method).toBe("lexical");
  expect(items[0]).toMatchObject({ file_paths: ["src/retry.ts"], summary: expect.stringContaining("withRetry") });
  const { brief, citations } = await client.interpret({ items: [items[0].canonical_ids] });
  for (const part of ["withRetry(work", "a pause that doubles", "src/payments.ts"]) expect(brief).toContain(part);
  expect(citations[0].location).toBe("src/retry.ts:2");
  expect((await client.call("interpret", { items: [["f00000000000"]] })).error.code).toBe("ENTITY_NOT_FOUND");
});

test("a word is found in the right passage of a large file", async () => {
  const filler = Array.from({ length: 900 }, (_, n) => `function step${n}() {\n  return value${n * 7};\n}\n`);
  const { client } = newProject({ "big.js": filler.toSpliced(700, 0, "function zebraCrossing() {}\n").join("") });
  expect((await client.discover({ query: "zebra" })).items[0].summary).toContain("line 2101");
  expect(await pathsFor(client, "zebr")).toEqual(["big.js"]);
});

test("the menu stays under 2 KB, and search within max_tokens", async () => {
  const text = `/** ${"Überweisung ledger entry. ".repeat(40)} */\nexport function ${"ledger".repeat(20)}() {}\n`;
  const { client } = newProject(
    Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`packages/accounting/source/ledger-${n}.ts`, text + n])),
  );
  for (let round = 0; round < 3; round++) {
    const menu = await client.discover({ query: "ledger entry" });
    expect([menu.count, bytesOf(menu) < 2048]).toEqual([5, true]);
  }
  for (const max_tokens of [100, 500]) {
    const { answer, citations } = await client.search({ query: "ledger", max_tokens, window: `w${max_tokens}` });
    expect(Buffer.byteLength(answer)).toBeLessThanOrEqual(max_tokens * 4);
    expect(answer).toContain(citations[0].location);
  }
});

test("says so when nothing is relevant, and no query is syntax", async () => {
  const { client } = newProject();
  expect(await client.discover({ query: "volcano eruption" })).toMatchObject({
    count: 0,
    header: expect.stringContaining("Nothing"),
  });
  expect(await client.search({ query: "volcano eruption" })).toMatchObject({
    citations: [],
    answer: expect.stringContaining("Nothing"),
  });
  const pieces = fc.constantFrom(
    '"',
    "*",
    "(",
    "NEAR",
    " OR ",
    "$",
    "_",
    "\\",
    "retry",
    "who uses ",
    "日本",
    "%",
    "\0",
    "/",
    "[",
  );
  const answers = fc.property(fc.array(pieces, { minLength: 1, maxLength: 5 }), async (parts) => {
    const query = parts.join("");
    const calls = [
      ["discover", { query }],
      ["search", { query }],
      ["question", { question: query }],
      ["entities", { q: query }],
    ];
    for (const [tool, input] of calls) expect((await client.call(tool, input)).error).toBeUndefined();
  });
  await fc.assert(answers, { seed: 2, numRuns: 60 });
});

test.for([
  ["Where is withRetry defined?", "graph", "src/retry.ts:2"],
  ["who uses `withRetry`", "graph", "src/payments.ts:7"],
  ["What does src/payments.ts import?", "graph", "src/retry.ts"],
  ["How long does a refund take?", "extractive", "within five days"],
])("question: %s", async ([question, method, part]) => {
  const reply = await newProject().client.question({ question });
  expect(reply).toMatchObject({ method: expect.stringContaining(method), summary: expect.stringContaining(part) });
});

test("entities forgives typos, and ids outlast edits", async () => {
  const { client, root } = newProject();
  const [before] = (await client.entities({ q: "PaymnetGatway" })).results;
  expect(before).toMatchObject({ name: "PaymentGateway", location: "src/payments.ts:4" });
  writeFiles(root, { "src/payments.ts": `\n\n${shop["src/payments.ts"]}` });
  await client.indexProject({ mode: "full" });
  expect((await client.entities({ q: "PaymentGateway" })).results[0]).toMatchObject({
    canonical_id: before.canonical_id,
    location: "src/payments.ts:6",
  });
});

test("a conversation is not given the same thing twice unless it changed, and nothing is hidden", async () => {
  const { client, root } = newProject();
  const query = "refund";
  const [item] = (await client.discover({ query })).items;
  expect(await client.discover({ query })).toMatchObject({ items: [], seen: [{ canonical_ids: item.canonical_ids }] });
  expect((await client.search({ query })).answer).toContain("five days");
  const again = await client.search({ query });
  expect(again.answer).not.toContain("five days");
  expect(again.seen[0].location).toMatch(/^docs\/guide.md:\d/);
  expect((await client.interpret({ items: [item.canonical_ids] })).brief).toContain("five days");
  writeFiles(root, { "docs/guide.md": shop["docs/guide.md"].replace("five", "six") });
  expect((await client.search({ query })).answer).toContain("six days");
});

test("a named window spans commands", async () => {
  const machine = newMachine(shop);
  const counts = [];
  for (const name of ["a", "a", "b"])
    counts.push((await command(machine, "discover", "refund", "--window", name)).count);
  expect(counts).toEqual([1, 0, 1]);
});

test("the hook adds about 1 KB once, and always exits with 0", async () => {
  const machine = newMachine(shop);
  const hook = (input) => run([binary, "knowledge", "hook"], { env: machine.env, cwd: machine.root, input });
  const event = JSON.stringify({ prompt: "retry failed requests", session_id: "s", cwd: machine.root });
  expect(await hook(event)).toMatchObject({ code: 0, stdout: "" });
  await command(machine, "index");
  const { stdout } = await hook(event);
  expect(JSON.parse(stdout).hookSpecificOutput.additionalContext).toContain("src/retry.ts");
  expect(stdout.length).toBeLessThan(1100);
  for (const input of [event, "", "{", JSON.stringify({ prompt: "retry", cwd: `${machine.base}/missing` })])
    expect(await hook(input)).toMatchObject({ code: 0, stdout: "" });
});

test.for(eras)("a %s lists eight tools in 5,000 bytes", async (era) => {
  const { env, root } = newMachine();
  const { tools } = await (await mcpClient(era, [binary, "serve", "knowledge"], { env, cwd: root })).client.listTools();
  expect(tools).toHaveLength(8);
  expect(bytesOf({ tools })).toBeLessThanOrEqual(5000);
});
