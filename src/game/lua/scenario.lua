-- Which scenario is loaded, and who plays it.
local use = ...
local k = use("kernel")

local scenario = {}

local function text(wrapper, property)
  local value = k.text(k.get(wrapper, property))
  return value ~= "" and value or nil
end

function scenario.time()
  return k.number((k.try(ScenEdit_CurrentTime)))
end

--- The player's side as {guid, name}, and its wrapper. nil if the scenario has none.
function scenario.player(wrapper)
  local guid = text(wrapper or k.try(VP_GetScenario), "PlayerSide")
  local name = guid == nil and k.text((k.try(ScenEdit_PlayerSide))) or nil
  for _, side in ipairs(k.sides()) do
    local own = { guid = text(side, "guid"), name = text(side, "name") }
    if k.same(own.guid, guid) or (name and own.name == name) then return own, side end
  end
end

function scenario.describe()
  local wrapper = k.try(VP_GetScenario)
  return k.object({
    guid = text(wrapper, "guid"),
    title = text(wrapper, "Title"),
    file_name = text(wrapper, "FileName"),
    file_folder = text(wrapper, "FileNamePath"),
    compression = k.number(k.get(wrapper, "TimeCompression")),
    time = scenario.time(),
    player = (scenario.player(wrapper)),
  })
end

return scenario
