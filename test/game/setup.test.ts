import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { markSandbox } from "../../src/game/platform/sandbox.js";
import { openSqlite } from "../../src/storage/sqlite.js";
import { newFolder, writeFiles } from "../support/files.js";
import { serverOn, startGame } from "../support/game.js";

const emptyRoot = () => writeFiles(newFolder(), { "Command.exe": "", "Lua/a": "", "ImportExport/a": "" });
const newHome = () => ({ TOOLWRIGHT_HOME: newFolder(), HOME: newFolder() });

test("before prepare, and with a wrong root, each error names the layer that fails", async () => {
  const server = await serverOn({ env: newHome() });
  expect(await server.ok("cmo_bridge_diagnose")).toMatchObject({
    runtime_state: "unconfigured",
    ready: false,
    game_root: null,
  });
  expect((await server.refused("cmo_scenario_get")).code).toBe("BRIDGE_NOT_PREPARED");
  expect((await server.refused("cmo_bridge_prepare")).message).toContain("Steam");
  const wrong = writeFiles(newFolder(), { "Lua/a": "" });
  expect(await server.refused("cmo_bridge_prepare", { game_root: wrong })).toMatchObject({
    code: "GAME_ROOT_INVALID",
    message: expect.stringContaining("no Command.exe, no ImportExport"),
  });

  const [first, second] = [emptyRoot(), emptyRoot()];
  markSandbox(first, null);
  const { dispatcher_path } = await server.ok("cmo_bridge_prepare", { game_root: `"${first}"` });
  expect(await server.ok("cmo_bridge_diagnose")).toMatchObject({ runtime_state: "ready", game_state: "not_running" });
  expect((await server.refused("cmo_scenario_get")).code).toBe("CMO_NOT_RUNNING");
  rmSync(dispatcher_path);
  expect(await server.ok("cmo_bridge_diagnose")).toMatchObject({
    runtime_state: "not_prepared",
    error_code: "BRIDGE_NOT_INSTALLED",
  });
  expect((await server.refused("cmo_bridge_prepare", { game_root: second })).code).toBe("INSTALL_CONFLICT");
  await server.ok("cmo_bridge_prepare", { game_root: second, replace_saved_game_root: true });
  expect((await server.ok("cmo_bridge_prepare")).game_root).toBe(second);
});

test("a scenario without the polling event is told from a pause, and the console line mends it", async () => {
  const game = await startGame({ standIn: { pollingEvent: false }, config: { pause_after_seconds: 0.2 } });
  expect((await game.refused("cmo_scenario_get")).code).toBe("BRIDGE_UNRESPONSIVE");
  expect((await game.refused("cmo_reference_point_add", game.point("a"))).code).toBe("ACTIVATION_REQUIRED");
  const { console_line, game_state } = await game.ok("cmo_bridge_diagnose");
  expect(game_state).toBe("silent");
  await game.lua(console_line);
  await game.lua(console_line);
  await game.resume();
  expect(await game.ok("cmo_bridge_status")).toMatchObject({ build: expect.any(Number), player_side_name: "Blue" });
  await game.pause();
  expect((await game.ok("cmo_bridge_diagnose")).game_state).toBe("paused");
});

test("the runtime stays resident, and a new one takes over its session", async () => {
  const game = await startGame();
  const { activation_id } = await game.ok("cmo_bridge_status");
  const { dispatcher_path } = await game.ok("cmo_bridge_prepare");
  const source = readFileSync(dispatcher_path, "utf8");
  writeFileSync(dispatcher_path, `Loads = (Loads or 0) + 1\n${source}`);
  await game.ok("cmo_scenario_get");
  expect(await game.lua("return Loads or 0")).toBe(0);
  await game.lua('CMOAgentBridgeRuntime.tag = "older"');
  expect(await game.ok("cmo_bridge_status")).toMatchObject({ activation_id });
  expect(await game.lua("return Loads")).toBe(1);
});

test("closing the game rejects the writes that were waiting for it", async () => {
  const game = await startGame();
  await game.pause();
  const { request_id } = await game.call("cmo_reference_point_add", game.point("a"));
  await game.standIn.close();
  const reply = await game.ok("cmo_request_wait", { request_id });
  expect(reply).toMatchObject({ operation: { state: "rejected" }, notices: [expect.stringContaining("closed")] });
  expect((await game.refused("cmo_reference_point_add", game.point("b"))).code).toBe("CMO_NOT_RUNNING");
});

test("a bridge with another home cannot take a root with writes on their way, and else takes it whole", async () => {
  const game = await startGame();
  const other = await serverOn({ env: newHome() });
  await game.stopClock();
  const { request_id } = await game.call("cmo_reference_point_add", game.point("a", { wait_seconds: 0 }));
  expect((await other.refused("cmo_bridge_prepare", { game_root: game.root })).code).toBe("STATE_CONFLICT");
  await game.resume();
  await game.ok("cmo_request_wait", { request_id });
  await other.ok("cmo_bridge_prepare", { game_root: game.root });
  expect((await game.refused("cmo_scenario_get")).code).toBe("INSTALL_CONFLICT");
  await other.ok("cmo_scenario_get");
});

test("settings are read as Windows saves them, and a mistake in them is named", async () => {
  const env = newHome();
  const server = await serverOn({ env });
  const save = (text) => writeFileSync(join(env.TOOLWRIGHT_HOME, "game.json"), text);
  save('\ufeff{\r\n"allow_mutations": false\r\n}\r\n');
  expect((await server.refused("cmo_unit_rtb", { unit_guid: "u" })).message).toBe("allow_mutations is off.");
  const mistakes = {
    '{"allow_mutation": false}': "allow_mutations",
    '{"allow_destructive": "no"}': "boolean",
    '{"game_root": "C:\\Games"}': "twice",
  };
  for (const [text, cause] of Object.entries(mistakes)) {
    save(text);
    expect((await server.refused("cmo_queue_status")).message).toContain(cause);
    expect(await server.ok("cmo_bridge_diagnose")).toMatchObject({
      runtime_state: "error",
      error_code: "STATE_CONFLICT",
    });
  }
});

test("a damaged queue, or one from a newer release, is refused and left as it is", async () => {
  const [damaged, newer] = [newHome(), newHome()];
  writeFiles(damaged.TOOLWRIGHT_HOME, { "game.sqlite": "not a database, by any means".repeat(20) });
  const sql = openSqlite(join(newer.TOOLWRIGHT_HOME, "game.sqlite"), "create");
  sql.exec("PRAGMA user_version = 99");
  sql.close();
  for (const env of [damaged, newer]) {
    const path = join(env.TOOLWRIGHT_HOME, "game.sqlite");
    const before = readFileSync(path);
    const server = await serverOn({ env });
    expect((await server.refused("cmo_queue_status")).code).toBe("JOURNAL_CORRUPT");
    expect((await server.ok("cmo_bridge_diagnose")).error_code).toBe("JOURNAL_CORRUPT");
    expect(readFileSync(path)).toEqual(before);
  }
});
