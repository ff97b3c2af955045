-- Reading the loose values that scripts send, and writing the loose ones that the game gives back.
local use = ...
local game, wrapper = use("game"), use("wrapper")
local values = {}

-- Keys of argument tables ignore case.
function values.args(given)
  if type(given) ~= "table" or wrapper.isUserdata(given) then game.refuse("A table of arguments is needed") end
  local args = {}
  for key, value in pairs(given) do
    args[type(key) == "string" and key:lower() or key] = value
  end
  return args
end

function values.number(value, what, least, most)
  local number = tonumber(value)
  if not number or number * 0 ~= 0 or number < (least or number) or number > (most or number) then
    game.refuse("Invalid value '%s' for %s", value, what)
  end
  return number
end

function values.integer(value, what, least, most)
  return math.tointeger(values.number(value, what, least, most)) or game.refuse("%s must be a whole number", what)
end

function values.text(value, what)
  if type(value) ~= "string" and type(value) ~= "number" or value == "" then game.refuse("%s is missing", what) end
  return tostring(value)
end

local truths = { ["true"] = true, yes = true, ["1"] = true, ["false"] = false, no = false, ["0"] = false }

function values.boolean(value, default)
  if value == nil then return default or false end
  local truth = truths[tostring(value):lower()]
  if truth == nil then game.refuse("'%s' is not true or false", value) end
  return truth
end

function values.list(value) return type(value) == "table" and value or { value } end

-- "A B 7=C D" numbers its names 0, 1, 7, 8. Aliases are accepted, and read back under the proper name.
function values.codes(what, words, aliases)
  local codes, byName, code = { names = {} }, {}, 0
  for word in words:gmatch("%S+") do
    local number, name = word:match("^(%-?%d+)=(.+)")
    code = tonumber(number) or code
    codes.names[code], byName[(name or word):lower()] = name or word, code
    code = code + 1
  end
  for alias, target in pairs(aliases or {}) do
    byName[alias:lower()] = target
  end

  function codes.find(value)
    if wrapper.isUserdata(value) then value = value.value__ end
    local number = tonumber(value) and math.tointeger(tonumber(value))
    return byName[tostring(value):lower()] or codes.names[number] and number or nil
  end
  function codes.parse(value) return codes.find(value) or game.refuse("Invalid value '%s' for %s", value, what) end
  function codes.show(number) return values.enum(codes.names[number], number) end
  return codes
end

local function label(enum) return enum.label .. ": " .. enum.value__ end
local wrapEnum = wrapper.class({
  name = "Enum",
  plain = "value__",
  describe = label,
  methods = { ToString = function(enum) return enum.label end },
})

function values.enum(name, number)
  local enum, form = { label = name, value__ = number }, game.quirks.enums
  return form == "userdata" and wrapEnum(enum)
    or form == "labelled" and label(enum)
    or form == "name" and name
    or number
end

local spellings =
  { YesNo = { "Yes", "No" }, TrueFalse = { "True", "False" }, number = { 1, 0 }, boolean = { true, false } }

-- A boolean or a number as the game's looser tables give it.
function values.loose(value)
  if type(value) == "boolean" then return spellings[game.quirks.booleans][value and 1 or 2] end
  return type(value) == "number" and game.quirks.numbersAsText and tostring(value) or value
end

function values.spelling(live, documented) return game.quirks.keySpelling == "live" and live or documented end

-- Lists of attackers and targets start at 0, and are nil when empty.
function values.fromZero(list) return #list > 0 and table.move(list, 1, #list, 0, {}) or nil end

values.throttle =
  values.codes("throttle", "FullStop Loiter Cruise Full Flank None", { Creep = 1, Military = 3, Afterburner = 4 })
values.proficiency = values.codes("proficiency", "Novice Cadet Regular Veteran Ace")
values.awareness = values.codes("awareness", "-1=Blind Normal AutoSideID AutoSideAndUnitID Omniscient")
values.stance =
  values.codes("posture", "Neutral Friendly Unfriendly Hostile Unknown", { N = 0, F = 1, U = 2, H = 3, X = 4 })
values.classification = values.codes("classification", "Unknown KnownDomain KnownType KnownClass PreciseID")
values.unitType =
  values.codes("type", "1=Aircraft Ship Submarine Facility Aimpoint Weapon Satellite", { Air = 1, Sub = 3 })

function values.postureLetter(value)
  local position = values.stance.parse(value) + 1
  return ("NFUHX"):sub(position, position)
end

return values
