-- Weapons in loadouts, mounts and magazines.
local use = ...
local game, api, wrapper, values, database = use("game"), use("api"), use("wrapper"), use("values"), use("database")
local reads, writes = api.reads, api.writes
local stores = {}

local function weaponOf(dbid)
  return database.weapons[tonumber(dbid)] or game.refuse("Weapon '%s' is not in the database", dbid)
end

local function newRecord(stock)
  return {
    guid = game.objectId(),
    dbid = stock[1],
    current = stock[2],
    default = stock[2],
    capacity = stock[3] or stock[2],
  }
end

function stores.newHolder(design)
  return {
    guid = game.objectId(),
    dbid = design.dbid,
    name = design.name,
    capacity = design.capacity,
    mirrorsLoadout = design.mirrorsLoadout,
    weapons = game.map(design.weapons, newRecord),
  }
end

function stores.newLoadout(dbid, withoutOptional)
  local design = database.loadouts[dbid] or game.refuse("Loadout '%s' is not in the database", dbid)
  local weapons = game.filter(design.weapons, function(stock) return not (withoutOptional and stock.isOptional) end)
  return stores.newHolder({ dbid = dbid, name = design.name, weapons = weapons })
end

local function recordsOf(holders, dbid)
  local records = {}
  for _, holder in ipairs(holders) do
    for _, record in ipairs(holder.weapons) do
      if not dbid or record.dbid == dbid then records[#records + 1] = record end
    end
  end
  return records
end

-- What a unit can fire now, of one weapon or of all, from one kind of mount or from anywhere.
function stores.ready(unit, dbid, mountDbid)
  local holders = game.filter(unit.mounts, function(mount) return not mountDbid or mount.dbid == mountDbid end)
  if not mountDbid or holders[1] and holders[1].mirrorsLoadout then holders[#holders + 1] = unit.loadout end
  return recordsOf(holders, dbid)
end

function stores.count(records)
  local count = 0
  for _, record in ipairs(records) do
    count = count + record.current
  end
  return count
end

function stores.take(records, wanted)
  local taken = 0
  for _, record in ipairs(records) do
    local share = math.min(record.current, wanted - taken)
    record.current, taken = record.current - share, taken + share
  end
  return taken
end

local function give(records, offered)
  local given = 0
  for _, record in ipairs(records) do
    local share = math.max(0, math.min(record.capacity - record.current, offered - given))
    record.current, given = record.current + share, given + share
  end
  return given
end

local function showRecord(record)
  local weapon = database.weapons[record.dbid]
  return {
    wpn_guid = record.guid,
    wpn_dbid = record.dbid,
    wpn_name = weapon.name,
    wpn_type = weapon.type,
    wpn_current = record.current,
    wpn_maxcap = record.capacity,
    wpn_default = record.default,
  }
end

function stores.showMounts(unit)
  return game.map(unit.mounts, function(mount)
    local records = recordsOf({ mount })
    if mount.mirrorsLoadout and #records == 0 then records = recordsOf({ unit.loadout }, mount.mirrorsLoadout) end
    return {
      [values.spelling("mount_guid", "mount_GUID")] = mount.guid,
      mount_dbid = mount.dbid,
      mount_name = mount.name,
      mount_status = "Operational",
      mount_statusR = "None",
      mount_damage = "None",
      mount_weapons = game.map(records, showRecord),
    }
  end)
end

function stores.showMagazines(unit)
  return game.map(
    unit.magazines,
    function(magazine)
      return {
        mag_guid = magazine.guid,
        mag_dbid = magazine.dbid,
        mag_name = magazine.name,
        mag_capacity = magazine.capacity,
        mag_weapons = game.map(magazine.weapons, showRecord),
      }
    end
  )
end

function stores.showLoadout(loadout)
  return loadout and { dbid = loadout.dbid, name = loadout.name, weapons = game.map(loadout.weapons, showRecord) }
end

local function aircraftOf(args)
  local unit = game.unit(args.unitname or args.guid)
  if unit.type ~= "Aircraft" then game.refuse("Unit '%s' is not an aircraft", unit.name) end
  return unit, values.integer(args.loadoutid or 0, "LoadoutID")
end

function reads.ScenEdit_GetLoadout(given)
  local unit, dbid = aircraftOf(values.args(given))
  return stores.showLoadout(dbid == 0 and unit.loadout or stores.newLoadout(dbid))
end

local function rearm(unit, loadout, magazines)
  for _, record in ipairs(loadout.weapons) do
    local atHand = stores.count(recordsOf(magazines, record.dbid))
      + stores.count(recordsOf({ unit.loadout }, record.dbid))
    if atHand < record.current then game.refuse("The base has too few of %s", weaponOf(record.dbid).name) end
  end
  for _, record in ipairs(unit.loadout.weapons) do
    give(recordsOf(magazines, record.dbid), record.current)
  end
  for _, record in ipairs(loadout.weapons) do
    stores.take(recordsOf(magazines, record.dbid), record.current)
  end
end

function writes.ScenEdit_SetLoadout(given)
  local args = values.args(given)
  local unit, dbid = aircraftOf(args)
  local base = game.unitByGuid(unit.host) or game.refuse("Aircraft '%s' is not parked", unit.name)
  local minutes = values.number(args.timetoready_minutes or 30, "TimeToReady_Minutes", 0, 1e9)
  local loadout =
    stores.newLoadout(dbid == 0 and unit.loadout.dbid or dbid, values.boolean(args.excludeoptionalweapons))
  if not values.boolean(args.ignoremagazines) then rearm(unit, loadout, base.magazines) end
  unit.loadout, unit.readyIn = loadout, math.floor(minutes * 60)
  return true
end

-- Adds, removes or fills, and gives the number of weapons that moved.
local function adjust(holders, guid, args, mayAddRecord)
  if guid then holders = { (game.need(holders, guid, "Mount or magazine")) } end
  local dbid = values.integer(args.wpn_dbid, "wpn_dbid")
  weaponOf(dbid)
  local records, fills = recordsOf(holders, dbid), values.boolean(args.fillout)
  local number = fills and math.maxinteger or values.integer(args.number, "number", 0)
  if values.boolean(args.remove) then return stores.take(records, number) end
  local capacity = args.maxcap and values.integer(args.maxcap, "maxcap", 0)
  if #records == 0 and mayAddRecord and holders[1] then
    records[1] = newRecord({ dbid, 0, capacity or fills and 1 or number })
    table.insert(holders[1].weapons, records[1])
  end
  if capacity and records[1] then records[1].capacity = math.max(capacity, records[1].current) end
  return give(records, number)
end

function writes.ScenEdit_AddWeaponToUnitMagazine(given)
  local args = values.args(given)
  return adjust(game.selectedUnit(args).magazines, args.mag_guid, args, values.boolean(args.new))
end

function writes.ScenEdit_AddReloadsToUnit(given)
  local args = values.args(given)
  return adjust(game.selectedUnit(args).mounts, args.mount_guid, args, values.boolean(args.addascell))
end

local targetNames = { air = "Aircraft", surface = "Surface Vessel", subsurface = "Submarine", land = "Land Structure" }

local wrapWeapon = wrapper.class({
  name = "Weapon",
  plain = "name type",
  describe = function(weapon) return weapon.name end,
  get = {
    validTargetList = function(weapon)
      return game.map(
        { "air", "surface", "subsurface", "land" },
        function(domain) return weapon[domain] and targetNames[domain] end
      )
    end,
    ranges = function(weapon)
      if not game.quirks.hasWeaponRanges then return wrapper.absent end
      local ranges = {}
      for domain in pairs(targetNames) do
        local least, most = table.unpack(weapon[domain] or { 0, 0 })
        ranges[domain] = { min = least + 0.0, max = most + 0.0 }
      end
      return ranges
    end,
  },
})

function reads.ScenEdit_QueryDB(kind, dbid)
  if not game.same(kind, "weapon") then game.refuse("The stand-in's database answers only for weapons") end
  return wrapWeapon(weaponOf(dbid))
end

return stores
