-- Which weapons reach a contact, and the order to attack it.
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mapping = use("domains/mapping")
local settings = use("domains/settings")

local handlers = {}

local domains = {}
for domain, contact_types in pairs({
  air = { "Air", "Missile", "Orbital", "Decoy_Air" },
  surface = { "Surface", "Decoy_Surface" },
  subsurface = { "Submarine", "Torpedo", "Mine", "Decoy_Sub" },
  land = { "Facility_Fixed", "Facility_Mobile", "Decoy_Land", "Installation", "AirBase", "NavalBase", "MobileGroup" },
}) do
  for _, contact_type in ipairs(contact_types) do domains[contact_type] = domain end
end

local function parties(args, ctx)
  local side = find.side(ctx, args.side_guid)
  return find.unit(ctx, args, "attacker_unit_guid", side), find.contact(ctx, side, args.contact_guid), side
end

-- Measured to where the side believes the contact to be: given its GUID, the game might use the true position.
local function geometry(ctx, attacker, contact)
  local seen = fields.read(ctx, k.types.Contact, contact)
  local place = { latitude = k.number(seen.latitude), longitude = k.number(seen.longitude), altitude = k.number(seen.altitude) }
  local horizontal = place.latitude and k.number((k.try(Tool_Range, fog.id(attacker), place)))
  local slant = horizontal and place.altitude and k.number((k.try(Tool_Range, fog.id(attacker), place, true)))
  return { domain = domains[seen.type] or "unknown", horizontal = horizontal, slant = slant }
end

local function carried(ctx, args, attacker)
  local options, by_dbid = {}, {}
  local function add(kind, store, dbid)
    for _, weapon in ipairs(store.weapons) do
      if weapon.dbid ~= k.null and (args.weapon_dbid or weapon.dbid) == weapon.dbid then
        local option = by_dbid[weapon.dbid] or { weapon_dbid = weapon.dbid, weapon_name = weapon.name, sources = {} }
        if not by_dbid[weapon.dbid] then options[#options + 1], by_dbid[weapon.dbid] = option, option end
        option.sources[#option.sources + 1] = { kind = kind, dbid = dbid, name = store.name, quantity = k.number(weapon.current) or 0 }
      end
    end
  end
  local loadout = not args.mount_dbid and k.try(ScenEdit_GetLoadout, { unitname = fog.id(attacker), LoadoutID = 0 })
  if loadout then
    loadout = fields.read(ctx, k.types.Loadout, loadout)
    add("loadout", loadout, loadout.loadout_dbid)
  end
  for _, mount in ipairs(fields.read_all(ctx, k.types.Mount, k.get(attacker, "mounts"))) do
    if (args.mount_dbid or mount.dbid) == mount.dbid and not k.same(mount.status, "Destroyed") then add("mount", mount, mount.dbid) end
  end
  return options
end

local function range_status(range, least, most)
  if not most or not range.horizontal then return "unknown" end
  if most <= 0 then return "no_domain_capability" end
  if range.horizontal > most then return "beyond_nominal_maximum" end
  return (range.slant or range.horizontal) < (least or 0) and "below_nominal_minimum" or "within_nominal_range"
end

local function assess(option, range, quantity)
  -- The loadout and the mounts can list the same stores, so they are not added up.
  local totals = { loadout = 0, mount = 0 }
  for _, source in ipairs(option.sources) do totals[source.kind] = totals[source.kind] + source.quantity end
  option.available_quantity = math.max(totals.loadout, totals.mount)
  local reach = fields.at(k.try(ScenEdit_QueryDB, "weapon", option.weapon_dbid), "ranges." .. range.domain)
  local least, most = k.number(fields.at(reach, "min")), k.number(fields.at(reach, "max"))
  option.nominal_min_range_nm, option.nominal_max_range_nm = k.nullable(least), k.nullable(most)
  option.range_status = range_status(range, least, most)
  local by_range = { within_nominal_range = "appears_possible", unknown = "indeterminate" }
  option.assessment = option.available_quantity >= quantity and by_range[option.range_status] or "known_no"
  return option
end

handlers["unit.engagement_options.get"] = function(args, ctx)
  local attacker, contact = parties(args, ctx)
  local range, options = geometry(ctx, attacker, contact), carried(ctx, args, attacker)
  for _, option in ipairs(options) do assess(option, range, args.quantity) end
  return bounded.lists({
    attacker_unit_guid = fog.id(attacker), contact_guid = fog.id(contact), target_domain = range.domain,
    horizontal_range_nm = k.nullable(range.horizontal), slant_range_nm = k.nullable(range.slant), options = options,
  }, { "options" }, args.cursor)
end

-- The game accepts a manual shot that can never be fired.
local function check_shot(args, ctx, attacker, contact)
  local option = carried(ctx, args, attacker)[1]
  if not option then k.fail("STATE_CONFLICT", "The unit does not carry that weapon, or not on that mount. Nothing changed.") end
  local range = geometry(ctx, attacker, contact)
  assess(option, range, args.quantity)
  if option.available_quantity < args.quantity then
    k.fail("STATE_CONFLICT", "The unit has only " .. option.available_quantity .. " of that weapon ready. Nothing changed.")
  end
  if option.assessment == "known_no" and not args.allow_out_of_nominal_range then
    local reason = string.format("At %.1f nm the shot is %s. Nothing changed. allow_out_of_nominal_range=true orders it anyway.", range.horizontal, option.range_status)
    k.fail("STATE_CONFLICT", reason, { range_status = option.range_status, nominal_max_range_nm = option.nominal_max_range_nm })
  end
end

handlers["unit.attack_contact"] = function(args, ctx)
  local manual = args.mode == "manual_weapon"
  settings.require(not manual or (args.weapon_dbid and args.quantity), "manual_weapon needs weapon_dbid and quantity.")
  settings.require(manual or not (args.weapon_dbid or args.quantity or args.mount_dbid), "Only manual_weapon takes a weapon, mount or quantity.")
  local attacker, contact, side = parties(args, ctx)
  if manual then check_shot(args, ctx, attacker, contact) end
  local attacker_guid, contact_guid = fog.id(attacker), fog.id(contact)
  k.must(ScenEdit_AttackContact, attacker_guid, contact_guid, settings.write(ctx, args, {}))

  local combat = fields.read(ctx, mapping.outputs["unit.combat_status.get"], find.visible_unit(ctx, attacker_guid))
  return {
    attacker_unit_guid = attacker_guid, contact_guid = contact_guid, mode = args.mode, accepted = true,
    primary_target_contact_guid = combat.target_contact_guid, firing_at_contact_guids = combat.firing_at_contact_guids,
    targeted_by_attacker = find.includes(k.get(find.held_contact(ctx, side, contact_guid), "targetedBy"), attacker_guid),
  }
end

return handlers
