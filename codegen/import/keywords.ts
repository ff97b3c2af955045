/** Tidies the keywords of one schema node that hold no other schema. */
import { fullFormats } from "ajv-formats/dist/formats.js";
import type { JsonObject, JsonType } from "../../src/runtime/description.js";
import { sentences } from "../schema/describe.js";
import type { SchemaObject } from "../schema/schema.js";
import type { Note } from "./report.js";
import { asText } from "./text.js";

const jsonTypes = ["string", "number", "integer", "boolean", "null", "array", "object"];
const typeSpellings = new Map(
  Object.entries({ int: "integer", long: "integer", float: "number", double: "number", bool: "boolean" }),
).set("file", "string");
const bounds = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];
const counts = ["Length", "Items", "Properties", "Contains"].flatMap((what) => [`min${what}`, `max${what}`]);
const formatsWithoutRule = ["int64", "float", "double", "password"];
/** The validator reads these more narrowly than APIs do: it refuses `http://localhost`, `30s` and `09:30`. */
const formatsReadNarrowly = ["url", "duration", "time"];

function compiles(pattern: string): boolean {
  try {
    new RegExp(pattern, "u");
    return true;
  } catch {
    return false;
  }
}

/** A pattern as JavaScript reads it with the `u` flag, or undefined if it cannot be said so. */
export function portablePattern(given: string): string | undefined {
  const bare = /^\/(\^.*)\/g?$/s.exec(given)?.[1] ?? given;
  if (compiles(bare)) return bare;
  if (/\[:\w+:\]/.test(bare)) return undefined;
  const anchors: Record<string, string> = { A: "^", z: "$", Z: "$" };
  const escapes = (text: string): string =>
    text.replace(/\\(.)/gs, (all, character: string) => {
      if (/[ !"#%&',:;<=>@_`~-]/.test(character)) return `\\x${character.charCodeAt(0).toString(16)}`;
      return anchors[character] ?? all;
    });
  const repaired = bare
    .replaceAll("(?P<", "(?<")
    .replace(/\\[pPu]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\{\d+(?:,\d*)?\}|[{}\]]/gs, (token) => {
      if (token.length === 1) return `\\${token}`;
      return escapes(token.startsWith("[") ? token.replace(/(?<=\\[wds])-|(?<!\\)-(?=\\[wds])/gi, "\\-") : token);
    });
  return compiles(repaired) ? repaired : undefined;
}

function typesOf(source: JsonObject, note: Note): JsonType[] | undefined {
  if (source.type === undefined) return undefined;
  const given = [source.type].flat().map((type) => String(type).trim());
  const types = given.map((type) => typeSpellings.get(type.toLowerCase()) ?? type.toLowerCase());
  if (types.length > 0 && types.every((type) => jsonTypes.includes(type))) {
    if (types.join() !== given.join()) note("repaired", `the type "${given}" was read as "${types}".`);
    return [...new Set(types)] as JsonType[];
  }
  note("unchecked", `"${given}" is not a JSON type, so any value is allowed there.`);
  return undefined;
}

/** YAML turns an unquoted `1` or `true` into what a string field could never hold. */
function valuesOf(values: unknown[], types: JsonType[] | undefined, note: Note): unknown[] {
  const only = types?.filter((type) => type !== "null").join() ?? "";
  const typed = values.map((value) => {
    if (only === "string" && (typeof value === "number" || typeof value === "boolean")) return String(value);
    if (typeof value !== "string") return value;
    if (/^(integer|number)$/.test(only) && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
    return only === "boolean" && /^(true|false)$/.test(value) ? value === "true" : value;
  });
  if (typed.some((value, index) => value !== values[index]))
    note("repaired", "an enum or a default was given the type of its field.");
  return [...new Map(typed.map((value) => [JSON.stringify(value), value])).values()];
}

function limitsOf(source: JsonObject, note: Note): SchemaObject {
  const limits: SchemaObject = {};
  for (const keyword of [...bounds, ...counts, "multipleOf"]) {
    const given = source[keyword];
    if (given === undefined || given === null || typeof given === "boolean") continue;
    const value = asText(given) === "" ? Number.NaN : Number(given);
    // Binary fractions would refuse 0.07 as a multiple of 0.01.
    const least = keyword === "multipleOf" ? 1 : 0;
    if (bounds.includes(keyword) ? Number.isFinite(value) : Number.isInteger(value) && value >= least)
      limits[keyword] = value;
    else note("unchecked", `"${keyword}": ${JSON.stringify(given)} cannot be checked exactly.`);
  }
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (source[flag] !== true || limits[bound] === undefined) continue;
    limits[flag] = limits[bound];
    delete limits[bound];
  }
  return limits;
}

export function tidyKeywords(source: JsonObject, note: Note): SchemaObject {
  const node: SchemaObject = {};
  const remarks: string[] = [];
  const types = typesOf(source, note);
  if (types) node.type = types.length === 1 ? types[0] : types;
  if (Array.isArray(source.enum) && source.enum.length > 0) node.enum = valuesOf(source.enum, types, note);
  else if (source.enum !== undefined) note("unchecked", "an enum that is empty or not a list was dropped.");
  if (source.const !== undefined) node.const = source.const;
  Object.assign(node, limitsOf(source, note));
  if (source.multipleOf && !node.multipleOf) remarks.push(`A multiple of ${asText(source.multipleOf)}.`);

  const isFile =
    source.type === "file" || (source.contentMediaType === "application/octet-stream" && !source.contentEncoding);
  const format = isFile ? "binary" : asText(source.format);
  if (format !== "" && !formatsWithoutRule.includes(format)) {
    if (Object.hasOwn(fullFormats, format) && !formatsReadNarrowly.includes(format)) node.format = format;
    else {
      remarks.push(`Format: ${format}.`);
      note("unchecked", `the format "${format}" is named in the description instead.`);
    }
  }
  if (typeof source.pattern === "string") {
    const pattern = portablePattern(source.pattern);
    if (pattern === undefined) {
      remarks.push(`Pattern: ${source.pattern}`);
      note("unchecked", `JavaScript cannot read the pattern ${source.pattern}, so it is in the description instead.`);
    } else node.pattern = pattern;
    if (pattern && pattern !== source.pattern) note("repaired", `the pattern ${source.pattern} became ${pattern}`);
  }
  for (const flag of ["uniqueItems", "readOnly", "deprecated"]) if (source[flag] === true) node[flag] = true;
  if (source.default !== undefined) [node.default] = valuesOf([source.default], types, note);
  const description = sentences(asText(source.description) || asText(source.title), ...remarks);
  return description ? { ...node, description } : node;
}
