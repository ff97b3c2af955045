-- Special actions: scripts that a side's player may run.
local use = ...
local game, api, values, scripts = use("game"), use("api"), use("values"), use("scripts")
local reads, writes = api.reads, api.writes

local function show(action)
  return {
    guid = action.guid,
    name = action.name,
    description = action.description,
    ScriptText = action.script,
    isActive = values.loose(action.isActive),
    [values.spelling("isRepeatable", "IsRepeatable")] = values.loose(action.isRepeatable),
  }
end

local function listFor(args) return args.side and game.side(args.side).specialActions or game.all("specialActions") end

local function selected(args) return (game.need(listFor(args), args.actionnameorid, "Special action")) end

local function apply(action, args)
  action.isActive = values.boolean(args.isactive, action.isActive)
  action.isRepeatable = values.boolean(args.isrepeatable, action.isRepeatable)
  action.description, action.script =
    tostring(args.description or action.description), tostring(args.scripttext or action.script)
  return action
end

function reads.ScenEdit_GetSpecialAction(given)
  local args = values.args(given)
  return game.same(args.mode, "list") and game.map(listFor(args), show) or show(selected(args))
end

function writes.ScenEdit_AddSpecialAction(given)
  local args = values.args(given)
  local side, name = game.side(args.side), values.text(args.actionnameorid, "ActionNameOrID")
  if game.find(side.specialActions, name) then return false end
  local action = { guid = game.uuid(), name = name, side = side.guid, description = "", script = "", isActive = true }
  table.insert(side.specialActions, apply(action, args))
  return true
end

function writes.ScenEdit_SetSpecialAction(given)
  local args = values.args(given)
  local action = apply(selected(args), args)
  local side = game.side(action.side)
  action.name = tostring(args.newname or action.name)
  if game.same(args.mode, "remove") then side.specialActions = game.without(side.specialActions, action) end
  return true
end

-- Runs any side's action.
function writes.ScenEdit_ExecuteSpecialAction(id)
  local action = selected({ actionnameorid = id })
  if not action.isActive then return nil end
  action.isActive = action.isRepeatable
  local ok, problem = scripts.runStored(action.script, action.name)
  return ok and "Ok" or game.refuse("%s", game.reason(problem))
end
