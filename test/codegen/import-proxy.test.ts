import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { typeErrors } from "../support/codegen.js";
import { eras, mcpClient, run } from "../support/processes.js";
import { operations, schemas, securitySchemes } from "./import-requests.js";
import { built, imported, mockApi, openApi } from "./import-support.js";

const paths = Object.fromEntries(
  operations.map(({ name, route, shared, calls: _calls, ...operation }) => {
    const [method, path] = route.split(" ");
    return [path, { parameters: shared, [method]: { operationId: name, responses: {}, ...operation } }];
  }),
);
const document = openApi(paths, { components: { schemas, securitySchemes }, security: [{ oauth: [] }] });

let [api, project, mock] = [];
beforeAll(async () => {
  api = await imported(document);
  [project, mock] = await Promise.all([built(api), mockApi()]);
});
afterAll(() => mock?.close());
beforeEach(() => void Object.assign(mock, { requests: [], replies: [] }));

const settings = (env) => ({ API_BASE_URL: mock.url, API_TOKEN: "se:cret", ...env });
const connect = (env) => mcpClient(eras[0], [project.bin, "serve"], { env: settings(env) });

async function partsOf({ bytes, headers }) {
  const form = await new Response(bytes, { headers }).formData();
  const read = async ([name, part]) => [
    name,
    typeof part === "string" ? part : [part.name, part.type, await part.text()],
  ];
  return Object.fromEntries(await Promise.all([...form].map(read)));
}

test("every operation becomes a tool, in a project that compiles", async () => {
  const { client } = await connect();
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(operations.map(({ name }) => name));
  expect(typeErrors(project.root, ["src/main.ts", "generated/shop/client.ts", "generated/shop/handlers.ts"])).toEqual(
    [],
  );
});

test("each call goes over the wire as the document says", async () => {
  const { call } = await connect();
  for (const { name, calls } of operations) {
    for (const { input, refused, line, headers = {}, json, body, parts } of calls) {
      const { error } = await call(name, input);
      const [sent] = mock.requests.splice(0);
      const check = (value) => expect.soft(value, `${name} ${JSON.stringify(input)}`);
      if (refused !== undefined) {
        check([sent?.line, error?.message]).toEqual([undefined, expect.stringContaining(refused)]);
        continue;
      }
      check(error).toBeUndefined();
      if (sent === undefined) continue;
      if (line) check(sent.line).toBe(line);
      for (const [header, value] of Object.entries(headers)) check(sent.headers[header]).toBe(value);
      if (json !== undefined) check(JSON.parse(sent.body)).toEqual(json);
      if (body !== undefined) check(sent.body).toBe(body);
      if (parts) check(await partsOf(sent)).toEqual(parts);
    }
  }
});

test("the generated command sends the original names", async () => {
  const words = ["untidy-parameters", "--shop-id", "7", "--undeclared", "u", "--page-size", "2", "--json"];
  expect(await run([project.bin, ...words], { env: settings() })).toMatchObject({ code: 0 });
  expect(mock.requests[0].line).toBe("GET /shops/7/u?page%5Bsize%5D=2");
  await run([project.bin, "large-ids", "--id", "9007199254740993"], { env: settings() });
  expect(mock.requests[1]?.line).toBe("POST /posts/9007199254740993");
});

