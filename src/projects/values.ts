/** Reading what callers send and what the database holds. */
import { echo, isJsonObject, type JsonObject, parseJson } from "toolwright/runtime";
import { errors } from "../../generated/projects/errors.js";
import type { Paging, Period } from "../../generated/projects/types.js";
import { dayMs, instantOf, isoString } from "../storage/time.js";
import { instant } from "./store/expressions.js";

export function storedArray(text: string | null): unknown[] | null {
  const value = parseJson(text ?? "");
  return Array.isArray(value) ? value : null;
}

export function storedObject(text: string | null): JsonObject | null {
  const value = parseJson(text ?? "");
  return isJsonObject(value) ? value : null;
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function storedTexts(text: string | null): string[] | null {
  return storedArray(text)?.map(asText) ?? null;
}

export function toJson(value: unknown): string | undefined {
  return value === undefined ? undefined : JSON.stringify(value);
}

export function round(value: number, digits = 2): number {
  return Number(value.toFixed(digits));
}

export function mean(values: number[]): number | null {
  return values.length === 0 ? null : round(values.reduce((sum, value) => sum + value, 0) / values.length);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Ids for a message, without letting a long list fill it. */
export function someOf(ids: (string | number)[]): string {
  return (
    ids
      .slice(0, 8)
      .map((id) => echo(String(id)))
      .join(", ") + (ids.length > 8 ? ` and ${ids.length - 8} more` : "")
  );
}

/** A caller's time in ISO form. As an upper bound, a bare date means the end of that day. */
export function givenTime(
  text: string | undefined,
  field: string,
  bound: "start" | "end" = "start",
): string | undefined {
  if (text === undefined) return undefined;
  const time = instantOf(text);
  if (time !== undefined) return isoString(bound === "end" && text.trim().length === 10 ? time + dayMs - 1 : time);
  throw errors.invalidParameter({
    message: `"${field}" is "${echo(text)}", which is not a date or time that exists.`,
    suggestion: "Write it as 2027-01-31 or 2027-01-31T14:00:00Z.",
    field,
    providedValue: echo(text),
  });
}

export function paging(totalCount: number, page: number, pageSize: number): Paging {
  return { totalCount, page, pageSize, hasMore: page * pageSize < totalCount };
}

export function pageClause(page: number, pageSize: number): { limit: number; offset: number } {
  return { limit: pageSize, offset: (page - 1) * pageSize };
}

/** A WHERE clause of the conditions whose value is there. Conditions name their parameters, as in `@sprintId`. */
export function where(...conditions: [value: unknown, condition: string][]): string {
  const used = conditions.filter(([value]) => value !== undefined).map(([, condition]) => condition);
  return used.length === 0 ? "" : `WHERE ${used.join(" AND ")}`;
}

/** The parameters and conditions for `since` and `until`, both inclusive. */
export function period(
  { since, until }: Period,
  column = "created_at",
): { bounds: Period; conditions: [unknown, string][] } {
  return {
    bounds: { since: givenTime(since, "since"), until: givenTime(until, "until", "end") },
    conditions: [
      [since, `${instant(column)} >= ${instant("@since")}`],
      [until, `${instant(column)} <= ${instant("@until")}`],
    ],
  };
}
