-- Editing events and their triggers, conditions and actions. event-engine.lua runs them.
local use = ...
local game, api, wrapper, values, dates = use("game"), use("api"), use("wrapper"), use("values"), use("dates")
local reads, writes = api.reads, api.writes

-- The keys of each type of component. Others are ignored.
local types = {
  Trigger = {
    RegularTime = "Interval",
    Time = "Time",
    RandomTime = "EarliestTime LatestTime",
    ScenLoaded = "",
    ScenEnded = "",
    Points = "SideID PointValue ReachDirection",
    UnitDestroyed = "TargetFilter",
    UnitDamaged = "TargetFilter DamagePercent",
    UnitDetected = "TargetFilter DetectorSideID MCL Area",
    UnitEmissions = "TargetFilter DetectorSideID MCL Area",
    UnitEntersArea = "TargetFilter Area ETOA LTOA NOT ExitArea",
    UnitRemainsInArea = "TargetFilter Area TD",
    UnitBaseStatus = "TargetFilter TargetBase TargetCondition",
    UnitCargoMoved = "CargoFilter TargetLimitReceived TargetLimitSent",
  },
  Condition = {
    LuaScript = "ScriptText",
    ScenHasStarted = "NOT",
    SidePosture = "ObserverSideID TargetSideID TargetPosture NOT",
  },
  Action = {
    LuaScript = "ScriptText",
    Message = "SideID Text",
    Points = "SideID PointChange",
    EndScenario = "",
    ChangeMissionStatus = "MissionID NewStatus",
    TeleportInArea = "UnitIDs Area",
  },
}

local function sideGuid(id) return game.side(id).guid end
local function whole(least, most)
  return function(value) return values.integer(value, "the component", least, most) end
end
local function flag(value) return values.boolean(value) end

local function flat(given)
  local copy = {}
  for key, value in pairs(values.args(given) and given) do
    if type(value) ~= "string" and type(value) ~= "number" then game.refuse("Invalid value for '%s'", key) end
    copy[key] = value
  end
  return copy
end

-- A key without a parser holds text.
local parsers = {
  Interval = whole(0, 11),
  PointValue = whole(),
  PointChange = whole(),
  ReachDirection = whole(0, 2),
  NewStatus = whole(0, 1),
  DamagePercent = whole(0, 100),
  TargetLimitReceived = whole(0),
  TargetLimitSent = whole(0),
  NOT = flag,
  ExitArea = flag,
  Time = dates.parse,
  EarliestTime = dates.parse,
  LatestTime = dates.parse,
  ETOA = dates.parse,
  LTOA = dates.parse,
  SideID = sideGuid,
  DetectorSideID = sideGuid,
  ObserverSideID = sideGuid,
  TargetSideID = sideGuid,
  MCL = values.classification.parse,
  TargetPosture = values.stance.parse,
  TargetFilter = flat,
  CargoFilter = flat,
  Area = flat,
  UnitIDs = flat,
  MissionID = function(id) return game.mission(id).guid end,
  TD = function(value)
    return tonumber(value) and values.number(value, "TD") or dates.span(value, { 86400, 3600, 60, 1 })
  end,
}

local function xmlOf(kind, component)
  return ("<Event%s_%s><ID>%s</ID></Event%s_%s>"):format(kind, component.type, component.guid, kind, component.type)
end

local function showComponent(kind, component)
  local fields = game.copy(component.fields)
  fields.ID, fields.Description = component.guid, component.name
  return { [component.type] = fields, xml = xmlOf(kind, component) }
end

local function linked(kind)
  return function(view)
    local level = ({ Trigger = 1, Condition = 2, Action = 3 })[kind]
    if view.level ~= 0 and view.level ~= level then return nil end
    return game.map(
      view.event[kind],
      function(guid) return showComponent(kind, (game.find(game.world[kind], guid))) end
    )
  end
end

local get = { triggers = linked("Trigger"), conditions = linked("Condition"), actions = linked("Action") }
for _, name in ipairs({ "guid", "isActive", "isShown", "isRepeatable", "probability" }) do
  get[name] = function(view) return view.event[name] end
end
function get.description(view) return view.event.name end
function get.details(view)
  local details = {}
  for name, read in pairs(get) do
    if name ~= "details" then details[name] = read(view) end
  end
  return details
end

local wrapView = wrapper.class({ name = "Event", get = get })

local function wrap(event, level)
  return wrapView({
    guid = event.guid,
    name = event.name,
    event = event,
    level = values.integer(level or 0, "level", 0, 4),
  })
