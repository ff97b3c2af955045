import { stripVTControlCharacters } from "node:util";
import type { JsonObject } from "../../src/runtime/description.js";
import { bytes } from "../check/portability.js";
import { kebabCase } from "../names.js";
import { isObject } from "../schema/schema.js";

/** A description ends up in `--help`, where a terminal would obey its control codes. */
const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\n\t])\p{Cc}/gu, "");

/** Readers for a document in which anything may have any type. */
export const asText = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? printable(String(value)).trim() : "";
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const withoutAccents = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "");

/** A name as words, for where a description is missing. */
export function inWords(name: string): string {
  const words = /^[ -~]+$/.test(name) ? kebabCase(name).replaceAll("-", " ") : name.trim();
  return words ? `${words.charAt(0).toUpperCase()}${words.slice(1, 200)}.` : "A value.";
}

/** The start of a text in at most `limit` bytes, on one line, ending with a sentence where one fits. */
export function abridge(text: string, limit: number): string {
  const line = text
    .slice(0, 20_000)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
  if (bytes(line) <= limit) return line;
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(limit - 3));
  const start = line.slice(0, read);
  const end = start.lastIndexOf(". ");
  return end > start.length / 4 ? start.slice(0, end + 1) : `${start.replace(/ \S{0,20}$/, "")}…`;
}
