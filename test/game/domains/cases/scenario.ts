import { expect } from "vitest";
import { awkwardName, type Cases } from "../stage.js";

export const scenarioCases: Cases = {
  async cmo_scenario_get({ ok, lua, cast }) {
    const scenario = await ok("cmo_scenario_get");
    expect(scenario).toMatchObject({ title: await lua("VP_GetScenario().Title"), player_side_guid: cast.blue });
    expect(Date.parse(scenario.current_time) / 1000).toBe(scenario.current_time_seconds);
  },
  async cmo_scenario_time_compression_set({ ok, lua, quirks }) {
    const shown = quirks.compressionReads === "rate" ? 2 : 1;
    const result = await ok("cmo_scenario_time_compression_set", { code: 1 });
    expect(result).toEqual({ code: 1, observed_time_compression: shown, accepted: true });
    expect(await lua("tonumber(VP_GetScenario().TimeCompression)")).toBe(shown);
    await ok("cmo_scenario_time_compression_set", { code: 0 });
  },
  async cmo_scenario_weather_get({ ok, lua }) {
    await lua("ScenEdit_SetWeather(-3, 7, 0.25, 4)");
    const weather = { temperature_c: -3, rainfall: 7, undercloud_fraction: 0.25, sea_state: 4 };
    expect(await ok("cmo_scenario_weather_get")).toEqual(weather);
  },
  async cmo_scenario_weather_set({ ok, lua }) {
    const weather = { temperature_c: 21, rainfall: 0, undercloud_fraction: 0.5, sea_state: 2 };
    expect(await ok("cmo_scenario_weather_set", weather)).toEqual(weather);
    expect(await lua("tonumber(ScenEdit_GetWeather().temp)")).toBe(21);
  },
  async cmo_scenario_title_set({ ok, lua }) {
    expect((await ok("cmo_scenario_title_set", { title: awkwardName })).title).toBe(awkwardName);
    expect(await lua("VP_GetScenario().Title")).toBe(awkwardName);
  },
  async cmo_scenario_timeline_set({ ok, refused, lua }) {
    const times = { current_time: "2031-02-03T04:05:06", start_time: "2031-02-01T00:00:00", duration: "3:2:1" };
    expect(await ok("cmo_scenario_timeline_set", times)).toMatchObject({
      current_time: "2031-02-03T04:05:06Z",
      start_time: "2031-02-01T00:00:00Z",
      duration_seconds: 266_460,
    });
    expect(await lua("os.date('!%Y-%m-%d', ScenEdit_CurrentTime())")).toBe("2031-02-03");
    await refused("INVALID_ARGUMENT", "cmo_scenario_timeline_set", { current_time: "2031-02-29T00:00:00" });
  },
  async cmo_side_list({ ok, lua, cast }) {
    const { items } = await ok("cmo_side_list");
    expect(items.find((side) => side.guid === cast.red)).toMatchObject({
      name: "Red",
      awareness: "Normal",
      mission_count: await lua("#(ScenEdit_GetMissions('Red') or {})"),
    });
  },
  async cmo_side_add({ ok, refused, lua }) {
    const side = await ok("cmo_side_add", { name: awkwardName });
    expect(await lua("VP_GetSide({ side = $1 }).name", side.guid)).toBe(awkwardName);
    await refused("STATE_CONFLICT", "cmo_side_add", { name: "blue" });
  },
  async cmo_side_options_set({ ok, lua, cast }) {
    const options = { awareness: -1, proficiency: "Ace", auto_track_civilians: true, computer_controlled_only: true };
    const side = await ok("cmo_side_options_set", { side_guid: cast.red, ...options });
    expect(side).toMatchObject({ awareness: "Blind", proficiency: "Ace", computer_controlled_only: true });
    expect(side.unverified).toBeUndefined();
    expect(await lua("yes(VP_GetSide({ side = 'Red' }).canAutoTrackCivillians)")).toBe(true);
  },
  async cmo_side_posture_get({ ok, lua, cast }) {
    await lua("ScenEdit_SetSidePosture('Blue', 'Red', 'U')");
    expect((await ok("cmo_side_posture_get", { side_a_guid: cast.blue, side_b_guid: cast.red })).posture).toBe("U");
  },
  async cmo_side_posture_set({ ok, lua, cast }) {
    await ok("cmo_side_posture_set", { side_a_guid: cast.red, side_b_guid: cast.blue, posture: "N" });
    expect(await lua("ScenEdit_GetSidePosture('Red', 'Blue')")).toBe("N");
    expect(await lua("ScenEdit_GetSidePosture('Blue', 'Red')")).not.toBe("N");
  },
  async cmo_score_get({ ok, lua }) {
    await lua("ScenEdit_SetScore('Blue', -40, 'test')");
    expect(await ok("cmo_score_get", { side: "PlayerSide" })).toEqual({ side: "Blue", score: -40 });
  },
  async cmo_score_set({ ok, lua }) {
    await ok("cmo_score_set", { side: "Red", score: 75, reason: awkwardName });
    expect(await lua("tonumber(ScenEdit_GetScore('Red'))")).toBe(75);
  },
  async cmo_side_losses_get({ ok, lua }) {
    const { losses, expenditures } = await ok("cmo_side_losses_get", { side_name: "Blue" });
    expect(losses.length).toBe(await lua("#(VP_GetSide({ side = 'Blue' }).losses or {})"));
    expect(expenditures.length).toBe(await lua("#(VP_GetSide({ side = 'Blue' }).expenditures or {})"));
    for (const row of [...losses, ...expenditures]) expect(row.count).toBeGreaterThan(0);
  },
};
