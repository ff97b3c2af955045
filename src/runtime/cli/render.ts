import { eastAsianWidth } from "get-east-asian-width";
import type { JsonObject } from "../description.js";
import { isJsonObject } from "../json.js";

export interface Style {
  colour: boolean;
  /** Columns of the terminal. */
  width: number;
}

const gap = "  ";
const narrowestColumn = 16;

/** Stored text must not be able to move the cursor or retitle the terminal. */
export function plain(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]/gu, (control) => {
    return `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`;
  });
}

function characterWidth(character: string): number {
  if (character < "\u0300") return 1;
  return /\p{M}|\u200d/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) as number);
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += characterWidth(character);
  return width;
}

function fitCell(text: string, width: number): string {
  let kept = text;
  if (widthOf(text) > width) {
    kept = "";
    for (const character of text) {
      if (widthOf(kept + character) >= width) break;
      kept += character;
    }
    kept += "…";
  }
  return kept + " ".repeat(width - widthOf(kept));
}

function isEmpty(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "object" && Object.keys(value).length === 0);
}

function inline(value: unknown): string {
  if (isEmpty(value)) return "-";
  if (Array.isArray(value)) return value.map(inline).join(", ");
  return plain(typeof value === "object" ? JSON.stringify(value) : String(value));
}

function label(text: string, style: Style): string {
  return style.colour ? `\x1b[1m${text}\x1b[0m` : text;
}

function table(rows: JsonObject[], style: Style): string[] {
  const names = [...new Set(rows.flatMap(Object.keys))].filter((name) => rows.some((row) => !isEmpty(row[name])));
  const columns = names.map((name) => {
    const cells = [plain(name), ...rows.map((row) => inline(row[name]).replace(/\s+/g, " "))];
    return { cells, width: cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0) };
  });
  const totalAt = (cap: number): number =>
    columns.reduce((sum, { width }) => sum + Math.min(width, cap) + gap.length, 0);
  const hidden: string[] = [];
  while (columns.length > 2 && totalAt(narrowestColumn) > style.width) hidden.unshift(columns.pop()?.cells[0] ?? "");
  let cap = style.width;
  while (cap > narrowestColumn && totalAt(cap) > style.width) cap--;

  const line = (row: number): string =>
    columns
      .map(({ cells, width }) => fitCell(cells[row] as string, Math.min(width, cap)))
      .join(gap)
      .trimEnd();
  const note = hidden.length === 0 ? [] : [`(--json also shows ${hidden.join(", ")})`];
  return [label(line(0), style), ...rows.map((_row, index) => line(index + 1)), ...note];
}

function block(value: unknown, style: Style): string[] | undefined {
  if (isEmpty(value)) return undefined;
  if (isJsonObject(value)) return record(value, style);
  if (Array.isArray(value) && value.every(isJsonObject)) return table(value, style);
  const text = inline(value);
  if (Array.isArray(value) && text.length > style.width / 2)
    return value.flatMap((item) => `- ${inline(item)}`.split("\n"));
  return text.includes("\n") ? text.split("\n") : undefined;
}

/** A table may travel as `columns` and `rows` of cells, which takes fewer bytes than records do. */
function withNamedCells(object: JsonObject): JsonObject {
  const { columns, ...rest } = object;
  const { rows } = object;
  if (!Array.isArray(columns) || !Array.isArray(rows)) return object;
  if (!rows.every((row) => Array.isArray(row) && row.length === columns.length)) return object;
  return { ...rest, rows: rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))) };
}

function record(object: JsonObject, style: Style): string[] {
  const entries = Object.entries(withNamedCells(object)).filter(([, value]) => value !== undefined);
  const labelWidth = entries.reduce((widest, [name]) => Math.max(widest, widthOf(plain(name))), 0);
  return entries.flatMap(([name, value]) => {
    const lines = block(value, { ...style, width: style.width - gap.length });
    if (lines === undefined) return label(fitCell(plain(name), labelWidth), style) + gap + inline(value);
    return [label(plain(name), style), ...lines.map((line) => gap + line)];
  });
}

/** A result for people: aligned fields, with lists of records as tables. */
export function render(result: JsonObject, style: Style): string {
  return record(result, style).join("\n");
}
