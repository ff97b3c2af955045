import { expect } from "vitest";
import { awkwardName, type Cases } from "../stage.js";

const addAction =
  "ScenEdit_AddSpecialAction({ side = 'Blue', ActionNameOrID = $1, description = '', IsActive = true, IsRepeatable = true, ScriptText = $2 })";
const action = "ScenEdit_GetSpecialAction({ side = 'Blue', ActionNameOrID = $1 })";

export const eventCases: Cases = {
  async cmo_event_list({ ok, lua }) {
    expect((await ok("cmo_event_list")).data.length).toBe(await lua("#ScenEdit_GetEvents(4)"));
  },
  async cmo_event_get({ ok, refused, lua }) {
    const guid = await lua("ScenEdit_SetEvent('Dawn', { mode = 'add', Probability = 30 }).guid");
    expect((await ok("cmo_event_get", { event_id_or_name: "Dawn" })).data).toMatchObject({ guid, probability: 30 });
    await refused("NOT_FOUND", "cmo_event_get", { event_id_or_name: "Dusk" });
  },
  async cmo_event_set({ ok, lua }) {
    const { data } = await ok("cmo_event_set", { mode: "add", event_id_or_name: "Raid", active: false });
    const event = { event_id_or_name: data.guid };
    await ok("cmo_event_set", { mode: "update", ...event, new_description: awkwardName, repeatable: true });
    const stored = "ScenEdit_GetEvent($1, 4)";
    expect(await lua(`yes(${stored}.isRepeatable) and ${stored}.description`, data.guid)).toBe(awkwardName);
    const before = await lua("#ScenEdit_GetEvents(4)");
    await ok("cmo_event_set", { mode: "remove", ...event });
    expect(await lua("#ScenEdit_GetEvents(4)")).toBe(before - 1);
  },
  async cmo_event_component_set({ ok, refused, lua }) {
    const named = { kind: "trigger", component_id_or_name: "Hourly" };
    await ok("cmo_event_component_set", {
      ...named,
      mode: "add",
      component_type: "RegularTime",
      parameters: { Interval: 8 },
    });
    await ok("cmo_event_component_set", {
      ...named,
      mode: "update",
      new_description: "Daily",
      parameters: { Interval: 11 },
    });
    const daily = { ...named, component_id_or_name: "Daily" };
    expect(JSON.stringify(await ok("cmo_event_component_set", { ...daily, mode: "list" }))).toMatch(/interval":"?11/i);
    await refused("INVALID_ARGUMENT", "cmo_event_component_set", {
      ...daily,
      mode: "update",
      parameters: { MODE: "remove" },
    });
    await ok("cmo_event_component_set", { ...daily, mode: "remove" });
    expect(await lua("(pcall(ScenEdit_SetTrigger, { mode = 'update', description = 'Daily', Interval = 1 }))")).toBe(
      false,
    );
  },
  async cmo_event_component_link({ ok, refused, lua }) {
    const event_id_or_name = "Bonus";
    const add = (kind: string, name: string, component_type: string, parameters: object) =>
      ok("cmo_event_component_set", { kind, mode: "add", component_id_or_name: name, component_type, parameters });
    const link = (kind: string, mode: string, name: string, more = {}) =>
      ok("cmo_event_component_link", { kind, mode, event_id_or_name, component_id_or_name: name, ...more });
    await ok("cmo_event_set", { mode: "add", event_id_or_name, active: false });
    await add("trigger", "Soon", "RegularTime", { Interval: 0 });
    await add("condition", "Begun", "ScenHasStarted", {});
    await add("action", "Nothing", "LuaScript", { ScriptText: "local unused" });
    await add("action", "Pay", "LuaScript", { ScriptText: "-- two lines\nScenEdit_SetScore('Blue', 321, 'event')" });
    await link("trigger", "add", "Soon");
    await link("condition", "add", "Begun");
    await link("condition", "remove", "Begun");
    await link("action", "add", "Nothing");
    await link("action", "replace", "Nothing", { replacement_id_or_name: "Pay" });
    const linked = await refused("STATE_CONFLICT", "cmo_event_component_set", {
      kind: "action",
      mode: "remove",
      component_id_or_name: "Pay",
    });
    expect(linked.details.events).toEqual(["Bonus"]);
    await ok("cmo_event_set", { mode: "update", event_id_or_name, active: true });
    await expect.poll(() => lua("tonumber(ScenEdit_GetScore('Blue'))"), { timeout: 10_000 }).toBe(321);
  },
  async cmo_special_action_list({ ok, lua }) {
    await lua(addAction, "Listed", "print(1)");
    const { items } = await ok("cmo_special_action_list");
    expect(items).toContainEqual(expect.objectContaining({ name: "Listed", active: true, repeatable: true }));
    expect(JSON.stringify(await ok("cmo_special_action_list", { side_name: "Red" }))).not.toContain("Listed");
  },
  async cmo_special_action_execute({ ok, refused, lua, cast }) {
    const script =
      "ScenEdit_SetScore('Blue', 9, 'x') ScenEdit_SetSpecialAction({ side = 'Blue', ActionNameOrID = 'Once', mode = 'remove' })";
    await lua(addAction, "Once", script);
    const action_guid = await lua(`${action}.guid`, "Once");
    await refused("NOT_FOUND", "cmo_special_action_execute", { side_guid: cast.red, action_guid });
    const result = await ok("cmo_special_action_execute", { side_guid: cast.blue, action_guid });
    expect(result).toMatchObject({ name: "Once", accepted: true, active: false });
    expect(await lua("tonumber(ScenEdit_GetScore('Blue'))")).toBe(9);
  },
  async cmo_special_action_create({ ok, lua, cast }) {
    await ok("cmo_special_action_create", {
      side_guid: cast.blue,
      name: awkwardName,
      script_text: "-- a\nprint(1)\r\n",
    });
    expect(await lua(`not yes(${action}.isActive) and ${action}.ScriptText`, awkwardName)).toBe("-- a\r\nprint(1)\r\n");
  },
  async cmo_special_action_update({ ok, lua, cast }) {
    await lua(addAction, "Old", "print(1)");
    const named = { side_guid: cast.blue, action_id_or_name: "Old" };
    await ok("cmo_special_action_update", { ...named, new_name: "New", script_text: "print(2)", active: false });
    expect(await lua(`not yes(${action}.isActive) and ${action}.ScriptText`, "New")).toBe("print(2)");
    await ok("cmo_special_action_update", { ...named, action_id_or_name: "New", mode: "remove" });
    expect(JSON.stringify(await ok("cmo_special_action_list"))).not.toContain('"New"');
  },
};
