-- What units do as time passes: launch, steer, climb, burn fuel, refuel and land.
local use = ...
local game, api, geo, database = use("game"), use("api"), use("geo"), use("database")
local units, missions, doctrine, files = use("units"), use("missions"), use("doctrine"), use("files")
local motion = {}

local turnRates = { Aircraft = 10 } -- degrees a second; others turn at 2
local climbRates = { Aircraft = 50 } -- metres a second; others at 1
local endurances = { Aircraft = 12 * 3600 } -- seconds at cruise; others last 30 days

local function activeMission(unit)
  local mission = game.missionOf(unit)
  return mission and mission.isactive and mission.category ~= "taskpool" and mission or nil
end

local function land(unit, base)
  units.park(unit, base)
  unit.fuel, unit.isBingo, unit.readyIn = unit.fuel and database.platform(unit).fuel[3] + 0.0, false, 1800
  game.happen("UnitBaseStatus", { unit = unit, base = base.guid, condition = "Parked" })
end

-- Where the mission sends a unit, and what it does on getting there.
local function missionGoal(unit, mission)
  local destination = game.unitByGuid(mission.destination or mission.options.destinationunitid)
  if destination then
    if unit.host == destination.guid then return nil end
    return destination,
      function()
        land(unit, destination)
        if mission.class == "Cargo" then api.raw.ScenEdit_UnloadCargo(unit.guid) end
      end
  end
  local target = missions.target(mission)
  if target then
    local mayAttack = not (unit.host or unit.target or unit.isEscort)
    if mayAttack and not api.raw.ScenEdit_AttackContact(unit.guid, target.guid, { mode = 0 }) then
      units.returnToBase(unit)
    end
    return target
  end
  if mission.class == "Strike" and unit.type == "Aircraft" then units.returnToBase(unit) end
  local zone = missions.zone(mission)
  if #zone == 0 then return nil end
  return zone[(unit.leg - 1) % #zone + 1], function() unit.leg = unit.leg + 1 end
end

local function goalOf(unit)
  local tanker, base, mission = game.unitByGuid(unit.tanker), game.unitByGuid(unit.base), activeMission(unit)
  if tanker then
    return tanker,
      function()
        unit.fuel, unit.tanker, unit.isBingo = database.platform(unit).fuel[3] + 0.0, nil, false
      end
  end
  if unit.isReturning and base then
    return base, function() land(unit, base) end
  end
  if unit.course[1] then
    return unit.course[1],
      function()
        unit.desiredAltitude = table.remove(unit.course, 1).altitude or unit.desiredAltitude
        if #unit.course == 0 then units.setThrottle(unit, unit.type == "Aircraft" and 1 or 0) end
      end
  end
  if mission then return missionGoal(unit, mission) end
end

local function stayParked(unit, seconds)
  local base, mission = game.unitByGuid(unit.host), activeMission(unit)
  if base then geo.place(unit, base) end
  unit.readyIn = math.max(0, unit.readyIn - seconds)
  if unit.readyIn > 0 then return end
  if mission and (mission.TakeOffTime or 0) <= game.world.time and missionGoal(unit, mission) then
    units.launch(unit)
  end
  if not unit.launchIn then return end
  unit.launchIn = unit.launchIn - seconds
  if unit.launchIn > 0 then return end
  unit.host, unit.launchIn = nil, nil
  if unit.type == "Aircraft" then unit.desiredAltitude = unit.manualAltitude or 9000.0 end
  units.setThrottle(unit, 2)
  doctrine.applyEmcon(unit)
  files.message(unit.side, unit.name .. " has departed.")
  game.happen("UnitBaseStatus", { unit = unit, base = unit.base, condition = "Airborne" })
end

local function towards(gap, most) return math.max(-most, math.min(most, gap)) end

local function burnFuel(unit, platform, seconds)
  if not unit.fuel then return end
  local full = platform.fuel[3]
  unit.fuel =
    math.max(0.0, unit.fuel - full * seconds / (endurances[unit.type] or 30 * 86400) * unit.speed / platform.speeds[2])
  if unit.isBingo or unit.fuel > full / 10 then return end
  unit.isBingo = true
  if doctrine.effective(unit, "values", "fuel_state_rtb") ~= 0 then units.returnToBase(unit) end
end

local function travel(unit, platform, seconds)
  if unit.type == "Aircraft" then unit.airborneFor = unit.airborneFor + seconds end
  local climb = (unit.desiredAltitude or unit.altitude) - unit.altitude
  unit.altitude = unit.altitude + towards(climb, (climbRates[unit.type] or 1) * seconds)
  if unit.holdPosition then return end
  local goal, arrive = goalOf(unit)
  if goal and unit.speed == 0 and not unit.course[1] and not unit.manualSpeed and not unit.manualThrottle then
    units.setThrottle(unit, 2)
  end
  local distance = unit.speed * seconds / 3600
  if goal then unit.desiredHeading = geo.bearing(unit, goal) end
  local turn = (unit.desiredHeading - unit.heading + 540) % 360 - 180
  unit.heading = (unit.heading + towards(turn, (turnRates[unit.type] or 2) * seconds)) % 360
  if distance == 0 then return end
  burnFuel(unit, platform, seconds)
  if goal and geo.range(unit, goal) <= distance then
    geo.place(unit, goal)
    if arrive then arrive() end
  else
    -- Straight for the goal even while turning, so that no unit circles a point that it cannot reach.
    geo.place(unit, geo.offset(unit, goal and unit.desiredHeading or unit.heading, distance))
  end
end

function motion.step(seconds)
  for _, unit in ipairs(game.all("units")) do
    local platform, lead = database.platform(unit), game.unitByGuid(unit.lead)
    if unit.host then
      stayParked(unit, seconds)
    elseif lead then
      geo.place(unit, lead)
    elseif platform.speeds then
      travel(unit, platform, seconds)
    end
  end
end

return motion
