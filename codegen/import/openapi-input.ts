/** An OpenAPI operation's parameters and body, as a tool's fields and the route that carries them. */
import type { JsonObject, WireStyle } from "../../src/runtime/description.js";
import type { RouteSource } from "../manifest.js";
import { sentences } from "../schema/describe.js";
import type { SchemaObject } from "../schema/schema.js";
import { admits, type Shape, shapeOf } from "../schema/shape.js";
import type { Documents } from "./document.js";
import type { DraftTool } from "./draft.js";
import { flatten, inputRules, keepsRules, nameFields, type Slot } from "./fields.js";
import { outline } from "./listing.js";
import { type Note, Skip } from "./report.js";
import type { Schemas } from "./schemas.js";
import { asList, asObject, asText, inWords } from "./text.js";

export interface Reader {
  documents: Documents;
  schemas: Schemas;
  note: Note;
}

export interface Endpoint {
  method: string;
  path: string;
  item: JsonObject;
  operation: JsonObject;
}

interface WireSlot extends Slot {
  style?: WireStyle;
  example?: unknown;
}

interface Body {
  slots: WireSlot[];
  rules: SchemaObject;
  options: Partial<RouteSource>;
  isWhole?: boolean;
  isOptional?: boolean;
}

const noBody: Body = { slots: [], rules: { additionalProperties: false }, options: {}, isOptional: true };
/** OpenAPI ignores the first three as parameters, and the HTTP client sets the others. */
const ownHeaders = /^(accept|content-type|authorization|content-length|host|connection|transfer-encoding)$/i;

const fileText = "A file's bytes in base64. To give its type and name, start with data:image/png;name=a.png;base64,";

export const isJsonType = (mediaType: string): boolean => /^[^;]*[/+]json\s*(;|$)/i.test(mediaType);

export function convert(source: unknown, { schemas, documents, note }: Reader): SchemaObject {
  return schemas.convert(source, (reference) => documents.resolve(reference), note);
}

const shapeIn = (schema: SchemaObject, { schemas }: Reader): Shape => shapeOf(schema, schemas.definitions, true, 1);
const isScalar = (shape: Shape): boolean => !admits(shape, "array") && !admits(shape, "object");

function exampleOf(holder: JsonObject, { documents }: Reader): unknown {
  try {
    const [named] = Object.values(asObject(holder.examples));
    return holder.example ?? documents.follow(named).value ?? documents.follow(holder.schema).example;
  } catch (error) {
    if (error instanceof Skip) return undefined;
    throw error;
  }
}

function styleOf(
  { style: given, explode }: JsonObject,
  place: string,
  shape: Shape,
  note: Note,
): WireStyle | undefined {
  const allowed = { path: ["simple", "label", "matrix"], header: ["simple"] }[place] ?? [
    ...["form", "spaceDelimited", "pipeDelimited", "deepObject"],
  ];
  const style = allowed.find((each) => each === given) ?? allowed[0];
  if (given !== undefined && given !== style) note("repaired", `the style "${given}" does not exist in a ${place}.`);
  if (isScalar(shape) && style !== "label" && style !== "matrix") return undefined;
  if (style === "deepObject") return style;
  if (!(explode ?? style === "form")) return style as WireStyle;
  return style?.endsWith("Delimited") ? "form*" : (`${style}*` as WireStyle);
}

/** A 64-bit id does not fit a JSON number. In a URL or a header its digits can travel as a text. */
function withLongDigits(schema: SchemaObject, source: unknown, reader: Reader): SchemaObject {
  const { types, values, limits, description } = shapeIn(schema, reader);
  if (types?.join() !== "integer" || values || Number(limits.maximum) <= Number.MAX_SAFE_INTEGER) return schema;
  if (!/^u?int64$/.test(asText(reader.documents.follow(source).format))) return schema;
  return { ...limits, type: ["integer", "string"], pattern: "^-?\\d+$", description } as SchemaObject;
}

