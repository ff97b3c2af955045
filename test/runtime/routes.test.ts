import * as fc from "fast-check";
import { buildClient } from "toolwright/runtime";
import { httpTransport } from "toolwright/runtime/remote";
import { expect, test } from "vitest";
import { failure } from "../support/contract.js";
import { depot, depotBinary } from "../support/files.js";
import { mockApi, rawRequest, serveHttp } from "../support/http.js";

const { description } = await import(`${depot}/generated/depot/server.ts`);
const clientFor = (options) => buildClient(description, httpTransport(description, options));

async function start() {
  const { url } = await serveHttp([depotBinary, "serve", "depot", "--no-auth"]);
  return { url, client: clientFor({ url }) };
}

test("any input arrives as it was sent, through a path, a query or a body", async () => {
  const { client } = await start();
  const text = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("", "[]", '["a"]', "null", "5", "a/b", "%2F", "a+b &c=#", "..."),
  );
  const input = fc.record(
    {
      shelf: text.filter((shelf) => !/^(\.{0,2}|count|empty)$/.test(shelf)),
      ...{ text, count: fc.integer(), loud: fc.boolean(), box: fc.record({ a: text }) },
      ...{
        tags: fc.array(text, { minLength: 1, maxLength: 3 }),
        sizes: fc.array(fc.integer(), { minLength: 1, maxLength: 3 }),
      },
    },
    { requiredKeys: ["shelf"] },
  );
  const arrives = async (given) => {
    for (const method of [client.find, client.put]) expect((await method(given)).received).toEqual(given);
  };
  await fc.assert(fc.property(input, arrives), { seed: 7, numRuns: 150 });
});

test("routes use their names on the wire, their status and the one error shape", async () => {
  const { url, client } = await start();
  const found = await rawRequest(`${url}/shelves/a?q=x&tags=one&sizes=1&sizes=2`, { headers: { "x-trace": "t" } });
  expect(found.body.received).toEqual({ shelf: "a", text: "x", tags: ["one"], sizes: [1, 2], trace: "t" });
  expect((await client.count()).received).toEqual({ fixed: true });
  expect((await client.compare({ from: "v1.0", to: "v2" })).received).toEqual({ from: "v1.0", to: "v2" });
  for (const [path, body, status, code] of [
    ["/shelves/a", "", 201, undefined],
    ["/shelves/a", '\ufeff{"count":"2"}', 201, undefined],
    ["/shelves/empty", "{}", 409, "OUT_OF_STOCK"],
    ["/shelves/a", '{"shelf":"b"}', 400, "INVALID_ARGUMENT"],
    ["/shelves/a?cuont=1", "{}", 400, "INVALID_ARGUMENT"],
    ["/shelves/%E0%A4", "{}", 400, "INVALID_ARGUMENT"],
    ["/shelves/a", "{", 400, "INVALID_ARGUMENT"],
    ["/shelves/a", "[]", 400, "INVALID_ARGUMENT"],
    ["/shelves/a", " ".repeat(5001), 413, "PAYLOAD_TOO_LARGE"],
    ["/nowhere", "{}", 404, "UNKNOWN_ROUTE"],
  ]) {
    const reply = await rawRequest(url + path, { method: "POST", body });
    expect([path, reply.status, reply.body.error?.code]).toEqual([path, status, code]);
  }
  const chunked = { method: "POST", body: " ".repeat(5001), headers: { "transfer-encoding": "chunked" } };
  expect((await rawRequest(`${url}/shelves/a`, chunked)).status).toBe(413);
});

test("forms, OAuth errors, uploads and downloads", async () => {
  const { url, client } = await start();
  expect((await client.sign({ grant: "a&b=c" })).received).toEqual({ grant: "a&b=c" });
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const errorFor = async (body) => (await rawRequest(`${url}/sign`, { method: "POST", headers, body })).body.error;
  expect([await errorFor("grant=empty"), await errorFor("")]).toEqual(["out_of_stock", "invalid_request"]);

  const bytes = Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 251));
  const returned = [];
  const result = await client.mirror(
    { label: "日本" },
    { files: { file: new Blob([bytes]) }, onFile: (file) => returned.push(file) },
  );
  expect([result.received.label, bytes.equals(Buffer.from(await returned[0].arrayBuffer()))]).toEqual(["日本", true]);
  expect(await failure(client.mirror({ label: "a" }))).toMatchObject({ code: "INVALID_ARGUMENT", field: "file" });
});

