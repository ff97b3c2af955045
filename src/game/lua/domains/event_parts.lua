-- Finds which events hold a trigger, condition or action, and protects the event that runs this bridge.
local use = ...
local k = use("kernel")
local fields = use("domains/fields")
local fog = use("domains/fog")

-- The shape of a component is undocumented, so these look through all of it for the keys that name things.
local parts = {}

local naming_keys = { guid = true, id = true, description = true, name = true }

local function walk(data, visit, key)
  if type(data) ~= "table" then return visit(data, key) end
  for inner_key, member in pairs(data) do walk(member, visit, inner_key) end
end

--- The GUIDs and names in an answer of the game, in lower case, as a set.
local function names_in(answer)
  local names = {}
  walk(fields.data(answer), function(value, key)
    if type(value) ~= "string" then return end
    if type(key) ~= "string" or naming_keys[string.lower(key)] then names[string.lower(value)] = true end
    for tag, text in string.gmatch(string.lower(value), "<(%a+)>([^<]+)<") do
      if naming_keys[tag] then names[text] = true end
    end
  end)
  return names
end

function parts.setter(kind)
  return ({ trigger = ScenEdit_SetTrigger, condition = ScenEdit_SetCondition, action = ScenEdit_SetAction })[kind]
end

--- A component as the game lists it, or nil.
function parts.component(kind, id)
  local answer = fields.data((k.try(parts.setter(kind), { mode = "list", description = id })))
  return names_in(answer)[string.lower(id)] and answer or nil
end

--- Whether the event holds that component, whichever of its names the event uses.
function parts.holds(event, kind, id)
  local held, names = names_in(k.get(event, kind .. "s")), names_in(parts.component(kind, id))
  names[string.lower(id)] = true
  for name in pairs(names) do
    if held[name] then return true end
  end
  return false
end

local function runs_bridge(answer)
  local found = false
  walk(fields.data(answer), function(value)
    found = found or (type(value) == "string" and string.find(string.lower(value), "cmoagentbridge[/\\]") ~= nil)
  end)
  return found
end

-- People build the event by hand under any name, so it is known by its script.
local function is_polling(event)
  local actions = k.get(event, "actions")
  if runs_bridge(actions) then return true end
  for name in pairs(names_in(actions)) do
    if runs_bridge(parts.component("action", name)) then return true end
  end
  return false
end

local function refuse()
  k.fail("POLICY_DENIED", "That is, or belongs to, the polling event of this bridge, which would stop answering. Nothing changed.")
end

function parts.events()
  return k.list((k.try(ScenEdit_GetEvents, 0)))
end

function parts.is_named(event, id)
  return k.same(fog.id(event), id) or k.same(k.text(k.get(event, "description")), id)
end

function parts.protect_event(id)
  for _, event in ipairs(id and parts.events() or {}) do
    if parts.is_named(event, id) and is_polling(event) then refuse() end
  end
end

--- The names of the events that hold a component. Fails if the polling event is one.
function parts.protect_component(kind, id)
  local holders = {}
  for _, event in ipairs(id and parts.events() or {}) do
    if #k.list(names_in(k.get(event, kind .. "s"))) > 0 and parts.holds(event, kind, id) then
      if is_polling(event) then refuse() end
      holders[#holders + 1] = k.text(k.get(event, "description"))
    end
  end
  return holders
end

return parts
