import type { Command } from "commander";

/** The commands of `game` that are not tools. */
export function addGameCommands(_program: Command): void {}
