/** Untidy operations, and what each call of them must put on the wire. A call with `refused` must send nothing. */
import { json, object, ref, text } from "./import-support.js";

const list = { type: "array", items: text };
const pair = object({ a: text, b: text });
const parameter =
  (place) =>
  (name, schema = text, rest = {}) => ({ name, in: place, schema, ...rest });
const [path, query, header] = ["path", "query", "header"].map(parameter);
const body = (schema, type = "application/json", media = {}) => ({
  required: true,
  content: { [type]: { schema, ...media } },
});
const awkward = "a/b?c#d&e=f g%2F+é";
const escaped = "a%2Fb%3Fc%23d%26e%3Df%20g%252F%2B%C3%A9";

export const schemas = {
  Base: object({ id: { type: "integer", readOnly: true }, name: text }, { required: ["id", "name"] }),
  Tree: object({ label: text, children: { type: "array", items: ref("Tree") } }, { required: ["label"] }),
  Pet: { oneOf: [ref("Cat"), ref("Dog")], discriminator: { propertyName: "kind" }, ...object({ kind: text }) },
  Cat: { allOf: [ref("Pet"), object({ lives: { type: "integer" } }, { required: ["lives"] })] },
  Dog: { allOf: [ref("Pet"), object({ bark: text }, { required: ["bark"] })] },
  "pet.Colour": { type: "string", enum: ["red", "blue"] },
  Record: object({ key: text }),
  Promise: object({ record: ref("Record") }),
};

/** A row for one style: the parameter `v`, then pairs of a value and what it becomes. */
function styled(place, style, explode, ...pairs) {
  const name = `${place}_${style}_${explode}`;
  const route = place === "path" ? `/${name}/{v}` : `/${name}`;
  const schema = { anyOf: [list, pair, text] };
  return {
    name,
    route: `get ${route}`,
    parameters: [parameter(place)("v", schema, { style, explode })],
    calls: pairs.map(([v, wire]) => ({
      input: { v },
      ...(place === "header"
        ? { headers: { v: wire } }
        : { line: `GET /${name}${place === "path" ? "/" : "?"}${wire}` }),
    })),
  };
}
const [items, members] = [["x", "y,z"], { a: "1", b: "&" }];

