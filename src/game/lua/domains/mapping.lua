-- What `x-game` on a field of the manifests means. It is the game's key, or an object with:
--   key      the key to write, and to read unless `get` is given
--   get      the paths to read, of which the first that has a value counts
--   as       a reader or writer other than that of the field's type (see fields.lua and settings.lua)
--   of       the type of a nested record, or of a list's members
--   codes    names for the game's numbers: a list counted from 0, or a type whose enum has the names, then their codes
--   send     "code" to write the number in place of the name
--   values   the game's value for each of ours
--   fog      in LIVE_PLAYER: "hidden", "own" (only the player's units) or "known" (and others as their contacts)
--   check    on an order to a unit: the game shows the new value at once
--   classes  the mission classes that have it; `on` gives other classes with their own key, `needed` those that need it
--   own      on a mission option: it is a property of the mission, not of its option table
--   reads    other spellings that the game reads back
local use = ...
local k = use("kernel")
local generated = use("generated/mappings")

local mapping = { outputs = generated.outputs }

function mapping.has(list, wanted)
  for _, member in ipairs(list or {}) do
    if member == wanted then return true end
  end
  return false
end

function mapping.of(field)
  if type(field.game) == "string" then field.game = { key = field.game } end
  return field.game
end

function mapping.field(fields, name)
  for _, field in ipairs(fields) do
    if field.name == name then return field end
  end
end

function mapping.admits(field, json_type)
  return field.type == json_type or (type(field.type) == "table" and mapping.has(field.type, json_type))
end

local function spelling(name)
  return (string.gsub(string.lower(name), "[_ ]", ""))
end

local indexes = {}

local function index_of(codes)
  if indexes[codes] then return indexes[codes] end
  local names, numbers, index = {}, {}, { name_of = {}, code_of = {} }
  for _, member in ipairs(generated.enums[codes] or codes) do
    local list = type(member) == "string" and names or numbers
    list[#list + 1] = member
  end
  for position, name in ipairs(names) do
    local code = #numbers == 0 and position - 1 or numbers[position]
    index.name_of[spelling(name)], index.code_of[name] = name, code
    if code then index.name_of[code] = name end
  end
  indexes[codes] = index
  return index
end

--- Our name and the game's code for a value that comes as either, or nil if `codes` lacks it.
function mapping.decode(codes, value)
  local index = index_of(codes)
  local text, number = k.enum(value)
  local name = text and index.name_of[spelling(text)] or number and index.name_of[number]
  return name, name and index.code_of[name]
end

return mapping
