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
  -- Whether it reads back as the rate or as the code is unconfirmed.
  local accepted = observed == multipliers[args.code] or observed == args.code
  return { code = args.code, observed_time_compression = observed, accepted = accepted }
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

local function moment(args, field)
  if not args[field] then return nil end
  local year, month, day, time = dates.moment(args[field], field)
  return { year = year, month = month, day = day, time = time, iso = year .. "-" .. month .. "-" .. day .. "T" .. time .. "Z" }
end

-- Whether the start date obeys DateFormat is unconfirmed, so each order of its parts is tried until it reads back right.
local function set_start(ctx, start)
  local year, month, day, reason = start.year, start.month, start.day, nil
  for _, parts in ipairs({ { year, month, day }, { day, month, year }, { month, day, year } }) do
    local done, problem = k.try(ScenEdit_SetTime, { DateFormat = "YYYYMMDD", StartDate = table.concat(parts, "."), StartTime = start.time })
    local now = describe(ctx).start_time
    if now == start.iso or (done and now == k.null) then return end
    reason = reason or problem
  end
  k.fail("CMO_LUA_ERROR", reason or "The game took the start for " .. tostring(describe(ctx).start_time) .. ".")
end

handlers["scenario.timeline.set"] = function(args, ctx)
  settings.require(#k.list(args) > 0, "Give at least one of current_time, start_time and duration.")
  local current, start, before = moment(args, "current_time"), moment(args, "start_time"), describe(ctx)
  local order, wanted = { DateFormat = "YYYYMMDD", Duration = args.duration }, {}
  if current then
    order.Date, order.Time = table.concat({ current.year, current.month, current.day }, "."), current.time
    wanted.current_time = current.iso
  end
  if args.duration then
    local days, hours, minutes = string.match(args.duration, "(%d+):(%d+):(%d+)")
    wanted.duration_seconds = ((tonumber(days) * 24 + tonumber(hours)) * 60 + tonumber(minutes)) * 60
  end
  if start then set_start(ctx, start) end
  if #k.list(wanted) > 0 then k.must(ScenEdit_SetTime, order) end
  local after = describe(ctx)
  settings.verify(wanted, before, after)
  return after
end

return handlers
