-- Plain values from what the game hands over: wrappers, enums as userdata, and numbers or booleans as text.
local values = {}

local function index(wrapper, property)
  return wrapper[property]
end

--- A property, or nil. A missing one may raise, or come back as its own name.
function values.get(wrapper, property)
  if type(wrapper) ~= "table" and type(wrapper) ~= "userdata" then return nil end
  local ok, value = pcall(index, wrapper, property)
  if not ok or (value == property and type(wrapper) == "userdata") then return nil end
  return value
end

function values.text(value)
  if type(value) == "string" then return value end
  if value == nil or type(value) == "function" then return nil end
  if type(value) == "table" and getmetatable(value) == nil then return nil end
  local ok, text = pcall(tostring, value)
  return ok and text or nil
end

function values.number(value)
  if type(value) == "string" then value = tonumber(value) or tonumber((string.gsub(value, ",", "."))) end
  if type(value) ~= "number" or value ~= value or math.abs(value) == math.huge then return nil end
  return math.tointeger(value) or value
end

local booleans = { yes = true, ["true"] = true, ["1"] = true, no = false, ["false"] = false, ["0"] = false }

function values.boolean(value)
  if type(value) == "boolean" then return value end
  return booleans[string.lower(values.text(values.number(value) or value) or "")]
end

local function name_of(enum)
  return enum:ToString()
end

--- The name and the number of an enum. Either is nil if the game did not give it.
function values.enum(value)
  local number = values.number(value)
  if number then return nil, number end
  local text = values.text(value)
  if text == nil then return nil, nil end
  local name, digits = string.match(text, "^(.-): (%-?%d+)$")
  if type(value) ~= "string" then
    local ok, own_name = pcall(name_of, value)
    if ok and type(own_name) == "string" then name = own_name end
    number = values.number(values.get(value, "value__"))
  end
  return name or text, number or values.number(digits)
end

local function key_order(a, b)
  if type(a) == "number" and type(b) == "number" then return a < b end
  return tostring(a) < tostring(b)
end

local function sorted_members(collection)
  local keys, members, list = {}, {}, {}
  for key, member in pairs(collection) do keys[#keys + 1], members[key] = key, member end
  table.sort(keys, key_order)
  for position, key in ipairs(keys) do list[position] = members[key] end
  return list
end

--- The members of a collection in the order of their keys. The game's may start at 0, and are nil when empty.
function values.list(collection)
  if type(collection) ~= "table" and type(collection) ~= "userdata" then return {} end
  local ok, list = pcall(sorted_members, collection)
  return ok and list or {}
end

--- Whether two ids are the same. Their letter case varies.
function values.same(a, b)
  return type(a) == "string" and type(b) == "string" and string.lower(a) == string.lower(b)
end

return values
