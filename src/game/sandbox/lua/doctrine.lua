-- Doctrine, EMCON and weapon release authority. A unit inherits from its group, its mission and then its side.
local use = ...
local game, api, values, database = use("game"), use("api"), use("values"), use("database")
local reads, writes = api.reads, api.writes
local doctrine = {}

local settings = {}
local function define(keys, default, words)
  for key in keys:gmatch("%S+") do
    settings[key] = { default = default, codes = words and values.codes(key, words) }
  end
end
local percents = "Percent25 Percent50 Percent75 Percent100"
define("weapon_control_status_air weapon_control_status_surface", 1, "Free Tight Hold")
define("weapon_control_status_subsurface weapon_control_status_land", 1, "Free Tight Hold")
define("use_nuclear_weapons engage_opportunity_targets ignore_plotted_course use_sams_in_anti_surface_mode", false)
define("automatic_evasion ignore_emcon_while_under_attack maintain_standoff", true)
define("use_refuel_unrep", 0, "Always_ExceptTankersRefuellingTankers Never Always_IncludingTankersRefuellingTankers")
define("engaging_ambiguous_targets", 2, "Ignore Optimistic Pessimistic")
define("fuel_state_planned", 0, "Bingo " .. ("10 20 25 30 40 50 60 70 75 80 90"):gsub("%d+", "Joker%0Percent"))
define("fuel_state_rtb weapon_state_rtb", 1, "No YesLastUnit YesFirstUnit YesLeaveGroup")
define(
  "weapon_state_planned",
  0,
  ([[LoadoutSetting 2001=Winchester Winchester_ToO 3001=ShotgunBVR ShotgunBVR_WVR
  ShotgunBVR_WVR_Guns 4001=Shotgun25 Shotgun25_ToO 4011=Shotgun50 Shotgun50_ToO 4021=Shotgun75 Shotgun75_ToO 5001=*BVR
  *BVR_Opportunity_WVR *BVR_Opportunity_WVR_Guns 5005=*BVR_And_WVR *BVR_And_WVR_Opportunity_Guns 5011=*WVR *WVR_Guns
  5021=*Gun]]):gsub("%*", "ShotgunOneEngagement")
)
define("withdraw_on_attack withdraw_on_defence", 0, "Ignore Exhausted " .. percents)
define("withdraw_on_fuel", 0, "Ignore Bingo " .. percents)
define("withdraw_on_damage", 0, "Ignore Percent5 Percent25 Percent50 Percent75")
define("bvr_logic", 1, "StraightIn Crank Drag")
define("dipping_sonar", 0, "Automatically_HoverAnd150ft ManualAndMissionOnly")
define("use_aip", 1, "No Yes_AttackOnly Yes_Always")
define(
  "recharge_on_attack recharge_on_patrol",
  10,
  "Recharge_Empty" .. ("123456789"):gsub(".", " %00=Recharge_%00_Percent")
)
doctrine.refuelling = settings.use_refuel_unrep.codes

local defaults = { values = {}, emcon = { radar = 0, sonar = 0, oecm = 0 } }
for key, setting in pairs(settings) do
  defaults.values[key] = setting.default
end

