import { IndentationText, Project, type SourceFileStructure } from "ts-morph";
import type { ServerModel } from "../model/model.js";
import { isObject } from "../schema/schema.js";

/** Generated files by their path under `generated/`. */
export type Files = Record<string, string>;

const lineWidth = 120;

/** A value that is printed as the code it holds. */
export class Code {
  constructor(readonly text: string) {}
}

export function header(model: ServerModel, file = ""): string {
  const source = file || `manifests/${model.name}/`;
  return `// Generated from ${source}. Change the manifest, then run \`toolwright generate\`.\n`;
}

export function propertyName(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
}

/** Text that is safe inside a doc comment. */
export function docText(text: string): string {
  return text.replaceAll("*/", "*\\/").replace(/\r\n?|[\u2028\u2029]/g, "\n");
}

/** TypeScript would expect a key such as `constructor` to hold what it holds on every object. */
function dataKey(name: string): string {
  return name in Object.prototype ? `[${JSON.stringify(name)} as string]` : propertyName(name);
}

function members(value: object): [string, unknown][] {
  if (Array.isArray(value)) return value.map((item) => ["", item]);
  return Object.entries(value).flatMap(([key, item]): [string, unknown][] =>
    item === undefined ? [] : [[`${dataKey(key)}: `, item]],
  );
}

/** Data as a TypeScript expression, each part on one line if it fits. */
export function literal(value: unknown, indent = "", used = 0): string {
  if (value instanceof Code) return value.text;
  if (!isObject(value) && !Array.isArray(value)) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const inner = `${indent}  `;
  const parts = members(value).map(([label, item]) => label + literal(item, inner, label.length));
  const padding = Array.isArray(value) || parts.length === 0 ? "" : " ";
  const flat = `${open}${padding}${parts.join(", ")}${padding}${close}`;
  if (parts.length === 0 || (indent.length + used + flat.length < lineWidth && !flat.includes("\n"))) return flat;
  return `${open}\n${parts.map((part) => `${inner}${part},\n`).join("")}${indent}${close}`;
}

const project = new Project({
  useInMemoryFileSystem: true,
  skipLoadingLibFiles: true,
  manipulationSettings: { indentationText: IndentationText.TwoSpaces },
});

export function printStatements(statements: SourceFileStructure["statements"]): string {
  const file = project.createSourceFile("generated.ts", { statements }, { overwrite: true });
  const text = file.getFullText();
  file.forget();
  return text;
}

/** Indents declarations whose blocks open at a line's end, and ends their members. TypeScript's formatter takes seconds. */
export function indentCode(text: string): string {
  let depth = 0;
  const lines = text.split("\n").map((given) => {
    const line = given.trim();
    if (line === "") return line;
    if (/^(\/\*|\*)/.test(line)) return "  ".repeat(depth) + (line.startsWith("*") ? " " : "") + line;
    if (line.startsWith("}")) depth--;
    const indent = "  ".repeat(depth);
    if (line.endsWith("{")) depth++;
    return indent + line + (/[{;]$/.test(line) || (depth === 0 && line === "}") ? "" : ";");
  });
  return `${lines.join("\n").trimEnd()}\n`;
}
