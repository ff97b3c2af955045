/** A schema as the list of forms that a value may take, each of one JSON type, with references and `allOf` merged. */
import type { JsonType } from "../../src/runtime/description.js";
import {
  type Definitions,
  isObject,
  referencedName,
  type Schema,
  type SchemaObject,
  standalone,
} from "../schema/schema.js";
import { typeOfValue } from "../schema/shape.js";

export interface Form {
  type: JsonType;
  /** As JSON texts. Absent when any value of the type will do. */
  values?: string[];
  bounds: Record<string, number>;
  properties: Record<string, Schema>;
  required: string[];
  /** What other properties, or an array's items, must be. */
  rest: Schema;
  /** Rules whose strength cannot be compared, each as a text. */
  rules: string[];
}

const allTypes: JsonType[] = ["string", "number", "boolean", "null", "array", "object"];
const numberBounds = ["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum"];
const boundsOf: Partial<Record<JsonType, string[]>> = {
  ...{ string: ["minLength", "maxLength"], number: numberBounds, integer: numberBounds },
  ...{ array: ["minItems", "maxItems"], object: ["minProperties", "maxProperties"] },
};
const rulesOf: Partial<Record<JsonType, string[]>> = {
  ...{ string: ["pattern", "format"], number: ["multipleOf"], integer: ["multipleOf"] },
  array: ["uniqueItems", "prefixItems", "contains", "minContains", "maxContains", "unevaluatedItems"],
  object: ["patternProperties", "propertyNames", "dependentRequired", "dependentSchemas", "unevaluatedProperties"],
};
const mostForms = 1000;

export const isLowerBound = (keyword: string): boolean => /min/i.test(keyword);
const isNote = (keyword: string): boolean => /^(x-|description$|title$|default$|deprecated$|examples?$)/.test(keyword);
const both = (a: Schema, b: Schema): Schema => (a === true ? b : b === true ? a : a && b && { allOf: [a, b] });
export const schemaOf = ({ properties, rest }: Form, name: string): Schema =>
  Object.hasOwn(properties, name) ? (properties[name] as Schema) : rest;

function intersect(a: Form, b: Form): Form[] {
  const types = [a.type, b.type].sort().join();
  const values = a.values && b.values ? a.values.filter((value) => b.values?.includes(value)) : (a.values ?? b.values);
  if ((a.type !== b.type && types !== "integer,number") || values?.length === 0) return [];
  const bounds = { ...a.bounds, ...b.bounds };
  for (const [keyword, bound] of Object.entries(a.bounds))
    bounds[keyword] = (isLowerBound(keyword) ? Math.max : Math.min)(bound, bounds[keyword] as number);
  const names = Object.keys({ ...a.properties, ...b.properties });
  const properties = Object.fromEntries(names.map((name) => [name, both(schemaOf(a, name), schemaOf(b, name))]));
  const [required, rules] = [
    [...a.required, ...b.required],
    [...a.rules, ...b.rules],
  ];
  return [
    {
      type: a.type === b.type ? a.type : "integer",
      values,
      bounds,
      properties,
      required,
      rest: both(a.rest, b.rest),
      rules,
    },
  ];
}

function ownForms(schema: SchemaObject, definitions: Definitions): Form[] {
  const listed = "const" in schema ? [schema.const] : schema.enum;
  const asRule = (keywords: string[]): string[] => {
    const given = keywords.filter((keyword) => schema[keyword] !== undefined && schema[keyword] !== false);
    const rule = Object.fromEntries(given.map((keyword) => [keyword, schema[keyword]]));
    return given.length === 0 ? [] : [JSON.stringify(standalone(rule, definitions, isNote))];
  };
  return [schema.type ?? allTypes].flat().flatMap((type) => {
    const values = listed?.filter((value) => [type, type === "number" && "integer"].includes(typeOfValue(value)));
    if (values?.length === 0) return [];
    const closed =
      type === "object" && schema.unevaluatedProperties === false ? ['{"unevaluatedProperties":false}'] : [];
    return {
      type,
      values: values?.map((value) => JSON.stringify(value)),
      bounds: Object.fromEntries(
        (boundsOf[type] ?? []).flatMap((keyword) => (keyword in schema ? [[keyword, schema[keyword] as number]] : [])),
      ),
      properties: (type === "object" && schema.properties) || {},
      required: (type === "object" && schema.required) || [],
      rest: (type === "object" ? schema.additionalProperties : type === "array" ? schema.items : true) ?? true,
      rules: [
        ...closed,
        ...[...(rulesOf[type] ?? []), "not"].flatMap((keyword) => asRule([keyword])),
        ...asRule(["if", "then", "else"]),
      ],
    };
  });
}

export function formsOf(schema: Schema, definitions: Definitions): Form[] {
  if (!isObject(schema)) return schema ? ownForms({}, definitions) : [];
  const of = (member: Schema): Form[] => formsOf(member, definitions);
  const parts = [
    ...(schema.$ref ? [of(definitions.get(referencedName(schema.$ref)) ?? true)] : []),
    ...(schema.allOf ?? []).map(of),
    ...[schema.anyOf, schema.oneOf].flatMap((members) => (members ? [members.flatMap(of)] : [])),
  ];
  return parts.reduce(
    // Past the limit, forms are merged into one rule: any change to it then counts.
    (forms, part) =>
      forms.length * part.length > mostForms * allTypes.length
        ? forms.map((form) => ({ ...form, rules: [...form.rules, JSON.stringify(part)] }))
        : forms.flatMap((form) => part.flatMap((other) => intersect(form, other))),
    ownForms(schema, definitions),
  );
}
