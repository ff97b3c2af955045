import { beforeAll, expect, test } from "vitest";
import { generated, typeErrors } from "../support/codegen.js";
import { writeFiles } from "../support/files.js";

const [text, number] = [{ type: "string" }, { type: "number" }];
const closed = (properties, required = []) => ({ type: "object", properties, required, additionalProperties: false });
const tree = closed({ name: text, children: { type: "array", items: { $ref: "#/$defs/Tree" } } }, ["name"]);

/** `good` passes both the validator and the compiler, `wrong` fails both, and `outOfRange` fails the validator. */
const cases = {
  nullable: { schema: { type: ["string", "null"] }, good: ["a", null], wrong: [1] },
  openApiNullable: { schema: { type: "integer", nullable: true }, good: [1, null], wrong: ["a"], outOfRange: [1.5] },
  mixedEnum: {
    schema: { enum: ["a", 1, null, [1], { k: 2 }] },
    good: ["a", 1, null, [1], { k: 2 }],
    wrong: ["b", { k: 3 }],
  },
  constant: { schema: { const: false }, good: [false], wrong: [true] },
  tuple: {
    schema: { type: "array", prefixItems: [text, number], items: false, minItems: 2 },
    good: [["a", 1]],
    wrong: [[1, "a"], ["a"], ["a", 1, 2]],
  },
  draft7Tuple: {
    schema: { type: "array", items: [text], additionalItems: number },
    good: [[], ["a", 1, 2]],
    wrong: [["a", "b"]],
  },
  map: { schema: { type: "object", additionalProperties: number }, good: [{ a: 1 }], wrong: [{ a: "x" }] },
  mapWithFields: {
    schema: { type: "object", properties: { id: text }, additionalProperties: number },
    good: [{ id: "a", b: 1 }],
    wrong: [{ id: 1 }],
    outOfRange: [{ b: "x" }],
  },
  patterns: {
    schema: { type: "object", patternProperties: { "^n_": number }, additionalProperties: false },
    good: [{ n_a: 1 }],
    wrong: [{ n_a: "x" }],
    outOfRange: [{ b: 1 }],
  },
  tagged: {
    schema: {
      oneOf: [
        closed({ kind: { const: "a" }, a: text }, ["kind", "a"]),
        closed({ kind: { const: "b" }, b: number }, ["kind"]),
      ],
      discriminator: { propertyName: "kind" },
    },
    good: [{ kind: "a", a: "x" }, { kind: "b" }],
    wrong: [{ kind: "a" }, { kind: "c" }, { kind: "b", b: "x" }],
  },
  exactlyOne: {
    schema: { ...closed({ a: text, b: text }), oneOf: [{ required: ["a"] }, { required: ["b"] }] },
    good: [{ a: "x" }],
    wrong: [{ a: 1 }],
    outOfRange: [{}, { a: "x", b: "y" }],
  },
  siblings: {
    schema: {
      type: "object",
      properties: { id: text },
      required: ["id"],
      anyOf: [
        { properties: { a: number }, required: ["a"] },
        { properties: { b: text }, required: ["b"] },
      ],
    },
    good: [{ id: "x", a: 1 }],
    wrong: [{ a: 1 }, { id: "x" }],
  },
  merged: {
    schema: {
      allOf: [{ properties: { a: text }, required: ["a"] }, { properties: { b: number } }],
      type: "object",
      unevaluatedProperties: false,
    },
    good: [{ a: "x", b: 1 }],
    wrong: [{ b: 1 }],
    outOfRange: [{ a: "x", c: 1 }],
  },
  recursive: {
    schema: { $ref: "#/$defs/Tree" },
    $defs: { Tree: tree },
    good: [{ name: "a", children: [{ name: "b" }] }],
    wrong: [{ name: "a", children: [{ name: 1 }] }],
  },
  rootReference: { schema: { type: "array", items: { $ref: "#" } }, good: [[{ value: [] }]], wrong: [[{ value: 1 }]] },
  pointerReference: {
    schema: closed({ from: number, to: { $ref: "#/properties/value/properties/from" } }),
    good: [{ to: 1 }],
    wrong: [{ to: "x" }],
  },
  formats: {
    schema: { type: "string", format: "date-time" },
    good: ["2027-01-02T03:04:05Z"],
    wrong: [1],
    outOfRange: ["yesterday"],
  },
  lengths: { schema: { type: "string", maxLength: 2 }, good: ["🙂🙂"], wrong: [null], outOfRange: ["abc"] },
  unique: {
    schema: { type: "array", items: { type: "object" }, uniqueItems: true },
    good: [[{ a: 1 }, { a: 2 }]],
    wrong: [[1]],
    outOfRange: [[{ a: 1 }, { a: 1 }]],
  },
  dependent: {
    schema: { ...closed({ a: text, b: text }), dependencies: { a: ["b"] } },
    good: [{ b: "x" }],
    wrong: [{ c: 1 }],
    outOfRange: [{ a: "x" }],
  },
  negated: {
    schema: { type: "number", exclusiveMinimum: 0, not: { const: 3 } },
    good: [0.5],
    wrong: ["1"],
    outOfRange: [0, 3],
  },
  inherited: { schema: closed({ valueOf: text }, ["valueOf"]), good: [{ valueOf: "x" }], wrong: [{}] },
  empty: { schema: closed({}), good: [{}], wrong: [{ a: 1 }, 5] },
  anything: { schema: {}, good: [1, null, { a: [] }], wrong: [] },
};

let project: Awaited<ReturnType<typeof generated>>;

beforeAll(async () => {
  const tools = Object.entries(cases).map(([name, { schema, $defs }]) => {
    const inputSchema = {
      $schema: "http://json-schema.org/draft-07/schema#",
      ...closed({ value: { ...schema, description: "V" } }, ["value"]),
      $defs,
    };
    return [name, { description: "D", effect: "read", inputSchema, output: {} }];
  });
  project = await generated({ tools: Object.fromEntries(tools) });
});

test.for(Object.entries(cases))(
  "the validator for %s agrees with its schema",
  async ([name, { good, wrong, outOfRange = [] }]) => {
    const { validate } = (await project.load("inputs/tools.ts")).inputs[name];
    for (const value of good) expect(validate({ value }), JSON.stringify(value)).toBe(true);
    for (const value of [...wrong, ...outOfRange]) expect(validate({ value }), JSON.stringify(value)).toBe(false);
  },
);

test("the types accept what the schemas do, and refuse values of the wrong shape", () => {
  const lines = Object.entries(cases).flatMap(([name, { good, wrong }]) => [
    ...good.map((value) => `client.${name}({ value: ${JSON.stringify(value)} });`),
    ...wrong.map((value) => `// @ts-expect-error\nclient.${name}({ value: ${JSON.stringify(value)} });`),
  ]);
  const source = `import type { Client } from "./generated/demo/client.js";\ndeclare const client: Client;\n${lines.join("\n")}`;
  writeFiles(project.root, { "use.ts": source });
  const withLine = (error) =>
    `${error} <- ${source
      .split("\n")
      .slice(Number(error.split(":")[1]) - 1)
      .slice(0, 2)}`;
  expect(typeErrors(project.root, ["use.ts"]).map(withLine)).toEqual([]);
});
