import type { InputShape, JsonObject, JsonType } from "../description.js";
import { CallFailure, echo } from "../errors.js";
import { isJsonObject, ownValue, parseJson } from "../json.js";
import { didYouMean } from "../nearest.js";

const admits = (shape: InputShape, type: JsonType): boolean => shape.types?.includes(type) ?? true;

function fitsType(value: unknown, shape: InputShape): boolean {
  if (typeof value === "number") {
    // Past 2^53 the parsed number may not be the one that was written.
    const exact = Number.isSafeInteger(value) || (Number.isFinite(value) && !Number.isInteger(value));
    return exact && (admits(shape, "number") || admits(shape, "integer"));
  }
  if (typeof value === "boolean") return admits(shape, "boolean");
  if (Array.isArray(value)) return admits(shape, "array");
  return value === null ? admits(shape, "null") : isJsonObject(value) && admits(shape, "object");
}

/** Whether a client that must fill every field meant this one to be left out. */
function meansAbsent(value: unknown, shape: InputShape): boolean {
  if (value === null) return !admits(shape, "null");
  return value === "" && (shape.nonEmpty === true || !admits(shape, "string"));
}

function fieldNamed(name: string, fields: Record<string, InputShape>): string | undefined {
  if (Object.hasOwn(fields, name)) return name;
  return Object.keys(fields).find((field) => fields[field]?.aliases?.includes(name));
}

export function joinPath(path: string, name: string): string {
  return path === "" ? name : `${path}.${name}`;
}

function repairObject(object: JsonObject, shape: InputShape, path: string): JsonObject {
  const fields = shape.fields ?? {};
  const repaired = new Map<string, unknown>();
  for (const [given, value] of Object.entries(object)) {
    if (value === undefined) continue;
    const name = fieldNamed(given, fields);
    if (name === undefined) {
      if (!shape.closed) repaired.set(given, value);
      // The fields of a tool's other actions arrive like this from clients that send every field.
      else if (value !== null && value !== "") throw unknownField(given, Object.keys(fields), path);
      continue;
    }
    const fieldShape = fields[name] as InputShape;
    const leftOut = value === null || !shape.required?.includes(name);
    if (leftOut && meansAbsent(value, fieldShape)) continue;
    const field = joinPath(path, name);
    const fixed = repair(value, fieldShape, field);
    if (repaired.has(name) && repaired.get(name) !== fixed) {
      throw new CallFailure("invalidArgument", {
        message: `"${field}" was given twice, under two of its names, with different values.`,
        suggestion: `Send only "${field}".`,
        field,
      });
    }
    repaired.set(name, fixed);
  }
  return Object.fromEntries(repaired);
}

function unknownField(given: string, known: string[], path: string): CallFailure {
  const field = joinPath(path, echo(given));
  const choices = known.length === 0 ? "It takes no fields." : `The fields are: ${known.join(", ")}.`;
  return new CallFailure("invalidArgument", {
    message: `"${field}" is not a field of this operation.`,
    suggestion: `${didYouMean(given, known)}${choices}`,
    field,
    validValues: known,
  });
}

/** Undoes what clients do to arguments, where that has one meaning. It never changes `value` itself. */
export function repair(value: unknown, shape: InputShape, path = ""): unknown {
  let current = value;
  if (typeof current === "string" && !admits(shape, "string")) {
    const parsed = parseJson(current);
    if (fitsType(parsed, shape)) current = parsed;
  }
  const { items } = shape;
  if (Array.isArray(current) && items) return current.map((item, index) => repair(item, items, `${path}[${index}]`));
  if (isJsonObject(current) && (shape.fields || shape.closed)) return repairObject(current, shape, path);
  return current;
}

/** Fills defaults into a repaired, valid value. */
export function applyDefaults(value: unknown, shape: InputShape): void {
  if (Array.isArray(value) && shape.items) for (const item of value) applyDefaults(item, shape.items);
  if (!isJsonObject(value) || !shape.fields) return;
  for (const [name, field] of Object.entries(shape.fields)) {
    const given = ownValue(value, name);
    if (given !== undefined) applyDefaults(given, field);
    else if (field.default !== undefined) {
      value[name] = typeof field.default === "object" ? structuredClone(field.default) : field.default;
    }
  }
}
