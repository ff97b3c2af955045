import type { CallContext, Environment, JsonObject } from "toolwright/runtime";
import { errors } from "../../generated/knowledge/errors.js";
import { defineServer, type Handlers } from "../../generated/knowledge/handlers.js";
import { setting } from "../storage/home.js";
import { Engine, isCommandLine, type Services } from "./call.js";
import { type Context, engineHandlers } from "./handlers.js";
import { permittedPath } from "./ingest.js";
import { projectRoot } from "./root.js";

function wrapsCopass(environment: Environment): boolean {
  const field = "TOOLWRIGHT_KNOWLEDGE_BACKEND";
  const backend = setting(environment, field)?.toLowerCase() ?? "embedded";
  if (backend === "embedded" || backend === "copass") return backend === "copass";
  throw errors.invalidArgument({
    message: `${field} is "${backend}".`,
    suggestion: "Set it to embedded or copass.",
    field,
    validValues: ["embedded", "copass"],
  });
}

/** Both backends get the same project, and the same check of a path. */
function routed(handler: (input: never, context: Context) => Promise<unknown>) {
  return async (given: JsonObject, context: Services & CallContext) => {
    const { environment } = context.engine;
    const byPerson = isCommandLine(context);
    const root = projectRoot(environment, given.project_root as string | undefined, byPerson);
    const input =
      typeof given.file_path === "string"
        ? { ...given, file_path: permittedPath(environment, root, given.file_path, byPerson) }
        : given;
    if (wrapsCopass(environment) && context.operation.traits)
      return (await import("./copass.js")).runCopass(environment, root, input, context);
    return handler(input as never, { ...context, root });
  };
}

export default defineServer({
  setup: (environment): Services => ({ engine: new Engine(environment) }),
  close: ({ engine }) => engine.close(),
  handlers: Object.fromEntries(
    Object.entries(engineHandlers).map(([id, handler]) => [id, routed(handler)]),
  ) as unknown as Handlers<Services>,
});
