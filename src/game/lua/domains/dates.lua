-- Dates for a game whose own order of day and month depends on the edition and the locale.
local use = ...
local k = use("kernel")
local settings = use("domains/settings")

local dates = {}
local month_days = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 }

--- The year, month and day at the start of `text`, as texts.
function dates.day(text, field)
  local year, month, day = string.match(text, "^(%d%d%d%d)[-/](%d%d)[-/](%d%d)")
  local y, m, d = tonumber(year or 0), tonumber(month or 0), tonumber(day or 0)
  local leap = m == 2 and y % 4 == 0 and (y % 100 ~= 0 or y % 400 == 0)
  settings.require(d >= 1 and d <= (leap and 29 or month_days[m] or 0), field .. " must begin with a real date, as YYYY-MM-DD.")
  return year, month, day
end

--- The year, month, day and HH:MM:SS of an ISO 8601 time in UTC.
function dates.moment(text, field)
  local year, month, day = dates.day(text, field)
  local hour, rest = string.match(text, "^..........[T ](%d%d)(:[0-5]%d:[0-5]%d)Z?$")
  settings.require(hour and tonumber(hour) < 24, field .. " must be YYYY-MM-DDTHH:MM:SS, in UTC.")
  return year, month, day, hour .. rest
end

function dates.iso(seconds)
  local ok, text = pcall(os.date, "!%Y-%m-%dT%H:%M:%SZ", math.floor(k.number(seconds) or 0))
  return ok and k.number(seconds) and text or nil
end

local first_build_with_formats = 1825

--- A time as a mission's options take it.
function dates.for_mission(text, field)
  local year, month, day, time = dates.moment(text, field)
  local build = k.text((k.try(GetBuildNumber))) or ""
  local number = tonumber(string.match(build, "Build%s*(%d+)") or string.match(build, "^%d+") or "")
  if number and number < first_build_with_formats then return day .. "/" .. month .. "/" .. year .. " " .. time end
  return year .. "-" .. month .. "-" .. day .. " " .. time .. "!yyyy-MM-dd HH:mm:ss"
end

return dates
