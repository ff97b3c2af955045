-- One side's picture: its own units and missions, and its contacts as it sees them. Nothing here follows a contact
-- to the unit behind it.
local use = ...
local k = use("kernel")
local scenario = use("scenario")

local function rounded(value, places)
  local number = k.number(value)
  return number and k.number(math.floor(number * 10 ^ places + 0.5) / 10 ^ places) or k.null
end

local function text(wrapper, property)
  return k.text(k.get(wrapper, property)) or k.null
end

local function name(wrapper, property)
  local word, number = k.enum(k.get(wrapper, property))
  return word or number or k.null
end

local function with_motion(row, wrapper)
  row[#row + 1] = rounded(k.get(wrapper, "latitude"), 3)
  row[#row + 1] = rounded(k.get(wrapper, "longitude"), 3)
  for _, property in ipairs({ "altitude", "heading", "speed" }) do row[#row + 1] = rounded(k.get(wrapper, property), 0) end
  return row
end

local function chosen_side(args, ctx)
  local wanted = args.side_guid or args.side_name
  if ctx.live and not ctx.player then k.fail("POLICY_DENIED", "The scenario has no player side. Choose one in the game.") end
  if not wanted and not ctx.player then k.fail("INVALID_ARGUMENT", "The scenario has no player side, so name a side.") end
  for _, side in ipairs(k.sides()) do
    local guid = k.get(side, "guid")
    local is_player = ctx.player and k.same(guid, ctx.player.guid)
    local matches = wanted and k.same(args.side_guid and guid or k.get(side, "name"), wanted) or (not wanted and is_player)
    if matches and (is_player or not ctx.live) then return side end
  end
  if ctx.live then k.fail("POLICY_DENIED", "In LIVE_PLAYER only the player's side can be read.") end
  k.fail("NOT_FOUND", "There is no side " .. wanted .. ".")
end

local function contact_rows(side_guid)
  local rows = {}
  for _, contact in ipairs(k.list((k.try(ScenEdit_GetContacts, side_guid)))) do
    k.spend(0.25)
    local row = { text(contact, "guid"), text(contact, "name"), name(contact, "type"), text(contact, "posture") }
    rows[#rows + 1] = with_motion(row, contact)
  end
  return rows
end

local function mission_rows(side_guid)
  local rows = {}
  for _, mission in ipairs(k.list((k.try(ScenEdit_GetMissions, side_guid)))) do
    rows[#rows + 1] = { text(mission, "guid"), text(mission, "name"), name(mission, "type"),
      k.nullable(k.boolean(k.get(mission, "isactive"))), #k.list(k.get(mission, "unitlist")) }
  end
  return rows
end

return {
  ["situation.get"] = function(args, ctx)
    local side, state = chosen_side(args, ctx), ctx.state
    local guid = k.get(side, "guid")
    -- The player may have changed sides since the last tick.
    if state.side ~= guid then state.side, state.entries, state.done, state.units = guid, k.list(k.get(side, "units")), 0, {} end

    for position = state.done + 1, #state.entries do
      -- The list also has gun bursts, and units that have been lost since.
      local unit = k.try(ScenEdit_GetUnit, { guid = k.get(state.entries[position], "guid") })
      if unit then
        local row = with_motion({ text(unit, "guid"), text(unit, "name"), name(unit, "type") }, unit)
        row[#row + 1] = name(unit, "unitstate")
        row[#row + 1] = text(k.get(unit, "mission"), "name")
        row[#row + 1] = text(unit, "classname")
        state.units[#state.units + 1] = row
      end
      state.done = position
      if k.spent() and position < #state.entries then return k.AGAIN end
    end

    local now = scenario.describe()
    return {
      side_guid = guid,
      side_name = text(side, "name"),
      title = now.title or k.null,
      current_time_seconds = now.time or k.null,
      time_compression = now.compression or k.null,
      score = k.number((k.try(ScenEdit_GetScore, guid))) or k.null,
      units = state.units,
      contacts = contact_rows(guid),
      missions = mission_rows(guid),
    }
  end,
}
