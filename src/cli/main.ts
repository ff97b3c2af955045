import { runProgram } from "toolwright/runtime";
import { program } from "../../generated/program.js";
import { implementations } from "../servers.js";

/** On an older Node the program would start, and then crash with no word of why. */
async function refuseOldNode(): Promise<void> {
  const { message, fix } = (await import("./doctor/installation.js")).checkNodeVersion(process.versions.node);
  console.error(`${message} ${fix} This one is ${process.execPath}.`);
  process.exitCode = 1;
}

const [, , command] = process.argv;
if (!("getOrInsert" in Map.prototype) && command !== "doctor") void refuseOldNode();
else
  void runProgram(program, implementations, async (root) => {
    // A client waits for `serve` to start, and it needs none of these.
    if (command !== "serve") (await import("./commands.js")).addOwnCommands(root);
  });
