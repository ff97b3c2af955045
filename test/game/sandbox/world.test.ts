import { expect, test } from "vitest";
import { start } from "./helpers.js";

/** A stand-in whose ticks are 150 game seconds. */
async function startFast(quirks) {
  const started = await start(quirks);
  await started.lua("VP_SetTimeCompression(5)");
  return started;
}

test("Blue can have 425 units", async () => {
  const { lua } = await start({}, { blueUnits: 425 });
  expect(await lua(`{#sandbox.side("Blue").units, #VP_GetSide{side = "Blue"}:unitsBy("Ship")}`)).toEqual([425, 3]);
});

test("a ship sails its course at its speed, with a point that follows it", async () => {
  const { game, lua } = await startFast();
  await lua(`ScenEdit_SetUnit{guid = U("Atlas").guid, speed = 12, course = {{latitude = 35.8, longitude = 20.2}}}
    ScenEdit_AddReferencePoint{side = "Blue", name = "Ahead", relativeto = "Atlas", bearing = 0, distance = 6, bearingtype = 1}`);
  await game.tick(6);
  expect(await lua(`Tool_Range(U("Atlas").guid, {latitude = 35.9, longitude = 20.2})`)).toBeCloseTo(3);
  await game.tick(7);
  expect(await lua(`{U("Atlas").latitude, U("Atlas").speed, #U("Atlas").course}`)).toEqual([35.8, 0, 0]);
  expect(await lua(`ScenEdit_GetReferencePoints{side = "Blue", area = {"Ahead"}}[1].latitude`)).toBeCloseTo(35.7);
  const detached = `ScenEdit_SetReferencePoint{side = "Blue", guid = sandbox.guid("Ahead"), clear = true}.relativeto`;
  expect(await lua(detached)).toBeNull();
});

test("after hours of play Blue still holds the same picture", async () => {
  const { game, lua } = await startFast({ enums: "number" });
  const picture = `local seen = {}
    for _, c in ipairs(ScenEdit_GetContacts("Blue")) do seen[c.guid] = c.classificationlevel end return seen`;
  const first = await lua(picture);
  await game.tick(72);
  expect(Object.values(first).sort()).toEqual([1, 1, 3, 4]);
  expect(await lua(picture)).toEqual(first);
});

test("a closer look identifies a contact", async () => {
  const { game, lua } = await start();
  await lua(`ScenEdit_SetUnit{guid = U("Eagle 1").guid, latitude = 36.5, longitude = 21.28}`);
  await game.tick();
  const read = `local c = C("Red Corvette"); return {c.name, c.posture, c.side.name, c.actualunitdbid}`;
  expect(await lua(read)).toEqual(["Red Corvette", "H", "Red", 202]);
  expect(await lua(`C("Red Bomber").posture = "U"; return C("Red Bomber").posture`)).toBe("U");
});

test("missiles sink a ship, which scores, counts and removes the contact", async () => {
  const { game, lua } = await startFast();
  const contact = await game.contact("Red Corvette");
  await lua(`ScenEdit_AttackContact("Resolute", "${contact}", {mode = 0})`);
  await game.tick(3);
  expect(await lua(`ScenEdit_GetScore("PlayerSide")`)).toBe(100);
  expect(await lua(`VP_GetSide{side = "Blue"}.expenditures`)).toMatchObject([{ dbid: 61, count: 2 }]);
  expect(await lua(`U("Resolute").mounts[2].mount_weapons[1].wpn_current`)).toBe(6);
  expect(JSON.stringify(await lua(`ScenEdit_GetContacts("Blue")`))).not.toContain(contact);
});

