-- The options of each mission class. One that a class lacks is ignored without a word.
local use = ...
local game, values, dates, doctrine, points =
  use("game"), use("values"), use("dates"), use("doctrine"), use("reference-points")
local options = {}

-- A kind of option: how it is set, how it reads back, and its value until then.
local function kind(default, parse, show) return { default = default, parse = parse, show = show or values.loose } end

local function enum(default, codes) return kind(default, codes.parse, codes.show) end
local function flag(default)
  return kind(default, function(value) return values.boolean(value) end)
end
local function number(default, most)
  return kind(default, function(value) return values.number(value, "the option", 0, most) end)
end

local function numberOrWord(default)
  return kind(
    default,
    function(value) return tonumber(value) and values.number(value, "the option") or values.text(value, "The option") end
  )
end

local function size(codes)
  return kind(codes.find(2), codes.parse, function(count)
    local form = game.quirks.flightSize
    return form == "number" and count or form == "name" and codes.names[count] or "Command_Core.Mission+_Size"
  end)
end

local flightSize =
  size(values.codes("FlightSize", "1=SingleAircraft TwoAircraft ThreeAircraft FourAircraft 6=SixAircraft"))
local groupSize = size(values.codes("GroupSize", "1=SingleVessel TwoVessel ThreeVessel FourVessel 6=SixVessel"))
local flightCounts = values.codes(
  "MinAircraftReq",
  "-1=All NoPreferences Flight_x1 Flight_x2 Flight_x3 Flight_x4 6=Flight_x6 8=Flight_x8 12=Flight_x12"
)
local flights = kind(
  0,
  flightCounts.parse,
  function(count) return count == 0 and values.loose(0) or flightCounts.names[count] end
)
local throttle = enum(2, values.throttle)

local zone = kind({}, function(ids, mission)
  return game.map(ids, function(id) return (game.need(game.side(mission.side).points, id, "Reference point")).guid end)
end, function(guids)
  return game.map(
    points.resolve(guids),
    function(point) return game.quirks.missionZones == "names" and point.name or point.guid end
  )
end)

local delay = kind("0:2:0:0", function(value)
  dates.span(value, { 86400, 3600, 60, 1 })
  return value
end)

local missionList = kind({}, function(ids, mission)
  return game.map(ids, function(id) return game.mission(id, mission.side).guid end)
end, game.copy)

-- By class, then by lower-cased key.
local byClass =
  { Strike = {}, Patrol = {}, Support = {}, Ferry = {}, Mining = {}, MineClearing = {}, Cargo = {}, None = {} }

local function define(classes, kinds, prefix, isRefuelling)
  for class in classes:gmatch("%S+") do
    for name, each in pairs(kinds) do
      local key = (prefix or "") .. name
      byClass[class][key:lower()] =
        { key = key, name = name, prefix = prefix, kind = each, isRefuelling = isRefuelling }
    end
  end
end

local flying = { FlightSize = flightSize, MinAircraftReq = flights, UseFlightSize = flag(true) }
local grouping = { GroupSize = groupSize, UseGroupSize = flag(false) }
local motion = {
  ThrottleAircraft = throttle,
  ThrottleShip = throttle,
  ThrottleSubmarine = throttle,
  AltitudeAircraft = numberOrWord(),
  DepthSubmarine = numberOrWord(),
}
local zoned = "Patrol Support Mining MineClearing Cargo"

