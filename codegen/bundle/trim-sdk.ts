import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { ts } from "ts-morph";

const sdkFile = /@modelcontextprotocol[\\/](core|server)[\\/]dist[\\/][^\\/]+\.mjs$/;
const schemaName = /Schema(\$\d+)?$/;
const buildsSchema = /^(z(\$\d+)?\b|\w+Schema(\$\d+)?\.|(arrayOf|recordOf|wireResult)\()/;

// Stands in for a schema until something reads it, then inherits from the real one and costs nothing more.
// A message is JSON and has no cycles. zod's search for them would read, and so build, every schema that one can reach.
const lazyHelper = `
import { config as __zodConfig } from "zod/v4";
const __noCycles = { alloc: (_schema, _payload, empty) => empty, guard() {}, attach() {} };
function __lazySchema(build) {
  const real = () => {
    const { memoizer } = __zodConfig();
    __zodConfig({ memoizer: __noCycles });
    const schema = build();
    __zodConfig({ memoizer });
    Object.setPrototypeOf(standIn, schema);
    return schema;
  };
  const standIn = Object.create(new Proxy({}, { get: (_, key) => real()[key], has: (_, key) => key in real() }));
  return standIn;
}`;

// The SDK validates JSON Schema only for the forms of elicitation, which a generated server does not send.
// zod's compiled parsers take longer to build than they save on messages as small as these.
const shims = `
import { config } from "zod/v4";
config({ jitless: true });
export const process = globalThis.process;
export class DefaultJsonSchemaValidator {
  getValidator() { throw new Error("This bundle holds no JSON Schema compiler."); }
}`;

/** Wraps each of a file's zod schemas so that it is built on first use. */
function deferSchemas(path: string, text: string): string {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  const parts: string[] = [];
  let copied = 0;
  const visit = (node: ts.Node): void => {
    const value =
      ts.isVariableDeclaration(node) && schemaName.test(node.name.getText(file)) ? node.initializer : undefined;
    if (value && ts.isCallExpression(value) && buildsSchema.test(value.getText(file))) {
      parts.push(text.slice(copied, value.pos), ` /* @__PURE__ */ __lazySchema(() => ${value.getText(file)})`);
      copied = value.end;
    } else {
      node.forEachChild(visit);
    }
  };
  // Schemas are declared at the top level and in the functions that build each protocol era's set.
  for (const statement of file.statements) {
    const isBuilder = ts.isFunctionDeclaration(statement) && /^build(\$\d+)?$/.test(statement.name?.text ?? "");
    if (isBuilder || ts.isVariableStatement(statement)) visit(statement);
  }
  return copied === 0 ? text : `${parts.join("")}${text.slice(copied)}${lazyHelper}`;
}

/** Most of the MCP SDK's start-up goes to building hundreds of zod schemas, of which a tool server uses a few. */
export const trimSdk: Plugin = {
  name: "trim-sdk",
  setup(build) {
    build.onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ resolveDir }) => ({
      path: "shims",
      namespace: "trim-sdk",
      pluginData: resolveDir,
    }));
    build.onLoad({ filter: /^shims$/, namespace: "trim-sdk" }, ({ pluginData }) => ({
      contents: shims,
      resolveDir: pluginData,
    }));
    build.onLoad({ filter: sdkFile }, async ({ path }) => ({
      contents: deferSchemas(path, await readFile(path, "utf8")),
    }));
  },
};