end

local function find(id) return game.need(game.world.events, id, "Event") end

local function freeName(list, name, owner)
  local holder = game.find(list, name)
  if holder and holder ~= owner then game.refuse("'%s' already exists", name) end
  return values.text(name, "The description")
end

local function modeOf(args, modes, default)
  local mode = tostring(args.mode or default):lower()
  return game.has(modes, mode) and mode or game.refuse("Invalid mode '%s'", args.mode)
end

function reads.ScenEdit_GetEvents(level)
  return game.map(game.world.events, function(event) return wrap(event, level) end)
end

function reads.ScenEdit_GetEvent(id, level) return wrap(find(id), level) end

function writes.ScenEdit_SetEvent(id, given)
  local args, world = values.args(given), game.world
  local mode = modeOf(args, { "add", "update", "remove" }, "update")
  local event = mode ~= "add" and find(id)
    or {
      guid = game.uuid(),
      name = freeName(world.events, id),
      isActive = true,
      isShown = true,
      isRepeatable = false,
      probability = 100,
      Trigger = {},
      Condition = {},
      Action = {},
    }
  event.probability = values.integer(args.probability or event.probability, "Probability", 0, 100)
  if args.newname then event.name = freeName(world.events, args.newname, event) end
  for _, key in ipairs({ "isActive", "isShown", "isRepeatable" }) do
    event[key] = values.boolean(args[key:lower()], event[key])
  end
  if mode == "add" then table.insert(world.events, event) end
  if mode == "remove" then world.events = game.without(world.events, event) end
  return wrap(event)
end

local function newComponent(kind, name, wanted)
  for typeName in pairs(types[kind]) do
    if game.same(typeName, wanted) then
      return { guid = game.uuid(), name = freeName(game.world[kind], name), type = typeName, fields = {}, memory = {} }
    end
  end
  game.refuse("Invalid %s type '%s'", kind:lower(), wanted)
end

local function setComponent(kind, given)
  local args, world = values.args(given), game.world
  local mode, id =
    modeOf(args, { "list", "add", "update", "remove" }, "update"), args.description or args.name or args.id
  local function answer(components)
    return {
      mode = mode,
      [kind:lower() .. "s"] = game.map(components, function(each) return showComponent(kind, each) end),
    }
  end
  if mode == "list" and (id == nil or id == "") then return answer(world[kind]) end
  local component = mode == "add" and newComponent(kind, id, args.type) or game.need(world[kind], id, kind)
  if mode == "remove" then
    for _, event in ipairs(world.events) do
      if game.has(event[kind], component.guid) then
        game.refuse("%s '%s' is used by event '%s'", kind, component.name, event.name)
      end
    end
    world[kind] = game.without(world[kind], component)
  elseif mode ~= "list" then
    local fields = game.copy(component.fields)
    for key in types[kind][component.type]:gmatch("%S+") do
      if args[key:lower()] ~= nil then fields[key] = (parsers[key] or tostring)(args[key:lower()]) end
    end
    if args.newname then component.name = freeName(world[kind], args.newname, component) end
    component.fields, component.memory = fields, {}
    if mode == "add" then table.insert(world[kind], component) end
  end
  return answer({ component })
end

local function link(kind, eventId, given)
  local args, event = values.args(given), find(eventId)
  local mode = modeOf(args, { "add", "remove", "replace" }, "add")
  local component = game.need(game.world[kind], args.description or args.name or args.id, kind)
  local guid = component.guid
  if game.has(event[kind], guid) == (mode == "add") then
    game.refuse(
      "%s '%s' is %s event '%s'",
      kind,
      component.name,
      mode == "add" and "already in" or "not in",
      event.name
    )
  end
  if mode == "replace" then
    component = game.need(game.world[kind], args[game.quirks.replaceKey:lower()], "The replacement")
  end
  if mode == "add" then table.insert(event[kind], guid) end
  if mode == "remove" then event[kind] = game.without(event[kind], guid) end
  event[kind] = game.map(event[kind], function(each) return each == guid and component.guid or each end)
  local answer = { mode = mode, xml = xmlOf(kind, component) }
  return game.quirks.linkResultNested and { [kind:lower() .. "s"] = answer } or answer
end

for kind in pairs(types) do
  writes["ScenEdit_Set" .. kind] = function(given) return setComponent(kind, given) end
  writes["ScenEdit_SetEvent" .. kind] = function(eventId, given) return link(kind, eventId, given) end
end
