import type { Command } from "commander";

export function addSandboxCommand(group: Command): void {
  group
    .command("sandbox")
    .description("Run a stand-in game, to try the bridge without Command: Modern Operations.")
    .requiredOption("--game-root <dir>", "a new or empty folder, or an earlier sandbox's")
    .option("--tick-ms <ms>", "wall time for one game second", "1000")
    .action(async ({ gameRoot, tickMs }: { gameRoot: string; tickMs: string }) => {
      const { runSandbox } = await import("../game/sandbox/session.js");
      await runSandbox(gameRoot, Number(tickMs));
    });
}
