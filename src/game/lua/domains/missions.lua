-- Reading, creating and changing missions.
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mapping = use("domains/mapping")
local mission_options = use("domains/mission_options")
local mission_targets = use("domains/mission_targets")
local settings = use("domains/settings")

local handlers = {}

local own_fields, option_fields = {}, {}
for _, field in ipairs(k.types.Mission) do
  local game = mapping.of(field)
  local list = game and ((game.classes or game.own) and option_fields or own_fields)
  if list then list[#list + 1] = field end
end

-- The category is not documented as readable, but only a package has a pool, and only a pool has packages.
local function category_of(mission)
  if fog.id(k.get(mission, "parentTaskPool")) then return "package" end
  local named = mapping.decode({ "mission", "package", "task_pool" }, k.get(mission, "category"))
  return named or (k.get(mission, "packagelist") ~= nil and "task_pool") or "mission"
end

local function describe(ctx, side, mission)
  k.spend(10)
  local open = mission_options.open(ctx, side, mission)
  local result = mission_options.read(ctx, open, option_fields)
  for name, value in pairs(fields.read(ctx, own_fields, mission)) do result[name] = value end
  result.side_name, result.category = find.name(side), category_of(mission)
  result.patrol_type = mission_options.subtype(open, "patrol_type") or k.null
  result.strike_type = mission_options.subtype(open, "strike_type") or k.null
  result.air_refueling = mission_options.read(ctx, open, k.types.AirRefueling)
  return result
end

handlers["mission.list"] = function(args, ctx)
  local side = find.chosen_side(ctx, args)
  return k.page(args, ctx, find.missions(side), function(mission)
    if args.category and category_of(mission) ~= args.category then return nil end
    if args.mission_class and mission_options.open(ctx, side, mission).class ~= args.mission_class then return nil end
    return describe(ctx, side, mission)
  end)
end

handlers["mission.get"] = function(args, ctx)
  settings.require((args.mission_guid == nil) ~= (args.mission_name == nil), "Give exactly one of mission_guid and mission_name.")
  local side = find.chosen_side(ctx, args)
  local result = describe(ctx, side, find.mission(side, args.mission_guid, args.mission_name))
  return bounded.lists(result, { "assigned_unit_guids", "target_guids", "assigned_cargo" }, args.cursor)
end

local function check_details(details)
  local class = details.mission_class
  for _, field in ipairs(k.types.MissionDetails) do
    local game, given = field.game, details[field.name] ~= nil
    settings.require(not given or not game.classes or mapping.has(game.classes, class), "A " .. class .. " mission takes no " .. field.name .. ".")
    settings.require(given or not mapping.has(game.needed, class), "A " .. class .. " mission needs details." .. field.name .. ".")
  end
end

-- Everything that can be refused is looked up here, before the mission exists.
local function plan(args, ctx, side)
  local details, class = args.details, args.details.mission_class
  check_details(details)
  settings.require((args.category == "package") == (args.parent_task_pool_guid ~= nil), "A package, and only a package, needs parent_task_pool_guid.")
  for _, mission in ipairs(find.missions(side)) do
    if k.same(find.name(mission), args.name) then k.fail("STATE_CONFLICT", "The side already has a mission of that name.") end
  end
  local pool = args.parent_task_pool_guid and find.mission(side, args.parent_task_pool_guid)
  local zone = details.reference_point_guids and mission_options.zone(side, class, details.reference_point_guids, "reference_point_guids")
  local destination = details.destination_guid and fog.id(find.unit(ctx, details, "destination_guid"))
  local first = { type = details.patrol_type or details.strike_type, pool = fog.id(pool) }
  local second, targets = { subtype = details.cargo_subtype }, {}
  if args.category ~= "mission" then first.category = pool and "package" or "taskpool" end
  if class == "mine_clearing" then second.Zone = zone else first.zone = zone end
  if class == "cargo" then second.DestinationUnitID = destination else first.destination = destination end
  for position, guid in ipairs(details.target_guids or {}) do targets[position] = { mission_targets.resolve(ctx, side, guid) } end
  return { first = first, second = second, targets = targets, zone = zone }
end

local function complete(ctx, side, guid, steps)
  -- A new mission starts active, and would launch whatever is assigned before it is ready.
  k.must(ScenEdit_SetMission, fog.id(side), guid, { isactive = false })
  if #k.list(steps.second) > 0 then k.must(ScenEdit_SetMission, fog.id(side), guid, steps.second) end
  for _, target in ipairs(steps.targets) do mission_targets.add(side, guid, target[1], target[2]) end
  local mission = describe(ctx, side, find.mission(side, guid))
  settings.confirm(mission.active ~= true, "the new mission stayed active")
  settings.confirm(not steps.zone or #mission.reference_point_guids > 0, "the new mission has no zone")
  return mission
end

handlers["mission.create"] = function(args, ctx)
  local side, details = find.side(ctx, args.side_guid), args.details
  local steps = plan(args, ctx, side)
  local class = settings.encode(mapping.field(k.types.MissionDetails, "mission_class"), details.mission_class)
  local guid = fog.id(k.must(ScenEdit_AddMission, fog.id(side), args.name, class, steps.first))
  local ok, mission = pcall(complete, ctx, side, guid, steps)
  if not ok then
    local undone = k.try(ScenEdit_DeleteMission, fog.id(side), guid)
    local reason = tostring(k.is_failure(mission) and mission.reason or mission)
    k.fail("CMO_LUA_ERROR", reason .. (undone and " The mission was deleted again." or " The half-made mission " .. guid .. " could not be deleted."))
  end
  local subtype = (details.patrol_type and mission.patrol_type) or (details.strike_type and mission.strike_type) or mission.cargo_subtype
  return {
    mission_guid = guid, name = mission.name, side_guid = fog.id(side), mission_class = mission.mission_class, subtype = subtype,
    category = args.category, parent_task_pool_guid = mission.parent_task_pool_guid, active = false,
  }
end

local function updater(name_field)
  return function(args, ctx)
    local result, name = mission_options.update(args, ctx)
    result[name_field] = name
    return result
  end
end

handlers["mission.update"] = updater("name")
handlers["mission.air_refueling.update"] = updater("mission_name")

return handlers