test("an operation with no route goes through /mcp, with its progress and errors", async () => {
  const { url, token } = await serveHttp([depotBinary, "serve", "depot"]);
  const seen = [];
  await clientFor({ url, token }).testToolWithProgress({}, { onProgress: ({ progress }) => seen.push(progress) });
  expect(seen).toEqual([0, 50, 100]);
  expect((await failure(clientFor({ url: `${url}/mcp`, token }).testErrorHandling())).code).toBe("OUT_OF_STOCK");
  expect((await failure(clientFor({ url }).testSimpleText())).code).toBe("UNAUTHORIZED");
});

test("a text cannot leave its place in a path or a header", async () => {
  const { url, requests } = await mockApi(() => [200, {}]);
  for (const input of [{ shelf: ".." }, { shelf: "" }, { shelf: "a", trace: "a\r\nb: c" }])
    expect((await failure(clientFor({ url }).find(input))).code).toBe("INVALID_ARGUMENT");
  expect(requests).toEqual([]);
});

test("a read is repeated after a passing failure, and a write is not", async () => {
  const flaky = await mockApi((_request, count) => [undefined, [503, "busy"], [200, { received: {} }]][count - 1]);
  expect(await clientFor(flaky).find({ shelf: "a" })).toEqual({ received: {} });
  for (const [reply, code] of [
    [undefined, "UPSTREAM_UNREACHABLE"],
    [[503, "busy"], "UPSTREAM_ERROR"],
  ]) {
    const { url, requests } = await mockApi(() => reply);
    expect([(await failure(clientFor({ url }).put({ shelf: "a" }))).code, requests.length]).toEqual([code, 1]);
  }
});

test("a silent server times out, and a call can be cancelled", async () => {
  const { url } = await mockApi(() => new Promise(() => {}));
  for (const method of ["count", "testSimpleText"]) {
    expect(await failure(clientFor({ url, timeoutMs: 50 })[method]())).toMatchObject({
      code: "UPSTREAM_UNREACHABLE",
      message: expect.stringContaining("no answer"),
    });
    expect((await failure(clientFor({ url })[method]({}, { signal: AbortSignal.timeout(50) }))).code).toBe("CANCELLED");
  }
});

test("the token goes to no other origin and into no error", async () => {
  const other = await mockApi(() => [200, {}]);
  const moved = await mockApi(({ url }) =>
    url === "/new" ? [200, { received: {} }] : [307, "", { location: url === "/shelves/count" ? "/new" : other.url }],
  );
  const client = clientFor({ url: moved.url, token: "secret-token" });
  expect(await client.count()).toEqual({ received: {} });
  for (const call of [client.find({ shelf: "a" }), client.testSimpleText()])
    expect((await failure(call)).code).toBe("UPSTREAM_ERROR");
  expect(other.requests).toEqual([]);
  const echoing = await mockApi(({ headers }) => [401, `Bad ${headers.authorization}`]);
  for (const token of ["secret-token", "secret-token\nmore"])
    expect(JSON.stringify(await failure(clientFor({ url: echoing.url, token }).count()))).not.toContain("secret-token");
});

test("/openapi.json describes each route, and all its references resolve", async () => {
  const { body } = await rawRequest(`${(await start()).url}/openapi.json`);
  expect(body.openapi).toBe("3.1.0");
  const { get, post } = body.paths["/shelves/{shelf}"];
  expect(get.parameters.slice(0, 2)).toMatchObject([
    { name: "shelf", in: "path", required: true },
    { name: "q", in: "query" },
  ]);
  expect(Object.keys(post.responses)).toEqual(["201", "default"]);
  const names = [...JSON.stringify(body).matchAll(/"\$ref":"#\/components\/schemas\/([^"]+)"/g)].map(
    (match) => match[1],
  );
  expect(Object.keys(body.components.schemas)).toEqual(expect.arrayContaining([...new Set(names)]));
});
