-- Missions, their units, their targets and their flight plans.
local use = ...
local game, api, wrapper, values, dates = use("game"), use("api"), use("wrapper"), use("values"), use("dates")
local options, cargo, doctrine, points, geo =
  use("mission-options"), use("cargo"), use("doctrine"), use("reference-points"), use("geo")
local reads, writes = api.reads, api.writes
local missions = {}

local classes = values.codes("mission class", "None Strike Patrol Support Ferry Mining MineClearing 8=Cargo")

local function unitsOf(mission)
  return game.filter(game.side(mission.side).units, function(unit) return unit.mission == mission.guid end)
end

local function guidOf(item) return item.guid end

local function size(mission, key) return options.value(mission, (mission.class == "Strike" and "strike" or "") .. key) end

local wrapSize =
  wrapper.class({ name = "Size", plain = "value", describe = function() return "Command_Core.Mission+_Size" end })
local wrapInner = wrapper.class({
  name = "InnerMission",
  get = {
    FlightSize = function(mission) return wrapSize({ value = size(mission, "flightsize") }) end,
    GroupSize = function(mission) return wrapSize({ value = size(mission, "groupsize") }) end,
  },
})

local function showFlight(flight)
  local shown = game.copy(flight)
  if game.quirks.flightList == "lower" then return shown end
  local function capitalised(record)
    local renamed = {}
    for key, value in pairs(record) do
      renamed[key == "type" and "TypeOf" or key:gsub("^.", string.upper)] = value
    end
    return renamed
  end
  shown.course = game.map(shown.course, capitalised)
  return shown
end

local get = {
  side = function(mission) return game.side(mission.side).name end,
  type = function(mission) return classes.show(classes.parse(mission.class)) end,
  typeS = function(mission) return mission.class end,
  unitlist = function(mission) return game.map(unitsOf(mission), guidOf) end,
  targetlist = function(mission) return game.copy(mission.targets) end,
  aar = function(mission) return options.show(mission, true) end,
  assignedCargo = function(mission) return game.copy(mission.cargo) end,
  parentTaskPool = function(mission) return mission.pool end,
  packagelist = function(mission)
    if mission.category ~= "taskpool" then return nil end
    return game.map(
      game.side(mission.side).missions,
      function(other) return other.pool == mission.guid and other.guid or nil end
    )
  end,
  flightlist = function(mission)
    return game.quirks.flightList == "absent" and wrapper.absent or game.map(mission.flights, showFlight)
  end,
  __mission = function(mission) return game.quirks.flightSize == "inner" and wrapInner(mission) or wrapper.absent end,
}
for _, name in ipairs({ "starttime", "endtime", "TakeOffTime", "TimeOnTargetStation" }) do
  get[name] = function(mission) return dates.show(mission[name]) end
end
for class, name in pairs({
  Patrol = "patrol",
  Strike = "strike",
  Support = "support",
  Ferry = "ferry",
  Mining = "mine",
  MineClearing = "mineclear",
  Cargo = "cargo",
}) do
  get[name .. "mission"] = function(mission) return mission.class == class and options.show(mission) or nil end
end

game.wrap.mission = wrapper.class({
  name = "Mission",
  plain = "guid name isactive",
  get = get,
  methods = cargo.missionMethods,
})

function reads.ScenEdit_GetMissions(side) return game.map(game.side(side).missions, game.wrap.mission) end

local function owned(side, id) return game.mission(id, game.side(side).guid) end

function reads.ScenEdit_GetMission(side, id) return game.wrap.mission(owned(side, id)) end

function writes.ScenEdit_AddMission(sideId, name, class, given)
  local args, side = values.args(given or {}), game.side(sideId)
  if game.find(side.missions, name) then game.refuse("Mission '%s' already exists", name) end
  local mission = {
    guid = game.uuid(),
    name = values.text(name, "The mission's name"),
    side = side.guid,
    class = classes.names[classes.parse(class)],
    category = tostring(args.category or "mission"):lower(),
    isactive = game.quirks.missionStartsActive,
    options = {},
    targets = {},
    cargo = {},
    flights = {},
    doctrine = { values = {}, emcon = {}, wra = {} },
  }
  if not game.has({ "mission", "package", "taskpool" }, mission.category) then
    game.refuse("Invalid category '%s'", args.category)
  end
  if mission.category == "package" then
    local pool = game.mission(args.pool, side.guid)
    mission.pool = pool.category == "taskpool" and pool.guid
      or game.refuse("Mission '%s' is not a task pool", pool.name)
  end
  options.setSubtype(mission, mission.class == "Cargo" and "delivery" or args.type)
  if mission.class == "Ferry" then mission.destination = game.unit(args.destination, side.guid).guid end
  if mission.class ~= "MineClearing" then options.set(mission, { zone = args.zone, patrolzone = args.zone }) end
  table.insert(side.missions, mission)
  return game.wrap.mission(mission)
