import type { Route } from "../description.js";
import type { Dispatcher, Reply } from "../dispatch.js";
import type { ErrorBody } from "../errors.js";
import { resultHeader } from "../remote/request.js";

/** A reply as an HTTP response, with the status that the manifest gives it. */
export function respond({ description }: Dispatcher, { ok, body, status, file }: Reply, route?: Route): Response {
  const headers: Record<string, string> = {
    "content-type": "application/json",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  };
  if (ok) {
    const init = { status: status ?? route?.status ?? 200, headers };
    if (!file || !route?.download) return new Response(init.status === 204 ? null : JSON.stringify(body), init);
    headers["content-type"] = route.download;
    headers["content-length"] = String(file.size);
    headers[resultHeader] = encodeURIComponent(JSON.stringify(body));
    return new Response(file.stream(), init);
  }
  const { code, message, details } = body.error as ErrorBody;
  const init = { status: description.errors[code]?.status ?? 500, headers };
  if (init.status === 401) headers["www-authenticate"] = "Bearer";
  if (details?.retryAfterSeconds !== undefined) headers["retry-after"] = String(details.retryAfterSeconds);
  if (route?.errorStyle !== "oauth") return new Response(JSON.stringify(body), init);
  const { invalidArgument, missingArgument } = description.failures;
  const error = code === invalidArgument || code === missingArgument ? "invalid_request" : code.toLowerCase();
  return new Response(JSON.stringify({ error, error_description: message }), init);
}
