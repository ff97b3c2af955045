import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../codegen/index.js";
import { demoProject } from "../support/codegen.js";

const tool = (changes = {}) => ({ description: "Does it", effect: "read", output: {}, ...changes });
const one = (changes, rest = {}) => ({ tools: { go: tool(changes) }, ...rest });
const field = (schema) => one({ input: { "x?": { description: "X", ...schema } } });
const manyFields = Object.fromEntries(
  Array.from({ length: 80 }, (_, index) => [`field${index}?`, `string: ${"word ".repeat(12)}`]),
);

test.for([
  ["a syntax error", '{\n  "tools": {,}\n}', "", "line 2, column 13"],
  ["a repeated key", '{"types": {"A": "string", "A": "number"}}', "#/types/A", "appears twice"],
  ["an unknown key", one({ efect: "read" }), "#/tools/go/efect", 'Did you mean "effect"?'],
  [
    "an unknown keyword",
    field({ type: "string", minLenght: 1 }),
    "#/tools/go/input/x?/minLenght",
    'Did you mean "minLength"?',
  ],
  ["an unknown type", one({ input: { x: "strng: X" } }), "#/tools/go/input/x", 'Did you mean "string"?'],
  ["an unknown format", field({ type: "string", format: "phone" }), "#/tools/go/input/x?/format", "cannot be checked"],
  [
    "a bad pattern",
    field({ type: "string", pattern: "(" }),
    "#/tools/go/input/x?/pattern",
    "Invalid regular expression",
  ],
  [
    "a remote reference",
    field({ $ref: "https://example.com/a.json" }),
    "#/tools/go/input/x?/$ref",
    'Copy its target into "types"',
  ],
  ["a dangling reference", field({ $ref: "#/$defs/Nope" }), "#/tools/go/input/x?/$ref", "cannot be followed"],
  ["a dynamic reference", field({ $dynamicRef: "#a" }), "#/tools/go/input/x?/$dynamicRef", 'Use a plain "$ref"'],
  ["a type that is itself", one({}, { types: { A: "B|null", B: "A" } }), "#/types/A", "A -> B -> A"],
  [
    "a default that its schema rejects",
    field({ type: "integer", default: "x" }),
    "#/tools/go/input/x?/default",
    "must be integer",
  ],
  [
    "an example that its schema rejects",
    one({ input: { x: "integer: X" }, example: { x: "a" } }),
    "#/tools/go/example",
    "/x must be integer",
  ],
  [
    "an undeclared error code",
    one({ errors: ["INTERNAL_EROR"] }),
    "#/tools/go/errors/0",
    'Did you mean "INTERNAL_ERROR"?',
  ],
  ["a tool with no description", one({ description: undefined }), "#/tools/go", "has no description"],
  ["a parameter with no description", one({ input: { x: "string" } }), "#/tools/go/input/x", "has no description"],
  ["no effect", one({ effect: undefined }), "#/tools/go", 'no "effect"'],
  ["a result that is not an object", one({ output: "string[]" }), "#/tools/go/output", "must be an object"],
  ["a long name", { tools: { ["a".repeat(52)]: tool() } }, `#/tools/${"a".repeat(52)}`, "above 55"],
  ["a name with a dot", { tools: { "a.b": tool() } }, "#/tools/a.b", "refuse the tool name"],
  [
    "a property name with a hyphen",
    one({ input: { "a-b": "string: X" } }),
    "#/tools/go/input/a-b",
    "refuse the property name",
  ],
  ["a schema over 5,000 bytes", one({ input: manyFields }), "#/tools/go", "above 5000"],
  ["names that derive alike", { tools: { get_user: tool(), getUser: tool() } }, "#/tools/getUser", "also comes from"],
  [
    "an alias that names a field",
    one({ input: { a: { type: "string", description: "A", aliases: ["b"] }, b: "string: B" } }),
    "#/tools/go",
    'alias "b"',
  ],
  ["a positional that is no field", one({ positional: ["x"] }), "#/tools/go/positional/0", "not an input field"],
  ["a route with an unknown field", one({ http: "GET /a/{id}" }), "#/tools/go/http", '"id" is not an input field'],
  [
    "one route twice",
    { tools: { a: tool({ http: "GET /a" }), b: tool({ http: "GET /a" }) } },
    "#/tools/b/http",
    "also declared",
  ],
  ["undeclared traits", one({ traits: { mode: "x" } }), "#/tools/go/traits", "declares none"],
  [
    "a suggested call that would fail",
    one({}, { errors: { E: { description: "E", status: 400, suggestion: 'Call go(x="1").' } } }),
    "#/errors/E/suggestion",
    'Remove "x"',
  ],
])("%s stops generation with its place and a remedy", async ([, manifest, pointer, remedy]) => {
  const root = demoProject(manifest);
  const { name, message } = await generate(root).catch((error) => error);
  expect(name, message).toBe("AuthorError");
  expect(
    message.split("\n").find((line) => line.startsWith(`manifests/demo/tools.json${pointer}: `)),
    message,
  ).toContain(remedy);
  expect(existsSync(join(root, "generated"))).toBe(false);
});

test("the server's budget for tools/list is held", async () => {
  await expect(generate(demoProject(one(), { toolListBudget: 100 }))).rejects.toThrow(
    /server\.json#\/server\/toolListBudget: tools\/list takes \d+ bytes/,
  );
});
