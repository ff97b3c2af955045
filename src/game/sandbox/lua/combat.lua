-- Attacks. An allocation waits until its target is in range, fires, flies and always hits. Nobody shoots unordered.
local use = ...
local game, api, values, geo, database = use("game"), use("api"), use("values"), use("geo"), use("database")
local stores, sides, files = use("stores"), use("sides"), use("files")
local combat = {}

local secondsToFire = 10

-- The `wanted` GUIDs of the allocations whose `field` is `guid`, in the game's form.
function combat.listed(field, guid, wanted, onlyFired)
  local guids = {}
  for _, allocation in ipairs(game.world.allocations) do
    if
      allocation[field] == guid
      and (allocation.fired > 0 or not onlyFired)
      and not game.has(guids, allocation[wanted])
    then
      guids[#guids + 1] = allocation[wanted]
    end
  end
  return values.fromZero(guids)
end

-- Fires, flooding and structural damage, in words.
function combat.harm(unit)
  local left = unit.points / database.platform(unit).points
  return left < 0.75 and "Minor" or "NoFire",
    left < 0.5 and unit.type == "Ship" and "Major" or "NoFlooding",
    left == 1 and "Undamaged" or left < 0.5 and "Heavy damage" or "Light damage"
end

function combat.damage(unit, points)
  if unit.isGone then return end
  local platform, before = database.platform(unit), unit.points
  unit.points = math.max(0.0, before - points)
  game.happen("UnitDamaged", {
    unit = unit,
    before = 100 - before / platform.points * 100,
    after = 100 - unit.points / platform.points * 100,
  })
  if unit.points > 0 then return end
  unit.isGone = true
  sides.tally(game.side(unit.side).losses, unit.type, unit.dbid, platform.name, 1)
  files.message(unit.side, unit.name .. " has been destroyed!")
  game.happen("UnitDestroyed", { unit = unit })
end

local function isInRange(unit, contact, dbid)
  local limits = database.weapons[dbid][contact.domain]
  return limits and geo.slantRange(unit, contact) >= limits[1] and geo.range(unit, contact) <= limits[2]
end

local function bestWeapon(unit, contact)
  local best, reach = nil, -1
  for _, record in ipairs(stores.ready(unit)) do
    local limits = database.weapons[record.dbid][contact.domain]
    if limits and record.current > 0 and limits[2] > reach then
      best, reach = record.dbid, limits[2]
    end
  end
  return best
end

local modes = values.codes("mode", "AutoTargeted ManualWeaponAlloc ManualTargeted")

function api.writes.ScenEdit_AttackContact(unitId, contactId, given)
  local args, unit = values.args(given), game.unit(unitId)
  local contact = game.need(game.side(unit.side).contacts, contactId, "Contact")
  local isManual = modes.parse(args.mode) == 1
  local weapon = isManual and values.integer(args.weapon, "weapon") or bestWeapon(unit, contact)
  local mount = isManual and tonumber(args.mount) or nil
  local carried = weapon and stores.count(stores.ready(unit, weapon, mount)) or 0
  if carried == 0 or unit.host then return false end
  if isManual and not game.quirks.acceptsOutOfRangeShots and not isInRange(unit, contact, weapon) then return false end
  table.insert(game.world.allocations, {
    side = unit.side,
    shooter = unit.guid,
    contact = contact.guid,
    victim = contact.unit,
    weapon = weapon,
    mount = mount,
    assigned = isManual and values.integer(args.qty, "qty", 1) or math.min(2, carried),
    fired = 0,
    wait = secondsToFire,
  })
  unit.target = contact.guid
  return true
end

function api.reads.ScenEdit_WeaponAllocation(unitId, contactId, sideId)
  local shooter = unitId and game.unit(unitId)
  local side = game.side(shooter and shooter.side or sideId)
  local rows = game.map(game.world.allocations, function(each)
    local matches = each.side == side.guid
      and (not shooter or each.shooter == shooter.guid)
      and (not contactId or game.same(each.contact, contactId))
    return matches
        and {
          shooter = each.shooter,
          qtyAssigned = each.assigned,
          qtyFired = each.fired,
          weapon = each.weapon,
          weaponName = database.weapons[each.weapon].name,
          target = each.contact,
        }
      or nil
  end)
  return #rows > 0 and rows or nil
end

local function fire(allocation, unit, contact)
  local weapon = database.weapons[allocation.weapon]
  allocation.fired = stores.take(stores.ready(unit, allocation.weapon, allocation.mount), allocation.assigned)
  if allocation.fired == 0 then return false end
  allocation.wait = geo.range(unit, contact) / weapon.speed * 3600
  sides.tally(game.side(unit.side).expenditures, "Weapon", allocation.weapon, weapon.name, allocation.fired)
  files.message(
    unit.side,
    ("%s has fired %dx %s at %s."):format(unit.name, allocation.fired, weapon.name, contact.name)
  )
  return true
end

-- Gives whether the allocation goes on.
local function advance(allocation, seconds)
  local unit, victim = game.unitByGuid(allocation.shooter), game.unitByGuid(allocation.victim)
  allocation.wait = allocation.wait - seconds
  if not victim then return false end
  if allocation.fired > 0 then
    if allocation.wait > 0 then return true end
    combat.damage(victim, allocation.fired * database.weapons[allocation.weapon].damage)
    return false
  end
  local contact = game.find(game.side(allocation.side).contacts, allocation.contact)
  if not unit or not contact then return false end
  if allocation.wait > 0 or unit.holdFire or not isInRange(unit, contact, allocation.weapon) then return true end
  return fire(allocation, unit, contact)
end

function combat.step(seconds)
  game.world.allocations = game.filter(game.world.allocations, function(allocation)
    local goesOn, unit = advance(allocation, seconds), game.unitByGuid(allocation.shooter)
    if not goesOn and unit and unit.target == allocation.contact then unit.target = nil end
    return goesOn
  end)
end

return combat
