import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTextIfThere, replaceFile, statIfThere } from "../../storage/files.js";
import { briefingFrom, type SavedBriefing } from "./briefing.js";
import type { GameProcess, Platform, ScoringThresholds } from "./platform.js";

/** The stand-in's scenario file. */
export interface SavedScenario {
  description: string;
  sides: { guid: string; name: string; briefing: string; thresholds: ScoringThresholds }[];
  /** The whole world, as a Lua table. */
  world: string;
}

const markerOf = (gameRoot: string): string => join(gameRoot, "toolwright-sandbox.json");

export function isSandbox(gameRoot: string): boolean {
  return statIfThere(markerOf(gameRoot)) !== undefined;
}

/** Marks a folder as the stand-in's, and tells other processes whether it runs. */
export function markSandbox(gameRoot: string, running: GameProcess | null): void {
  replaceFile(markerOf(gameRoot), (draft) => writeFileSync(draft, `${JSON.stringify({ running })}\n`));
}

export function runningSandbox(gameRoot: string): GameProcess | undefined {
  try {
    const { running } = JSON.parse(readTextIfThere(markerOf(gameRoot)) ?? "{}") as { running?: GameProcess | null };
    // Signal 0 sends nothing: it throws if the sandbox was killed before it could clear its marker.
    return running && running.pid > 0 && process.kill(running.pid, 0) ? running : undefined;
  } catch {
    return undefined;
  }
}

export function sandboxPlatform(gameRoot: string): Platform {
  return {
    findProcesses: async () => [runningSandbox(gameRoot) ?? []].flat(),
    readBriefing: (file, sideGuid) =>
      briefingFrom(file, async (): Promise<SavedBriefing> => {
        const { description, sides } = JSON.parse(readTextIfThere(file) ?? "") as SavedScenario;
        const side = sides.find(({ guid }) => guid.toLowerCase() === sideGuid.toLowerCase());
        if (!side) return { status: "side_not_found", reason: "The saved scenario has no such side." };
        const { name: sideName, briefing, thresholds } = side;
        return { status: "available", sideName, description, briefing, thresholds };
      }),
  };
}
