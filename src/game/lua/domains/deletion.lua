-- Deleting units and missions. The host holds the token between the preview and the deed.
local use = ...
local k = use("kernel")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local settings = use("domains/settings")

local handlers = {}

handlers["unit.delete.preview"] = function(args, ctx)
  local unit = find.unit(ctx, args, "unit_guid")
  local kind, mission = fields.readers.text(k.get(unit, "type")), find.name(k.get(unit, "mission"))
  local impact = "Removes the unit from " .. find.name(find.side_of(unit)) .. " for good, with all that it carries. No event fires and no loss is counted."
  if kind == "Group" then impact = impact .. " The group's members stay." end
  if mission then impact = impact .. " It leaves the mission " .. mission .. "." end
  return { target_guid = fog.id(unit), target_name = find.name(unit) or "", target_type = kind or "unit", impact = impact }
end

local ticks_to_vanish = 3

handlers["unit.delete"] = function(args, ctx)
  local state = ctx.state
  if not state.deleted then
    local unit = find.unit(ctx, args, "unit_guid")
    state.deleted, state.ticks = { deleted_guid = fog.id(unit), deleted_name = find.name(unit) or "", object_kind = "unit" }, 0
    k.must(ScenEdit_DeleteUnit, { side = fog.id(find.side_of(unit)), guid = fog.id(unit) })
  end
  -- A deleted unit stays visible until the next tick, and no later order may find it.
  if not find.visible_unit(ctx, args.unit_guid) then return state.deleted end
  state.ticks = state.ticks + 1
  settings.confirm(state.ticks <= ticks_to_vanish, "the unit is still there")
  ctx.end_tick()
  return k.AGAIN
end

handlers["mission.delete.preview"] = function(args, ctx)
  local mission = find.mission_and_side(ctx, args)
  local impact = "Removes the mission for good, and leaves its " .. #k.list(k.get(mission, "unitlist")) .. " units unassigned."
  return { target_guid = fog.id(mission), target_name = find.name(mission) or "", target_type = "mission", impact = impact }
end

handlers["mission.delete"] = function(args, ctx)
  local mission, side = find.mission_and_side(ctx, args)
  local deleted = { deleted_guid = fog.id(mission), deleted_name = find.name(mission) or "", object_kind = "mission" }
  k.must(ScenEdit_DeleteMission, fog.id(side), deleted.deleted_guid)
  ctx.end_tick()
  settings.confirm(not find.includes(find.missions(side), deleted.deleted_guid), "the mission is still there")
  return deleted
end

return handlers
