import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { writeFiles } from "../../support/files.js";
import { luaData, quirksAt } from "../../support/stand-in.js";
import { start } from "./helpers.js";

test("a script has only the game's part of Lua", async () => {
  const present = (names) => `local found = {}
    ${names.map((name) => `if ${name} then found[#found + 1] = "${name}" end`).join("\n")}
    return found`;
  const never = ["io", "load", "dofile", "loadfile", "require", "package", "debug", "os.rename", "sandbox", "host"];
  const doubtful = ["os.time", "utf8", "rawget", "_G"];
  const usual = ["select", "next", "table.insert"];
  const script = present([...never, ...doubtful, ...usual]);
  expect(await (await start()).inEvent(script)).toEqual(usual);
  expect(await (await start({ library: "bare" })).inEvent(script)).toEqual([]);
  expect(await (await start({ library: "wide" })).inEvent(script)).toEqual([...doubtful, ...usual]);
});

test("a failure raises in the console, and is nil with a reason in an event", async () => {
  const { game, lua, inEvent } = await start();
  await expect(lua(`ScenEdit_GetScore("Green")`)).rejects.toThrow("ScenEdit_GetScore: Side 'Green' was not found");
  expect(await lua(`Tool_EmulateNoConsole(true); return ScenEdit_GetScore("Green") == nil`)).toBe(true);
  const script = `local score = ScenEdit_GetScore("Green"); ScenEdit_CurrentTime(); return {score == nil, _errnum_, _errmsg_}`;
  expect(await inEvent(script)).toEqual([true, 1, "Side 'Green' was not found"]);
  await game.setQuirks({ successClearsError: true });
  expect(await inEvent(script)).toEqual([true, 0, ""]);
  expect(await inEvent(`return (pcall(ScenEdit_GetDoctrine, {guid = "nobody"}))`)).toBe(false);
});

test("a wrapper is userdata whose property names have one spelling", async () => {
  const { game, lua } = await start();
  await expect(lua(`for _ in pairs(U("Atlas")) do end`)).rejects.toThrow("got userdata");
  await expect(lua(`U("Atlas").Latitude`)).rejects.toThrow("Unit has no member 'Latitude'");
  await game.setQuirks({ missingProperty: "name" });
  expect(await lua(`{type(U("Atlas")), U("Atlas").Latitude}`)).toEqual(["userdata", "Latitude"]);
  expect(await lua(`ScenEdit_GetUnit{SIDE = "blue", UnitName = "ATLAS"}.name`)).toBe("Atlas");
});

test.each([0, 1, 2, 3])("every listed property can be read under the answers at position %i", async (position) => {
  const { game, lua } = await start(quirksAt(position));
  await game.tick();
  const count = await lua(`local count, all = 0, {VP_GetScenario()}
    local function add(list) for _, each in ipairs(list) do all[#all + 1] = each end end
    add(VP_GetSides()); add(ScenEdit_GetEvents(0))
    for _, side in ipairs(VP_GetSides()) do
      add(side.missions); add(side.rps); add(ScenEdit_GetContacts(side.guid))
      for _, unit in ipairs(sandbox.side(side.guid).units) do add({ScenEdit_GetUnit{guid = unit.guid}}) end
    end
    for _, each in ipairs(all) do
      for _, field in ipairs(each.fields) do count = count + (each[field:sub(2)] ~= nil and 1 or 0) end
    end
    return count`);
  expect(count).toBeGreaterThan(1500);
});

test("a missing or broken script fails alike and is logged", async () => {
  const { game, inEvent, read } = await start();
  writeFiles(game.gameRoot, { "Lua/broken.lua": "if", "Lua/bom.lua": "\uFEFFword = 'é'" });
  const outcomes = `local function try(path) local ok, ran = pcall(ScenEdit_RunScript, path); return ok and tostring(ran) end
    return {try("missing.lua"), try("broken.lua"), try("bom.lua"), word}`;
  expect(await inEvent(outcomes)).toEqual([false, false, false]);
  await game.setQuirks({ runScriptFailure: "nil", scriptBom: "skip" });
  expect(await inEvent(outcomes)).toEqual(["nil", "nil", "true", "Ã©"]);
  const history = readdirSync(join(game.gameRoot, "Logs")).find((name) => name.startsWith("LuaHistory_"));
  expect(read(`Logs/${history}`)).toContain("'missing.lua' was not found");
});

test("a script's files stay inside the game root", async () => {
  const { lua } = await start();
  await expect(lua(`ScenEdit_ExportInst("Blue", {}, {filename = "../x.inst"})`)).rejects.toThrow("Invalid file name");
  expect(await lua(`Command_SaveScen(_scenariofolder_ .. "/mine.save")`)).toBe(true);
  await expect(lua(`Command_SaveScen("mine.save")`)).rejects.toThrow("only under its game root");
});

test("an export has the game's layout and carries any text", async () => {
  const { game, lua, read } = await start();
  const send = (text, units = "") =>
    lua(`ScenEdit_ExportInst("Blue", {${units}}, {filename = "a.inst", comment = ${luaData(text)}})`);
  expect(await send("hello")).toBe(0);
  const members = { DB_ID: 0, FormatVersion: 0, MemberRecords: [], ValidFrom: null, ValidUntil: null, Name: "" };
  expect(read("ImportExport/a.inst")).toBe(
    JSON.stringify({ ...members, Comments: "hello", Template: false }, null, 2).replaceAll("\n", "\r\n"),
  );
  await fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.boolean(), async (text, exportEscapesUnicode) => {
      await game.setQuirks({ exportEscapesUnicode });
      await send(`${text}\0"%s\\`);
      expect(JSON.parse(read("ImportExport/a.inst")).Comments).toBe(`${text}\0"%s\\`);
    }),
    { seed: 6, numRuns: 40 },
  );
  await game.setQuirks({ emptyExportWrites: false, tornWrites: true });
  await send("unwritten");
  expect(read("ImportExport/a.inst")).not.toContain("unwritten");
  expect(await send("torn", `U("Atlas").guid`)).toBe(1);
  expect(() => JSON.parse(read("ImportExport/a.inst"))).toThrow();
  await vi.waitFor(() => expect(JSON.parse(read("ImportExport/a.inst")).Comments).toBe("torn"));
});

