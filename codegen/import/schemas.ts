import type { JsonObject } from "../../src/runtime/description.js";
import { claimName, pascalCase } from "../names.js";
import { whyInvalid } from "../schema/ajv.js";
import { sentences } from "../schema/describe.js";
import { toCurrentDialect } from "../schema/dialects.js";
import {
  type Definitions,
  isObject,
  mapValues,
  referencedName,
  referenceTo,
  type Schema,
  type SchemaObject,
} from "../schema/schema.js";
import { portablePattern, tidyKeywords } from "./keywords.js";
import { type Note, type Report, Skip } from "./report.js";
import { asList, asObject, withoutAccents } from "./text.js";

/** Where a schema's references lead. Those with the same `key` are one type. */
export type Resolver = (reference: string) => { target: unknown; name: string; key?: unknown };

export interface Dialect {
  /** OpenAPI 3.0 gives the rules beside a `$ref` no meaning. */
  ignoresSiblings: boolean;
  /** Otherwise a default is only described: a proxy that sent it would overwrite what a PATCH leaves out. */
  appliesDefaults: boolean;
}

interface Scope {
  resolve: Resolver;
  note: Note;
  /** The schema whose `allOf` is being read. */
  whole?: JsonObject;
}

const mostLevels = 40;
const holdsOne = ["items", "contains", "unevaluatedItems", "additionalProperties", "unevaluatedProperties"];
const conditions = ["not", "if", "then", "else"];
const unions = ["allOf", "anyOf", "oneOf"] as const;
const notes = ["description", "default", "readOnly", "deprecated", "nullable"];

export const asSchemaObject = (schema: Schema): SchemaObject => (isObject(schema) ? schema : schema ? {} : { not: {} });

export function describeDefault(node: SchemaObject): void {
  if (node.default !== undefined && node.default !== null && node.default !== "")
    node.description = sentences(node.description, `Default: ${JSON.stringify(node.default)}.`);
  delete node.default;
}

function orNull(node: SchemaObject): SchemaObject {
  if ([...unions, "$ref", "const", "not"].some((keyword) => keyword in node)) {
    const entries = Object.entries(node);
    const rules = Object.fromEntries(entries.filter(([keyword]) => !notes.includes(keyword)));
    const rest = Object.fromEntries(entries.filter(([keyword]) => notes.includes(keyword)));
    return { anyOf: [rules, { type: "null" }], ...rest };
  }
  if (node.type) node.type = [...new Set([node.type, "null" as const].flat())];
  if (node.enum && !node.enum.includes(null)) node.enum = [...node.enum, null];
  return node;
}

/** Turns other people's schemas into the generator's own form. What references point at becomes a named type. */
export class Schemas {
  readonly definitions: Definitions = new Map();
  private readonly names = new Map<unknown, string>();
  private readonly pending: { name: string; target: unknown; resolve: Resolver }[] = [];
  private readonly defaults: [SchemaObject, Note][] = [];
  private readonly acyclic = new Set<string>();

  constructor(
    private readonly takenNames: Set<string>,
    private readonly dialect: Dialect,
    private readonly report: Report,
  ) {}

  convert(source: unknown, resolve: Resolver, note: Note): SchemaObject {
    const schema = asSchemaObject(this.node(source ?? {}, { resolve, note }, 0));
    // A queue, since a chain of references can be longer than the stack is deep.
    for (const { name, target, resolve } of this.pending)
      this.definitions.set(name, this.node(target, { resolve, note: this.report.about(name) }, 0));
    for (const { name } of this.pending.splice(0)) this.breakCycles(name, []);
    for (const [node, note] of this.defaults.splice(0)) {
      if (whyInvalid(node.default, node, this.definitions) === undefined) continue;
      note("repaired", `the default ${JSON.stringify(node.default)} was dropped, since its own schema rejects it.`);
      delete node.default;
    }
    return schema;
  }

  /** `schema`, and all that applies with it through `$ref` and `allOf`. */
  parts(schema: Schema, found: Set<SchemaObject> = new Set()): Set<SchemaObject> {
    if (!isObject(schema) || found.has(schema)) return found;
    found.add(schema);
    if (schema.$ref) this.parts(this.definitions.get(referencedName(schema.$ref)) ?? true, found);
    for (const member of schema.allOf ?? []) this.parts(member, found);
    return found;
  }

  private node(given: unknown, scope: Scope, level: number): Schema {
    if (typeof given === "boolean") return given;
    if (!isObject(given) || level > mostLevels) {
      const cause = isObject(given) ? `is nested deeper than ${mostLevels} levels` : "is not an object";
      scope.note("unchecked", `a schema ${cause}, so any value is allowed there.`);
      return {};
    }
    const isReference = typeof given.$ref === "string";
    const kept = (keyword: string): boolean =>
      !(isReference && this.dialect.ignoresSiblings) || notes.includes(keyword);
    const source = Object.fromEntries(Object.entries(given).filter(([keyword]) => kept(keyword)));
    let node: SchemaObject = {
      ...(isReference && this.reference(given.$ref as string, scope)),
      ...tidyKeywords(source, scope.note),
      ...this.children(source, scope, level),
    };
    if (source.$dynamicRef ?? source.$recursiveRef) scope.note("unchecked", "a dynamic reference allows any value.");
    const [only, second] = node.allOf ?? [];
    if (isObject(only) && second === undefined && Object.keys(node).every((key) => [...notes, "allOf"].includes(key))) {
      delete node.allOf;
      node = { ...only, ...node };
    }
    // An enum that lists null means to allow it, whatever its type says.
    if (source.nullable === true || source["x-nullable"] === true || (node.type && node.enum?.includes(null)))
      node = orNull(node);
    if (!this.dialect.appliesDefaults) describeDefault(node);
    else if (node.default !== undefined) this.defaults.push([node, scope.note]);
    return node;
  }

