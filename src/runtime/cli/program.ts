import { Command, CommanderError } from "commander";
import type { ProgramDescription } from "../description.js";
import { UsageError } from "../errors.js";
import type { ServerModule } from "../server.js";
import { addCompletionCommand, completeWord, completionsFor } from "./completion.js";
import { addOperationCommands } from "./operations.js";
import { addServeCommand } from "./serve.js";

/** For each server, an import of the module whose default export is its `defineServer(...)`. */
export type Implementations<Name extends string> = Record<Name, ServerModule["load"]>;

const usageExitCode = 2;

/** Runs a command line made of `serve`, the servers' generated commands, and whatever `extend` adds. */
export async function runProgram<Name extends string>(
  program: ProgramDescription<Name>,
  implementations: Implementations<NoInfer<Name>>,
  extend?: (root: Command) => unknown,
): Promise<void> {
  const argv = process.argv.slice(2);
  const root = new Command(program.name).description(program.description).version(program.version);
  root.exitOverride().enablePositionalOptions();
  const load = async (name: string): Promise<ServerModule> => ({
    description: (await program.servers[name as Name].describe()).description,
    load: implementations[name as Name],
  });

  // Only what this run names is loaded and built: start-up time is most of a command's cost.
  const words = argv[0] === "help" || argv[0] === completeWord ? argv.slice(1) : argv;
  addServeCommand(root, program, load, words);
  for (const name of Object.keys(program.servers) as Name[]) {
    if (program.nested) {
      const group = root.command(name).description(program.servers[name].summary);
      if (words[0] === name) await addOperationCommands(group, await load(name), words.slice(1));
    } else if (words[0] !== "serve") {
      await addOperationCommands(root, await load(name), words);
    }
  }
  await extend?.(root);
  addCompletionCommand(root);
  if (argv[0] === completeWord)
    return void process.stdout.write(
      completionsFor(root, words)
        .map((word) => `${word}\n`)
        .join(""),
    );

  try {
    await root.parseAsync(argv, { from: "user" });
  } catch (error) {
    if (error instanceof UsageError) {
      console.error(`error: ${error.message}`);
      process.exitCode = usageExitCode;
      return;
    }
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode ??= error.exitCode === 0 ? 0 : usageExitCode;
  }
}
