/** Between a record as callers see it and its row. A column's name decides how it is stored. */
import { echo, isJsonObject, type JsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import { sha256 } from "../../storage/hash.js";
import { instantOf, isoString } from "../../storage/time.js";

const jsonColumns = new Set([
  "metadata",
  "details",
  "payload",
  "config",
  "sourceRefs",
  "correction",
  "triggerRules",
  "dependsOnTaskIds",
]);
const timeColumns = new Set([
  "createdAt",
  "updatedAt",
  "closedAt",
  "occurredAt",
  "leaseExpiresAt",
  "scheduledFor",
  "targetDate",
  "timestamp",
]);
const privateColumns = new Set([
  ...["seq", "workspace", "terms", "facets", "lexemes", "slot", "fileStates", "replacedBy"],
  ...["rank", "steeringSeen", "fingerprint", "leaseToken", "leaseMs", "claimableAt"],
]);

export function givenInstant(text: string, field: string): number {
  const instant = instantOf(text);
  if (instant !== undefined) return instant;
  const message = `"${field}" is "${echo(text)}", which is not a date or time that exists.`;
  throw errors.invalidArgument({
    message,
    suggestion: "Write it as 2027-01-31 or 2027-01-31T14:00:00Z.",
    field,
    providedValue: echo(text),
  });
}

/** Columns for the fields that were given. An empty text or list clears one, and `metadata` is merged into the earlier row's. */
export function toColumns(fields: object, earlier?: { metadata?: string | null }): JsonObject {
  const columns: JsonObject = {};
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    if (value === "" || value === null || (Array.isArray(value) && value.length === 0)) columns[name] = null;
    else if (name === "metadata" && earlier?.metadata)
      columns[name] = JSON.stringify({ ...JSON.parse(earlier.metadata), ...value });
    else if (jsonColumns.has(name)) columns[name] = JSON.stringify(value);
    else columns[name] = timeColumns.has(name) && typeof value === "string" ? givenInstant(value, name) : value;
  }
  return columns;
}

/** A row as a record. Empty fields are left out, since they would cost tokens and say nothing. */
export function toRecord<Shown>(row: object): Shown {
  const record: JsonObject = {};
  for (const name in row) {
    const value = row[name as never];
    if (value === null || value === undefined || privateColumns.has(name)) continue;
    if (jsonColumns.has(name)) record[name] = JSON.parse(value);
    else record[name] = timeColumns.has(name) ? isoString(value) : value;
  }
  if (record.updatedAt === record.createdAt) record.updatedAt = undefined;
  return record as Shown;
}

/** The same for two values that differ only in the order of their keys. */
export function fingerprintOf(value: unknown): string {
  const sorted = (_key: string, item: unknown): unknown =>
    isJsonObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  return sha256(JSON.stringify(value ?? null, sorted)).slice(0, 32);
}

/** A version 7 UUID. Ids that grow with time are added at the end of their index. */
export function newId(now: number): string {
  const time = Math.floor(now).toString(16).padStart(12, "0");
  return `${time.slice(0, 8)}-${time.slice(8)}-7${crypto.randomUUID().slice(15)}`;
}

export function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\p{M}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 100) || sha256(name).slice(0, 8)
  );
}