function readParameters({ path, item, operation }: Endpoint, credential: string, reader: Reader): WireSlot[] {
  const { documents, note } = reader;
  const inPath = [...path.matchAll(/\{([^}]*)\}/g)].map((match) => match[1] as string);
  const declared = new Map<string, JsonObject>(inPath.map((name) => [`path:${name}`, { name, in: "path" }]));
  const keyOf = (text: string): string => (text.startsWith("header:") ? text.toLowerCase() : text);
  for (const each of [...asList(item.parameters), ...asList(operation.parameters)]) {
    const parameter = documents.follow(each);
    const place = asText(parameter.in).toLowerCase();
    declared.set(keyOf(`${place}:${asText(parameter.name)}`), { ...parameter, in: place });
  }
  declared.delete(keyOf(credential));
  return [...declared.values()].flatMap((parameter): WireSlot[] => {
    const [name, place] = [asText(parameter.name), parameter.in as Slot["in"]];
    const isRequired = parameter.required === true || parameter.required === "true";
    if (place === "header" && ownHeaders.test(name)) return [];
    if (place === "path" && !inPath.includes(name)) {
      note("omitted", `the path has no place for the parameter "${name}".`);
      return [];
    }
    if (
      !["path", "query", "header"].includes(place) ||
      !(place === "header" ? /^[\w!#$%&'*+.^`|~-]+$/ : /./).test(name)
    ) {
      const cause = `the parameter "${name}" in "${place}" cannot be sent`;
      if (isRequired) throw new Skip(cause);
      note("omitted", `${cause}.`);
      return [];
    }
    const [mediaType, media] = Object.entries(asObject(parameter.content))[0] ?? [];
    // Documents that were converted by hand still have Swagger's keywords on the parameter itself.
    const { type = "string", items, enum: values } = parameter;
    const schema = convert(parameter.schema ?? asObject(media).schema ?? { type, items, enum: values }, reader);
    const shape = shapeIn(schema, reader);
    const own = asText(parameter.description);
    const inner = shape.description?.includes(own) ? [shape.description] : [own, shape.description];
    const description = sentences(parameter.deprecated === true && "Deprecated.", ...inner);
    const style = mediaType && isJsonType(mediaType) ? "json" : styleOf(parameter, place, shape, note);
    const example = exampleOf(parameter, reader);
    const described = { ...withLongDigits(schema, parameter.schema, reader), ...(description && { description }) };
    return [{ name, in: place, schema: described, required: isRequired || place === "path", style, example }];
  });
}

function asFile(slot: WireSlot, shape: Shape): WireSlot {
  const text: SchemaObject = { type: "string" };
  const description = sentences(shape.description, fileText);
  const schema: SchemaObject = shape.items ? { type: "array", items: text, description } : { ...text, description };
  return { ...slot, schema, style: "base64", example: undefined };
}

function inForm(slot: WireSlot, encoding: JsonObject, isMultipart: boolean, reader: Reader): WireSlot {
  const shape = shapeIn(slot.schema, reader);
  if (isMultipart && (shape.items ?? shape).limits.format === "binary") return asFile(slot, shape);
  if (encoding.style ?? encoding.explode !== undefined)
    return { ...slot, style: styleOf(encoding, "form", shape, reader.note) ?? "form*" };
  if (isJsonType(asText(encoding.contentType)) || shape.types?.includes("object")) return { ...slot, style: "json" };
  return isScalar(shape) && !admits(shape, "null") ? slot : { ...slot, style: "form*" };
}

function readBody({ method, operation }: Endpoint, parameters: Slot[], reader: Reader): Body {
  const { documents, schemas, note } = reader;
  const request = documents.follow(operation.requestBody);
  const content = asObject(request.content);
  const offered = Object.keys(content);
  const isOptional = request.required !== true;
  if (offered.length === 0) return noBody;
  if (method === "GET" || method === "HEAD") {
    if (!isOptional) throw new Skip(`it needs a body, which a ${method} request cannot have`);
    note("omitted", `a ${method} request cannot have a body.`);
    return noBody;
  }
  const preferences = [
    /^application\/json/i,
    /^[^;]*[/+]json\b(?!-)|^\*\/\*/i,
    /urlencoded/i,
    /form-data/i,
    /^text\//i,
    /^/,
  ];
  const chosen = preferences.flatMap((wanted) => offered.filter((type) => wanted.test(type)))[0] as string;
  const rank = preferences.findIndex((wanted) => wanted.test(chosen));
  const kind = ([undefined, undefined, "form", "multipart", "raw", "raw"] as const)[rank];
  const media = asObject(content[chosen]);
  const example = exampleOf(media, reader);
  let schema = convert(media.schema, reader);
  // `nullable` beside a reference: a body of null says no more than an empty one.
  const [first, second, third] = schema.anyOf ?? [];
  if (asObject(second).type === "null" && !third && !schema.properties) schema = asObject(first);
  const shape = shapeIn(schema, reader);
  const isUsual = chosen === "application/json" || chosen.includes("*") || kind === "form" || kind === "multipart";
  const options = { body: kind, contentType: isUsual ? undefined : chosen };
  const whole = (slot: Partial<WireSlot>): Body => {
    const description = asText(request.description) || shape.description || "The body of the request.";
    const base: WireSlot = {
      name: "body",
      in: "body",
      required: !isOptional,
      schema: { ...schema, description },
      example,
    };
    return { ...noBody, slots: [{ ...base, ...slot }], options, isWhole: true, isOptional };
  };
  if (kind === "raw") {
    const description = sentences(asText(request.description) || shape.description, `The body, as ${chosen}.`);
    if (!/^text\/|xml|json|yaml|graphql|sql/i.test(chosen))
      return whole(asFile(whole({}).slots[0] as WireSlot, { ...shape, items: undefined, description }));
    if (shape.types?.join() === "string") return whole({ schema: { ...schema, description } });
    if (shape.types) note("unchecked", `the body is ${chosen}, and is taken as a text.`);
    return whole({ schema: { type: "string", description }, example: undefined });
  }
  const isObjectOnly =
    shape.types?.filter((type) => type !== "null").join() === "object" || (!shape.types && shape.fields);
  const flat = isObjectOnly ? flatten(schema, schemas, note) : undefined;
  const hasOwnFields = [...schemas.parts(schema)].some((part) => Object.keys(part.properties ?? {}).length > 0);
  const isFree = flat?.slots.length === 0 && (flat.others !== false || flat.rules.length > 0);
  if (flat === undefined || isFree || !(hasOwnFields || keepsRules(flat, parameters)))
    return whole({ style: kind && "deepObject" });
  const slots = flat.slots.flatMap((slot): WireSlot[] => {
    if ([...schemas.parts(slot.schema)].some((part) => part.readOnly)) {
      note("omitted", "fields that are readOnly belong to replies only.");
      return [];
    }
    const wire = { ...slot, example: asObject(example)[slot.name] };
    return [kind ? inForm(wire, asObject(asObject(media.encoding)[slot.name]), kind === "multipart", reader) : wire];
  });
  return { slots, rules: inputRules(flat, parameters, note), options, isOptional };
}

/** An optional body needs its required fields, and must meet its rules, only once any field of it is given. */
function rulesOfOptionalBody(body: [string, WireSlot][], rules: SchemaObject, reader: Reader): SchemaObject {
  const needed = body.filter(([, slot]) => slot.required);
  const { additionalProperties, patternProperties, ...demands } = rules;
  for (const [name, slot] of needed) {
    slot.required = false;
    const description = shapeIn(slot.schema, reader).description ?? inWords(name);
    slot.schema.description = sentences(description, "Required if a body is sent.");
  }
  const given = { anyOf: body.map(([name]) => ({ required: [name] })) };
  if (body.length === 0 || (needed.length === 0 && Object.keys(demands).length === 0)) return rules;
  const then = { ...(needed.length > 0 && { required: needed.map(([name]) => name) }), ...demands };
  // A field that only a branch declares is shown with that branch's type, which `then` would hide.
  const { fields = {} } = shapeIn(demands, reader);
  for (const [name, slot] of body) {
    const { description, ...own } = slot.schema;
    if (Object.keys(own).length > 0 || !Object.hasOwn(fields, name)) continue;
    slot.schema["x-listAs"] = outline(fields[name] as Shape, 1);
    slot.schema.description = description ?? fields[name]?.description;
  }
  return { if: given, then, additionalProperties, ...(patternProperties && { patternProperties }) };
}

export function readInput(
  endpoint: Endpoint,
  credential: string,
  reader: Reader,
): Pick<DraftTool, "fields" | "rules" | "example"> & { http: RouteSource } {
  const { method, path } = endpoint;
  const parameters = readParameters(endpoint, credential, reader);
  const body = readBody(endpoint, parameters, reader);
  const fields = nameFields([...parameters, ...body.slots], reader.note);
  const all = [...fields];
  const inside = (place: Slot["in"]): [string, WireSlot][] => all.filter(([, slot]) => slot.in === place);
  const listed = (place: Slot["in"]): string[] | undefined =>
    inside(place).length > 0 ? inside(place).map(([field]) => field) : undefined;
  const record = <Value>(entries: [string, Value][]): Record<string, Value> | undefined =>
    entries.length > 0 ? Object.fromEntries(entries) : undefined;
  const shown = all.filter(([, slot]) => slot.required || (slot.in === "body" && slot.example !== undefined));
  const hasExample = shown.every(([, slot]) => slot.example !== undefined);
  const isConditional = body.isOptional && !body.isWhole;
  const rules = isConditional ? rulesOfOptionalBody(inside("body"), body.rules, reader) : body.rules;
  const isBodyUsual = !["GET", "HEAD", "DELETE"].includes(method);
  const fieldOf = (name: string): string | undefined => inside("path").find(([, slot]) => slot.name === name)?.[0];
  const isRenamed = ([field, slot]: [string, WireSlot]): boolean =>
    field !== slot.name &&
    (slot.in === "path" ? /^matrix/.test(slot.style ?? "") : !(slot.in === "body" && body.isWhole));
  const http: RouteSource = {
    route: `${method} ${path.replace(/\{([^}]*)\}/g, (_match, name: string) => `{${fieldOf(name)}}`)}`,
    query: isBodyUsual ? listed("query") : undefined,
    headers: listed("header"),
    inBody: isBodyUsual || body.isWhole ? undefined : listed("body"),
    wholeBody: body.isWhole ? listed("body")?.[0] : undefined,
    optionalBody: (body.isOptional && (isBodyUsual || body.slots.length > 0)) || undefined,
    ...body.options,
    rename: record(all.filter(isRenamed).map(([field, slot]) => [field, slot.name])),
    styles: record(all.flatMap(([field, { style }]): [string, WireStyle][] => (style ? [[field, style]] : []))),
  };
  const example = hasExample ? record(shown.map(([field, slot]) => [field, slot.example])) : undefined;
  return { fields, rules, http, example };
}
