/** Definitions, by tree-sitter. A file with syntax errors gives those that can still be made out. */
import { createRequire } from "node:module";
import type { Node, Parser } from "@vscode/tree-sitter-wasm";
import type { Language } from "./languages.js";
import type { CodeSymbol } from "./outline.js";

const require = createRequire(import.meta.url);
const longestParseMs = 2000;
const holdsCode = new Set(["function", "method"]);
const isFunctionValue = /^(arrow_function|function_expression|function|generator_function)$/;

const treeSitter: typeof import("@vscode/tree-sitter-wasm") = require("@vscode/tree-sitter-wasm");
const parsers = new Map<string, Promise<Parser>>();
let started: Promise<void> | undefined;

async function loadParser(grammar: string): Promise<Parser> {
  started ??= treeSitter.Parser.init();
  await started;
  const language = await treeSitter.Language.load(
    require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`),
  );
  return new treeSitter.Parser().setLanguage(language);
}

/** C wraps a name in declarators, one for each `*`, `[]` and `()`. */
function declared(node: Node): { name?: Node; isFunction: boolean } {
  let [name, isFunction] = [node, false];
  for (
    let inner = node.childForFieldName("declarator");
    inner;
    inner =
      inner.childForFieldName("declarator") ?? (inner.type === "reference_declarator" ? inner.firstNamedChild : null)
  ) {
    name = inner;
    isFunction ||= inner.type === "function_declarator";
  }
  return { name: name === node ? undefined : name, isFunction };
}

/** The name and kind that a node defines, if it is worth an entry. */
function describe(node: Node, type: string, kind: string): { name: string; kind: string; owner?: string } | undefined {
  const field = (name: string): Node | null => node.childForFieldName(name);
  if (kind === "variable") {
    const isFunction = isFunctionValue.test((field("value") ?? field("right"))?.type ?? "");
    const isTopLevel =
      type === "assignment"
        ? node.startPosition.column === 0
        : type !== "assignment_expression" &&
          /^(program|export_statement|source_file|ambient_declaration|const_declaration|var_declaration)$/.test(
            (type.endsWith("_item") ? node.parent : node.parent?.parent)?.type ?? "",
          );
    const target = isFunction || isTopLevel ? (field("name") ?? field("left") ?? field("property")) : null;
    const isImport = target && !isFunction && field("value")?.childForFieldName("function")?.text === "require";
    const name = target && !isImport ? /^(?:[\w$]+\.)*([\p{L}\w$]+)$/u.exec(target.text)?.[1] : undefined;
    return name && name !== "exports" ? { name, kind: isFunction ? "function" : kind } : undefined;
  }
  if (kind === "impl") return { name: field("type")?.text.replace(/<.*/s, "") ?? "", kind };
  if (type.endsWith("_specifier") && field("body") === null) return undefined;
  const { name = field("name") ?? undefined, isFunction } = field("declarator") ? declared(node) : { isFunction: true };
  if (name === undefined || (holdsCode.has(kind) && !isFunction)) return undefined;
  const [own, scope] = name.text.split("::").reverse();
  return { name: own as string, kind, owner: scope ?? /(\w+)(\[.*\])?\)$/.exec(field("receiver")?.text ?? "")?.[1] };
}

export async function parseSymbols({ grammar, definitions }: Language, text: string): Promise<CodeSymbol[]> {
  if (!parsers.has(grammar)) parsers.set(grammar, loadParser(grammar));
  const parser = await (parsers.get(grammar) as Promise<Parser>);
  const deadline = Date.now() + longestParseMs;
  const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
  if (tree === null) {
    parser.reset();
    return [];
  }
  try {
    const symbols: CodeSymbol[] = [];
    const open: { end: number; name: string; kind: string }[] = [];
    for (const node of tree.rootNode.descendantsOfType(Object.keys(definitions)) as Node[]) {
      while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex) open.pop();
      const parent = open.at(-1);
      // What a function defines inside itself is its own business.
      if (parent && holdsCode.has(parent.kind)) continue;
      const { type } = node;
      const found = node.isNamed ? describe(node, type, definitions[type] as string) : undefined;
      if (!found?.name || found.name.length > 200) continue;
      open.push({ end: node.endIndex, ...found });
      const owner = found.owner ?? parent?.name;
      const kind = found.kind === "function" && owner && parent?.kind !== "module" ? "method" : found.kind;
      if (kind !== "impl")
        symbols.push({
          name: found.name,
          kind,
          line: node.startPosition.row + 1,
          end: node.endPosition.row + 1,
          owner,
        });
    }
    return symbols;
  } finally {
    tree.delete();
  }
}
