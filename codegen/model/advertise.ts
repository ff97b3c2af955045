import type { AdvertisedTool, JsonObject, JsonType } from "../../src/runtime/description.js";
import { describeLimits, sentences } from "../schema/describe.js";
import { mapValues } from "../schema/schema.js";
import { admits, type Shape, union } from "../schema/shape.js";
import type { OperationModel, ToolModel } from "./model.js";

const anyValue: JsonType[] = ["string", "number", "boolean", "object", "array"];
const plainLimits = {
  string: [],
  number: ["minimum", "maximum"],
  integer: ["minimum", "maximum"],
  array: ["minItems", "maxItems"],
} as const;

function typed(shape: Shape, type: JsonType, brief: boolean): JsonObject {
  const node: JsonObject = { type };
  if (type === "string" && shape.values) node.enum = shape.values.filter((value) => typeof value === "string");
  if (type === "array")
    node.items = shape.items ? plain(shape.items, brief) : { anyOf: anyValue.slice(0, -1).map((type) => ({ type })) };
  if (type === "object" && shape.fields) Object.assign(node, members(shape, brief));
  for (const keyword of brief ? [] : (plainLimits[type as keyof typeof plainLimits] ?? [])) {
    if (shape.limits[keyword] !== undefined) node[keyword] = shape.limits[keyword];
  }
  return node;
}

function members(shape: Shape, brief: boolean): JsonObject {
  const possible = Object.entries(shape.fields ?? {}).filter(
    ([, field]) => (field.listAs ?? field).types?.length !== 0,
  );
  const properties = mapValues(Object.fromEntries(possible), (field) => plain(field, brief));
  const required = shape.required.filter((name) => Object.hasOwn(properties, name));
  return { properties, ...(required.length > 0 && { required }) };
}

/** A schema in the subset that every client reads: one type a node, string enums, no references or patterns. */
export function plain(full: Shape, brief: boolean): JsonObject {
  const shape = full.listAs ?? full;
  const types = (shape.types ?? (shape.fields ? ["object" as const] : anyValue)).filter((type) => type !== "null");
  const branches = (types.length === 0 ? ["string" as const] : types).map((type) => typed(shape, type, brief));
  const otherValues = shape.values?.filter((value) => value !== null && typeof value !== "string") ?? [];
  const choices = otherValues.length > 0 && `One of: ${otherValues.map((value) => JSON.stringify(value)).join(", ")}.`;
  const description = brief ? full.hint : sentences(full.hint ?? full.description, choices, describeLimits(full));
  return { ...(branches.length === 1 ? branches[0] : { anyOf: branches }), ...(description && { description }) };
}

/** `add(id*,title*,focus): what it does`. Fields that all the tool's actions take are in its schema only. */
function signature(operation: OperationModel, operations: OperationModel[], brief: boolean): string {
  const { shape, commonFields, source } = operation;
  const everywhere = (name: string): boolean =>
    operations.length > 1 &&
    operations.every(
      (other) =>
        Object.hasOwn(other.shape.fields ?? {}, name) &&
        other.shape.required.includes(name) === shape.required.includes(name),
    );
  const names = Object.keys(shape.fields ?? {}).filter((name) => !commonFields.includes(name) && !everywhere(name));
  const listed = names.map((name) => (shape.required.includes(name) ? `${name}*` : name));
  const text = source.hint ?? (brief ? "" : operation.description);
  return `${operation.action}(${listed.join(",")})${text && ` ${text}`}`;
}

function annotations(operations: OperationModel[]): AdvertisedTool["annotations"] {
  const writes = operations.filter(({ effect }) => effect !== "read");
  if (writes.length === 0) return { readOnlyHint: true };
  return {
    destructiveHint: writes.some(({ effect }) => effect === "destructive"),
    ...(writes.every(({ source }) => source.idempotent) && { idempotentHint: true }),
  };
}

/** Where actions describe one field differently, each description is kept under its actions' names. */
function withDescriptionsByAction(merged: Shape, operations: OperationModel[]): Shape {
  const fields = mapValues(merged.fields ?? {}, (field, name) => {
    const texts = new Map<string, string[]>();
    for (const { shape, action } of operations) {
      const text = shape.fields?.[name]?.description;
      if (text) texts.getOrInsert(text, []).push(action as string);
    }
    const each = [...texts].map(([text, actions]) => `${actions.join(", ")}: ${text}`);
    return texts.size > 1 ? { ...field, description: sentences(...each) } : field;
  });
  return { ...merged, fields };
}

/** One tool as `tools/list` shows it, with only the given operations. */
export function advertise(tool: ToolModel, operations: OperationModel[], brief: boolean): AdvertisedTool {
  const merged = union(
    operations.map(({ shape }) => shape).filter((shape) => admits(shape, "object")),
    true,
  );
  const actions = operations.flatMap(({ action }) => action ?? []);
  const { properties, required = [] } = members(withDescriptionsByAction(merged, operations), brief);
  const hidesFields = Object.values(merged.fields ?? {}).some(({ listAs }) => listAs?.types?.length === 0);
  const selector = actions.length > 0 ? { action: { type: "string", enum: actions } } : {};
  const allRequired = [...Object.keys(selector), ...(required as string[])];
  const signatures = actions.length > 0 ? operations.map((operation) => signature(operation, operations, brief)) : [];
  return {
    name: tool.name,
    description: [tool.source.hint ?? tool.source.description ?? "", ...signatures].join("\n"),
    inputSchema: {
      type: "object",
      properties: { ...selector, ...(properties as JsonObject) },
      ...(allRequired.length > 0 && { required: allRequired }),
      ...(merged.closed && !hidesFields && { additionalProperties: false }),
    },
    annotations: tool.source.askPerson ? { destructiveHint: true } : annotations(operations),
    ...(tool.source.askPerson && { _meta: { "anthropic/requiresUserInteraction": true } }),
  };
}
