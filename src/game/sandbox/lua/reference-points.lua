-- Reference points, fixed or held at a bearing and distance from a unit, a contact or another point.
local use = ...
local game, api, wrapper, values, geo = use("game"), use("api"), use("wrapper"), use("values"), use("geo")
local reads, writes = api.reads, api.writes
local points = {}

local bearingTypes = values.codes("bearingtype", "Fixed Rotating")

local anchorKinds = {
  Unit = { key = "relativeto", list = "units", wrap = "unit" },
  Contact = { key = "relativeto_contact", list = "contacts", wrap = "contact" },
  ReferencePoint = { key = "relativeto_rp", list = "points", wrap = "point" },
}

local function anchorOf(point)
  if point.anchorKind == "Unit" then return game.unitByGuid(point.anchor) end
  return point.anchor and (game.find(game.side(point.side)[anchorKinds[point.anchorKind].list], point.anchor))
end

local function detach(point)
  point.anchor, point.anchorKind, point.relativeBearing, point.relativeDistance, point.rotation = nil, nil, nil, nil, 0
end

local function follow(point)
  local anchor = anchorOf(point)
  if not anchor then return detach(point) end
  geo.place(
    point,
    geo.offset(anchor, point.relativeBearing + point.rotation * (anchor.heading or 0), point.relativeDistance)
  )
end

function points.step()
  for _, point in ipairs(game.all("points")) do
    follow(point)
  end
end

game.wrap.point = wrapper.class({
  name = "ReferencePoint",
  plain = "guid name latitude longitude relativeBearing relativeDistance",
  get = {
    side = function(point) return game.side(point.side).name end,
    relativeto = function(point) return point.anchor and game.wrap[anchorKinds[point.anchorKind].wrap](anchorOf(point)) end,
    relativeto_type = function(point) return point.anchorKind end,
    bearingtype = function(point) return bearingTypes.show(point.rotation) end,
  },
})

local function apply(point, args)
  if values.boolean(args.clear) then detach(point) end
  if args.latitude or args.longitude then
    geo.place(
      point,
      geo.position({ latitude = args.latitude or point.latitude, longitude = args.longitude or point.longitude })
    )
  end
  for name, kind in pairs(anchorKinds) do
    local id = args[kind.key]
    if id then
      local anchor = name == "Unit" and game.unit(id, point.side)
        or game.need(game.side(point.side)[kind.list], id, name)
      point.anchor, point.anchorKind, point.relativeBearing, point.relativeDistance = anchor.guid, name, nil, nil
    end
  end
  local anchor = anchorOf(point)
  if not anchor then return end
  local here = point.latitude and point or anchor
  point.rotation = bearingTypes.parse(args.bearingtype or point.rotation)
  if args.latitude or args.longitude or not point.relativeBearing then
    point.relativeBearing = geo.bearing(anchor, here) - point.rotation * (anchor.heading or 0)
    point.relativeDistance = geo.range(anchor, here)
  end
  point.relativeBearing = values.number(args.bearing or point.relativeBearing, "bearing") % 360.0
  point.relativeDistance = values.number(args.distance or point.relativeDistance, "distance", 0) + 0.0
  follow(point)
end

function writes.ScenEdit_AddReferencePoint(given)
  local args = values.args(given)
  local side = game.side(args.side)
  local point =
    { guid = game.uuid(), name = tostring(args.name or "RP-" .. #side.points + 1), side = side.guid, rotation = 0 }
  apply(point, args)
  if not point.latitude then game.refuse("A reference point needs a position or an anchor") end
  table.insert(side.points, point)
  return game.wrap.point(point)
end

local function selected(args) return game.need(game.side(args.side).points, args.guid or args.name, "Reference point") end

function writes.ScenEdit_SetReferencePoint(given)
  local args = values.args(given)
  local point, position = selected(args)
  local changed = game.copy(point)
  apply(changed, args)
  changed.name = tostring(args.newname or point.name)
  game.side(args.side).points[position] = changed
  return game.wrap.point(changed)
end

function reads.ScenEdit_GetReferencePoints(given)
  local args = values.args(given)
  local side = game.side(args.side)
  return game.map(args.area or {}, function(id) return game.wrap.point((game.find(side.points, id))) end)
end

function writes.ScenEdit_DeleteReferencePoint(given)
  local args = values.args(given)
  local _, position = selected(args)
  table.remove(game.side(args.side).points, position)
  return true
end

-- The points of an area that still exist.
function points.resolve(ids)
  local all = game.all("points")
  return game.map(ids or {}, function(id) return (game.find(all, id)) end)
end

return points
