import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { readTextIfThere, statIfThere } from "../../storage/files.js";
import { realPath } from "../../storage/roots.js";
import { type RunProgram, systemPrograms } from "./run-program.js";

async function steamFolders({ env }: Pick<Environment, "env">, run: RunProgram | undefined): Promise<string[]> {
  const printed = await run?.("reg.exe", ["query", "HKCU\\Software\\Valve\\Steam", "/v", "SteamPath"]).catch(() => "");
  const registered = /REG_SZ\s+([^\r\n]+)/.exec(printed ?? "")?.[1] ?? [];
  const usual = [env["ProgramFiles(x86)"], env.ProgramFiles].flatMap((folder) => (folder ? join(folder, "Steam") : []));
  return [registered, usual].flat();
}

function librariesOf(steam: string): string[] {
  const list = readTextIfThere(join(steam, "steamapps", "libraryfolders.vdf")) ?? "";
  const paths = [...list.matchAll(/"path"\s+"((?:[^"\\]|\\.)*)"/gi)];
  return [steam, ...paths.map(([, path = ""]) => path.replace(/\\(.)/g, "$1"))];
}

function gameIn(library: string): string[] {
  const root = join(library, "steamapps", "common", "Command - Modern Operations");
  try {
    return statIfThere(join(root, "Command.exe")) ? [realPath(root)] : [];
  } catch {
    // Steam keeps listing a library whose drive is locked or not ready.
    return [];
  }
}

/** The game's folder in each of Steam's libraries that has it. */
export async function findSteamGameRoots(
  environment: Pick<Environment, "env">,
  run: RunProgram | undefined = systemPrograms,
): Promise<string[]> {
  return [...new Set((await steamFolders(environment, run)).flatMap(librariesOf).flatMap(gameIn))];
}