  private children(given: JsonObject, scope: Scope, level: number): SchemaObject {
    const source = toCurrentDialect({ ...given, nullable: undefined, dependencies: asObject(given.dependencies) });
    const { whole = given, ...inner } = scope;
    const child = (value: unknown): Schema => this.node(value, inner, level + 1);
    const part = (value: unknown): Schema => this.node(value, { ...inner, whole }, level + 1);
    const named = (map: unknown): JsonObject => {
      const entries = Object.entries(asObject(map)).filter(([name]) => name !== "__proto__");
      if (Object.hasOwn(asObject(map), "__proto__")) scope.note("omitted", '"__proto__" cannot be a name.');
      return Object.fromEntries(entries);
    };
    const node: SchemaObject = {};
    for (const keyword of ["properties", "dependentSchemas"])
      if (isObject(source[keyword])) node[keyword] = mapValues(named(source[keyword]), child);
    const properties = asObject(source.properties);
    const required = [
      ...asList(source.required).map(String),
      ...Object.keys(properties).filter((name) => asObject(properties[name]).required === true),
    ].filter((name) => name !== "__proto__" && !this.isReadOnly(whole, name, scope));
    if (required.length > 0) node.required = [...new Set(required)];
    if (isObject(source.dependentRequired))
      node.dependentRequired = mapValues(named(source.dependentRequired), (list) => [
        ...new Set(asList(list).map(String)),
      ]);
    for (const keyword of [...holdsOne, ...conditions, "propertyNames"])
      if (source[keyword] !== undefined && source[keyword] !== null) node[keyword] = child(source[keyword]);
    for (const keyword of [...unions, "prefixItems"])
      if (asList(source[keyword]).length > 0)
        node[keyword] = asList(source[keyword]).map(keyword === "allOf" ? part : child);
    for (const [text, value] of Object.entries(named(source.patternProperties))) {
      const pattern = portablePattern(text);
      if (pattern !== undefined) node.patternProperties = { ...node.patternProperties, [pattern]: child(value) };
      else {
        scope.note("unchecked", `JavaScript cannot read the pattern ${text}, so any further field is allowed there.`);
        delete node.additionalProperties;
      }
    }
    if (given.discriminator && node.oneOf && !node.anyOf) {
      // The API picks the branch by a field, so a value may well fit several.
      scope.note("unchecked", "a oneOf with a discriminator became anyOf.");
      node.anyOf = node.oneOf;
      delete node.oneOf;
    }
    return node;
  }

  /** Whether only replies have this property, so that a request cannot be required to. */
  private isReadOnly(object: unknown, name: string, scope: Scope): boolean {
    if (this.dialect.appliesDefaults) return false;
    const partsOf = (start: unknown): JsonObject[] => {
      const parts = new Set([asObject(start)]);
      for (const part of parts) {
        for (const member of asList(part.allOf)) parts.add(asObject(member));
        try {
          if (typeof part.$ref === "string") parts.add(asObject(scope.resolve(part.$ref).target));
        } catch (error) {
          if (!(error instanceof Skip)) throw error;
        }
      }
      return [...parts];
    };
    return partsOf(object).some((part) =>
      partsOf(asObject(part.properties)[name]).some((each) => each.readOnly === true),
    );
  }

  private reference(reference: string, { resolve, note }: Scope): SchemaObject {
    try {
      const { target, name: given, key = target } = resolve(reference);
      let name = this.names.get(key);
      if (name === undefined) {
        const word = /^[A-Z][A-Za-z0-9]*$/.test(given) ? given : pascalCase(withoutAccents(given));
        const wanted = /^[A-Z]/.test(word) ? word : `Type${word}`;
        name = claimName(this.takenNames.has(wanted) ? `${wanted}Type` : wanted, this.takenNames);
        if (name !== word) this.report.about(given)("renamed", `this type is called ${name}.`);
        this.names.set(key, name);
        this.pending.push({ name, target, resolve });
      }
      return referenceTo(name);
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      note("unchecked", `${error.message}. Any value is allowed there.`);
      return {};
    }
  }

  /** `Pet` is one of `Cat` and `Dog`, and `Cat` is a `Pet`: the way back takes only what `Pet` itself declares. */
  private breakCycles(name: string, path: string[]): void {
    if (this.acyclic.has(name)) return;
    const open = [...path, name];
    const visit = (node: unknown): void => {
      if (!isObject(node)) return;
      const next = typeof node.$ref === "string" ? referencedName(node.$ref) : undefined;
      if (next !== undefined && open.includes(next)) {
        const { type, properties, required } = asSchemaObject(this.definitions.get(next) ?? true);
        delete node.$ref;
        Object.assign(node, JSON.parse(JSON.stringify({ type, properties, required, ...node })));
        this.report.about(name)("repaired", `it was defined as itself through ${next}, whose own fields it now has.`);
      } else if (next !== undefined) this.breakCycles(next, open);
      for (const keyword of [...unions, ...conditions]) [node[keyword]].flat().forEach(visit);
      Object.values(asObject(node.dependentSchemas)).forEach(visit);
    };
    visit(this.definitions.get(name));
    this.acyclic.add(name);
  }
}
