import { win32 } from "node:path";
import { packagePath } from "../../storage/package-files.js";
import { realPath } from "../../storage/roots.js";
import { briefingFrom, type SavedBriefing } from "./briefing.js";
import type { GameProcess, Platform } from "./platform.js";
import { type RunProgram, systemPrograms } from "./run-program.js";

/** WMI writes local time and its offset in minutes: 20270102174352.123456+060. */
function instantOfWmiDate(text: string): number {
  const parts = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)\.(\d{3})\d*([+-]\d+)$/.exec(text);
  if (!parts) return 0;
  const [, year, month, day, hour, minute, second, milliseconds, offset] = parts;
  return Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}.${milliseconds}Z`) - Number(offset) * 60_000;
}

function resolved(path: string): string {
  try {
    return realPath(path);
  } catch {
    return path;
  }
}

async function askWmi(run: RunProgram, gameRoot: string): Promise<GameProcess[]> {
  const query = ["process", "where", "name='Command.exe'", "get", "CreationDate,ExecutablePath,ProcessId", "/value"];
  const records = (await run("wbem\\wmic.exe", query)).matchAll(
    /CreationDate=(\S*)\s+ExecutablePath=([^\r\n]*)\s+ProcessId=(\d+)/g,
  );
  // wmic prints in the console's code page, so only the ASCII of a path can be compared.
  const outline = (path: string): string => win32.normalize(path.toLowerCase()).replace(/[^ ->@-~]/g, "");
  // A library that was moved to another drive is often reached through a junction.
  const spellings = (path: string): string[] => [path, resolved(path)].map(outline);
  const wanted = [gameRoot, resolved(gameRoot)].map((root) => outline(win32.join(root, "Command.exe")));
  const all = [...records].map(([, date = "", path = "", pid]) => ({
    // The path of a game that runs as administrator is hidden from us.
    isOurs: path === "" || spellings(path.replaceAll("&amp;", "&")).some((each) => wanted.includes(each)),
    found: { pid: Number(pid), startedAt: instantOfWmiDate(date) },
  }));
  return all.flatMap(({ isOurs, found }) => (isOurs ? found : []));
}

/** Newer editions of Windows 11 have no wmic, and tasklist knows neither a path nor a start time. */
async function askTaskList(run: RunProgram): Promise<GameProcess[]> {
  const rows = await run("tasklist.exe", ["/fi", "imagename eq Command.exe", "/fo", "csv", "/nh"]);
  return [...rows.matchAll(/^"Command\.exe","(\d+)"/gim)].map(([, pid]) => ({ pid: Number(pid), startedAt: 0 }));
}

export function windowsPlatform(gameRoot: string, run: RunProgram | undefined = systemPrograms): Platform {
  return {
    findProcesses: async () =>
      run &&
      askWmi(run, gameRoot)
        .catch(() => askTaskList(run))
        .catch(() => undefined),
    readBriefing: (file, sideGuid) =>
      briefingFrom(file, async (): Promise<SavedBriefing> => {
        if (!run) return { status: "reader_failed", reason: "The game's saved scenarios can only be read on Windows." };
        const script = packagePath("src/game/platform/read-briefing.ps1");
        const printed = await run(
          "WindowsPowerShell\\v1.0\\powershell.exe",
          ["-NoProfile", "-NonInteractive", "-ExecutionPolicy", "Bypass", "-File", script],
          {
            ...{ TOOLWRIGHT_GAME_ROOT: gameRoot, TOOLWRIGHT_SCENARIO_FILE: file, TOOLWRIGHT_SIDE_GUID: sideGuid },
            // A client that was started from PowerShell 7 passes on its modules, which this one cannot load.
            PSModulePath: undefined,
          },
        );
        const answer = /^BRIEFING (\S+)/m.exec(printed)?.[1];
        if (!answer) return { status: "reader_failed", reason: "The briefing reader gave no answer." };
        return JSON.parse(Buffer.from(answer, "base64").toString()) as SavedBriefing;
      }),
  };
}
