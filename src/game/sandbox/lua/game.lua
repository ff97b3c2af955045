-- The open scenario, and ways to find things in it.
-- `world` is a tree of plain data whose parts refer to each other by GUID, so that it can be saved as it is.
local game = { world = nil, quirks = nil, units = {}, happenings = {}, wrap = {}, serial = 0 }

-- How a game function fails. api.lua turns it into nil or an error, as the caller's context demands.
function game.refuse(format, ...) error({ reason = format:format(...) }) end

function game.reason(failure) return type(failure) == "table" and failure.reason or tostring(failure) end

local function scrambled(number)
  number = (number ~ (number >> 31)) * 0x9E3779B97F4A7C15
  return (number ~ (number >> 29)) * 0xBF58476D1CE4E5B9
end

local function nextSerial()
  game.serial = math.max(game.serial, game.world.serial) + 1
  game.world.serial = game.serial
  return game.serial
end

-- The game's ids come in two shapes. Neither gives away the order in which things were made.
function game.uuid()
  local high = scrambled(nextSerial())
  local digits = ("%016x%016x"):format(high, scrambled(high))
  return table.concat({ digits:match("(........)(....)(....)(....)(.+)") }, "-")
end

function game.objectId() return "Y5QK8V-" .. ("%016X"):format(scrambled(nextSerial())):sub(1, 13) end

-- From 0 up to 1. The scripts' own math.random is left alone.
function game.random()
  game.world.draws = game.world.draws + 1
  return (scrambled(game.world.draws) >> 11) / 2 ^ 53
end

function game.same(a, b) return type(a) == "string" and type(b) == "string" and a:lower() == b:lower() end

-- The member of a list with that GUID or, failing that, the first with that name; and its position.
function game.find(list, id)
  for _, key in ipairs({ "guid", "name" }) do
    for position, item in ipairs(list) do
      if game.same(item[key], id) then return item, position end
    end
  end
end

function game.need(list, id, what)
  local item, position = game.find(list, id)
  if not item then game.refuse("%s '%s' was not found", what, id) end
  return item, position
end

function game.map(list, change)
  local changed = {}
  for _, item in ipairs(list) do
    changed[#changed + 1] = change(item)
  end
  return changed
end

function game.filter(list, keeps)
  return game.map(list, function(item) return keeps(item) and item or nil end)
end

function game.without(list, unwanted)
  return game.filter(list, function(item) return item ~= unwanted end)
end

function game.has(list, wanted) return #game.without(list, wanted) < #list end

function game.copy(value)
  if type(value) ~= "table" then return value end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = game.copy(item)
  end
  return copy
end

function game.side(id)
  if game.same(id, "PlayerSide") then id = game.world.playerSide end
  return (game.need(game.world.sides, id, "Side"))
end

-- Every member of the sides' lists of that name, such as "units".
function game.all(listName)
  local all = {}
  for _, side in ipairs(game.world.sides) do
    table.move(side[listName], 1, #side[listName], #all + 1, all)
  end
  return all
end

function game.unitByGuid(guid) return type(guid) == "string" and game.units[guid:lower()] or nil end

function game.findUnit(id, side)
  return game.unitByGuid(id) or (game.find(side and game.side(side).units or game.all("units"), id))
end

function game.unit(id, side) return game.findUnit(id, side) or game.refuse("Unit '%s' was not found", id) end

-- The unit that an argument table names: by GUID, or by side and name.
function game.selectedUnit(args)
  if args.guid then return game.unitByGuid(args.guid) or game.refuse("Unit '%s' was not found", args.guid) end
  return game.unit(args.unitname or args.name, args.side or game.refuse("A unit needs a guid, or a side and a name"))
end

function game.mission(id, side)
  return (game.need(side and game.side(side).missions or game.all("missions"), id, "Mission"))
end

function game.missionOf(unit) return unit.mission and (game.find(game.side(unit.side).missions, unit.mission)) end

-- Notes something for the triggers of the next step.
function game.happen(kind, details)
  details.kind = kind
  table.insert(game.happenings, details)
end

return game
