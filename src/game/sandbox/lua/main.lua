-- The stand-in game. Given the host's files, returns the function that answers the host's requests.
local host = ...

local modules = { host = host }
local function use(name)
  if modules[name] == nil then
    local source = assert(host.read(host.folder .. "/" .. name .. ".lua"), name)
    modules[name] = assert(load(source, "=stand-in/" .. name))(use) or true
  end
  return modules[name]
end

local game, text, files, commands = use("game"), use("text"), use("files"), use("commands")

return function(line)
  local request = assert(load("return " .. line, "=request", "t", {}))()
  game.printed = {}
  local ok, result = pcall(commands[request.command], request.argument)
  local answer = { printed = game.printed, isTorn = files.isTorn() }
  if ok then
    answer.result = result
  else
    answer.error = game.reason(result)
  end
  return text.json(answer)
end
