-- Fog of war for ids that the game hands over. Lua sees every unit, so each id passes here before a player sees it.
local use = ...
local k = use("kernel")

local fog = {}

--- The GUID of something that the game gives as a wrapper, a record or the GUID itself.
function fog.id(value)
  local id = type(value) == "string" and value or k.text(k.get(value, "guid"))
  return id ~= "" and id or nil
end

function fog.is_player(ctx, side)
  return ctx.player ~= nil and k.same(fog.id(side), ctx.player.guid)
end

local function own_units(ctx)
  if ctx.own_units then return ctx.own_units end
  ctx.own_units = {}
  for _, side in ipairs(k.sides()) do
    for _, entry in ipairs(fog.is_player(ctx, side) and k.list(k.get(side, "units")) or {}) do
      local guid = fog.id(entry)
      if guid then ctx.own_units[string.lower(guid)] = guid end
    end
  end
  return ctx.own_units
end

-- The player's contacts, by their own GUID and by that of the true unit.
local function contacts(ctx)
  if ctx.contacts then return ctx.contacts end
  ctx.contacts = {}
  local held = ctx.player and k.list((k.try(ScenEdit_GetContacts, ctx.player.guid))) or {}
  k.spend(#held // 4)
  for _, contact in ipairs(held) do
    local guid, actual = fog.id(contact), fog.id(k.get(contact, "actualunitid"))
    if guid then ctx.contacts[string.lower(guid)] = guid end
    if guid and actual then ctx.contacts[string.lower(actual)] = guid end
  end
  return ctx.contacts
end

--- `id` as the caller may see it under a rule of mapping.lua, or nil.
function fog.shown(ctx, rule, id)
  if not ctx.live or rule == nil or id == nil then return id end
  if rule == "hidden" then return nil end
  return own_units(ctx)[string.lower(id)] or (rule == "known" and contacts(ctx)[string.lower(id)]) or nil
end

--- Keeps the true unit behind a contact out of the game's reasons for refusing an order.
function fog.cover(ctx, contact)
  local actual = ctx.live and fog.id(k.get(contact, "actualunitid"))
  if not actual then return end
  ctx.hide(actual, fog.id(contact))
  local unit = k.try(ScenEdit_GetUnit, { guid = actual })
  for _, property in ipairs({ "name", "classname" }) do ctx.hide(k.text(k.get(unit, property)), "the contact") end
end

return fog
