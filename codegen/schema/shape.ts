import type { JsonType } from "../../src/runtime/description.js";
import { type Definitions, isObject, mapValues, referencedName, type Schema, type SchemaObject } from "./schema.js";

export const limitKeywords = [
  ...["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "format", "pattern", "minItems", "maxItems"],
] as const;
export type Limits = Partial<Record<(typeof limitKeywords)[number], number | string>>;

/**
 * A schema with references inlined and unions merged. It allows all that the schema does, and maybe more.
 * The tool list, repair, the CLI and the docs are all made from it.
 */
export interface Shape {
  /** Absent when any type is allowed. */
  types?: JsonType[];
  values?: unknown[];
  fields?: Record<string, Shape>;
  required: string[];
  closed: boolean;
  items?: Shape;
  limits: Limits;
  description?: string;
  hint?: string;
  default?: unknown;
  aliases?: string[];
  listAs?: Shape;
  /** The node that declares it, through which its place in the manifest is found. */
  origin?: SchemaObject;
}

/** Inlining a web of references grows without bound; below this depth only the validator looks. */
const deepest = 8;
/** A web that is wide as well is followed less deeply. */
const mostNodes = 3000;

const anything: Shape = { required: [], closed: false, limits: {} };

export function typeOfValue(value: unknown): JsonType {
  if (value === null) return "null";
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "number";
  return Array.isArray(value) ? "array" : (typeof value as JsonType);
}

export function admits(shape: Shape, type: JsonType): boolean {
  return (
    shape.types === undefined || shape.types.includes(type) || (type === "integer" && shape.types.includes("number"))
  );
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function tidyTypes(types: JsonType[]): JsonType[] {
  return distinct(types).filter((type) => type !== "integer" || !types.includes("number"));
}

function both<Part>(a: Part | undefined, b: Part | undefined, merge: (a: Part, b: Part) => Part): Part | undefined {
  return a === undefined || b === undefined ? (a ?? b) : merge(a, b);
}

const fieldOf = (shape: Shape, name: string): Shape | undefined =>
  shape.fields && Object.hasOwn(shape.fields, name) ? shape.fields[name] : undefined;

/** What is allowed by both. Where they describe it differently, `a` wins. */
function intersect(a: Shape, b: Shape): Shape {
  const fields =
    (a.fields ?? b.fields) &&
    Object.keys({ ...a.fields, ...b.fields }).flatMap((name) => {
      const [inA, inB] = [fieldOf(a, name), fieldOf(b, name)];
      return (!inA && a.closed) || (!inB && b.closed) ? [] : [[name, both(inA, inB, intersect)]];
    });
  return {
    types: both(a.types, b.types, (x, y) =>
      tidyTypes([...x, ...y].filter((type) => admits(a, type) && admits(b, type))),
    ),
    values: both(a.values, b.values, (x, y) => x.filter((value) => y.some((other) => same(value, other)))),
    fields: fields && Object.fromEntries(fields),
    required: distinct([...a.required, ...b.required]),
    closed: a.closed || b.closed,
    items: both(a.items, b.items, intersect),
    limits: { ...b.limits, ...a.limits },
    description: a.description ?? b.description,
    hint: a.hint ?? b.hint,
    default: a.default === undefined ? b.default : a.default,
    aliases: a.aliases ?? b.aliases,
    listAs: a.listAs ?? b.listAs,
    origin: a.origin ?? b.origin,
  };
}

function sharedLimits(shapes: Shape[]): Limits {
  const typeOf = (keyword: string): JsonType => {
    if (keyword.endsWith("Items")) return "array";
    return /Length$|format|pattern/.test(keyword) ? "string" : "integer";
  };
  const shared = limitKeywords.flatMap((keyword) => {
    const limits = distinct(
      shapes.filter((shape) => admits(shape, typeOf(keyword))).map((shape) => shape.limits[keyword]),
    );
    return limits.length === 1 && limits[0] !== undefined ? [[keyword, limits[0]]] : [];
  });
  return Object.fromEntries(shared);
}

/** What is allowed by any of them. `lenient` takes a field's shape from the members that declare it. */
export function union(members: Shape[], lenient = false): Shape {
  if (members.length === 1) return members[0] as Shape;
  const objects = members.filter((member) => admits(member, "object"));
  const arrays = members.filter((member) => admits(member, "array"));
  const names = distinct(objects.flatMap((object) => Object.keys(object.fields ?? {})));
  const unionOf = (name: string): Shape =>
    union(
      objects.flatMap((object) => fieldOf(object, name) ?? (object.closed || lenient ? [] : anything)),
      lenient,
    );
  const valuesOf = (member: Shape): unknown[] | undefined =>
    member.values ?? (same(member.types, ["null"]) ? [null] : undefined);
  const first = <Key extends keyof Shape>(key: Key): Shape[Key] | undefined =>
    members.find((member) => member[key] !== undefined)?.[key];
  const defaults = distinct(members.filter((member) => !same(member.types, ["null"])).map((member) => member.default));
  return {
    types: members.every((member) => member.types)
      ? tidyTypes(members.flatMap((member) => member.types ?? []))
      : undefined,
    values: members.every(valuesOf) ? distinct(members.flatMap((member) => valuesOf(member) ?? [])) : undefined,
    fields: objects.some((object) => object.fields)
      ? Object.fromEntries(names.map((name) => [name, unionOf(name)]))
      : undefined,
    required: (objects[0]?.required ?? []).filter((name) => objects.every((object) => object.required.includes(name))),
    closed: objects.length > 0 && objects.every((object) => object.closed),
    items:
      arrays.length > 0 && arrays.every((array) => array.items)
        ? union(
            arrays.map((array) => array.items as Shape),
            lenient,
          )
        : undefined,
    limits: sharedLimits(members),
    description: first("description"),
    hint: first("hint"),
    default: defaults.length === 1 ? defaults[0] : undefined,
    aliases: first("aliases"),
    listAs: members.every((member) => member.listAs)
      ? union(members.map((member) => member.listAs as Shape))
      : undefined,
    origin: first("origin"),
  };
}

/**
 * `lenient` is for what is shown: a field that only one branch of a union declares keeps that branch's type.
 * Repair needs the strict reading, in which an open branch allows anything there.
 */
export function shapeOf(root: Schema, definitions: Definitions, lenient: boolean, levels = deepest): Shape {
  let nodes = 0;
  const leaves = new Map<string, Shape>();
  const visit = (schema: Schema, open: string[], depth: number): Shape => {
    if (!isObject(schema)) return schema ? anything : { ...anything, types: [] };
    if (++nodes > mostNodes && levels > 1) return anything;
    const parts = [own(schema, open, depth)];
    if (schema.$ref !== undefined) {
      const name = referencedName(schema.$ref);
      // A type that holds itself is followed once more, only to learn what kind of value it is.
      const level = open.includes(name) ? deepest : depth;
      const isLeaf = level >= levels;
      const target = (isLeaf && leaves.get(name)) || visit(definitions.get(name) ?? true, [...open, name], level);
      if (isLeaf) leaves.set(name, target);
      parts.push(target);
    }
    for (const member of schema.allOf ?? []) parts.push(visit(member, open, depth));
    for (const members of [schema.anyOf, schema.oneOf]) {
      if (members)
        parts.push(
          union(
            members.map((member) => visit(member, open, depth)),
            lenient,
          ),
        );
    }
    return parts.reduce(intersect);
  };

  const own = (schema: SchemaObject, open: string[], depth: number): Shape => {
    const values = "const" in schema ? [schema.const] : schema.enum;
    const declared: Shape = { ...anything, types: schema.type && tidyTypes([schema.type].flat()) };
    const inside = depth < levels;
    const child = (member: Schema): Shape => visit(member, open, depth + 1);
    const members = schema.prefixItems
      ? [...schema.prefixItems, schema.items ?? !lenient]
      : [schema.items ?? []].flat();
    const matchesPatterns = schema.patternProperties !== undefined;
    return {
      types: values ? tidyTypes(values.map(typeOfValue).filter((type) => admits(declared, type))) : declared.types,
      values: values?.filter((value) => admits(declared, typeOfValue(value))),
      fields: inside && schema.properties ? mapValues(schema.properties, child) : undefined,
      required: schema.required ?? [],
      closed: inside && schema.additionalProperties === false && !matchesPatterns,
      items: inside && members.length > 0 ? union(members.map(child), lenient) : undefined,
      limits: Object.fromEntries(
        limitKeywords.filter((keyword) => keyword in schema).map((keyword) => [keyword, schema[keyword]]),
      ),
      description: schema.description,
      hint: schema["x-hint"],
      default: schema.default,
      aliases: schema["x-aliases"],
      listAs: schema["x-listAs"] === undefined || !inside ? undefined : child(schema["x-listAs"]),
      origin: schema,
    };
  };
  const shape = visit(root, [], 0);
  return nodes > mostNodes && levels > 1 ? shapeOf(root, definitions, lenient, Math.ceil(levels / 2)) : shape;
}
