-- Making, ordering and deleting units.
local use = ...
local game, api, values, geo, database = use("game"), use("api"), use("values"), use("geo"), use("database")
local stores, doctrine = use("stores"), use("doctrine")
local reads, writes = api.reads, api.writes
local units = {}

function units.setThrottle(unit, throttle)
  local speeds = database.platform(unit).speeds
  unit.throttle = throttle
  unit.speed = (not unit.host and speeds and speeds[throttle] or 0) + 0.0
end

local function setSpeed(unit, speed, isForced)
  local speeds = database.platform(unit).speeds or { 0 }
  unit.speed = unit.host and 0.0 or (isForced and speed or math.min(speed, speeds[#speeds])) + 0.0
  unit.throttle = speed > 0 and math.min(4, #game.filter(speeds, function(each) return each < speed end) + 1) or 0
end

function units.park(unit, base)
  geo.place(unit, base)
  unit.host, unit.base, unit.altitude, unit.desiredAltitude = base.guid, base.guid, 0.0, nil
  unit.course, unit.isReturning, unit.airborneFor = {}, false, 0
  units.setThrottle(unit, 0)
  doctrine.applyEmcon(unit)
end

function units.create(side, kind, dbid, name, at, guid)
  local unit = geo.place({
    guid = guid or game.objectId(),
    name = name,
    side = side.guid,
    type = kind,
    dbid = dbid,
    altitude = 0.0,
    heading = 0.0,
    desiredHeading = 0.0,
    speed = 0.0,
    throttle = 0,
    course = {},
    cargo = {},
    holdPosition = false,
    holdFire = false,
    sprintDrift = false,
    avoidCavitation = false,
    obeyEMCON = true,
    forceSpeed = false,
    moveTo = false,
    isEscort = false,
    readyIn = 0,
    airborneFor = 0,
    doctrine = { values = {}, emcon = {}, wra = {} },
  }, at)
  local platform = database.platform(unit)
  unit.points, unit.fuel = platform.points + 0.0, platform.fuel and platform.fuel[3] + 0.0
  unit.mounts = game.map(platform.mounts or {}, stores.newHolder)
  unit.magazines = game.map(platform.magazines or {}, stores.newHolder)
  unit.sensors = game.map(
    platform.sensors or {},
    function(id) return { guid = game.objectId(), dbid = id, isActive = false } end
  )
  table.insert(side.units, unit)
  game.units[unit.guid:lower()] = unit
  doctrine.applyEmcon(unit)
  return unit
end

function writes.ScenEdit_AddUnit(given)
  local args = values.args(given)
  local side, kind = game.side(args.side), values.unitType.names[values.unitType.parse(args.type)]
  local name, dbid = values.text(args.unitname or args.name, "The unit's name"), values.integer(args.dbid, "dbid")
  if dbid < 1 or dbid > database.highestId then game.refuse("%s %d is not in the database", kind, dbid) end
  if game.unitByGuid(args.guid) then game.refuse("The GUID '%s' is in use", args.guid) end
  local base = args.base and game.unit(args.base, side.guid)
  if base and not database.platform(base).hosts then game.refuse("Unit '%s' cannot host other units", base.name) end
  local altitude = values.number(args.altitude or kind == "Aircraft" and 3000 or 0, "altitude")
  local loadout = kind == "Aircraft"
    and stores.newLoadout(tonumber(args.loadoutid) or database.platform({ type = kind, dbid = dbid }).loadout)
  local unit =
    units.create(side, kind, dbid, name, base or geo.position(args), args.guid and values.text(args.guid, "guid"))
  unit.loadout, unit.altitude = loadout or nil, altitude + 0.0
  if base then
    units.park(unit, base)
  elseif kind == "Aircraft" then
    units.setThrottle(unit, 1)
  end
  return game.wrap.unit(unit)
end

function reads.ScenEdit_GetUnit(given) return game.wrap.unit(game.selectedUnit(values.args(given))) end

function units.launch(unit)
  if unit.host then unit.launchIn = unit.launchIn or 120 end
end

function units.returnToBase(unit)
  if not unit.host and game.unitByGuid(unit.base) then unit.isReturning = true end
end

local function manual(value, parse)
  if not game.same(value, "OFF") then return parse(value) end
end

local function level(unit, altitude, isGradual)
  if unit.host then return end
  unit.desiredAltitude = altitude + 0.0
  if not isGradual then unit.altitude = unit.desiredAltitude end
end

local function flag(field)
  return function(unit, value) unit[field] = values.boolean(value) end
end

-- In the order in which they apply.
local orders = {
  {
    "newname",
    function(unit, name)
      if not game.quirks.renameIgnored then unit.name = values.text(name, "newname") end
    end,
  },
  { "forcespeed", flag("forceSpeed") },
  { "moveto", flag("moveTo") },
  { "holdposition", flag("holdPosition") },
  { "holdfire", flag("holdFire") },
  { "sprintdrift", flag("sprintDrift") },
  { "avoidcavitation", flag("avoidCavitation") },
  { "latitude", function(unit, value) unit.latitude = values.number(value, "latitude", -90, 90) + 0.0 end },
  { "longitude", function(unit, value) unit.longitude = values.number(value, "longitude", -180, 180) + 0.0 end },
  {
    "heading",
    function(unit, value)
      unit.heading = values.number(value, "heading") % 360.0
      unit.desiredHeading = unit.heading
    end,
  },
  { "desiredheading", function(unit, value) unit.desiredHeading = values.number(value, "desiredHeading") % 360.0 end },
  { "throttle", function(unit, value) units.setThrottle(unit, values.throttle.parse(value)) end },
  { "speed", function(unit, value) setSpeed(unit, values.number(value, "speed", 0), unit.forceSpeed) end },
  {
    "altitude",
    function(unit, value, args) level(unit, values.number(value, "altitude"), values.boolean(args.moveto)) end,
  },
  {
    "depth",
    function(unit, value, args) level(unit, -math.abs(values.number(value, "depth")), values.boolean(args.moveto)) end,
  },
  {
    "manualthrottle",
    function(unit, value)
      unit.manualThrottle = manual(value, values.throttle.parse)
      if unit.manualThrottle then units.setThrottle(unit, unit.manualThrottle) end
    end,
  },
  {
    "manualspeed",
    function(unit, value)
      unit.manualSpeed = manual(
        value,
        function()
          return tonumber(value) and values.number(value, "manualSpeed", 0)
            or (database.platform(unit).speeds or {})[values.throttle.parse(value)]
            or 0
        end
      )
      if unit.manualSpeed then setSpeed(unit, unit.manualSpeed) end
    end,
  },
  {
    "manualaltitude",
    function(unit, value)
      unit.manualAltitude = manual(value, function() return values.number(value, "manualAltitude") end)
      if unit.manualAltitude then level(unit, unit.manualAltitude, true) end
    end,
  },
  {
    "course",
    function(unit, course)
      unit.course = game.map(course, function(given)
        local args = values.args(given)
        local waypoint = geo.position(args)
        waypoint.guid, waypoint.altitude = game.objectId(), args.altitude and values.number(args.altitude, "altitude")
        return waypoint
      end)
      unit.isReturning = false
      if #unit.course > 0 and unit.speed == 0 then units.setThrottle(unit, 2) end
    end,
  },
  {
    "obeyemcon",
    function(unit, value)
      if game.quirks.obeyEmconSettable then units.obeyEmcon(unit, value) end
    end,
  },
  {
    "sensors",
    function(unit, given)
      local args = values.args(given)
      local sensor = game.find(unit.sensors, args.sensor_guid)
      if sensor and not unit.host then sensor.isActive = values.boolean(args.sensor_isactive) end
    end,
  },
  {
    "unassign",
    function(unit, value)
      if values.boolean(value) then
        unit.mission, unit.isEscort = nil, false
      end
    end,
  },
  {
    "launch",
    function(unit, value)
      if values.boolean(value) then
        units.launch(unit)
      else
        unit.launchIn = nil
      end
    end,
  },
  {
    "rtb",
    function(unit, value)
      if values.boolean(value) then
        units.returnToBase(unit)
      else
        unit.isReturning = false
      end
    end,
  },
}

function units.obeyEmcon(unit, value)
  unit.obeyEMCON = values.boolean(value)
  doctrine.applyEmcon(unit)
end

-- A bad value ends the call, and leaves the orders before it in force.
function units.order(unit, args)
  for _, order in ipairs(orders) do
    local key, obey = table.unpack(order)
    if args[key] ~= nil then obey(unit, args[key], args) end
  end
end

function writes.ScenEdit_SetUnit(given)
  local args = values.args(given)
  local unit = game.selectedUnit(args)
  units.order(unit, args)
  return game.wrap.unit(unit)
end

function writes.ScenEdit_DeleteUnit(given, withMembers)
  local unit = game.selectedUnit(values.args(given))
  unit.isGone = true
  for _, other in ipairs(game.side(unit.side).units) do
    if withMembers and other.group == unit.guid then other.isGone = true end
  end
  return true
end

-- Deleted and destroyed units stay visible until this runs, at the start of the next step.
function units.sweep()
  for _, side in ipairs(game.world.sides) do
    side.units = game.filter(side.units, function(unit)
      local isGone = unit.isGone or unit.host and not game.unitByGuid(unit.host)
      if isGone then game.units[unit.guid:lower()] = nil end
      return not isGone
    end)
  end
end

function writes.ScenEdit_RefuelUnit(given)
  local args = values.args(given)
  local unit = game.selectedUnit(args)
  if unit.host or not unit.fuel then return "The unit is not under way" end
  if doctrine.effective(unit, "values", "use_refuel_unrep") == 1 then return "Doctrine does not allow refuelling" end
  local named = args.tanker and game.findUnit(args.tanker, unit.side)
  local missions = args.missions and game.map(args.missions, function(id) return game.mission(id, unit.side).guid end)
  local tanker = game.filter(
    game.side(unit.side).units,
    function(other)
      return other ~= unit
        and other.type == unit.type
        and not other.host
        and database.platform(other).refuels
        and (not args.tanker or other == named)
        and (not missions or game.has(missions, other.mission))
    end
  )[1]
  if not tanker then return "No suitable tanker is available" end
  unit.tanker = tanker.guid
  return ""
end

return units