test("a strike launches, drops its bombs and comes home", async () => {
  const { game, lua } = await startFast();
  await lua(`ScenEdit_SetLoadout{unitname = U("Falcon 1").guid, LoadoutID = 502, TimeToReady_Minutes = 1}
    ScenEdit_AddMission("Blue", "Raid", "Strike", {type = "land"})
    ScenEdit_AssignUnitAsTarget(C("Red Radar").guid, "Raid"); ScenEdit_AssignUnitToMission("Falcon 1", "Raid")`);
  const flight = `ScenEdit_CreateMissionFlightPlan("Blue", "Raid", {TAKEOFFDATE = "2027/06/09", TAKEOFFTIME = "06:05:00"})`;
  expect((await lua(flight)).course.map(({ type }) => type)).toEqual(["TakeOff", "Target", "Land"]);
  await game.tick(2);
  expect(await lua(`U("Falcon 1").isOperating`)).toBe(false);
  await game.tick(18);
  expect(await lua(`VP_GetSide{side = "Red"}.losses`)).toMatchObject([{ name: "Radar Station" }]);
  expect(await lua(`U("Falcon 1").condition_v`)).toBe("Readying");
});

test("an aircraft refuels from a tanker, or is told why not", async () => {
  const { game, lua } = await startFast();
  const refuel = (name) => lua(`ScenEdit_RefuelUnit{guid = U("${name}").guid, missions = {"Tanker Track"}}`);
  await lua(`sandbox.unit("Eagle 1").fuel = 2000`);
  expect([await refuel("Eagle 1"), await refuel("Falcon 1")]).toEqual(["", "The unit is not under way"]);
  await game.tick(6);
  expect(await lua(`U("Eagle 1").fuel[2001].current`)).toBeGreaterThan(5500);
});

test("loadouts draw on the base, and magazines stop at their capacity", async () => {
  const { lua } = await start();
  const depot = `local n = {} for i, w in ipairs(U("Blue Air Base").magazines[1].mag_weapons) do n[i] = w.wpn_current end return n`;
  const change = (keys) => lua(`ScenEdit_AddWeaponToUnitMagazine{guid = U("Blue Air Base").guid, ${keys}}`);
  const rearm = (name) =>
    lua(`ScenEdit_SetLoadout{unitname = "${name}", LoadoutID = 502, ExcludeOptionalWeapons = true}`);
  await rearm("Falcon 1");
  expect(await lua(depot)).toEqual([124, 82, 56]);
  expect(await change("wpn_dbid = 53, number = 99, remove = true")).toBe(56);
  await expect(rearm("Falcon 2")).rejects.toThrow("too few of Hammer Guided Bomb");
  expect([await change("wpn_dbid = 51, fillout = true"), await change("wpn_dbid = 61, number = 4")]).toEqual([76, 0]);
  expect(await change("wpn_dbid = 61, number = 4, new = true, maxcap = 3")).toBe(3);
  expect(
    await lua(`ScenEdit_AddReloadsToUnit{guid = U("Trident").guid, wpn_dbid = 71, number = 2, remove = true}`),
  ).toBe(2);
  expect(await lua(`ScenEdit_QueryDB("weapon", 61).ranges.surface`)).toEqual({ min: 4, max: 75 });
});

test("cargo moves whole or not at all, and vehicles unload as units", async () => {
  const { lua } = await start();
  const transfer = (items) => lua(`{ScenEdit_TransferCargo("Atlas", "Blue Port", ${items}), #U("Blue Port").cargo}`);
  expect(await transfer("{{702}, {9, 701}}")).toEqual([false, 0]);
  expect(await transfer(`{{702}, {2, 701}, U("Atlas").cargo[7].guid}`)).toEqual([true, 4]);
  expect(await lua(`{ScenEdit_UnloadCargo("Atlas"), #U("Atlas").cargo, U("Supply Truck").dbid}`)).toEqual([
    true,
    0,
    404,
  ]);
});