test("each kind of reply becomes a result or a declared error", async () => {
  const { call } = await connect();
  const failed = (code, said) => ({
    success: false,
    error: expect.objectContaining({ code, message: expect.stringContaining(said) }),
  });
  const latin = { type: "text/plain; charset=iso-8859-1", body: Buffer.from("é", "latin1") };
  const rows = [
    [{ body: '{"a":1}' }, { a: 1 }],
    [{ body: '\ufeff{"a":1}' }, { a: 1 }],
    [{ body: "[1]" }, { items: [1] }],
    [{ body: "null" }, { value: null }],
    [{ body: '{"id":9007199254740993,"n":"1234567890123456"}' }, { id: "9007199254740993", n: "1234567890123456" }],
    [{ body: "9007199254740993" }, { value: "9007199254740993" }],
    [{ status: 204, body: "" }, { status: 204 }],
    [
      { status: 201, body: "", headers: { location: "/a/1" } },
      { status: 201, location: "/a/1" },
    ],
    [
      { body: "[]", headers: { link: '</p/0>; rel="prev", </p/2>; rel="next"' } },
      { items: [], _next: "/p/2" },
    ],
    [{ type: "text/csv", body: "a,b" }, { text: "a,b" }],
    [latin, { text: "é" }],
    [{ ...latin, type: "text/plain; charset=iso-8859-15" }, { text: "é" }],
    [{ type: "text/plain; charset=utf-16x", body: "a" }, { text: "a" }],
    [{ body: "{broken" }, { text: "{broken" }],
    [
      { type: "image/png", body: "PNG\0" },
      { mediaType: "image/png", bytes: 4, base64: btoa("PNG\0") },
    ],
    [{ status: 401, body: "se:cret is wrong" }, failed("UNAUTHORIZED", "[hidden] is wrong")],
    [{ status: 404, body: '{"message":"No such shop"}' }, failed("NOT_FOUND", "No such shop")],
    [{ status: 422, body: "name is taken" }, failed("API_REFUSED", "422: name is taken")],
    [{ status: 429, body: "" }, failed("RATE_LIMITED", "429")],
    [{ status: 503, type: "text/html", body: "<h1>Down</h1>" }, failed("UPSTREAM_ERROR", "Down")],
  ];
  for (const [reply, result] of rows) {
    mock.replies.push(reply);
    expect.soft(await call("noBody", {}), JSON.stringify(reply)).toEqual(result);
  }
  expect(mock.requests, "a write is never repeated").toHaveLength(rows.length);
});

test("a long reply is cut, and says where and what to do", async () => {
  mock.replies.push({ body: JSON.stringify({ total: 900, rows: Array(900).fill({ name: "é".repeat(20) }) }) });
  const result = await (await connect()).call("untidyParameters", { shop_id: 1, undeclared: "u" });
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(10_000);
  expect(result.total).toBe(900);
  expect(result._truncated).toMatch(new RegExp(`first ${result.rows.length} of 900 items.*limit`));
});

test("a read is tried again, and an API that hangs is given up", async () => {
  const { call } = await connect({ API_TIMEOUT_MS: "1500" });
  mock.replies.push({ status: 503 }, { body: '{"ok":true}' }, { hangs: true });
  expect(await call("token_open", {})).toEqual({ ok: true });
  expect((await call("noBody", {})).error.suggestion).toContain("may have been made");
});

describe("the token", () => {
  test.each(["inherited", "header", "query", "cookie"])("follows no redirect to another origin: %s", async (way) => {
    const other = await mockApi();
    onTestFinished(other.close);
    mock.replies.push(
      { status: 302, headers: { location: "/moved" } },
      { status: 307, headers: { location: `${other.url}/x?key=se%3Acret` } },
    );
    const { error } = await (await connect()).call(`token_${way}`, {});
    expect(mock.requests.map(({ line }) => line.split("?")[0])).toEqual([`GET /token/${way}`, "GET /moved"]);
    expect(other.requests).toEqual([]);
    expect(error.suggestion).toContain(`${other.url}/x?key=[hidden]`);
  });

  test("is optional", async () => {
    await (await connect({ API_TOKEN: "" })).call("token_inherited", {});
    expect(mock.requests[0].headers).not.toHaveProperty("authorization");
  });
});

describe("API_BASE_URL", () => {
  test.each(["/v1", "/v1/", "/v1?", "/v1#top"])("keeps its prefix, written as %s", async (prefix) => {
    await (await connect({ API_BASE_URL: mock.url + prefix })).call("noBody", {});
    expect(mock.requests[0].line).toBe("POST /v1/ping");
  });

  test.each([
    ["", "API_BASE_URL is not set"],
    ["no scheme", "API_BASE_URL is not an http"],
  ])("is named when it is %j", async (url, message) => {
    const { error } = await (await connect({ API_BASE_URL: url })).call("noBody", {});
    expect(error.message).toContain(message);
  });
});
