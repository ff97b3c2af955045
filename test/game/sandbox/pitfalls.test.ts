import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { start } from "./helpers.js";

const strike = `ScenEdit_AddMission("Blue", "Raid", "Strike", {type = "sea"})`;
const shoot = (unit, target, weapon) =>
  `ScenEdit_AttackContact("${unit}", C("${target}").guid, {mode = 1, weapon = ${weapon}, qty = 2})`;

test("1: the inbox runs again on every tick", async () => {
  const { game, post, lua } = await start();
  post("runs = (runs or 0) + 1");
  await game.tick(3);
  expect(await lua("runs")).toBe(3);
});

test("2: a load wipes the globals and leaves the inbox", async () => {
  const { game, post, lua } = await start();
  const save = await game.save();
  post(`if not done then done = true; ScenEdit_SetScore("Blue", ScenEdit_GetScore("Blue") + 1, "") end`);
  await game.tick(2);
  await game.load(save);
  expect(await lua(`{done == nil, ScenEdit_GetScore("Blue")}`)).toEqual([true, 0]);
  await game.tick(2);
  expect((await game.usage()).calls.ScenEdit_SetScore).toBe(2);
});

test("3: an enum is userdata, or a name, a number or a label", async () => {
  const { game, lua } = await start();
  await lua(`ScenEdit_SetUnit{guid = U("Eagle 1").guid, throttle = "Full"}`);
  const parts = `local t = U("Eagle 1").throttle; return {type(t), tostring(t), t:ToString(), t.value__}`;
  expect(await lua(parts)).toEqual(["userdata", "Full: 3", "Full", 3]);
  for (const [enums, read] of Object.entries({ name: "Full", number: 3, labelled: "Full: 3" })) {
    await game.setQuirks({ enums });
    expect(await lua(`U("Eagle 1").throttle`)).toBe(read);
  }
});

test("4: a flight size reads as a type name, and its number lies deeper", async () => {
  const { game, lua } = await start();
  await lua(`ScenEdit_SetMission("Blue", "CAP North", {FlightSize = 4})`);
  expect(await lua(`M("CAP North").patrolmission.FlightSize`)).toMatch(/^Command_Core\./);
  expect(await lua(`M("CAP North").__mission.FlightSize.value`)).toBe(4);
  await game.setQuirks({ flightSize: "name" });
  expect(await lua(`M("CAP North").patrolmission.FlightSize`)).toBe("FourAircraft");
  await expect(lua(`M("CAP North").__mission`)).rejects.toThrow("no member");
});

test("5: lists of attackers start at 0 and are nil when empty", async () => {
  const { game, lua } = await start();
  expect(await lua(`C("Red Destroyer").targetedBy`)).toBeNull();
  await lua(shoot("Resolute", "Red Destroyer", 61));
  expect(await lua(`C("Red Destroyer").targetedBy`)).toEqual({ 0: await game.guid("Resolute") });
  await game.tick(10);
  expect(await lua(`U("Resolute").firingAt`)).toEqual({ 0: await game.contact("Red Destroyer") });
});

test("6: booleans come as words or numbers, and numbers as text", async () => {
  const { game, lua } = await start();
  const read = `local o = M("CAP North").patrolmission; return {o.CheckOPA, o.CheckWWR, o.OnStation}`;
  expect(await lua(read)).toEqual(["Yes", "No", "0"]);
  await game.setQuirks({ booleans: "TrueFalse" });
  expect(await lua(read)).toEqual(["True", "False", "0"]);
  await game.setQuirks({ booleans: "number", numbersAsText: false });
  expect(await lua(read)).toEqual([1, 0, 0]);
});

test("7: a target added as a contact is listed, and removed, as the real unit", async () => {
  const { game, lua } = await start();
  const real = await game.guid("Red Corvette");
  await lua(strike);
  expect(await lua(`ScenEdit_AssignUnitAsTarget(C("Red Corvette").guid, "Raid")`)).toEqual([real]);
  expect(await lua(`ScenEdit_RemoveUnitAsTarget(C("Red Corvette").guid, "Raid")`)).toEqual([]);
  expect(await lua(`M("Raid").targetlist`)).toEqual([real]);
  expect(await lua(`ScenEdit_RemoveUnitAsTarget({C("Red Corvette").actualunitid}, "Raid")`)).toEqual([real]);
  expect(await lua(`M("Raid").targetlist`)).toEqual([]);
});

