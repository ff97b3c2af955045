import { type InputShape, isJsonObject, isToolError, type JsonObject, ownValue, ToolError } from "toolwright/runtime";
import { description } from "../../../generated/game/server.js";
import { failure } from "../failure.js";
import { requireMode } from "../modes.js";
import { type Context, write } from "../requests.js";
import type { HostHandlers } from "./host-handlers.js";
import { traitsOf } from "./in-game.js";

/** Lua counts from 1. */
type LuaPath = (string | number)[];

/** A value that the runtime takes from an earlier result: `path` in that result, `at` in these arguments. */
interface Reference {
  text: string;
  order: number;
  path: LuaPath;
  at: LuaPath;
  type: string;
}

const referencePattern = /^\$(\d+)\.([a-z_]\w*(?:\.\w+|\[\d+\])*)$/i;

/** A value that passes for the reference when the order is validated, and its type in Lua. */
function standIn(text: string, shape: InputShape | undefined): [value: unknown, type: string] {
  const types = shape?.types ?? ["string"];
  if (types.includes("string")) return [text, "string"];
  if (types.includes("number") || types.includes("integer")) return [1, "number"];
  if (types.includes("boolean")) return [true, "boolean"];
  if (types.includes("array") && shape?.items?.types?.includes("string")) return [["a", "b", "c"], "table"];
  throw failure("INVALID_ARGUMENT", `${text} stands where only a text, number, boolean or list of texts can be taken.`);
}

function withStandIns(value: unknown, shape: InputShape | undefined, at: LuaPath, found: Reference[]): unknown {
  if (Array.isArray(value))
    return value.map((item, index) => withStandIns(item, shape?.items, [...at, index + 1], found));
  if (isJsonObject(value)) {
    const fields = shape?.fields ?? {};
    const members = Object.entries(value).map(([key, item]) => {
      const name = Object.keys(fields).find((field) => fields[field]?.aliases?.includes(key)) ?? key;
      return [key, withStandIns(item, ownValue(fields, name), [...at, name], found)];
    });
    return Object.fromEntries(members);
  }
  if (typeof value !== "string") return value;
  if (/^\$\$+\d/.test(value)) return value.slice(1);
  const [, order, path] = referencePattern.exec(value) ?? [];
  if (path === undefined) return value;
  const [placeholder, type] = standIn(value, shape);
  const steps = (path.match(/\w+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) + 1 : step));
  found.push({ text: value, order: Number(order) + 1, path: steps, at, type });
  return placeholder;
}

async function prepareOrder(context: Context, name: string, given: JsonObject, index: number): Promise<JsonObject> {
  const known = description.operations.find(({ tool }) => tool === name || tool === `cmo_${name}`);
  const shape = known && (await known.loadInputs()).inputs[known.id]?.shape;
  const references: Reference[] = [];
  const { operation, input } = await context.validate(known?.tool ?? name, withStandIns(given, shape, [], references));
  const { run, alone, confirmedBy } = traitsOf(operation);
  if (!run || alone || confirmedBy || "confirmation_token" in input)
    throw failure("INVALID_ARGUMENT", `${operation.tool} cannot be part of a batch.`, {
      suggestion: "Call it by itself.",
    });
  requireMode(context.bridge, operation);
  const { wait_seconds, idempotency_key, ...args } = input;
  if (idempotency_key !== undefined)
    throw failure("INVALID_ARGUMENT", "An order in a batch has no idempotency_key.", {
      suggestion: "Give it to the batch.",
    });
  const early = references.find(({ order }) => order > index);
  if (early)
    throw failure("INVALID_ARGUMENT", `${early.text} does not refer to an earlier order.`, {
      suggestion: "Orders are counted from 0.",
    });
  return { tool: operation.tool, run, args, references };
}

export const batchHandlers = {
  /** Nothing is queued unless every order is valid and allowed. */
  async batch({ orders, stop_on_error, ...options }, context) {
    const prepared: JsonObject[] = [];
    for (const [index, { tool, arguments: given = {} }] of orders.entries()) {
      try {
        prepared.push(await prepareOrder(context, tool, given, index));
      } catch (error) {
        if (!isToolError(error)) throw error;
        const field = `orders[${index}]${error.body.field ? `.arguments.${error.body.field}` : ""}`;
        throw new ToolError({ ...error.body, message: `orders[${index}]: ${error.message}`, field });
      }
    }
    return write(context, "batch", { orders: prepared, stop_on_error }, options);
  },
} satisfies HostHandlers;
