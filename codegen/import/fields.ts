/** Makes the properties of an object into a tool's top-level fields. */
import { portableName } from "../check/portability.js";
import { claimName } from "../names.js";
import { sentences } from "../schema/describe.js";
import { isObject, type Schema, type SchemaObject } from "../schema/schema.js";
import type { DraftField } from "./draft.js";
import type { Note } from "./report.js";
import { asSchemaObject, type Schemas } from "./schemas.js";
import { asObject, withoutAccents } from "./text.js";

/** A value that the source takes, under its name there. */
export interface Slot extends DraftField {
  name: string;
  in: "path" | "query" | "header" | "body";
}

export interface FlatObject {
  slots: Slot[];
  /** What other fields may hold. */
  others: Schema;
  /** What it demands beyond each field's own schema. */
  rules: SchemaObject[];
  /** The fields that the rules name. */
  ruled: Set<string>;
  /** Whether the rules look at fields that they do not name, and so would see parameters too. */
  seesAll: boolean;
}

const branching = ["anyOf", "oneOf", "not", "if", "then", "else"];
const dependent = ["dependentRequired", "dependentSchemas"];
const overAll = ["minProperties", "maxProperties", "propertyNames", "patternProperties", "enum", "const"];

const isPortable = (name: string): boolean => portableName.test(name) && name !== "__proto__";

function inspect(rule: Schema, schemas: Schemas, flat: FlatObject, seen: Set<SchemaObject>): void {
  for (const part of schemas.parts(rule)) {
    if (seen.has(part)) continue;
    seen.add(part);
    const dependencies = { ...asObject(part.dependentRequired), ...asObject(part.dependentSchemas) };
    const needed = Object.values(asObject(part.dependentRequired)).flat() as string[];
    for (const name of [...Object.keys({ ...part.properties, ...dependencies }), ...(part.required ?? []), ...needed])
      flat.ruled.add(name);
    const others = part.additionalProperties ?? part.unevaluatedProperties ?? true;
    if (others !== true || overAll.some((keyword) => keyword in part)) flat.seesAll = true;
    const branches = [...branching.map((keyword) => part[keyword]), ...Object.values(asObject(part.dependentSchemas))];
    for (const branch of branches.flat()) if (isObject(branch)) inspect(branch, schemas, flat, seen);
  }
}

export function flatten(schema: SchemaObject, schemas: Schemas, note: Note): FlatObject {
  const flat: FlatObject = { slots: [], others: true, rules: [], ruled: new Set(), seesAll: false };
  const properties = new Map<string, SchemaObject>();
  const parts = [...schemas.parts(schema)];
  for (const part of parts) {
    for (const [name, given] of Object.entries(part.properties ?? {})) {
      const [known, next] = [properties.get(name), asSchemaObject(given)];
      const isNew = known !== undefined && JSON.stringify(known) !== JSON.stringify(next);
      properties.set(name, isNew ? { allOf: [known, next] } : next);
    }
    const others = part.additionalProperties ?? part.unevaluatedProperties ?? true;
    if (others !== true && flat.others !== false) flat.others = JSON.stringify(others) === "{}" ? true : others;
    const rule = Object.entries(part).filter(([key]) => [...branching, ...dependent, ...overAll].includes(key));
    if (rule.length > 0) flat.rules.push(Object.fromEntries(rule));
  }
  const shutsOut = (part: SchemaObject): boolean =>
    part.additionalProperties === false && Object.keys(part.properties ?? {}).length < properties.size;
  if (parts.some(shutsOut)) note("repaired", "a closed part of an allOf now allows the fields of the other parts.");
  const seen = new Set<SchemaObject>();
  for (const rule of flat.rules) inspect(rule, schemas, flat, seen);
  const required = new Set(parts.flatMap((part) => part.required ?? []));
  flat.slots = [...new Set([...properties.keys(), ...required, ...flat.ruled])].map((name) => ({
    name,
    in: "body",
    schema: { ...properties.get(name) },
    required: required.has(name),
  }));
  return flat;
}

/** Whether an object's rules mean the same when its fields stand beside `parameters`. */
export function keepsRules({ ruled, seesAll, slots }: FlatObject, parameters: Slot[]): boolean {
  const keepsName = (name: string): boolean => isPortable(name) && parameters.every((each) => each.name !== name);
  if (seesAll) return parameters.length === 0 && slots.every(({ name }) => keepsName(name));
  return [...ruled].every(keepsName);
}

/** The rules of the whole input, for an object whose fields are at its top level. */
export function inputRules(flat: FlatObject, parameters: Slot[], note: Note): SchemaObject {
  const hasPatterns = flat.rules.some((rule) => rule.patternProperties);
  if (keepsRules(flat, parameters)) {
    const patternProperties = Object.assign({}, ...flat.rules.map((rule) => rule.patternProperties));
    const rules = flat.rules.length > 1 ? { allOf: flat.rules } : flat.rules[0];
    return { ...rules, ...(hasPatterns && { patternProperties }), additionalProperties: flat.others };
  }
  const keywords = [...new Set(flat.rules.flatMap(Object.keys))].join(", ");
  note(
    "unchecked",
    `${keywords} of the whole object would mean something else with the fields renamed or beside others.`,
  );
  return { additionalProperties: hasPatterns || flat.others };
}

/** Gives each slot its own name where it can have it. Of two with one name, the earlier keeps it. */
export function nameFields<Each extends Slot>(slots: Each[], note: Note): Map<string, Each> {
  const owners = new Map<string, Each>();
  for (const slot of slots) if (isPortable(slot.name) && !owners.has(slot.name)) owners.set(slot.name, slot);
  const taken = new Set(owners.keys());
  const rename = (slot: Each): string => {
    const letters = withoutAccents(slot.name).replace(/\W+/g, "_");
    const valid = letters.replace(/^_+|_+$/g, "").slice(0, 52) || "field";
    const field = claimName(taken.has(valid) ? `${slot.in}_${valid}` : valid, taken, "_");
    const isShared = slots.some((other) => other !== slot && other.name === slot.name);
    const cause = isShared ? "another field has that name" : "some clients refuse that name";
    note("renamed", `"${slot.name}" (${slot.in}) is the field ${field}, since ${cause}.`);
    if (isShared || valid === "field")
      slot.schema.description = sentences(slot.schema.description, `The "${slot.name}" of the ${slot.in}.`);
    if (!isShared && slot.name !== "__proto__") slot.schema["x-aliases"] = [slot.name];
    return field;
  };
  return new Map(slots.map((slot) => [owners.get(slot.name) === slot ? slot.name : rename(slot), slot]));
}