test("8: no allocations is nil, with no error", async () => {
  const { inEvent } = await start();
  const script = `return {ScenEdit_WeaponAllocation(nil, C("Red Bomber").guid, "Blue") == nil, _errnum_}`;
  expect(await inEvent(script)).toEqual([true, 0]);
});

test("9: losses have a count, or a number", async () => {
  const { game, lua } = await start();
  await lua(`sandbox.destroy("Eagle 1"); sandbox.destroy("Eagle 2")`);
  const row = { type: "Aircraft", dbid: 101, name: "F-60 Falcon" };
  expect(await lua(`VP_GetSide{side = "Blue"}.losses`)).toEqual([{ ...row, count: 2 }]);
  await game.setQuirks({ keySpelling: "documented" });
  expect(await lua(`VP_GetSide{side = "Blue"}.losses`)).toEqual([{ ...row, number: 2 }]);
});

test("10: a deleted unit stays visible until the next tick", async () => {
  const { inEvent } = await start();
  const atlas = `{side = "Blue", unitname = "Atlas"}`;
  expect(await inEvent(`return {ScenEdit_DeleteUnit${atlas}, ScenEdit_GetUnit${atlas}.name}`)).toEqual([true, "Atlas"]);
  expect(await inEvent(`return ScenEdit_GetUnit${atlas} == nil`)).toBe(true);
});

test("11: newname is ignored, and assigning the name works", async () => {
  const { game, lua } = await start();
  const rename = `ScenEdit_SetUnit{guid = U("Atlas").guid, newname = "Titan"}.name`;
  expect(await lua(rename)).toBe("Atlas");
  expect(await lua(`U("Valiant").name = "Brave"; return U("Brave").name`)).toBe("Brave");
  await game.setQuirks({ renameIgnored: false });
  expect(await lua(rename)).toBe("Titan");
});

test("12: a side's units include a group and a gun burst that cannot be found", async () => {
  const { inEvent } = await start();
  const kinds = await inEvent(`local kinds = {}
    for _, entry in ipairs(VP_GetSide{side = "Blue"}.units) do
      local unit = ScenEdit_GetUnit{guid = entry.guid}
      local kind = unit and unit.type or "unresolved"
      kinds[kind] = (kinds[kind] or 0) + 1
    end
    return kinds`);
  expect(kinds).toEqual({ Aircraft: 16, Ship: 3, Submarine: 1, Facility: 4, Group: 1, unresolved: 1 });
});

test("13: each property read is counted as work, and a summary needs none", async () => {
  const { game, inEvent } = await start({ missingProperty: "nil" });
  const atlas = `local unit = ScenEdit_GetUnit{side = "Blue", unitname = "Atlas"}`;
  expect(await inEvent(`${atlas}; return tostring(unit)`)).toContain("name = 'Atlas'");
  expect(await game.usage()).toMatchObject({ propertyReads: 0 });
  expect(await inEvent(`${atlas}; return unit.Name or unit.name`)).toBe("Atlas");
  expect(await game.usage()).toMatchObject({ propertyReads: 2, propertyMisses: 1, mostCallsInATick: 2 });
});

test("14: a mission's doctrine needs its side", async () => {
  const { lua } = await start();
  const set = (side) => lua(`ScenEdit_SetDoctrine({${side} mission = "CAP North"}, {bvr_logic = "Drag"}).bvr_logic`);
  await expect(set("")).rejects.toThrow("needs a side");
  expect(await set(`side = "Blue",`)).toBe("2");
});

test("15: a special action can delete itself", async () => {
  const { lua } = await start();
  await lua(`ScenEdit_AddSpecialAction{side = "Blue", ActionNameOrID = "Once", IsActive = true,
    ScriptText = "ScenEdit_SetSpecialAction{side = 'Blue', ActionNameOrID = 'Once', mode = 'remove'}"}`);
  expect(await lua(`ScenEdit_ExecuteSpecialAction("Once")`)).toBe("Ok");
  await expect(lua(`ScenEdit_GetSpecialAction{side = "Blue", ActionNameOrID = "Once"}`)).rejects.toThrow("not found");
});

test("16: a contact ages and vanishes, and an order against it fails", async () => {
  const { game, lua, inEvent } = await start();
  const bomber = await game.contact("Red Bomber");
  await lua(`ScenEdit_SetEMCON("Side", "Blue", "Radar=Passive")`);
  await game.tick(60);
  expect(await lua(`{C("Red Bomber").age, #C("Red Bomber").areaofuncertainty}`)).toEqual([60, 4]);
  await game.tick(61);
  const reason = await inEvent(`return ScenEdit_AttackContact("Eagle 1", "${bomber}", {mode = 0}) or _errmsg_`);
  expect(reason).toBe(`Contact '${bomber}' was not found`);
});

