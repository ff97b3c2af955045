import type { JsonObject } from "../description.js";
import { Dispatcher } from "../dispatch.js";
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

/** Starts a server process and speaks MCP to it. */
export async function stdioTransport({ env = process.env, ...command }: StdioCommand): Promise<Transport> {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
  const client = new Client({ name: "toolwright-client", version: "1" });
  await client.connect(new StdioClientTransport({ ...command, env: env as Record<string, string> }));
  return {
    async call(name, input, { signal, onProgress } = {}) {
      const options = { signal, onprogress: onProgress, resetTimeoutOnProgress: true };
      const result = await client.callTool({ name, arguments: input as JsonObject }, undefined, options);
      return { ok: result.isError !== true, body: result.structuredContent as JsonObject };
    },
    close: () => client.close(),
  };
}
