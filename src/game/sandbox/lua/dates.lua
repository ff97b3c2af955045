-- Scenario time is Unix seconds in UTC.
local use = ...
local game = use("game")
local dates = {}

function dates.seconds(year, month, day)
  local shifted = month <= 2 and year - 1 or year
  local dayOfYear = (153 * ((month + 9) % 12) + 2) // 5 + day - 1
  local seconds = (shifted * 365 + shifted // 4 - shifted // 100 + shifted // 400 + dayOfYear - 719468) * 86400
  local check = year >= 1 and year <= 9999 and os.date("!*t", seconds)
  if not check or check.month ~= month or check.day ~= day then game.refuse("There is no such date") end
  return seconds
end

local function numbersIn(value)
  local numbers = {}
  for digits in tostring(value):gmatch("%d+") do
    numbers[#numbers + 1] = math.tointeger(tonumber(digits))
  end
  return numbers
end

function dates.timeOfDay(value)
  local hour, minute, second = table.unpack(numbersIn(value))
  second = second or 0
  if not minute or hour > 23 or minute > 59 or second > 59 then game.refuse("Invalid time '%s'", value) end
  if tostring(value):upper():find("[AP]M") then hour = hour % 12 + (tostring(value):upper():find("PM") and 12 or 0) end
  return hour * 3600 + minute * 60 + second
end

-- The order that a format such as "yyyy-MM-dd" or "DDMMYYYY" gives, or nil.
function dates.orderOf(format)
  local order = format:upper():match("^[^ T]*"):gsub("[^YMD]", ""):gsub("Y+", "Y"):gsub("M+", "M"):gsub("D+", "D")
  return (order == "YMD" or order == "DMY" or order == "MDY") and order or nil
end

function dates.day(value, order)
  local numbers = numbersIn(value)
  if #numbers ~= 3 then game.refuse("Invalid date '%s'", value) end
  return dates.seconds(numbers[order:find("Y")], numbers[order:find("M")], numbers[order:find("D")])
end

-- A date and a time, with an optional "!format". Without one the day comes before the month wherever it can.
function dates.parse(value)
  if type(value) == "number" then return math.floor(value) end
  local moment, format = tostring(value):match("^([^!]*)!?(.*)")
  local day, time = moment:match("^%s*([^ T]*)[ T]*(.-)%s*$")
  local numbers, order = numbersIn(day), dates.orderOf(format)
  if not order and #numbers == 3 then
    if numbers[1] > 31 then
      order = numbers[3] <= 12 and "YDM" or "YMD"
    else
      order = numbers[2] <= 12 and "DMY" or "MDY"
    end
  end
  return dates.day(day, order) + (time == "" and 0 or dates.timeOfDay(time))
end

-- `units` has the seconds in each of the parts that colons separate.
function dates.span(value, units)
  local numbers, seconds = numbersIn(value), 0
  if #numbers ~= #units then game.refuse("Invalid duration '%s'", value) end
  for position, unit in ipairs(units) do
    seconds = seconds + numbers[position] * unit
  end
  return seconds
end

function dates.show(seconds, order)
  if not seconds then return "" end
  local date = os.date("!*t", seconds)
  local parts = { Y = date.year, M = date.month, D = date.day }
  local day = (order or game.quirks.dateOrder):gsub(".", function(letter) return "/" .. parts[letter] end)
  return ("%s %d:%02d:%02d"):format(day:sub(2), date.hour, date.min, date.sec)
end

return dates
