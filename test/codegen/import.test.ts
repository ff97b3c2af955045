import { describe, expect, onTestFinished, test } from "vitest";
import { generate } from "../../codegen/index.js";
import { typeErrors } from "../support/codegen.js";
import { newFolder, workshopBinary, writeFiles } from "../support/files.js";
import { imported, json, mockApi, object, openApi, ref, saved, text } from "./import-support.js";

const get = (operationId, rest = {}) => ({ get: { operationId, summary: "Reads", responses: {}, ...rest } });
const post = (schema, rest) =>
  openApi({ "/a": { post: { operationId: "a", requestBody: { required: true, ...json(schema) } } } }, rest);
const names = async (...args) => Object.keys((await imported(...args)).tools);

async function generated({ name, manifests }) {
  const files = Object.entries(manifests).map(([file, content]) => [`manifests/${name}/${file}`, content]);
  const root = writeFiles(newFolder(), { "package.json": { type: "module" }, ...Object.fromEntries(files) });
  await generate(root);
  return root;
}

describe("a saved tool list", () => {
  const inputSchema = object({ "dry-run": { type: "boolean", default: false }, path: text }, { required: ["path"] });
  const tools = [
    { name: "read.file", description: "Reads", inputSchema, annotations: { readOnlyHint: true } },
    { name: "wipe" },
  ];
  const reply = { jsonrpc: "2.0", id: 1, result: { tools } };

  test.each([
    ["a result", { tools }],
    ["a JSON-RPC reply", reply],
    ["a bare list", tools],
    ["a BOM and CRLF", `\ufeff${JSON.stringify({ tools }, null, 2).replaceAll("\n", "\r\n")}`],
    ["an event", `event: message\nid: 1\ndata: ${JSON.stringify(reply)}\n\n`],
  ])("is read from %s", async (_form, content) => {
    const api = await imported(saved(content, "files.json"));
    expect(api).toMatchObject({ name: "files", serverSource: undefined });
    expect(api.tools).toMatchObject({
      read_file: { effect: "read", input: { path: "string: Path.", "dry_run?": { aliases: ["dry-run"] } } },
      wipe: { effect: "destructive" },
    });
  });

  test("says what it skipped, and generates the rest", async () => {
    const tree = object({ next: { $ref: "#" }, tag: { $ref: "#/definitions/Tag" } }, { definitions: { Tag: text } });
    const list = [{ name: "list", inputSchema: { type: "array" } }, {}, { name: "tree", inputSchema: tree }];
    const api = await imported({ tools: list, nextCursor: "2" });
    expect(Object.keys(api.tools)).toEqual(["tree"]);
    for (const line of ["`list`: its input is not an object", "`tools[1]`: it has no name", "further pages"])
      expect(api.report).toContain(line);
    expect(typeErrors(await generated(api), ["generated/api/client.ts"])).toEqual([]);
  });
});

describe("a running server", () => {
  test("is started from a command line with quotes", async () => {
    const api = await imported(`"${process.execPath}" '${workshopBinary}' serve`);
    expect(api.name).toBe("workshop");
    await generated(api);
  });

  test.each([
    ["no-such-program --stdio", "not a file, a URL or a command"],
    [`"${process.execPath}" -e "console.error('no licence')"`, "no licence"],
  ])("that fails is explained: %s", (command, message) => expect(imported(command)).rejects.toThrow(message));

  test("that never answers is given up", async () => {
    const command = `"${process.execPath}" -e "process.stdin.resume()"`;
    await expect(imported(command, { timeoutMs: 200 })).rejects.toThrow("no answer in 0.2 s");
  });
});

describe("a URL", () => {
  async function mockWith(...replies) {
    const mock = await mockApi();
    onTestFinished(mock.close);
    mock.replies.push(...replies);
    return mock;
  }

  test("gives a document, with the headers that the user named", async () => {
    const mock = await mockWith({ body: JSON.stringify(openApi({ "/a": get("a") }, { servers: [{ url: "/v1" }] })) });
    const api = await imported(`${mock.url}/spec?key=hush`, { headers: { authorization: "Bearer hush" } });
    expect(mock.requests[0].headers.authorization).toBe("Bearer hush");
    expect(api.serverSource).toContain(`${mock.url}/v1`);
    expect(JSON.stringify(api)).not.toContain("hush");
  });

  test("is not followed to another origin", async () => {
    const other = await mockWith();
    const mock = await mockWith({ status: 302, headers: { location: other.url } });
    await expect(imported(mock.url)).rejects.toThrow("Name that address if you trust it");
    expect(other.requests).toEqual([]);
  });

  test("that greets with a text is asked for tools, and a refusal names --header", async () => {
    const mock = await mockWith({ type: "text/plain", body: "status: up: yes" }, { status: 401 });
    await expect(imported(mock.url)).rejects.toThrow("--header");
  });
});

