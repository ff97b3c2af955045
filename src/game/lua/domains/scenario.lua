-- The scenario's title, clock, speed and weather.
local use = ...
local k = use("kernel")
local dates = use("domains/dates")
local fields = use("domains/fields")
local settings = use("domains/settings")

local handlers = {}

local function describe(ctx)
  local scenario = fields.read(ctx, k.types.Scenario, k.must(VP_GetScenario))
  local now = k.number(k.must(ScenEdit_CurrentTime))
  scenario.current_time_seconds = k.nullable(now)
  scenario.current_time = k.nullable(dates.iso(now))
  scenario.start_time = k.nullable(dates.iso(scenario.start_time_seconds))
  return scenario
end

local function weather(ctx)
  return fields.read(ctx, k.types.Weather, k.must(ScenEdit_GetWeather))
end

handlers["scenario.get"] = function(_, ctx) return describe(ctx) end
handlers["scenario.weather.get"] = function(_, ctx) return weather(ctx) end

local multipliers = { [0] = 1, 2, 5, 15, 30, 150 }

handlers["scenario.time_compression.set"] = function(args, ctx)
  -- It returns nothing, so only a reason shows a failure.
  local _, reason = k.try(VP_SetTimeCompression, args.code)
  if reason then k.fail("CMO_LUA_ERROR", reason) end
  local observed = describe(ctx).time_compression
  return { code = args.code, observed_time_compression = observed, accepted = observed == multipliers[args.code] }
end

handlers["scenario.weather.set"] = function(args, ctx)
  local before = weather(ctx)
  k.must(ScenEdit_SetWeather, args.temperature_c, args.rainfall, args.undercloud_fraction, args.sea_state)
  local after = weather(ctx)
  settings.verify(args, before, after)
  return after
end

handlers["scenario.title.set"] = function(args, ctx)
  local before = describe(ctx)
  k.must(SetScenarioTitle, args.title)
  local after = describe(ctx)
  settings.verify(args, before, after)
  return after
end

handlers["scenario.timeline.set"] = function(args, ctx)
  settings.require(next(args) ~= nil, "Give at least one of current_time, start_time and duration.")
  local order, wanted = { DateFormat = "YYYYMMDD", Duration = args.duration }, {}
  for field, prefix in pairs({ current_time = "", start_time = "Start" }) do
    if args[field] then
      local year, month, day, time = dates.moment(args[field], field)
      order[prefix .. "Date"], order[prefix .. "Time"] = year .. "." .. month .. "." .. day, time
      wanted[field] = year .. "-" .. month .. "-" .. day .. "T" .. time .. "Z"
    end
  end
  if args.duration then
    local days, hours, minutes = string.match(args.duration, "(%d+):(%d+):(%d+)")
    wanted.duration_seconds = ((tonumber(days) * 24 + tonumber(hours)) * 60 + tonumber(minutes)) * 60
  end
  local before = describe(ctx)
  k.must(ScenEdit_SetTime, order)
  local after = describe(ctx)
  settings.verify(wanted, before, after)
  -- Whether the start date obeys DateFormat is unconfirmed, and a swapped day and month must not pass.
  local start = wanted.start_time
  settings.confirm(not start or after.start_time == k.null or after.start_time == start, "the start is now " .. tostring(after.start_time))
  return after
end

return handlers
