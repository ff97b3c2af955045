/** Asks a running MCP server for its tools. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { PaginatedResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { AuthorError } from "../problems.js";
import { fetchNamed } from "./document.js";
import { asList } from "./text.js";
import type { ToolList } from "./tool-list.js";

const mostPages = 1000;

async function listAll(client: Client, transport: Transport): Promise<ToolList> {
  await client.connect(transport);
  const pages: unknown[][] = [];
  const cursors = new Set<string>();
  for (let cursor: string | undefined; pages.length === 0 || cursor;) {
    // `listTools` would refuse the whole list over one untidy tool.
    const page = await client.request({ method: "tools/list", params: { cursor } }, PaginatedResultSchema);
    pages.push(asList(page.tools));
    cursor = page.nextCursor;
    if (cursors.has(cursor ?? "") || pages.length > mostPages) throw new Error("its list of tools never ends");
    if (cursor) cursors.add(cursor);
  }
  const { name, description } = client.getServerVersion() ?? {};
  return { name, description, instructions: client.getInstructions(), tools: pages.flat() };
}

async function ask(transport: Transport, timeoutMs: number): Promise<ToolList> {
  const client = new Client({ name: "toolwright-import", version: "1" });
  const expiry = Promise.withResolvers<never>();
  const timer = setTimeout(() => expiry.reject(new Error(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
  try {
    return await Promise.race([listAll(client, transport), expiry.promise]);
  } finally {
    clearTimeout(timer);
    await client.close();
  }
}

/** The words of a command line. Quotes group; no shell runs, so a backslash in a Windows path stays. */
function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export async function askCommand(line: string | string[], timeoutMs: number): Promise<ToolList> {
  const [command = "", ...args] = typeof line === "string" ? wordsOf(line) : line;
  const env = process.env as Record<string, string>;
  const transport = new StdioClientTransport({ command, args, env, stderr: "pipe" });
  let said = "";
  transport.stderr?.on("data", (chunk) => {
    said = (said + chunk).slice(-1000);
  });
  try {
    return await ask(transport, timeoutMs);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new AuthorError(`"${command}" is not a file, a URL or a command on the PATH.`);
    throw new AuthorError(`"${command}" did not list its tools: ${message}.${said && ` It wrote:\n${said.trim()}`}`);
  }
}

/** Tries Streamable HTTP, then the older SSE. */
export async function askUrl(url: URL, headers: Record<string, string>, timeoutMs: number): Promise<ToolList> {
  const options = { requestInit: { headers }, fetch: fetchNamed };
  try {
    return await ask(new StreamableHTTPClientTransport(url, options), timeoutMs);
  } catch (error) {
    if (![400, 404, 405].includes((error as { code: number }).code)) throw error;
    return ask(new SSEClientTransport(url, options), timeoutMs);
  }
}
