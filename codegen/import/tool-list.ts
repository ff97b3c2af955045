/** Drafts a server from the result of `tools/list`. */
import type { JsonObject } from "../../src/runtime/description.js";
import { longestToolText } from "../check/portability.js";
import { isObject, type SchemaObject } from "../schema/schema.js";
import { admits, shapeOf } from "../schema/shape.js";
import { atPointer } from "./document.js";
import { type Draft, type DraftTool, derivedTypeNames, draftEach, type Filters, nameTools, select } from "./draft.js";
import { flatten, inputRules, nameFields } from "./fields.js";
import { type Note, type Report, Skip } from "./report.js";
import { describeDefault, type Resolver, Schemas } from "./schemas.js";
import { abridge, asList, asObject, asText } from "./text.js";

export interface ToolList {
  name?: unknown;
  description?: unknown;
  instructions?: unknown;
  nextCursor?: unknown;
  tools: unknown[];
  /** Our static manifest has the whole schemas here. */
  operations?: unknown;
  $defs?: unknown;
}

/** Each tool carries its own copy of a shared type; equal copies become one. */
function resolverFor(root: JsonObject, rootName: string): Resolver {
  let context: string | undefined;
  const keys = new Map<unknown, unknown>();
  return (reference) => {
    try {
      if (!reference.startsWith("#")) throw new Skip("it is outside the tool's schema");
      const { target, name } = atPointer(root, reference.slice(1));
      if (!keys.has(target)) {
        const text = JSON.stringify(target);
        context ??= JSON.stringify([root.$defs, root.definitions]);
        const staysInDefinitions = !/"\$ref":"(?!#\/(\$defs|definitions)\/)/.test(text + context);
        keys.set(target, staysInDefinitions ? name + text + (text.includes('"$ref":') ? context : "") : target);
      }
      return { target, name: name || rootName, key: keys.get(target) };
    } catch (error) {
      throw new Skip(`the reference "${reference}" cannot be followed: ${(error as Error).message}`);
    }
  };
}

function draftTool(tool: JsonObject, name: string, schemas: Schemas, note: Note): DraftTool {
  const convert = (source: unknown): SchemaObject => schemas.convert(source, resolverFor(asObject(source), name), note);
  const typeOf = (schema: SchemaObject) => shapeOf(schema, schemas.definitions, true, 0);
  const input = convert(tool.inputSchema ?? tool.input_schema);
  if (!admits(typeOf(input), "object")) throw new Skip("its input is not an object");
  const flat = flatten(input, schemas, note);
  const rules = inputRules(flat, [], note);
  // A default would make the field optional.
  for (const slot of flat.slots) if (slot.required) describeDefault(slot.schema);
  let output = tool.outputSchema === undefined ? undefined : convert(tool.outputSchema);
  if (output && typeOf(output).types?.join() !== "object") {
    note("repaired", 'its result is not always an object, so it is wrapped in the field "value".');
    output = { type: "object", properties: { value: output }, required: ["value"], additionalProperties: false };
  }
  const hints = asObject(tool.annotations);
  const writes = hints.destructiveHint === false ? "write" : "destructive";
  return {
    name,
    group: "tools",
    description: asText(tool.description) || asText(tool.title) || asText(hints.title),
    effect: hints.readOnlyHint === true ? "read" : writes,
    idempotent: (hints.readOnlyHint !== true && hints.idempotentHint === true) || undefined,
    askPerson: asObject(tool._meta)["anthropic/requiresUserInteraction"] === true || undefined,
    fields: nameFields(flat.slots, note),
    rules,
    output: output ?? { type: "object" },
  };
}

function withWholeSchemas(tool: JsonObject, { operations, $defs }: ToolList): JsonObject {
  const own = asList(operations).find((each) => isObject(each) && each.tool === tool.name && !each.action);
  if (!isObject(own)) return tool;
  const whole = (schema: unknown): JsonObject => ({ ...asObject(schema), $defs });
  return { ...tool, inputSchema: whole(own.inputSchema), outputSchema: whole(own.outputSchema) };
}

export function draftFromTools(list: ToolList, server: string, filters: Filters, report: Report): Draft {
  if (list.nextCursor)
    report.about("nextCursor")("skipped", "the saved list has further pages. Import from the running server for all.");
  const candidates = list.tools.flatMap((tool, index) => {
    if (isObject(tool) && asText(tool.name)) return { id: asText(tool.name), tags: [], tool };
    report.about(`tools[${index}]`)("skipped", "it has no name.");
    return [];
  });
  const names = nameTools(select(candidates, filters), server, report);
  const dialect = { ignoresSiblings: false, appliesDefaults: true };
  const schemas = new Schemas(derivedTypeNames(names.values()), dialect, report);
  const tools = draftEach(names, report, ({ tool }, name, note) =>
    draftTool(withWholeSchemas(tool, list), name, schemas, note),
  );
  let instructions = asText(list.instructions);
  if (Buffer.byteLength(instructions) > longestToolText) {
    report.about("instructions")("repaired", `they were cut to ${longestToolText} bytes, where some clients cut them.`);
    instructions = abridge(instructions, longestToolText);
  }
  const description =
    abridge(asText(list.description), 200) || `The tools of ${abridge(asText(list.name), 100) || server}`;
  return { server: { description, instructions: instructions || undefined }, tools, definitions: schemas.definitions };
}
