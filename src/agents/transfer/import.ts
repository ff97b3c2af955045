import type { JsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Handlers } from "../../../generated/agents/handlers.js";
import { type Call, inTransaction, type Services } from "../call.js";
import { indexColumns, memoryRange } from "../memory/records.js";
import { type Tables, tableColumns } from "../store/schema.js";
import { type ExportedTable, exportedTables, type Rows, readExport, unreadable } from "./format.js";
import { checkLinks, dependenciesOf, renewIds } from "./links.js";

const rowsAtOnce = 200;
/** Ids are unique across a store's workspaces. A row of any other table belongs to a row of one of these. */
const mainTables: ExportedTable[] = [
  "goals",
  "projects",
  "contacts",
  "sessions",
  "memories",
  "skills",
  "tasks",
  "plans",
];

function* batchesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += rowsAtOnce) yield items.slice(start, start + rowsAtOnce);
}

async function isEmpty({ db, workspace }: Call): Promise<boolean> {
  for (const table of [...mainTables, "skillBindings"])
    if (
      await db
        .selectFrom(table as "goals")
        .select("workspace")
        .where("workspace", "=", workspace)
        .limit(1)
        .executeTakeFirst()
    )
      return false;
  return true;
}

async function anyIdTaken({ db }: Call, rows: Rows): Promise<boolean> {
  for (const table of mainTables)
    for (const batch of batchesOf(rows[table].map(({ id }) => id as string)))
      if (
        await db
          .selectFrom(table as "goals")
          .select("id")
          .where("id", "in", batch)
          .limit(1)
          .executeTakeFirst()
      )
        return true;
  return false;
}

async function insertAll({ db }: Call, table: keyof Tables, rows: JsonObject[]): Promise<void> {
  const columns = Object.keys(tableColumns[table]).filter((name) => name !== "seq" || table === "memories");
  for (const batch of batchesOf(rows)) {
    const values = batch.map((row) => Object.fromEntries(columns.map((name) => [name, row[name] ?? null])));
    await db
      .insertInto(table)
      .values(values as never)
      .execute();
  }
}

/** A task notes the last steering that its holder saw by that event's number, which each store gives anew. */
async function renumberSeenSteering({ db }: Call, { tasks, taskEvents }: Rows): Promise<void> {
  const events = new Map(taskEvents.map(({ seq, id }) => [seq, id as string]));
  for (const { id, steeringSeen } of tasks.filter((task) => task.steeringSeen !== 0)) {
    const event = await db
      .selectFrom("taskEvents")
      .select("seq")
      .where("taskId", "=", id as string)
      .where("id", "=", events.get(steeringSeen) ?? "")
      .executeTakeFirst();
    await db
      .updateTable("tasks")
      .set({ steeringSeen: event?.seq ?? 0 })
      .where("id", "=", id as string)
      .execute();
  }
}

async function store(call: Call, rows: Rows): Promise<void> {
  const { workspace } = call;
  for (const row of rows.memories)
    Object.assign(row, indexColumns(row), { seq: memoryRange(workspace).base + (row.seq as number) });
  for (const table of exportedTables)
    await insertAll(
      call,
      table,
      rows[table].map((row) => Object.assign(row, { workspace })),
    );
  const dependencies = rows.tasks.flatMap((task) =>
    dependenciesOf(task).map((dependsOnId) => ({ taskId: task.id, dependsOnId })),
  );
  await insertAll(call, "taskDependencies", dependencies);
  await renumberSeenSteering(call, rows);
}

export const importHandler: Pick<Handlers<Services>, "import"> = {
  import: async (input, context) => {
    const rows = await readExport(context.files.file ?? new Blob([]));
    checkLinks(rows);
    return inTransaction(context, input, true, async (call) => {
      if (!(await isEmpty(call))) throw errors.workspaceNotEmpty({ slug: call.slug });
      const newIds = await anyIdTaken(call, rows);
      if (newIds) renewIds(rows);
      await store(call, rows).catch((error: { code?: string }) => {
        throw /^(SQLITE_CONSTRAINT|23505|54000)/.test(error.code ?? "")
          ? unreadable("two of its rows have one id or key, or a key is too long")
          : error;
      });
      const counts = exportedTables.flatMap((table) => (rows[table].length > 0 ? [[table, rows[table].length]] : []));
      return { slug: call.slug, counts: Object.fromEntries(counts), newIds };
    });
  },
};
