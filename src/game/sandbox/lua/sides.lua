-- Sides, their postures and their scores.
local use = ...
local game, api, wrapper, values, files = use("game"), use("api"), use("wrapper"), use("values"), use("files")
local reads, writes = api.reads, api.writes
local sides = {}

local function entry(item) return { guid = item.guid, name = item.name } end

local function tallies(list)
  return game.map(
    list,
    function(row)
      return { type = row.type, dbid = row.dbid, name = row.name, [values.spelling("count", "number")] = row.count }
    end
  )
end

function sides.tally(list, kind, dbid, name, count)
  for _, row in ipairs(list) do
    if row.type == kind and row.dbid == dbid then
      row.count = row.count + count
      return
    end
  end
  list[#list + 1] = { type = kind, dbid = dbid, name = name, count = count }
end

game.wrap.side = wrapper.class({
  name = "Side",
  plain = "guid name computerControlledOnly collectiveResponsibility canAutoTrackCivillians",
  get = {
    awareness = function(side) return values.awareness.show(side.awareness) end,
    proficiency = function(side) return values.proficiency.show(side.proficiency) end,
    missions = function(side) return game.map(side.missions, game.wrap.mission) end,
    rps = function(side) return game.map(side.points, game.wrap.point) end,
    contacts = function(side) return game.map(side.contacts, entry) end,
    losses = function(side) return tallies(side.losses) end,
    expenditures = function(side) return tallies(side.expenditures) end,
    units = function(side)
      local entries = game.map(side.units, entry)
      return table.move(game.map(side.gunBursts, entry), 1, #side.gunBursts, #entries + 1, entries)
    end,
  },
  methods = {
    unitsBy = api.guard("Side.unitsBy", function(side, kind)
      local wanted = values.unitType.names[values.unitType.parse(kind)]
      return game.map(side.units, function(unit) return unit.type == wanted and entry(unit) or nil end)
    end),
  },
})

function reads.VP_GetSides() return game.map(game.world.sides, game.wrap.side) end

function reads.VP_GetSide(given)
  local args = values.args(given)
  return game.wrap.side(game.side(args.side or args.guid or args.name))
end

function reads.ScenEdit_PlayerSide() return game.side("PlayerSide").name end

function writes.ScenEdit_AddSide(given)
  local args = values.args(given)
  local name = values.text(args.side or args.name, "The side's name")
  if game.find(game.world.sides, name) then game.refuse("Side '%s' already exists", name) end
  local side = {
    guid = game.uuid(),
    name = name,
    awareness = 0,
    proficiency = 2,
    score = 0,
    briefing = "",
    contactsMade = 0,
    computerControlledOnly = false,
    collectiveResponsibility = true,
    canAutoTrackCivillians = false,
    thresholds = { major_defeat = -200, minor_defeat = -50, average = 0, minor_victory = 100, major_victory = 300 },
    postures = {},
    units = {},
    gunBursts = {},
    contacts = {},
    missions = {},
    points = {},
    specialActions = {},
    losses = {},
    expenditures = {},
    doctrine = { values = {}, emcon = {}, wra = {} },
  }
  table.insert(game.world.sides, side)
  return game.wrap.side(side)
end

function writes.ScenEdit_SetSideOptions(given)
  local args = values.args(given)
  local side = game.side(args.side)
  side.awareness = values.awareness.parse(args.awareness or side.awareness)
  side.proficiency = values.proficiency.parse(args.proficiency or side.proficiency)
  side.canAutoTrackCivillians = values.boolean(args.autotrackcivillians, side.canAutoTrackCivillians)
  side.collectiveResponsibility = values.boolean(args.collectiveresponsibility, side.collectiveResponsibility)
  side.computerControlledOnly = values.boolean(args.computercontrolledonly, side.computerControlledOnly)
  return {
    side = side.name,
    guid = side.guid,
    awareness = values.awareness.names[side.awareness],
    proficiency = values.proficiency.names[side.proficiency],
  }
end

function sides.posture(observer, other) return observer == other and "F" or observer.postures[other.guid] or "N" end

function reads.ScenEdit_GetSidePosture(a, b)
  local observer, other = game.find(game.world.sides, a), game.find(game.world.sides, b)
  return observer and other and sides.posture(observer, other) or ""
end

function writes.ScenEdit_SetSidePosture(a, b, letter)
  local observer, other = game.side(a), game.side(b)
  if observer == other then return false end
  observer.postures[other.guid] = values.postureLetter(letter)
  return true
end

function reads.ScenEdit_GetScore(side) return game.side(side).score end

function writes.ScenEdit_SetScore(id, score, reason)
  local side = game.side(id)
  local before = side.score
  side.score = values.integer(score, "score")
  files.message(side.guid, ("Score changed from %d to %d. Reason: %s"):format(before, side.score, reason or ""))
  game.happen("Points", { side = side.guid, before = before, after = side.score })
  return side.score
end

return sides
