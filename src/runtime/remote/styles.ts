/** OpenAPI's ways to write a list or an object in a URL, a header or a form. A `*` stands for `explode`. */
import type { InputShape, WireStyle } from "../description.js";
import { isJsonObject, ownValue } from "../json.js";

export type Pair = [name: string, value: string];

const separators: Partial<Record<WireStyle, string>> = { spaceDelimited: " ", pipeDelimited: "|" };

export const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

// Read by code point, only a half of a pair is a surrogate.
export const encode = (text: string): string => encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));

/** A list's items, or an object's keys and values. `joined` writes each member as `key=value`. */
function parts(value: unknown, joined: boolean, write: (text: string) => string): string[] {
  if (!isJsonObject(value)) return [value].flat().map((item) => write(asText(item)));
  const members = Object.entries(value).map(([key, item]) => [write(key), write(asText(item))]);
  return joined ? members.map((member) => member.join("=")) : members.flat();
}

function bracketed(name: string, value: unknown): Pair[] {
  if (typeof value !== "object" || value === null) return [[name, value === null ? "" : asText(value)]];
  return Object.entries(value).flatMap(([key, item]) => bracketed(`${name}[${key}]`, item));
}

/** A value as the pairs of a query or a form. `write` escapes each text, and not what separates them. */
export function styledPairs(name: string, value: unknown, style: WireStyle, write: (text: string) => string): Pair[] {
  const written = (pairs: Pair[]): Pair[] => pairs.map(([key, text]) => [write(key), write(text)]);
  if (style === "json") return written([[name, JSON.stringify(value)]]);
  if (style === "deepObject" || value === null) return written(bracketed(name, value));
  if (style === "form*") {
    const members = isJsonObject(value) ? Object.entries(value) : [[name, value] as const];
    return written(members.flatMap(([key, item]) => [item ?? []].flat().map((each): Pair => [key, asText(each)])));
  }
  const separator = separators[style];
  return [[write(name), parts(value, false, write).join(separator ? write(separator) : ",")]];
}

/** A value as a part of a path, or as a header. */
export function styledText(name: string, value: unknown, style: WireStyle, write: (text: string) => string): string {
  if (style === "json") return write(JSON.stringify(value));
  const explodes = style.endsWith("*");
  const texts = parts(value, explodes, write);
  if (style.startsWith("label")) return `.${texts.join(explodes ? "." : ",")}`;
  if (!style.startsWith("matrix")) return texts.join(",");
  if (!explodes) return `;${write(name)}=${texts.join(",")}`;
  return texts.map((text) => (isJsonObject(value) ? `;${text}` : `;${write(name)}=${text}`)).join("");
}

const only = (shape: InputShape | undefined, type: "array" | "object"): boolean =>
  shape?.types?.every((each) => each === type || each === "null") ?? false;

/** Undoes `styledText`, and `styledPairs` where that gives one pair. Repair then types the parts. */
export function readStyled(text: string, style: WireStyle, shape: InputShape | undefined): unknown {
  if (style === "json" || style === "base64") return text;
  const isMatrix = style.startsWith("matrix");
  const bare = style === "matrix" ? text.replace(/^;[^=]*=/, "") : text.slice(isMatrix || /^label/.test(style) ? 1 : 0);
  const texts = bare.split({ ...separators, "label*": ".", "matrix*": ";" }[style as string] ?? ",");
  if (only(shape, "object")) {
    if (style.endsWith("*")) return Object.fromEntries(texts.map((each) => each.split(/=(.*)/s)));
    return Object.fromEntries(texts.flatMap((key, index) => (index % 2 === 0 ? [[key, texts[index + 1]]] : [])));
  }
  const unnamed = (each: string): string => (style === "matrix*" ? each.replace(/^[^=]*=/, "") : each);
  return only(shape, "array") ? texts.map(unnamed) : unnamed(bare);
}

/** Takes the pairs of one styled field out of a query or a form, and gives its value. */
export function takeStyled(pairs: URLSearchParams, name: string, style: WireStyle, shape?: InputShape): unknown {
  const take = (key: string): string[] => {
    const values = pairs.getAll(key);
    pairs.delete(key);
    return values;
  };
  if (style === "form*" && only(shape, "object")) {
    const keys = Object.keys(shape?.fields ?? {}).filter((key) => pairs.has(key));
    const read = (key: string): unknown => takeStyled(pairs, key, style, shape?.fields?.[key]);
    return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, read(key)])) : undefined;
  }
  if (pairs.has(name)) {
    const values = take(name);
    if (style !== "form*") return readStyled(values[0] as string, style, shape);
    return values.length > 1 || only(shape, "array") ? values : values[0];
  }
  if (style !== "deepObject" || name.split("[").length > 64) return undefined;
  const inside = [...pairs.keys()].filter((key) => key.startsWith(`${name}[`) && key.endsWith("]"));
  const keys = [...new Set(inside.map((key) => key.slice(name.length + 1).split("]")[0] as string))];
  const members = keys.map((key) => [
    key,
    takeStyled(pairs, `${name}[${key}]`, style, shape?.items ?? ownValue(shape?.fields, key)),
  ]);
  if (members.length === 0) return undefined;
  return only(shape, "array") ? members.map(([, item]) => item) : Object.fromEntries(members);
}
