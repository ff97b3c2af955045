-- Special actions: scripts that the scenario offers a side.
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local settings = use("domains/settings")

local handlers = {}

local function records(side)
  local answer = k.try(ScenEdit_GetSpecialAction, { side = fog.id(side), mode = "list" })
  return fog.id(answer) and { answer } or k.list(answer)
end

-- The game shows a player only the active ones.
local function offered(ctx, side)
  local actions = {}
  for _, action in ipairs(fields.read_all(ctx, k.types.SpecialAction, records(side))) do
    if not ctx.live or action.active == true then actions[#actions + 1] = action end
  end
  return actions
end

local function missing()
  k.fail("NOT_FOUND", "The side has no such special action. Nothing changed.")
end

handlers["special_action.list"] = function(args, ctx)
  local items = {}
  for _, side in ipairs((args.side_guid or args.side_name) and { find.chosen_side(ctx, args) } or find.sides(ctx)) do
    for _, action in ipairs(offered(ctx, side)) do items[#items + 1] = action end
  end
  return bounded.lists({ items = items }, { "items" }, args.cursor)
end

handlers["special_action.execute"] = function(args, ctx)
  -- The game runs any side's action, and an action may rename or delete itself, so it is looked up first.
  local side = find.side(ctx, args.side_guid)
  local action = find.among(offered(ctx, side), args.action_guid) or missing()
  if action.active == false then k.fail("STATE_CONFLICT", "The special action is not active. Nothing changed.") end
  local done, reason = k.try(ScenEdit_ExecuteSpecialAction, action.guid)
  if not done then
    -- A script's error can quote the script, or name what it was working on.
    k.fail("CMO_LUA_ERROR", not ctx.live and reason or "The special action failed. Part of it may have run.")
  end
  local after = find.among(offered(ctx, side), action.guid)
  return { action_guid = action.guid, name = action.name, accepted = true, active = after ~= nil and after.active, repeatable = action.repeatable }
end

local function reply(operation, record)
  return { operation = operation, accepted = true, data = k.nullable(fields.data(record)) }
end

handlers["special_action.create"] = function(args, ctx)
  local side = find.side(ctx, args.side_guid)
  local function record() return find.among(records(side), nil, args.name, "special actions") end
  if record() then k.fail("STATE_CONFLICT", "The side already has a special action of that name.") end
  k.must(ScenEdit_AddSpecialAction, settings.write(ctx, args, { side = fog.id(side), description = "" }))
  settings.confirm(record(), "the side has no such special action")
  return reply("special_action.create", record())
end

handlers["special_action.update"] = function(args, ctx)
  local side, id = find.side(ctx, args.side_guid), args.action_id_or_name
  local removing = args.mode == "remove"
  settings.require(removing == (settings.given(ctx, args)[1] == nil), "Give at least one change with update, and none with remove.")
  local before = find.among(records(side), id, id, "special actions") or missing()
  local order = settings.write(ctx, args, { side = fog.id(side), ActionNameOrID = fog.id(before), mode = removing and "remove" or nil })
  local function record() return find.among(records(side), order.ActionNameOrID) end
  settings.apply(ctx, args, record, function() k.must(ScenEdit_SetSpecialAction, order) end)
  settings.confirm(not (removing and record()), "the special action is still there")
  return reply("special_action.update", record() or before)
end

return handlers
