import type { JsonObject } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Handlers } from "../../../generated/agents/handlers.js";
import { type Call, inTransaction, type Services } from "../call.js";
import { memoryRange } from "../memory/records.js";
import { type ExportedTable, exportedColumns, exportedTables, header } from "./format.js";

const rowsAtOnce = 2000;

async function* pagesOf({ db, workspace }: Call, table: ExportedTable): AsyncGenerator<JsonObject[]> {
  const columns = Object.keys(exportedColumns[table]);
  const all = db
    .selectFrom(table as "goals")
    .select(columns as "seq"[])
    .where("workspace", "=", workspace);
  if (!columns.includes("seq")) return yield await all.execute();
  // Memories have no index on the workspace alone, but a range of their own.
  const { base, end } = table === "memories" ? memoryRange(workspace) : { base: 0, end: Number.MAX_SAFE_INTEGER };
  for (let after: number | undefined = base; after !== undefined;) {
    const page: { seq: number }[] = await all
      .where("seq", ">", after)
      .where("seq", "<", end)
      .orderBy("seq")
      .limit(rowsAtOnce)
      .execute();
    after = page[rowsAtOnce - 1]?.seq;
    yield page.map((row) => ({ ...row, seq: row.seq - base }));
  }
}

export const exportHandler: Pick<Handlers<Services>, "export"> = {
  export: (input, context) =>
    inTransaction(context, input, false, async (call) => {
      const { slug } = call;
      if (call.workspace === 0)
        throw errors.notFound({
          slug,
          kind: "",
          id: "",
          message: `There is no workspace "${slug}".`,
          suggestion: "Check the slug.",
          field: "slug",
        });
      const parts = [new Blob([`${JSON.stringify(header)}\n`])];
      const counts: Record<string, number> = {};
      let rows = 0;
      for (const table of exportedTables) {
        for await (const page of pagesOf(call, table)) {
          parts.push(
            new Blob([
              page.map((row) => `${JSON.stringify({ table, row }, (_key, value) => value ?? undefined)}\n`).join(""),
            ]),
          );
          if (page.length > 0) counts[table] = (counts[table] ?? 0) + page.length;
          rows += page.length;
        }
      }
      context.response.file = new Blob([...parts, `${JSON.stringify({ rows })}\n`]);
      return { slug, counts };
    }),
};
