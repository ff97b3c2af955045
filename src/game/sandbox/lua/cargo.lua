-- Cargo on units, and cargo assigned to missions.
local use = ...
local game, api, values, database = use("game"), use("api"), use("values"), use("database")
local cargo = {}

function cargo.add(unit, dbid, count)
  for _ = 1, count do
    table.insert(unit.cargo, { guid = game.objectId(), dbid = dbid, name = database.cargo[dbid].name })
  end
end

function cargo.show(unit)
  return game.map(unit.cargo, function(item)
    local design = database.cargo[item.dbid]
    return {
      [values.spelling("guid", "GUID")] = item.guid,
      dbid = item.dbid,
      name = item.name,
      type = design.type,
      quantity = 1,
      status = "Operational",
      statusR = "None",
      damage = "None",
      area = design.area,
      crew = design.crew,
      mass = design.mass,
      storageType = 0,
      requiredSize = 2000,
      requiredMass = design.mass,
      requiredArea = design.area,
      requiredPAX = design.crew,
      containerCargo = design.type == 4 and {} or nil,
    }
  end)
end

-- Moves all of the items or none.
function api.writes.ScenEdit_TransferCargo(fromId, toId, items)
  local from, to = game.unit(fromId), game.unit(toId)
  if from == to or not database.platform(to).carriesCargo then return false end
  local left, moved = game.copy(from.cargo), {}
  for _, wanted in ipairs(items) do
    local isGuid = type(wanted) == "string"
    for _ = 1, not isGuid and #wanted == 2 and values.integer(wanted[1], "count", 1) or 1 do
      local item = game.filter(
        left,
        function(each)
          return isGuid and game.same(each.guid, wanted) or not isGuid and each.dbid == tonumber(wanted[#wanted])
        end
      )[1]
      if not item then return false end
      left, moved[#moved + 1] = game.without(left, item), item
    end
  end
  from.cargo = left
  for _, item in ipairs(moved) do
    table.insert(to.cargo, item)
    game.happen("UnitCargoMoved", { item = item })
  end
  return #moved > 0
end

-- Into the unit's base if it is in one. In the open, vehicles become units.
function api.writes.ScenEdit_UnloadCargo(id)
  local unit = game.unit(id)
  local base, items = game.unitByGuid(unit.host), unit.cargo
  unit.cargo = {}
  for _, item in ipairs(items) do
    local dbid = database.cargo[item.dbid].unloadsAs
    if base then
      table.insert(base.cargo, item)
    elseif dbid then
      api.raw.ScenEdit_AddUnit({
        side = unit.side,
        type = "Facility",
        unitname = item.name,
        dbid = dbid,
        latitude = unit.latitude,
        longitude = unit.longitude,
      })
    end
    game.happen("UnitCargoMoved", { item = item })
  end
  return #items > 0
end

local function change(mission, kind, dbid, guid, amount)
  local row = game.filter(
    mission.cargo,
    function(each) return each.type == kind and each.dbid == dbid and game.same(each.GUID, guid) end
  )[1] or { type = kind, dbid = dbid, GUID = guid, quantity = 0 }
  row.quantity = kind == 1 and row.quantity + amount or amount
  if row.quantity <= 0 then
    mission.cargo = game.without(mission.cargo, row)
  elseif not game.has(mission.cargo, row) then
    table.insert(mission.cargo, row)
  end
end

-- Their result says nothing: they skip, without a word, cargo that is unknown or a mission of another class.
local function missionMethod(name, sign, forMounts)
  return api.guard("Mission." .. name, function(mission, ...)
    local kind, dbid, guid = ...
    local amount = 1
    if forMounts then
      kind, guid, dbid, amount = 1, "", ...
    end
    local design = database.cargo[tonumber(dbid)]
    if mission.class == "Cargo" and design and design.type == tonumber(kind) then
      change(mission, design.type, tonumber(dbid), guid or "", sign * values.integer(amount, "quantity", 0))
    end
    return game.quirks.cargoMethodsReturn == "true" or nil
  end, true)
end

cargo.missionMethods = {
  addAssignedCargo = missionMethod("addAssignedCargo", 1),
  removeAssignedCargo = missionMethod("removeAssignedCargo", -1),
  addAssignedCargoMount = missionMethod("addAssignedCargoMount", 1, true),
  removeAssignedCargoMount = missionMethod("removeAssignedCargoMount", -1, true),
}

return cargo
