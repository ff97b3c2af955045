import { expect } from "vitest";
import { awkwardName, type Cases } from "../stage.js";

const blue = { side_name: "Blue" };
const realUnits = "count(VP_GetSide({ side = 'Blue' }).units, function(entry) return U(entry.guid) end)";

export const unitCases: Cases = {
  async cmo_unit_list({ all, lua }) {
    const units = await all("cmo_unit_list", blue);
    expect(new Set(units.map((unit) => unit.guid)).size).toBe(await lua(realUnits));
    const submarines = await all("cmo_unit_list", { ...blue, unit_type: "Submarine" });
    expect(submarines.map((unit) => unit.guid)).toEqual(
      units.filter((unit) => unit.type === "Submarine").map((unit) => unit.guid),
    );
    expect(submarines[0].depth).toBe(-submarines[0].altitude);
  },
  async cmo_unit_catalog({ ok, lua, cast }) {
    const catalog = await ok("cmo_unit_catalog", { ...blue, page_size: 3 });
    expect(catalog).toMatchObject({ side_guid: cast.blue, total_count: await lua(realUnits), items: { length: 3 } });
    const name = await lua("U($1).name", cast.ship);
    const found = await ok("cmo_unit_catalog", { ...blue, name_contains: name.toUpperCase() });
    expect(found.items).toContainEqual({ guid: cast.ship, name, type: "Ship" });
  },
  async cmo_unit_overview({ ok, lua, cast }) {
    const { text } = await ok("cmo_unit_overview", { ...blue, unit_guids: [cast.ship] });
    expect(text).toContain(await lua("U($1).name", cast.ship));
    expect(text).not.toContain(cast.submarine);
  },
  async cmo_unit_operational_status_batch({ ok, lua, cast }) {
    const result = await ok("cmo_unit_operational_status_batch", { unit_guids: [cast.parked, "gone", cast.ship] });
    expect(result).toMatchObject({
      missing_count: 1,
      items: [{ operating: false }, { operating: true, name: await lua("U($1).name", cast.ship) }],
    });
  },
  async cmo_unit_get({ ok, refused, lua, cast }) {
    const name = await lua("U($1).name", cast.ship);
    const unit = await ok("cmo_unit_get", { unit_guid: cast.ship.toUpperCase() });
    expect(unit).toMatchObject({ guid: cast.ship, name, dbid: await lua("tonumber(U($1).dbid)", cast.ship) });
    expect(unit.throttle).toMatch(/^(FullStop|Loiter|Cruise|Full|Flank)$/);
    expect((await ok("cmo_unit_get", { ...blue, unit_name: name })).guid).toBe(cast.ship);
    await lua("set(U($1), 'name', $2)", cast.submarine, name);
    await refused("AMBIGUOUS_SELECTOR", "cmo_unit_get", { ...blue, unit_name: name });
    await refused("NOT_FOUND", "cmo_unit_get", { unit_guid: "gone" });
  },
  async cmo_unit_combat_status_get({ ok, lua, cast }) {
    const combat = await ok("cmo_unit_combat_status_get", { unit_guid: cast.ship });
    expect(combat).toMatchObject({ destroyed: false, damage: { start_dp: expect.any(Number) } });
    expect(combat.fuels[0]).toMatchObject({
      max: await lua("tonumber(U($1).fuels[1].max)", cast.ship),
      percent: expect.any(Number),
    });
  },
  async cmo_unit_add({ ok, refused, lua, cast }) {
    const ship = { side_guid: cast.blue, unit_type: "Ship", name: awkwardName, latitude: 58, longitude: 1.5 };
    const added = await ok("cmo_unit_add", { ...ship, dbid: await lua("tonumber(U($1).dbid)", cast.ship) });
    expect(await lua("U($1).name", added.unit_guid)).toBe(awkwardName);
    const { dbid, loadout_dbid } = await ok("cmo_unit_get", { unit_guid: cast.parked });
    const aircraft = { side_guid: cast.blue, unit_type: "Aircraft", name: "Spare", dbid, loadout_dbid };
    const hosted = await ok("cmo_unit_add", { ...aircraft, base_guid: cast.base });
    expect(await lua("yes(U($1).isOperating)", hosted.unit_guid)).toBe(false);
    await refused("INVALID_ARGUMENT", "cmo_unit_add", aircraft);
    const { details } = await refused("CMO_LUA_ERROR", "cmo_unit_add", { ...ship, dbid: 999_999 });
    expect(details.reason).toContain("999999");
  },
  async cmo_unit_set({ quirks, ok, refused, lua, cast }) {
    const course = [{ latitude: 61.25, longitude: 3 }];
    const changes = { name: awkwardName, throttle: "Full", hold_fire: true, sprint_drift: true, obey_emcon: false };
    const unit = await ok("cmo_unit_set", { unit_guid: cast.ship, ...changes, course });
    expect(unit).toMatchObject({ ...changes, course, hold_fire: quirks.booleans === "number" ? null : true });
    expect(await lua("U($1).name .. U($1).course[1].latitude", cast.ship)).toBe(`${awkwardName}61.25`);
    expect((await ok("cmo_unit_set", { unit_guid: cast.ship, course: [] })).course).toEqual([]);
    expect((await ok("cmo_unit_set", { unit_guid: cast.submarine, depth: 90 })).depth).toBe(90);
    await refused("INVALID_ARGUMENT", "cmo_unit_set", { unit_guid: cast.ship });
    await refused("INVALID_ARGUMENT", "cmo_unit_set", { unit_guid: cast.ship, throttle: "Creep" });
  },
  async cmo_unit_sensor_set({ ok, refused, lua, cast }) {
    for (const active of [true, false]) {
      const order = { unit_guid: cast.ship, sensor_guid: cast.sensor, active, obey_emcon: false };
      expect(await ok("cmo_unit_sensor_set", order)).toEqual(order);
      expect(await lua("yes(U($1).sensors[1].sensor_isactive)", cast.ship)).toBe(active);
    }
    const sensor_guid = await lua("U($1).sensors[1].sensor_guid", cast.parked);
    await refused("STATE_CONFLICT", "cmo_unit_sensor_set", { unit_guid: cast.parked, sensor_guid, active: true });
  },
  async cmo_unit_assign_mission({ ok, lua, cast, mission }) {
    const { mission_guid } = await mission("strike");
    const order = { unit_guid: cast.airborne, mission_guid, escort: true };
    expect(await ok("cmo_unit_assign_mission", order)).toEqual(order);
    expect(await lua("U($1).mission.guid", cast.airborne)).toBe(mission_guid);
  },
  async cmo_unit_unassign_mission({ ok, lua, cast, mission }) {
    await lua("ScenEdit_AssignUnitToMission($1, $2)", cast.ship, (await mission("patrol")).mission_guid);
    expect((await ok("cmo_unit_unassign_mission", { unit_guid: cast.ship })).mission_guid).toBeNull();
    expect(await lua("U($1).mission == nil", cast.ship)).toBe(true);
  },
  async cmo_unit_refuel({ ok, refused, lua, cast }) {
    await ok("cmo_unit_refuel", { unit_guid: cast.airborne, tanker_guid: cast.tanker });
    expect(await lua("tostring(U($1).unitstate)", cast.airborne)).toMatch(/refuel/i);
    const order = { unit_guid: cast.airborne, tanker_guid: cast.submarine };
    const { details } = await refused("CMO_LUA_ERROR", "cmo_unit_refuel", order);
    expect(details.reason).toBe(
      await lua("ScenEdit_RefuelUnit({ guid = $1, tanker = $2 })", cast.airborne, cast.submarine),
    );
  },
  async cmo_unit_rtb({ ok, refused, lua, cast }) {
    expect(await ok("cmo_unit_rtb", { unit_guid: cast.airborne })).toMatchObject({ command: "rtb", accepted: true });
    expect(await lua("tostring(U($1).unitstate)", cast.airborne)).toMatch(/RTB/);
    await refused("STATE_CONFLICT", "cmo_unit_rtb", { unit_guid: cast.parked });
  },
  async cmo_unit_launch({ ok, lua, cast }) {
    const before = await lua("tostring(U($1).condition)", cast.parked);
    await ok("cmo_unit_launch", { unit_guid: cast.parked });
    expect(await lua("tostring(U($1).condition)", cast.parked)).not.toBe(before);
  },
  async cmo_unit_delete_preview({ ok, lua, cast }) {
    const preview = await ok("cmo_unit_delete_preview", { unit_guid: cast.submarine });
    expect(preview).toMatchObject({ target_type: "Submarine", target_name: await lua("U($1).name", cast.submarine) });
  },
  async cmo_unit_delete_confirm({ ok, lua, cast }) {
    const unit = { unit_guid: cast.submarine };
    const { confirmation_token } = await ok("cmo_unit_delete_preview", unit);
    expect((await ok("cmo_unit_delete_confirm", { ...unit, confirmation_token })).deleted_guid).toBe(cast.submarine);
    expect(await lua("U($1) == nil", cast.submarine)).toBe(true);
  },
};
