import { type AST, getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { isJsonObject } from "toolwright/runtime";
import { asJson, endOfLine, type Format, type KeyPath, lineEndOf, spaceBefore, splice } from "./format.js";

type Holder = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;

interface Placed {
  node: Holder | AST.TOMLKeyValue;
  path: KeyPath;
}

const startsWith = (path: KeyPath, start: KeyPath): boolean => start.every((key, at) => path[at] === key);

function parse(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text, { tomlVersion: "1.1" });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new SyntaxError(`${error.message.toLowerCase()} at line ${error.lineNumber}, column ${error.column + 1}`);
  }
}

/** Every table and pair with its whole path, each before what it holds. */
function placed(node: Holder, path: KeyPath = []): Placed[] {
  const inner = node.body.flatMap((child): Placed[] => {
    if (child.type === "TOMLTable") return placed(child, child.resolvedKey);
    const own = [...path, ...getStaticTOMLValue(child.key)];
    return [{ node: child, path: own }, ...(child.value.type === "TOMLInlineTable" ? placed(child.value, own) : [])];
  });
  return [{ node, path }, ...inner];
}

// JSON's escapes are TOML's too, but TOML also forbids a bare DEL.
const printText = (text: unknown): string => JSON.stringify(text).replaceAll("\x7f", "\\u007f");
const printKey = (path: KeyPath): string =>
  path.map((key) => (/^[\w-]+$/.test(String(key)) ? key : printText(key))).join(".");
const printPair = (path: KeyPath, value: unknown): string => `${printKey(path)} = ${print(value)}`;

function print(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(print).join(", ")}]`;
  if (!isJsonObject(value)) return printText(value);
  const pairs = Object.entries(value).map(([key, each]) => printPair([key], each));
  return `{ ${pairs.join(", ")} }`;
}

function tableLines(path: KeyPath, table: object): string[] {
  const members = Object.entries(table);
  return [
    `[${printKey(path)}]`,
    ...members.flatMap(([key, value]) => (isJsonObject(value) ? [] : printPair([key], value))),
    ...members.flatMap(([key, value]) => (isJsonObject(value) ? ["", ...tableLines([...path, key], value)] : [])),
  ];
}

function set(text: string, path: KeyPath, value: unknown): string {
  const above = placed(parse(text).body[0]).filter((each) => startsWith(path, each.path));
  const deepest = above.reduce((best, each) => (each.path.length >= best.path.length ? each : best));
  const { node } = deepest;
  const missing = path.slice(deepest.path.length);
  if (node.type === "TOMLKeyValue") {
    if (missing.length > 0) throw new SyntaxError(`what should hold "${missing[0]}" is not a table`);
    return splice(text, ...node.value.range, print(value));
  }
  if (node.type === "TOMLInlineTable") {
    const last = node.body.at(-1);
    const at = last ? last.range[1] : node.range[0] + 1;
    return splice(text, at, at, `${last ? ", " : ""}${printPair(missing, value)}`);
  }
  const end = lineEndOf(text);
  if (isJsonObject(value)) {
    const table = tableLines(path, value).join(end);
    if (text.trim() === "") return table + end;
    const at = endOfLine(text, spaceBefore(text, text.length));
    return splice(text, at, at, end + end + table);
  }
  const last = node.body.findLast((child) => child.type === "TOMLKeyValue");
  const at = endOfLine(text, (last ?? node).range[1]);
  return splice(text, at, at, end + printPair(missing, value));
}

function cut(text: string, node: Placed["node"]): string {
  if (node.type === "TOMLKeyValue" && node.parent.type === "TOMLInlineTable") {
    const pairs = node.parent.body;
    const [previous, next] = [pairs[pairs.indexOf(node) - 1], pairs[pairs.indexOf(node) + 1]];
    if (previous) return splice(text, previous.range[1], node.range[1]);
    return splice(text, node.range[0], next ? next.range[0] : node.parent.range[1] - 1);
  }
  const [start, end] = [spaceBefore(text, node.range[0]), endOfLine(text, node.range[1])];
  return start === 0 ? text.slice(end).trimStart() : splice(text, endOfLine(text, start), end);
}

function remove(text: string, path: KeyPath): string {
  const found = placed(parse(text).body[0]).find((each) => startsWith(each.path, path));
  return found ? remove(cut(text, found.node), path) : text;
}

export const toml: Format = { name: "TOML", read: (text) => asJson(getStaticTOMLValue(parse(text))), set, remove };