test("doctrine is inherited, and an empty table resets it", async () => {
  const { lua } = await start({ doctrineValues: "name" });
  const eagle = `guid = U("Eagle 1").guid`;
  const read = `{ScenEdit_GetDoctrine{${eagle}}.recharge_on_patrol or "none", ScenEdit_GetDoctrine{${eagle}, actual = true}.recharge_on_patrol}`;
  await lua(`ScenEdit_SetDoctrine({side = "Blue", mission = "CAP North"}, {recharge_on_patrol = 30})`);
  expect(await lua(read)).toEqual(["none", "Recharge_30_Percent"]);
  await lua(`ScenEdit_SetDoctrine({${eagle}}, {recharge_on_patrol = "recharge_empty"})`);
  expect(await lua(read)).toEqual(["Recharge_Empty", "Recharge_Empty"]);
  await lua(`ScenEdit_SetDoctrine({${eagle}}, {})`);
  expect(await lua(read)).toEqual(["none", "Recharge_30_Percent"]);
});

test("weapon release authority is kept by level, target and weapon", async () => {
  const { lua } = await start();
  const selector = `guid = U("Eagle 1").guid, target_type = "Aircraft_Unspecified", weapon_id = 51`;
  expect(await lua(`ScenEdit_GetDoctrineWRA{${selector}}`)).toBeNull();
  await lua(`ScenEdit_SetDoctrineWRA({${selector}}, {2, "inherit", "50ofmax", 5})`);
  expect(await lua(`ScenEdit_GetDoctrineWRA{${selector}, full_wra = true}`)).toMatchObject({
    level: "Unit",
    wra_1: { weapon_dbid: 51, qty_salvo: "2", shooter_salvo: "1", firing_range: "50ofmax", self_defence: "5" },
  });
});

test("sides, weather, task pools and new units are kept", async () => {
  const { lua } = await start();
  await lua(`ScenEdit_AddSide{side = "Green"}; ScenEdit_SetSidePosture("Green", "Red", "U"); ScenEdit_SetWeather(-3, 20, 1, 7)
    ScenEdit_AddUnit{side = "Green", type = "Sub", unitname = "Eel", dbid = 301, latitude = 1, longitude = 2, guid = "Eel-1"}
    ScenEdit_AddMission("Blue", "Pool", "Strike", {type = "land", category = "taskpool"})
    ScenEdit_AddMission("Blue", "Pack", "Strike", {type = "land", category = "package", pool = "Pool"})`);
  expect(await lua(`{ScenEdit_GetSidePosture("Green", "Red"), ScenEdit_GetSidePosture("Red", "Green")}`)).toEqual([
    "U",
    "N",
  ]);
  expect(await lua(`ScenEdit_SetSideOptions{side = "Green", awareness = -1}.awareness`)).toBe("Blind");
  expect(await lua("ScenEdit_GetWeather()")).toEqual({ temp: -3, rainfall: 20, undercloud: 1, seastate: 7 });
  expect(await lua(`ScenEdit_GetUnit{guid = "EEL-1"}.type`)).toBe("Submarine");
  expect(await lua(`M("Pool").packagelist[1] == M("Pack").guid`)).toBe(true);
  expect(await lua(`ScenEdit_DeleteMission("Blue", "CAP North"); return U("Eagle 1").mission`)).toBeNull();
});

const addEvent = (trigger, action, condition) =>
  `ScenEdit_SetEvent("E", {mode = "add", IsRepeatable = true})
  ${Object.entries({ Trigger: trigger, Action: action, Condition: condition })
    .filter(([, keys]) => keys)
    .map(
      ([kind, keys]) =>
        `ScenEdit_Set${kind}{mode = "add", name = "P", ${keys}}; ScenEdit_SetEvent${kind}("E", {name = "P"})`,
    )
    .join("\n")}`;
const counts = `type = "LuaScript", ScriptText = "fired = (fired or 0) + 1"`;
const box = `Area = {"RP-1", "RP-2", "RP-3", "RP-4"}`;
const ships = `TargetFilter = {TargetSide = "Blue", TargetType = 2}`;
const intoBox = `ScenEdit_SetUnit{guid = U("Atlas").guid, latitude = 36.5, longitude = 20.1}`;
const newShip = `ScenEdit_AddUnit{side = "Red", type = "Ship", unitname = "New", dbid = 204, latitude = 36, longitude = 21}`;

