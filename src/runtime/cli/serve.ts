import { Argument, type Command, Option } from "commander";
import type { ProgramDescription } from "../description.js";
import { Dispatcher } from "../dispatch.js";
import type { HttpFlags } from "../http/serve.js";
import { withTools } from "../mcp/mounted.js";
import { type Selection, toolPattern } from "../selection.js";
import { processEnvironment, type ServerModule } from "../server.js";

function connectionHelp(name: string): string {
  const entry = { command: process.execPath, args: process.argv.slice(1) };
  return [
    `${name} is waiting for an MCP client on stdin. Press Ctrl+C to stop it.`,
    "A client starts this server by itself. Add this to its configuration, such as .mcp.json:",
    "",
    JSON.stringify({ mcpServers: { [name]: entry } }, null, 2),
    "",
  ].join("\n");
}

function mount(command: Command, servers: ServerModule[], options: Record<string, string>): Dispatcher[] {
  const { tools: patterns, readOnly } = command.opts<{ tools?: string[]; readOnly?: boolean }>();
  const names = servers.flatMap(({ description }) => description.tools.map(({ name }) => name));
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) command.error(`error: two of these servers have a tool "${twice}"; serve them separately`);
  const idle = patterns?.find((glob) => !names.some((name) => toolPattern(glob).test(name)));
  if (idle !== undefined) command.error(`error: --tools "${idle}" matches no tool. The tools: ${names.join(", ")}`);

  const selection: Selection = { readOnly, tools: patterns?.map(toolPattern) };
  const environment = processEnvironment({ options });
  return servers.map((server) => new Dispatcher(server, environment, "mcp", selection));
}

function splitGlobs(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((glob) => glob.trim())];
}

export async function addServeCommand(
  program: Command,
  { name, version, servers }: ProgramDescription,
  load: (server: string) => Promise<ServerModule>,
  words: string[],
): Promise<void> {
  const all = Object.keys(servers).filter((server) => servers[server]?.hasTools);
  const command = program
    .command("serve")
    .description("Serve MCP on stdin and stdout, or over HTTP")
    .addArgument(new Argument(all.length > 1 ? "<server...>" : "[server...]", "what to serve").choices(all))
    .option("--tools <globs>", "offer only the tools that match, such as 'task_*,search'", splitGlobs)
    .option("--read-only", "offer only the operations that change nothing")
    .option("--http", "serve MCP at /mcp and /sse, and the declared routes, behind a bearer token")
    .option("--port <n>", "with --http: the port, or 0 for a free one")
    .option("--host <address>", "with --http: where to listen; by default 127.0.0.1")
    .option("--public-url <url>", "with --http: the address that clients use, behind a reverse proxy")
    .option("--no-auth", "with --http: ask for no token; on a loopback address only");
  if (words[0] !== "serve") return;

  const named = all.filter((server) => words.includes(server));
  const loaded = new Map<string, ServerModule>();
  for (const server of named.length === 0 ? all : named) loaded.set(server, await load(server));
  const values: Record<string, string> = {};
  const declared = [...loaded.values()].flatMap(({ description }) => Object.entries(description.options));
  for (const [flag, { value, description, choices }] of new Map(declared)) {
    const option = new Option(`--${flag} <${value}>`, description);
    command.addOption(choices ? option.choices(choices) : option).on(`option:${flag}`, (given: string) => {
      values[flag] = given;
    });
  }

  command.action(async (given: string[]) => {
    const chosen = given.length === 0 ? all : [...new Set(given)];
    const modules = chosen.map((server) => loaded.get(server) as ServerModule);
    const dispatchers = mount(command, modules, values);
    const label = chosen.length === 1 ? (chosen[0] as string) : name;
    const flags = command.opts<HttpFlags & { http?: boolean }>();
    if (flags.http) {
      const { serveOverHttp } = await import("../http/serve.js");
      return serveOverHttp({ name: label, version, dispatchers, flags });
    }
    if (flags.port ?? flags.host ?? flags.publicUrl ?? !flags.auth)
      command.error("error: --port, --host, --public-url and --no-auth need --http");
    if (process.stdin.isTTY) process.stderr.write(connectionHelp(label));
    const { serveOverStdio } = await import("../mcp/stdio.js");
    serveOverStdio({ name: label, version, mounted: dispatchers.map(withTools) });
  });
}
