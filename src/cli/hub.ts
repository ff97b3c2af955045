import type { Command } from "commander";
import { UsageError } from "toolwright/runtime";
import { groupOf, printDeclared } from "./server-commands.js";

interface HubFlags {
  port: string;
  host: string;
  database?: string;
  publicUrl?: string;
  trustProxy?: boolean;
}

async function runHub({ port, ...flags }: HubFlags): Promise<void> {
  const [{ parsePort, stopOnSignal }, { startHub }, { stderrLog }] = await Promise.all([
    import("toolwright/runtime/http"),
    import("../hub/start.js"),
    import("../hub/log.js"),
  ]);
  const log = stderrLog();
  const hub = await startHub({ ...flags, port: parsePort(port), env: process.env, log });
  stopOnSignal(() => hub.close().then(() => log({ event: "stopped" })));
  log({
    event: "listening",
    url: hub.url,
    publicUrl: hub.services.publicUrl,
    database: hub.services.store.database.name,
  });
}

/** `toolwright hub` itself. Its subcommands are generated. */
export function addHubCommands(program: Command): void {
  const group = groupOf(program, "hub");
  group
    .option("--port <number>", "0 takes a free one", "3200")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option(
      "--database <url>",
      "a postgres:// address or a SQLite file; by default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder",
    )
    .option("--public-url <url>", "the address that clients use, such as https://hub.example.com")
    .option("--trust-proxy", "take the client's address from the last entry of X-Forwarded-For")
    .helpCommand(true)
    .hook("preSubcommand", () => {
      if (group.options.some((option) => group.getOptionValueSource(option.attributeName()) === "cli"))
        throw new UsageError("give options after the command, as in: toolwright hub user add NAME --database URL");
    })
    .action((flags: HubFlags) => runHub(flags).catch(printDeclared));
}
