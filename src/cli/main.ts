import { runProgram } from "toolwright/runtime";
import { program } from "../../generated/program.js";
import { implementations } from "../servers.js";
import { addAgentsCommands } from "./agents.js";
import { addAuthoringCommands } from "./authoring.js";
import { addDiffCommand } from "./diff.js";
import { addGameCommands } from "./game.js";
import { addHubCommands } from "./hub.js";
import { addKnowledgeCommands } from "./knowledge.js";
import { addSetupCommands } from "./setup.js";
import { addUiCommand } from "./ui.js";

void runProgram(program, implementations, (root) => {
  addAuthoringCommands(root);
  addDiffCommand(root);
  addAgentsCommands(root);
  addKnowledgeCommands(root);
  addGameCommands(root);
  addHubCommands(root);
  addUiCommand(root);
  addSetupCommands(root);
});