test("17: a shot out of range is accepted and never fired, and a rail repeats the loadout", async () => {
  const { game, lua } = await start();
  expect(await lua(shoot("Resolute", "Red Destroyer", 63))).toBe(true);
  await game.tick(20);
  expect(await lua(`ScenEdit_WeaponAllocation("Resolute")`)).toMatchObject([{ qtyAssigned: 2, qtyFired: 0 }]);
  const eagle = await lua(`{U("Eagle 1").mounts[1].mount_weapons[1], U("Eagle 1").loadout.weapons[2]}`);
  expect(eagle).toMatchObject([{ wpn_dbid: 52, wpn_current: 2 }, eagle[0]]);
  await game.setQuirks({ acceptsOutOfRangeShots: false });
  expect(await lua(shoot("Valiant", "Red Destroyer", 63))).toBe(false);
});

test("18: a cargo method's result says nothing", async () => {
  const { game, lua } = await start();
  await lua(`ScenEdit_AddMission("Blue", "Lift", "Cargo", {})`);
  expect(await lua(`{M("Lift"):addAssignedCargoMount(9, 2), #M("Lift").assignedCargo}`)).toEqual([true, 0]);
  await game.setQuirks({ cargoMethodsReturn: "nil" });
  expect(await lua(`M("Lift"):addAssignedCargoMount(701, 3)`)).toBeNull();
  await lua(`M("Lift"):removeAssignedCargoMount(701, 1); M("Lift"):addAssignedCargo(2, 702, "truck")`);
  expect(await lua(`M("Lift").assignedCargo`)).toEqual([
    { type: 1, dbid: 701, GUID: "", quantity: 2 },
    { type: 2, dbid: 702, GUID: "truck", quantity: 1 },
  ]);
});

test("19: a loose alias reads back under another name", async () => {
  const { lua } = await start({ enums: "name" });
  expect(await lua(`ScenEdit_SetUnit{guid = U("Eagle 1").guid, throttle = "Military"}.throttle`)).toBe("Full");
  expect(await lua(`ScenEdit_SetUnit{guid = U("Trident").guid, throttle = "Creep"}.throttle`)).toBe("Loiter");
});

test("20: an option of another class is ignored in silence", async () => {
  const { lua } = await start();
  const read = await lua(
    `ScenEdit_SetMission("Blue", "Tanker Track", {CheckOPA = true, OnStation = 1}).supportmission`,
  );
  expect(read.OnStation).toBe("1");
  expect(read).not.toHaveProperty("CheckOPA");
});

test("21: only CRLF ends a line of a stored script", async () => {
  const { lua } = await start();
  const run = (name, end) =>
    lua(`ScenEdit_AddSpecialAction{side = "Blue", ActionNameOrID = "${name}", ScriptText = "-- note${end}ran = true"}
      ScenEdit_ExecuteSpecialAction("${name}"); return ran`);
  expect(await run("LF", "\\n")).toBeNull();
  expect(await run("CRLF", "\\r\\n")).toBe(true);
});

test("22: a linked trigger cannot be removed", async () => {
  const { lua } = await start();
  const trigger = `{mode = "remove", description = "A Red ship is destroyed"}`;
  await expect(lua(`ScenEdit_SetTrigger${trigger}`)).rejects.toThrow("is used by event 'Red ship sunk'");
  await lua(`ScenEdit_SetEventTrigger("Red ship sunk", ${trigger}); ScenEdit_SetTrigger${trigger}`);
  expect(await lua(`#ScenEdit_SetTrigger{mode = "list"}.triggers`)).toBe(1);
});

test("23: a parked aircraft keeps its radar off until it has taken off", async () => {
  const { game, lua } = await start();
  const radar = `U("Falcon 1").sensors[2]`;
  await lua(`ScenEdit_SetUnit{guid = U("Falcon 1").guid, launch = true,
    sensors = {sensor_guid = ${radar}.sensor_guid, sensor_isactive = true}}`);
  expect(await lua(`${radar}.sensor_isactive`)).toBe(false);
  await game.tick(120);
  expect(await lua(`{U("Falcon 1").condition_v, ${radar}.sensor_isactive}`)).toEqual(["Airborne", true]);
});

