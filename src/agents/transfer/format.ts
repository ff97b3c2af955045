/** An export is JSON Lines: a header, a line for each row, and a count that shows that the file is whole. */
import { echo, isJsonObject, type JsonObject, ownValue, parseJson } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { ColumnType } from "../../storage/ddl.js";
import { toRecord } from "../store/columns.js";
import { storeFormat, type Tables, tableColumns } from "../store/schema.js";

export type ExportedTable = Exclude<keyof Tables, "workspaces" | "taskDependencies">;
export type Rows = Record<ExportedTable, JsonObject[]>;

export const header = { toolwright: "workspace", format: storeFormat };
export const exportedTables = Object.keys(tableColumns).filter(
  (table) => "workspace" in tableColumns[table as keyof Tables],
) as ExportedTable[];

/** What the importing store works out for itself is left out. */
export const exportedColumns = Object.fromEntries(
  exportedTables.map((table) => {
    const { workspace: _workspace, terms: _terms, facets: _facets, ...columns } = tableColumns[table];
    return [table, columns];
  }),
) as Record<ExportedTable, Record<string, ColumnType>>;

export const unreadable = (reason: string): Error => errors.exportUnreadable({ reason });

function fits(value: unknown, type: ColumnType): boolean {
  if (value === undefined || value === null) return type.endsWith("?");
  if (type.startsWith("text")) return typeof value === "string" && !value.includes("\0");
  return type.startsWith("real") ? Number.isFinite(value) : Number.isSafeInteger(value);
}

function faultIn(row: JsonObject, columns: Record<string, ColumnType>): string | undefined {
  const wrong =
    Object.keys(row).find((name) => !Object.hasOwn(columns, name)) ??
    Object.keys(columns).find((name) => !fits(row[name], columns[name] as ColumnType));
  if (wrong !== undefined) return `has a missing, unknown or wrong "${echo(wrong)}"`;
  try {
    toRecord(row);
    if (row.fileStates) for (const { ref } of JSON.parse(row.fileStates as string)) ref.trim();
    return undefined;
  } catch {
    return "has a time or a JSON value that cannot be read";
  }
}

/** `node:readline` would also end a line at U+2028 and U+2029, which JSON leaves as they are. */
async function* linesIn(file: Blob): AsyncGenerator<string> {
  let begun = "";
  for await (const text of file.stream().pipeThrough(new TextDecoderStream())) {
    const lines = text.split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() as string;
    yield* lines;
  }
  yield begun;
}

/** The rows of an export, each checked against its table. */
export async function readExport(file: Blob): Promise<Rows> {
  const rows = Object.fromEntries(exportedTables.map((table) => [table, [] as JsonObject[]])) as Rows;
  let [number, entries, announced] = [0, 0, undefined as unknown];
  for await (const line of linesIn(file)) {
    number++;
    if (line.trim() === "") continue;
    const entry = parseJson(line);
    if (entries++ === 0) {
      if (!isJsonObject(entry) || entry.toolwright !== header.toolwright)
        throw unreadable("its first line is not an export's header in UTF-8");
      if (entry.format !== header.format)
        throw unreadable(`it has format ${entry.format}, and this release reads format ${header.format}`);
    } else if (announced !== undefined) throw unreadable(`line ${number} comes after its end`);
    else if (isJsonObject(entry) && entry.rows !== undefined) announced = entry.rows;
    else {
      const { table, row } = isJsonObject(entry) ? entry : ({} as JsonObject);
      const columns = ownValue(exportedColumns, String(table));
      const fault = columns && isJsonObject(row) ? faultIn(row, columns) : "is not a row";
      if (fault) throw unreadable(`line ${number} ${fault}`);
      rows[table as ExportedTable].push(row as JsonObject);
    }
  }
  if (announced !== entries - 2) throw unreadable("it is cut off, or lines are missing");
  return rows;
}
