import { runProgram } from "toolwright/runtime";
import { program } from "../../generated/program.js";
import { implementations } from "../servers.js";
import { addAuthoringCommands } from "./authoring.js";
import { addKnowledgeCommands } from "./knowledge.js";

void runProgram(program, implementations, (root) => {
  addAuthoringCommands(root);
  addKnowledgeCommands(root);
});
