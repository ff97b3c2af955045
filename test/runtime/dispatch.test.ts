import { join } from "node:path";
import * as fc from "fast-check";
import { inProcessTransport } from "toolwright/runtime";
import { expect, test, vi } from "vitest";
import { failure } from "../support/contract.js";
import { workshop } from "../support/files.js";

const { description } = await import(join(workshop, "generated/workshop/server.ts"));
const { createClient } = await import(join(workshop, "generated/workshop/client.ts"));
const load = () => import(join(workshop, "src/server.ts"));
const client = createClient(inProcessTransport({ description, load }));

test.for([
  ["numbers and booleans sent as text", { count: "5", loud: "true" }, { count: 5, loud: true }],
  [
    "JSON sent as text",
    { tags: '["a"]', box: '{"width":"2"}' },
    { count: 1, tags: ["a"], box: { width: 2, unit: "cm" } },
  ],
  ["null for an optional field", { text: null, count: null, owner: null }, { count: 1, owner: null }],
  ["an empty text where none is allowed", { colour: "", count: "", text: "" }, { count: 1, text: "" }],
  ["an alias", { is_loud: true }, { count: 1, loud: true }],
  [
    "nothing where text is allowed",
    { text: "5", anything: "[1]", owner: "null" },
    { count: 1, text: "5", anything: "[1]", owner: "null" },
  ],
  ["blank fields of other actions", { other: null, another: "" }, { count: 1 }],
])("repair handles %s", async ([, input, received]) => {
  const original = structuredClone(input);
  expect(await client.echo(input)).toEqual({ received });
  expect(input).toEqual(original);
});

test.for([
  [{ colur: "red" }, { field: "colur", suggestion: expect.stringContaining('Did you mean "colour"?') }],
  [
    { colour: "gren" },
    { field: "colour", validValues: ["red", "green"], suggestion: expect.stringContaining('"green"?') },
  ],
  [{ text: 5 }, { field: "text", message: '"text" must be of type string, not number.' }],
  [{ count: 0 }, { field: "count", providedValue: 0, message: '"count" must be >= 1.' }],
  [{ count: "9007199254740993" }, { field: "count" }],
  [{ count: "1.5" }, { field: "count" }],
  [{ count: Number.NaN }, { field: "count" }],
  [{ tags: ["a", 2] }, { field: "tags[1]" }],
  [{ box: {} }, { field: "box.width", message: '"box.width" is required.' }],
  [{ box: { width: 1, hight: 2 } }, { field: "box.hight", validValues: ["width", "unit"] }],
  [{ loud: true, is_loud: false }, { field: "loud" }],
  [JSON.parse('{"__proto__": {"count": 2}}'), { field: "__proto__" }],
])("%j is refused by name", async ([input, error]) => {
  expect(await failure(client.echo(input))).toMatchObject({ code: "INVALID_ARGUMENT", ...error });
});

test("nesting is refused past 64 levels, also inside a text and in a cycle", async () => {
  const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  const cycle = [];
  cycle.push(cycle);
  await client.echo({ anything: nested(63) });
  for (const input of [
    { anything: nested(64) },
    { anything: nested(100_000) },
    { anything: cycle },
    { tags: "[".repeat(99) + "]".repeat(99) },
    { text: "x".repeat(17 << 20) },
  ]) {
    expect((await failure(client.echo(input))).code).toBe("PAYLOAD_TOO_LARGE");
  }
});

test("a declared error is filled in, and its suggested call stays well formed", async () => {
  expect(await failure(client.note.get({ id: 'a"b' }))).toMatchObject({
    code: "NOTE_NOT_FOUND",
    suggestion: 'Add it with ws_note(action="add", id="a\\"b", text="...").',
  });
});

test("an action that is for the CLI only does not exist here", async () => {
  expect(client.note.forget).toBeUndefined();
  expect((await client.call("ws_note", { action: "forget", id: "a" })).error).toMatchObject({
    code: "UNKNOWN_ACTION",
    validValues: ["add", "get"],
  });
});

test("a throw becomes an internal error whose cause goes only to the log", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const error = await failure(client.misbehave({ how: "throw" }));
  expect(error.code).toBe("INTERNAL_ERROR");
  expect(JSON.stringify(error)).not.toContain("secret");
  expect(log).toHaveBeenCalledWith(
    expect.stringContaining(error.correlationId),
    expect.objectContaining({ message: "secret cause" }),
  );
  log.mockRestore();
});

test("set-up runs once on first use, again after a failure, and is closed", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const events = [];
  const setup = () => {
    if (events.push("setup") === 1) throw new Error("not yet");
    return {};
  };
  const implementation = { setup, close: () => events.push("close"), handlers: { echo: () => ({ received: {} }) } };
  const own = createClient(inProcessTransport({ description, load: async () => ({ default: implementation }) }));
  await failure(own.echo({ count: 0 }));
  expect(events).toEqual([]);
  await failure(own.echo());
  await Promise.all([own.echo(), own.echo()]);
  await own.close();
  expect(events).toEqual(["setup", "setup", "close"]);
  log.mockRestore();
});

test("any JSON gives a result or a short error about the input", async () => {
  const names = fc.constantFrom(
    "text",
    "count",
    "loud",
    "colour",
    "tags",
    "sizes",
    "owner",
    "box",
    "anything",
    "constructor",
    "toString",
  );
  await fc.assert(
    fc.property(fc.dictionary(names, fc.oneof(fc.jsonValue(), fc.json())), async (input) => {
      const { error, received } = await client.call("ws_echo", input);
      expect(error?.code ?? typeof received.count).toMatch(/^(INVALID_ARGUMENT|number)$/);
      expect(JSON.stringify(error ?? "").length).toBeLessThan(2000);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
