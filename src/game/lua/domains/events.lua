-- Events and their triggers, conditions and actions. Never for a player: they hold the scenario's secrets.
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local event_parts = use("domains/event_parts")
local fields = use("domains/fields")
local fog = use("domains/fog")
local settings = use("domains/settings")

local handlers = {}

local function reply(operation, data)
  return { operation = operation, accepted = true, data = k.nullable(data) }
end

local function lookup(id, level)
  return (k.try(ScenEdit_GetEvent, id, level))
end

local function event_named(id, level)
  return lookup(id, level) or k.fail("NOT_FOUND", "There is no such event. cmo_event_list gives them.")
end

handlers["event.list"] = function(args, ctx)
  local events = fields.read_all(ctx, k.types.EventRecord, (k.try(ScenEdit_GetEvents, args.level)))
  return bounded.lists(reply("event.list", events), { "data" }, args.cursor)
end

handlers["event.get"] = function(args, ctx)
  return reply("event.get", fields.read(ctx, k.types.EventRecord, event_named(args.event_id_or_name, args.level)))
end

handlers["event.set"] = function(args, ctx)
  local id, order = args.event_id_or_name, settings.write(ctx, args, {})
  local changes = #settings.given(ctx, args) - 1
  settings.require(args.mode ~= "update" or changes > 0, "Give at least one change.")
  settings.require(args.mode ~= "remove" or changes == 0, "remove takes no other settings.")
  settings.require(args.mode ~= "add" or not args.new_description, "With add, event_id_or_name is the new event's name.")
  event_parts.protect_event(id)
  event_parts.protect_event(args.new_description)
  if args.mode == "add" and lookup(id, 4) then k.fail("STATE_CONFLICT", "An event already has that name.") end
  local guid = args.mode ~= "add" and fog.id(event_named(id, 4)) or nil
  local function event() return lookup(guid or id, 4) end

  if args.mode == "remove" then
    local removed = fields.read(ctx, k.types.EventRecord, event())
    local _, reason = k.try(ScenEdit_SetEvent, guid, order)
    if event() then k.fail("CMO_LUA_ERROR", reason or "The game left the event in place.") end
    return reply("event.set", removed)
  end
  args.mode = nil
  settings.apply(ctx, args, event, function() k.must(ScenEdit_SetEvent, guid or id, order) end)
  return reply("event.set", fields.read(ctx, k.types.EventRecord, event()))
end

local reserved_keys = { mode = true, description = true, name = true, newname = true, rename = true, type = true, id = true, guid = true }

local function component_order(args, ctx)
  local order = settings.write(ctx, args, {})
  for key, value in pairs(args.parameters or {}) do
    settings.require(not reserved_keys[string.lower(key)], "parameters cannot hold " .. key .. ": the tool's own fields set it.")
    order[key] = k.same(key, "ScriptText") and type(value) == "string" and settings.script(value) or value
  end
  return order
end

handlers["event.component.set"] = function(args, ctx)
  local kind, id, order = args.kind, args.component_id_or_name, component_order(args, ctx)
  settings.require((args.mode == "add") == (args.component_type ~= nil), "Give component_type with add, and only then.")
  settings.require(args.mode ~= "update" or args.new_description or #k.list(args.parameters) > 0, "Give new_description or parameters.")
  if args.mode == "list" then return reply("event.component.set", fields.data(k.must(event_parts.setter(kind), order))) end

  local holders = event_parts.protect_component(kind, id)
  event_parts.protect_component(kind, args.new_description)
  if args.mode == "add" and event_parts.component(kind, id) then k.fail("STATE_CONFLICT", "A " .. kind .. " already has that name.") end
  if args.mode == "remove" and holders[1] then
    local reason = "Unlink it first, with cmo_event_component_link, from: " .. table.concat(holders, ", ") .. ". Nothing changed."
    k.fail("STATE_CONFLICT", reason, { events = holders })
  end
  local answer = fields.data(k.must(event_parts.setter(kind), order))
  settings.confirm(args.mode ~= "remove" or not event_parts.component(kind, id), "the " .. kind .. " is still there")
  return reply("event.component.set", answer)
end

handlers["event.component.link"] = function(args)
  local kind, id, replacement = args.kind, args.component_id_or_name, args.replacement_id_or_name
  settings.require((args.mode == "replace") == (replacement ~= nil), "Give replacement_id_or_name with replace, and only then.")
  event_parts.protect_event(args.event_id_or_name)
  local event = event_named(args.event_id_or_name, 0)
  local guid, before = fog.id(event), fields.data(k.get(event, kind .. "s"))
  local link = ({ trigger = ScenEdit_SetEventTrigger, condition = ScenEdit_SetEventCondition, action = ScenEdit_SetEventAction })[kind]
  -- The documentation spells the replacement's key in two ways.
  local answer = k.must(link, guid, { mode = args.mode, description = id, ReplacedBy = replacement, replaceby = replacement })
  event = event_named(guid, 0)
  local changed = before == nil or not settings.equal(before, fields.data(k.get(event, kind .. "s")))
  settings.confirm(changed or event_parts.holds(event, kind, replacement or id) == (args.mode ~= "remove"), "the event is unchanged")
  return reply("event.component.link", fields.data(answer))
end

return handlers
