import { expect } from "vitest";
import type { Cases } from "../stage.js";

const strikeLoadout = 502;

export const storeCases: Cases = {
  async cmo_unit_inventory_get({ ok, lua, cast }) {
    const { sensors, mounts } = await ok("cmo_unit_inventory_get", { unit_guid: cast.ship });
    expect(sensors.length).toBe(await lua("#U($1).sensors", cast.ship));
    expect(mounts[0]).toMatchObject({ guid: expect.any(String), status: "Operational" });
    expect(mounts[0].weapons[0].current).toBe(
      await lua("tonumber(U($1).mounts[1].mount_weapons[1].wpn_current)", cast.ship),
    );
  },
  async cmo_unit_loadout_get({ ok, lua, cast }) {
    const loadout = await ok("cmo_unit_loadout_get", { unit_guid: cast.parked });
    expect(loadout.loadout_dbid).toBe(await lua("tonumber(U($1).loadoutdbid)", cast.parked));
    expect(loadout.weapons[0].current).toBeGreaterThan(0);
  },
  async cmo_unit_loadout_set({ ok, lua, cast }) {
    const order = { unit_guid: cast.parked, loadout_dbid: strikeLoadout, ignore_magazines: true };
    expect((await ok("cmo_unit_loadout_set", { ...order, time_to_ready_minutes: 90 })).ready_time_seconds).toBe(5400);
    expect(await lua("tonumber(U($1).loadoutdbid)", cast.parked)).toBe(strikeLoadout);
  },
  async cmo_unit_magazine_adjust({ ok, refused, lua, cast }) {
    const [{ guid, weapons }] = (await ok("cmo_unit_inventory_get", { unit_guid: cast.ship })).magazines;
    const order = { unit_guid: cast.ship, magazine_guid: guid, weapon_dbid: weapons[0].dbid };
    const stock = () => lua("tonumber(U($1).magazines[1].mag_weapons[1].wpn_current)", cast.ship);
    await ok("cmo_unit_magazine_adjust", { ...order, mode: "remove", quantity: 2 });
    expect(await stock()).toBe(weapons[0].current - 2);
    await ok("cmo_unit_magazine_adjust", { ...order, mode: "fill" });
    await ok("cmo_unit_magazine_adjust", { ...order, mode: "fill" });
    expect(await stock()).toBe(weapons[0].max_capacity);
    await refused("CMO_LUA_ERROR", "cmo_unit_magazine_adjust", { ...order, mode: "add", quantity: 1 });
  },
  async cmo_unit_mount_reload_adjust({ ok, refused, lua, cast }) {
    const [{ guid, weapons }] = (await ok("cmo_unit_inventory_get", { unit_guid: cast.ship })).mounts;
    const order = { unit_guid: cast.ship, mount_guid: guid, weapon_dbid: weapons[0].dbid, mode: "remove" };
    await ok("cmo_unit_mount_reload_adjust", { ...order, quantity: 1 });
    expect(await lua("tonumber(U($1).mounts[1].mount_weapons[1].wpn_current)", cast.ship)).toBe(weapons[0].current - 1);
    await refused("INVALID_ARGUMENT", "cmo_unit_mount_reload_adjust", order);
  },
  async cmo_unit_cargo_transfer({ ok, refused, lua, cast }) {
    const [{ guid }] = (await ok("cmo_unit_inventory_get", { unit_guid: cast.transport })).cargo;
    const carried = () => lua("#(U($1).cargo or {})", cast.base);
    const before = await carried();
    const order = { from_unit_guid: cast.transport, to_unit_guid: cast.base, items: [{ cargo_guid: guid }] };
    await ok("cmo_unit_cargo_transfer", order);
    expect(await carried()).toBe(before + 1);
    await refused("NOT_FOUND", "cmo_unit_cargo_transfer", order);
  },
  async cmo_unit_cargo_unload({ ok, refused, lua, cast }) {
    await ok("cmo_unit_cargo_unload", { unit_guid: cast.transport });
    expect(await lua("#(U($1).cargo or {})", cast.transport)).toBe(0);
    await refused("STATE_CONFLICT", "cmo_unit_cargo_unload", { unit_guid: cast.transport });
  },
};