test.each([
  [`type = "RegularTime", Interval = 1`, "", 2],
  [`type = "Time", Time = "09/06/2027 06:00:08"`, "", 1],
  [`type = "RandomTime", EarliestTime = "09/06/2027 06:00:03", LatestTime = "09/06/2027 06:00:09"`, "", 1],
  [`type = "Points", SideID = "Blue", PointValue = 5, ReachDirection = 0`, `ScenEdit_SetScore("Blue", 6, "")`, 1],
  [`type = "UnitDestroyed", ${ships}`, `sandbox.destroy("Atlas"); sandbox.destroy("Eagle 1")`, 1],
  [
    `type = "UnitDamaged", ${ships}, DamagePercent = 50`,
    `sandbox.damage("Atlas", 60); sandbox.damage("Valiant", 9)`,
    1,
  ],
  [`type = "UnitDetected", DetectorSideID = "Blue", MCL = 1`, newShip, 1],
  [`type = "UnitEmissions", DetectorSideID = "Blue"`, newShip, 1],
  [`type = "UnitEntersArea", ${ships}, ${box}`, intoBox, 1],
  [`type = "UnitRemainsInArea", ${ships}, ${box}, TD = "0:0:0:6"`, intoBox, 1],
  [`type = "UnitBaseStatus", TargetBase = "Blue Air Base"`, `sandbox.unit("Falcon 1").launchIn = 1`, 1],
  [`type = "UnitCargoMoved", CargoFilter = {SpecificUnitClass = 702}`, `ScenEdit_UnloadCargo("Atlas")`, 2],
])("the trigger %s fires when it should", async (trigger, cause, times) => {
  const { game, lua } = await start();
  await game.tick();
  await lua(addEvent(trigger, counts));
  await game.tick();
  expect(await lua("fired")).toBeNull();
  await lua(cause);
  await game.tick(10);
  expect(await lua("fired")).toBe(times);
});

test("an event fires on a load, and an ending stops the clock", async () => {
  const { game, lua } = await start();
  await game.tick();
  await lua(addEvent(`type = "ScenLoaded"`, `type = "EndScenario"`));
  await game.tick();
  await game.load(await game.save());
  await game.tick(9);
  expect(await lua("ScenEdit_CurrentTime() - VP_GetScenario().StartTimeNum")).toBe(4);
});

test.each([
  [`type = "Message", SideID = "Red", Text = "Go"`, "true", "[Red] Go"],
  [`type = "ChangeMissionStatus", MissionID = "CAP North", NewStatus = 1`, `not M("CAP North").isactive`],
  [`type = "TeleportInArea", UnitIDs = {"Atlas"}, ${box}`, `U("Atlas").latitude > 36.4`],
])("the action %s waits for its condition", async (action, effect, message = "Event: 'E'") => {
  const { game, lua, log } = await start();
  const atPeace = `type = "SidePosture", ObserverSideID = "Blue", TargetSideID = "Red", TargetPosture = "H", NOT = true`;
  await lua(addEvent(`type = "RegularTime", Interval = 0`, action, atPeace));
  await game.tick();
  expect(log()).not.toContain(message);
  await lua(`ScenEdit_SetSidePosture("Blue", "Red", "N")`);
  await game.tick();
  expect(log()).toContain(message);
  expect(await lua(effect)).toBe(true);
});

test("a special action that is not repeatable runs once", async () => {
  const { lua } = await start();
  const run = `{ScenEdit_ExecuteSpecialAction("Request reinforcements") or "nothing", ScenEdit_GetScore("Blue")}`;
  expect([await lua(run), await lua(run)]).toEqual([
    ["Ok", -25],
    ["nothing", -25],
  ]);
  expect(await lua(`U("Reserve 1").condition`)).toBe("Parked");
});