export const operations = [
  {
    name: "textStaysText",
    route: "get /files/{name}",
    parameters: [path("name"), query("q"), header("X-Trace")],
    calls: [
      { input: { name: awkward, q: awkward }, line: `GET /files/${escaped}?q=${escaped}` },
      { input: { name: "%2e%2e", q: "" }, line: "GET /files/%252e%252e?q=" },
      { input: { name: "$&{name}", q: '["a"]' }, line: "GET /files/%24%26%7Bname%7D?q=%5B%22a%22%5D" },
      { input: { name: "a", X_Trace: "t; u" }, headers: { "x-trace": "t; u" } },
      { input: { name: "a", "X-Trace": "its own name" }, headers: { "x-trace": "its own name" } },
      { input: { name: ".." }, refused: "cannot be part of a URL's path" },
      { input: { name: "" }, refused: "name" },
      { input: { name: "a", X_Trace: "t\r\nX-Other: 1" }, refused: "one line" },
      { input: { name: "a", other: 1 }, refused: "not a field" },
    ],
  },
  {
    name: "dotsAroundAField",
    route: "get /dots/.{suffix}",
    parameters: [path("suffix")],
    calls: [
      { input: { suffix: "env" }, line: "GET /dots/.env" },
      { input: { suffix: "." }, refused: "path" },
    ],
  },
  styled("query", "form", true, [items, "v=x&v=y%2Cz"], [members, "a=1&b=%26"]),
  styled("query", "form", false, [items, "v=x,y%2Cz"], [members, "v=a,1,b,%26"]),
  styled("query", "spaceDelimited", false, [items, "v=x%20y%2Cz"]),
  styled("query", "pipeDelimited", false, [items, "v=x%7Cy%2Cz"]),
  styled("query", "deepObject", true, [members, "v%5Ba%5D=1&v%5Bb%5D=%26"]),
  styled("path", "simple", false, [items, "x,y%2Cz"], [members, "a,1,b,%26"]),
  styled("path", "simple", true, [members, "a=1,b=%26"]),
  styled("path", "label", false, ["x", ".x"], [items, ".x,y%2Cz"]),
  styled("path", "label", true, [items, ".x.y%2Cz"]),
  styled("path", "matrix", false, ["x", ";v=x"], [items, ";v=x,y%2Cz"]),
  styled("path", "matrix", true, [items, ";v=x;v=y%2Cz"], [members, ";a=1;b=%26"]),
  styled("header", "simple", false, [["x", "y"], "x,y"], [members, "a,1,b,&"]),
  styled("header", "simple", true, [members, "a=1,b=&"]),
  {
    name: "untidyParameters",
    route: "get /shops/{shop-id}/{undeclared}",
    shared: [path("shop-id", { type: "integer" }), query("limit", text), query("page[size]", { type: "integer" })],
    parameters: [
      query("limit", { type: "integer", minimum: 0, exclusiveMinimum: true, default: 20 }),
      query("tags", list),
      { name: "filter", in: "query", ...json(pair) },
      { name: "old", in: "query", type: "boolean" },
      header("Authorization"),
    ],
    calls: [
      { input: { shop_id: "7", undeclared: "u" }, line: "GET /shops/7/u" },
      {
        input: { shop_id: 7, undeclared: "u", limit: 1, page_size: 2, tags: ["[x"], filter: { a: "1" }, old: false },
        line: "GET /shops/7/u?limit=1&page%5Bsize%5D=2&tags=%5Bx&filter=%7B%22a%22%3A%221%22%7D&old=false",
      },
      { input: { shop_id: 7, undeclared: "u", limit: 0 }, refused: "limit" },
      { input: { shop_id: 7, undeclared: "u", Authorization: "Bearer other" }, refused: "not a field" },
    ],
  },
  {
    name: "largeIds",
    route: "post /posts/{id}",
    parameters: [path("id", { type: "integer", format: "int64", minimum: 1 })],
    requestBody: json(object({ parents: { type: "array", items: { type: "integer" } }, mass: { type: "number" } })),
    calls: [
      { input: { id: "9007199254740993" }, line: "POST /posts/9007199254740993" },
      { input: { id: 5, mass: 1e30 }, line: "POST /posts/5", json: { mass: 1e30 } },
      { input: { id: "5" }, line: "POST /posts/5" },
      { input: { id: 0 }, refused: "id" },
      { input: { id: "five" }, refused: "id" },
      { input: { id: 2 ** 53 + 2 }, refused: "2^53" },
      { input: { id: 5, parents: [2 ** 53 + 2] }, refused: "2^53" },
    ],
  },
  {
    name: "oneNameInFourPlaces",
    route: "put /things/{id}",
    parameters: [path("id"), query("id"), header("id")],
    requestBody: body(object({ id: text, action: text, constructor: text, "@type": text, 名前: text })),
    calls: [
      {
        input: { id: "p", query_id: "q", header_id: "h", body_id: "b", action: "a", type: "t", 名前: "n" },
        line: "PUT /things/p?id=q",
        headers: { id: "h" },
        json: { id: "b", action: "a", "@type": "t", 名前: "n" },
      },
    ],
  },
  {
    name: "nulls",
    route: "patch /nulls",
    requestBody: body(
      object({
        note: { type: "string", nullable: true },
        colour: { allOf: [ref("pet.Colour")], nullable: true },
        beside: { ...ref("pet.Colour"), nullable: true },
        listed: { type: "string", enum: ["a", null] },
        unlisted: { type: "string", enum: ["a"], nullable: true },
        never: text,
        size: { type: "integer", default: 3 },
      }),
    ),
    calls: [
      ...["note", "colour", "beside", "listed", "unlisted"].map((name) => ({
        input: { [name]: null },
        json: { [name]: null },
      })),
      { input: { never: null }, json: {} },
      { input: { colour: "green" }, refused: "colour" },
      { input: { listed: "b" }, refused: "listed" },
    ],
  },
  {
    name: "allOfAndReadOnly",
    route: "post /all",
    requestBody: body({
      allOf: [
        ref("Base"),
        object({
          owner: ref("Base"),
          keeper: { allOf: [object({ at: { ...text, readOnly: true } }), { required: ["at"] }] },
          promise: ref("Promise"),
        }),
        { required: ["owner"] },
      ],
    }),
    calls: [
      { input: { name: "n", owner: { name: "o" } }, json: { name: "n", owner: { name: "o" } } },
      {
        input: { name: "n", owner: { name: "o" }, keeper: {} },
        json: { name: "n", owner: { name: "o" }, keeper: {} },
      },
      { input: { name: "n" }, refused: "owner" },
      { input: { name: "n", owner: {} }, refused: "name" },
    ],
  },
  {
    name: "oneOfBesideParameters",
    route: "post /pay/{id}",
    parameters: [path("id")],
    requestBody: body({
      oneOf: [object({ card: text }, { required: ["card"] }), object({ iban: text }, { required: ["iban"] })],
    }),
    calls: [
      { input: { id: "1", card: "c" }, line: "POST /pay/1", json: { card: "c" } },
      { input: { id: "1", card: "c", iban: "i" }, refused: "" },
      { input: { id: "1" }, refused: "" },
    ],
  },
  {
    name: "inheritance",
    route: "post /pets",
    requestBody: body(ref("Pet")),
    calls: [
      { input: { kind: "cat", lives: 9 }, json: { kind: "cat", lives: 9 } },
      { input: { kind: "cat" }, refused: "" },
    ],
  },
  {
    name: "recursive",
    route: "post /trees",
    requestBody: body(ref("Tree")),
    calls: [
      { input: { label: "a", children: [{ label: "b" }] }, json: { label: "a", children: [{ label: "b" }] } },
      { input: { label: "a", children: [{ label: "b", children: [{}] }] }, refused: "label" },
    ],
  },
  {
    name: "optionalBody",
    route: "post /optional",
    requestBody: json(object({ a: text, b: text }, { required: ["a"] })),
    calls: [
      { input: {}, body: "" },
      { input: { a: "1" }, json: { a: "1" } },
      { input: { b: "1" }, refused: "a" },
    ],
  },
  { name: "noBody", route: "post /ping", calls: [{ input: {}, body: "", headers: { "content-length": "0" } }] },
  {
    name: "deleteWithBody",
    route: "delete /labels",
    parameters: [query("force", { type: "boolean" })],
    requestBody: body(object({ names: list })),
    calls: [{ input: { force: true, names: ["a"] }, line: "DELETE /labels?force=true", json: { names: ["a"] } }],
  },
  {
    name: "listBody",
    route: "patch /list",
    parameters: [query("body")],
    requestBody: body(list, "application/json-patch+json"),
    calls: [
      {
        input: { body: "q", body_body: ["a"] },
        line: "PATCH /list?body=q",
        headers: { "content-type": "application/json-patch+json" },
        json: ["a"],
      },
    ],
  },
  {
    name: "mapBody",
    route: "put /map",
    requestBody: body({ type: "object", additionalProperties: { type: "integer" } }),
    calls: [
      { input: { body: { "a-b": 1 } }, json: { "a-b": 1 } },
      { input: { body: { a: "x" } }, refused: "a" },
    ],
  },
  {
    name: "stringBody",
    route: "put /string",
    requestBody: body(text),
    calls: [{ input: { body: 'say "hi"' }, json: 'say "hi"' }],
  },
  {
    name: "xmlBody",
    route: "post /xml",
    requestBody: body(pair, "application/xml"),
    calls: [{ input: { body: "<a>é</a>" }, headers: { "content-type": "application/xml" }, body: "<a>é</a>" }],
  },
  {
    name: "fileBody",
    route: "put /file",
    requestBody: body({ type: "string", format: "binary" }, "image/png"),
    calls: [
      { input: { body: btoa("PNG\0") }, headers: { "content-type": "image/png" }, body: "PNG\0" },
      { input: { body: "not base64!" }, refused: "base64" },
      { input: { body: "hello world, again" }, refused: "base64" },
      { input: { body: "plain words" }, refused: "base64" },
    ],
  },
  {
    name: "formBody",
    route: "post /form",
    requestBody: body(
      object({ "full-name": text, tags: list, meta: pair, address: pair }),
      "application/x-www-form-urlencoded",
      { encoding: { meta: { style: "deepObject" }, address: { contentType: "application/json" } } },
    ),
    calls: [
      {
        input: { full_name: "a&b=c d", tags: ["x", "y"], meta: { a: "1" }, address: { b: "2" } },
        body: "full-name=a%26b%3Dc+d&tags=x&tags=y&meta%5Ba%5D=1&address=%7B%22b%22%3A%222%22%7D",
      },
    ],
  },
  {
    name: "multipartBody",
    route: "post /upload",
    requestBody: body(
      object({ title: text, meta: pair, photo: { type: "string", format: "binary" } }),
      "multipart/form-data",
      { encoding: { photo: { contentType: "image/png" } } },
    ),
    calls: [
      {
        input: { title: '--x "t"', meta: { a: "1" }, photo: btoa("PNG\0") },
        parts: { title: '--x "t"', meta: '{"a":"1"}', photo: ["photo", "application/octet-stream", "PNG\0"] },
      },
      {
        input: { photo: `data:image/png;name=my cat.png;base64,${btoa("PNG")}` },
        parts: { photo: ["my cat.png", "image/png", "PNG"] },
      },
    ],
  },
  ...[
    ["inherited", undefined, { headers: { authorization: "Bearer se:cret" } }],
    ["open", [], { headers: { authorization: undefined } }],
    ["basic", [{ basic: [] }], { headers: { authorization: `Basic ${btoa("se:cret")}` } }],
    ["header", [{ header: [] }], { headers: { authorization: undefined, "x-key": "se:cret" } }],
    ["query", [{ query: [] }], { line: "GET /token/query?key=se%3Acret" }],
    ["cookie", [{ cookie: [] }], { headers: { cookie: "sid=se:cret" } }],
  ].map(([way, security, wire]) => ({
    name: `token_${way}`,
    route: `get /token/${way}`,
    security,
    calls: [{ input: {}, ...wire }],
  })),
];

export const securitySchemes = {
  oauth: { type: "oauth2", flows: {} },
  basic: { type: "http", scheme: "Basic" },
  header: { type: "apiKey", in: "header", name: "X-Key" },
  query: { type: "apiKey", in: "query", name: "key" },
  cookie: { type: "apiKey", in: "cookie", name: "sid" },
};
