import { Argument, type Command, Option } from "commander";
import type { ProgramDescription, ServerSummary } from "../description.js";
import { Dispatcher } from "../dispatch.js";
import { UsageError } from "../errors.js";
import type { HttpFlags } from "../http/serve.js";
import { withTools } from "../mcp/mounted.js";
import { type Selection, splitGlobs, toolPattern } from "../selection.js";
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

interface ServeFlags extends HttpFlags {
  tools?: string[];
  readOnly?: boolean;
  compact?: boolean;
  http?: boolean;
}

function dispatchersFor(
  servers: ServerModule[],
  { tools: patterns, readOnly }: ServeFlags,
  options: Record<string, string>,
): Dispatcher[] {
  const names = servers.flatMap(({ description }) => description.tools.map(({ name }) => name));
  const twice = servers.length > 1 && names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new UsageError(`two of these servers have a tool "${twice}"; serve them separately`);
  const idle = patterns?.find((glob) => !names.some((name) => toolPattern(glob).test(name)));
  if (idle !== undefined) throw new UsageError(`--tools "${idle}" matches no tool. The tools: ${names.join(", ")}`);

  const selection: Selection = { readOnly, tools: patterns?.map(toolPattern) };
  const environment = processEnvironment({ options });
  return servers.map((server) => new Dispatcher(server, environment, "mcp", selection));
}

export function addServeCommand(
  program: Command,
  { name, version, servers }: ProgramDescription,
  load: (server: string) => Promise<ServerModule>,
  words: string[],
): void {
  const all = Object.keys(servers).filter((server) => servers[server]?.hasTools);
  const command = program
    .command("serve")
    .description("Serve MCP on stdin and stdout, or over HTTP")
    .addArgument(new Argument(all.length > 1 ? "<server...>" : "[server...]", "what to serve").choices(all))
    .option("--tools <globs>", "offer only the tools that match, such as 'task_*,search'", splitGlobs)
    .option("--read-only", "offer only the operations that change nothing")
    .option("--compact", "show the tools as three: find, describe and call")
    .option("--http", "serve MCP at /mcp and /sse, and the declared routes, behind a bearer token")
    .option("--port <n>", "with --http: the port, or 0 for a free one")
    .option("--host <address>", "with --http: where to listen; by default 127.0.0.1")
    .option("--public-url <url>", "with --http: the address that clients use, behind a reverse proxy")
    .option("--no-auth", "with --http: ask for no token; on a loopback address only");

  const named = all.filter((server) => words.includes(server));
  const summaryOf = (server: string): ServerSummary => servers[server] as ServerSummary;
  const values: Record<string, string> = {};
  const declared = (named.length === 0 ? all : named).flatMap((server) => Object.entries(summaryOf(server).options));
  for (const [flag, { value, description, choices }] of new Map(declared)) {
    const option = new Option(`--${flag} <${value}>`, description);
    command.addOption(choices ? option.choices(choices) : option).on(`option:${flag}`, (given: string) => {
      values[flag] = given;
    });
  }

  command.action(async (given: string[], flags: ServeFlags) => {
    const chosen = given.length === 0 ? all : [...new Set(given)];
    if (!flags.http && (flags.port ?? flags.host ?? flags.publicUrl ?? !flags.auth))
      throw new UsageError("--port, --host, --public-url and --no-auth need --http");
    let loading: Promise<Dispatcher[]> | undefined;
    const dispatchers = (): Promise<Dispatcher[]> => {
      loading ??= Promise.all(chosen.map(load)).then((modules) => dispatchersFor(modules, flags, values));
      return loading;
    };
    // Where loading can find a mistake on the command line, it is not put off until the first call.
    if (flags.tools || chosen.length > 1) await dispatchers();
    const mounted = flags.compact
      ? [
          (await import("../compact/tools.js")).compactly({
            servers: chosen.map(summaryOf),
            readOnly: flags.readOnly === true,
            load: dispatchers,
          }),
        ]
      : (await dispatchers()).map(withTools);
    const label = chosen.length === 1 ? (chosen[0] as string) : name;
    if (flags.http) {
      const { serveOverHttp } = await import("../http/serve.js");
      return serveOverHttp({ name: label, version, mounted, dispatchers: await dispatchers(), flags });
    }
    if (process.stdin.isTTY) process.stderr.write(connectionHelp(label));
    const { serveOverStdio } = await import("../mcp/stdio.js");
    serveOverStdio({ name: label, version, mounted });
  });
}