describe("OpenAPI", () => {
  test.each([
    ["Swagger 2", () => saved({ swagger: "2.0" }), "is Swagger 2. Convert it"],
    ["Swagger 2 in YAML", () => saved("swagger: 2.0", "a.yaml"), "is Swagger 2"],
    ["a later version", () => saved({ openapi: "4.0.0" }), "Only 3.0 and 3.1"],
    ["other JSON", () => saved({ name: "x" }), "neither OpenAPI 3"],
    ["an empty file", () => saved("", "a.yaml"), "neither OpenAPI 3"],
    ["broken JSON", () => saved('{\n"openapi": "3.0.0"\n"paths": {}}'), "not valid JSON at line 3"],
    ["broken YAML", () => saved("openapi: 3.0.0\npaths: [", "a.yaml"), "not valid JSON or YAML"],
    ["UTF-16", () => saved(Buffer.from("\ufeff{}", "utf16le")), "Save it as UTF-8"],
    ["an alias that holds itself", () => saved("openapi: 3.0.0\npaths: &a {b: *a}", "a.yaml"), "holds itself"],
    ["a missing file", () => "missing.yaml", "does not exist"],
    ["a folder", newFolder, "is a folder"],
    ["no operations", () => saved(openApi({})), "no operation that can be imported"],
  ])("refuses %s", (_what, source, message) => expect(imported(source())).rejects.toThrow(message));

  test("in YAML has anchors, merges, files beside it and texts that look like numbers", async () => {
    const source = `openapi: 3.1
info: {title: Café API, version: 1.0}
x-common: &common {summary: Reads}
paths:
  /a:
    get:
      <<: *common
      operationId: a
      parameters:
        - {name: v, in: query, description: V, schema: {type: string, enum: [1.0, 007, true, no, 2024-01-02]}}
        - $ref: parts/common.yml#/limit
      responses:
        200: {content: {application/json: {schema: {$ref: "../outside.json"}}}}`;
    const api = await imported(
      saved(source, "api/main.yaml", {
        "api/parts/common.yml": "limit: {name: limit, in: query, schema: {$ref: '#/Count'}}\nCount: {type: integer}",
        "outside.json": object({ hush: text }),
      }),
    );
    expect(api).toMatchObject({ name: "cafe-api", types: { Count: "integer" } });
    expect(api.tools.a.description).toBe("Reads.");
    expect(api.tools.a.input["v?"].enum).toEqual(["1.0", "007", "true", "no", "2024-01-02"]);
    expect(api.report).toContain("own folder");
    expect(JSON.stringify(api)).not.toContain("hush");
  });

  test.each(["\n", "\r\n", "\r"])("in YAML with %j between lines keeps its texts, less control codes", async (end) => {
    const lines = ["\ufeffopenapi: 3.0.0", "paths:", "  /a:", "    get:", '      summary: "\\e[32mCafé\\e[0m\\0"'];
    expect((await imported(saved(lines.join(end), "A.YML"))).tools.get_a.description).toBe("Café");
  });

  test("names tools from operationId, and changes a name only where it must", async () => {
    const ids = ["getPet", "getPet", "get_pet", "pets/list", undefined, "serve", "2fa", "x".repeat(80), "取得"];
    const api = await imported(openApi(Object.fromEntries(ids.map((id, index) => [`/p${index}/{id}`, get(id)]))));
    expect(Object.keys(api.tools)).toEqual([
      ...["getPet", "getPet_2", "get_pet_3", "pets_list", "get_p4_id", "serve", "2fa"],
      expect.stringMatching(/^x{46}_\w{4}$/),
      "tool",
    ]);
    expect(api.report).toContain("`pets/list`: the tool is pets_list");
    expect(typeErrors(await generated(api), ["generated/shop/client.ts", "generated/shop/server.ts"])).toEqual([]);
  });

  const tagged = openApi({
    "/a": get("pets/list", { tags: ["Pets"] }),
    "/b": get("pets/get", { tags: ["Store", "Pets"] }),
    "/c": get("login"),
  });
  test.each([
    [{ tags: ["pets"] }, ["pets_get", "pets_list"]],
    [{ operations: ["pets/get"] }, ["pets_get"]],
    [{ operations: ["*_list"] }, ["pets_list"]],
    [{ tags: ["Store"], operations: ["login"] }, ["login", "pets_get"]],
  ])("filters by %j", async (filters, expected) => expect((await names(tagged, filters)).sort()).toEqual(expected));

  test("refuses a filter that picks nothing", () =>
    expect(imported(tagged, { tags: ["Stor"] })).rejects.toThrow(/no tag "Stor".*Store/));

  test.each([
    [get("b", { parameters: [{ name: "sid", in: "cookie", required: true }] }), '"sid" in "cookie" cannot be sent'],
    [get("b", { parameters: [{ $ref: "#/nowhere" }] }), '"#/nowhere" cannot be followed'],
    [get("b", { requestBody: { required: true, ...json(text) } }), "a GET request cannot have"],
    [{ options: { operationId: "b" } }, "OPTIONS requests are not sent"],
    [{ get: "b" }, "not an object"],
    [{ $ref: "other.yaml" }, "its file does not exist"],
  ])("skips %j, and says why", async (item, reason) => {
    const api = await imported(openApi({ "/a": get("a"), "/b": item }));
    expect(Object.keys(api.tools)).toEqual(["a"]);
    expect(api.summary).toContain("1 skipped");
    expect(api.report.split("## Skipped")[1].split("##")[0]).toContain(reason);
  });

  test.each([
    [
      { type: "number", maximum: 5, exclusiveMaximum: true },
      { type: "number", exclusiveMaximum: 5 },
    ],
    [
      { type: "number", minimum: "1", exclusiveMinimum: false },
      { type: "number", minimum: 1 },
    ],
    [
      { type: "Long", enum: ["1", 1] },
      { type: "integer", enum: [1] },
    ],
    [
      { type: "string", pattern: "^[\\w-.]+\\@$" },
      { type: "string", pattern: "^[\\w\\x2d.]+\\x40$" },
    ],
    [{ type: "string", pattern: "(?i)a" }, "string: F. Pattern: (?i)a"],
    [{ type: "string", format: "snowflake" }, "string: F. Format: snowflake."],
    [{ type: "number", multipleOf: 0.01 }, "number: F. A multiple of 0.01."],
    [{ type: "integer", default: 3 }, "integer: F. Default: 3."],
    [{ type: ["string", "null"] }, "string|null: F. May be null."],
    [{ type: " integer ", default: "3" }, "integer: F. Default: 3."],
    [ref("Missing"), "any: F."],
  ])("tidies %j", async (schema, expected) => {
    const { tools } = await imported(post(object({ f: { ...schema, description: "F." } })));
    expect(tools.a.input["f?"]).toEqual(typeof expected === "string" ? expected : { ...expected, description: "F." });
  });

  test.each([
    ["3.0.3", undefined],
    ["3.1.0", 3],
  ])("%s reads the rules beside a reference in its own way", async (openapi, maxLength) => {
    const components = { schemas: { Name: text } };
    const { tools } = await imported(post(object({ f: { ...ref("Name"), maxLength: 3 } }), { openapi, components }));
    expect(tools.a.input["f?"].maxLength).toBe(maxLength);
  });

  test("fits a huge operation to what clients list", async () => {
    const fields = Array.from({ length: 300 }, (_, index) => [
      `f${index}`,
      { ...text, description: "word ".repeat(300) },
    ]);
    const api = await imported(post(object(Object.fromEntries(fields))));
    expect(Object.keys(api.tools.a.input)).toHaveLength(300);
    expect(api.report).toContain("named only in its description");
    await generated(api);
  });

  test("gives types with the names of built-in and generated ones code that compiles", async () => {
    const taken = [
      "Array",
      "Record",
      "Promise",
      "Error",
      "Object",
      "Client",
      "Handlers",
      "AInput",
      "Root",
      "string",
      "1st",
    ];
    const schemas = Object.fromEntries(
      taken.map((name) => [name, object({ all: { type: "array", items: ref(name) } })]),
    );
    const fields = Object.fromEntries(taken.map((name) => [name, ref(name)]));
    const root = await generated(await imported(post(object(fields), { components: { schemas } })));
    const files = ["client", "handlers", "server", "routes"].map((name) => `generated/shop/${name}.ts`);
    expect(typeErrors(root, files)).toEqual([]);
  });
});
