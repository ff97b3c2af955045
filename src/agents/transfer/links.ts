/** An export is someone's file: its links must stay inside it before any row is stored. */
import { echo, type JsonObject, parseJson } from "toolwright/runtime";
import { type ExportedTable, exportedTables, type Rows, unreadable } from "./format.js";

const uuid = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** The links that queries follow without naming a workspace, and those that they expect to lead somewhere. */
const links: [from: ExportedTable, column: string, to: ExportedTable, key?: string][] = [
  ["sessionEvents", "sessionId", "sessions"],
  ["memoryRevisions", "memoryId", "memories"],
  ["memories", "supersededBy", "memories", "key"],
  ["tasks", "parentTaskId", "tasks"],
  ["taskEvents", "taskId", "tasks"],
  ["taskClaims", "taskId", "tasks"],
  ["plans", "currentVersionId", "planVersions"],
  ["planVersions", "planId", "plans"],
  ["planLinks", "planId", "plans"],
];

export function dependenciesOf({ dependsOnTaskIds }: JsonObject): unknown[] {
  return dependsOnTaskIds ? [parseJson(dependsOnTaskIds as string)].flat() : [];
}

function checkSuccessors(memories: JsonObject[]): void {
  const next = new Map(memories.map(({ key, supersededBy }) => [key, supersededBy]));
  const reachedFrom = new Map<unknown, unknown>();
  for (const start of next.keys()) {
    if (reachedFrom.has(start)) continue;
    let key = start;
    for (; key !== undefined && key !== null && !reachedFrom.has(key); key = next.get(key)) reachedFrom.set(key, start);
    if (reachedFrom.get(key) === start) throw unreadable(`memory "${echo(String(key))}" supersedes itself`);
  }
}

export function checkLinks(rows: Rows): void {
  const check = (from: string, values: unknown[], to: ExportedTable, key = "id"): void => {
    const known = new Set(rows[to].map((row) => row[key]));
    const lost = values.find((value) => value !== undefined && value !== null && !known.has(value));
    if (lost !== undefined)
      throw unreadable(`one of its ${from} names "${echo(String(lost))}", which is not among its ${to}`);
  };
  for (const [from, column, to, key] of links)
    check(
      from,
      rows[from].map((row) => row[column]),
      to,
      key,
    );
  check("tasks", rows.tasks.flatMap(dependenciesOf), "tasks");
  checkSuccessors(rows.memories);
  if (rows.memories.some(({ seq }) => (seq as number) < 1 || (seq as number) >= 2 ** 31))
    throw unreadable('a memory has a wrong "seq"');
  for (const table of exportedTables)
    for (const { id } of rows[table])
      if (id !== undefined && (id as string).match(uuid)?.[0] !== id)
        throw unreadable(`"${echo(id as string)}" is not an id`);
}

const prose = new Set(["content", "body", "instructions", "title", "description", "summary", "lastSummary", "notes"]);

/** Gives every record a new id that sorts as the old one did, and follows it everywhere but in what people wrote. */
export function renewIds(rows: Rows): void {
  const all = exportedTables.flatMap((table) => rows[table]);
  const renewed = new Map(
    all.flatMap(({ id }) => (typeof id === "string" ? [[id, id.slice(0, 15) + crypto.randomUUID().slice(15)]] : [])),
  );
  for (const row of all)
    for (const [column, value] of Object.entries(row))
      if (typeof value === "string" && !prose.has(column))
        row[column] = value.replace(uuid, (id) => renewed.get(id) ?? id);
}
