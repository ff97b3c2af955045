/** JSON with comments. jsonc-parser's own `modify` reformats the neighbours of a change and drops their comments. */
import { createScanner, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { parseJson } from "toolwright/runtime";
import { asJson, type Format, type KeyPath, lineEndOf, splice } from "./format.js";

interface Token {
  text: string;
  start: number;
  end: number;
}

const endOf = (node: Node): number => node.offset + node.length;
const isLineComment = (token: Token | undefined): boolean => token?.text.startsWith("//") ?? false;

function parse(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0] === undefined) return root;
  const lines = text.slice(0, errors[0].offset).split(/\r\n|\n|\r/);
  const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&");
  throw new SyntaxError(`${cause.toLowerCase()} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`);
}

/** The commas and comments between two values. */
function tokensIn(text: string, from: number, to: number): Token[] {
  const scanner = createScanner(text.slice(from, to));
  const tokens: Token[] = [];
  while (from + scanner.getPosition() < to) {
    scanner.scan();
    const [start, end] = [from + scanner.getTokenOffset(), from + scanner.getPosition()];
    if (text.slice(start, end).trim() !== "") tokens.push({ text: text.slice(start, end), start, end });
  }
  return tokens;
}

function childOf(holder: Node, key: string | number): Node | undefined {
  if (holder.type !== (typeof key === "number" ? "array" : "object"))
    throw new SyntaxError(`what should hold "${key}" is of the type ${holder.type}`);
  if (typeof key === "number") return holder.children?.[key];
  const [first, second] = holder.children?.filter((property) => property.children?.[0]?.value === key) ?? [];
  if (second) throw new SyntaxError(`the key "${key}" is given twice`);
  return first?.children?.[1];
}

/** The deepest node on the path, and the keys that are missing below it. */
function descend(root: Node, path: KeyPath): { node: Node; missing: KeyPath } {
  const child = path[0] === undefined ? undefined : childOf(root, path[0]);
  return child ? descend(child, path.slice(1)) : { node: root, missing: path };
}

function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf("\n", offset - 1), text.lastIndexOf("\r", offset - 1)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? "";
}

const indentUnit = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
const spansLines = (text: string, node: Node): boolean => /[\r\n]/.test(text.slice(node.offset, endOf(node)));

function print(text: string, value: unknown, indent: string | undefined): string {
  if (indent === undefined) return JSON.stringify(value);
  return JSON.stringify(value, null, indentUnit(text)).replaceAll("\n", lineEndOf(text) + indent);
}

function append(text: string, holder: Node, key: string | number, value: unknown): string {
  const last = holder.children?.at(-1);
  const [from, close] = [last ? endOf(last) : holder.offset + 1, endOf(holder) - 1];
  const tail = tokensIn(text, from, close);
  const at = tail.at(-1)?.end ?? from;
  const hasTrailingComma = tail.some((token) => token.text === ",");
  const outer = indentAt(text, holder.offset);
  const isInline = last !== undefined && !spansLines(text, holder);
  const indent = last && indentAt(text, last.offset) !== outer ? indentAt(text, last.offset) : outer + indentUnit(text);
  const member = [
    isInline ? " " : lineEndOf(text) + indent,
    typeof key === "string" ? `${JSON.stringify(key)}: ` : "",
    print(text, value, isInline ? undefined : indent),
    hasTrailingComma ? "," : "",
    last === undefined && !spansLines(text, holder) ? lineEndOf(text) + outer : "",
  ].join("");
  return splice(splice(text, at, at, member), from, from, last && !hasTrailingComma ? "," : "");
}

function set(text: string, path: KeyPath, value: unknown): string {
  const root = parse(text);
  if (root === undefined) {
    const end = lineEndOf(text);
    return set(`${text}${/[^\r\n]$/.test(text) ? end : ""}{}${end}`, path, value);
  }
  const { node, missing } = descend(root, path);
  const [key, ...below] = missing;
  if (key === undefined) {
    const indent = spansLines(text, node) ? indentAt(text, node.offset) : undefined;
    return splice(text, node.offset, endOf(node), print(text, value, indent));
  }
  const nested = below.reduceRight((inner, each) => (typeof each === "number" ? [inner] : { [each]: inner }), value);
  return append(text, node, key, nested);
}

function remove(text: string, path: KeyPath): string {
  const root = parse(text) as Node;
  const { node } = descend(root, path);
  const member = node.parent?.type === "property" ? node.parent : node;
  const holder = member.parent as Node;
  const members = holder.children as Node[];
  const [previous, next] = [members[members.indexOf(member) - 1], members[members.indexOf(member) + 1]];
  const from = previous ? endOf(previous) : holder.offset + 1;
  const before = tokensIn(text, from, member.offset);
  const after = tokensIn(text, endOf(member), next?.offset ?? endOf(holder) - 1);
  if (members.length === 1 && [...before, ...after].every((token) => token.text === ",")) {
    if (holder !== root) return remove(text, path.slice(0, -1));
    const around = splice(text, root.offset, endOf(root));
    return around.trim() === "" ? "" : splice(text, root.offset, endOf(root), "{}");
  }
  const [commaBefore, commaAfter] = [before, after].map((tokens) => tokens.find((token) => token.text === ","));
  let rest = commaAfter ? splice(text, commaAfter.start, commaAfter.end) : text;
  // Without its line break, a comment before the member would swallow what follows it.
  const keepsBreak = isLineComment(before.at(-1)) && !/[\r\n]/.test(rest.charAt(endOf(member)));
  rest = splice(rest, keepsBreak ? member.offset : (before.at(-1)?.end ?? from), endOf(member));
  return commaBefore && !commaAfter ? splice(rest, commaBefore.start, commaBefore.end) : rest;
}

export const json: Format = {
  name: "JSON",
  read(text) {
    // Claude Code's file grows to megabytes, which the platform reads ten times as fast.
    const plain = parseJson(text);
    if (plain !== undefined) return plain;
    const root = parse(text);
    return root ? asJson(getNodeValue(root)) : {};
  },
  set,
  remove,
};
