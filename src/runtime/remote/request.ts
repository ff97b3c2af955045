import type { JsonObject, Route, RouteField } from "../description.js";
import { CallFailure } from "../errors.js";
import { isJsonObject, ownValue } from "../json.js";
import { asText, encode, type Pair, styledPairs, styledText } from "./styles.js";

/** Carries the result of a route whose body is a file. */
export const resultHeader = "toolwright-result";

export interface WireRequest {
  method: string;
  /** With its query. */
  path: string;
  headers: Record<string, string>;
  body?: string | FormData | URLSearchParams | Blob;
}

type Member = RouteField & { field: string; value: unknown };

function refuse(field: string, reason: string): never {
  throw new CallFailure("invalidArgument", {
    message: `"${field}" ${reason}.`,
    suggestion: "Use another value.",
    field,
  });
}

function pathSegment(field: string, value: unknown, wire?: RouteField): string {
  if (value === undefined || value === null)
    throw new CallFailure("missingArgument", { message: `"${field}" is missing.`, suggestion: "Add it.", field });
  const text = wire?.style
    ? styledText(wire.name, value, wire.style, encode)
    : encode(Array.isArray(value) ? value.map(asText).join(",") : asText(value));
  // However it is encoded, a URL reads these as a step to another route.
  if (/^\.{0,2}$/.test(text)) refuse(field, `is "${text}", which cannot be part of a URL's path`);
  return text;
}

/** The values that a query gives one name. A list repeats the name, unless its only item would be read as the list. */
function queryValues(value: unknown): string[] {
  if (!Array.isArray(value)) return value === null ? [] : [asText(value)];
  const isPlain =
    value.every((item) => typeof item !== "object") && !(value.length === 1 && /^\s*\[|^$/.test(value[0]));
  return isPlain ? value.map(asText) : [JSON.stringify(value)];
}

function pairsOf({ name, value, style }: Member, write: (text: string) => string = String): Pair[] {
  return style ? styledPairs(name, value, style, write) : queryValues(value).map((text) => [write(name), write(text)]);
}

/** A file from base64, or from a data URL that also gives its type and name. */
function fileOf({ field, name }: Member, value: unknown): File {
  const given = asText(value);
  const [prefix = "", type, fileName = name] = /^data:([\w.+/-]*)(?:;name=([^;]+))?;base64,/.exec(given) ?? [];
  const text = given.slice(prefix.length).replace(/[\r\n]/g, "");
  // The decoder would make some bytes of any text.
  if (!/^[\w+/-]*={0,2}$/.test(text) || text.length % 4 === 1) refuse(field, "must be a file's bytes in base64");
  return new File([Buffer.from(text, "base64")], fileName, { type });
}

function buildBody(route: Route, members: Member[], files: Record<string, Blob | undefined>): WireRequest["body"] {
  const whole = members.find(({ field }) => field === route.wholeBody);
  if (route.body === undefined)
    return JSON.stringify(whole ? whole.value : Object.fromEntries(members.map(({ name, value }) => [name, value])));
  if (route.body === "raw") return whole?.style === "base64" ? fileOf(whole, whole.value) : asText(whole?.value ?? "");
  const spread = whole && isJsonObject(whole.value) ? Object.entries(whole.value) : undefined;
  const body = route.body === "form" ? new URLSearchParams() : new FormData();
  for (const member of spread?.map(([name, value]) => ({ ...(whole as Member), name, value })) ?? members) {
    if (member.style === "base64" && body instanceof FormData) {
      for (const item of [member.value ?? []].flat()) body.append(member.name, fileOf(member, item));
    } else for (const [name, text] of pairsOf(member)) body.append(name, text);
  }
  for (const [name, file] of Object.entries(files)) if (file && body instanceof FormData) body.append(name, file);
  return body;
}

/** Puts each field of an input where its route carries it. */
export function buildRequest(
  route: Route,
  input: JsonObject,
  files: Record<string, Blob | undefined> = {},
): WireRequest {
  const { method, fields } = route;
  const hasBody = !["GET", "HEAD", "DELETE"].includes(method) || Object.values(fields).some((to) => to.in === "body");
  const path = route.path.replace(/\{([^}]*)\}/g, (_match, field: string) =>
    pathSegment(field, ownValue(input, field), ownValue(fields, field)),
  );
  const query: Pair[] = [];
  const headers: Record<string, string> = route.accept ? { accept: route.accept } : {};
  const members: Member[] = [];
  for (const [field, value] of Object.entries(input)) {
    if (value === undefined) continue;
    const wire: RouteField = ownValue(fields, field) ?? { in: hasBody ? "body" : "query", name: field };
    const member = { ...wire, field, value };
    if (wire.in === "body") members.push(member);
    if (wire.in === "query" && value !== null) for (const pair of pairsOf(member, encode)) query.push(pair);
    if (wire.in === "header" && value !== null) {
      const text = wire.style ? styledText(wire.name, value, wire.style, String) : queryValues(value).join(",");
      if (/[^\t -~]/.test(text)) refuse(field, "travels in a header, which holds only plain ASCII on one line");
      headers[wire.name] = text;
    }
  }
  const search = query.map((pair) => pair.join("=")).join("&");
  const request = { method, path: search ? `${path}?${search}` : path, headers };
  if (members.length === 0 && (!hasBody || route.optionalBody)) return request;
  const contentType = route.contentType ?? (route.body === undefined ? "application/json" : undefined);
  if (contentType) headers["content-type"] = contentType;
  return { ...request, body: buildBody(route, members, files) };
}
