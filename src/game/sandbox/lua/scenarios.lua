-- The two scenarios that come with the stand-in. Everything in them is invented.
local use = ...
local game, api, dates, geo = use("game"), use("api"), use("dates"), use("geo")
local units, cargo, detection = use("units"), use("cargo"), use("detection")
local raw = api.raw

local function begin(title, guid, start, description)
  game.units, game.world =
    {}, {
      guid = guid,
      name = title,
      description = description,
      time = start,
      startTime = start,
      duration = 86400,
      hasStarted = false,
      compression = 0,
      serial = 0,
      draws = 0,
      keys = {},
      sides = {},
      allocations = {},
      weather = { temp = 15, rainfall = 0, undercloud = 0.2, seastate = 2 },
      events = {},
      Trigger = {},
      Condition = {},
      Action = {},
    }
  raw.ScenEdit_AddSide({ side = "Blue" })
  raw.ScenEdit_AddSide({ side = "Red" })
  raw.ScenEdit_SetSidePosture("Blue", "Red", "H")
  raw.ScenEdit_SetSidePosture("Red", "Blue", "H")
  raw.ScenEdit_SetEMCON("Side", "Blue", "Radar=Active")
  raw.ScenEdit_SetEMCON("Side", "Red", "Radar=Active")
  game.world.playerSide = game.side("Blue").guid
  return game.side("Blue"), game.side("Red")
end

local function at(latitude, longitude, altitude)
  return { latitude = latitude, longitude = longitude, altitude = altitude }
end

-- `place` is a position, or the name of a base.
local function add(side, kind, dbid, name, place)
  local args = type(place) == "string" and { base = place } or game.copy(place)
  args.side, args.type, args.dbid, args.unitname = side.guid, kind, dbid, name
  return game.unit(raw.ScenEdit_AddUnit(args).guid)
end

local function addArea(side, prefix, corners)
  local names = {}
  for number, corner in ipairs(corners) do
    names[number] = prefix .. number
    raw.ScenEdit_AddReferencePoint(geo.place({ side = side.guid, name = names[number] }, corner))
  end
  return names
end

local function addMission(side, name, class, args, members)
  raw.ScenEdit_AddMission(side.guid, name, class, args)
  raw.ScenEdit_SetMission(side.guid, name, { isactive = true })
  for _, member in ipairs(members) do
    raw.ScenEdit_AssignUnitToMission(member, name)
  end
end

local function addEvent(name, isShown, trigger, action)
  raw.ScenEdit_SetEvent(name, { mode = "add", IsRepeatable = true, isShown = isShown })
  trigger.mode, action.mode = "add", "add"
  raw.ScenEdit_SetTrigger(trigger)
  raw.ScenEdit_SetAction(action)
  raw.ScenEdit_SetEventTrigger(name, { mode = "add", name = trigger.name })
  raw.ScenEdit_SetEventAction(name, { mode = "add", name = action.name })
end

-- As a person builds it by hand for the original bridge.
local function addPollingEvent()
  addEvent(
    "CMOAgentBridge poll",
    false,
    { name = "Every second", type = "RegularTime", Interval = "0" },
    {
      name = "Run the inbox",
      type = "LuaScript",
      ScriptText = "ScenEdit_RunScript('CMOAgentBridge/inbox/request.lua')",
    }
  )
end

local function addBlueForces(blue)
  local base = add(blue, "Facility", 401, "Blue Air Base", at(36.0, 20.0))
  local port = add(blue, "Facility", 405, "Blue Port", at(35.95, 20.1))
  add(blue, "Facility", 402, "Blue Radar", at(36.05, 20.05))
  add(blue, "Facility", 403, "Blue SAM", at(36.03, 19.97))
  for number = 1, 12 do
    add(blue, "Aircraft", 101, "Falcon " .. number, base.name)
  end
  cargo.add(add(blue, "Aircraft", 103, "Hercules", base.name), 701, 2)
  add(blue, "Aircraft", 101, "Eagle 1", at(36.4, 20.1, 9000)).base = base.guid
  add(blue, "Aircraft", 101, "Eagle 2", at(36.42, 20.05, 9000)).base = base.guid
  add(blue, "Aircraft", 102, "Texaco", at(35.7, 19.6, 8000)).base = base.guid
  local resolute, valiant =
    add(blue, "Ship", 201, "Resolute", at(36.2, 20.4)), add(blue, "Ship", 201, "Valiant", at(36.15, 20.35))
  local atlas, trident =
    add(blue, "Ship", 203, "Atlas", at(35.9, 20.2)), add(blue, "Submarine", 301, "Trident", at(35.8, 20.9, -60))
  local group = units.create(blue, "Group", 0, "Task Group", resolute)
  group.lead, resolute.group, valiant.group = resolute.guid, group.guid, group.guid
  for _, vessel in ipairs({ resolute, valiant, atlas, trident }) do
    vessel.base = port.guid
  end
  units.order(resolute, { course = { at(36.3, 20.6), at(36.7, 20.6), at(36.2, 20.6) } })
  units.order(valiant, { course = { at(36.25, 20.55), at(36.65, 20.55), at(36.15, 20.55) } })
  cargo.add(atlas, 701, 4)
  cargo.add(atlas, 702, 2)
  cargo.add(atlas, 703, 1)
  table.insert(blue.gunBursts, { guid = game.objectId(), name = "127mm Shell Burst" })

  local box = addArea(blue, "RP-", { at(36.7, 19.9), at(36.7, 20.4), at(36.4, 20.4), at(36.4, 19.9) })
  addMission(blue, "CAP North", "Patrol", { type = "aaw", zone = box }, { "Eagle 1", "Eagle 2" })
  addMission(
    blue,
    "Tanker Track",
    "Support",
    { zone = addArea(blue, "Track-", { at(35.7, 19.2), at(35.7, 19.8) }) },
    { "Texaco" }
  )
  raw.ScenEdit_SetDoctrineWRA(
    { side = "Blue", target_type = 2000, weapon_id = 51, weapon_dbid = 51 },
    { 1, 1, "max", "none" }
  )
