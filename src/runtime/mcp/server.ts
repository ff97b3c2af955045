import { ProtocolError, ProtocolErrorCode, Server, type Tool } from "@modelcontextprotocol/server";
import type { Origin, Reply } from "../dispatch.js";
import { echo } from "../errors.js";
import { didYouMean } from "../nearest.js";
import type { Progress } from "../server.js";
import type { Mounted } from "./mounted.js";

export interface McpOptions {
  name: string;
  version: string;
  mounted: Mounted[];
  origin?: Origin;
  /** Told of each call, so that a shutdown can wait for it. */
  onCall?: (reply: Promise<Reply>) => void;
}

function toolResult(reply: Reply, dispatcher: Mounted["dispatcher"]) {
  try {
    const content = [{ type: "text" as const, text: JSON.stringify(reply.body) }];
    return { content, structuredContent: reply.body, isError: !reply.ok };
  } catch (error) {
    return toolResult(dispatcher.refuse(error), dispatcher);
  }
}

/** An SDK server that translates `tools/list` and `tools/call` to the dispatch. It serves either protocol era. */
export function createMcpServer({ name, version, mounted, origin, onCall }: McpOptions): Server {
  const tools = mounted.flatMap((server) => server.tools) as Tool[];
  const owners = new Map(mounted.flatMap((server) => server.tools.map((tool) => [tool.name, server.dispatcher])));
  const instructions = mounted.map(({ dispatcher }) => dispatcher.description.instructions).join("\n\n");
  const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions });

  server.setRequestHandler("tools/list", () => ({ tools }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const dispatcher = owners.get(params.name);
    if (dispatcher === undefined) {
      const message = `Unknown tool "${echo(params.name)}". ${didYouMean(params.name, [...owners.keys()])}`;
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message.trim());
    }
    const progressToken = params._meta?.progressToken;
    const onProgress = (progress: Progress): void => {
      if (progressToken === undefined) return;
      // A client that has gone cannot be told; the call itself still ends as it should.
      mcpReq.notify({ method: "notifications/progress", params: { progressToken, ...progress } }).catch(() => {});
    };
    const reply = dispatcher.call(params.name, params.arguments, { ...origin, signal: mcpReq.signal, onProgress });
    onCall?.(reply);
    return toolResult(await reply, dispatcher);
  });
  return server;
}
