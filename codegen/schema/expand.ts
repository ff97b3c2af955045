import { fullFormats } from "ajv-formats/dist/formats.js";
import type { JsonObject, JsonType } from "../../src/runtime/description.js";
import type { Declared, FieldsSource, SchemaSource } from "../manifest.js";
import { claimName, identifier, pascalCase } from "../names.js";
import { type Place, type Problems, pointerKeys, suggest } from "../problems.js";
import { toCurrentDialect } from "./dialects.js";
import {
  type Definitions,
  isObject,
  mapSubschemas,
  referencedName,
  referenceTo,
  type Schema,
  type SchemaObject,
} from "./schema.js";

const primitives = ["string", "number", "integer", "boolean", "null", "object"];

/** The schema that `#` means, and what to call the parts of it that references point at. */
interface Root extends Declared<SchemaSource> {
  name: string;
}

export interface Field {
  schema: Schema;
  required: boolean;
}

export function objectSchema(fields: Map<string, Field>): SchemaObject {
  const properties = Object.fromEntries([...fields].map(([name, field]) => [name, field.schema]));
  const required = [...fields].filter(([, field]) => field.required).map(([name]) => name);
  return { type: "object", properties, ...(required.length > 0 && { required }), additionalProperties: false };
}

/** Turns what authors write (type texts, field maps, any dialect, local references) into plain JSON Schema. */
export class Expander {
  readonly definitions: Definitions = new Map();
  /** Where each schema node was written, for the checks that come later. */
  readonly places = new Map<SchemaObject, Place>();
  private readonly hoisted = new Map<string, string>();
  private readonly opened = new Set<string>();

  constructor(
    private readonly types: Map<string, Declared<SchemaSource>>,
    private readonly takenNames: Set<string>,
    private readonly problems: Problems,
  ) {
    for (const name of types.keys()) takenNames.add(name);
    for (const name of types.keys()) this.define(name);
  }

  schema(source: SchemaSource, place: Place, name: string): Schema {
    return this.expand(source, place, { source, place, name });
  }

  fields(source: FieldsSource, place: Place, name: string, root?: Root): Map<string, Field> {
    const fields = new Map<string, Field>();
    const entries = typeof source === "string" ? [["...", source] as const] : Object.entries(source);
    for (const [key, value] of entries) {
      const here = typeof source === "string" ? place : place.at(key);
      if (key === "...") {
        for (const type of String(value).split(",")) this.spread(type.trim(), here, fields);
        continue;
      }
      const field = key.replace(/\?$/, "");
      if (field !== key && Object.hasOwn(source as object, field))
        this.problems.report(here, `"${field}" appears twice. Keep one.`);
      const schema = this.expand(value, here, root ?? { source: value, place: here, name: name + pascalCase(field) });
      fields.set(field, { schema, required: field === key && !this.hasDefault(schema) });
    }
    return fields;
  }

  /** A shared type. Undefined while it is itself being expanded. */
  private define(name: string): Schema | undefined {
    const declared = this.types.get(name);
    if (declared !== undefined && !this.opened.has(name)) {
      this.opened.add(name);
      this.definitions.set(name, this.schema(declared.source, declared.place, name));
    }
    return this.definitions.get(name);
  }

  /** `schema` and the named types that it stands for, nearest first. */
  private chain(schema: Schema | undefined): SchemaObject[] {
    const chain: SchemaObject[] = [];
    for (let link = schema; isObject(link) && !chain.includes(link);) {
      chain.push(link);
      link = link.$ref === undefined ? undefined : this.define(referencedName(link.$ref));
    }
    return chain;
  }

  private hasDefault(schema: Schema): boolean {
    return this.chain(schema).some((link) => link.default !== undefined);
  }

  private spread(type: string, place: Place, into: Map<string, Field>): void {
    const object = this.chain(this.named(type, place)).find((link) => link.properties);
    if (object?.properties === undefined) {
      if (this.types.has(type))
        this.problems.report(place, `"${type}" has no fields to take, or takes its own. Name an object type.`);
      return;
    }
    for (const [name, schema] of Object.entries(object.properties)) {
      into.set(name, { schema, required: object.required?.includes(name) ?? false });
    }
  }

  private named(name: string, place: Place): SchemaObject {
    if (name === "any") return {};
    if (primitives.includes(name)) return { type: name as JsonType };
    if (this.types.has(name)) return referenceTo(name);
    const remedy = `Declare it under "types", or use one of: any, ${primitives.join(", ")}.`;
    this.problems.report(
      place,
      `"${name}" is not a type. ${suggest(name, [...primitives, ...this.types.keys()], remedy)}`,
    );
    return {};
  }

