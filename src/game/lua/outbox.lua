-- Files for the host. The only way out of the game is the comment of an exported unit group.
local use = ...
local k = use("kernel")

local outbox = {}

-- The real ceiling is unconfirmed. Escaping can double a part, which then stays under 64 KiB.
local part_bytes = 30000

local function any_unit(side)
  for _, entry in ipairs(k.list(k.get(side, "units"))) do
    local guid = k.get(entry, "guid")
    if k.try(ScenEdit_GetUnit, { guid = guid }) then return guid end
  end
end

local function exporting_side(player)
  local sides = k.sides()
  for _, side in ipairs(sides) do
    if player and k.same(k.get(side, "guid"), player.guid) then return side end
  end
  return sides[1]
end

--- Whether the game took the text. An empty group is written too, and counts as 0; `with_unit` is for a build where not.
function outbox.export(name, text, player, with_unit)
  local side = exporting_side(player)
  if side == nil then return false end
  local options = { filename = "CMOAgentBridge_" .. name .. ".inst", name = "CMOAgentBridge", comment = text }
  local guid = k.get(side, "guid")
  if not with_unit and k.try(ScenEdit_ExportInst, guid, {}, options) then return true end
  return k.try(ScenEdit_ExportInst, guid, { any_unit(side) }, options) and true or false
end

function outbox.export_parts(name, text, player, with_unit)
  local count = (#text + part_bytes - 1) // part_bytes
  for part = 1, count do
    local piece = string.sub(text, (part - 1) * part_bytes + 1, part * part_bytes)
    if not outbox.export(name .. "_" .. part .. "_" .. count, piece, player, with_unit) then return false end
  end
  return true
end

return outbox
