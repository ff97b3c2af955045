-- The targets of a strike. The game may list a contact under the GUID of the true unit.
local use = ...
local k = use("kernel")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mission_options = use("domains/mission_options")
local settings = use("domains/settings")

local targets = {}

--- The GUID to give the game for a target, and the GUID of its true unit. A player can only name a contact.
function targets.resolve(ctx, side, guid)
  local contact = find.held_contact(ctx, side, guid)
  if contact then return fog.id(contact), fog.id(k.get(contact, "actualunitid")) end
  local unit = not ctx.live and find.visible_unit(ctx, guid)
  if unit then return fog.id(unit) end
  k.fail("NOT_FOUND", "The target is no contact of the side" .. (ctx.live and "" or ", and no unit") .. ". It may have been lost. Nothing changed.")
end

local function listed(side, mission_guid)
  return k.get(find.mission(side, mission_guid), "targetlist")
end

function targets.add(side, mission_guid, guid, actual)
  local function present(list) return find.includes(list, guid) or find.includes(list, actual) end
  if present(listed(side, mission_guid)) then return end
  local changed = k.list(k.must(ScenEdit_AssignUnitAsTarget, guid, mission_guid))
  local now = listed(side, mission_guid)
  settings.confirm(present(now) or find.includes(now, fog.id(changed[1])), "the target is not on the mission's list")
end

local function strike(ctx, args)
  local mission, side = find.mission_and_side(ctx, args)
  settings.require(mission_options.open(ctx, side, mission).class == "strike", "Only a strike mission has targets.")
  return fog.id(mission), side
end

local function outcome(ctx, side, mission_guid, guid, assigned)
  local guids = fields.readers.ids(listed(side, mission_guid), ctx, { fog = "known" })
  return { mission_guid = mission_guid, target_guid = guid, assigned = assigned, target_guids = guids }
end

targets["mission.target.add"] = function(args, ctx)
  local mission_guid, side = strike(ctx, args)
  local guid, actual = targets.resolve(ctx, side, args.target_guid)
  targets.add(side, mission_guid, guid, actual)
  return outcome(ctx, side, mission_guid, guid, true)
end

targets["mission.target.remove"] = function(args, ctx)
  local mission_guid, side = strike(ctx, args)
  local before, guid, actual = listed(side, mission_guid), args.target_guid, nil
  -- An author may also remove an entry whose unit is gone.
  if ctx.live or not find.includes(before, guid) then guid, actual = targets.resolve(ctx, side, guid) end
  local entry = (find.includes(before, guid) and guid) or (find.includes(before, actual) and actual)
    or k.fail("NOT_FOUND", "That is not a target of the mission. Nothing changed.")
  k.must(ScenEdit_RemoveUnitAsTarget, entry, mission_guid)
  settings.confirm(not find.includes(listed(side, mission_guid), entry), "the target is still on the mission's list")
  return outcome(ctx, side, mission_guid, guid, false)
end

return targets
