-- The scenario as a whole: identity, clock, weather and key store.
local use = ...
local game, api, wrapper, values, dates = use("game"), use("api"), use("wrapper"), use("values"), use("dates")
local reads, writes = api.reads, api.writes
local scenario = {}

local rates = { [0] = 1, 2, 5, 15, 30, 150 }

function scenario.rate() return rates[game.world.compression] end

local function field(name)
  return function(world) return world[name] end
end
local function fixed(value)
  return function() return value end
end

local wrap = wrapper.class({
  name = "Scenario",
  plain = "guid",
  get = {
    Title = field("name"),
    FileName = field("fileName"),
    PlayerSide = field("playerSide"),
    HasStarted = field("hasStarted"),
    StartTimeNum = field("startTime"),
    DurationNum = field("duration"),
    Complexity = fixed(2),
    Difficulty = fixed(3),
    ScenSetting = fixed("An invented sea"),
    CampaignScore = fixed(0),
    DBUsed = fixed("StandIn_1.db3"),
    SaveVersion = fixed("Command: Modern Operations (stand-in)"),
    FileNamePath = function(world) return game.quirks.fileNamePath == "file" and world.path or world.folder end,
    CurrentTime = function(world) return dates.show(world.time) end,
    CurrentTimeNum = function(world) return game.quirks.hasCurrentTimeNum and world.time or wrapper.absent end,
    StartTime = function(world) return dates.show(world.startTime) end,
    Duration = function(world) return ("%d.%s"):format(world.duration // 86400, os.date("!%H:%M:%S", world.duration)) end,
    TimeCompression = function(world)
      return game.quirks.compressionReads == "rate" and scenario.rate() or world.compression
    end,
  },
})

function reads.VP_GetScenario() return wrap(game.world) end
function reads.GetBuildNumber() return game.quirks.buildNumber end
function reads.ScenEdit_CurrentTime() return game.world.time end
function reads.ScenEdit_GetWeather() return game.copy(game.world.weather) end

function writes.VP_SetTimeCompression(code) game.world.compression = values.integer(code, "the compression", 0, 5) end

function writes.SetScenarioTitle(title)
  game.world.name = values.text(title, "The title")
  return true
end

local function moved(moment, date, time, order)
  return (date and dates.day(date, order) or moment - moment % 86400)
    + (time and dates.timeOfDay(time) or moment % 86400)
end

function writes.ScenEdit_SetTime(given)
  local args, world = values.args(given), game.world
  -- A format that is not in upper case counts as none.
  local format = args.dateformat and args.dateformat == args.dateformat:upper() and args.dateformat
  local order = format and dates.orderOf(format) or "DMY"
  local time = moved(world.time, args.date, args.time, order)
  local start =
    moved(world.startTime, args.startdate, args.starttime, game.quirks.startDateObeysFormat and order or "DMY")
  world.duration = args.duration and dates.span(args.duration, { 86400, 3600, 60 }) or world.duration
  world.time, world.startTime = time, start
  return time
end

function writes.ScenEdit_SetWeather(temperature, rainfall, cloud, sea)
  game.world.weather = {
    temp = values.number(temperature, "temperature"),
    rainfall = values.number(rainfall, "rainfall", 0, 50),
    undercloud = values.number(cloud, "cloud", 0, 1),
    seastate = values.integer(sea, "sea state", 0, 9),
  }
  return true
end

local function keys(...)
  if game.quirks.keyStore == "refused" and not game.inConsole then game.refuse("The key store is not available") end
  for position = 1, select("#", ...) do
    if type((select(position, ...))) ~= "string" then game.refuse("The key store holds only strings") end
  end
  return game.world.keys
end

function reads.ScenEdit_GetKeyValue(key) return keys(key)[key] or "" end

function writes.ScenEdit_SetKeyValue(key, value) keys(key, value)[key] = value end

function writes.ScenEdit_ClearKeyValue(key)
  local existed = keys(key)[key] ~= nil
  game.world.keys[key] = nil
  if key == "" then game.world.keys = {} end
  return existed or key == ""
end

return scenario
