-- Orders to one unit: steering, sensors, missions, launch, return and refuelling.
local use = ...
local k = use("kernel")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local settings = use("domains/settings")
local units = use("domains/units")

local handlers = {}

local function read_again(ctx, args)
  return find.unit(ctx, args, "unit_guid")
end

-- `heading` and `altitude` make a unit jump. A player's unit turns, climbs and dives at its own pace.
local function as_player(args, ctx)
  settings.deny_player(ctx, args.force_speed, "A player cannot use force_speed: a unit gains speed at its own pace.")
  settings.deny_player(ctx, args.move_to == false, "A player cannot set move_to to false: a unit climbs at its own pace.")
  args.desired_heading, args.heading = args.desired_heading or args.heading, nil
  if args.altitude or args.depth then args.move_to = true end
end

local function course_of(ctx, unit)
  return fields.read_all(ctx, k.types.PlottedPoint, k.get(unit, "course"))
end

local function positions(course)
  local rounded = {}
  for position, point in ipairs(course) do
    rounded[position] = string.format("%.4f %.4f", k.number(point.latitude) or 0, k.number(point.longitude) or 0)
  end
  return rounded
end

handlers["unit.set"] = function(args, ctx)
  local unit = find.unit(ctx, args, "unit_guid")
  if ctx.live then as_player(args, ctx) end
  local given = settings.given(ctx, args)
  settings.require(given[1] or args.course, "Give at least one setting.")
  settings.require(args.speed == nil or args.throttle == nil, "Give speed or throttle, not both.")
  settings.require(args.altitude == nil or args.depth == nil, "Give altitude or depth, not both.")

  local order, wanted, before = settings.write(ctx, args, { guid = fog.id(unit) }), {}, units.describe(ctx, unit)
  for _, field in ipairs(given) do
    if field.game.check then wanted[field.name] = args[field.name] end
  end
  if wanted.desired_heading == 360 then wanted.desired_heading = 0 end
  if args.course then
    order.course, wanted.course, before.course = args.course, positions(args.course), positions(course_of(ctx, unit))
    for _, point in ipairs(order.course) do point.TypeOf = "ManualPlottedCourseWaypoint" end
  end
  k.must(ScenEdit_SetUnit, order)

  unit = read_again(ctx, args)
  -- Build 1900 ignores `newname`, and that `obeyEMCON` is a key is unconfirmed. Both can be assigned.
  if args.name and find.name(unit) ~= args.name then settings.assign(unit, "name", args.name) end
  if args.obey_emcon ~= nil and k.boolean(k.get(unit, "obeyEMCON")) ~= args.obey_emcon then
    settings.assign(unit, "obeyEMCON", args.obey_emcon)
  end
  local after = units.describe(ctx, read_again(ctx, args))
  local course = args.course and course_of(ctx, unit)
  after.course = course and positions(course)
  after.unverified = settings.verify(wanted, before, after)
  after.unit_guid, after.course = order.guid, course
  return after
end

local function sensor_state(ctx, args)
  local unit = read_again(ctx, args)
  local sensor = find.among(fields.read_all(ctx, k.types.Sensor, k.get(unit, "sensors")), args.sensor_guid)
    or k.fail("NOT_FOUND", "The unit has no such sensor. Nothing changed.")
  local obeys = k.nullable(k.boolean(k.get(unit, "obeyEMCON")))
  return { unit_guid = fog.id(unit), sensor_guid = sensor.guid, active = sensor.active, obey_emcon = obeys }, unit
end

local function is_aircraft(unit, operating)
  return fields.readers.text(k.get(unit, "type")) == "Aircraft" and k.boolean(k.get(unit, "isOperating")) == operating
end

handlers["unit.sensor.set"] = function(args, ctx)
  local before, unit = sensor_state(ctx, args)
  if args.active and is_aircraft(unit, false) then
    k.fail("STATE_CONFLICT", "A parked aircraft keeps its sensors off. Use cmo_emcon_set, and check after take-off. Nothing changed.")
  end
  if args.obey_emcon ~= nil then
    k.must(ScenEdit_SetUnit, { guid = before.unit_guid, obeyEMCON = args.obey_emcon })
    if sensor_state(ctx, args).obey_emcon ~= args.obey_emcon then settings.assign(unit, "obeyEMCON", args.obey_emcon) end
  end
  k.must(ScenEdit_SetUnit, { guid = before.unit_guid, sensors = { sensor_guid = before.sensor_guid, sensor_isactive = args.active } })
  local after = sensor_state(ctx, args)
  if after.active == not args.active and after.obey_emcon == true then
    k.fail("STATE_CONFLICT", "The unit's EMCON overruled the sensor. Pass obey_emcon=false, or use cmo_emcon_set.")
  end
  settings.verify({ active = args.active, obey_emcon = args.obey_emcon }, before, after)
  return after
end

local function assignment(ctx, args)
  local unit = read_again(ctx, args)
  local mission = fog.id(k.get(unit, "mission"))
  return { unit_guid = fog.id(unit), mission_guid = mission or k.null, escort = mission ~= nil and k.boolean(k.get(unit, "isEscort")) == true }
end

handlers["unit.assign_mission"] = function(args, ctx)
  local unit = find.unit(ctx, args, "unit_guid")
  local mission = fog.id(find.mission(find.side_of(unit), args.mission_guid))
  k.must(ScenEdit_AssignUnitToMission, fog.id(unit), mission, args.escort)
  local after = assignment(ctx, args)
  settings.confirm(k.same(after.mission_guid, mission), "the unit is not on the mission")
  return after
end

handlers["unit.unassign_mission"] = function(args, ctx)
  k.must(ScenEdit_SetUnit, { guid = fog.id(find.unit(ctx, args, "unit_guid")), unassign = true })
  local after = assignment(ctx, args)
  settings.confirm(after.mission_guid == k.null, "the unit is still on its mission")
  return after
end

local function accepted(ctx, args, command)
  local result = fields.read(ctx, k.types.UnitCommand, read_again(ctx, args))
  result.command, result.accepted = command, true
  return result
end

local function base_order(command, pointless_if_operating, reason)
  return function(args, ctx)
    local unit = find.unit(ctx, args, "unit_guid")
    if is_aircraft(unit, pointless_if_operating) then k.fail("STATE_CONFLICT", reason .. " Nothing changed.") end
    k.must(ScenEdit_SetUnit, { guid = fog.id(unit), [command] = true })
    return accepted(ctx, args, command)
  end
end

handlers["unit.launch"] = base_order("launch", true, "The aircraft is already airborne.")
handlers["unit.rtb"] = base_order("rtb", false, "The aircraft is not airborne.")

handlers["unit.refuel"] = function(args, ctx)
  settings.require(not (args.tanker_guid and args.tanker_mission_guids), "Give tanker_guid or tanker_mission_guids, not both.")
  local unit = find.unit(ctx, args, "unit_guid")
  local order = { guid = fog.id(unit), tanker = args.tanker_guid and fog.id(find.unit(ctx, args, "tanker_guid")) }
  if args.tanker_mission_guids then
    order.missions = find.all(find.missions(find.side_of(unit)), args.tanker_mission_guids, "tanker_mission_guids")
  end
  local refusal = k.must(ScenEdit_RefuelUnit, order)
  if type(refusal) == "string" and refusal ~= "" then k.fail("CMO_LUA_ERROR", refusal) end
  return accepted(ctx, args, "refuel")
end

return handlers
