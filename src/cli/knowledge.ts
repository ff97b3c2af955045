import type { Command } from "commander";
import { isToolError, processEnvironment } from "toolwright/runtime";

/** The commands of `knowledge` that are not tools. */
export function addKnowledgeCommands(program: Command): void {
  const group = program.commands.find((command) => command.name() === "knowledge") as Command;
  group
    .command("watch")
    .description("Keep the project's index up to date until stopped.")
    .option("--project-root <dir>", "by default the nearest root above the working directory")
    .action(async ({ projectRoot }: { projectRoot?: string }) => {
      const { runWatch } = await import("../knowledge/watch.js");
      await runWatch(processEnvironment(), projectRoot).catch((error: unknown) => {
        if (!isToolError(error)) throw error;
        console.error(`${error.code}: ${error.message}\n${error.suggestion}`);
        process.exitCode = 1;
      });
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
