import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { UsageError } from "toolwright/runtime";
import { type StandIn, startStandIn } from "./game.js";

const help = `Type a command:
  pause, resume   stop and start the clock
  save [FILE]     save the scenario
  load [FILE]     go back to a save, by default the last one
  swap            open the other scenario
  quit            stop the sandbox, as Ctrl+C does
Any other line goes to the game's Lua console, such as ScenEdit_GetScore("Blue").`;

/** Carries out what a person types, and gives the answer. */
function commandsFor(game: StandIn): (line: string) => Promise<string> {
  let lastSave: string | undefined;
  return async (line) => {
    const [, word, file] = /^(save|load)\s+"?([^=(].*?)"?$/i.exec(line) ?? [line, line];
    switch (word?.toLowerCase()) {
      case "help":
        return help;
      case "pause":
        await game.pause();
        return "Paused.";
      case "resume":
        game.resume();
        return "Running.";
      case "save":
        lastSave = await game.save(file && resolve(file));
        return `Saved ${lastSave}`;
      case "load": {
        const path = file ? resolve(file) : lastSave;
        if (!path) return "Nothing has been saved yet. Type save, or load FILE.";
        await game.load(path);
        return `Loaded ${path}`;
      }
      case "swap":
        await game.swapScenario();
        return `Opened ${await game.console("VP_GetScenario().Title")}.`;
      default: {
        const result = await game.console(line);
        return result === null ? "Done." : JSON.stringify(result);
      }
    }
  };
}

/** Runs the stand-in until a signal or `quit`. The end of stdin does not stop it, so it can run in the background. */
export async function runSandbox(gameRoot: string, tickMs: number): Promise<void> {
  if (!Number.isInteger(tickMs) || tickMs < 1 || tickMs > 3_600_000)
    throw new UsageError("--tick-ms takes a whole number of milliseconds from 1 to 3600000.");
  if (gameRoot.trim() === "") throw new UsageError("--game-root takes a folder.");
  const game = await startStandIn({ gameRoot, onPrint: console.log });
  const stopped = new Promise<void>((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stop());
    // Whoever started us may stop listening, and the game goes on.
    process.stdout.on("error", () => {});
    const obey = commandsFor(game);
    let typed = Promise.resolve();
    createInterface({ input: process.stdin })
      .on("error", () => {})
      .on("line", (text) => {
        const line = text.trim();
        typed = typed.then(async () => {
          if (/^(quit|exit)$/i.test(line)) stop();
          else if (line) console.log(await obey(line).catch((error: Error) => `Error: ${error.message}`));
        });
      });
  });
  game.run(tickMs);
  console.log(`The stand-in game is running in ${game.gameRoot}, one game second every ${tickMs} ms. You play Blue.
Next, call cmo_bridge_prepare with that game_root or, in another terminal, run:
  toolwright game prepare --game-root "${game.gameRoot}"
  toolwright game situation-get

${help}`);
  await stopped;
  process.stdin.destroy();
  await game.close();
  console.log("The stand-in game has stopped.");
}
