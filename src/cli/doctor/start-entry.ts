import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Launch } from "../install/launch.js";

const timeout = 15_000;

/** Starts a server as a client would, and counts its tools. That opens no store. */
export async function startEntry(launch: Launch): Promise<{ tools: number } | { cause: string }> {
  const client = new Client({ name: "toolwright-doctor", version: "1" });
  const transport = new StdioClientTransport({ ...launch, stderr: "pipe" });
  let said = "";
  transport.stderr?.on("data", (chunk) => {
    said = (said + chunk).slice(0, 4000);
  });
  try {
    await client.connect(transport, { timeout });
    return { tools: (await client.listTools(undefined, { timeout })).tools.length };
  } catch (error) {
    return { cause: (/^\w*error\b.*/im.exec(said)?.[0] ?? (error as Error).message).slice(0, 300) };
  } finally {
    await client.close();
  }
}
