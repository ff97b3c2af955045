import type { AdvertisedTool, JsonObject, ServerDescription } from "../description.js";
import { Dispatcher } from "../dispatch.js";
import { CallFailure } from "../errors.js";
import { refusal } from "../refusal.js";
import { type Environment, processEnvironment, type ServerModule } from "../server.js";
import type { Transport } from "./client.js";

/** Runs the server's handlers in this process. */
export function inProcessTransport(server: ServerModule, environment: Partial<Environment> = {}): Transport {
  const dispatcher = new Dispatcher(server, processEnvironment(environment), "client");
  return {
    async call(tool, input, options) {
      const { body, ...reply } = await dispatcher.call(tool, input, options);
      // The caller gets what the wire would carry, and shares no object with the server.
      return { ...reply, body: JSON.parse(JSON.stringify(body)) };
    },
    close: () => dispatcher.close(),
  };
}

export interface StdioCommand {
  command: string;
  args: string[];
  env?: Record<string, string | undefined>;
  cwd?: string;
}

/** Starts a server process and speaks MCP to it. Where none can start, the tools can still be listed. */
export async function stdioTransport(
  description: ServerDescription,
  { env = process.env, ...command }: StdioCommand,
): Promise<Transport> {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const client = new Client({ name: "toolwright-client", version: "1" });
  try {
    const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
    await client.connect(new StdioClientTransport({ ...command, env: env as Record<string, string> }));
  } catch (error) {
    const reason = `The server's process could not be started: ${(error as Error).message}`;
    const failure = new CallFailure("upstreamUnreachable", {
      message: reason,
      suggestion: "Connect in process or over HTTP.",
    });
    return {
      call: async () => refusal(description, failure),
      listTools: async () => ({ tools: description.tools, source: "manifest", reason }),
      close: async () => {},
    };
  }
  return {
    async call(name, input, { signal, onProgress } = {}) {
      const options = { signal, onprogress: onProgress, resetTimeoutOnProgress: true };
      const result = await client.callTool({ name, arguments: input as JsonObject }, undefined, options);
      return { ok: result.isError !== true, body: result.structuredContent as JsonObject };
    },
    listTools: async () => ({ tools: (await client.listTools()).tools as AdvertisedTool[], source: "server" }),
    close: () => client.close(),
  };
}
