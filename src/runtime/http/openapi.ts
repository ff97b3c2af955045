import type { JsonObject } from "../description.js";
import type { Dispatcher } from "../dispatch.js";
import { isJsonObject } from "../json.js";
import type { App } from "./app.js";
import { servedRoutes } from "./routes.js";

/** One OpenAPI document for all the routes that these servers offer. */
async function describeRoutes(dispatchers: Dispatcher[]): Promise<JsonObject> {
  const paths: Record<string, JsonObject> = {};
  const schemas: JsonObject = {};
  let first: JsonObject | undefined;
  for (const dispatcher of dispatchers) {
    const { name, loadOpenApi } = dispatcher.description;
    if (loadOpenApi === undefined) continue;
    // Two servers may use one name for different types.
    const prefix = first ? `${name}.` : "";
    const text = JSON.stringify((await loadOpenApi()).default).replaceAll(
      '"$ref":"#/components/schemas/',
      `$&${prefix}`,
    );
    const document = JSON.parse(text);
    first ??= document;
    for (const [type, schema] of Object.entries(document.components.schemas)) schemas[prefix + type] = schema;
    for (const { route } of servedRoutes(dispatcher)) {
      const method = route.method.toLowerCase();
      paths[route.path] = { ...paths[route.path], [method]: document.paths[route.path][method] };
    }
  }
  const { name: title, version } = (dispatchers[0] as Dispatcher).description;
  const components = { ...(isJsonObject(first?.components) && first.components), schemas };
  return { openapi: "3.1.0", info: { title, version }, ...first, paths, components };
}

export function mountOpenApi(app: App, dispatchers: Dispatcher[]): void {
  let document: Promise<string> | undefined;
  app.get("/openapi.json", async (context) => {
    document ??= describeRoutes(dispatchers).then((whole) => JSON.stringify(whole));
    return context.body(await document, 200, { "content-type": "application/json" });
  });
}
