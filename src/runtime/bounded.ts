import { isJsonObject, jsonBytes } from "./json.js";

/** Some clients cut the middle out of a reply above 10,000 bytes. */
export const replyBytes = 10_000;

const previewLengths = [300, 200, 140, 100, 70, 50, 30, 15];

/** At most `length` UTF-16 units of `text`, cut between characters and marked with an ellipsis. */
export function preview(text: string, length: number): string {
  if (text.length <= length) return text;
  let end = length - 1;
  // Half of a surrogate pair, a combining mark or a joiner belongs to the character before it.
  while (end > 0 && (/[\udc00-\udfff\u200d]|\p{M}/u.test(text.charAt(end)) || text[end - 1] === "\u200d")) end--;
  return `${text.slice(0, end)}…`;
}

/** Builds a reply with the longest previews that keep it within `budget` bytes, or else with the shortest. */
export function withinBudget<Result>(build: (previewLength: number) => Result, budget: number): Result {
  let result: Result | undefined;
  for (const length of previewLengths) {
    result = build(length);
    if (jsonBytes(result) <= budget) break;
  }
  return result as Result;
}

/** The leading items that together take at most `budget` bytes, and always the first. */
export function leadingItems<Item>(items: readonly Item[], budget: number): Item[] {
  let used = 0;
  const over = items.findIndex((item) => {
    used += jsonBytes(item) + 1;
    return used > budget;
  });
  return over === -1 ? [...items] : items.slice(0, Math.max(over, 1));
}

export type Previewed = {
  truncated?: boolean;
  /** Characters in the longest text that was shortened. */
  fullLength?: number;
};

function previewList(texts: string[], length: number): string[] {
  const kept: string[] = [];
  let room = length;
  for (const text of texts) {
    if (room <= 0) return [...kept, "…"];
    kept.push(preview(text, room));
    room -= text.length + 1;
  }
  return kept;
}

/** A copy of `row` in which each named text, or list of texts, has about `length` characters at most. */
export function shorten<Row extends object>(row: Row, keys: readonly (keyof Row)[], length: number): Row & Previewed {
  const short: Row & Previewed = { ...row };
  for (const key of keys) {
    const value = row[key];
    const full = Array.isArray(value) ? value.join(" ").length : typeof value === "string" ? value.length : 0;
    if (full <= length) continue;
    const cut = Array.isArray(value) ? previewList(value, length) : preview(value as string, length);
    Object.assign(short, { [key]: cut, truncated: true, fullLength: Math.max(short.fullLength ?? 0, full) });
  }
  return short;
}

/** All the rows, with their texts as long as a reply has room for. `budget` leaves room for the reply's other fields. */
export function previewRows<Row extends object>(
  rows: Row[],
  keys: readonly (keyof Row)[],
  budget = replyBytes - 1000,
): (Row & Previewed)[] {
  return withinBudget((length) => rows.map((row) => shorten(row, keys, length)), budget);
}

/** `value` with every text in it previewed, except under keys that match `keep`, and every list cut to its last `items`. */
export function shortenDeep<Value>(
  value: Value,
  length: number,
  options: { keep?: RegExp; items?: number } = {},
): Value {
  if (typeof value === "string") return preview(value, length) as Value;
  if (Array.isArray(value))
    return value.slice(-(options.items ?? 0)).map((item) => shortenDeep(item, length, options)) as Value;
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    options.keep?.test(key) ? item : shortenDeep(item, length, options),
  ]);
  return Object.fromEntries(entries) as Value;
}
