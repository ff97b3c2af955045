-- What a cargo mission is to move.
local use = ...
local k = use("kernel")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mission_options = use("domains/mission_options")
local settings = use("domains/settings")

local handlers = {}

local function assigned(ctx, mission)
  return fields.read_all(ctx, k.types.AssignedCargo, k.get(mission, "assignedCargo"))
end

-- Whether a unit of the player is that object or carries it; nil if the search needs another tick.
local function player_has(ctx, side, guid)
  if find.visible_unit(ctx, guid) then return true end
  local carriers, first = k.list(k.get(side, "units")), ctx.state.next_carrier or 1
  for position = first, #carriers do
    ctx.state.next_carrier = position
    if position > first and k.spent() then return nil end
    local carrier = find.visible_unit(ctx, fog.id(carriers[position]))
    if find.includes(fields.read_all(ctx, k.types.Cargo, k.get(carrier, "cargo")), guid) then return true end
  end
  return false
end

local function change(mission, args)
  local method = (args.action == "assign" and "add" or "remove") .. "AssignedCargo"
  if args.cargo_kind == "mount" then return mission[method .. "Mount"](mission, args.dbid, args.quantity) end
  return mission[method](mission, args.object_type, args.dbid, args.cargo_guid)
end

handlers["mission.cargo.update"] = function(args, ctx)
  local is_mount = args.cargo_kind == "mount"
  settings.require(not is_mount or (args.quantity and not args.object_type and not args.cargo_guid), "A mount takes dbid and quantity.")
  settings.require(is_mount or (args.object_type and args.cargo_guid and not args.quantity), "An object takes dbid, object_type and cargo_guid.")
  local mission, side = find.mission_and_side(ctx, args)
  settings.require(mission_options.open(ctx, side, mission).class == "cargo", "Only a cargo mission has cargo.")
  local before = assigned(ctx, mission)
  if ctx.live and args.cargo_guid and not find.includes(before, args.cargo_guid) then
    local owned = player_has(ctx, side, args.cargo_guid)
    if owned == nil then return k.AGAIN end
    if not owned then k.fail("NOT_FOUND", "cargo_guid names no cargo of your side. Nothing changed.") end
  end

  -- These methods may return nil having worked, or true having done nothing.
  local _, reason = k.try(change, mission, args)
  local after = assigned(ctx, find.mission(side, fog.id(mission)))
  if settings.equal(before, after) then k.fail("CMO_LUA_ERROR", reason or "The game left the mission's cargo as it was.") end
  return { mission_guid = fog.id(mission), action = args.action, assigned_cargo = after }
end

return handlers
