import { compile, type JSONSchema } from "json-schema-to-typescript";
import type { JsonType } from "../../src/runtime/description.js";
import type { ServerModel } from "../model/model.js";
import { describeLimits, sentences } from "../schema/describe.js";
import { type Definitions, isObject, referencedName, type Schema, type SchemaObject } from "../schema/schema.js";
import { shapeOf } from "../schema/shape.js";
import { docText, type Files, header } from "./print.js";

const named = (tsType: string): JSONSchema => ({ tsType });

function literalType(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalType).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${JSON.stringify(key)}: ${literalType(item)}`)
    .join("; ")} }`;
}

function oneOrUnion(members: JSONSchema[]): JSONSchema {
  if (members.some((member) => member.tsType === "unknown")) return named("unknown");
  return members.length > 1 ? { anyOf: members } : (members[0] ?? named("never"));
}

/**
 * Rewrites a schema in the few forms that json-schema-to-typescript prints faithfully. Left to itself it
 * loses tuples and the siblings of a union, invents numbered names, and writes index signatures that do not compile.
 */
class TypeView {
  constructor(private readonly definitions: Definitions) {}

  of(schema: Schema): JSONSchema {
    if (!isObject(schema)) return named(schema ? "unknown" : "never");
    const unions = [schema.anyOf, schema.oneOf].flatMap((members) =>
      members ? oneOrUnion(members.map((member) => this.of(member))) : [],
    );
    const others = [
      ...(schema.$ref ? [named(referencedName(schema.$ref))] : []),
      ...(schema.allOf ?? []).map((member) => this.of(member)),
      ...unions,
    ].filter((part) => part.tsType !== "unknown");
    const own = this.own(schema, others.length > 0);
    const parts = own === undefined ? others : [own, ...others];
    return parts.length > 1 ? { allOf: parts } : (parts[0] ?? named("unknown"));
  }

  documented(schema: Schema): JSONSchema {
    const shape = shapeOf(schema, this.definitions, true, 0);
    const description = docText(sentences(shape.description, describeLimits(shape)));
    return { ...this.of(schema), ...(description && { description }) };
  }

  private own(schema: SchemaObject, hasOtherParts: boolean): JSONSchema | undefined {
    if ("const" in schema || schema.enum) {
      const { values = [] } = shapeOf({ ...schema, anyOf: undefined, oneOf: undefined }, this.definitions, true, 0);
      return oneOrUnion(values.map((value) => named(literalType(value))));
    }
    const implied = [
      ...(schema.properties ? ["object"] : []),
      ...((schema.items ?? schema.prefixItems) ? ["array"] : []),
    ];
    const types = (schema.type === undefined ? implied : [schema.type].flat()) as JsonType[];
    if (types.length === 0 || (hasOtherParts && types.join() === "object" && !schema.properties)) return undefined;
    return oneOrUnion(types.map((type) => this.ofType(schema, type)));
  }

  private ofType(schema: SchemaObject, type: JsonType): JSONSchema {
    if (type === "object") return this.object(schema);
    if (type !== "array") return named(type === "integer" ? "number" : type);
    const rest = schema.items ?? true;
    if (!schema.prefixItems) return { type: "array", items: this.of(rest) };
    const items = schema.prefixItems.map((item) => this.of(item));
    const minItems = Math.min(schema.minItems ?? 0, items.length);
    return { type: "array", items, minItems, additionalItems: rest === false ? false : this.of(rest) };
  }

  private object(schema: SchemaObject): JSONSchema {
    const properties = Object.fromEntries(
      Object.entries(schema.properties ?? {}).map(([name, property]) => [name, this.documented(property)]),
    );
    const others = [
      ...Object.values(schema.patternProperties ?? {}),
      schema.additionalProperties ?? schema.unevaluatedProperties ?? true,
    ];
    const open = others.filter((other) => other !== false);
    const hasProperties = Object.keys(properties).length > 0;
    if (!hasProperties && open.length === 0) return named("{ [key: string]: never }");
    // An index signature must also fit the named properties, so beside them it can only be `unknown`.
    const index = hasProperties ? named("unknown") : oneOrUnion(open.map((other) => this.of(other)));
    const required = schema.required?.filter((name) => Object.hasOwn(properties, name));
    return { type: "object", properties, required, additionalProperties: open.length > 0 && index };
  }
}

export async function emitTypes(model: ServerModel): Promise<Files> {
  const view = new TypeView(model.definitions);
  const declarations: [string, Schema | undefined][] = [
    ...[...model.definitions].sort(([a], [b]) => (a < b ? -1 : 1)),
    ["Envelope", model.envelope],
    ["Traits", model.traits],
    ...model.operations.flatMap(({ typeName, input, output, description }): [string, Schema][] => [
      [`${typeName}Input`, { ...input, description }],
      [`${typeName}Output`, output],
    ]),
  ];
  const texts: string[] = [];
  for (const [name, schema] of declarations) {
    if (schema === undefined) continue;
    // The library would respell some names, so each type is printed under a fixed one and renamed.
    const text = await compile(structuredClone(view.documented(schema)), "Root", {
      bannerComment: "",
      style: { printWidth: 120 },
    });
    texts.push(text.replace(/^export (type|interface) Root\b/m, `export $1 ${name}`).trim());
  }
  const compact = texts.join("\n\n").replace(/^( *)\/\*\*\n +\* (.*)\n +\*\/$/gm, "$1/** $2 */");
  return { [`${model.name}/types.ts`]: `${header(model)}\n${compact}\n` };
}
