-- The game's .NET objects as scripts meet them. Pure Lua cannot make userdata, so these are empty tables that the
-- scripts' `type`, `pairs` and `next` treat as userdata.
local use = ...
local game, usage = use("game"), use("usage")
local wrapper = {}

local objects = setmetatable({}, { __mode = "k" })
local classes = setmetatable({}, { __mode = "k" })

function wrapper.isUserdata(value) return objects[value] ~= nil end

function wrapper.summary(value)
  local object = objects[value]
  return object.guid and { guid = object.guid, name = object.name } or classes[value].describe(object)
end

-- What a getter returns for a property that this build of the game does not have.
wrapper.absent = {}

local function miss(class, name)
  usage.add("propertyMisses")
  if game.quirks.missingProperty == "raise" then error(("%s has no member '%s'"):format(class.name, name), 3) end
  return game.quirks.missingProperty == "name" and name or nil
end

local function fieldsOf(class, object)
  local fields = {}
  for name, get in pairs(class.get) do
    if get(object) ~= wrapper.absent then fields[#fields + 1] = "." .. name end
  end
  for name in pairs(class.methods) do
    fields[#fields + 1] = ":" .. name
  end
  table.sort(fields)
  return fields
end

-- class: name; plain, the properties that are the object's own fields; get, set and methods, by name; describe.
-- Returns the function that wraps an object.
function wrapper.class(class)
  class.get, class.set, class.methods = class.get or {}, class.set or {}, class.methods or {}
  for name in (class.plain or ""):gmatch("%S+") do
    class.get[name] = function(object) return object[name] end
  end
  class.describe = class.describe
    or function(object)
      return ("%s {\n guid = '%s',\n name = '%s',\n}"):format(class.name:lower(), object.guid, object.name)
    end
  local metatable = { __metatable = "userdata" }

  function metatable.__index(proxy, name)
    local object, get, method = objects[proxy], class.get[name], class.methods[name]
    usage.add("propertyReads")
    if name == "fields" then return fieldsOf(class, object) end
    if method then
      return function(self, ...)
        if self ~= proxy then error(("%s.%s must be called with ':'"):format(class.name, name), 2) end
        return method(object, ...)
      end
    end
    if not get then return (miss(class, name)) end
    local value = get(object)
    if value == wrapper.absent then return (miss(class, name)) end
    return value
  end

  function metatable.__newindex(proxy, name, value)
    if not class.set[name] then error(("%s.%s cannot be assigned"):format(class.name, name), 2) end
    local object = objects[proxy]
    local ok, failure = pcall(class.set[name], object, value)
    if not game.inConsole then usage.called(class.name .. "." .. name, { object.guid, tostring(value) }) end
    if not ok then error(game.reason(failure), 2) end
  end

  function metatable.__tostring(proxy) return class.describe(objects[proxy]) end
  function metatable.__len() error("attempt to get length of a userdata value", 2) end
  function metatable.__pairs() error("bad argument #1 to 'pairs' (table expected, got userdata)", 3) end

  return function(object)
    if not object then return nil end
    local proxy = setmetatable({}, metatable)
    objects[proxy], classes[proxy] = object, class
    return proxy
  end
end

return wrapper
