import { expect, test } from "vitest";
import { startGame } from "../../support/game.js";
import { stageOn } from "./stage.js";

const start = async (options = {}) => stageOn(await startGame(options));

test("a player's unit turns and climbs at its own pace, and is not rearmed by fiat", async () => {
  const { game, ok, refused, lua, cast } = await start();
  const unit_guid = cast.airborne;
  await game.standIn.resetUsage();
  expect((await ok("cmo_unit_set", { unit_guid, heading: 200, altitude: 300 })).desired_heading).toBe(200);
  const [{ args }] = (await game.standIn.usage()).mutations.filter(({ name }) => name === "ScenEdit_SetUnit");
  expect(JSON.stringify(args)).not.toMatch(/"heading"/i);
  expect(await lua("tonumber(U($1).altitude)", unit_guid)).toBeGreaterThan(300);

  await refused("POLICY_DENIED", "cmo_unit_set", { unit_guid, speed: 900, force_speed: true });
  await refused("POLICY_DENIED", "cmo_unit_set", { unit_guid, altitude: 100, move_to: false });
  await refused("INVALID_ARGUMENT", "cmo_unit_set", { unit_guid, latitude: 1 });
  await refused("POLICY_DENIED", "cmo_doctrine_set", { scope: "unit", unit_guid, nuclear_use: true });
  const { loadout_dbid } = await ok("cmo_unit_loadout_get", { unit_guid: cast.parked });
  const parked = { unit_guid: cast.parked, loadout_dbid };
  await refused("POLICY_DENIED", "cmo_unit_loadout_set", { unit_guid, loadout_dbid });
  await refused("POLICY_DENIED", "cmo_unit_loadout_set", { ...parked, ignore_magazines: true });
  await refused("POLICY_DENIED", "cmo_unit_loadout_set", { ...parked, time_to_ready_minutes: 0 });
  expect((await ok("cmo_unit_loadout_set", parked)).ready_time_seconds).toBeGreaterThan(0);
});

test("an order against a contact that has vanished changes nothing", async () => {
  const { game, refused, lua, cast, mission } = await start();
  const strike = await mission("strike");
  await lua("sandbox.loseContact($1)", cast.contact);
  await game.standIn.resetUsage();
  const contact = { side_guid: cast.blue, contact_guid: cast.contact };
  for (const [tool, input] of Object.entries({
    cmo_unit_attack_contact: { ...contact, attacker_unit_guid: cast.ship, mode: "auto" },
    cmo_contact_posture_set: { ...contact, posture: "H" },
    cmo_mission_target_add: { ...strike, target_guid: cast.contact },
  })) {
    expect((await refused("NOT_FOUND", tool, input)).details.reason).toContain("Nothing changed");
  }
  expect((await game.standIn.usage()).mutations).toEqual([]);
});

test("the polling event is protected, whatever it is called", async () => {
  const { ok, refused, lua } = await start({ mode: "SCENARIO_AUTHOR" });
  const { data } = await ok("cmo_event_list", { level: 0 });
  const { guid } = data.find((event) => JSON.stringify(event.actions).includes("request.lua"));
  await lua("ScenEdit_SetEvent($1, { mode = 'update', newname = 'My loop' }).guid", guid);
  await lua("ScenEdit_SetTrigger({ mode = 'add', type = 'RegularTime', Interval = 0, name = 'Beat' }) ~= nil");
  await lua("ScenEdit_SetEventTrigger($1, { mode = 'add', name = 'Beat' }) ~= nil", guid);
  await lua("ScenEdit_SetAction({ mode = 'add', type = 'LuaScript', ScriptText = 'local a', name = 'Work' }) ~= nil");
  await lua("ScenEdit_SetEventAction($1, { mode = 'add', name = 'Work' }) ~= nil", guid);

  for (const event_id_or_name of [guid.toUpperCase(), "my LOOP"]) {
    await refused("POLICY_DENIED", "cmo_event_set", { mode: "update", event_id_or_name, active: false });
    await refused("POLICY_DENIED", "cmo_event_set", { mode: "remove", event_id_or_name });
    const link = { kind: "trigger", mode: "remove", event_id_or_name, component_id_or_name: "Beat" };
    await refused("POLICY_DENIED", "cmo_event_component_link", link);
  }
  for (const [kind, component_id_or_name] of [
    ["trigger", "beat"],
    ["action", "Work"],
  ]) {
    await refused("POLICY_DENIED", "cmo_event_component_set", {
      kind,
      component_id_or_name,
      mode: "update",
      new_description: "X",
    });
  }
  await ok("cmo_event_set", { mode: "update", event_id_or_name: "Red ship sunk", active: false });
});

/** Replaces a function of the game, as a build that behaves otherwise would. */
const patch = (game, name, body) => game.standIn.console(`local real = ${name} ${name} = function(...) ${body} end`);

test("a setting that the game ignores in silence is an error that names it", async () => {
  const { game, refused, cast } = await start();
  await patch(game, "ScenEdit_SetUnit", "local order = ... order.sprintDrift = nil return real(order)");
  const error = await refused("CMO_LUA_ERROR", "cmo_unit_set", {
    unit_guid: cast.ship,
    sprint_drift: true,
    hold_position: true,
  });
  expect(error.details.not_applied).toEqual(["sprint_drift"]);
});

test("a mission that cannot be finished is deleted again, and the game's reason names no true unit", async () => {
  const { game, refused, lua, cast } = await start();
  await patch(
    game,
    "ScenEdit_AssignUnitAsTarget",
    `_errnum_, _errmsg_ = 1, "Red Corvette (${cast.enemy}) is not a valid target"`,
  );
  const before = await lua("#ScenEdit_GetMissions('Blue')");
  const details = { mission_class: "strike", strike_type: "sea", target_guids: [cast.contact] };
  const error = await refused("CMO_LUA_ERROR", "cmo_mission_create", { side_guid: cast.blue, name: "Raid", details });
  expect(error.details.reason).toBe(
    `the contact (${cast.contact}) is not a valid target The mission was deleted again.`,
  );
  expect(await lua("#ScenEdit_GetMissions('Blue')")).toBe(before);
});

test("long lists come whole, in pages of under 10 KB", async () => {
  const { all, ok, lua } = await start({ standIn: { blueUnits: 425 } });
  const { total_count } = await ok("cmo_unit_catalog", { side_name: "Blue" });
  expect(total_count).toBeGreaterThanOrEqual(425);
  expect(new Set((await all("cmo_unit_catalog", { side_name: "Blue" })).map(({ guid }) => guid)).size).toBe(
    total_count,
  );
  expect((await ok("cmo_unit_overview", { side_name: "Blue" })).next_cursor).not.toBeNull();

  const add =
    "ScenEdit_AddSpecialAction({ side = 'Blue', ActionNameOrID = 'A' .. n, description = ('x'):rep(500), IsActive = true, ScriptText = 'local a' })";
  await lua(`(function() for n = 1, 50 do ${add} end end)()`);
  const actions = await all("cmo_special_action_list", {});
  expect(new Set(actions.map(({ name }) => name)).size).toBe(51);
});
