/** A server whose every operation is a route of someone else's API. */
import { preview, replyBytes } from "../bounded.js";
import type { InputShape, JsonObject, Route, ServerDescription } from "../description.js";
import { CallFailure, ToolError } from "../errors.js";
import { maxMessageBytes } from "../input/limits.js";
import { joinPath } from "../input/repair.js";
import { isJsonObject, ownValue, parseJson } from "../json.js";
import type { CallContext, Environment, Implementation } from "../server.js";
import { fitReply } from "./fit.js";
import { sameHandlerForAll } from "./proxy.js";
import { buildRequest, type WireRequest } from "./request.js";
import { baseUrl, send, type WireResponse } from "./send.js";
import { encode } from "./styles.js";

export interface ApiOptions {
  /**
   * How `API_TOKEN` travels: `bearer` (the default), `basic`, `header:NAME`, `query:NAME`, `cookie:NAME` or `none`.
   * An operation's trait `credential` takes its place.
   */
  credential?: string;
  /** Named in the error when `API_BASE_URL` is missing. It is never called unless the user sets it. */
  exampleUrl?: string;
}

export interface ApiServices {
  url: string;
  token: string | undefined;
  replyBytes: number;
  timeoutMs: number;
}

const codes: Record<number, [code: string, suggestion: string]> = {
  401: ["UNAUTHORIZED", "Check API_TOKEN."],
  403: ["FORBIDDEN", "Check that API_TOKEN may do this."],
  404: ["NOT_FOUND", "Check the ids in the call, and that API_BASE_URL has the API's path prefix."],
  409: ["CONFLICT", "Read the present state, then decide again."],
  429: ["RATE_LIMITED", "Try again later."],
};
const pagingName = /page|limit|offset|cursor|^(count|top|skip|size|first|after|since|fields|select|max.*)$/i;

function setup({ env }: Environment, { exampleUrl = "https://host/prefix" }: ApiOptions): ApiServices {
  const url = env.API_BASE_URL?.trim();
  if (!url) {
    throw new CallFailure("upstreamUnreachable", {
      message: "API_BASE_URL is not set.",
      suggestion: `Set it in this server's environment, as in API_BASE_URL=${exampleUrl}`,
    });
  }
  const number = (name: string, fallback: number, least: number): number => {
    const value = Number(env[name] || fallback);
    if (Number.isInteger(value) && value >= least && value < 2 ** 31) return value;
    const message = `${name} is not a whole number of at least ${least}.`;
    throw new CallFailure("upstreamUnreachable", { message, suggestion: "Correct or remove it." });
  };
  return {
    url: baseUrl(url, "API_BASE_URL").href,
    token: env.API_TOKEN?.trim() || undefined,
    replyBytes: number("API_REPLY_BYTES", replyBytes, 1000),
    timeoutMs: number("API_TIMEOUT_MS", 30_000, 1),
  };
}

const basicToken = (token: string): string => (token.includes(":") ? Buffer.from(token).toString("base64") : token);

function credentialParts(credential: string, token?: string): { headers?: Record<string, string>; query?: string } {
  const [kind, name = ""] = credential.split(/:(.*)/s);
  if (token === undefined || kind === "none") return {};
  if (kind === "query") return { query: `${encode(name)}=${encode(token)}` };
  if (kind === "header") return { headers: { [name]: token } };
  if (kind === "cookie") return { headers: { cookie: `${name}=${token}` } };
  const authorization = kind === "basic" ? `Basic ${basicToken(token)}` : `Bearer ${token.replace(/^bearer /i, "")}`;
  return { headers: { authorization } };
}

/** An API may repeat what it was sent. */
function hide(text: string, token: string | undefined): string {
  const forms = token ? [basicToken(token), encode(token), JSON.stringify(token).slice(1, -1), token] : [];
  return forms.reduce((rest, form) => rest.replaceAll(form, "[hidden]"), text);
}

function textOf({ headers, bytes }: WireResponse): string {
  const [, charset] = /charset="?([\w-]+)/i.exec(headers.get("content-type") ?? "") ?? [];
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    // The call has been made, so a label that the platform does not know must not lose its reply.
    return new TextDecoder().decode(bytes);
  }
}

function failure(response: WireResponse, { errors, failures }: ServerDescription, token?: string): ToolError {
  const { status, headers } = response;
  const text = hide(textOf(response), token);
  const location = status < 400 && headers.get("location");
  const general: [string, string] =
    status >= 400 && status < 500
      ? ["API_REFUSED", "Correct the call."]
      : [failures.upstreamFailed, "Try again later."];
  const [code, suggestion] = codes[status] ?? general;
  const said = preview(text.replace(/\s+/g, " ").trim(), 1500);
  return new ToolError({
    code: Object.hasOwn(errors, code) ? code : failures.upstreamFailed,
    message: `The API answered ${status}${said ? `: ${said}` : "."}`,
    suggestion: location
      ? `It points to ${preview(hide(location, token), 500)}. Set API_BASE_URL to that host if you trust it.`
      : suggestion,
    details: { status, retryAfter: headers.get("retry-after") ?? undefined },
  });
}

