import { basename } from "node:path";
import type { Declared, FieldsSource, OperationSource, SchemaSource, ServerManifest } from "../manifest.js";
import { camelCase, identifier, kebabCase, pascalCase } from "../names.js";
import type { Place, Problems } from "../problems.js";
import { type Expander, type Field, objectSchema } from "../schema/expand.js";
import { isObject, type SchemaObject } from "../schema/schema.js";
import type { ErrorCatalogue } from "./errors.js";
import type { OperationModel } from "./model.js";

export interface Builders {
  manifest: ServerManifest;
  expander: Expander;
  catalogue: ErrorCatalogue;
  problems: Problems;
}

/** An operation as written: its own section, after its tool's if it is an action. */
export interface OperationSite {
  tool: string;
  stem: string;
  action?: string;
  layers: Declared<OperationSource>[];
}

/** A client with a member `then` could not be awaited, and it has `call`, `listTools` and `close` of its own. */
const reservedMembers = ["then", "call", "listTools", "close"];

export function operationNames({ stem, action }: OperationSite): { id: string; typeName: string } {
  const group = camelCase(stem) + (reservedMembers.includes(camelCase(stem)) ? "Tool" : "");
  const member = action === undefined ? [] : [camelCase(action) === "then" ? "thenAction" : camelCase(action)];
  return {
    id: [group, ...member].map(identifier).join("."),
    typeName: identifier(pascalCase(stem) + pascalCase(action ?? "")),
  };
}

function mergeFields(maps: [FieldsSource | undefined, Place][], name: string, expander: Expander): Map<string, Field> {
  return new Map(
    maps.flatMap(([source, place]) => (source === undefined ? [] : [...expander.fields(source, place, name)])),
  );
}

/** An object schema from a field map and a JSON Schema, either of which may be missing. */
function combine(
  fields: Map<string, Field>,
  raw: Declared<SchemaSource | undefined>,
  name: string,
  { expander, problems }: Builders,
): SchemaObject {
  const object = objectSchema(fields);
  if (raw.source === undefined) return object;
  const schema = expander.schema(raw.source, raw.place, name);
  if (!isObject(schema) || ![schema.type ?? "object"].flat().includes("object")) {
    problems.report(raw.place, "this must describe an object, as clients require. Wrap the value in a field.");
    return object;
  }
  const onlyRules = fields.size > 0 && ["type", "properties", "$ref"].every((keyword) => !(keyword in schema));
  const required = [...new Set([...(schema.required ?? []), ...(object.required ?? [])])];
  return {
    ...(onlyRules && object),
    ...schema,
    type: "object",
    ...(fields.size > 0 && { properties: { ...schema.properties, ...object.properties, ...schema.properties } }),
    ...(required.length > 0 && { required }),
  };
}

function buildOutput(layers: Declared<OperationSource>[], name: string, builders: Builders): SchemaObject {
  const { source, place } = layers.at(-1) as Declared<OperationSource>;
  const declared = layers.filter((layer) => layer.source.output !== undefined);
  const [only] = declared;
  if (declared.length === 1 && typeof only?.source.output === "string" && source.outputSchema === undefined) {
    return builders.expander.schema(only.source.output, only.place.at("output"), name) as SchemaObject;
  }
  if (declared.length === 0 && source.outputSchema === undefined) {
    builders.problems.report(place, 'has no result. Add "output": {} for none, or "output": "object" for any.');
  }
  const fields = mergeFields(
    layers.map((layer) => [layer.source.output, layer.place.at("output")]),
    name,
    builders.expander,
  );
  return combine(fields, { source: source.outputSchema, place: place.at("outputSchema") }, name, builders);
}

/** Everything of an operation that needs no finished schemas; its shape and route come after those are checked. */
export function buildOperation(site: OperationSite, builders: Builders): Omit<OperationModel, "shape"> {
  const { manifest, expander, catalogue, problems } = builders;
  const { layers } = site;
  const { source, place } = layers.at(-1) as Declared<OperationSource>;
  const inherited = <Key extends keyof OperationSource>(key: Key): OperationSource[Key] =>
    source[key] ?? layers[0]?.source[key];
  const names = operationNames(site);
  const inputName = `${names.typeName}Input`;
  const effect = inherited("effect");
  if (effect === undefined) problems.report(place, 'has no "effect". Add "read", "write" or "destructive".');

  const common = (effect === "read" ? (["all"] as const) : (["all", "mutating"] as const)).map((key) => ({
    source: manifest.server.source.common?.[key] ?? {},
    place: manifest.server.place.at("common", key),
  }));
  const inputsOf = (sections: Declared<OperationSource>[]): Map<string, Field> =>
    mergeFields(
      sections.map((section) => [section.source.input, section.place.at("input")]),
      inputName,
      expander,
    );
  const ownFields = inputsOf(layers);
  const commonFields = [...inputsOf(common)].filter(([name]) => !ownFields.has(name));
  const rawInput = { source: source.inputSchema, place: place.at("inputSchema") };
  const errorsOf = (sections: Declared<OperationSource>[]): string[] =>
    sections.flatMap((section) => catalogue.useAll(section.source.errors, section.place));
  const examples = [
    ...(source.example ? [{ input: source.example, place: place.at("example") }] : []),
    ...(source.examples ?? []).map((input, index) => ({ input, place: place.at("examples", index) })),
  ];
  const traits = Object.assign({}, ...layers.map((layer) => layer.source.traits));
  return {
    ...names,
    ...{ tool: site.tool, action: site.action, source, place },
    domain: kebabCase(basename(place.file).replace(/\.json$/i, "")) || "tools",
    description: source.description ?? "",
    effect: effect ?? "write",
    surfaces: inherited("surfaces") ?? manifest.server.source.surfaces,
    traits: Object.keys(traits).length > 0 ? traits : undefined,
    input: combine(new Map([...ownFields, ...commonFields]), rawInput, inputName, builders),
    output: buildOutput(layers, `${names.typeName}Output`, builders),
    commonFields: commonFields.map(([name]) => name),
    errors: [...new Set(errorsOf(layers))],
    commonErrors: [...new Set([...errorsOf(common), ...Object.values(catalogue.failures)])],
    examples,
  };
}
