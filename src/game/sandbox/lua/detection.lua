-- Sensors make contacts. A contact that no sensor holds stays where it was last seen, ages, and is dropped.
local use = ...
local game, geo, database, files = use("game"), use("geo"), use("database"), use("files")
local detection = {}

local lifetimes = { air = 120, surface = 1800, subsurface = 900, land = math.huge }
local unknownNames = { air = "BOGEY", surface = "SKUNK", subsurface = "GOBLIN", land = "FIXED" }
local domains =
  { Aircraft = "air", Weapon = "air", Satellite = "air", Ship = "surface", Submarine = "subsurface", Facility = "land" }

local function emitters(unit)
  return game.filter(
    unit.sensors,
    function(sensor) return sensor.isActive and database.sensors[sensor.dbid].kind == "Radar" end
  )
end

local function isSurfaced(unit) return unit.altitude >= 0 end
local function isInWater(_, domain) return domain == "surface" or domain == "subsurface" end

local senses = {
  Visual = isSurfaced,
  Radar = function(unit, domain) return domain ~= "land" and isSurfaced(unit) end,
  ESM = function(unit) return #emitters(unit) > 0 end,
  SonarActive = isInWater,
  SonarPassive = isInWater,
}

local function workingSensors(side)
  local working = {}
  for _, unit in ipairs(side.units) do
    for _, sensor in ipairs(unit.host and {} or unit.sensors) do
      local design = database.sensors[sensor.dbid]
      if senses[design.kind] and (sensor.isActive or not design.emcon) then
        working[#working + 1] = { unit = unit, guid = sensor.guid, design = design }
      end
    end
  end
  return working
end

local function detectionsOf(unit, sensors)
  local found = {}
  for _, sensor in ipairs(sensors) do
    local design = sensor.design
    -- A degree of latitude is 60 miles, which rules out most pairs cheaply.
    if math.abs(sensor.unit.latitude - unit.latitude) * 60 <= design.range then
      local range = geo.range(sensor.unit, unit)
      if range <= design.range and senses[design.kind](unit, domains[unit.type]) then
        found[#found + 1] = {
          detector = sensor.unit.guid,
          sensor = sensor.guid,
          kind = design.kind,
          range = range,
          level = design.classifies,
        }
      end
    end
  end
  return found
end

function detection.contactOf(side, unit)
  return game.filter(side.contacts, function(contact) return contact.unit == unit.guid end)[1]
end

local function classify(contact, unit, level)
  local platform = database.platform(unit)
  local label = level == 3 and platform.name or level == 2 and platform.role or unknownNames[contact.domain]
  contact.level, contact.name = level, level == 4 and unit.name or ("%s #%d"):format(label, contact.number)
end

-- Gives a side a fresh contact on a unit, classified to `level` at least.
function detection.hold(side, unit, level, detections, contact)
  local now = game.world.time
  contact = contact or detection.contactOf(side, unit)
  if not contact then
    side.contactsMade = side.contactsMade + 1
    contact = {
      guid = game.objectId(),
      number = side.contactsMade,
      observer = side.guid,
      unit = unit.guid,
      owner = unit.side,
      unitType = unit.type,
      dbid = unit.dbid,
      domain = domains[unit.type],
      level = -1,
      seenBy = {},
      emitted = {},
      markedAsDecoy = false,
      FilterOut = false,
    }
    table.insert(side.contacts, contact)
  end
  geo.place(contact, unit)
  contact.seenAt, contact.detections = now, detections
  for _, found in ipairs(detections) do
    level, contact.seenBy[found.kind] = math.max(level, found.level), now
  end
  -- A bearing alone gives no motion.
  if
    #detections == 0
    or contact.seenBy.Radar == now
    or contact.seenBy.Visual == now
    or contact.seenBy.SonarActive == now
  then
    contact.altitude, contact.speed, contact.heading = unit.altitude, unit.speed, unit.heading
  end
  if contact.seenBy.ESM == now then
    contact.emitted = game.map(emitters(unit), function(sensor) return sensor.dbid end)
  end
  if level <= contact.level then return contact end
  local before = contact.level
  classify(contact, unit, level)
  files.message(
    side.guid,
    (before < 0 and "New contact! Designated %s" or "Contact classified as %s"):format(contact.name)
  )
  game.happen("UnitDetected", { unit = unit, side = side.guid, before = before, level = level })
  if #contact.emitted > 0 then
    game.happen("UnitEmissions", { unit = unit, side = side.guid, before = before, level = level })
  end
  return contact
end

local function observe(side)
  local sensors, held = side.awareness < 0 and {} or workingSensors(side), {}
  for _, contact in ipairs(side.contacts) do
    held[contact.unit] = contact
  end
  for _, unit in ipairs(game.all("units")) do
    if unit.side ~= side.guid and domains[unit.type] and not unit.host and not unit.isGone then
      local isHidden = (unit.hiddenUntil or 0) > game.world.time
      local detections = isHidden and {} or detectionsOf(unit, sensors)
      if #detections > 0 or side.awareness == 3 then
        detection.hold(side, unit, side.awareness >= 2 and 4 or 0, detections, held[unit.guid])
      end
    end
  end
  side.contacts = game.filter(side.contacts, function(contact)
    local isKept = game.unitByGuid(contact.unit) and game.world.time - contact.seenAt <= lifetimes[contact.domain]
    if not isKept then files.message(side.guid, ("Contact %s has been lost."):format(contact.name)) end
    return isKept
  end)
end

function detection.step()
  for _, side in ipairs(game.world.sides) do
    observe(side)
  end
end

return detection
