import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { importApi } from "../../codegen/import/index.js";
import { binary, newFolder, writeFiles } from "../support/files.js";

export const json = (schema) => ({ content: { "application/json": { schema } } });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const text = { type: "string" };
export const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });

export function openApi(paths, rest = {}) {
  return { openapi: "3.0.3", info: { title: "Shop", version: "1" }, paths, ...rest };
}

export function saved(content, name = "api.json", neighbours = {}) {
  return join(writeFiles(newFolder(), { [name]: content, ...neighbours }), name);
}

/** An import, with the tools and the types of all its files together. */
export async function imported(source, options) {
  const api = await importApi(typeof source === "string" ? source : saved(source), options);
  const section = (key) => Object.assign({}, ...Object.values(api.manifests).map((file) => file[key]));
  return { ...api, tools: section("tools"), types: section("types") };
}

/** An imported proxy as a built program. */
export async function built({ name, manifests, serverSource }) {
  const root = writeFiles(newFolder(), {
    ...Object.fromEntries(Object.entries(manifests).map(([file, content]) => [`manifests/${name}/${file}`, content])),
    "package.json": { name, type: "module", bin: "dist/proxy.cjs" },
    "src/server.ts": serverSource,
    "src/main.ts": `import { runProgram } from "toolwright/runtime";
import { program } from "../generated/program.js";
void runProgram(program, { "${name}": () => import("./server.js") });`,
  });
  await promisify(execFile)(process.execPath, [binary, "build", root]);
  return { root, bin: join(root, "dist/proxy.cjs") };
}

/** A server on loopback that keeps each request, and gives the `replies` in turn and then `{}`. */
export async function mockApi() {
  const mock = { requests: [], replies: [] };
  const server = createServer(async (request, response) => {
    const bytes = Buffer.concat(await request.toArray());
    const { method, url, headers } = request;
    mock.requests.push({ line: `${method} ${url}`, headers, bytes, body: bytes.toString() });
    const { status = 200, type = "application/json", body = "{}", headers: more, hangs } = mock.replies.shift() ?? {};
    if (!hangs) response.writeHead(status, { "content-type": type, ...more }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(mock, { url: `http://127.0.0.1:${server.address().port}`, close });
}
