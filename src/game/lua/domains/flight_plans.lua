-- The flights that the game plans for a mission.
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local dates = use("domains/dates")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mapping = use("domains/mapping")
local settings = use("domains/settings")

local handlers = {}

-- `flightlist` is undocumented. Where a build lacks it, the flight that has just been planned is all that is known.
local function plans(ctx, mission, planned)
  local result = fields.read(ctx, mapping.outputs["mission.flight_plan.list"], mission)
  if planned and #result.flights == 0 then result.flights = fields.read_all(ctx, k.types.Flight, { planned }) end
  for _, flight in ipairs(result.flights) do
    k.spend(#flight.waypoints)
    for position, waypoint in ipairs(flight.waypoints) do waypoint.index = position - 1 end
  end
  return result
end

handlers["mission.flight_plan.list"] = function(args, ctx)
  return bounded.lists(plans(ctx, (find.mission_and_side(ctx, args))), { "flights" }, args.cursor)
end

handlers["mission.flight_plan.create"] = function(args, ctx)
  local paired = (args.date_on_target and args.time_on_target) or (args.takeoff_date and args.takeoff_time)
  settings.require(paired and #settings.given(ctx, args) == 2, "Give date_on_target and time_on_target, or takeoff_date and takeoff_time.")
  local date_field = args.takeoff_date and "takeoff_date" or "date_on_target"
  args[date_field] = table.concat({ dates.day(args[date_field], date_field) }, "/")
  local mission, side = find.mission_and_side(ctx, args)
  local before = plans(ctx, mission).flights
  -- The call returns only the first flight, so the new ones are found by comparison.
  local first = k.must(ScenEdit_CreateMissionFlightPlan, fog.id(side), fog.id(mission), settings.write(ctx, args, {}))
  local after, created = plans(ctx, find.mission(side, fog.id(mission)), first), {}
  for _, flight in ipairs(after.flights) do
    if fog.id(flight) and not find.includes(before, fog.id(flight)) then created[#created + 1] = fog.id(flight) end
  end
  after.created_flight_guids = created
  return bounded.lists(after, { "flights" })
end

return handlers
