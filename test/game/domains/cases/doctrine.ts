import { expect } from "vitest";
import type { Cases, Stage } from "../stage.js";

const settings = {
  weapon_control_air: "Hold",
  weapon_control_surface: "Free",
  weapon_control_subsurface: "Hold",
  weapon_control_land: "Free",
  nuclear_use: true,
  refuel_unrep: "Never",
  engage_opportunity_targets: true,
  automatic_evasion: false,
  ignore_plotted_course: false,
  ignore_emcon_while_under_attack: false,
  maintain_standoff: false,
  use_sams_in_anti_surface_mode: true,
  engaging_ambiguous_targets: "Optimistic",
  fuel_state_planned: "Joker75Percent",
  fuel_state_rtb: "YesLeaveGroup",
  weapon_state_planned: "Shotgun50_ToO",
  weapon_state_rtb: "No",
  withdraw_on_attack: "Exhausted",
  withdraw_on_damage: "Percent5",
  withdraw_on_defence: "Percent100",
  withdraw_on_fuel: "Bingo",
  bvr_logic: "Drag",
  dipping_sonar: "ManualAndMissionOnly",
  use_aip: "Yes_Always",
  recharge_on_attack: "Recharge_30_Percent",
  recharge_on_patrol: "Recharge_Empty",
};

async function rule({ cast, lua }: Stage) {
  const weapon_dbid = await lua("tonumber(U($1).mounts[1].mount_weapons[1].wpn_dbid)", cast.ship);
  return { scope: "unit", side_guid: cast.blue, unit_guid: cast.ship, target_type: 2000, weapon_dbid };
}

export const doctrineCases: Cases = {
  async cmo_doctrine_get({ ok, lua, cast }) {
    await lua("ScenEdit_SetDoctrine({ side = 'Blue' }, { bvr_logic = 1 }) ~= nil");
    const unit = { scope: "unit", unit_guid: cast.airborne };
    expect(await ok("cmo_doctrine_get", unit)).toMatchObject({ bvr_logic: "Crank", radar: expect.any(String) });
    expect((await ok("cmo_doctrine_get", { ...unit, actual: false })).bvr_logic).not.toBe("Crank");
  },
  async cmo_doctrine_set({ ok, refused, lua, cast, mission }) {
    const { mission_guid } = await mission("patrol");
    const scope = { scope: "mission", mission_guid };
    expect(await ok("cmo_doctrine_set", { ...scope, ...settings })).toMatchObject(settings);
    const air = "ScenEdit_GetDoctrine({ side = 'Blue', mission = $1 }).weapon_control_status_air";
    await refused("INVALID_ARGUMENT", "cmo_doctrine_set", scope);
    expect(String(await lua(air, mission_guid))).toMatch(/^(2|Hold)$/);
    await ok("cmo_doctrine_set", { scope: "side", side_guid: cast.blue, weapon_control_air: 0 });
    const inherited = await ok("cmo_doctrine_set", { ...scope, weapon_control_air: "inherit" });
    expect(inherited).toMatchObject({ weapon_control_air: "Free", bvr_logic: "Drag" });
  },
  async cmo_doctrine_wra_get(stage) {
    const chosen = await rule(stage);
    const selector = "{ guid = $1, target_type = 2000, weapon_id = $2, weapon_dbid = $2 }";
    await stage.lua(
      `ScenEdit_SetDoctrineWRA(${selector}, { 3, 1, 20, 5 }) ~= nil`,
      chosen.unit_guid,
      chosen.weapon_dbid,
    );
    expect((await stage.ok("cmo_doctrine_wra_get", chosen)).entries).toMatchObject([
      {
        weapon_dbid: chosen.weapon_dbid,
        weapons_per_salvo: 3,
        shooters_per_salvo: 1,
        firing_range: 20,
        self_defence_range: 5,
      },
    ]);
  },
  async cmo_doctrine_wra_set(stage) {
    const chosen = await rule(stage);
    const values = { weapons_per_salvo: 4, shooters_per_salvo: "max", firing_range: "50ofmax", self_defence_range: 2 };
    await stage.ok("cmo_doctrine_wra_set", { ...chosen, ...values });
    const rules = "ScenEdit_GetDoctrineWRA({ guid = $1, target_type = 2000, weapon_id = $2 })";
    expect(await stage.lua(`tonumber(key(${rules}, 'wra_1').qty_salvo)`, chosen.unit_guid, chosen.weapon_dbid)).toBe(4);
  },
  async cmo_emcon_set({ ok, lua, cast, mission }) {
    const guids = { mission: (await mission("patrol")).mission_guid, unit: cast.ship, side: cast.blue };
    for (const [scope, target_guid] of Object.entries(guids)) {
      const order = { scope, target_guid, radar: "Active", oecm: "Passive" };
      expect(await ok("cmo_emcon_set", order)).toMatchObject(order);
    }
    await ok("cmo_emcon_set", { scope: "side", target_guid: cast.blue, radar: "Passive" });
    await lua("set(U($1), 'obeyEMCON', false)", cast.ship);
    const inherited = await ok("cmo_emcon_set", { scope: "unit", target_guid: cast.ship, inherit: true });
    expect(inherited).toMatchObject({ radar: "Passive", note: expect.stringContaining("does not obey") });
    expect(await lua("tonumber(ScenEdit_GetDoctrine({ guid = $1, actual = true }).emcon.radar)", cast.ship)).toBe(0);
  },
};
