import { isSandbox, sandboxPlatform } from "./sandbox.js";
import { windowsPlatform } from "./windows.js";

export { findSteamGameRoots } from "./steam.js";

export interface GameProcess {
  pid: number;
  /** Milliseconds since the epoch, or 0 where Windows does not tell. */
  startedAt: number;
}

export interface ScoringThresholds {
  major_defeat: number;
  minor_defeat: number;
  average: number;
  minor_victory: number;
  major_victory: number;
}

export interface Briefing {
  status: "available";
  sideName: string;
  /** HTML, as is `briefing`, with the documents that `[LOADDOC]` names in place. */
  description: string;
  briefing: string;
  thresholds: ScoringThresholds | null;
  /** Documents that were left out, and why. */
  warnings: string[];
}

export interface NoBriefing {
  status: "file_missing" | "side_not_found" | "assembly_incompatible" | "reader_failed";
  reason: string;
}

/** All that needs Windows, for one game root. */
export interface Platform {
  /** The game's running processes, or undefined where this system cannot tell. */
  findProcesses(): Promise<GameProcess[] | undefined>;
  /** The description and one side's briefing from a saved scenario. */
  readBriefing(scenarioFile: string, sideGuid: string): Promise<Briefing | NoBriefing>;
}

export function platformFor(gameRoot: string): Platform {
  return isSandbox(gameRoot) ? sandboxPlatform(gameRoot) : windowsPlatform(gameRoot);
}
