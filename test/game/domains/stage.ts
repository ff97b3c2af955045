import { expect } from "vitest";
import { luaData, quirksAt } from "../../support/stand-in.js";

export const awkwardName = 'O\'Neil "海燕" ]]\\\n100% 🚢';

/** Shorthands for the stand-in's console, where a failed lookup raises. */
const helpers = `
local function U(guid) local ok, unit = pcall(ScenEdit_GetUnit, { guid = guid }) return ok and unit or nil end
local function C(guid) return ScenEdit_GetContact({ side = "Blue", guid = guid }) end
local function M(guid) return ScenEdit_GetMission("Blue", guid) end
local function P(guid) return ScenEdit_GetReferencePoints({ side = "Blue", area = { guid } })[1] end
local function yes(value) return ({ ["true"] = true, yes = true, ["1"] = true })[tostring(value):lower()] == true end
local function set(wrapper, property, value) wrapper[property] = value return true end
local function key(record, name) for k, v in pairs(record) do if k:lower() == name:lower() then return v end end end
local function count(list, test) local n = 0 for _, v in pairs(list or {}) do if not test or test(v) then n = n + 1 end end return n end
local function sum(list, name) local n = 0 for _, v in pairs(list or {}) do n = n + v[name] end return n end
`;

function literal(value) {
  if (typeof value !== "object") return luaData(value);
  const member = ([key, item]) => (Array.isArray(value) ? literal(item) : `[${luaData(key)}] = ${literal(item)}`);
  return `{ ${Object.entries(value).map(member).join(", ")} }`;
}

const names = {
  blue: "Blue",
  red: "Red",
  ship: "Resolute",
  submarine: "Trident",
  airborne: "Eagle 1",
  parked: "Falcon 1",
  tanker: "Texaco",
  base: "Blue Air Base",
  transport: "Atlas",
  enemy: "Red Corvette",
};

/** A started game with its cast, and a record of the tools that succeeded and of the looks at the game's state. */
export async function stageOn(game, quirks = quirksAt(0)) {
  const seen = { tools: new Set(), looks: 0 };
  /** The value of a Lua expression in the game's console. `$1` and so on stand for the further arguments. */
  const lua = (expression: string, ...values) => {
    seen.looks++;
    return game.standIn.console(`${helpers} return ${expression.replace(/\$(\d)/g, (_, n) => literal(values[n - 1]))}`);
  };
  const ok = async (tool: string, input = {}) => {
    const result = await game.ok(tool, input);
    expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(10_000);
    seen.tools.add(tool);
    return result;
  };
  const refused = async (code: string, tool: string, input = {}) => {
    const error = await game.refused(tool, input);
    expect(error.code, error.message).toBe(code);
    return error;
  };
  const all = async (tool: string, input, cursor?: string) => {
    const page = await ok(tool, { ...input, cursor });
    return [...page.items, ...(page.next_cursor ? await all(tool, input, page.next_cursor) : [])];
  };

  const cast: Record<string, string> = { contact: await game.standIn.contact(names.enemy) };
  for (const [role, name] of Object.entries(names)) cast[role] = await game.standIn.guid(name);
  cast.sensor = await lua("U($1).sensors[1].sensor_guid", cast.ship);

  let made = 0;
  const addPoint = "ScenEdit_AddReferencePoint({ side = 'Blue', name = $1, latitude = $2, longitude = $3 }).guid";
  const points = (count: number) =>
    Promise.all(
      Array.from({ length: count }, (_, n) => lua(addPoint, `Point ${++made}`, 36 + n / 10, 20 + (n % 2) / 10)),
    );
  const mission = async (missionClass: string) => {
    const options = missionClass === "strike" ? { type: "sea" } : { zone: await points(3) };
    if (missionClass === "patrol") options.type = "naval";
    const mission_guid = await lua(
      "ScenEdit_AddMission('Blue', $1, $2, $3).guid",
      `Mission ${++made}`,
      missionClass,
      options,
    );
    await lua("ScenEdit_SetMission('Blue', $1, { isactive = false }).guid", mission_guid);
    return { side_guid: cast.blue, mission_guid };
  };
  return { game, quirks, seen, lua, ok, refused, all, cast, points, mission };
}

export type Stage = Awaited<ReturnType<typeof stageOn>>;

/** A check for each tool, by its name. Those of one table run in order on one game. */
export type Cases = Record<string, (stage: Stage) => Promise<void>>;
