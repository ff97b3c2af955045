import type { IncomingMessage } from "node:http";
import type { InputShape, JsonObject, Route } from "../description.js";
import { CallFailure } from "../errors.js";
import { maxMessageBytes } from "../input/limits.js";
import { isJsonObject, parseJson } from "../json.js";
import { takeStyled } from "../remote/styles.js";

/** A request's body. One over the limit is refused as soon as that is known, and is not kept. */
export function readBytes(request: IncomingMessage, limit: number = maxMessageBytes): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = (): void => {
      const message = `The body is larger than ${limit.toLocaleString("en")} bytes, the limit of this route.`;
      reject(new CallFailure("tooLarge", { message, suggestion: "Send less in one request." }));
    };
    if (Number(request.headers["content-length"]) > limit) return refuse();
    const cutOff = (): void =>
      reject(new CallFailure("cancelled", { message: "The request was cut off.", suggestion: "Send it again." }));
    if (request.destroyed) return cutOff();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) return void chunks.push(chunk);
      chunks.length = 0;
      refuse();
    });
    request.on("end", () => resolve(Buffer.concat(chunks))).on("error", cutOff);
  });
}

function unreadable(expected: string): CallFailure {
  const suggestion = "See /openapi.json for what this route takes.";
  return new CallFailure("invalidArgument", { message: `The body is not ${expected}.`, suggestion });
}

const decoder = new TextDecoder();

/** The members of a route's body by their names on the wire, and its files. */
export async function readBody(
  request: IncomingMessage,
  route: Route,
  shapes: InputShape["fields"],
): Promise<{ members: JsonObject; files?: Record<string, Blob> }> {
  const bytes = await readBytes(request, route.maxBytes);
  const { wholeBody } = route;
  if (bytes.length === 0 && (route.optionalBody || wholeBody)) return { members: {} };
  if (wholeBody && (route.body === "raw" || route.body === undefined)) {
    const text = route.fields[wholeBody]?.style === "base64" ? bytes.toString("base64") : decoder.decode(bytes);
    const value = route.body === "raw" ? text : parseJson(text);
    if (value === undefined) throw unreadable("JSON");
    return { members: { [wholeBody]: value } };
  }
  if (route.body === undefined) {
    const members = bytes.length === 0 ? {} : parseJson(decoder.decode(bytes));
    if (isJsonObject(members)) return { members };
    throw unreadable("a JSON object");
  }
  const headers = { "content-type": request.headers["content-type"] ?? "" };
  const form = await new Response(bytes, { headers }).formData().catch(() => {
    throw unreadable(route.body === "form" ? "application/x-www-form-urlencoded" : "multipart/form-data");
  });
  const files: Record<string, Blob> = {};
  for (const field of route.files ?? []) {
    const file = form.get(field);
    if (file === null || typeof file === "string") {
      const suggestion = "Send it as a part with a file name.";
      throw new CallFailure("missingArgument", { message: `The file "${field}" is missing.`, suggestion, field });
    }
    files[field] = file;
    form.delete(field);
  }
  if (wholeBody) return { members: { [wholeBody]: Object.fromEntries(form) }, files };
  if (shapes === undefined) return { members: Object.fromEntries(form), files };
  const pairs = new URLSearchParams();
  for (const [name, part] of form)
    pairs.append(name, typeof part === "string" ? part : Buffer.from(await part.arrayBuffer()).toString("base64"));
  const styled = Object.entries(route.fields).flatMap(([field, { in: place, name, style }]) => {
    if (place !== "body" || style === undefined) return [];
    const value = takeStyled(pairs, name, style === "base64" ? "form*" : style, shapes[field]);
    return value === undefined ? [] : [[name, value]];
  });
  return { members: Object.fromEntries([...pairs, ...styled]), files };
}
