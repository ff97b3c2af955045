-- What a unit carries: loadout, mounts, magazines and cargo.
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local settings = use("domains/settings")

local handlers = {}
local lists = { "sensors", "mounts", "magazines", "cargo" }

local function inventory(ctx, args, field)
  k.spend(10)
  return fields.read(ctx, k.types.Inventory, find.unit(ctx, args, field or "unit_guid"))
end

handlers["unit.inventory.get"] = function(args, ctx) return bounded.lists(inventory(ctx, args), lists, args.cursor) end

local function loadout(args, ctx)
  local unit = find.unit(ctx, args, "unit_guid")
  local result = fields.read(ctx, k.types.Loadout, k.must(ScenEdit_GetLoadout, { unitname = fog.id(unit), LoadoutID = 0 }))
  result.unit_guid, result.ready_time_seconds = fog.id(unit), k.nullable(k.number(k.get(unit, "readytime_v")))
  return result
end

handlers["unit.loadout.get"] = loadout

handlers["unit.loadout.set"] = function(args, ctx)
  settings.deny_player(ctx, args.ignore_magazines, "A player cannot use ignore_magazines.")
  local unit = find.unit(ctx, args, "unit_guid")
  settings.deny_player(ctx, k.boolean(k.get(unit, "isOperating")) ~= false, "A player can only rearm an aircraft that is parked.")
  k.must(ScenEdit_SetLoadout, settings.write(ctx, args, { unitname = fog.id(unit) }))
  local after = loadout(args, ctx)
  settings.confirm(after.loadout_dbid == args.loadout_dbid, "the aircraft does not have that loadout: the magazines may lack its weapons")
  return after
end

local function stock(store, dbid)
  local current, room = 0, nil
  for _, weapon in ipairs(store.weapons) do
    if weapon.dbid == dbid then
      current, room = current + (k.number(weapon.current) or 0), (room or 0) + (k.number(weapon.max_capacity) or 0)
    end
  end
  return current, room
end

local function adjust(args, ctx, game_function, kind, key)
  settings.require((args.mode == "fill") == (args.quantity == nil), "Give quantity with add and remove, and not with fill.")
  local list, guid = kind .. "s", args[kind .. "_guid"]
  local before = inventory(ctx, args)
  local store = find.among(before[list], guid) or k.fail("NOT_FOUND", "The unit has no such " .. kind .. ". Nothing changed.")
  local order = settings.write(ctx, args, { guid = before.unit_guid, [key] = store.guid })
  order.remove, order.fillout = args.mode == "remove", args.mode == "fill"
  k.must(game_function, order)

  -- The game answers 0, which is true in Lua, when it has changed nothing.
  local after = inventory(ctx, args)
  local changed = find.among(after[list], guid)
  local current, room = stock(changed, args.weapon_dbid)
  local done = current ~= stock(store, args.weapon_dbid) or (order.fillout and room ~= nil and current >= room)
  settings.confirm(done, "the stock is unchanged: the " .. kind .. " may be full, be empty or not take that weapon")
  after.next_cursor = k.null
  if bounded.fits(after) then return after end
  for _, name in ipairs(lists) do after[name] = name == list and { changed } or {} end
  after.next_cursor = "0"
  return after
end

handlers["unit.magazine.adjust"] = function(args, ctx)
  return adjust(args, ctx, ScenEdit_AddWeaponToUnitMagazine, "magazine", "mag_guid")
end

handlers["unit.mount_reload.adjust"] = function(args, ctx)
  return adjust(args, ctx, ScenEdit_AddReloadsToUnit, "mount", "mount_guid")
end

handlers["unit.cargo.transfer"] = function(args, ctx)
  local before, to = inventory(ctx, args, "from_unit_guid"), fog.id(find.unit(ctx, args, "to_unit_guid"))
  settings.require(before.unit_guid ~= to, "Give two different units.")
  local items = {}
  for position, item in ipairs(args.items) do
    local by_guid = item.cargo_guid and not item.dbid and not item.quantity
    settings.require(by_guid or (item.dbid and not item.cargo_guid), "Each item has cargo_guid, or dbid and quantity.")
    items[position] = by_guid and (fog.id(find.among(before.cargo, item.cargo_guid))
      or k.fail("NOT_FOUND", "The unit does not carry item " .. position .. ". Nothing changed.")) or { item.quantity or 1, item.dbid }
  end
  k.must(ScenEdit_TransferCargo, before.unit_guid, to, items)
  settings.confirm(not settings.equal(before.cargo, inventory(ctx, args, "from_unit_guid").cargo), "no cargo has moved")
  return { from_unit_guid = before.unit_guid, to_unit_guid = to, command = "transfer", accepted = true }
end

handlers["unit.cargo.unload"] = function(args, ctx)
  local before = inventory(ctx, args)
  if #before.cargo == 0 then k.fail("STATE_CONFLICT", "The unit carries no cargo. Nothing changed.") end
  k.must(ScenEdit_UnloadCargo, before.unit_guid)
  return { unit_guid = before.unit_guid, command = "unload", accepted = true }
end

return handlers
