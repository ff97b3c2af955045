import type { Command, CommanderError } from "commander";
import type { CommandEntry, JsonObject } from "../description.js";
import { Dispatcher, type Reply } from "../dispatch.js";
import { CallFailure } from "../errors.js";
import { processEnvironment, type ServerModule } from "../server.js";
import { declareArguments } from "./arguments.js";
import { printProgress, printReply } from "./output.js";

/** Makes a mistake on the command line fail as the same mistake would over MCP. */
function reportUsageErrors(command: Command, report: (failure: CallFailure) => void): void {
  command.configureOutput({ outputError: () => {} }).exitOverride((error: CommanderError) => {
    if (error.exitCode === 0 || error.code === "commander.help") throw error;
    const unknownCommand = error.code === "commander.unknownCommand";
    const failure = new CallFailure(unknownCommand ? "unknownAction" : "invalidArgument", {
      message: error.message.replace(/^error: /, "").replace("\n", " "),
      suggestion: "Add --help to see what this command takes.",
      field: unknownCommand ? "action" : /'(--[^' =]+)/.exec(error.message)?.[1],
      validValues: unknownCommand
        ? command.commands.map((child) => child.name())
        : command.options.filter((option) => !option.hidden).map((option) => option.long),
    });
    report(failure);
    throw error;
  });
}

async function runOperation(dispatcher: Dispatcher, tool: string, readInput: () => JsonObject): Promise<Reply> {
  try {
    return await dispatcher.call(tool, readInput(), { onProgress: printProgress });
  } catch (error) {
    return dispatcher.refuse(error);
  }
}

/** Adds a server's generated commands to `parent`. `words` is what follows it on the command line. */
export async function addOperationCommands(parent: Command, server: ServerModule, words: string[]): Promise<void> {
  const { description } = server;
  const dispatcher = new Dispatcher(server, processEnvironment(), "cli");
  const reportFailure = (failure: CallFailure): void =>
    printReply(dispatcher.refuse(failure), description, words.includes("--json"));

  const add = (group: Command, entries: CommandEntry[], path: string[]): void => {
    const [name, ...rest] = path[0] === "help" ? path.slice(1) : path;
    for (const entry of entries) {
      const command = group.command(entry.name).description(entry.description);
      if (entry.name !== name) continue;
      reportUsageErrors(command, reportFailure);
      if (entry.subcommands) {
        add(command, entry.subcommands, rest);
        continue;
      }
      const readInput = declareArguments(command, entry);
      if (entry.example) command.addHelpText("after", `\nExample:\n  ${entry.example}`);
      command.action(async () => {
        printReply(await runOperation(dispatcher, entry.tool, readInput), description, command.opts().json === true);
        await dispatcher.close();
      });
    }
  };
  if (parent.parent) reportUsageErrors(parent, reportFailure);
  add(parent, (await description.loadCommands()).commands, words);
}
