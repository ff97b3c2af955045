import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../codegen/index.js";
import { demoProject, generated, typeErrors } from "../support/codegen.js";
import { binary, fingerprint, newFolder, workshop, writeFiles } from "../support/files.js";
import { eras, mcpClient, run } from "../support/processes.js";
import { linkPackages } from "./new-support.js";

const tool = (changes = {}) => ({ description: "Does it", effect: "read", output: {}, ...changes });

test("output is the same in any folder, also from a manifest with a BOM and CRLF", async () => {
  const root = newFolder();
  const path = "manifests/workshop/server.json";
  cpSync(join(workshop, "package.json"), join(root, "package.json"));
  writeFiles(root, { [path]: `\ufeff${readFileSync(join(workshop, path), "utf8").replaceAll("\n", "\r\n")}` });
  await generate(root);
  expect(fingerprint(join(root, "generated"))).toEqual(fingerprint(join(workshop, "generated")));
});

test("--check reports stale files without writing, and generate removes only its own leftovers", async () => {
  const root = demoProject({ tools: { a: tool() } });
  writeFiles(root, {
    "manifests/demo/more.json": { tools: { b: tool() } },
    "generated/theirs.ts": "// another tool's",
  });
  await generate(root);
  expect(await run([binary, "generate", root, "--check"])).toMatchObject({ code: 0 });
  writeFiles(root, { "manifests/demo/more.json": {} });
  const before = fingerprint(root);
  expect(await run([binary, "generate", root, "--check"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("generated/demo/inputs/more.ts"),
  });
  expect(fingerprint(root)).toEqual(before);
  await generate(root);
  expect(["demo/inputs/more.ts", "theirs.ts"].map((file) => existsSync(join(root, "generated", file)))).toEqual([
    false,
    true,
  ]);
});

test("a missing or extra handler, a wrong result and an undeclared error code do not compile", () => {
  const source = readFileSync(join(workshop, "src/server.ts"), "utf8");
  const variants = {
    "missing.ts": source.replace("state: () => state,", ""),
    "extra.ts": source.replace("state: () => state,", "state: () => state, more: () => ({}),"),
    "result.ts": source.replace("state: () => state,", 'state: () => ({ setups: "1", cancelled: 0 }),'),
    "code.ts": source.replace("errors.noteNotFound", "errors.noteLost"),
    "placeholder.ts": source.replace("noteNotFound({ id })", "noteNotFound({})"),
  };
  writeFiles(join(workshop, "variants"), variants);
  const errors = typeErrors(workshop, [
    "src/main.ts",
    "generated/workshop/client.ts",
    ...Object.keys(variants).map((name) => `variants/${name}`),
  ]);
  expect(errors.toSorted()).toEqual([
    expect.stringMatching(/^code\.ts.*'noteLost' does not exist/),
    expect.stringMatching(/^extra\.ts.*'more' does not exist/),
    expect.stringMatching(/^missing\.ts.*'state' is missing/),
    expect.stringMatching(/^placeholder\.ts.*'id' is missing/),
    expect.stringMatching(/^result\.ts.*'string' is not assignable to type 'number'/),
  ]);
});

test("advertised schemas are flat, inlined and plain", async () => {
  const types = { Point: { fields: { x: "number", label: "string|null" }, description: "A point" } };
  const add = {
    input: {
      at: "Point",
      kind: { const: "pin", description: "Kind" },
      size: { enum: [1, 2], default: 1, description: "Size" },
    },
  };
  const find = {
    input: {
      kind: { enum: ["area"], description: "Kind" },
      "url?": { type: "string", format: "uri", pattern: "^(?!x)", description: "Link" },
    },
  };
  const actions = { add: tool({ ...add, effect: "destructive" }), find: tool(find) };
  const { load } = await generated({ types, tools: { map: { description: "Maps", actions }, ping: tool() } });
  expect((await load("tools.ts")).tools).toEqual([
    {
      name: "map",
      description: "Maps\nadd(at*,size) Does it\nfind(url) Does it",
      annotations: { destructiveHint: true },
      inputSchema: {
        type: "object",
        required: ["action", "kind"],
        additionalProperties: false,
        properties: {
          action: { type: "string", enum: ["add", "find"] },
          at: {
            type: "object",
            properties: { x: { type: "number" }, label: { type: "string" } },
            required: ["x", "label"],
            description: "A point",
          },
          kind: { type: "string", enum: ["pin", "area"], description: "Kind" },
          size: { type: "integer", description: "Size. One of: 1, 2. Default 1." },
          url: { type: "string", description: "Link. Format uri; matching ^(?!x)." },
        },
      },
    },
    {
      name: "ping",
      description: "Does it",
      annotations: { readOnlyHint: true },
      inputSchema: { type: "object", properties: {}, additionalProperties: false },
    },
  ]);
});

test("a route says where each field travels, and under which name", async () => {
  const input = { slug: "string: S", key: "string: K", dry: "boolean: D", token: "string: T" };
  const http = { route: "POST /memory", query: ["dry"], headers: ["token"], rename: { key: "slug" } };
  const { load } = await generated({ tools: { put: tool({ input, http }) } }, { basePath: "/api/{slug}" });
  expect((await load("server.ts")).description.operations[0].route).toEqual({
    method: "POST",
    path: "/api/{slug}/memory",
    fields: {
      slug: { in: "path", name: "slug" },
      key: { in: "body", name: "slug" },
      dry: { in: "query", name: "dry" },
      token: { in: "header", name: "token" },
    },
  });
});

test("awkward names and texts give code that compiles", async () => {
  const names = ["then", "close", "new", "delete", "2fa", "constructor", "help", "serve", "class"];
  const awkward = tool({ description: `Ends */ a comment, has \`ticks\`, ${"$"}{braces} and "quotes"\u2028` });
  const actions = Object.fromEntries(names.map((name) => [name, awkward]));
  const { root, load } = await generated({
    types: { Promise: "string", Record: "Promise[]" },
    tools: { ...actions, group: { description: "G", actions } },
  });
  expect(typeErrors(root, ["generated/program.ts", "generated/demo/client.ts", "generated/demo/handlers.ts"])).toEqual(
    [],
  );
  const client = await (await load("client.ts")).createClient({
    call: async (name, input) => ({ ok: true, body: { name, ...input } }),
  });
  expect([await client.thenTool(), await client._2fa(), await client.group.new()]).toEqual([
    { name: "then" },
    { name: "2fa" },
    { name: "group", action: "new" },
  ]);
});

test("one program serves several servers at once", async () => {
  const implementation = (name) => `import { defineServer } from "../generated/${name}/handlers.js";
    export default defineServer({ setup: () => ({}), handlers: { ${name}: () => ({ from: "${name}" }) } });`;
  const root = writeFiles(newFolder(), {
    "package.json": { name: "pair", type: "module", bin: "dist/pair.cjs" },
    "src/main.ts": `import { runProgram } from "toolwright/runtime"; import { program } from "../generated/program.js";
      runProgram(program, { left: () => import("./left.js"), right: () => import("./right.js") });`,
  });
  for (const name of ["left", "right"]) {
    const manifest = {
      server: { description: `The ${name} one` },
      tools: { [name]: tool({ output: { from: "string" } }) },
    };
    writeFiles(root, { [`manifests/${name}/server.json`]: manifest, [`src/${name}.ts`]: implementation(name) });
  }
  expect(await run([binary, "build", root])).toMatchObject({ code: 0, stderr: "" });
  const { client, call } = await mcpClient(eras[0], [join(root, "dist/pair.cjs"), "serve", "left", "right"]);
  expect(client.getInstructions()).toBe("The left one\n\nThe right one");
  expect([await call("left"), await call("right")]).toEqual([{ from: "left" }, { from: "right" }]);
});

test("the tables of a server with over a thousand unlike tools compile", { timeout: 120_000 }, async () => {
  const tools = Array.from({ length: 1200 }, (_, number) => [
    `tool_${number}`,
    { description: "Does it.", effect: "read", input: { [`field${number}?`]: "string: A field" }, output: {} },
  ]);
  const { root } = await generated({ tools: Object.fromEntries(tools) });
  expect(typeErrors(linkPackages(root), ["generated/demo/server.ts"])).toEqual([]);
});
