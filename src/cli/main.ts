import { runProgram } from "toolwright/runtime";
import { program } from "../../generated/program.js";
import { implementations } from "../servers.js";
import { addAuthoringCommands } from "./authoring.js";

void runProgram(program, implementations, addAuthoringCommands);
