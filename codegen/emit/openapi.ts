import type { JsonObject, Route, WireStyle } from "../../src/runtime/description.js";
import { type OperationModel, routed, type ServerModel } from "../model/model.js";
import {
  mapSubschemas,
  reachable,
  referencedName,
  type Schema,
  type SchemaObject,
  withoutKeywords,
} from "../schema/schema.js";
import { type Files, header } from "./print.js";

type Routed = OperationModel & { route: Route };

const mediaTypes = {
  json: "application/json",
  form: "application/x-www-form-urlencoded",
  multipart: "multipart/form-data",
  raw: "application/octet-stream",
};
const component = (name: string): SchemaObject => ({ $ref: `#/components/schemas/${name}` });
const asJson = (schema: Schema): JsonObject => ({ [mediaTypes.json]: { schema } });
const text = { type: "string" } as const;

// A dot keeps these names apart from those of the manifests' types.
const errorSchemas: Record<string, SchemaObject> = {
  "Error.Reply": {
    type: "object",
    required: ["success", "error"],
    properties: {
      success: { const: false },
      error: {
        type: "object",
        required: ["code", "message"],
        properties: { code: text, message: text, suggestion: text },
        additionalProperties: true,
      },
    },
  },
  "Error.OAuth": { type: "object", required: ["error"], properties: { error: text, error_description: text } },
};

function published(schema: Schema): Schema {
  const relinked = (node: Schema): Schema =>
    typeof node === "boolean"
      ? node
      : { ...mapSubschemas(node, relinked), ...(node.$ref && component(referencedName(node.$ref))) };
  return relinked(withoutKeywords(schema, (keyword) => keyword.startsWith("x-")));
}

function fieldsIn(
  { route, input, shape }: Routed,
  place: string,
): { name: string; schema: Schema; required: boolean; style?: WireStyle }[] {
  return Object.entries(route.fields)
    .filter(([, wire]) => wire.in === place)
    .map(([field, { name, style }]) => ({
      name,
      style,
      schema: published(input.properties?.[field] ?? {}),
      required: place === "path" || shape.required.includes(field),
    }));
}

function serialized(schema: Schema, style: WireStyle | undefined): JsonObject {
  if (style === "json") return { content: asJson(schema) };
  if (style === undefined || style === "base64") return { schema };
  return { schema, style: style.replace("*", ""), explode: style.endsWith("*") || style === "deepObject" };
}

function requestBody(operation: Routed): JsonObject | undefined {
  const { body = "json", files = [], wholeBody, contentType = mediaTypes[body] } = operation.route;
  const file = { type: "string", contentMediaType: "application/octet-stream" } as const;
  const fields = [...fieldsIn(operation, "body"), ...files.map((name) => ({ name, schema: file, required: true }))];
  if (fields.length === 0) return undefined;
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  const schema = {
    type: "object",
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    ...(required.length > 0 && { required }),
    ...(operation.shape.closed && { additionalProperties: false }),
  };
  return {
    required: required.length > 0,
    content: { [contentType]: { schema: wholeBody ? fields[0]?.schema : schema } },
  };
}

function responses({ route, output, errors, commonErrors }: Routed, model: ServerModel): JsonObject {
  const data = published(output);
  const members = (published(model.envelope ?? {}) as SchemaObject).properties;
  const result: Schema = model.envelope
    ? { type: "object", required: ["success", "data"], properties: { success: { const: true }, data, ...members } }
    : data;
  const codes = model.errors.filter(({ code }) => errors.includes(code) || commonErrors.includes(code));
  return {
    [route.status ?? 200]: {
      description: "Success.",
      content: route.download ? { [route.download]: {} } : asJson(result),
    },
    default: {
      description: `A failure: ${codes.map(({ code, status }) => `${code} (${status})`).join(", ")}.`,
      content: asJson(component(route.errorStyle === "oauth" ? "Error.OAuth" : "Error.Reply")),
    },
  };
}

function operationObject(operation: Routed, model: ServerModel): JsonObject {
  const parameters = ["path", "query", "header"].flatMap((place) =>
    fieldsIn(operation, place).map(({ name, schema, required, style }) => ({
      name,
      in: place,
      ...serialized(schema, style),
      required,
    })),
  );
  return {
    operationId: [operation.tool, ...(operation.action ? [operation.action] : [])].join("_"),
    description: operation.description,
    tags: [`${model.name}-${operation.domain}`],
    ...(operation.route.public && { security: [] }),
    ...(parameters.length > 0 && { parameters }),
    requestBody: requestBody(operation),
    responses: responses(operation, model),
  };
}

/** OpenAPI 3.1 for the operations that have a route, and the types that openapi-typescript makes of it. */
export async function emitOpenApi(model: ServerModel): Promise<Files> {
  const operations = routed(model);
  if (operations.length === 0) return {};
  const paths: Record<string, JsonObject> = {};
  for (const operation of operations) {
    const { path, method } = operation.route;
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationObject(operation, model) };
  }
  const used = reachable(
    [...operations.flatMap(({ input, output }) => [input, output]), model.envelope ?? true],
    model.definitions,
  );
  const document = JSON.stringify(
    {
      openapi: "3.1.0",
      info: { title: model.name, version: model.version, description: model.description },
      security: [{ bearer: [] }],
      paths,
      components: {
        securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
        schemas: {
          ...Object.fromEntries([...used].map(([name, schema]) => [name, published(schema)])),
          ...errorSchemas,
        },
      },
    },
    null,
    2,
  );
  const { default: openapiTypes, astToString } = await import("openapi-typescript");
  const types = astToString(await openapiTypes(JSON.parse(document), { silent: true, defaultNonNullable: false }));
  return { [`${model.name}/openapi.json`]: `${document}\n`, [`${model.name}/routes.ts`]: header(model) + types };
}
