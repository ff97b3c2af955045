import type { Command } from "commander";
import { addAgentsCommands } from "./agents.js";
import { addAuthoringCommands } from "./authoring.js";
import { addDiffCommand } from "./diff.js";
import { addGameCommands } from "./game.js";
import { addHubCommands } from "./hub.js";
import { addKnowledgeCommands } from "./knowledge.js";
import { addSetupCommands } from "./setup.js";
import { addUiCommand } from "./ui.js";

/** The commands that no manifest declares. */
export function addOwnCommands(root: Command): void {
  addAuthoringCommands(root);
  addDiffCommand(root);
  addAgentsCommands(root);
  addKnowledgeCommands(root);
  addGameCommands(root);
  addHubCommands(root);
  addUiCommand(root);
  addSetupCommands(root);
}
