import type { Command } from "commander";

/** The commands of `hub` that are not tools. */
export function addHubCommands(_program: Command): void {}
