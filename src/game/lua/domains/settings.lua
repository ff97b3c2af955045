-- Writes a tool's arguments under the game's keys, and proves the write: the game ignores in silence what it does not take.
local use = ...
local k = use("kernel")
local json = use("json")
local fields = use("domains/fields")
local mapping = use("domains/mapping")

local settings = {}

function settings.require(condition, reason)
  if not condition then k.fail("INVALID_ARGUMENT", reason) end
end

function settings.deny_player(ctx, condition, reason)
  if ctx.live and condition then k.fail("POLICY_DENIED", reason) end
end

--- Fails unless the game did what it claimed.
function settings.confirm(condition, what)
  if not condition then k.fail("CMO_LUA_ERROR", "The game reported no error, but " .. what .. ".") end
end

--- The game reads a script of several lines only with CRLF.
function settings.script(text)
  return (string.gsub(string.gsub(text, "\r\n?", "\n"), "\n", "\r\n"))
end

--- The mapped input fields that the caller gave.
function settings.given(ctx, args)
  local given = {}
  for _, field in ipairs(ctx.operation.input) do
    if mapping.of(field) and args[field.name] ~= nil then given[#given + 1] = field end
  end
  return given
end

function settings.encode(field, value)
  local game = mapping.of(field)
  if game.values then return game.values[value] end
  if game.as == "script" then return settings.script(value) end
  if not game.codes then return value end
  local name, code = mapping.decode(game.codes, value)
  return game.send == "code" and code or name
end

--- Adds the given arguments to a table for the game.
function settings.write(ctx, args, into)
  for _, field in ipairs(settings.given(ctx, args)) do into[field.game.key] = settings.encode(field, args[field.name]) end
  return into
end

--- The given arguments as they should read back.
function settings.wanted(ctx, args)
  local wanted = {}
  for _, field in ipairs(settings.given(ctx, args)) do
    local value = args[field.name]
    if field.game.codes then value = mapping.decode(field.game.codes, value) end
    wanted[field.name] = field.game.as == "script" and settings.script(value) or value
  end
  return wanted
end

function settings.equal(a, b)
  if type(a) == "number" and type(b) == "number" then return math.abs(a - b) <= 1e-4 end
  if type(a) == "table" and type(b) == "table" then return k.same(json.encode(a), json.encode(b)) end
  return a == b
end

--- Fails if a wanted value reads as it did before. One that the game changed in its own way stands, as read back.
--- Returns the names of those that cannot be read or compared, or nil.
function settings.verify(wanted, before, after)
  local ignored, unverified = {}, {}
  for name, value in pairs(wanted) do
    local now = after[name]
    if now == nil or now == k.null or type(now) ~= type(value) then
      unverified[#unverified + 1] = name
    elseif not settings.equal(now, value) and settings.equal(now, before[name]) then
      ignored[#ignored + 1] = name
    end
  end
  table.sort(ignored)
  table.sort(unverified)
  if #ignored > 0 then
    local reason = "The game did not apply " .. table.concat(ignored, ", ") .. ". The other settings of this order stand."
    k.fail("CMO_LUA_ERROR", reason, { not_applied = ignored })
  end
  return unverified[1] and unverified or nil
end

--- Runs `write`, with the given settings read before and after it from what `source()` gives.
function settings.apply(ctx, args, source, write)
  local given = settings.given(ctx, args)
  local before = fields.read(ctx, given, source())
  write()
  return settings.verify(settings.wanted(ctx, args), before, fields.read(ctx, given, source()))
end

local function assign(wrapper, property, value)
  wrapper[property] = value
  return true
end

--- Assigns to a wrapper's property: true, or nil and the game's reason.
function settings.assign(wrapper, property, value)
  return k.try(assign, wrapper, property, value)
end

return settings
