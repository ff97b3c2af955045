import type { JsonObject, JsonType } from "../../src/runtime/description.js";

/** JSON Schema 2020-12 as the generator keeps it: no shorthand, and every reference is `#/$defs/<Name>`. */
export type Schema = boolean | SchemaObject;

export interface SchemaObject {
  $ref?: string;
  type?: JsonType | JsonType[];
  enum?: unknown[];
  const?: unknown;
  description?: string;
  default?: unknown;
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema;
  unevaluatedProperties?: Schema;
  required?: string[];
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  "x-aliases"?: string[];
  "x-hint"?: string;
  "x-listAs"?: Schema;
  [keyword: string]: unknown;
}

export type Definitions = Map<string, Schema>;

const holdsOne = new Set([
  ...["items", "contains", "unevaluatedItems", "additionalProperties", "unevaluatedProperties", "propertyNames"],
  ...["not", "if", "then", "else", "x-listAs"],
]);
const holdsList = new Set(["allOf", "anyOf", "oneOf", "prefixItems"]);
const holdsMap = new Set(["properties", "patternProperties", "dependentSchemas"]);
const referencePrefix = "#/$defs/";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** A copy of `schema` with each direct subschema replaced. `path` leads from `schema` to it. */
export function mapSubschemas<Child>(
  schema: JsonObject,
  map: (child: Child, path: (string | number)[]) => unknown,
): SchemaObject {
  return mapValues(schema, (value, keyword) => {
    if (holdsOne.has(keyword)) return map(value as Child, [keyword]);
    if (holdsList.has(keyword)) return (value as Child[]).map((child, index) => map(child, [keyword, index]));
    if (holdsMap.has(keyword))
      return mapValues(value as Record<string, Child>, (child, key) => map(child, [keyword, key]));
    return value;
  });
}

export function referenceTo(name: string): SchemaObject {
  return { $ref: referencePrefix + name };
}

export function referencedName(reference: string): string {
  return reference.slice(referencePrefix.length);
}

/** The definitions that `schemas` use, directly or through others, in order of first use. */
export function reachable(schemas: Schema[], definitions: Definitions): Definitions {
  const found: Definitions = new Map();
  const visit = (schema: Schema): void => {
    if (typeof schema === "boolean") return;
    const name = schema.$ref && referencedName(schema.$ref);
    if (name && !found.has(name)) {
      found.set(name, definitions.get(name) ?? true);
      visit(found.get(name) as Schema);
    }
    mapSubschemas(schema, visit);
  };
  schemas.forEach(visit);
  return found;
}

/** A copy of `schema`, at every depth, without the keywords that `drop` picks. */
export function withoutKeywords(schema: Schema, drop: (keyword: string) => boolean): Schema {
  if (typeof schema === "boolean") return schema;
  const kept = Object.fromEntries(Object.entries(schema).filter(([keyword]) => !drop(keyword)));
  return mapSubschemas<Schema>(kept, (child) => withoutKeywords(child, drop));
}

/** `schema` with the definitions that it needs, so that it stands alone. */
export function standalone(
  schema: SchemaObject,
  definitions: Definitions,
  drop: (keyword: string) => boolean,
): SchemaObject {
  const bare = withoutKeywords(schema, drop) as SchemaObject;
  const used = [...reachable([bare], definitions)].map(([name, used]) => [name, withoutKeywords(used, drop)]);
  return used.length === 0 ? bare : { ...bare, $defs: Object.fromEntries(used) };
}