test("24: heading, altitude and position jump, unless asked for gradually", async () => {
  const { game, lua } = await start();
  const order = (keys) =>
    lua(`local u = ScenEdit_SetUnit{guid = U("Trident").guid, ${keys}}; return {u.heading, u.altitude, u.latitude}`);
  expect(await order("heading = 90, depth = 200, latitude = 10")).toEqual([90, -200, 10]);
  expect(await order("desiredHeading = 180, depth = 100, moveto = true")).toEqual([90, -200, 10]);
  await game.tick(5);
  expect(await order("")).toEqual([100, -195, 10]);
});

test("25: EMCON reaches only the units that obey it", async () => {
  const { lua } = await start();
  await lua(`ScenEdit_SetUnit{guid = U("Valiant").guid, obeyEMCON = false}
    ScenEdit_SetEMCON("Group", "Task Group", "Inherit;Radar=Passive")`);
  const radars = `{U("Resolute").sensors[2].sensor_isactive, U("Valiant").sensors[2].sensor_isactive}`;
  expect(await lua(radars)).toEqual([false, true]);
});

test("26: Lua sees through the fog", async () => {
  const { game, lua } = await start();
  const unknown = `local c = C("Red Corvette")
    return {c.name, c.actualunitdbid, c.side == nil, c.posture, ScenEdit_GetUnit{guid = c.actualunitid}.name}`;
  expect(await lua(unknown)).toEqual(["SKUNK #2", 0, true, "X", "Red Corvette"]);
  expect(await game.contact("Red Submarine")).toBeNull();
  expect(await lua(`U("Red Submarine").altitude`)).toBe(-120);
});

test("27: dates follow the locale, and are read day first without a format", async () => {
  const { game, lua } = await start();
  expect(await lua("VP_GetScenario().CurrentTime")).toBe("6/9/2027 6:00:00");
  await game.setQuirks({ dateOrder: "YMD" });
  const startAt = (text) => lua(`ScenEdit_SetMission("Blue", "CAP North", {starttime = "${text}"}).starttime`);
  expect(await startAt("2027-06-09 01:30:00")).toBe("2027/9/6 1:30:00");
  expect(await startAt("2027-06-09 01:30:00!yyyy-MM-dd HH:mm:ss")).toBe("2027/6/9 1:30:00");
  expect(await lua(`ScenEdit_SetTime{Date = "02.03.2028", Time = "00:00:00"}`)).toBe(Date.UTC(2028, 2, 2) / 1000);
  expect(await lua(`ScenEdit_SetTime{DateFormat = "YYYYMMDD", Date = "2028.02.03"}`)).toBe(Date.UTC(2028, 1, 3) / 1000);
});

test("28: a mission is left active and half made when a later call fails", async () => {
  const { lua, inEvent } = await start();
  const failed = await inEvent(`ScenEdit_AddMission("Blue", "Sweep", "MineClearing", {zone = {"RP-1", "RP-2", "RP-3"}})
    return ScenEdit_SetMission("Blue", "Sweep", {Zone = {"nowhere"}}) == nil`);
  expect([failed, await lua(`{M("Sweep").isactive, M("Sweep").mineclearmission.Zone}`)]).toEqual([true, [true, []]]);
});

test("29: the last log record can be half written, and holds blank lines", async () => {
  const { game, lua, log } = await start();
  await game.setQuirks({ tornWrites: true });
  const html = "<p>First paragraph.</p>\r\n\r\n<p>Second paragraph, which takes its time.</p>";
  await lua(`sandbox.message("Red", ${JSON.stringify(html)})`);
  expect(log()).toContain("[Red] <p>First");
  expect(log()).not.toContain(html);
  await vi.waitFor(() => expect(log()).toContain(`2027/6/9 6:00:00 - [Red] ${html}\r\n`));
});

test("30: a pause and a missing event both leave the inbox unread", async () => {
  const [paused, eventless] = [await start(), await start({}, { pollingEvent: false })];
  await paused.game.pause();
  for (const { game, post } of [paused, eventless]) {
    post(`ScenEdit_ExportInst("Blue", {}, {filename = "beat.inst"})`);
    await game.tick(2);
    expect(readdirSync(join(game.gameRoot, "ImportExport"))).toEqual([]);
  }
  paused.game.resume();
  await paused.game.tick();
  expect(paused.read("ImportExport/beat.inst")).toContain("Comments");
});