define("Patrol Support Ferry Mining MineClearing", flying)
define(zoned, grouping)
define(zoned, { OneThirdRule = flag(false) })
define(zoned, motion, "Transit")
define(zoned, motion, "Station")
define("Patrol", motion, "Attack")
define("Patrol", { PatrolZone = zone, ProsecutionZone = zone, CheckOPA = flag(true), CheckWWR = flag(false) })
define("Patrol Support", { OnStation = number(0), ActiveEMCON = flag(false) })
define("Patrol", { LoopType = enum(0, values.codes("LoopType", "Random Repeating Chainsaw")) })
define("Support MineClearing", { LoopType = enum(0, values.codes("LoopType", "ContinuousLoop SingleLoop")) })
define("Support Mining MineClearing Cargo", { Zone = zone })
define("Support", { OneTimeOnly = flag(false), TankerOneTime = flag(false), TankerMaxReceivers = numberOrWord(0) })
define("Strike", flying, "Strike")
define("Strike", grouping, "Strike")
define("Strike", {
  OneTimeOnly = flag(false),
  Preplan = flag(false),
  MinimumTrigger = enum(3, values.stance),
  Max = numberOrWord(0),
  AutoPlanner = flag(true),
  MinDistAircraft = numberOrWord(0),
  MaxDistAircraft = numberOrWord(0),
  MinDistShip = numberOrWord(0),
  MaxDistShip = numberOrWord(0),
}, "Strike")
define("Strike", { FocusOnStrike = flag(false) })
define("Mining", {
  Armingdelay = delay,
  MinesLaidInSet = number(1),
  MinesLaidInterval = number(500),
  MinesLaidSetInterval = number(1000),
  MinesLaidMethod = number(0, 1),
})
define(
  "Cargo",
  { UseFlightSize = flag(true), MoveAllCargo = flag(false), AllowGroundUnitSelfDeliveryFromCargo = flag(false) }
)
define("Cargo", { DestinationUnitID = kind(nil, function(id, mission) return game.unit(id, mission.side).guid end) })
define("Strike Ferry " .. zoned, {
  use_refuel_unrep = enum(0, doctrine.refuelling),
  tankerUsage = enum(0, values.codes("tankerUsage", "Automatic Mission")),
  launchMissionWithoutTankersInPlace = flag(false),
  TankerFollowsReceivers = flag(true),
  KeepOnMissionWithoutTankersInPlace = flag(false),
  tankerMissionList = missionList,
  tankerMinNumber_total = number(0),
  tankerMinNumber_airborne = number(0),
  tankerMinNumber_station = number(0),
  maxReceiversInQueuePerTanker_airborne = number(0),
  fuelQtyToStartLookingForTanker_airborne = number(30, 100),
  tankerMaxDistance_airborne = numberOrWord("internal"),
}, nil, true)

-- Short name, then long name.
local subtypes = {
  Patrol = {
    asw = "ASW",
    naval = "ASuW_Naval",
    aaw = "AAW",
    land = "ASuW_Land",
    mixed = "ASuW_Mixed",
    sead = "SEAD",
    sea = "SeaControl",
  },
  Strike = { air = "Air_Intercept", land = "Land_Strike", sea = "Maritime_Strike", sub = "Sub_Strike" },
  Cargo = { transfer = "Transfer", delivery = "Delivery" },
}

function options.setSubtype(mission, value)
  if not subtypes[mission.class] then return end
  local short = tostring(value):lower()
  mission.subtype = subtypes[mission.class][short] and short
    or game.refuse("Invalid %s type '%s'", mission.class, value)
end

-- Stored by lower-cased key. Nothing changes if a value is bad.
function options.set(mission, args)
  local updated = game.copy(mission.options)
  for key, option in pairs(byClass[mission.class]) do
    if args[key] ~= nil then updated[key] = option.kind.parse(args[key], mission) end
  end
  mission.options = updated
end

function options.value(mission, key)
  local option, value = byClass[mission.class][key], mission.options[key]
  if value == nil and option then return option.kind.default end
  return value
end

local function spelled(record) return game.quirks.optionKeys == "lower" and values.args(record) or record end

function options.show(mission, refuelling)
  local shown, nested = {}, {}
  for key, option in pairs(byClass[mission.class]) do
    local value = options.value(mission, key)
    if value ~= nil and option.isRefuelling == refuelling then
      local isNested = option.prefix == "Strike" and game.quirks.strikeOptionsNested
      if isNested then
        nested[option.name] = option.kind.show(value)
      else
        shown[option.key] = option.kind.show(value)
      end
    end
  end
  if next(nested) then shown.Strike = spelled(nested) end
  if mission.subtype and not refuelling then
    local key = game.quirks.missionSubtypeKey
    shown[key] = key == "type" and subtypes[mission.class][mission.subtype] or mission.subtype
  end
  return spelled(shown)
end

return options
