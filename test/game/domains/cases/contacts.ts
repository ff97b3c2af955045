import { expect } from "vitest";
import { awkwardName, type Cases, type Stage } from "../stage.js";

const antiShipMissile = 61;
const target = ({ cast }: Stage) => ({ side_guid: cast.blue, contact_guid: cast.contact });
const attack = (stage: Stage) => ({ ...target(stage), attacker_unit_guid: stage.cast.ship });

/** Moves the ship to this many nautical miles south of the contact, and gives its options against it. */
async function standOff(stage: Stage, miles: number) {
  const place = "latitude = C($2).latitude - $3 / 60, longitude = C($2).longitude";
  await stage.lua(`ScenEdit_SetUnit({ guid = $1, ${place} }).name`, stage.cast.ship, stage.cast.contact, miles);
  const result = await stage.ok("cmo_unit_engagement_options_get", attack(stage));
  const missile = result.options.find(({ weapon_dbid }) => weapon_dbid === antiShipMissile);
  return { ...result, missile };
}

export const contactCases: Cases = {
  async cmo_contact_list({ all, lua, cast }) {
    const contacts = await all("cmo_contact_list", { side_name: "Blue" });
    expect(contacts.length).toBe(await lua("#ScenEdit_GetContacts('Blue')"));
    const ships = await all("cmo_contact_list", { side_name: "Blue", contact_type: "Surface" });
    expect(ships.length).toBe(contacts.filter(({ type }) => type === "Surface").length);
    expect(ships).toContainEqual(expect.objectContaining({ guid: cast.contact, actual_unit_guid: cast.enemy }));
  },
  async cmo_contact_get(stage) {
    expect(await stage.ok("cmo_contact_get", target(stage))).toMatchObject({
      name: await stage.lua("C($1).name", stage.cast.contact),
      observer_side_guid: stage.cast.blue,
      age_seconds: expect.any(Number),
      classification: expect.stringMatching(/^(Unknown|Known\w+|PreciseID)$/),
    });
  },
  async cmo_contact_posture_set(stage) {
    for (const posture of ["N", "H"]) {
      await stage.ok("cmo_contact_posture_set", { ...target(stage), posture });
      expect(await stage.lua("C($1).posture", stage.cast.contact)).toBe(posture);
    }
  },
  async cmo_unit_engagement_options_get(stage) {
    const far = await standOff(stage, 80);
    if (!stage.quirks.hasWeaponRanges) {
      expect(far.missile).toMatchObject({
        available_quantity: 8,
        range_status: "unknown",
        assessment: "indeterminate",
      });
      return;
    }
    expect(far).toMatchObject({ target_domain: "surface", missile: { range_status: "beyond_nominal_maximum" } });
    const near = await standOff(stage, 12);
    expect(near.horizontal_range_nm).toBeCloseTo(12, 0);
    expect(near.missile).toMatchObject({ range_status: "within_nominal_range", assessment: "appears_possible" });
  },
  async cmo_contact_weapon_allocations_get(stage) {
    const { ok, lua, cast } = stage;
    expect((await ok("cmo_contact_weapon_allocations_get", target(stage))).allocations).toEqual([]);
    const { weapon_dbid } = (await standOff(stage, 12)).missile;
    await lua(
      "ScenEdit_AttackContact($1, $2, { mode = 1, weapon = $3, qty = 1 })",
      cast.ship,
      cast.contact,
      weapon_dbid,
    );
    const { allocations } = await ok("cmo_contact_weapon_allocations_get", target(stage));
    expect(allocations).toMatchObject([{ shooter_guid: cast.ship, weapon_dbid }]);
  },
  async cmo_unit_attack_contact(stage) {
    const { ok, refused, lua, cast } = stage;
    const { weapon_dbid } = (await standOff(stage, 80)).missile;
    const shot = { ...attack(stage), mode: "manual_weapon", weapon_dbid, quantity: 2 };
    const allocated = () => lua("sum(ScenEdit_WeaponAllocation($1, $2), 'qtyAssigned')", cast.ship, cast.contact);
    const before = await allocated();
    await refused(stage.quirks.hasWeaponRanges ? "STATE_CONFLICT" : "CMO_LUA_ERROR", "cmo_unit_attack_contact", shot);
    if (!stage.quirks.acceptsOutOfRangeShots) await standOff(stage, 60);
    const anyway = { ...shot, allow_out_of_nominal_range: true };
    await refused("STATE_CONFLICT", "cmo_unit_attack_contact", { ...anyway, quantity: 9999 });
    expect(await allocated()).toBe(before);
    expect(await ok("cmo_unit_attack_contact", anyway)).toMatchObject({
      primary_target_contact_guid: cast.contact,
      targeted_by_attacker: true,
    });
    expect(await allocated()).toBe(before + 2);
  },
  async cmo_reference_point_list({ all, lua, points }) {
    const [guid] = await points(1);
    const listed = await all("cmo_reference_point_list", { side_name: "Blue" });
    expect(listed.length).toBe(await lua("#VP_GetSide({ side = 'Blue' }).rps"));
    expect(listed.find((point) => point.guid === guid)).toMatchObject({ relative_to_guid: null, bearing_type: null });
  },
  async cmo_reference_point_add({ ok, refused, lua, cast }) {
    const named = { side_guid: cast.blue, name: awkwardName };
    const fixed = await ok("cmo_reference_point_add", { ...named, latitude: 59.5, longitude: -1 });
    expect(await lua("P($1).name .. P($1).latitude", fixed.guid)).toBe(`${awkwardName}59.5`);
    const anchors = { unit: cast.ship, contact: cast.contact, reference_point: fixed.guid };
    for (const [relative_to_type, relative_to_guid] of Object.entries(anchors)) {
      const place = { relative_to_type, relative_to_guid, relative_bearing_deg: 90, relative_distance_nm: 5 };
      const point = await ok("cmo_reference_point_add", { ...named, ...place });
      expect(point).toMatchObject({ ...place, bearing_type: "rotating" });
      expect(await lua("P($1).relativeto.guid", point.guid)).toBe(relative_to_guid);
    }
    await refused("INVALID_ARGUMENT", "cmo_reference_point_add", { ...named, latitude: 1 });
  },
  async cmo_reference_point_update({ ok, refused, lua, cast, points }) {
    const [guid] = await points(1);
    const point = { side_guid: cast.blue, reference_point_guid: guid };
    const place = {
      relative_to_type: "unit",
      relative_to_guid: cast.ship,
      relative_bearing_deg: 0,
      relative_distance_nm: 9,
    };
    await ok("cmo_reference_point_update", { ...point, ...place, bearing_type: "fixed", name: "Screen" });
    expect(await lua("P($1).name .. P($1).relativeto.guid", guid)).toBe(`Screen${cast.ship}`);
    await refused("INVALID_ARGUMENT", "cmo_reference_point_update", { ...point, latitude: 50 });
    await ok("cmo_reference_point_update", { ...point, clear_relative: true, latitude: 50, longitude: 1 });
    expect(await lua("P($1).relativeto == nil and tonumber(P($1).latitude)", guid)).toBe(50);
  },
};
