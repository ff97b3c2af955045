-- Reading units, and placing new ones.
local use = ...
local k = use("kernel")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mapping = use("domains/mapping")
local settings = use("domains/settings")

local units = {}

function units.describe(ctx, unit)
  -- A wrapper is slow, and each of these properties costs the game about as much as a call.
  k.spend(8)
  local result = fields.read(ctx, k.types.Unit, unit)
  local submerged = result.type == "Submarine" and k.number(result.altitude)
  result.depth = submerged and math.max(0, -submerged) or k.null
  return result
end

local quick_types = { "Aircraft", "Ship", "Submarine", "Facility" }

local function units_by(side, unit_type)
  return side:unitsBy(unit_type)
end

local function contains(text, part)
  return string.find(string.lower(text or ""), string.lower(part), 1, true) ~= nil
end

local function named_entries(args, side)
  local entries, only = {}, {}
  for _, guid in ipairs(args.unit_guids or {}) do only[string.lower(guid)] = true end
  for _, entry in ipairs(k.list(k.get(side, "units"))) do
    local guid, name = fog.id(entry), find.name(entry)
    if guid and (not args.unit_guids or only[string.lower(guid)]) and contains(name, args.name_contains or "") then
      entries[#entries + 1] = { guid = guid, name = name or k.null }
    end
  end
  return entries
end

-- The entries that pass the filters, with their types; nil if that needs another tick.
-- `side.units` also has gun bursts, which the game cannot find.
local function typed_entries(ctx, args, side)
  local types = ctx.state.types
  if not types then
    types = {}
    ctx.state.types = types
    for _, unit_type in ipairs(quick_types) do
      for _, entry in ipairs(k.list((k.try(units_by, side, unit_type)))) do types[fog.id(entry) or ""] = unit_type end
    end
  end
  local entries, looked = {}, false
  for _, entry in ipairs(named_entries(args, side)) do
    if types[entry.guid] == nil then
      if looked and k.spent() then return nil end
      types[entry.guid], looked = fields.readers.text(k.get(find.visible_unit(ctx, entry.guid), "type")) or false, true
    end
    entry.type = types[entry.guid]
    if entry.type and (not args.unit_type or k.same(entry.type, args.unit_type)) then entries[#entries + 1] = entry end
  end
  return entries
end

local function page_of_units(args, ctx, describe)
  local side = find.chosen_side(ctx, args)
  local entries = not args.unit_type and named_entries(args, side) or typed_entries(ctx, args, side)
  if not entries then return k.AGAIN end
  return k.page(args, ctx, entries, function(entry)
    local unit = find.visible_unit(ctx, entry.guid)
    return unit and describe(ctx, unit)
  end)
end

units["unit.list"] = function(args, ctx) return page_of_units(args, ctx, units.describe) end

units["unit.catalog"] = function(args, ctx)
  local side = find.chosen_side(ctx, args)
  local entries = typed_entries(ctx, args, side)
  if not entries then return k.AGAIN end
  local about = { side_guid = fog.id(side), side_name = find.name(side), total_count = #entries }
  return k.page(args, ctx, entries, function(entry) return entry end, about)
end

local function status(ctx, unit)
  k.spend(3)
  return fields.read(ctx, k.types.UnitStatus, unit)
end

-- What the game's own summary holds is undocumented, so a player's is made of the fields that a player may read.
local function summary(ctx, unit)
  if not ctx.live then return k.text(unit) end
  local values, parts = status(ctx, unit), {}
  for _, field in ipairs(k.types.UnitStatus) do
    if values[field.name] ~= k.null then parts[#parts + 1] = field.name .. "=" .. tostring(values[field.name]) end
  end
  return table.concat(parts, ", ")
end

units["unit.overview"] = function(args, ctx)
  local page = page_of_units(args, ctx, summary)
  if page == k.AGAIN then return page end
  return { text = table.concat(page.items, "\n"), next_cursor = page.next_cursor }
end

units["unit.operational_status.batch"] = function(args, ctx)
  local items = {}
  for _, guid in ipairs(args.unit_guids) do
    local unit = find.visible_unit(ctx, guid)
    if unit then items[#items + 1] = status(ctx, unit) end
  end
  return { items = items, missing_count = #args.unit_guids - #items }
end

units["unit.get"] = function(args, ctx)
  settings.require((args.unit_guid == nil) ~= (args.unit_name == nil), "Give unit_guid, or a side and unit_name.")
  local side = (args.unit_name or args.side_guid or args.side_name) and find.chosen_side(ctx, args)
  if args.unit_guid then return units.describe(ctx, find.unit(ctx, args, "unit_guid", side)) end
  -- The game's own search by name takes the first match, so a name that two units share would go unnoticed.
  local guid = fog.id(find.among(k.list(k.get(side, "units")), nil, args.unit_name, "units"))
  return units.describe(ctx, guid and find.visible_unit(ctx, guid) or find.no_unit(ctx, "unit_name"))
end

units["unit.combat_status.get"] = function(args, ctx)
  local status_now = fields.read(ctx, mapping.outputs["unit.combat_status.get"], find.unit(ctx, args, "unit_guid"))
  for _, fuel in ipairs(status_now.fuels) do
    local current, most = k.number(fuel.current), k.number(fuel.max)
    fuel.percent = current and most and most > 0 and math.floor(current / most * 1000 + 0.5) / 10 or k.null
  end
  return status_now
end

local added_types = { Aircraft = "Air", Submarine = "Sub" }

units["unit.add"] = function(args, ctx)
  local side = find.side(ctx, args.side_guid)
  local placed = args.latitude ~= nil and args.longitude ~= nil and not args.base_guid
  local based = args.base_guid and args.latitude == nil and args.longitude == nil
  settings.require(placed or based, "Give base_guid, or latitude and longitude.")
  local order = settings.write(ctx, args, { side = fog.id(side), type = added_types[args.unit_type] or args.unit_type })
  order.base = based and fog.id(find.unit(ctx, args, "base_guid")) or nil
  local unit = units.describe(ctx, k.must(ScenEdit_AddUnit, order))
  return {
    unit_guid = unit.guid, name = unit.name, side_guid = order.side,
    dbid = unit.dbid, latitude = unit.latitude, longitude = unit.longitude,
  }
end

return units
