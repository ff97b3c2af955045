import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { createMcpHandler, type Transport } from "@modelcontextprotocol/server";
import type { Origin } from "../dispatch.js";
import { CallFailure } from "../errors.js";
import { maxMessageBytes } from "../input/limits.js";
import { parseJson } from "../json.js";
import { createMcpServer, type McpOptions } from "../mcp/server.js";
import type { Peer } from "../server.js";
import type { App } from "./app.js";
import { readBytes } from "./body.js";

export interface HttpMcpOptions extends Omit<McpOptions, "origin"> {
  /** Says who sends a request, or throws a declared error. */
  authenticate: (peer: Peer) => Promise<Origin>;
}

/** Ends the streams that would otherwise stay open for ever. */
export type Unmount = () => Promise<unknown>;

const maxStreams = 1000;
const keepAliveMs = 15_000;

/** Streamable HTTP at `/mcp`, for both protocol eras. It keeps no session, so any instance can take any request. */
export function mountMcp(app: App, { authenticate, ...options }: HttpMcpOptions): Unmount {
  const handler = createMcpHandler(
    ({ authInfo }) => createMcpServer({ ...options, origin: authInfo?.extra as Origin | undefined }),
    { maxRequestBodySize: maxMessageBytes },
  );
  app.all("/mcp", async (context) => {
    const extra = { ...(await authenticate(context.var.peer)) };
    return handler.fetch(context.req.raw, { authInfo: { token: "", clientId: "", scopes: [], extra } });
  });
  return () => handler.close();
}

/** The transport of revision 2024-11-05: replies come on a stream at `/sse`, and requests go to `/messages`. */
export function mountSse(app: App, { authenticate, ...options }: HttpMcpOptions): Unmount {
  const streams = new Map<string, SSEServerTransport>();
  app.get("/sse", async ({ env: { outgoing }, var: { peer } }) => {
    const origin = await authenticate(peer);
    if (streams.size >= maxStreams) {
      const message = `${maxStreams} streams are open, which is the limit.`;
      throw new CallFailure("notAllowed", { message, suggestion: "Close one, or use /mcp." });
    }
    const { SSEServerTransport } = await import("@modelcontextprotocol/sdk/server/sse.js");
    const transport = new SSEServerTransport("/messages", outgoing);
    streams.set(transport.sessionId, transport);
    // Clients and proxies drop a stream that stays silent.
    const timer = setInterval(() => outgoing.write(":\n\n"), keepAliveMs).unref();
    outgoing.once("close", () => {
      clearInterval(timer);
      streams.delete(transport.sessionId);
    });
    await createMcpServer({ ...options, origin }).connect(transport as Transport);
    return RESPONSE_ALREADY_SENT;
  });
  app.post("/messages", async ({ env: { incoming, outgoing }, var: { peer }, req }) => {
    await authenticate(peer);
    const transport = streams.get(req.query("sessionId") ?? "");
    if (transport === undefined)
      throw new CallFailure("unknownRoute", {
        message: "This session has ended.",
        suggestion: "Connect to /sse again.",
      });
    const text = new TextDecoder().decode(await readBytes(incoming));
    await transport.handlePostMessage(incoming, outgoing, parseJson(text) ?? text);
    return RESPONSE_ALREADY_SENT;
  });
  return () => Promise.all([...streams.values()].map((transport) => transport.close()));
}
