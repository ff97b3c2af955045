import type { InputShape, Operation, Route } from "../description.js";
import type { Dispatcher, Reply } from "../dispatch.js";
import { CallFailure, echo } from "../errors.js";
import { ownValue, parseJson } from "../json.js";
import { readStyled, takeStyled } from "../remote/styles.js";
import { isOffered } from "../selection.js";
import type { App, AppContext } from "./app.js";
import { readBody } from "./body.js";
import { respond } from "./respond.js";

type Routed = Operation & { route: Route };

const parameter = /\{([^}]*)\}/g;

export function servedRoutes({ description, selection }: Dispatcher): Routed[] {
  return description.operations.filter(
    (each): each is Routed =>
      each.route !== undefined && (each.surfaces?.includes("http") ?? true) && isOffered(each, selection),
  );
}

function decodeSegment(segment: string, field: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    const suggestion = "Percent-encode it as UTF-8.";
    throw new CallFailure("invalidArgument", {
      message: `"${field}" in the path cannot be decoded.`,
      suggestion,
      field,
    });
  }
}

/** A parameter that is repeated is a list, and so is a single one where only a list will do. */
function queryValue(values: string[], shape: InputShape | undefined): unknown {
  const [only] = values;
  if (values.length > 1) return values;
  if (!shape?.types?.includes("array") || shape.types.includes("string") || only === "") return only;
  return Array.isArray(parseJson(only as string)) ? only : values;
}

/** Makes the function that turns one route's requests into calls. It gives undefined for a path that is not its own. */
function translator(dispatcher: Dispatcher, operation: Routed): (context: AppContext) => Promise<Reply> | undefined {
  const { route, tool, action } = operation;
  const wire = Object.entries(route.fields);
  const fieldsIn = (place: string): Record<string, string> =>
    Object.fromEntries(wire.flatMap(([field, each]) => (each.in === place ? [[each.name, field]] : [])));
  const [inQuery, inHeaders, inBody] = [fieldsIn("query"), fieldsIn("header"), fieldsIn("body")];
  const inPath = [...route.path.matchAll(parameter)].map((match) => match[1] as string);
  const pattern = new RegExp(`^${route.path.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(parameter, "([^/]+?)")}$`);
  const styled = wire.filter(([, { style }]) => style !== undefined);
  const hasBody = route.method !== "GET" && route.method !== "HEAD";

  const call = async (
    { env, var: { peer, transfers } }: AppContext,
    segments: string[],
    query: string,
  ): Promise<Reply> => {
    // Before the body is read or checked: a stranger costs nothing and learns nothing.
    const origin = await dispatcher.authenticate(peer, operation);
    const shapes = styled.length > 0 ? (await dispatcher.rulesOf(operation)).shape.fields : undefined;
    const unstyled = (field: string, text: string): unknown => {
      const { style } = route.fields[field] ?? {};
      return style ? readStyled(text, style, shapes?.[field]) : text;
    };
    const input = new Map<string, unknown>(
      inPath.map((field, index) => [field, unstyled(field, decodeSegment(segments[index] as string, field))]),
    );
    const add = (field: string, value: unknown): void => {
      if (input.has(field) && input.get(field) !== value) {
        const message = `"${echo(field)}" was given twice, with different values.`;
        throw new CallFailure("invalidArgument", { message, suggestion: "Give it once.", field: echo(field) });
      }
      input.set(field, value);
    };
    if (query !== "") {
      const { fields } = (await dispatcher.rulesOf(operation)).shape;
      const parameters = new URLSearchParams(query);
      for (const [field, { in: place, name, style }] of styled) {
        const value = place === "query" && style ? takeStyled(parameters, name, style, shapes?.[field]) : undefined;
        if (value !== undefined) add(field, value);
      }
      for (const name of new Set(parameters.keys())) {
        const field = ownValue(inQuery, name) ?? name;
        add(field, queryValue(parameters.getAll(name), ownValue(fields, field)));
      }
    }
    for (const [name, field] of Object.entries(inHeaders))
      if (peer.header(name) !== undefined) add(field, unstyled(field, peer.header(name) as string));
    const readAndCall = async (): Promise<Reply> => {
      const { members, files } = hasBody
        ? await readBody(env.incoming, route, shapes)
        : { members: {}, files: undefined };
      for (const [name, value] of Object.entries(members)) add(ownValue(inBody, name) ?? name, value);
      if (action !== undefined) add("action", action);
      return dispatcher.call(tool, Object.fromEntries(input), { ...origin, files });
    };
    return route.files || route.download ? transfers.run(env, route, readAndCall) : readAndCall();
  };

  return (context) => {
    const { url } = context.req;
    const [pathStart, queryStart] = [url.indexOf("/", 8), url.includes("?") ? url.indexOf("?") : url.length];
    const match = pattern.exec(url.slice(pathStart, queryStart));
    return match
      ? call(context, match.slice(1), url.slice(queryStart + 1)).catch((error: unknown) => dispatcher.refuse(error))
      : undefined;
  };
}

/** Serves each declared route of a server through its dispatch. */
export function mountRoutes(app: App, server: Dispatcher): void {
  const dispatcher = server.on("http");
  // `/tasks/claim` must be tried before `/tasks/{id}`.
  const generality = ({ route }: Routed): string =>
    route.path.replace(/\/\{[^}]*\}(?=\/|$)/g, "/~~").replace(parameter, "~");
  for (const operation of servedRoutes(dispatcher).sort((a, b) => (generality(a) < generality(b) ? -1 : 1))) {
    const { method, path } = operation.route;
    const translate = translator(dispatcher, operation);
    const segments = path.split("/").map((segment, index) => (/[{:*]/.test(segment) ? `:segment${index}` : segment));
    app.on(method === "HEAD" ? "GET" : method, segments.join("/"), async (context, next) => {
      const reply = method === "HEAD" && context.req.method !== method ? undefined : await translate(context);
      return reply ? respond(dispatcher, reply, operation.route) : next();
    });
  }
}