/** An id beyond 2^53 would come out of `JSON.parse` as another number, so it is kept as a text. */
function parseExactly(text: string): unknown {
  const value = parseJson(text);
  if (value === undefined || !/(^|[:,[])\s*-?\d{16}/.test(text)) return value;
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[-\d][\d.eE+-]*/g;
  const isInexact = (token: string): boolean => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return parseJson(text.replace(tokens, (token) => (isInexact(token) ? `"${token}"` : token)));
}

/** Such a number may have been rounded on its way here, and would then name another record. */
function refuseRounded(value: unknown, shape: InputShape | undefined, field: string): void {
  if (typeof value === "number" && shape?.types?.includes("integer") && !Number.isSafeInteger(value)) {
    throw new CallFailure("invalidArgument", {
      message: `"${field}" is beyond 2^53, where a JSON number loses digits.`,
      suggestion: shape.types.includes("string") ? "Send its digits as a string." : "This field cannot carry it.",
      field,
    });
  }
  if (typeof value !== "object" || value === null || shape === undefined) return;
  for (const [key, item] of Object.entries(value))
    refuseRounded(item, Array.isArray(value) ? shape.items : ownValue(shape.fields, key), joinPath(field, key));
}

/** Any successful reply as an object, as clients require. */
function resultOf(response: WireResponse, budget: number): JsonObject {
  const { status, headers, bytes, isCut } = response;
  if (bytes.byteLength === 0) return { status };
  const mediaType = headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() ?? "";
  const text = textOf(response);
  const isText = /^text\/|json|xml|yaml/.test(mediaType) && !mediaType.includes("openxml");
  if (!isText && (/^(image|audio|video)\/|octet-stream|pdf/.test(mediaType) || /[\0\ufffd]/.test(text))) {
    const file = { mediaType, bytes: bytes.byteLength };
    if (!isCut && (bytes.byteLength * 4) / 3 < budget - 300)
      return { ...file, base64: Buffer.from(bytes).toString("base64") };
    const rest = isCut
      ? "It is over 16 MiB, and was not read to its end."
      : "A larger API_REPLY_BYTES lets it through.";
    return { ...file, _truncated: `The file is too large for a reply. ${rest}` };
  }
  const isJson = mediaType.includes("json") || /^\s*[[{]/.test(text);
  const value = isJson ? parseExactly(text) : undefined;
  if (value === undefined) return { text };
  if (isJsonObject(value)) return value;
  return Array.isArray(value) ? { items: value } : { value };
}

function adviceFor({ fields }: Route): string {
  const paging = Object.keys(fields).filter((name) => fields[name]?.in === "query" && pagingName.test(name));
  const less = paging.length > 0 ? `Ask for less with ${paging.slice(0, 5).join(", ")}` : "Make a narrower call";
  return `${less}, or start the server with a larger API_REPLY_BYTES.`;
}

async function call(
  input: JsonObject,
  context: ApiServices & CallContext,
  description: ServerDescription,
  options: ApiOptions,
): Promise<JsonObject> {
  const { operation, url, token, signal, timeoutMs, files } = context;
  const { route, traits, effect, idempotent } = operation;
  if (route === undefined) {
    const suggestion = 'Give it "http" in its manifest, or a handler of its own.';
    throw new CallFailure("notAllowed", { message: `${operation.tool} has no route to call.`, suggestion });
  }
  refuseRounded(input, context.inputShape, "");
  const { headers, query } = credentialParts(String(traits?.credential ?? options.credential ?? "bearer"), token);
  const request: WireRequest = buildRequest(route, input, files);
  if (query) request.path += (request.path.includes("?") ? "&" : "?") + query;
  const sending = { url, headers, signal, timeoutMs, maxBytes: maxMessageBytes };
  const response = await send(request, effect === "read" || idempotent === true, sending);
  const { status } = response;
  const location = response.headers.get("location");
  if (status === 304) return { status };
  if (location && status >= 300 && status < 400 && (status === 303 || traits?.redirects === true))
    return { status, location: hide(location, token) };
  if (status >= 300) throw failure(response, description, token);
  const next = /<([^>]*)>[^,]*rel="?next/.exec(response.headers.get("link") ?? "")?.[1];
  const result = {
    ...resultOf(response, context.replyBytes),
    ...(location && response.bytes.byteLength === 0 && { location: hide(location, token) }),
    ...(next && { _next: hide(next, token) }),
  };
  return fitReply(result, context.replyBytes, adviceFor(route));
}

/** The whole hand-written part of a server that passes each call on to the API at `API_BASE_URL`. */
export function apiProxy(
  description: ServerDescription,
  options: ApiOptions = {},
): Implementation<ApiServices, ReturnType<typeof sameHandlerForAll<ApiServices>>> {
  return {
    setup: (environment) => setup(environment, options),
    handlers: sameHandlerForAll<ApiServices>(description, (input, context) =>
      call(input, context, description, options),
    ),
  };
}
