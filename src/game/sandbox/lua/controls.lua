-- `sandbox` in the console: the true state, and things that only the simulation or the player could bring about.
local use = ...
local game, combat, detection, files, database =
  use("game"), use("combat"), use("detection"), use("files"), use("database")

local controls = setmetatable({ unit = game.unit, side = game.side, mission = game.mission, message = files.message }, {
  __index = function(_, name) return name == "world" and game.world or nil end,
})

function controls.guid(name)
  for _, list in ipairs({
    game.world.sides,
    game.all("units"),
    game.all("missions"),
    game.all("points"),
    game.world.events,
    game.all("specialActions"),
  }) do
    local found = game.find(list, name)
    if found then return found.guid end
  end
  game.refuse("Nothing is named '%s'", name)
end

function controls.contact(unit, side)
  local contact = detection.contactOf(game.side(side or "PlayerSide"), game.unit(unit))
  return contact and contact.guid
end

function controls.damage(id, percent)
  local unit = game.unit(id)
  combat.damage(unit, database.platform(unit).points * percent / 100)
end

function controls.destroy(id) controls.damage(id, 100) end

-- The unit then evades every sensor for an hour, and comes back under a new GUID.
function controls.loseContact(id)
  local contact = game.need(game.all("contacts"), id, "Contact")
  local side = game.side(contact.observer)
  side.contacts = game.without(side.contacts, contact)
  game.unit(contact.unit).hiddenUntil = game.world.time + 3600
end

return controls
