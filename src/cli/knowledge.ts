import type { Command } from "commander";
import { processEnvironment } from "toolwright/runtime";
import { groupOf, printDeclared } from "./server-commands.js";

/** The commands of `knowledge` that are not tools. */
export function addKnowledgeCommands(program: Command): void {
  const group = groupOf(program, "knowledge");
  group
    .command("watch")
    .description("Keep the project's index up to date until stopped.")
    .option("--project-root <dir>", "by default the nearest root above the working directory")
    .action(async ({ projectRoot }: { projectRoot?: string }) => {
      const { runWatch } = await import("../knowledge/watch.js");
      await runWatch(processEnvironment(), projectRoot).catch(printDeclared);
    });
  group
    .command("hook")
    .description("A Claude Code UserPromptSubmit hook: reads the event on stdin and adds about 1 KB of context.")
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => {
      // A hook that fails can cost the person their prompt, so this one always ends with 0.
      process.stdout.on("error", () => {});
      await import("../knowledge/hook.js")
        .then(({ runHook }) => runHook(processEnvironment()))
        .catch((error: unknown) => console.error(`knowledge hook: ${error}`));
    });
}
