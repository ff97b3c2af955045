import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { processEnvironment, splitGlobs } from "toolwright/runtime";
import { program as described, type ServerName } from "../../generated/program.js";
import { type ClientName, clientNamed, clientNames } from "./install/client-names.js";
import type { InstallFlags } from "./install/command.js";

function parseClient(given: string): ClientName {
  const name = clientNamed(given);
  if (name === undefined) throw new InvalidArgumentError(`The clients: ${clientNames.join(", ")}.`);
  return name;
}

export function addSetupCommands(program: Command): void {
  const servers = Object.entries(described.servers).flatMap(([name, { hasTools }]) => (hasTools ? name : []));
  program
    .command("install")
    .description("Add the servers to an MCP client's configuration")
    .showHelpAfterError("See the clients and options with: toolwright install --help")
    .addArgument(new Argument("<client>", "the client").choices(clientNames).argParser(parseClient))
    .addArgument(new Argument("[server...]", "by default all but game").choices(servers))
    .option("--project [dir]", "tie the entries to a project; the default inside one, if the client has project files")
    .addOption(new Option("--user", "install for all of your projects").conflicts("project"))
    .option("--slug <slug>", "the workspace of agents; by default one of the project's own")
    .option("--compact", "show each server as three tools")
    .option("--no-compact", "undo --compact")
    .option("--read-only", "offer only the operations that change nothing")
    .option("--no-read-only", "undo --read-only")
    .option("--tools <globs>", "offer only the tools that match, such as 'agent_os_task_*,discover'", splitGlobs)
    .addOption(new Option("--all-tools", "undo --tools").conflicts("tools"))
    .option("--skill", "also install the game's skill")
    .option("--hook", "also install the prompt hook of knowledge, for claude-code")
    .addOption(
      new Option("--remove", "take out what install added").conflicts([
        "slug",
        "compact",
        "readOnly",
        "tools",
        "allTools",
      ]),
    )
    .option("--dry-run", "show the change, and write nothing")
    .option("--json", "print the result as JSON")
    .action(async (client: ClientName, named: ServerName[], flags: InstallFlags) => {
      const { runInstall } = await import("./install/command.js");
      await runInstall(processEnvironment(), client, named, flags);
    });
  program
    .command("doctor")
    .description("Check this installation, and name the fix for each fault")
    .option("--json", "print the checks as JSON")
    .action(async ({ json = false }) => {
      const { runDoctor } = await import("./doctor/command.js");
      await runDoctor(processEnvironment(), json);
    });
}
