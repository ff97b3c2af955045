import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findSteamGameRoots, platformFor } from "../../../src/game/platform/platform.js";
import { withVariables } from "../../../src/game/platform/run-program.js";
import { windowsPlatform } from "../../../src/game/platform/windows.js";
import { newFolder, writeFiles } from "../../support/files.js";
import { start } from "./helpers.js";

test("a sandbox's process is found while it runs", async () => {
  const { game } = await start();
  expect(await platformFor(game.gameRoot).findProcesses()).toEqual([game.process]);
  await game.close();
  expect(await platformFor(game.gameRoot).findProcesses()).toEqual([]);
});

test("a saved scenario gives one side's briefing", async () => {
  const { game, lua } = await start();
  const { readBriefing } = platformFor(game.gameRoot);
  const file = join(...(await lua("{VP_GetScenario().FileNamePath, VP_GetScenario().FileName}")));
  const blue = await readBriefing(file, (await game.guid("Blue")).toUpperCase());
  expect(blue).toMatchObject({ status: "available", sideName: "Blue", thresholds: { major_victory: 300 } });
  expect(JSON.stringify(blue)).toContain("Keep the strait open");
  expect(JSON.stringify(blue)).not.toContain("ambush");
  expect(await readBriefing(file, "nobody")).toMatchObject({ status: "side_not_found" });
  expect(await readBriefing(`${file}.gone`, "")).toMatchObject({ status: "file_missing" });
  expect(await readBriefing(join(game.gameRoot, "Command.exe"), "")).toMatchObject({ status: "reader_failed" });
});

test("LOADDOC includes only documents from the scenario's folder", async () => {
  const { game, lua } = await start();
  const root = writeFiles(game.gameRoot, { "Scenarios/docs/a.html": "\uFEFF<b>$& 漢</b>", "outside.html": "outside" });
  symlinkSync(join(root, "outside.html"), join(root, "Scenarios/link.html"));
  const refused = [
    "../outside.html",
    "link.html",
    join(root, "outside.html"),
    "file:a.html",
    "gone.html",
    "Northern Strait.scen",
  ];
  const tags = ["docs\\a.html", ...refused].map((name) => `[LoadDoc]${name}[/LOADDOC]`).join("");
  await lua(`sandbox.side("Blue").briefing = ${JSON.stringify(tags)}`);
  const read = await platformFor(root).readBriefing(await game.save(), await game.guid("Blue"));
  expect(read.briefing).toBe("<b>$& 漢</b>");
  expect(read.warnings).toEqual(refused.map((name) => expect.stringContaining(name)));
});

test("on Windows the game is told from other copies by its path", async () => {
  const record = (path, pid) =>
    `\r\r\nCreationDate=20270102184352.123456+060\r\r\nExecutablePath=${path}\r\r\nProcessId=${pid}\r\r\n`;
  const run = async () => record("D:\\GAMES\\CMO\\Command.exe", 41) + record("D:\\Beta\\Command.exe", 42);
  expect(await windowsPlatform("d:/games/cmo/", run).findProcesses()).toEqual([
    { pid: 41, startedAt: Date.parse("2027-01-02T17:43:52.123Z") },
  ]);
});

test("a game that was started through a link, or from a folder with an ampersand, is found", async () => {
  const root = writeFiles(join(newFolder(), "Tom & Co"), { "Command.exe": "" });
  const link = join(newFolder(), "moved");
  symlinkSync(root, link, "junction");
  const pids = async (gameRoot, folder) => {
    const printed = join(folder, "Command.exe").replace("&", "&amp;");
    const run = async () => `CreationDate=\r\r\nExecutablePath=${printed}\r\r\nProcessId=7\r\r\n`;
    return (await windowsPlatform(gameRoot, run).findProcesses()).map(({ pid }) => pid);
  };
  expect([await pids(root, root), await pids(root, link), await pids(link, root)]).toEqual([[7], [7], [7]]);
  expect(await pids(root, newFolder())).toEqual([]);
});

test("a variable is replaced or unset whatever the case of its name", () => {
  expect(withVariables({ PSMODULEPATH: "7", Path: "a" }, { PSModulePath: undefined })).toEqual({ Path: "a" });
});

test("without wmic the process comes from tasklist, and without either it is unknown", async () => {
  const missing = () => Promise.reject(new Error("ENOENT"));
  const run = (program) =>
    program === "tasklist.exe" ? Promise.resolve('"Command.exe","77","Console"\r\n') : missing();
  expect(await windowsPlatform("D:\\CMO", run).findProcesses()).toEqual([{ pid: 77, startedAt: 0 }]);
  expect(await windowsPlatform("D:\\CMO", missing).findProcesses()).toBeUndefined();
});

test("PowerShell gets a file's name as data, never on its command line", async () => {
  const name = "it's $(odd); 漢.scen";
  const file = join(writeFiles(newFolder(), { [name]: "" }), name);
  const run = async (_program, args, env) => {
    const answer = { status: "available", description: args.join(" "), briefing: env.TOOLWRIGHT_SCENARIO_FILE };
    return `noise\r\nBRIEFING ${Buffer.from(JSON.stringify(answer)).toString("base64")}\r\n`;
  };
  const read = await windowsPlatform("D:\\CMO", run).readBriefing(file, "side");
  expect(read).toMatchObject({ briefing: file, description: expect.stringMatching(/-File .*read-briefing\.ps1$/) });
});

test("the game is found in any of Steam's libraries", async () => {
  const game = "steamapps/common/Command - Modern Operations";
  const library = writeFiles(newFolder(), { [`${game}/Command.exe`]: "" });
  const unreadable = join(newFolder(), "loop");
  symlinkSync(unreadable, unreadable);
  const list = `"libraryfolders"\r\n{\r\n"2" { "path" ${JSON.stringify(unreadable)} }\r\n"0" { "path"\t\t"Z:\\\\Gone" }\r\n"1" { "path"\t\t${JSON.stringify(library)} }\r\n}`;
  const programs = writeFiles(newFolder(), { "Steam/steamapps/libraryfolders.vdf": list });
  const registry = async () => `    SteamPath    REG_SZ    ${join(programs, "Steam")}\r\n`;
  expect(await findSteamGameRoots({ env: { "ProgramFiles(x86)": programs } })).toEqual([join(library, game)]);
  expect(await findSteamGameRoots({ env: { ProgramFiles: programs } }, registry)).toEqual([join(library, game)]);
  expect(await findSteamGameRoots({ env: {} })).toEqual([]);
});
