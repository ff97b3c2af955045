-- Contacts as scripts see them. As in the game, `actualunitid` gives away the true unit.
local use = ...
local game, api, wrapper, values, geo = use("game"), use("api"), use("wrapper"), use("values"), use("geo")
local database, sides, combat = use("database"), use("sides"), use("combat")
local reads = api.reads

local types = values.codes("type", "Air 2=Surface Submarine 7=Facility_Fixed Facility_Mobile")
local typeCodes = { air = 0, surface = 2, subsurface = 3, land = 7 }

local function platformOf(contact) return database.platform({ type = contact.unitType, dbid = contact.dbid }) end
local function typeOf(contact)
  return typeCodes[contact.domain] + (contact.domain == "land" and platformOf(contact).speeds and 1 or 0)
end
local function age(moment) return (game.world.time - moment) + 0.0 end
local function observer(contact) return game.wrap.side(game.side(contact.observer)) end
local function knowsOwner(contact) return contact.level >= 3 or game.side(contact.observer).awareness >= 1 end

local function posture(contact)
  return contact.posture
    or knowsOwner(contact) and sides.posture(game.side(contact.observer), game.side(contact.owner))
    or "X"
end

local function potentialMatches(contact)
  local matches, actual = {}, platformOf(contact)
  for dbid, platform in pairs(#contact.emitted > 0 and database.platforms or {}) do
    if platform == actual or contact.level < 3 and game.has(platform.sensors or {}, contact.emitted[1]) then
      matches[#matches + 1] = {
        DBID = dbid,
        NAME = platform.name,
        CATEGORY = platform.category,
        TYPE = platform.type,
        SUBTYPE = platform.subtype,
        MISSILE_DEFENCE = platform.points // 300,
      }
    end
  end
  table.sort(matches, function(a, b) return a.DBID < b.DBID end)
  return matches
end

game.wrap.contact = wrapper.class({
  name = "Contact",
  plain = "guid name latitude longitude altitude speed heading markedAsDecoy FilterOut",
  get = {
    type = function(contact) return types.names[typeOf(contact)] end,
    typed = typeOf,
    type_description = function(contact)
      local platform = platformOf(contact)
      return contact.level >= 3 and platform.name
        or contact.level == 2 and platform.role
        or "Unknown " .. contact.domain .. " contact"
    end,
    classificationlevel = function(contact) return values.classification.show(contact.level) end,
    posture = posture,
    observer_posture = function() return "F" end,
    age = function(contact) return age(contact.seenAt) end,
    areaofuncertainty = function(contact)
      local radius = (contact.speed or 0) * age(contact.seenAt) / 3600 + (contact.speed and 0 or 2)
      return game.map(
        radius > 0 and { 0, 90, 180, 270 } or {},
        function(bearing) return geo.offset(contact, bearing, radius) end
      )
    end,
    missile_defence = function(contact) return contact.level >= 3 and platformOf(contact).points // 300 or -1 end,
    side = function(contact) return knowsOwner(contact) and game.wrap.side(game.side(contact.owner)) or nil end,
    detectedBySide = observer,
    observer = observer,
    fromside = observer,
    actualunitid = function(contact) return contact.unit end,
    actualunitdbid = function(contact) return contact.level >= 3 and contact.dbid or 0 end,
    targetedBy = function(contact) return combat.listed("contact", contact.guid, "shooter") end,
    firedOn = function(contact) return combat.listed("contact", contact.guid, "shooter", true) end,
    firingAt = function(contact) return combat.listed("shooter", contact.unit, "contact", true) end,
    BDA = function(contact)
      local unit = contact.level == 4 and game.unitByGuid(contact.unit)
      if not unit then return nil end
      local fires, flood, structure = combat.harm(unit)
      return { FIRES = fires, FLOOD = flood, STRUCTURAL = structure }
    end,
    detectionBy = function(contact)
      local ages = {}
      for kind, moment in pairs(contact.seenBy) do
        ages[kind] = age(moment)
      end
      return ages
    end,
    emissions = function(contact)
      return game.map(contact.emitted, function(dbid)
        local design = database.sensors[dbid]
        return {
          name = design.name,
          age = age(contact.seenBy.ESM),
          solid = true,
          sensor_dbid = dbid,
          sensor_name = design.name,
          sensor_type = design.type,
          sensor_role = design.role,
          sensor_maxrange = design.range + 0.0,
        }
      end)
    end,
    lastDetections = function(contact)
      return game.map(
        contact.detections,
        function(found)
          return {
            detector_guid = found.detector,
            detect_sensor_guid = found.sensor,
            age = age(contact.seenAt),
            range = found.range,
            special_mode = "None",
          }
        end
      )
    end,
    potentialmatches = potentialMatches,
  },
  set = {
    posture = function(contact, letter) contact.posture = values.postureLetter(letter) end,
  },
})

function reads.ScenEdit_GetContacts(side) return game.map(game.side(side).contacts, game.wrap.contact) end

function reads.ScenEdit_GetContact(given)
  local args = values.args(given)
  return game.wrap.contact((game.need(game.side(args.side).contacts, args.guid or args.unitname, "Contact")))
end

local function located(given)
  if type(given) == "table" then
    local args = values.args(given)
    return geo.place({ altitude = tonumber(args.altitude) }, geo.position(args))
  end
  return game.unitByGuid(given)
    or game.find(game.all("contacts"), given)
    or game.need(game.all("points"), given, "Object")
end

function reads.Tool_Range(a, b, isSlant) return (isSlant and geo.slantRange or geo.range)(located(a), located(b)) end