end

function writes.ScenEdit_SetMission(side, id, given)
  local args, mission = values.args(given), owned(side, id)
  options.set(mission, args)
  if args.subtype then options.setSubtype(mission, args.subtype) end
  for _, key in ipairs({ "starttime", "endtime" }) do
    if args[key] then mission[key] = args[key] ~= "" and dates.parse(args[key]) or nil end
  end
  mission.isactive = values.boolean(args.isactive, mission.isactive)
  return game.wrap.mission(mission)
end

function writes.ScenEdit_DeleteMission(sideId, id)
  local side, mission = game.side(sideId), owned(sideId, id)
  for _, unit in ipairs(unitsOf(mission)) do
    unit.mission, unit.isEscort = nil, false
  end
  side.missions = game.without(side.missions, mission)
  return true
end

function writes.ScenEdit_AssignUnitToMission(unitId, id, isEscort)
  local unit = game.unit(unitId)
  local mission = game.mission(id, unit.side)
  unit.mission, unit.isEscort, unit.leg = mission.guid, values.boolean(isEscort) and mission.class == "Strike", 1
  doctrine.applyEmcon(unit)
  return true
end

local function strike(id)
  local mission = game.mission(id)
  if mission.class ~= "Strike" then game.refuse("Mission '%s' is not a strike", mission.name) end
  return mission, game.side(mission.side).contacts
end

function writes.ScenEdit_AssignUnitAsTarget(ids, missionId)
  local mission, contacts = strike(missionId)
  return game.map(values.list(ids), function(id)
    local contact, unit = game.find(contacts, id), game.findUnit(id)
    local listed = contact and (game.quirks.targetsListedAs == "unit" and contact.unit or contact.guid)
      or unit and unit.guid
    if listed and not game.has(mission.targets, listed) then table.insert(mission.targets, listed) end
    return listed
  end)
end

-- Only the GUID under which a target is listed removes it.
function writes.ScenEdit_RemoveUnitAsTarget(ids, missionId)
  local mission = strike(missionId)
  return game.map(values.list(ids), function(id)
    local listed = game.filter(mission.targets, function(guid) return game.same(guid, id) end)[1]
    mission.targets = game.without(mission.targets, listed)
    return listed
  end)
end

-- The contact that a strike goes for, if its side holds one of the targets.
function missions.target(mission)
  return game.filter(
    game.side(mission.side).contacts,
    function(contact) return game.has(mission.targets, contact.unit) or game.has(mission.targets, contact.guid) end
  )[1]
end

function missions.zone(mission) return points.resolve(mission.options.patrolzone or mission.options.zone) end

local function waypoint(name, kind, at, time)
  return geo.place({
    guid = game.objectId(),
    name = name,
    description = name,
    type = kind,
    altitude = 9000.0,
    desiredAltitude = 9000.0,
    desiredSpeed = 480.0,
    TF = false,
    presetThrottle = "Cruise",
    presetAltitude = "None",
    presetDepth = "None",
    zulu = dates.show(time),
  }, at)
end

function writes.ScenEdit_CreateMissionFlightPlan(side, id, given)
  local args, mission = values.args(given), owned(side, id)
  local aircraft = game.filter(unitsOf(mission), function(unit) return unit.type == "Aircraft" end)
  local goal = missions.target(mission)
    or missions.zone(mission)[1]
    or game.unitByGuid(mission.destination or mission.targets[1])
  if #aircraft == 0 then game.refuse("Mission '%s' has no aircraft", mission.name) end
  if not goal then game.refuse("Mission '%s' has no target or area", mission.name) end
  local transit = math.floor(geo.range(aircraft[1], goal) / 480 * 3600)
  local moment = dates.day(args.dateontarget or args.takeoffdate, "YMD")
    + dates.timeOfDay(args.timeontarget or args.takeofftime)
  local takeOff = args.dateontarget and moment - transit or moment
  mission.TakeOffTime, mission.TimeOnTargetStation, mission.flights = takeOff, takeOff + transit, {}
  for first = 1, #aircraft, size(mission, "flightsize") or 1 do
    table.insert(mission.flights, {
      guid = game.objectId(),
      name = "Flight " .. #mission.flights + 1,
      course = {
        waypoint("Take-off", "TakeOff", aircraft[first], takeOff),
        waypoint("Objective", "Target", goal, takeOff + transit),
        waypoint("Landing", "Land", aircraft[first], takeOff + 2 * transit),
      },
    })
  end
  return showFlight(mission.flights[1])
end

-- Start and end times switch a mission as the clock passes them.
function missions.step(seconds)
  local now = game.world.time
  for _, mission in ipairs(game.all("missions")) do
    for key, isActive in pairs({ starttime = true, endtime = false }) do
      if mission[key] and mission[key] <= now and mission[key] > now - seconds then mission.isactive = isActive end
    end
  end
end

return missions
