import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client as ModernClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as ModernTransport } from "@modelcontextprotocol/client/stdio";
import { Client as LegacyClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as LegacyTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";

const clientInfo = { name: "test", version: "1" };

export const eras = ["1.x client", "2.x client on 2026-07-28"];

/** A real SDK client, connected to `node <args>`. */
export async function mcpClient(era, args, { env = {}, cwd } = {}) {
  const options = { command: process.execPath, args, env, cwd, stderr: "ignore" };
  const legacy = era === eras[0];
  const client = legacy
    ? new LegacyClient(clientInfo)
    : new ModernClient(clientInfo, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  await client.connect(legacy ? new LegacyTransport(options) : new ModernTransport(options));
  onTestFinished(() => client.close());
  const callTool = (name, input, extra) =>
    client.callTool({ name, arguments: input }, ...(legacy ? [undefined, extra] : [extra]));
  return { client, callTool, call: async (name, input) => (await callTool(name, input)).structuredContent };
}

/** Runs `node <args>` to its end. */
export async function run(args, { env = {}, input = "", ...options } = {}) {
  const child = spawn(process.execPath, args, { env: { PATH: process.env.PATH, ...env }, ...options });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const [code] = await once(child, "close");
  return { code, ...output };
}

/** A server spoken to line by line, for what no SDK client would send. */
export async function rawServer(args, { env = {}, ...options } = {}) {
  const child = spawn(process.execPath, args, { env, stdio: ["pipe", "pipe", "ignore"], ...options });
  onTestFinished(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** Undefined once the server has ended. */
  const exchange = async (line) => {
    child.stdin.write(`${line}\n`);
    const { value } = await lines.next();
    return value && JSON.parse(value);
  };
  let id = 0;
  const request = (method, params) => exchange(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }));
  await request("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
  const call = async (name, input) =>
    (await request("tools/call", { name, arguments: input }))?.result.structuredContent;
  return { child, exchange, request, call };
}
