import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { Client as ModernClient, StreamableHTTPClientTransport as ModernTransport } from "@modelcontextprotocol/client";
import { Client as LegacyClient } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport as LegacyTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { eras } from "./processes.js";

export const httpClients = [...eras, "1.x client over SSE"];

/** Runs `node <args> --http` on a free port until the test ends. */
export async function serveHttp(args, { env = {}, cwd, port = ["--port", "0"] } = {}) {
  const child = spawn(process.execPath, [...args, "--http", ...port], {
    env,
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const printed = String((await once(child.stderr, "data"))[0]);
  child.stderr.resume();
  const url = /(http:\S+)\/mcp/.exec(printed)?.[1];
  if (url === undefined) throw new Error(printed);
  return { child, url, printed, token: env.TOOLWRIGHT_TOKEN ?? /Token: (\S+)/.exec(printed)?.[1] };
}

/** A real SDK client of one of `httpClients`. */
export async function httpMcpClient(kind, url, token, { headers = {}, fetch } = {}) {
  const info = { name: "test", version: "1" };
  const options = {
    fetch,
    requestInit: { headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) } },
  };
  const isModern = kind === eras[1];
  const client = isModern
    ? new ModernClient(info, { versionNegotiation: { mode: { pin: "2026-07-28" } } })
    : new LegacyClient(info);
  onTestFinished(() => client.close());
  await client.connect(
    eras.includes(kind)
      ? new (isModern ? ModernTransport : LegacyTransport)(new URL(`${url}/mcp`), options)
      : new SSEClientTransport(new URL(`${url}/sse`), options),
  );
  const call = async (name, input = {}, extra = {}) =>
    (await client.callTool({ name, arguments: input }, ...(isModern ? [extra] : [undefined, extra]))).structuredContent;
  return { client, call };
}

/** A request with any headers, which `fetch` would not send. */
export async function rawRequest(url, { body, ...options } = {}) {
  const [response] = await once(request(url, { agent: false, ...options }).end(body), "response");
  const content = await text(response);
  const isJson = response.headers["content-type"]?.includes("json") && content !== "";
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(content) : content };
}

/** A local API that notes its requests. `reply` gives [status, body, headers], or nothing to drop the connection. */
export async function mockApi(reply) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const seen = { method: incoming.method, url: incoming.url, headers: incoming.headers, body: await text(incoming) };
    requests.push(seen);
    const [status, body = "", headers] = (await reply(seen, requests.length)) ?? [];
    if (status === undefined) incoming.socket.destroy();
    else outgoing.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
