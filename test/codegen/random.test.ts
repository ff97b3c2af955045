import { Ajv2020 } from "ajv/dist/2020.js";
import { Command } from "commander";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { AuthorError } from "../../codegen/index.js";
import { commandArguments } from "../../codegen/model/commands.js";
import { declareArguments } from "../../src/runtime/cli/arguments.js";
import { repair } from "../../src/runtime/input/repair.js";
import { generated, typeErrors } from "../support/codegen.js";
import { schemas, values } from "../support/random-schemas.js";

const seed = Number(process.env.TOOLWRIGHT_TEST_SEED ?? 11);
const fieldNames = fc.constantFrom(
  ...[
    "a",
    "A",
    "a_b",
    "a-b",
    "aB",
    "a.b",
    "_",
    "-",
    "1",
    "9lives",
    "json",
    "args",
    "help",
    "no-a",
    "noA",
    "version",
    "type",
    "properties",
  ],
  ...[
    "class",
    "default",
    "constructor",
    "toString",
    "hasOwnProperty",
    "__proto__",
    "then",
    "a b",
    "ü",
    "$ref",
    "...",
    "a?",
    "*/",
  ],
);
const toolNames = fc.constantFrom(
  "get",
  "Get",
  "get_a",
  "get-a",
  "getA",
  "new",
  "delete",
  "then",
  "call",
  "close",
  "list_tools",
  "constructor",
  "toString",
  "__proto__",
  "serve",
  "help",
  "completion",
  "1st",
  "_",
  "Array",
  "Record",
  "a.b",
  "名",
);
const texts = fc.constantFrom("Plain", "*/ `$` \\", "<b>|\n@deprecated {");
const portable = fieldNames.filter((name) => /^\w+$/.test(name) && name !== "__proto__");
const mostly = (usual, rare) => fc.oneof({ weight: 30, arbitrary: usual }, rare);
const names = mostly(portable, fieldNames);
const anySchema = schemas({ names, more: [fc.constant({ $ref: "#/$defs/tree" })] });
const tree = { type: "object", properties: { a: { type: "array", items: { $ref: "#/$defs/tree" } } } };

const tool = fc.record({
  name: toolNames,
  description: texts,
  fields: fc.array(fc.tuple(names, anySchema), { minLength: 1, maxLength: 4 }),
  output: anySchema,
  samples: fc.array(values(names), { minLength: 30, maxLength: 30 }),
});

const inputOf = ({ fields, description }) => ({
  ...{ type: "object", additionalProperties: false, $defs: { tree } },
  properties: Object.fromEntries(fields.map(([name, schema]) => [name, { ...schema, description }])),
});

function sentBy(entry, input) {
  const command = new Command().exitOverride().action(() => {});
  const read = declareArguments(command, entry);
  command.parse(commandArguments(entry, input), { from: "user" });
  return read();
}

test("random schemas and awkward names are refused clearly, or give code that compiles and behaves", {
  timeout: 600_000,
}, async () => {
  const ajv = new Ajv2020({ strict: false, ownProperties: true });
  const counts = { refused: 0, taken: 0, rejected: 0 };
  const roots = [];
  for (const tools of await fc.sample(
    fc.uniqueArray(tool, { minLength: 1, maxLength: 3, selector: ({ name }) => name }),
    {
      seed,
      numRuns: 80,
    },
  )) {
    const declare = (each) => ({
      description: each.description,
      effect: "read",
      inputSchema: inputOf(each),
      outputSchema: { type: "object", properties: { value: each.output }, $defs: { tree } },
    });
    const project = await generated({
      tools: Object.fromEntries(tools.map((each) => [each.name, declare(each)])),
    }).catch((error) => {
      expect(error, error.stack).toBeInstanceOf(AuthorError);
      expect(error.message).toContain("manifests/demo/tools.json");
      counts.refused++;
    });
    if (project === undefined) continue;
    roots.push(project.root);
    const { description } = await project.load("server.ts");
    const { commands } = await description.loadCommands();
    for (const each of tools) {
      const operation = description.operations.find(({ tool }) => tool === each.name);
      const { validate, shape } = (await operation.loadInputs()).inputs[operation.id];
      const plain = ajv.compile(inputOf(each));
      const keys = [...new Set(each.fields.map(([name]) => name))];
      const fitting = keys
        .map((key) => [key, each.samples.find((value) => plain({ [key]: value }))])
        .filter(([, value]) => value !== undefined);
      for (const input of [
        Object.fromEntries(fitting),
        ...keys.flatMap((key) => each.samples.map((value) => ({ [key]: value }))),
      ]) {
        const context = JSON.stringify([input, inputOf(each).properties]);
        expect(validate(input), context).toBe(plain(input));
        counts[plain(input) ? "taken" : "rejected"]++;
        if (plain(input))
          expect(
            repair(
              sentBy(
                commands.find(({ tool }) => tool === each.name),
                input,
              ),
              shape,
            ),
            context,
          ).toEqual(input);
      }
    }
  }
  expect(
    typeErrors(
      "/",
      roots.flatMap((root) => ["client", "handlers", "server"].map((file) => `${root}/generated/demo/${file}.ts`)),
    ),
  ).toEqual([]);
  expect(
    [roots.length >= 30, counts.refused > 0, counts.taken > 500, counts.rejected > 500],
    JSON.stringify(counts),
  ).toEqual([true, true, true, true]);
});
