/** What the proxy makes of an OpenAPI operation's successful replies. */
import type { JsonObject } from "../../src/runtime/description.js";
import type { SchemaObject } from "../schema/schema.js";
import { shapeOf } from "../schema/shape.js";
import { convert, isJsonType, type Reader } from "./openapi-input.js";
import { Skip } from "./report.js";
import { asObject } from "./text.js";

const anyObject: SchemaObject = { type: "object" };

function wrapped(field: string, schema: SchemaObject): SchemaObject {
  return { type: "object", properties: { [field]: schema }, required: [field] };
}

function resultOf(content: JsonObject, reader: Reader): SchemaObject {
  const offered = Object.keys(content);
  const json = offered.find(isJsonType) ?? offered.find((type) => type === "*/*");
  if (offered.length === 0) return anyObject;
  if (json === undefined)
    return offered.every((type) => type.startsWith("text/")) ? wrapped("text", { type: "string" }) : anyObject;
  const schema = convert(asObject(content[json]).schema, reader);
  const { types, fields } = shapeOf(schema, reader.schemas.definitions, true, 1);
  if (types === undefined) return fields ? { ...schema, type: "object" } : anyObject;
  if (types.join() === "object") return schema;
  if (types.join() === "array") return wrapped("items", schema);
  return types.includes("object") || types.includes("array") || json === "*/*" ? anyObject : wrapped("value", schema);
}

export function readOutput(
  operation: JsonObject,
  reader: Reader,
): { output: SchemaObject; accept?: string; redirects: boolean } {
  const responses = asObject(operation.responses);
  const redirects = Object.keys(responses).some((status) => /^30[27]$/.test(status));
  const contents = Object.entries(responses).flatMap(([status, response]) => {
    try {
      return status.startsWith("2") ? [asObject(reader.documents.follow(response).content)] : [];
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      reader.note("repaired", `${error.message}. The result is typed as any object.`);
      return [{}];
    }
  });
  const results = contents.map((content) => resultOf(content, reader));
  const distinct = [...new Map(results.map((result) => [JSON.stringify(result), result])).values()];
  const offered = [...new Set(contents.flatMap((content) => Object.keys(content)))].filter((type) =>
    /^[ -~]+$/.test(type),
  );
  const isUsual = offered.length === 0 || offered.includes("application/json");
  return {
    output: distinct.length > 1 ? { anyOf: distinct } : (distinct[0] ?? anyObject),
    accept: isUsual ? undefined : (offered.find(isJsonType) ?? offered.join(", ")),
    redirects,
  };
}
