import { runProgram } from "toolwright/runtime";
import { program } from "../../generated/program.js";
import { implementations } from "../servers.js";

void runProgram(program, implementations, async (root) => {
  // A client waits for `serve` to start, and it needs none of these.
  if (process.argv[2] !== "serve") (await import("./commands.js")).addOwnCommands(root);
});
