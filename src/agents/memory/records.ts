import { type JsonObject, shorten } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Memory, WriteMemoryInput } from "../../../generated/agents/types.js";
import { type Facet, facetToken } from "../../search/fts5.js";
import { spacedTerms } from "../../search/terms.js";
import { runCompiledOnce } from "../../storage/compile-once.js";
import type { Call } from "../call.js";
import { requireSkill } from "../skills/records.js";
import { newId, toColumns, toRecord } from "../store/columns.js";
import { checkLinks, insertRow, notFound, type Row, rowsOf, updateRow } from "../store/rows.js";
import { fileStates, staleRefs } from "./source-files.js";

export type MemoryRow = Row<"memories">;
export type NewMemory = Omit<WriteMemoryInput, "slug"> & Pick<Memory, "subject" | "correction">;

export const facetColumns = [
  "memoryType",
  "reviewStatus",
  "projectId",
  "goalId",
  "contactId",
  "skillId",
  "threadId",
  "speaker",
] as const;
export const supersededFacet: Facet = ["state", "superseded"];

/** Each workspace has its own range of `seq`, so the text index needs no filter to stay inside one. */
export function memoryRange(workspace: number): { base: number; end: number } {
  return { base: workspace * 2 ** 32, end: (workspace + 1) * 2 ** 32 };
}

export function memoriesInRange({ db, workspace }: Call) {
  const { base, end } = memoryRange(workspace);
  return db.selectFrom("memories").where("seq", ">", base).where("seq", "<", end);
}

export function currentMemories(call: Call) {
  return memoriesInRange(call).selectAll().where("supersededBy", "is", null);
}

export async function lastSeq(call: Call): Promise<number> {
  const { base, end } = memoryRange(call.workspace);
  const newest = () => memoriesInRange(call).select("seq").orderBy("seq", "desc").limit(1);
  return (await runCompiledOnce(call, "last memory", [base, end, 1], newest))?.seq ?? base;
}

/** Facets are indexed as single words, and a word's length is limited. */
export const facetOf = (name: string, value: string): Facet => [name, value.slice(0, 200)];

export function indexColumns(row: Partial<MemoryRow>): { terms: string; facets: string } {
  const facets = facetColumns.flatMap((name) => (row[name] ? [facetOf(name, row[name])] : []));
  // A key that someone chose says what the memory is about. In a thread it is only a position.
  const key = row.key === row.id || row.threadId || row.memoryType === "session" ? undefined : row.key;
  const terms = spacedTerms([row.content, row.subject ?? key, row.speaker].join("\n"));
  return { terms, facets: [...facets, ...(row.supersededBy ? [supersededFacet] : [])].map(facetToken).join(" ") };
}

export function showMemory(call: Call, row: MemoryRow): Memory {
  const stale = staleRefs(call, row);
  return { ...toRecord<Memory>(row), ...(stale.length > 0 && { stale: true, staleRefs: stale }) };
}

/** A write need not send all of a long text back. */
export function receipt(call: Call, row: MemoryRow): Memory {
  return shorten(showMemory(call, row), ["content"], 2000);
}

function memoryBy(call: Call, column: "key" | "id", value: string): Promise<MemoryRow | undefined> {
  return runCompiledOnce(call, `memory by ${column}`, [call.workspace, value], () =>
    rowsOf(call, "memories").where(column, "=", value),
  );
}

export async function findMemory(call: Call, key: string): Promise<MemoryRow | undefined> {
  return (await memoryBy(call, "key", key)) ?? memoryBy(call, "id", key);
}

export async function requireMemory(call: Call, key: string, field: string): Promise<MemoryRow> {
  const row = await findMemory(call, key);
  if (row === undefined) throw notFound(call, "memories", key, field);
  return row;
}

export async function currentSuccessor(call: Call, row: MemoryRow): Promise<MemoryRow> {
  let current = row;
  while (current.supersededBy !== null) current = await requireMemory(call, current.supersededBy, "key");
  return current;
}

export async function refuseSuperseded(call: Call, row: MemoryRow): Promise<void> {
  if (row.supersededBy !== null)
    throw errors.memorySuperseded({ key: row.key, current: (await currentSuccessor(call, row)).key });
}

/** Columns for the fields that a caller gave, after their links have been checked. */
export async function checkedColumns(call: Call, fields: Partial<NewMemory>, earlier?: MemoryRow): Promise<JsonObject> {
  await checkLinks(call, fields);
  const skillId = fields.skillId && (await requireSkill(call, fields.skillId)).id;
  return {
    ...toColumns({ ...fields, skillId }, earlier),
    ...(fields.sourceRefs && { fileStates: fileStates(call, fields.sourceRefs) }),
  };
}

export const slotsPerThread = 2 ** 20;
/** Slots are left free at both ends of a block, so that no neighbour is looked for in another thread. */
export const firstSlot = 4;

/** Neighbours in a thread have consecutive slots. A thread starts a block of its own, named by its first memory. */
async function nextSlot(call: Call, threadId: string, seq: number): Promise<number> {
  const inThread = rowsOf(call, "memories").clearSelect().select("slot").where("threadId", "=", threadId);
  const last = (await inThread.where("correction", "is", null).orderBy("seq", "desc").limit(1).executeTakeFirst())
    ?.slot;
  return last && (last + firstSlot) % slotsPerThread > firstSlot
    ? last + 1
    : (seq - memoryRange(call.workspace).base) * slotsPerThread + firstSlot;
}

export function keyConflict(call: Call, existing: MemoryRow, field = "key"): Error {
  const { key } = existing;
  const suggestion = `Use another key, or replace what it says with agent_os_correct_memory, giving ${JSON.stringify(key)} as targetSlug.`;
  return errors.keyConflict({ key, kind: "memory", field, suggestion, details: { existing: receipt(call, existing) } });
}

/** Stores a memory. A repeat with the same key and content returns the first. */
export async function addMemory(call: Call, fields: NewMemory, carried: JsonObject = {}): Promise<MemoryRow> {
  const existing = fields.key === undefined ? undefined : await memoryBy(call, "key", fields.key);
  if (existing?.content === fields.content) return existing;
  if (existing) throw keyConflict(call, existing);
  const [id, seq] = [newId(call.now), (await lastSeq(call)) + 1];
  const slot = fields.threadId === undefined ? undefined : await nextSlot(call, fields.threadId, seq);
  const row = { memoryType: "fact", key: id, slot, ...carried, ...(await checkedColumns(call, fields)), id, seq };
  return insertRow(call, "memories", { ...row, ...indexColumns(row) });
}

export function changeMemory(call: Call, row: MemoryRow, columns: JsonObject): Promise<MemoryRow> {
  return updateRow(call, "memories", row, { ...columns, ...indexColumns({ ...row, ...columns }) });
}

export function supersede(
  call: Call,
  row: MemoryRow,
  successorKey: string,
  replacedBy: "correction" | "consolidation" | "state",
): Promise<MemoryRow> {
  return changeMemory(call, row, { supersededBy: successorKey, replacedBy });
}
