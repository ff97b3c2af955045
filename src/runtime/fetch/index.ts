/** `toolwright/runtime/fetch`: MCP as a fetch handler that needs no process, file system or native module. */
import { createMcpHandler } from "@modelcontextprotocol/server";
import type { ServerDescription } from "../description.js";
import type { CallOptions, Reply } from "../dispatch.js";
import { CallFailure } from "../errors.js";
import { maxMessageBytes } from "../input/limits.js";
import { createMcpServer } from "../mcp/server.js";
import { cancelled, refusal } from "../refusal.js";
import { callOverMcp } from "../remote/mcp.js";

export type FetchHandler = (request: Request) => Promise<Response>;

/** Lists a server's tools to anyone, and sends each call on to `upstream` with the caller's own credential. */
export function forwardingHandler(description: ServerDescription, upstream: string | undefined): FetchHandler {
  const { name, version, tools } = description;
  const refuse = (error: unknown): Reply => refusal(description, error);
  const forward = async (
    request: Request | undefined,
    tool: string,
    input: unknown,
    options?: CallOptions,
  ): Promise<Reply> => {
    if (!upstream) {
      throw new CallFailure("upstreamUnreachable", {
        message: "This endpoint only lists the tools: it has no upstream to run them.",
        suggestion: "Ask its operator to give createHandler the address of a hub as upstream.",
      });
    }
    const authorization = request?.headers.get("authorization");
    const remote = { url: upstream, headers: authorization ? { authorization } : undefined };
    return callOverMcp(description, { name: tool, arguments: input ?? {} }, remote, options);
  };
  const handler = createMcpHandler(
    ({ requestInfo }) => {
      const call = (tool: string, input: unknown, options?: CallOptions): Promise<Reply> =>
        forward(requestInfo, tool, input, options).catch((error: unknown) =>
          refuse(options?.signal?.aborted ? cancelled() : error),
        );
      const dispatcher = { description, call, refuse, close: async () => {} };
      return createMcpServer({ name, version, mounted: [{ dispatcher, tools }] });
    },
    { maxRequestBodySize: maxMessageBytes },
  );
  return (request) => handler.fetch(request);
}
