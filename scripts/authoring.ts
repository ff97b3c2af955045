/** `toolwright generate` and `build` from source, for when there is no binary yet or it is out of date. */
import { Command } from "commander";
import { addAuthoringCommands } from "../src/cli/authoring.js";

const program = new Command("toolwright");
addAuthoringCommands(program);
await program.parseAsync();
