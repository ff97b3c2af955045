-- A unit as scripts see it, whichever side it is on.
local use = ...
local game, wrapper, values, database = use("game"), use("wrapper"), use("values"), use("database")
local units, stores, cargo, combat = use("units"), use("stores"), use("cargo"), use("combat")

local function loose(field)
  return function(unit) return values.loose(unit[field]) end
end
local function code(field)
  return function(unit) return tostring(database.platform(unit)[field]) end
end
local function ordered(key)
  return function(unit, value) units.order(unit, { [key] = value }) end
end

local function undocumented(get)
  return function(unit)
    if not game.quirks.hasUndocumentedUnitFields then return wrapper.absent end
    return get(unit)
  end
end

local function tank(unit)
  local fuel = database.platform(unit).fuel
  return fuel and { type = fuel[1], name = fuel[2], current = unit.fuel, max = fuel[3] + 0.0 }
end

local function condition(unit)
  if unit.launchIn then return "Preparing to launch", "PreparingToLaunch" end
  if unit.host and unit.readyIn > 0 then return "Readying", "Readying" end
  local name = unit.type == "Aircraft" and (unit.host and "Parked" or "Airborne")
    or unit.host and "Docked"
    or "Underway"
  return name, name
end

local function state(unit)
  return unit.isReturning and "RTB_Manual"
    or unit.tanker and "HeadingToRefuelPoint"
    or unit.target and "EngagedOffensive"
    or #unit.course > 0 and "OnPlottedCourse"
    or unit.mission and "Tasked"
    or "Unassigned"
end

local get = {
  side = function(unit) return game.side(unit.side).name end,
  subtype = code("subtype"),
  category = code("category"),
  classname = code("name"),
  proficiency = function(unit) return values.proficiency.show(game.side(unit.side).proficiency) end,
  throttle = function(unit) return values.throttle.show(unit.throttle) end,
  manualSpeed = function(unit) return values.loose(unit.manualSpeed or "OFF") end,
  manualAltitude = function(unit) return values.loose(unit.manualAltitude or "OFF") end,
  holdposition = loose("holdPosition"),
  sprintDrift = loose("sprintDrift"),
  avoidCavitation = loose("avoidCavitation"),
  holdfire = function(unit)
    local holds = values.loose(unit.holdFire)
    return { air = holds, surface = holds, subsurface = holds, land = holds }
  end,
  depth = undocumented(function(unit) return math.max(0.0, -unit.altitude) end),
  forceSpeed = undocumented(loose("forceSpeed")),
  moveto = undocumented(loose("moveTo")),
  manualThrottle = undocumented(
    function(unit) return unit.manualThrottle and values.throttle.show(unit.manualThrottle) or "OFF" end
  ),
  course = function(unit)
    return game.map(unit.course, function(waypoint)
      local shown = game.copy(waypoint)
      shown.TypeOf = "ManualPlottedCourseWaypoint"
      return shown
    end)
  end,

  unitstate = state,
  fuelstate = function(unit) return unit.isBingo and "IsBingo" or "None" end,
  weaponstate = function(unit)
    local records = stores.ready(unit)
    return #records > 0 and stores.count(records) == 0 and "IsWinchester" or "None"
  end,
  condition = function(unit) return (condition(unit)) end,
  condition_v = function(unit) return (select(2, condition(unit))) end,
  isOperating = function(unit) return not unit.host end,
  IsDestroyed = function(unit) return unit.points <= 0 end,
  isSinking = function(unit) return unit.type == "Ship" and unit.points <= 0 end,
  readytime_v = function(unit) return unit.readyIn end,
  airbornetime_v = function(unit) return unit.airborneFor end,
  loadoutdbid = function(unit) return unit.loadout and unit.loadout.dbid end,
  loadout = function(unit) return stores.showLoadout(unit.loadout) end,
  mission = function(unit) return game.wrap.mission(game.missionOf(unit)) end,
  target = function(unit) return game.wrap.contact((game.find(game.side(unit.side).contacts, unit.target))) end,
  firingAt = function(unit) return combat.listed("shooter", unit.guid, "contact", true) end,
  firedOn = function(unit) return combat.listed("victim", unit.guid, "shooter", true) end,
  targetedBy = function(unit) return combat.listed("victim", unit.guid, "shooter") end,

  damage = function(unit)
    local start = database.platform(unit).points
    local lost = (start - unit.points) / start * 100
    local fires, flood = combat.harm(unit)
    local damage = {
      DP = unit.points,
      STARTDP = values.loose(start),
      DP_PERCENT = lost,
      DP_PERCENT_NOW = lost,
      FIRES = fires,
      FLOOD = flood,
    }
    return values.spelling(values.args(damage), damage)
  end,
  fuel = function(unit) return unit.fuel and { [tank(unit).type] = tank(unit) } or {} end,
  fuels = function(unit) return { tank(unit) } end,
  sensors = function(unit)
    return game.map(unit.sensors, function(sensor)
      local design = database.sensors[sensor.dbid]
      return {
        sensor_guid = sensor.guid,
        sensor_dbid = sensor.dbid,
        sensor_name = design.name,
        sensor_maxrange = design.range + 0.0,
        sensor_isactive = sensor.isActive,
        sensor_status = "Operational",
        sensor_role = design.role,
        sensor_type = design.type,
      }
    end)
  end,
  mounts = stores.showMounts,
  magazines = stores.showMagazines,
  cargo = cargo.show,
}

local function describe(unit)
  local lines = game.map(
    {
      "type",
      "subtype",
      "name",
      "side",
      "guid",
      "classname",
      "latitude",
      "longitude",
      "altitude",
      "heading",
      "speed",
      "unitstate",
      "fuelstate",
      "weaponstate",
    },
    function(name) return (" %s = '%s', \r\n"):format(name, get[name](unit)) end
  )
  return "unit {\r\n" .. table.concat(lines) .. "}"
end

game.wrap.unit = wrapper.class({
  name = "Unit",
  plain = "guid name dbid type latitude longitude altitude heading speed desiredHeading obeyEMCON isEscort",
  get = get,
  describe = describe,
  set = {
    name = function(unit, name) unit.name = values.text(name, "The name") end,
    obeyEMCON = units.obeyEmcon,
    course = ordered("course"),
    desiredHeading = ordered("desiredheading"),
    holdposition = ordered("holdposition"),
    manualSpeed = ordered("manualspeed"),
    manualAltitude = ordered("manualaltitude"),
    sprintDrift = ordered("sprintdrift"),
    avoidCavitation = ordered("avoidcavitation"),
  },
})
