import { expect } from "vitest";
import { awkwardName, type Cases } from "../stage.js";

const missionCount = "#ScenEdit_GetMissions('Blue')";
const legs = (...names: string[]) =>
  Object.fromEntries(
    names.flatMap((leg) => [
      [`${leg}_throttle_aircraft`, "Full"],
      [`${leg}_throttle_ship`, "Loiter"],
      [`${leg}_throttle_submarine`, "Flank"],
      [`${leg}_altitude_aircraft`, 9000],
      [`${leg}_depth_submarine`, 120],
    ]),
  );
const sizes = {
  flight_size: 4,
  use_flight_size: false,
  minimum_aircraft_required: 2,
  group_size: 3,
  use_group_size: true,
};
const optionsByClass = {
  patrol: {
    ...sizes,
    ...legs("transit", "station", "attack"),
    active: true,
    on_station: 2,
    loop_type: 2,
    one_third_rule: false,
    active_emcon: true,
    check_opa: false,
    check_wwr: false,
  },
  support: { one_time_only: true, loop_type: 1 },
  strike: {
    ...sizes,
    one_time_only: true,
    preplanned_only: true,
    strike_minimum_trigger: "Unfriendly",
    strike_max_flights: 3,
    strike_auto_planner: true,
    focus_on_strike: true,
    strike_min_distance_aircraft: 10,
    strike_max_distance_aircraft: 400,
    strike_min_distance_ship: 5,
    strike_max_distance_ship: 90,
  },
  mining: { arming_delay: "0:2:0:0", mines_per_set: 6, laying_method: 1, mine_spacing_m: 300, set_spacing_m: 1500 },
  cargo: { cargo_subtype: "transfer", move_all_cargo: true, allow_ground_self_delivery: true },
};

