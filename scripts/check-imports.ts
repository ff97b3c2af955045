/** Imports run one way: see docs/architecture.md. */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { ts } from "ts-morph";
import { program } from "../generated/program.js";

type Kind = "static" | "type" | "dynamic";

const servers = Object.keys(program.servers).filter((name) => name !== "hub");
const foundations = ["storage", "search", "runtime"];
const generated = [...servers, "hub"].map((server) => `generated/${server}`);
const everything = [...servers, ...generated, "generated", ...foundations];

/** What each part may import besides itself. */
const allowed: Record<string, string[]> = {
  cli: [...everything, "hub", "web", "codegen", "entries"],
  entries: [...everything, "hub"],
  hub: [...everything, "web"],
  web: [...generated, ...foundations],
  // The hub's generated code is the wire protocol that its clients speak.
  ...Object.fromEntries(servers.map((server) => [server, [`generated/${server}`, "generated/hub", ...foundations]])),
  ...Object.fromEntries(generated.map((part) => [part, ["runtime"]])),
  generated: [...generated, "runtime"],
  search: ["storage", "runtime"],
  storage: ["runtime"],
  runtime: [],
  codegen: ["runtime"],
};

function partOf(path: string): string {
  const [top = "", second, third] = path.split("/");
  if (top === "src") return third === undefined ? "entries" : (second as string);
  return top === "generated" && third !== undefined ? `generated/${second}` : top;
}

function importsOf(path: string): [specifier: string, kind: Kind][] {
  const found: [string, Kind][] = [];
  const add = (specifier: ts.Node | undefined, kind: Kind): void => {
    if (specifier && ts.isStringLiteral(specifier)) found.push([specifier.text, kind]);
  };
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node))
      add(node.moduleSpecifier, node.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword ? "type" : "static");
    if (ts.isExportDeclaration(node)) add(node.moduleSpecifier, node.isTypeOnly ? "type" : "static");
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
      add(node.arguments[0], "dynamic");
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest));
  return found;
}

function objection(path: string, specifier: string, kind: Kind): string | undefined {
  const isRelative = specifier.startsWith(".");
  if (!isRelative && !specifier.startsWith("toolwright/runtime")) return undefined;
  const [from, to] = [partOf(path), isRelative ? partOf(posix.join(posix.dirname(path), specifier)) : "runtime"];
  if (from === to) return undefined;
  if (!allowed[from]?.includes(to)) return `${from} may not import ${to}`;
  if (from === "codegen") return kind === "type" ? undefined : "codegen takes only types from runtime";
  if (to === "codegen" && kind === "static") return "codegen is loaded on demand, with import()";
  return to === "runtime" && isRelative ? 'use "toolwright/runtime", as any other author must' : undefined;
}

const paths = ["src", "codegen", "generated"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((name) =>
    name.endsWith(".ts") ? `${folder}/${name.replaceAll("\\", "/")}` : [],
  ),
);
const problems = paths.flatMap((path) =>
  importsOf(path).flatMap(([specifier, kind]) => {
    const reason = objection(path, specifier, kind);
    return reason ? `${path} imports "${specifier}": ${reason}` : [];
  }),
);
console.log(problems.join("\n") || `The imports of ${paths.length} files follow the rules.`);
process.exitCode = problems.length > 0 ? 1 : 0;
