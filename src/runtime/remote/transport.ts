import type { Transport } from "../client/client.js";
import type { JsonObject, Operation, Route, ServerDescription } from "../description.js";
import { cancelled, refusal } from "../refusal.js";
import { callOverMcp } from "./mcp.js";
import { callRoute, type RemoteOptions } from "./routes.js";

export interface HttpOptions extends RemoteOptions {
  /** Sent as a bearer token. */
  token?: string;
}

/** Whether the route can carry this call. A field of its path may be one that the server would fill in. */
function fitsRoute(operation: Operation | undefined, input: JsonObject): operation is Operation & { route: Route } {
  if (operation?.route === undefined || operation.surfaces?.includes("http") === false) return false;
  const isComplete = Object.entries(operation.route.fields).every(
    ([field, wire]) => wire.in !== "path" || input[field] !== undefined,
  );
  return isComplete || operation.surfaces?.includes("mcp") === false;
}

/** Reaches a hub or `serve --http`: through an operation's route where it has one, else through `/mcp`. */
export function httpTransport(description: ServerDescription, { token, ...options }: HttpOptions): Transport {
  const remote = { ...options, headers: { ...options.headers, ...(token && { authorization: `Bearer ${token}` }) } };
  return {
    async call(name, given, callOptions) {
      const { action, ...fields } = (given ?? {}) as JsonObject;
      const operation = description.operations.find((each) => each.tool === name && (each.action ?? action) === action);
      const input = operation?.action === undefined ? { ...fields, action } : fields;
      try {
        return fitsRoute(operation, input)
          ? await callRoute(description, operation, input, remote, callOptions)
          : await callOverMcp(description, { name, arguments: given ?? {} }, remote, callOptions);
      } catch (error) {
        return refusal(description, callOptions?.signal?.aborted ? cancelled() : error);
      }
    },
    close: async () => {},
  };
}
