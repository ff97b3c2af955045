import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "toolwright/runtime";
import { namesIn, statIfThere } from "../../storage/files.js";
import type { GameProcess } from "../platform/platform.js";
import { isSandbox, markSandbox, runningSandbox } from "../platform/sandbox.js";

function objectionTo(root: string): string | undefined {
  if (statIfThere(root)?.isDirectory() === false) return "is a file";
  const running = runningSandbox(root);
  if (running) return `is in use by another sandbox (process ${running.pid})`;
  if (isSandbox(root) || namesIn(root).length === 0) return undefined;
  return statIfThere(join(root, "Command.exe")) ? "holds a real game" : "holds files that the sandbox did not make";
}

/** Lays out what identifies a game root, in a folder that is new, empty or an earlier sandbox's. */
export function makeGameRoot(root: string, running: GameProcess, logsMessages: boolean): void {
  const objection = objectionTo(root);
  if (objection) throw new UsageError(`${root} ${objection}. Give the sandbox a new or empty folder.`);
  try {
    markSandbox(root, running);
    for (const folder of ["Lua", "ImportExport", "Logs", "Config", "Scenarios"])
      mkdirSync(join(root, folder), { recursive: true });
    writeFileSync(join(root, "Command.exe"), "Not a program: this folder belongs to `toolwright game sandbox`.\n");
    writeFileSync(
      join(root, "Config", "Command.ini"),
      `[Game Preferences]\r\nLogDebugInfoToFile = ${logsMessages}\r\n`,
    );
  } catch (error) {
    throw new UsageError(`The sandbox cannot write to ${root}: ${(error as Error).message}`);
  }
}

/** The game names its message log for its start, in local time. */
export function messageLogOf(root: string, { startedAt }: GameProcess): string {
  const local = new Date(startedAt - new Date(startedAt).getTimezoneOffset() * 60_000);
  return join(root, "Logs", `${local.toISOString().slice(0, 19).replace("T", "_").replaceAll(":", ".")}.txt`);
}