export const missionCases: Cases = {
  async cmo_mission_create({ ok, refused, lua, cast, points }) {
    const side_guid = cast.blue;
    const reference_point_guids = await points(3);
    for (const details of [
      { mission_class: "patrol", patrol_type: "sea", reference_point_guids },
      { mission_class: "support", reference_point_guids },
      { mission_class: "strike", strike_type: "sea", target_guids: [cast.contact] },
      { mission_class: "ferry", destination_guid: cast.base },
      { mission_class: "mining", reference_point_guids },
      { mission_class: "mine_clearing", reference_point_guids },
      { mission_class: "cargo", cargo_subtype: "transfer", destination_guid: cast.base },
    ]) {
      const name = `${awkwardName} ${details.mission_class}`;
      const { mission_guid } = await ok("cmo_mission_create", { side_guid, name, details });
      expect(await lua("not yes(M($1).isactive) and M($1).name", mission_guid)).toBe(name);
      const { target_guids, destination_guid, ...shown } = details;
      const mission = await ok("cmo_mission_get", { side_guid, mission_guid });
      expect(mission).toMatchObject({
        ...shown,
        category: "mission",
        target_guids: { length: target_guids?.length ?? 0 },
      });
    }

    const details = { mission_class: "strike", strike_type: "land" };
    const pool = await ok("cmo_mission_create", { side_guid, name: "Pool", category: "task_pool", details });
    const parent = { category: "package", parent_task_pool_guid: pool.mission_guid };
    const child = await ok("cmo_mission_create", { side_guid, name: "Package", ...parent, details });
    expect(child).toMatchObject({ ...parent, subtype: "land" });
    const pools = await ok("cmo_mission_list", { side_guid, category: "task_pool" });
    expect(pools.items).toMatchObject([{ package_guids: [child.mission_guid] }]);

    const before = await lua(missionCount);
    await refused("STATE_CONFLICT", "cmo_mission_create", { side_guid, name: "pool", details });
    await refused("NOT_FOUND", "cmo_mission_create", {
      side_guid,
      name: "A",
      details: { ...details, target_guids: ["gone"] },
    });
    await refused("INVALID_ARGUMENT", "cmo_mission_create", {
      side_guid,
      name: "A",
      details: { mission_class: "ferry" },
    });
    expect(await lua(missionCount)).toBe(before);
  },
  async cmo_mission_list({ all, lua }) {
    const missions = await all("cmo_mission_list", { side_name: "Blue" });
    expect(missions.length).toBe(await lua(missionCount));
    const strikes = await all("cmo_mission_list", { side_name: "Blue", mission_class: "strike" });
    expect(strikes.length).toBe(missions.filter((mission) => mission.mission_class === "strike").length);
  },
  async cmo_mission_get({ ok, lua, cast, mission }) {
    const { mission_guid } = await mission("patrol");
    await lua("ScenEdit_AssignUnitToMission($1, $2)", cast.ship, mission_guid);
    const mission_name = await lua("M($1).name", mission_guid);
    expect(await ok("cmo_mission_get", { side_name: "Blue", mission_name })).toMatchObject({
      guid: mission_guid,
      patrol_type: "naval",
      assigned_unit_guids: [cast.ship],
      preplanned_only: null,
    });
  },
  async cmo_mission_update({ quirks, ok, refused, lua, cast, mission, points }) {
    for (const [missionClass, options] of Object.entries(optionsByClass)) {
      const named = await mission(missionClass);
      const result = await ok("cmo_mission_update", { ...named, ...options });
      const isHidden = quirks.flightSize === "hidden" && "flight_size" in options;
      const shown = { ...options, ...(isHidden && { flight_size: null, group_size: null }) };
      expect(result).toMatchObject(shown);
      expect(result.unverified).toEqual(isHidden ? ["flight_size", "group_size"] : undefined);
      expect(await ok("cmo_mission_get", named)).toMatchObject(shown);
    }
    const patrol = await mission("patrol");
    const zones = { reference_point_guids: await points(4), prosecution_zone_reference_point_guids: await points(3) };
    const timed = await ok("cmo_mission_update", {
      ...patrol,
      ...zones,
      on_station: 5,
      start_time: "2031-02-03T04:05:06",
    });
    expect(timed).toMatchObject({ ...zones, start_time: await lua("M($1).starttime", patrol.mission_guid) });
    expect(timed.start_time).toContain("2031");
    await refused("INVALID_ARGUMENT", "cmo_mission_update", { ...patrol, on_station: 1, mines_per_set: 2 });
    expect(await lua("tonumber(key(M($1).patrolmission, 'OnStation'))", patrol.mission_guid)).toBe(5);
    const destination = { destination_guid: cast.base };
    expect(await ok("cmo_mission_update", { ...(await mission("cargo")), ...destination })).toMatchObject(destination);
  },
  async cmo_mission_air_refueling_update({ ok, refused, lua, mission }) {
    const [strike, tankers] = [await mission("strike"), await mission("support")];
    const options = {
      use_refuel_unrep: "Never",
      tanker_usage: "mission",
      tanker_mission_guids: [tankers.mission_guid],
      launch_without_tankers_in_place: true,
      keep_on_mission_without_tankers_in_place: true,
      tanker_follows_receivers: true,
      minimum_tankers_total: 3,
      minimum_tankers_airborne: 2,
      minimum_tankers_on_station: 1,
      max_receivers_in_queue_per_tanker: 4,
      fuel_percent_to_start_looking: 45,
      tanker_max_distance_nm: 120,
    };
    expect(await ok("cmo_mission_air_refueling_update", { ...strike, ...options })).toMatchObject(options);
    expect(await lua("tonumber(key(M($1).aar, 'tankerMinNumber_total'))", strike.mission_guid)).toBe(3);
    const supportOnly = { tanker_one_time: true, tanker_max_receivers: 6 };
    expect(await ok("cmo_mission_air_refueling_update", { ...tankers, ...supportOnly })).toMatchObject(supportOnly);
    await refused("INVALID_ARGUMENT", "cmo_mission_air_refueling_update", { ...strike, ...supportOnly });
  },
  async cmo_mission_flight_plan_create({ ok, refused, lua, cast, mission }) {
    const strike = await mission("strike");
    await lua(
      "ScenEdit_AssignUnitToMission($1, $2) and #ScenEdit_AssignUnitAsTarget($3, $2)",
      cast.parked,
      strike.mission_guid,
      cast.contact,
    );
    await refused("INVALID_ARGUMENT", "cmo_mission_flight_plan_create", { ...strike, takeoff_time: "04:00:00" });
    const plans = await ok("cmo_mission_flight_plan_create", {
      ...strike,
      date_on_target: "2031-02-03",
      time_on_target: "04:30:00",
    });
    expect(plans.created_flight_guids.length).toBe(await lua("#sandbox.mission($1).flights", strike.mission_guid));
    expect(plans.time_on_target).toContain("2031");
  },
  async cmo_mission_flight_plan_list({ quirks, ok, lua, cast, mission }) {
    const strike = await mission("strike");
    expect((await ok("cmo_mission_flight_plan_list", strike)).flights).toEqual([]);
    await lua(
      "ScenEdit_AssignUnitToMission($1, $2) and #ScenEdit_AssignUnitAsTarget($3, $2)",
      cast.parked,
      strike.mission_guid,
      cast.contact,
    );
    await lua(
      "ScenEdit_CreateMissionFlightPlan('Blue', $1, { TAKEOFFDATE = '2031/02/03', TAKEOFFTIME = '04:00:00' }) ~= nil",
      strike.mission_guid,
    );
    const { flights } = await ok("cmo_mission_flight_plan_list", strike);
    if (quirks.flightList === "absent") expect(flights).toEqual([]);
    else expect(flights[0].waypoints[0]).toMatchObject({ index: 0, latitude: expect.any(Number) });
  },
  async cmo_mission_target_add({ ok, refused, lua, cast, mission }) {
    const order = { ...(await mission("strike")), target_guid: cast.contact };
    await ok("cmo_mission_target_add", order);
    expect((await ok("cmo_mission_target_add", order)).assigned).toBe(true);
    expect(await lua("count(M($1).targetlist)", order.mission_guid)).toBe(1);
    await refused("INVALID_ARGUMENT", "cmo_mission_target_add", { ...order, ...(await mission("patrol")) });
  },
  async cmo_mission_target_remove({ ok, refused, lua, cast, mission }) {
    const order = { ...(await mission("strike")), target_guid: cast.contact };
    await lua("#ScenEdit_AssignUnitAsTarget($1, $2)", cast.contact, order.mission_guid);
    expect(await ok("cmo_mission_target_remove", order)).toMatchObject({ assigned: false, target_guids: [] });
    expect(await lua("count(M($1).targetlist)", order.mission_guid)).toBe(0);
    await refused("NOT_FOUND", "cmo_mission_target_remove", order);
  },
  async cmo_mission_cargo_update({ ok, refused, lua, cast, mission }) {
    const carried = (await ok("cmo_unit_inventory_get", { unit_guid: cast.transport })).cargo;
    const [squad, truck] = [/Squad/, /Truck/].map((kind) => carried.find(({ name }) => kind.test(name)));
    const cargo = await mission("cargo");
    for (const what of [
      { cargo_kind: "object", dbid: truck.dbid, object_type: 2, cargo_guid: truck.guid },
      { cargo_kind: "mount", dbid: squad.dbid, quantity: 2 },
    ]) {
      const assigned = await ok("cmo_mission_cargo_update", { ...cargo, ...what, action: "assign" });
      expect(assigned.assigned_cargo).toMatchObject([{ dbid: what.dbid }]);
      await ok("cmo_mission_cargo_update", { ...cargo, ...what, action: "unassign" });
      expect(await lua("count(M($1).assignedCargo)", cargo.mission_guid)).toBe(0);
      await refused("CMO_LUA_ERROR", "cmo_mission_cargo_update", { ...cargo, ...what, action: "unassign" });
    }
  },
  async cmo_mission_delete_preview({ ok, lua, mission }) {
    const patrol = await mission("patrol");
    const preview = await ok("cmo_mission_delete_preview", patrol);
    expect(preview.target_name).toBe(await lua("M($1).name", patrol.mission_guid));
  },
  async cmo_mission_delete_confirm({ ok, lua, mission }) {
    const patrol = await mission("patrol");
    const before = await lua(missionCount);
    const { confirmation_token } = await ok("cmo_mission_delete_preview", patrol);
    await ok("cmo_mission_delete_confirm", { ...patrol, confirmation_token });
    expect(await lua(missionCount)).toBe(before - 1);
  },
};
