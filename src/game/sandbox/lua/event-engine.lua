-- Runs events: any trigger, then all conditions, then the odds, then every action.
local use = ...
local game, api, values, geo, files = use("game"), use("api"), use("values"), use("geo"), use("files")
local scripts, triggers, sides, points = use("scripts"), use("triggers"), use("sides"), use("reference-points")
local engine = {}

local function sideOf(guid) return (game.find(game.world.sides, guid)) end

local conditions = {
  LuaScript = function(fields, name)
    local ok, result = scripts.runStored(fields.ScriptText, name)
    return ok and result == true
  end,
  ScenHasStarted = function() return game.world.hasStarted end,
  SidePosture = function(fields)
    local observer, other = sideOf(fields.ObserverSideID), sideOf(fields.TargetSideID)
    return observer ~= nil
      and other ~= nil
      and values.stance.parse(sides.posture(observer, other)) == fields.TargetPosture
  end,
}

local actions = {
  LuaScript = function(fields, name) scripts.runStored(fields.ScriptText, name) end,
  Message = function(fields) files.message(fields.SideID, fields.Text or "") end,
  Points = function(fields, name)
    local side = sideOf(fields.SideID)
    if side then api.raw.ScenEdit_SetScore(side.guid, side.score + (fields.PointChange or 0), name) end
  end,
  EndScenario = function()
    game.world.hasEnded = true
    files.message(nil, "The scenario has ended.")
    game.happen("ScenEnded", {})
  end,
  ChangeMissionStatus = function(fields)
    local mission = game.find(game.all("missions"), fields.MissionID)
    if mission then mission.isactive = fields.NewStatus == 0 end
  end,
  TeleportInArea = function(fields)
    local corners = points.resolve(fields.Area)
    for _, unit in ipairs(#corners > 0 and game.map(fields.UnitIDs or {}, game.findUnit) or {}) do
      geo.place(unit, geo.centre(corners))
    end
  end,
}

local function partsOf(event, kind)
  return game.map(event[kind], function(guid) return (game.find(game.world[kind], guid)) end)
end

local function fire(event)
  for _, condition in ipairs(partsOf(event, "Condition")) do
    if conditions[condition.type](condition.fields, condition.name) == (condition.fields.NOT or false) then return end
  end
  if game.random() * 100 >= event.probability then return end
  event.isActive = event.isRepeatable
  if event.isShown then files.message(nil, ("Event: '%s' has been fired."):format(event.name)) end
  for _, action in ipairs(partsOf(event, "Action")) do
    actions[action.type](action.fields, action.name)
  end
end

function engine.step(seconds)
  local happenings, firings = game.happenings, {}
  game.happenings = {}
  -- Scripts may add and remove events as they run.
  for _, event in ipairs({ table.unpack(game.world.events) }) do
    for _, trigger in ipairs(event.isActive and partsOf(event, "Trigger") or {}) do
      firings[trigger] = firings[trigger] or triggers.firings(trigger, happenings, seconds)
      for _ = 1, firings[trigger] do
        if event.isActive and game.has(game.world.events, event) then fire(event) end
      end
    end
  end
end

return engine
