-- Reads the game's wrappers and records into results, as the manifests map them (see mapping.lua).
local use = ...
local k = use("kernel")
local fog = use("domains/fog")
local mapping = use("domains/mapping")

local fields = {}

local function scan(record, key)
  for name, value in pairs(record) do
    if k.same(name, key) then return value end
  end
end

--- The value at a dotted path. A wrapper's properties need their exact spelling; the case of a table's keys is unconfirmed.
function fields.at(source, path)
  for key in string.gmatch(path, "[^.]+") do
    local value = k.get(source, key)
    if value == nil and type(source) == "table" then
      local ok, found = pcall(scan, source, key)
      if ok then value = found end
    end
    source = value
  end
  return source
end

function fields.first(source, paths)
  for _, path in ipairs(paths) do
    local value = fields.at(source, path)
    if value ~= nil then return value end
  end
end

local deepest_data = 10

--- Any answer of the game as plain data.
function fields.data(value, depth)
  depth = depth or 0
  if type(value) == "userdata" then return k.enum(value) or k.text(value) end
  if type(value) ~= "table" then return value end
  if depth > deepest_data then return nil end
  if value[0] ~= nil then value = k.list(value) end
  local copy = {}
  for key, member in pairs(value) do copy[key] = fields.data(member, depth + 1) end
  return copy
end

local readers = { id = fog.id, boolean = k.boolean }
fields.readers = readers

function readers.data(value) return fields.data(value) end
function readers.count(value) return #k.list(value) end

function readers.number(value)
  local _, number = k.enum(value)
  return number
end

function readers.text(value)
  if type(value) == "string" then return value end
  local name, number = k.enum(value)
  return name or k.text(number)
end

function readers.value(value) return k.number(value) or readers.text(value) end
function readers.time(value) return value ~= "" and k.text(value) or nil end
function readers.delay(value) return readers.text(value) end
function readers.script(value) return k.text(value) end

function readers.hold_fire(value)
  if type(value) ~= "table" then return k.boolean(value) end
  local certain = true
  for _, status in pairs(value) do
    if mapping.decode("WeaponControl", status) ~= "Hold" and not k.boolean(status) then return false end
    -- 1 may be true, or the code of Tight.
    if k.number(status) == 1 then certain = nil end
  end
  return certain
end

function readers.ids(value, ctx, game)
  local ids, seen = {}, {}
  for _, member in ipairs(k.list(value)) do
    local id = fog.shown(ctx, game.fog, fog.id(member))
    if id and not seen[id] then ids[#ids + 1], seen[id] = id, true end
  end
  return ids
end

local function reader_of(field)
  local number = mapping.admits(field, "number") or mapping.admits(field, "integer")
  if mapping.admits(field, "boolean") then return readers.boolean end
  if mapping.admits(field, "string") then return number and readers.value or readers.text end
  return number and readers.number or readers.value
end

--- One field's value from what the game gave for it, or nil if that means nothing.
function fields.convert(ctx, field, raw)
  local game = mapping.of(field)
  if game.of and mapping.admits(field, "array") then return fields.read_all(ctx, k.types[game.of], raw) end
  if game.as == "ids" then return readers.ids(raw, ctx, game) end
  if game.as == "count" then return readers.count(raw) end
  if raw == nil or (ctx.live and game.fog == "hidden") then return nil end
  if game.of then return fields.read(ctx, k.types[game.of], raw) end
  if game.codes then return mapping.decode(game.codes, raw) or (not field.enum and readers.text(raw)) or nil end
  local value = (readers[game.as] or reader_of(field))(raw)
  if field.enum and not mapping.has(field.enum, value) then return nil end
  if game.fog then return fog.shown(ctx, game.fog, value) end
  return value
end

function fields.value(ctx, field, source)
  local game = mapping.of(field)
  return fields.convert(ctx, field, fields.first(source, game.get or { game.key }))
end

--- Every mapped field of a type, null where the game has no value.
function fields.read(ctx, type_fields, source)
  local result = k.object()
  for _, field in ipairs(type_fields) do
    if field.game then result[field.name] = k.nullable(fields.value(ctx, field, source)) end
  end
  return result
end

function fields.read_all(ctx, type_fields, collection)
  local results = {}
  for position, member in ipairs(k.list(collection)) do results[position] = fields.read(ctx, type_fields, member) end
  return results
end

return fields
