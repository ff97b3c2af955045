import type { JsonObject } from "../../src/runtime/description.js";

/** Keywords that neither validate nor reach any output. */
const ignored = [
  ...["$schema", "$id", "$comment", "$defs", "definitions", "title", "example", "examples", "discriminator"],
  ...["readOnly", "writeOnly", "contentEncoding", "contentMediaType", "contentSchema"],
];

/** Rewrites the draft-07 and OpenAPI 3.0 forms of one schema node as 2020-12. Subschemas are left as they are. */
export function toCurrentDialect(source: JsonObject): JsonObject {
  const { nullable, additionalItems, dependencies, ...node } = source;
  for (const keyword of ignored) delete node[keyword];
  if (nullable === true && node.type !== undefined) node.type = [...new Set([node.type, "null"].flat())];
  if (Array.isArray(node.items)) {
    node.prefixItems = node.items;
    if (additionalItems === undefined) delete node.items;
    else node.items = additionalItems;
  }
  for (const [name, dependency] of Object.entries(dependencies ?? {})) {
    const keyword = Array.isArray(dependency) ? "dependentRequired" : "dependentSchemas";
    node[keyword] = { ...(node[keyword] as JsonObject), [name]: dependency };
  }
  return node;
}