test("the key store is saved with the scenario, and can be refused in play", async () => {
  const { game, lua, inEvent } = await start({ keyStore: "refused" });
  await lua(`ScenEdit_SetKeyValue("a", "漢\\n\\0"); ScenEdit_SetKeyValue("b", "2")`);
  const save = await game.save();
  const both = `{ScenEdit_GetKeyValue("a"), ScenEdit_GetKeyValue("b")}`;
  expect(await lua(`ScenEdit_ClearKeyValue(""); return ${both}`)).toEqual(["", ""]);
  await game.load(save);
  expect(await lua(both)).toEqual(["漢\n\0", "2"]);
  expect(await inEvent(`return ScenEdit_GetKeyValue("a") or _errmsg_`)).toBe("The key store is not available");
});

test("a loaded save goes on exactly as the game did", async () => {
  const { game, lua } = await start();
  await game.tick(3);
  const save = await game.save();
  await game.tick(20);
  const first = await lua("{sandbox.world.time, sandbox.world.sides}");
  await game.load(save);
  await game.tick(20);
  expect(await lua("{sandbox.world.time, sandbox.world.sides}")).toEqual(first);
});

test("a swap opens another scenario in the same process, and a restart is a new process", async () => {
  const { game, lua, log } = await start();
  const [guid, { startedAt }] = [await lua("VP_GetScenario().guid"), game.process];
  await game.swapScenario();
  expect(await lua(`{VP_GetScenario().Title, VP_GetScenario().guid == "${guid}"}`)).toEqual(["Southern Cape", false]);
  expect(log()).toMatch(/2027\/6\/9 .*2027\/9\/14 /s);
  await game.restart();
  expect(game.process.startedAt).toBeGreaterThan(startedAt);
  expect(await lua("VP_GetScenario().guid")).toBe(guid);
  expect(log()).not.toContain("2027/9/14");
});

test("an abort ends the script after the chosen call, past its pcall", async () => {
  const { game, lua, inEvent } = await start();
  await game.abortAfter(2, "ScenEdit_SetScore");
  expect(await inEvent(`for n = 1, 5 do pcall(ScenEdit_SetScore, "Blue", n, "") end return "ended"`)).toBeNull();
  expect(await lua(`ScenEdit_GetScore("Blue")`)).toBe(2);
  expect((await game.usage()).mutations).toEqual(
    [1, 2].map((score) => ({ tick: 1, name: "ScenEdit_SetScore", args: ["Blue", score, ""] })),
  );
  expect(await inEvent(`return "ended"`)).toBe("ended");
});

test("compression runs the inbox many times in a tick", async () => {
  const { game, lua, post } = await start();
  post("runs = runs + 1");
  const runsAt = async (code) => {
    await lua(`runs = 0; VP_SetTimeCompression(${code})`);
    await game.tick();
    return lua("{runs, VP_GetScenario().TimeCompression}");
  };
  expect(await runsAt(3)).toEqual([15, 15]);
  expect(await runsAt(5)).toEqual([30, 150]);
  await game.setQuirks({ firesEverySecond: true, compressionReads: "code" });
  expect(await runsAt(5)).toEqual([150, 5]);
});
