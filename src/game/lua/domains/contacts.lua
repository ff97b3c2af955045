-- What a side believes about the units of others.
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mapping = use("domains/mapping")
local settings = use("domains/settings")

local handlers = {}

local function describe(ctx, type_fields, side, contact)
  k.spend(2)
  local result = fields.read(ctx, type_fields, contact)
  result.observer_side_guid = fog.id(side)
  return result
end

handlers["contact.list"] = function(args, ctx)
  local side = find.chosen_side(ctx, args)
  local wanted, type_field = mapping.decode("ContactType", args.contact_type), mapping.field(k.types.Contact, "type")
  return k.page(args, ctx, k.list((k.try(ScenEdit_GetContacts, fog.id(side)))), function(contact)
    if wanted and fields.value(ctx, type_field, contact) ~= wanted then return nil end
    return describe(ctx, k.types.Contact, side, contact)
  end)
end

local function detail(ctx, side, args)
  local result = describe(ctx, k.types.ContactDetail, side, find.contact(ctx, side, args.contact_guid))
  if ctx.live then
    -- What a contact fires at is its own side's knowledge.
    result.firing_at_contact_guids = {}
    for _, emission in ipairs(result.emissions) do
      if emission.solid ~= true then emission.sensor_dbid, emission.sensor_name, emission.sensor_max_range_nm = k.null, k.null, k.null end
    end
    for _, detection in ipairs(result.last_detections) do
      if detection.detector_guid == k.null then detection.detect_sensor_guid = k.null end
    end
  end
  return bounded.lists(result, { "area_of_uncertainty", "emissions", "last_detections", "potential_matches" }, args.cursor)
end

handlers["contact.get"] = function(args, ctx) return detail(ctx, find.chosen_side(ctx, args), args) end

handlers["contact.posture.set"] = function(args, ctx)
  local side = find.side(ctx, args.side_guid)
  local done, reason = settings.assign(find.contact(ctx, side, args.contact_guid), "posture", args.posture)
  if not done then k.fail("CMO_LUA_ERROR", reason) end
  local after = detail(ctx, side, args)
  settings.confirm(k.same(after.posture, args.posture), "the contact's posture is unchanged")
  return after
end

handlers["contact.weapon_allocations.get"] = function(args, ctx)
  local side = find.side(ctx, args.side_guid)
  local guid, allocations = fog.id(find.contact(ctx, side, args.contact_guid)), {}
  -- nil means none.
  for _, allocation in ipairs(fields.read_all(ctx, k.types.Allocation, (k.try(ScenEdit_WeaponAllocation, nil, guid, fog.id(side))))) do
    if not ctx.live or allocation.shooter_guid ~= k.null then allocations[#allocations + 1] = allocation end
  end
  return bounded.lists({ contact_guid = guid, allocations = allocations }, { "allocations" }, args.cursor)
end

return handlers
