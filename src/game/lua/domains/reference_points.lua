-- Reference points, fixed or following an anchor.
local use = ...
local k = use("kernel")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local settings = use("domains/settings")

local handlers = {}

local function anchor_type(side, point, guid)
  if find.among(find.points(side), guid) then return "reference_point" end
  local named = string.lower(fields.readers.text(k.get(point, "relativeto_type")) or "")
  return (named == "contact" or find.includes(k.get(side, "contacts"), guid)) and "contact" or "unit"
end

local function describe(ctx, side, point)
  local result = fields.read(ctx, k.types.ReferencePoint, point)
  local anchor = result.relative_to_guid ~= k.null and result.relative_to_guid or nil
  local kind = anchor and anchor_type(side, point, anchor)
  result.side_guid, result.relative_to_type = fog.id(side), kind or k.null
  -- The bearing and distance from a unit that the player cannot see would give its position away.
  if not anchor or (kind ~= "reference_point" and not k.same(fog.shown(ctx, "known", anchor), anchor)) then
    for name in pairs(result) do
      if string.find(name, "^relative_") or name == "bearing_type" then result[name] = k.null end
    end
  end
  return result
end

handlers["reference_point.list"] = function(args, ctx)
  local side = find.chosen_side(ctx, args)
  return k.page(args, ctx, find.points(side), function(point) return describe(ctx, side, point) end)
end

local function is_relative(args)
  return (args.relative_to_type or args.relative_to_guid or args.relative_bearing_deg or args.relative_distance_nm or args.bearing_type) ~= nil
end

local function order_for(args, ctx, side)
  settings.require(not (is_relative(args) and (args.latitude or args.longitude)), "Give a latitude and longitude, or an anchor, not both.")
  settings.require((args.relative_to_type == nil) == (args.relative_to_guid == nil), "Give relative_to_type and relative_to_guid together.")
  if args.relative_to_guid then args.bearing_type = args.bearing_type or "rotating" end
  local order = settings.write(ctx, args, { side = fog.id(side) })
  if args.relative_to_type == "unit" then order.relativeto = fog.id(find.unit(ctx, args, "relative_to_guid")) end
  if args.relative_to_type == "contact" then order.relativeto_contact = fog.id(find.contact(ctx, side, args.relative_to_guid)) end
  if args.relative_to_type == "reference_point" then order.relativeto_rp = fog.id(find.point(side, args.relative_to_guid)) end
  return order
end

local function read_again(ctx, side_guid, guid)
  local side = find.any_side(side_guid)
  return describe(ctx, side, find.point(side, guid))
end

local unanchored = "the point does not follow its anchor: older builds can only anchor to a unit"

handlers["reference_point.add"] = function(args, ctx)
  local side = find.side(ctx, args.side_guid)
  local order = order_for(args, ctx, side)
  local anchored = args.relative_to_guid and args.relative_bearing_deg and args.relative_distance_nm
  settings.require(anchored or (args.latitude and args.longitude), "Give a latitude and longitude, or an anchor with a bearing and distance.")
  local guid = fog.id(k.must(ScenEdit_AddReferencePoint, order))
  local point = read_again(ctx, order.side, guid)
  if anchored and point.relative_to_guid == k.null then
    k.try(ScenEdit_DeleteReferencePoint, { side = order.side, guid = guid })
    settings.confirm(false, unanchored)
  end
  return point
end

handlers["reference_point.update"] = function(args, ctx)
  local side = find.side(ctx, args.side_guid)
  local point = find.point(side, args.reference_point_guid)
  local before, order = describe(ctx, side, point), order_for(args, ctx, side)
  local moved = args.latitude or args.longitude
  settings.require(args.name or moved or is_relative(args) or args.clear_relative, "Give at least one change.")
  settings.require(not (args.clear_relative and is_relative(args)), "clear_relative cannot go with an anchor, bearing or distance.")
  settings.require(not k.same(args.relative_to_guid, before.guid), "A point cannot be its own anchor.")
  local anchored = before.relative_to_guid ~= k.null
  settings.require(not is_relative(args) or args.relative_to_guid or anchored, "The point has no anchor: give relative_to_type and relative_to_guid.")
  settings.require(not (moved and anchored) or args.clear_relative, "The point follows an anchor. Pass clear_relative=true to move it.")
  order.guid, order.clear = before.guid, args.clear_relative or nil
  k.must(ScenEdit_SetReferencePoint, order)

  local after = read_again(ctx, order.side, before.guid)
  settings.confirm(not args.relative_to_guid or k.same(after.relative_to_guid, args.relative_to_guid), unanchored)
  settings.confirm(not args.clear_relative or after.relative_to_guid == k.null, "the point still follows its anchor")
  local wanted = settings.wanted(ctx, args)
  if wanted.relative_bearing_deg == 360 then wanted.relative_bearing_deg = 0 end
  settings.verify(wanted, before, after)
  return after
end

return handlers
