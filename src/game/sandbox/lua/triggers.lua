-- When a trigger fires.
local use = ...
local game, values, geo, database, points =
  use("game"), use("values"), use("geo"), use("database"), use("reference-points")
local triggers = {}

local function passes(unit, given)
  local filter = values.args(given or {})
  local specific, side = filter.specificunitid or filter.specificunit, game.find(game.world.sides, filter.targetside)
  if specific then return game.same(unit.guid, specific) or game.same(unit.name, specific) end
  return (not filter.targetside or side and side.guid == unit.side)
    and (not filter.targettype or values.unitType.names[values.unitType.find(filter.targettype)] == unit.type)
    and (not filter.targetsubtype or tonumber(filter.targetsubtype) == database.platform(unit).subtype)
    and (not filter.specificunitclass or tonumber(filter.specificunitclass) == unit.dbid)
end

local function isDetection(fields, seen)
  local least = fields.MCL or 0
  return seen.side == fields.DetectorSideID
    and seen.before < least
    and seen.level >= least
    and (not fields.Area or geo.isInside(seen.unit, points.resolve(fields.Area)))
end

local function always() return true end

-- Triggers that answer something that happened.
local matchers = {
  ScenLoaded = always,
  ScenEnded = always,
  UnitDestroyed = always,
  UnitDetected = isDetection,
  UnitEmissions = isDetection,
  UnitDamaged = function(fields, hit)
    local least = fields.DamagePercent or 0
    return hit.after >= least and (hit.before < least or least == 0)
  end,
  Points = function(fields, change)
    local mark, direction = fields.PointValue or 0, fields.ReachDirection or 0
    local function holds(score)
      return direction == 0 and score > mark or direction == 1 and score == mark or direction == 2 and score < mark
    end
    return change.side == fields.SideID and holds(change.after) and not holds(change.before)
  end,
  UnitBaseStatus = function(fields, change)
    return (not fields.TargetBase or game.findUnit(fields.TargetBase) == game.unitByGuid(change.base))
      and (not fields.TargetCondition or game.same(fields.TargetCondition, change.condition))
  end,
  UnitCargoMoved = function(fields, move, memory)
    local filter, item = values.args(fields.CargoFilter or {}), move.item
    if filter.specificunitid and not game.same(filter.specificunitid, item.guid) then return false end
    if filter.specificunitclass and tonumber(filter.specificunitclass) ~= item.dbid then return false end
    if filter.targettype and tonumber(filter.targettype) ~= database.cargo[item.dbid].type then return false end
    memory.moved = (memory.moved or 0) + 1
    return memory.moved >= math.max(fields.TargetLimitReceived or 0, fields.TargetLimitSent or 0)
  end,
}

-- Counts the units for which `isDue(inside, since)` holds; `since` is when the unit came in, or nil.
local function watchArea(fields, memory, isDue)
  local corners, count = points.resolve(fields.Area), 0
  for _, unit in ipairs(game.all("units")) do
    if passes(unit, fields.TargetFilter) then
      local isInside = geo.isInside(unit, corners) ~= (fields.NOT or false)
      local since = memory[unit.guid]
      local due = isDue(isInside, since)
      memory[unit.guid] = isInside and (not due and since or game.world.time) or nil
      if due then count = count + 1 end
    end
  end
  return count
end

local function once(memory, moment)
  if memory.hasFired or not moment or game.world.time < moment then return 0 end
  memory.hasFired = true
  return 1
end

local intervals = { [0] = 1, 5, 15, 30, 60, 300, 900, 1800, 3600, 21600, 43200, 86400 }

-- Triggers that look at the world.
local watchers = {
  RegularTime = function(fields, _, seconds)
    local interval, now = intervals[fields.Interval or 0], game.world.time
    local count = now // interval - (now - seconds) // interval
    return game.quirks.firesEverySecond and count or math.min(count, 1)
  end,
  Time = function(fields, memory) return once(memory, fields.Time) end,
  RandomTime = function(fields, memory)
    local earliest = fields.EarliestTime
    memory.moment = memory.moment
      or earliest and earliest + game.random() * ((fields.LatestTime or earliest) - earliest)
    return once(memory, memory.moment)
  end,
  UnitEntersArea = function(fields, memory)
    local now = game.world.time
    return watchArea(fields, memory, function(isInside, since)
      local hasCrossed = isInside ~= (since ~= nil) and isInside ~= (fields.ExitArea or false)
      return hasCrossed and now >= (fields.ETOA or now) and now <= (fields.LTOA or now)
    end)
  end,
  UnitRemainsInArea = function(fields, memory)
    return watchArea(
      fields,
      memory,
      function(isInside, since) return isInside and since and game.world.time - since >= (fields.TD or 0) end
    )
  end,
}

-- How often a trigger fires in a step of so many seconds.
function triggers.firings(trigger, happenings, seconds)
  local fields, memory = trigger.fields, trigger.memory
  if watchers[trigger.type] then return watchers[trigger.type](fields, memory, seconds) end
  return #game.filter(
    happenings,
    function(happening)
      return happening.kind == trigger.type
        and (not happening.unit or passes(happening.unit, fields.TargetFilter))
        and matchers[trigger.type](fields, happening, memory)
    end
  )
end

return triggers
