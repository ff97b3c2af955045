/** Reads and writes that every kind of record shares. Each names the workspace, so no id reaches across. */
import type { Selectable, SelectQueryBuilder } from "kysely";
import { type JsonObject, jsonBytes, leadingItems, previewRows, replyBytes } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import { runCompiledOnce } from "../../storage/compile-once.js";
import type { Call } from "../call.js";
import { newId } from "./columns.js";
import type { Tables } from "./schema.js";

export type OwnedTable = {
  [Name in keyof Tables]: Tables[Name] extends { id: string; workspace: number } ? Name : never;
}[keyof Tables];
export type Row<Name extends keyof Tables> = Selectable<Tables[Name]>;

/** kysely cannot type a query on a table that is a parameter. Every such table has the columns used here. */
const anyOwned = (table: OwnedTable): "goals" => table as "goals";

const kinds: Partial<Record<OwnedTable, [kind: string, listing: string]>> = {
  goals: ["goal", "agent_os_list_goals()"],
  projects: ["project", "agent_os_get_projects()"],
  contacts: ["contact", "agent_os_get_contacts()"],
  sessions: ["session", "agent_os_get_context()"],
  memories: ["memory", "agent_os_search_memory()"],
  skills: ["skill", "agent_os_list_skills()"],
  tasks: ["task", "agent_os_task_list()"],
  plans: ["plan", "agent_os_plan_list()"],
};

export function notFound({ slug }: Call, table: OwnedTable, id: string, field: string): Error {
  const [kind, listing] = kinds[table] ?? ["version", "agent_os_plan_list()"];
  return errors.notFound({ slug, kind, id, field, suggestion: `See what there is with ${listing}.` });
}

export function rowsOf<Name extends OwnedTable>(
  { db, workspace }: Call,
  table: Name,
): SelectQueryBuilder<Tables, Name, Row<Name>> {
  return db.selectFrom(anyOwned(table)).selectAll().where("workspace", "=", workspace) as never;
}

/** The row whose id is `id`, or failing that whose `otherKey` is. */
export async function findRow<Name extends OwnedTable>(
  call: Call,
  table: Name,
  id: string,
  otherKey?: keyof Row<Name>,
): Promise<Row<Name> | undefined> {
  const by = (column: string) =>
    runCompiledOnce(call, `${table} by ${column}`, [call.workspace, id], () =>
      rowsOf(call, anyOwned(table)).where(column as "id", "=", id),
    );
  return ((await by("id")) ?? (otherKey && (await by(otherKey as string)))) as Row<Name> | undefined;
}

export async function requireRow<Name extends OwnedTable>(
  call: Call,
  table: Name,
  id: string,
  field: string,
  otherKey?: keyof Row<Name>,
): Promise<Row<Name>> {
  const row = await findRow(call, table, id, otherKey);
  if (row === undefined) throw notFound(call, table, id, field);
  return row;
}

const linkedTables = {
  projectId: "projects",
  goalId: "goals",
  contactId: "contacts",
  parentTaskId: "tasks",
  assertedBySessionId: "sessions",
} as const;

/** Refuses an id among `fields` that is not this workspace's. */
export async function checkLinks(
  call: Call,
  fields: Partial<Record<keyof typeof linkedTables, string>>,
): Promise<void> {
  for (const [field, table] of Object.entries(linkedTables)) {
    const id = fields[field as keyof typeof linkedTables];
    if (id) await requireRow(call, table, id, field);
  }
}

const neverEdited: OwnedTable[] = ["sessionEvents", "memoryRevisions", "taskEvents", "planVersions", "planLinks"];

/** The columns that kysely will name, and the values that it will bind. */
function givenOf(values: JsonObject): { names: string[]; given: unknown[] } {
  const names = Object.keys(values).filter((name) => values[name] !== undefined);
  return { names, given: names.map((name) => values[name]) };
}

export async function insertRow<Name extends OwnedTable>(
  call: Call,
  table: Name,
  columns: JsonObject,
): Promise<Row<Name>> {
  const { db, workspace, now } = call;
  const values = {
    id: newId(now),
    workspace,
    createdAt: now,
    ...(!neverEdited.includes(table) && { updatedAt: now }),
    ...columns,
  };
  const { names, given } = givenOf(values);
  const insert = () =>
    db
      .insertInto(anyOwned(table))
      .values(values as never)
      .returningAll();
  return (await runCompiledOnce(call, `insert ${table} ${names}`, given, insert)) as Row<Name>;
}

export async function updateRow<Name extends OwnedTable>(
  call: Call,
  table: Name,
  { seq }: { seq: number },
  columns: JsonObject,
): Promise<Row<Name>> {
  const values = { updatedAt: call.now, ...columns };
  const { names, given } = givenOf(values);
  const update = () => call.db.updateTable(anyOwned(table)).set(values).where("seq", "=", seq).returningAll();
  return (await runCompiledOnce(call, `update ${table} ${names}`, [...given, seq], update)) as Row<Name>;
}

/** Adds an equality for each filter that has a value. */
export function matching<Query>(query: Query, filters: JsonObject): Query {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined && value !== "");
  return given.reduce(
    (narrowed, [column, value]) => narrowed.where(column as "id", "=", value as string),
    query as SelectQueryBuilder<Tables, "goals", object>,
  ) as Query;
}

/** Records with their texts previewed. A structured value too large for a list is left out, and the record says so. */
export function previewed<Shown extends object>(records: Shown[], texts: (keyof Shown)[], budget?: number): Shown[] {
  const light = records.map((record) => {
    const heavy = Object.entries(record).filter(
      ([name, value]) => typeof value === "object" && !texts.includes(name as keyof Shown) && jsonBytes(value) > 1000,
    );
    return heavy.length === 0
      ? record
      : { ...record, ...Object.fromEntries(heavy.map(([name]) => [name, undefined])), truncated: true };
  });
  return previewRows(light, texts, budget);
}

/** One page, newest first, of as many records as fit a reply. Several queries are merged. */
export async function pageOf<Source extends { seq: number }, Shown extends object>(
  queries: object | object[],
  { limit, cursor }: { limit: number; cursor?: string },
  show: (rows: Source[]) => Shown[] | Promise<Shown[]>,
  budget?: number,
): Promise<{ items: Shown[]; nextCursor?: string }> {
  const rows: Source[] = [];
  for (const all of [queries].flat() as SelectQueryBuilder<Tables, "goals", Source>[]) {
    const after = cursor === undefined ? all : all.where("seq", "<", Number(cursor));
    rows.push(
      ...((await after
        .orderBy("seq", "desc")
        .limit(limit + 1)
        .execute()) as Source[]),
    );
  }
  return pageFrom(
    rows.sort((a, b) => b.seq - a.seq),
    limit,
    show,
    budget,
  );
}

/** `rows` are the newest, with one more than `limit` if there are more. */
export async function pageFrom<Source extends { seq: number }, Shown extends object>(
  rows: Source[],
  limit: number,
  show: (rows: Source[]) => Shown[] | Promise<Shown[]>,
  budget = replyBytes - 300,
): Promise<{ items: Shown[]; nextCursor?: string }> {
  const items = leadingItems(await show(rows.slice(0, limit)), budget);
  return { items, nextCursor: items.length < rows.length ? String(rows[items.length - 1]?.seq) : undefined };
}
