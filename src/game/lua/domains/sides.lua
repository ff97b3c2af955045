-- Sides: their options, postures, scores and losses.
local use = ...
local k = use("kernel")
local bounded = use("domains/bounded")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mapping = use("domains/mapping")
local settings = use("domains/settings")

local handlers = {}

local function describe(ctx, side)
  if not ctx.live or fog.is_player(ctx, side) then return fields.read(ctx, k.types.Side, side) end
  local named = {}
  for _, field in ipairs(k.types.Side) do named[field.name] = k.null end
  named.guid, named.name = fog.id(side), find.name(side)
  return named
end

handlers["side.list"] = function(args, ctx)
  return k.page(args, ctx, k.sides(), function(side) return describe(ctx, side) end)
end

handlers["side.add"] = function(args, ctx)
  if find.among(k.sides(), nil, args.name, "sides") then k.fail("STATE_CONFLICT", "A side already has that name.") end
  return describe(ctx, find.any_side(fog.id(k.must(ScenEdit_AddSide, { side = args.name })) or args.name))
end

handlers["side.options.set"] = function(args, ctx)
  local guid = fog.id(find.side(ctx, args.side_guid))
  settings.require(settings.given(ctx, args)[1], "Give at least one option.")
  local function side() return find.any_side(guid) end
  local unverified = settings.apply(ctx, args, side, function()
    k.must(ScenEdit_SetSideOptions, settings.write(ctx, args, { side = guid }))
  end)
  local result = describe(ctx, side())
  result.unverified = unverified
  return result
end

local function posture(args, ctx)
  local a, b = fog.id(find.side(ctx, args.side_a_guid)), fog.id(find.any_side(args.side_b_guid))
  local letter = k.text(k.must(ScenEdit_GetSidePosture, a, b))
  return { side_a_guid = a, side_b_guid = b, posture = letter ~= "" and letter or k.null }
end

handlers["side.posture.get"] = posture

handlers["side.posture.set"] = function(args, ctx)
  local before = posture(args, ctx)
  settings.require(before.side_a_guid ~= before.side_b_guid, "Give two different sides.")
  k.must(ScenEdit_SetSidePosture, before.side_a_guid, before.side_b_guid, args.posture)
  local after = posture(args, ctx)
  settings.verify({ posture = args.posture }, before, after)
  return after
end

local function score(side)
  return { side = find.name(side), score = k.number(k.must(ScenEdit_GetScore, fog.id(side))) }
end

handlers["score.get"] = function(args, ctx) return score(find.side(ctx, args.side)) end

handlers["score.set"] = function(args, ctx)
  local side = find.side(ctx, args.side)
  local before = score(side)
  k.must(ScenEdit_SetScore, fog.id(side), args.score, args.reason)
  local after = score(side)
  settings.verify({ score = args.score }, before, after)
  return after
end

handlers["side.losses.get"] = function(args, ctx)
  local side = find.chosen_side(ctx, args)
  local result, lists = { side_guid = fog.id(side), side_name = find.name(side) }, { "losses", "expenditures" }
  for _, name in ipairs(lists) do
    result[name] = fields.read_all(ctx, k.types.Loss, k.get(side, name))
    for _, row in ipairs(result[name]) do row.is_custom = mapping.has({ 0, k.null }, row.dbid) or k.same(row.type, "Custom") end
  end
  return bounded.lists(result, lists, args.cursor)
end

return handlers