-- The holder, then those that it inherits from.
local function chainOf(holder)
  local chain = { holder }
  chain[#chain + 1] = game.unitByGuid(holder.group)
  chain[#chain + 1] = game.missionOf(holder)
  chain[#chain + 1] = holder.side and game.side(holder.side)
  return chain
end

-- `part` is "values" or "emcon".
function doctrine.effective(holder, part, key)
  for _, level in ipairs(chainOf(holder)) do
    local value = level.doctrine[part][key]
    if value ~= nil then return value end
  end
  return defaults[part][key]
end

local function selected(args)
  if args.guid or args.unitname then return game.selectedUnit(args), "Unit" end
  if not args.side then game.refuse("A doctrine needs a side, a side and a mission, or a unit") end
  if args.mission then return game.mission(args.mission, args.side), "Mission" end
  return game.side(args.side), "Side"
end

local function shown(key, value)
  local codes, form = settings[key].codes, game.quirks.doctrineValues
  if value == nil then return nil end
  if not codes then return values.loose(value) end
  return form == "name" and codes.names[value] or form == "text" and tostring(value) or value
end

local function report(holder, withInherited)
  local function read(part, key)
    if withInherited or not holder.side then return doctrine.effective(holder, part, key) end
    return holder.doctrine[part][key]
  end
  local result = { emcon = {} }
  for key in pairs(settings) do
    result[key] = shown(key, read("values", key))
  end
  for key in pairs(defaults.emcon) do
    result.emcon[key] = read("emcon", key)
  end
  return result
end

function reads.ScenEdit_GetDoctrine(given)
  local args = values.args(given)
  if args.guid and not game.unitByGuid(args.guid) then api.raise("Unit '%s' was not found", args.guid) end
  return report(selected(args), values.boolean(args.actual))
end

function writes.ScenEdit_SetDoctrine(selector, given)
  local holder, changes = selected(values.args(selector)), values.args(given)
  local updated = next(changes) and game.copy(holder.doctrine.values) or {}
  for key, value in pairs(changes) do
    if game.same(value, "inherit") then
      updated[key] = nil
    elseif settings[key] then
      updated[key] = (settings[key].codes and settings[key].codes.parse or values.boolean)(value)
    end
  end
  holder.doctrine.values = updated
  return report(holder, false)
end

-- Switches a unit's emitters to its EMCON, if it obeys. Those of a parked unit stay off.
function doctrine.applyEmcon(unit)
  for _, sensor in ipairs(unit.sensors) do
    local setting = database.sensors[sensor.dbid].emcon
    if unit.host then
      sensor.isActive = false
    elseif setting and unit.obeyEMCON then
      sensor.isActive = doctrine.effective(unit, "emcon", setting) == 1
    end
  end
end

local emconHolders = { side = game.side, mission = game.mission, group = game.unit, unit = game.unit }
local emission = values.codes("EMCON", "Passive Active")

function writes.ScenEdit_SetEMCON(kind, id, orders)
  local holder = (emconHolders[tostring(kind):lower()] or game.refuse("Invalid EMCON scope '%s'", kind))(id)
  if game.same(kind, "Group") and holder.type ~= "Group" then game.refuse("Group '%s' was not found", id) end
  local emcon = game.copy(holder.doctrine.emcon)
  for order in values.text(orders, "The EMCON"):lower():gmatch("[^;%s]+") do
    local key, state = order:match("^(%a+)=(%a+)$")
    if order == "inherit" then
      emcon = {}
    elseif defaults.emcon[key] then
      emcon[key] = emission.parse(state)
    else
      game.refuse("Invalid EMCON '%s'", order)
    end
  end
  holder.doctrine.emcon = emcon
  for _, unit in ipairs(game.all("units")) do
    if game.has(chainOf(unit), holder) then doctrine.applyEmcon(unit) end
  end
  return game.quirks.emconReturns == "true" or nil
end

local targetTypes = values.codes(
  "target_type",
  [[1999=Air_Contact_Unknown_Type Aircraft_Unspecified
  2999=Surface_Contact_Unknown_Type Ship_Unspecified 3999=Submarine_Contact_Unknown_Type Submarine_Unspecified
  4999=Land_Contact_Unknown_Type Land_Structure_Soft_Unspecified]]
)
local unspecified = { air = 2000, surface = 3000, subsurface = 4000, land = 5000 }

local function targetTypeOf(args, holder)
  if args.target_type then
    return tonumber(args.target_type) and values.integer(args.target_type, "target_type")
      or targetTypes.parse(args.target_type)
  end
  local contact = game.need(game.side(holder.side or holder.guid).contacts, args.contact_id, "Contact")
  return unspecified[contact.domain] - (contact.level < 2 and 1 or 0)
end

local wraKeys = { "qty_salvo", "shooter_salvo", "firing_range", "self_defence" }

local function wraReport(holder, level, targetType, weapon, withInherited)
  local found, chain = {}, withInherited and chainOf(holder) or { holder }
  for position = #chain, 1, -1 do
    for dbid, entry in pairs(chain[position].doctrine.wra[targetType] or {}) do
      if not weapon or dbid == weapon then
        found[dbid] = found[dbid] or { weapon_dbid = dbid, weapon_name = database.weapons[dbid].name }
        for key, value in pairs(entry) do
          found[dbid][key] = values.loose(value)
        end
      end
    end
  end
  local dbids = {}
  for dbid in pairs(found) do
    dbids[#dbids + 1] = dbid
  end
  if #dbids == 0 then return game.quirks.emptyWra == "table" and {} or nil end
  table.sort(dbids)
  local result = { level = level, target_type = targetTypes.names[targetType] or tostring(targetType) }
  for position, dbid in ipairs(dbids) do
    result[values.spelling("wra_", "WRA_") .. position] = found[dbid]
  end
  return result
end

function reads.ScenEdit_GetDoctrineWRA(given)
  local args = values.args(given)
  local holder, level = selected(args)
  return wraReport(holder, level, targetTypeOf(args, holder), tonumber(args.weapon_id), values.boolean(args.full_wra))
end

local wraWords = { system = true, max = true, none = true, ["25ofmax"] = true, ["50ofmax"] = true, ["75ofmax"] = true }

function writes.ScenEdit_SetDoctrineWRA(selector, list)
  local args = values.args(selector)
  local holder, level = selected(args)
  local targetType, weapon = targetTypeOf(args, holder), values.integer(args[game.quirks.wraWeaponKey], "the weapon")
  if not database.weapons[weapon] then game.refuse("Weapon %d is not in the database", weapon) end
  local entry = {}
  for position, key in ipairs(wraKeys) do
    local word = tostring(list[position]):lower()
    if word ~= "inherit" then entry[key] = wraWords[word] and word or values.number(list[position], key, 0) end
  end
  local wra = holder.doctrine.wra
  wra[targetType] = wra[targetType] or {}
  wra[targetType][weapon] = entry
  return wraReport(holder, level, targetType, weapon, false)
end

return doctrine