  /** Reads `A|B[]|null: description`. */
  private typeText(text: string, place: Place): SchemaObject {
    const [, type = "", description] = /^([^:]*)(?::(.*))?$/s.exec(text) ?? [];
    const member = (name: string): SchemaObject =>
      name.endsWith("[]") ? { type: "array", items: member(name.slice(0, -2)) } : this.named(name, place);
    const members = [...new Set(type.split("|").map((name) => name.trim()))].map(member);
    const allPrimitive = members.every((each) => Object.keys(each).join() === "type");
    const union = allPrimitive ? { type: members.map((each) => each.type as JsonType) } : { anyOf: members };
    return { ...(members.length === 1 ? members[0] : union), ...(description && { description: description.trim() }) };
  }

  private expand(source: SchemaSource, place: Place, root: Root): Schema {
    if (typeof source === "boolean") return source;
    const schema = typeof source === "string" ? this.typeText(source, place) : this.expandObject(source, place, root);
    this.places.set(schema, place);
    return schema;
  }

  private expandObject(source: JsonObject, place: Place, root: Root): SchemaObject {
    const { is, fields, aliases, hint, listAs, ...keywords } = toCurrentDialect(source);
    this.checkKeywords(source, place, root);
    const own = mapSubschemas<SchemaSource>(keywords, (child, path) => this.expand(child, place.at(...path), root));
    if (own.$ref !== undefined) Object.assign(own, this.reference(own.$ref, place.at("$ref"), root));
    const base = typeof is === "string" ? this.typeText(is, place.at("is")) : {};
    const object = fields ? objectSchema(this.fields(fields as FieldsSource, place.at("fields"), root.name, root)) : {};
    const clash = ["$ref", "anyOf", "items", "properties", "required"].find(
      (key) => key in own && (key in base || key in object),
    );
    if (clash)
      this.problems.report(
        place.at(clash),
        `"${clash}" would replace what "is" or "fields" says. Move it into "allOf".`,
      );
    return {
      ...base,
      ...object,
      ...own,
      ...(aliases !== undefined && { "x-aliases": aliases as string[] }),
      ...(hint !== undefined && { "x-hint": hint as string }),
      ...(listAs !== undefined && { "x-listAs": this.expand(listAs as SchemaSource, place.at("listAs"), root) }),
    };
  }

  private checkKeywords(source: JsonObject, place: Place, root: Root): void {
    const { format, pattern, patternProperties = {} } = source;
    if (typeof format === "string" && !Object.hasOwn(fullFormats, format)) {
      const remedy = suggest(format, Object.keys(fullFormats), 'Say it in the description, or use "pattern".');
      this.problems.report(place.at("format"), `the format "${format}" cannot be checked. ${remedy}`);
    }
    if (source.$id !== undefined && source !== root.source && JSON.stringify(source).includes('"$ref":')) {
      this.problems.report(
        place.at("$id"),
        'a nested "$id" changes what references mean. Move this schema to "types".',
      );
    }
    const patterns = Object.keys(patternProperties as JsonObject).map(
      (key) => [key, place.at("patternProperties", key)] as const,
    );
    if (typeof pattern === "string") patterns.push([pattern, place.at("pattern")]);
    for (const [text, at] of patterns) {
      try {
        new RegExp(text, "u");
      } catch (error) {
        this.problems.report(at, `${(error as Error).message}. Write it as JavaScript reads it with the "u" flag.`);
      }
    }
  }

  /** Gives the target of a local reference a name of its own, so that every reference has one form. */
  private reference(reference: string, place: Place, root: Root): SchemaObject {
    const keys = /^#(\/(?:[^%]|%[\da-f]{2})*)?$/i.test(reference)
      ? pointerKeys(decodeURIComponent(reference.slice(1)))
      : undefined;
    const target = keys?.reduce<unknown>(
      (node, key) => Object.getOwnPropertyDescriptor(node ?? {}, key)?.value,
      root.source,
    );
    const last = keys?.at(-1) ?? "";
    if (
      keys === undefined ||
      !(isObject(target) || typeof target === "boolean" || (keys.at(-2) === "$defs" && target))
    ) {
      if (keys?.length === 2 && this.types.has(last)) return referenceTo(last);
      const remedy = keys
        ? 'Point it at a part of this schema, or at "#/$defs/<a shared type>".'
        : 'Copy its target into "types".';
      this.problems.report(place, `the reference "${reference}" cannot be followed. ${remedy}`);
      return {};
    }
    if (keys.length === 0 && this.types.get(root.name)?.source === root.source) return referenceTo(root.name);
    const targetPlace = root.place.at(...keys);
    let name = this.hoisted.get(String(targetPlace));
    if (name === undefined) {
      name = claimName(identifier(root.name + (pascalCase(last) || "Node")), this.takenNames);
      this.hoisted.set(String(targetPlace), name);
      this.definitions.set(name, this.expand(target as SchemaSource, targetPlace, root));
    }
    return referenceTo(name);
  }
}
