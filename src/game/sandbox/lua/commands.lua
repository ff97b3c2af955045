-- What the host can ask for.
local use = ...
local game, usage, files, scripts = use("game"), use("usage"), use("files"), use("scripts")
local scenario, scenarios, controls = use("scenario"), use("scenarios"), use("controls")
for _, name in ipairs({ "unit-wrapper", "contacts", "events", "special-actions" }) do
  use(name)
end
local commands = { finishWrites = files.finishWrites, resetUsage = usage.reset }

local setup

local function open(world, path)
  game.world, game.units, game.happenings = world, {}, {}
  world.path, world.folder, world.fileName = path, path:match("^(.*)[/\\](.*)$")
  for _, unit in ipairs(game.all("units")) do
    game.units[unit.guid:lower()] = unit
  end
  scripts.resetGlobals()
  game.happen("ScenLoaded", {})
end

local function openBuiltIn(number)
  game.serial = number * 1000000
  scenarios[number](setup)
  game.world.builtIn = number
  open(game.world, files.save(files.under("Scenarios", game.world.name .. ".scen")))
end

function commands.start(given)
  setup, game.root, game.quirks, game.messageLog = given, given.root, given.quirks, given.messageLog
  openBuiltIn(1)
  usage.reset()
end

function commands.swap() openBuiltIn(game.world.builtIn % #scenarios + 1) end

function commands.restart(messageLog)
  game.messageLog, usage.abortPlan = messageLog, nil
  openBuiltIn(1)
end

local saves = 0

function commands.save(path)
  saves = saves + 1
  return files.save(path or files.under("Scenarios", os.date("Save %Y-%m-%d %H.%M.%S ") .. saves .. ".save"))
end

function commands.load(saved)
  local chunk = type(saved.world) == "string" and load("return " .. saved.world, "=save", "t", {})
  local world = chunk and chunk()
  if type(world) ~= "table" or not world.sides then game.refuse("%s is not a save of the stand-in game", saved.path) end
  open(world, saved.path)
  if not game.quirks.saveKeepsGuid then world.guid = game.uuid() end
end

local steps = game.map(
  { "missions", "motion", "combat", "detection", "reference-points", "event-engine" },
  function(name) return use(name).step end
)

local function advance()
  local world, rate = game.world, scenario.rate()
  -- The highest compression works in slices of five seconds.
  local slice = world.compression == 5 and 5 or 1
  for _ = 1, rate // slice do
    if world.hasEnded and #game.happenings == 0 then return end
    world.time, world.hasStarted = world.time + slice, true
    use("units").sweep()
    for _, step in ipairs(steps) do
      step(slice)
    end
  end
end

-- The real game would hang on an endless loop. Here that would leave the host deaf even to Ctrl+C.
local function withinLimit(work, ...)
  local function giveUp()
    files.scriptError("A script ran too long, and was ended")
    error(usage.abort)
  end
  debug.sethook(giveUp, "", 500000000)
  local ok, result = pcall(work, ...)
  debug.sethook()
  game.inConsole, game.raisesErrors = false, false
  return ok, result
end

function commands.tick()
  usage.startTick()
  local ok, problem = withinLimit(advance)
  if not ok and problem ~= usage.abort then error(problem, 0) end
end

function commands.console(line)
  game.inConsole, game.raisesErrors = true, true
  local ok, result = withinLimit(scripts.console, line, controls)
  if not ok then error(result, 0) end
  return result
end

function commands.setQuirks(quirks)
  for name, answer in pairs(quirks) do
    game.quirks[name] = answer
  end
end

function commands.usage() return usage.totals end

function commands.abortAfter(plan) usage.abortPlan = plan end

return commands