end

-- Blue holds four contacts: one identified, one of known class, two unknown. The last three units are undetected.
local function addRedForces(red, blue)
  local destroyer = add(red, "Ship", 204, "Red Destroyer", at(36.6, 21.2))
  add(red, "Ship", 202, "Red Corvette", at(36.5, 21.3))
  add(red, "Aircraft", 104, "Red Bomber", at(37.2, 21.4, 10000))
  add(red, "Facility", 402, "Red Radar", at(37.4, 22.3))
  add(red, "Submarine", 301, "Red Submarine", at(35.2, 22.1, -120))
  add(red, "Facility", 401, "Red Air Base", at(37.6, 22.6))
  add(red, "Aircraft", 101, "Red Fighter", "Red Air Base")
  local box = addArea(red, "Red RP-", { at(36.7, 21.1), at(36.7, 21.4), at(36.4, 21.4), at(36.4, 21.1) })
  addMission(red, "Red Patrol", "Patrol", { type = "naval", zone = box }, { "Red Destroyer", "Red Corvette" })
  local orbit = addArea(red, "Red Orbit-", { at(37.2, 21.0), at(37.2, 21.6) })
  addMission(red, "Red Orbit", "Support", { zone = orbit }, { "Red Bomber" })
  detection.hold(blue, destroyer, 4, {})
end

-- A convoy far to the south, out of Red's sight.
local function fill(blue, count)
  for number = 1, count - #blue.units do
    local truck = add(blue, "Facility", 404, "Convoy " .. number, at(31 + number // 25 * 0.01, 19 + number % 25 * 0.01))
    units.order(truck, { heading = 90, throttle = "Loiter" })
  end
end

local function northernStrait(setup)
  local blue, red = begin(
    "Northern Strait",
    "3f2c9a10-6d54-4b7e-9c21-5a8e0d41b701",
    dates.seconds(2027, 6, 9) + 6 * 3600,
    "<h1>Northern Strait</h1><p>Blue and Red both claim the strait &amp; its islands. Talks have failed.</p>"
  )
  blue.briefing = "<h2>Orders for Blue</h2><p>Keep the strait open. Identify each contact before you engage it.</p>"
    .. "<ul><li>Hold a fighter patrol over the northern box.</li><li>Each Red warship sunk earns 100 points.</li></ul>"
  red.briefing = "<h2>Orders for Red</h2><p>Close the strait. Your submarine waits in ambush to the south-east.</p>"
  addBlueForces(blue)
  addRedForces(red, blue)
  fill(blue, setup.blueUnits)
  raw.ScenEdit_AddSpecialAction({
    side = "Blue",
    ActionNameOrID = "Request reinforcements",
    description = "One more fighter, for 25 points.",
    ScriptText = "ScenEdit_AddUnit({side='Blue', type='Air', unitname='Reserve 1', dbid=101, loadoutid=501, base='Blue Air Base'})\r\n"
      .. "ScenEdit_SetScore('Blue', ScenEdit_GetScore('Blue') - 25, 'Reinforcements')",
  })
  raw.ScenEdit_AddSpecialAction({
    side = "Red",
    ActionNameOrID = "Red surprise",
    description = "Launch the reserve fighter.",
    ScriptText = "ScenEdit_SetUnit({side='Red', unitname='Red Fighter', launch=true})",
  })
  addEvent(
    "Red ship sunk",
    true,
    {
      name = "A Red ship is destroyed",
      type = "UnitDestroyed",
      TargetFilter = { TargetSide = red.guid, TargetType = 2 },
    },
    { name = "Blue gains 100", type = "Points", SideID = "Blue", PointChange = 100 }
  )
end

local function southernCape()
  local blue, red = begin(
    "Southern Cape",
    "b81d44e2-07aa-4c39-8f60-c2d97e5a1302",
    dates.seconds(2027, 9, 14) + 18 * 3600,
    "<p>A lone escort rounds the cape at dusk.</p>"
  )
  blue.briefing, red.briefing = "<p>Bring the escort past the cape.</p>", "<p>Shadow the escort, and stay unseen.</p>"
  units.order(add(blue, "Ship", 201, "Vigilant", at(-35.5, 18.0)), { course = { at(-35.5, 22.0) } })
  add(red, "Ship", 202, "Red Shadow", at(-36.0, 18.6))
end

return game.map({ northernStrait, southernCape }, function(build)
  return function(setup)
    build(setup)
    if setup.pollingEvent then addPollingEvent() end
    detection.step()
  end
end)
