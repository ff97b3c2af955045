-- Doctrine, weapon release authority (WRA) and emission control (EMCON).
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mapping = use("domains/mapping")
local settings = use("domains/settings")

local handlers = {}

-- The game's selector for a scope, the GUID of what it selects, and its side.
local function select_scope(args, ctx)
  local field = args.scope .. "_guid"
  settings.require(args[field], "The scope " .. args.scope .. " needs " .. field .. ".")
  settings.require(args.scope == "unit" or not args.unit_guid, "Only the scope unit takes unit_guid.")
  settings.require(args.scope == "mission" or not args.mission_guid, "Only the scope mission takes mission_guid.")
  if args.scope == "mission" then
    local mission, side = find.mission_and_side(ctx, args)
    return { side = fog.id(side), mission = fog.id(mission) }, fog.id(mission), side
  end
  local side = args.side_guid and find.side(ctx, args.side_guid)
  if args.scope == "side" then return { side = fog.id(side) }, fog.id(side), side end
  local guid = fog.id(find.unit(ctx, args, "unit_guid", side))
  return { guid = guid }, guid, side
end

local function doctrine(args, ctx, actual)
  local selector, guid = select_scope(args, ctx)
  selector.actual = actual
  local result = fields.read(ctx, mapping.outputs["doctrine.get"], k.must(ScenEdit_GetDoctrine, selector))
  result.scope, result.target_guid, result.actual = args.scope, guid, actual
  return result
end

handlers["doctrine.get"] = function(args, ctx) return doctrine(args, ctx, args.actual) end

handlers["doctrine.set"] = function(args, ctx)
  local values, wanted = settings.write(ctx, args, {}), settings.wanted(ctx, args)
  -- An empty table would reset every setting.
  settings.require(#k.list(values) > 0, "Give at least one setting.")
  for name, value in pairs(wanted) do
    if value == "inherit" then wanted[name] = nil end
  end
  local before = doctrine(args, ctx, true)
  k.must(ScenEdit_SetDoctrine, (select_scope(args, ctx)), values)
  local after = doctrine(args, ctx, true)
  after.unverified = settings.verify(wanted, before, after)
  return after
end

local function wra_selector(args, ctx)
  settings.require((args.contact_guid == nil) ~= (args.target_type == nil), "Give exactly one of contact_guid and target_type.")
  local selector, guid, side = select_scope(args, ctx)
  selector.contact_id = args.contact_guid and fog.id(find.contact(ctx, side, args.contact_guid))
  -- The documentation gives both names for the weapon.
  selector.target_type, selector.weapon_id, selector.weapon_dbid = args.target_type, args.weapon_dbid, args.weapon_dbid
  return selector, guid
end

local function wra(args, ctx)
  local selector, guid = wra_selector(args, ctx)
  selector.full_wra = args.full_wra or nil
  -- nil without a reason means that there are no rules.
  local rules, reason = k.try(ScenEdit_GetDoctrineWRA, selector)
  if reason then k.fail("CMO_LUA_ERROR", reason) end
  local result, numbered = fields.read(ctx, k.types.Wra, rules), {}
  for key, entry in pairs(type(rules) == "table" and rules or {}) do
    local position = string.match(string.lower(tostring(key)), "^wra_(%d+)$")
    if position then numbered[tonumber(position)] = entry end
  end
  result.scope, result.target_guid, result.entries = args.scope, guid, fields.read_all(ctx, k.types.WraEntry, numbered)
  -- The game may name the type of the true unit, which the side need not have identified.
  if ctx.live and args.contact_guid then result.target_type = k.null end
  return bounded.lists(result, { "entries" }, args.cursor)
end

handlers["doctrine.wra.get"] = wra

local wra_order = { "weapons_per_salvo", "shooters_per_salvo", "firing_range", "self_defence_range" }

local function entry_of(rules, dbid)
  for _, entry in ipairs(rules.entries) do
    if entry.weapon_dbid == dbid then return entry end
  end
  return {}
end

handlers["doctrine.wra.set"] = function(args, ctx)
  local values, wanted = {}, {}
  for position, name in ipairs(wra_order) do
    -- The game has its own words for the presets, so only numbers can be compared.
    values[position], wanted[name] = args[name], k.number(args[name])
  end
  local before = wra(args, ctx)
  k.must(ScenEdit_SetDoctrineWRA, (wra_selector(args, ctx)), values)
  local after = wra(args, ctx)
  settings.verify(wanted, entry_of(before, args.weapon_dbid), entry_of(after, args.weapon_dbid))
  return after
end

local emitters = { "radar", "sonar", "oecm" }

local function emcon_note(ctx, scope)
  local unit = scope.unit_guid and find.visible_unit(ctx, scope.unit_guid)
  if k.boolean(k.get(unit, "obeyEMCON")) == false then return "This unit does not obey EMCON: its sensors stay as they are until obey_emcon is true." end
  if k.boolean(k.get(unit, "isOperating")) == false then return "The unit is parked, so its sensors stay off. Check them after it has left." end
  return "This reaches at once only units whose obey_emcon is true."
end

handlers["emcon.set"] = function(args, ctx)
  local parts, wanted = { args.inherit and "Inherit" or nil }, {}
  for _, name in ipairs(emitters) do
    wanted[name] = args[name]
    if args[name] then parts[#parts + 1] = mapping.of(mapping.field(ctx.operation.input, name)).key .. "=" .. args[name] end
  end
  settings.require(parts[1], "Give inherit=true, or at least one of radar, sonar and oecm.")
  local level = args.scope == "group" and "unit" or args.scope
  local scope = { scope = level, [level .. "_guid"] = args.target_guid }
  local before = doctrine(scope, ctx, true)
  local kind = settings.encode(mapping.field(ctx.operation.input, "scope"), args.scope)
  -- What it returns is undocumented, so only a reason shows a failure.
  local _, reason = k.try(ScenEdit_SetEMCON, kind, before.target_guid, table.concat(parts, ";"))
  if reason then k.fail("CMO_LUA_ERROR", reason) end
  local after = doctrine(scope, ctx, true)
  return {
    scope = args.scope, target_guid = after.target_guid, inherit = args.inherit, radar = after.radar, sonar = after.sonar,
    oecm = after.oecm, unverified = settings.verify(wanted, before, after), note = emcon_note(ctx, scope),
  }
end

return handlers
