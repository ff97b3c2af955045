import type { JsonObject, Route } from "../description.js";
import { CallFailure } from "../errors.js";
import { ownValue } from "../json.js";

/** Carries the result of a route whose body is a file. */
export const resultHeader = "toolwright-result";

export interface WireRequest {
  method: string;
  /** With its query. */
  path: string;
  headers: Record<string, string>;
  body?: string | FormData | URLSearchParams;
}

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

function refuse(field: string, reason: string): never {
  throw new CallFailure("invalidArgument", {
    message: `"${field}" ${reason}.`,
    suggestion: "Use another value.",
    field,
  });
}

function pathSegment(field: string, value: unknown): string {
  if (value === undefined || value === null)
    throw new CallFailure("missingArgument", { message: `"${field}" is missing.`, suggestion: "Add it.", field });
  const text = Array.isArray(value) ? value.map(asText).join(",") : asText(value);
  // However it is encoded, a URL reads these as a step to another route.
  if (/^\.{0,2}$/.test(text)) refuse(field, `is "${text}", which cannot be part of a URL's path`);
  // Read by code point, only a half of a pair is a surrogate.
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
}

/** The values that a query gives one name. A list repeats the name, unless its only item would be read as the list. */
function queryValues(value: unknown): string[] {
  if (!Array.isArray(value)) return value === null ? [] : [asText(value)];
  const isPlain =
    value.every((item) => typeof item !== "object") && !(value.length === 1 && /^\s*\[|^$/.test(value[0]));
  return isPlain ? value.map(asText) : [JSON.stringify(value)];
}

/** Puts each field of an input where its route carries it. */
export function buildRequest(
  route: Route,
  input: JsonObject,
  files: Record<string, Blob | undefined> = {},
): WireRequest {
  const { method } = route;
  const hasBody = !["GET", "HEAD", "DELETE"].includes(method);
  const path = route.path.replace(/\{([^}]*)\}/g, (_match, field: string) =>
    pathSegment(field, ownValue(input, field)),
  );
  const query = new URLSearchParams();
  const headers: Record<string, string> = {};
  const members: [string, unknown][] = [];
  for (const [field, value] of Object.entries(input)) {
    if (value === undefined) continue;
    const { in: place, name } = ownValue(route.fields, field) ?? { in: hasBody ? "body" : "query", name: field };
    if (place === "body") members.push([name, value]);
    if (place === "query") for (const text of queryValues(value)) query.append(name, text);
    if (place === "header" && value !== null) {
      headers[name] = queryValues(value).join(",");
      if (/[^\t -~]/.test(headers[name]))
        refuse(field, "travels in a header, which holds only plain ASCII on one line");
    }
  }
  const request = { method, path: query.size > 0 ? `${path}?${query}` : path, headers };
  if (!hasBody && members.length === 0) return request;
  if (route.body === undefined) {
    headers["content-type"] = "application/json";
    return { ...request, body: JSON.stringify(Object.fromEntries(members)) };
  }
  const body = route.body === "form" ? new URLSearchParams() : new FormData();
  for (const [name, value] of members) for (const text of queryValues(value)) body.append(name, text);
  for (const [name, file] of Object.entries(files)) if (file && body instanceof FormData) body.append(name, file);
  return { ...request, body };
}
