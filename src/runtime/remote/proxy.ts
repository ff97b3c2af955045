import type { JsonObject, ServerDescription } from "../description.js";
import { CallFailure, type ErrorBody, ToolError } from "../errors.js";
import type { CallContext } from "../server.js";
import { callRoute, type RemoteOptions } from "./routes.js";

/** Sends a handler's call on through its route, and returns or throws what the other server said. */
export async function forward(
  description: ServerDescription,
  input: JsonObject,
  context: CallContext,
  remote: RemoteOptions,
): Promise<JsonObject> {
  const { operation, signal, files, envelope, response } = context;
  const { route } = operation;
  if (route === undefined) {
    throw new CallFailure("notAllowed", {
      message: `${operation.tool} has no route, so it cannot be sent on to ${new URL(remote.url).origin}.`,
      suggestion: "Run it where the data is.",
    });
  }
  const { ok, body, file } = await callRoute(description, { ...operation, route }, input, remote, { signal, files });
  if (file) response.file = file;
  if (!ok) throw new ToolError(body.error as ErrorBody);
  if (!description.envelope) return body;
  const { success: _success, data, ...members } = body;
  Object.assign(envelope, members);
  return data as JsonObject;
}

/** The handlers of a server whose every operation is one function, such as a call of `forward`. */
export function sameHandlerForAll<Services>(
  description: ServerDescription,
  handler: (input: JsonObject, context: Services & CallContext) => Promise<JsonObject>,
): Record<string, typeof handler> {
  return Object.fromEntries(description.operations.map(({ id }) => [id, handler]));
}
