/** For the commands of a server that are not tools. */
import type { Command } from "commander";
import { isToolError } from "toolwright/runtime";

export function groupOf(program: Command, server: string): Command {
  return program.commands.find((command) => command.name() === server) as Command;
}

/** Prints a declared error as a generated command would. Anything else is thrown on. */
export function printDeclared(error: unknown): void {
  if (!isToolError(error)) throw error;
  console.error(`${error.code}: ${error.message}\n${error.suggestion}`);
  process.exitCode = error.code === "INVALID_ARGUMENT" ? 2 : 1;
}
