import { runProgram } from "toolwright/runtime";
import { program } from "../../generated/program.js";
import { addAuthoringCommands } from "./authoring.js";

void runProgram(program, { projects: () => import("../projects/server.js") }, addAuthoringCommands);
