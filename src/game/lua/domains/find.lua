-- Turns what a caller names into the game's objects. Only GUIDs found here are passed on to the game.
-- In LIVE_PLAYER what is not the player's fails exactly as what does not exist, so no reason repeats the game's.
local use = ...
local k = use("kernel")
local fog = use("domains/fog")
local settings = use("domains/settings")

local find = {}

function find.name(wrapper)
  return k.text(k.get(wrapper, "name"))
end

--- The member with that GUID or, failing that, the only one with that name. nil if there is none.
function find.among(members, guid, name, what)
  local exact, loose = {}, {}
  for _, member in ipairs(members) do
    if guid and k.same(fog.id(member), guid) then return member end
    local own = name and find.name(member)
    if own and own == name then exact[#exact + 1] = member end
    if k.same(own, name) then loose[#loose + 1] = member end
  end
  local matches = exact[1] and exact or loose
  if #matches > 1 then
    local guids = {}
    for position = 1, math.min(#matches, 20) do guids[position] = fog.id(matches[position]) end
    k.fail("AMBIGUOUS_SELECTOR", #matches .. " " .. what .. " have that name. Give the GUID.", { guids = guids })
  end
  return matches[1]
end

function find.any_side(id)
  return find.among(k.sides(), id, id, "sides") or k.fail("NOT_FOUND", "There is no such side. cmo_side_list gives the sides.")
end

--- A side by GUID or name, if the caller may read and command it.
function find.side(ctx, id)
  if id == "PlayerSide" and ctx.player then id = ctx.player.guid end
  if not ctx.live then return find.any_side(id) end
  if not ctx.player then k.fail("POLICY_DENIED", "The scenario has no player side. Choose one in the game.") end
  if not k.same(id, ctx.player.guid) and not k.same(id, ctx.player.name) then
    k.fail("POLICY_DENIED", "In LIVE_PLAYER only the player's side, " .. ctx.player.name .. ", can be read or commanded.")
  end
  return find.any_side(ctx.player.guid)
end

function find.chosen_side(ctx, args)
  settings.require((args.side_guid == nil) ~= (args.side_name == nil), "Give exactly one of side_guid and side_name.")
  return find.side(ctx, args.side_guid or args.side_name)
end

--- The sides that the caller may read.
function find.sides(ctx)
  return ctx.live and { find.side(ctx, "PlayerSide") } or k.sides()
end

local function belongs(unit, side_guid, side_name)
  local side = k.text(k.get(unit, "side"))
  return side ~= nil and (side == side_name or k.same(side, side_guid))
end

function find.on_side(unit, side)
  return belongs(unit, fog.id(side), find.name(side))
end

function find.side_of(unit)
  for _, side in ipairs(k.sides()) do
    if find.on_side(unit, side) then return side end
  end
  k.fail("NOT_FOUND", "The unit's side is not in the scenario.")
end

--- A unit that the caller may see, or nil.
function find.visible_unit(ctx, guid)
  local unit = k.try(ScenEdit_GetUnit, { guid = guid })
  if not k.same(fog.id(unit), guid) then return nil end
  if ctx.live and not (ctx.player and belongs(unit, ctx.player.guid, ctx.player.name)) then return nil end
  return unit
end

function find.no_unit(ctx, field)
  k.fail("NOT_FOUND", field .. " names no unit" .. (ctx.live and " of your side" or "") .. ". Nothing changed.")
end

--- The unit that an argument names, of `side` if that is given.
function find.unit(ctx, args, field, side)
  local unit = find.visible_unit(ctx, args[field]) or find.no_unit(ctx, field)
  settings.require(side == nil or find.on_side(unit, side), field .. " is a unit of another side.")
  return unit
end

--- A contact that the side holds, or nil.
function find.held_contact(ctx, side, guid)
  local contact = k.try(ScenEdit_GetContact, { side = fog.id(side), guid = guid })
  -- The game may also answer to the GUID or name of the true unit.
  if not k.same(fog.id(contact), guid) then return nil end
  fog.cover(ctx, contact)
  return contact
end

function find.contact(ctx, side, guid)
  return find.held_contact(ctx, side, guid)
    or k.fail("NOT_FOUND", "The side holds no such contact: it may have been lost or destroyed. Nothing changed.")
end

function find.missions(side)
  return k.list((k.try(ScenEdit_GetMissions, fog.id(side))))
end

function find.mission(side, guid, name)
  return find.among(find.missions(side), guid, name, "missions")
    or k.fail("NOT_FOUND", "The side has no such mission. Nothing changed.")
end

--- The mission and side that `mission_guid` and `side_guid` name. Without a side, the one that owns the mission.
function find.mission_and_side(ctx, args)
  for _, side in ipairs(args.side_guid and { find.side(ctx, args.side_guid) } or find.sides(ctx)) do
    local mission = find.among(find.missions(side), args.mission_guid)
    if mission then return mission, side end
  end
  k.fail("NOT_FOUND", "The side has no such mission. Nothing changed.")
end

function find.points(side)
  return k.list(k.get(side, "rps"))
end

function find.point(side, guid)
  return find.among(find.points(side), guid) or k.fail("NOT_FOUND", "The side has no such reference point. Nothing changed.")
end

--- The GUIDs as the game spells them, each of which must be among `members`.
function find.all(members, guids, field)
  local known, found = {}, {}
  for _, member in ipairs(members) do known[string.lower(fog.id(member) or "")] = fog.id(member) end
  for position, guid in ipairs(guids) do
    found[position] = known[string.lower(guid)]
      or k.fail("NOT_FOUND", "The side does not have item " .. position .. " of " .. field .. ". Nothing changed.")
  end
  return found
end

function find.includes(ids, id)
  for _, member in ipairs(k.list(ids)) do
    if k.same(fog.id(member), id) then return true end
  end
  return false
end

return find
