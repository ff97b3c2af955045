import type { JsonObject, Operation, Route, ServerDescription } from "../description.js";
import type { CallOptions, Reply } from "../dispatch.js";
import { CallFailure, type ErrorBody, echo } from "../errors.js";
import { isJsonObject, parseJson } from "../json.js";
import { buildRequest, resultHeader } from "./request.js";
import { type SendOptions, send, type WireResponse } from "./send.js";

export interface RemoteOptions extends Omit<SendOptions, "signal"> {
  /** Describes a failure that does not come in this server's own shape. Undefined leaves that to the runtime. */
  explain?: (status: number, text: string) => ErrorBody | undefined;
}

/** A server may repeat what it was sent. */
function withoutSecrets(text: string, headers: Record<string, string> = {}): string {
  const secrets = Object.entries(headers).filter(([name]) => /authorization|secret|key|token/i.test(name));
  return secrets.reduce((rest, [, value]) => rest.replaceAll(value.replace(/^\w+ /, "") || "\0", "[hidden]"), text);
}

/** The reply for a status other than success. */
export function failureOf(
  description: Pick<ServerDescription, "errors">,
  { status, headers, bytes }: WireResponse,
  remote: RemoteOptions,
): Reply {
  const text = withoutSecrets(new TextDecoder().decode(bytes), remote.headers);
  const body = parseJson(text);
  const declared = isJsonObject(body) && isJsonObject(body.error) ? body.error.code : undefined;
  if (typeof declared === "string" && Object.hasOwn(description.errors, declared))
    return { ok: false, body: body as JsonObject, status };
  const error = remote.explain?.(status, text);
  if (error) return { ok: false, body: { success: false, error }, status };
  const said = text.replace(/\s+/g, " ").trim().slice(0, 1000);
  const moved = status < 400 && headers.get("location");
  throw new CallFailure(status === 401 ? "unauthorized" : "upstreamFailed", {
    message: `${new URL(remote.url).origin} answered ${status}${said ? `: ${said}` : "."}`,
    suggestion: moved
      ? `It points to ${echo(moved)}. Configure that address if you trust it.`
      : status === 401 || status === 403
        ? "Check the key or token."
        : status < 500
          ? "Correct the call."
          : "Try again later.",
    details: { status },
  });
}

/** How long a route that carries a file may take. */
export function transferTimeout({ files, download }: Route): number | undefined {
  return files || download ? 600_000 : undefined;
}

/** Calls one operation through its route. Trouble on the way is thrown as a `CallFailure`. */
export async function callRoute(
  description: ServerDescription,
  operation: Operation & { route: Route },
  input: JsonObject,
  remote: RemoteOptions,
  { signal, files }: CallOptions = {},
): Promise<Reply> {
  const { route, effect, idempotent } = operation;
  const response = await send(buildRequest(route, input, files), effect === "read" || idempotent === true, {
    ...remote,
    timeoutMs: remote.timeoutMs ?? transferTimeout(route),
    signal,
  });
  const { status, headers, bytes } = response;
  if (status >= 300) return failureOf(description, response, remote);
  if (route.download) {
    const body = parseJson(decodeURIComponent(headers.get(resultHeader) ?? "{}"));
    return {
      ok: true,
      body: isJsonObject(body) ? body : {},
      status,
      file: new Blob([bytes], { type: route.download }),
    };
  }
  const text = new TextDecoder().decode(bytes);
  const body = text.trim() === "" ? {} : parseJson(text);
  if (isJsonObject(body)) return { ok: true, body, status };
  throw new CallFailure("upstreamFailed", {
    message: `${new URL(remote.url).origin} answered ${status}, but not with a JSON object: ${echo(withoutSecrets(text, remote.headers))}`,
    suggestion: "Check that the address is that of the API.",
  });
}
