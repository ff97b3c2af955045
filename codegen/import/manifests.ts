/** Writes a draft as manifest files, in the short forms that a person would use. */
import type { JsonObject } from "../../src/runtime/description.js";
import type { FieldsSource, ManifestFile, SchemaSource, ToolSource } from "../manifest.js";
import { kebabCase } from "../names.js";
import {
  isObject,
  mapSubschemas,
  reachable,
  referencedName,
  type Schema,
  type SchemaObject,
} from "../schema/schema.js";
import type { Draft, DraftTool } from "./draft.js";
import { withoutAccents } from "./text.js";

const ownKeywords: Record<string, string> = { "x-hint": "hint", "x-listAs": "listAs", "x-aliases": "aliases" };

/** A schema as a text such as `Pet[]|null`, if that says all of it. */
function typeText(schema: Schema | undefined): string | undefined {
  if (!isObject(schema)) return undefined;
  const { $ref, type, items, anyOf } = schema;
  const keywords = Object.keys(schema).sort().join();
  if (keywords === "") return "any";
  if (keywords === "$ref") return referencedName($ref as string);
  if (keywords === "type") return [type].flat().includes("array") ? undefined : [type].flat().join("|");
  if (keywords === "anyOf") {
    const members = anyOf?.map(typeText) ?? [];
    return members.every(Boolean) ? members.join("|") : undefined;
  }
  const item = keywords === "items,type" && type === "array" ? typeText(items) : undefined;
  return item && !item.includes("|") ? `${item}[]` : undefined;
}

function written(schema: Schema): SchemaSource {
  if (!isObject(schema)) return schema;
  const { description, ...rest } = schema;
  const text = typeText(rest);
  if (text !== undefined) return description ? `${text}: ${description}` : text;
  const { $ref, ...keywords } = mapSubschemas<Schema>(schema, written);
  const entries = Object.entries(keywords).map(([keyword, value]) => [ownKeywords[keyword] ?? keyword, value]);
  return { ...($ref && { is: referencedName($ref) }), ...Object.fromEntries(entries) };
}

function writtenInput({ fields, rules }: DraftTool): Pick<ToolSource, "input" | "inputSchema"> {
  const entries = [...fields].map(([name, { schema, required }]) => [required ? name : `${name}?`, written(schema)]);
  const { additionalProperties = false, ...rest } = rules;
  const isPlain = additionalProperties === false && Object.keys(rest).length === 0;
  return {
    input: entries.length > 0 ? (Object.fromEntries(entries) as FieldsSource) : undefined,
    inputSchema: isPlain ? undefined : written(rules),
  };
}

function writtenTool(tool: DraftTool): ToolSource {
  const { description, hint, effect, idempotent, askPerson, example, traits, surfaces, http } = tool;
  const output = written(tool.output);
  const hasOptions = Object.values(http ?? {}).filter((value) => value !== undefined).length > 1;
  return {
    ...{ description, hint, effect, idempotent, askPerson, http: hasOptions ? http : http?.route },
    ...writtenInput(tool),
    ...(typeof output === "string" ? { output } : { outputSchema: output }),
    ...{ example, traits, surfaces },
  };
}

function fileOf({ group }: DraftTool): string {
  const name = kebabCase(withoutAccents(group)).slice(0, 60) || "tools";
  return `${name}${["server", "errors", "types"].includes(name) ? "-tools" : ""}.json`;
}

const schemasOf = ({ fields, rules, output }: DraftTool): SchemaObject[] => [
  ...[...fields.values()].map(({ schema }) => schema),
  rules,
  output,
];

/** A file for each group of tools. A type stands with the one group that uses it, or else in `types.json`. */
export function writeManifests({ server, errors, tools, definitions }: Draft): Record<string, ManifestFile> {
  const groups = Map.groupBy(tools, fileOf);
  const files: Record<string, ManifestFile> = {
    "server.json": { server },
    ...(errors && { "errors.json": { errors } }),
  };
  const homes = new Map<string, string>();
  for (const [file, members] of groups) {
    files[file] = { tools: Object.fromEntries(members.map((tool) => [tool.name, writtenTool(tool)])) };
    for (const name of reachable(members.flatMap(schemasOf), definitions).keys())
      homes.set(name, homes.has(name) ? "types.json" : file);
  }
  for (const [name, file] of [...homes].sort(([a], [b]) => (a < b ? -1 : 1))) {
    files[file] ??= {};
    files[file].types ??= {};
    (files[file].types as JsonObject)[name] = written(definitions.get(name) ?? true);
  }
  return JSON.parse(JSON.stringify(files));
}
