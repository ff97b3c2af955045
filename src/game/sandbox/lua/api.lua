-- The game's Lua functions, and how they fail: with nil in an event, with an error in the console.
local use = ...
local game, usage, text = use("game"), use("usage"), use("text")

-- `raw` has the functions themselves, for the stand-in's own use; `globals` has them as scripts get them.
local api = { raw = {}, globals = {} }

local function failure(name, problem)
  if problem == usage.abort then error(problem) end
  local reason, globals = game.reason(problem), game.globals
  globals._errnum_, globals._errmsg_, globals._errfnc_ = 1, reason, name
  local raises = type(problem) == "table" and problem.raises or game.raisesErrors
  return raises and name .. ": " .. reason or nil
end

function api.guard(name, work, mutates)
  return function(...)
    local changes = mutates and not game.inConsole and text.plain({ ... })
    local ok, result = pcall(work, ...)
    local raised = not ok and failure(name, result)
    if ok and game.quirks.successClearsError then
      game.globals._errnum_, game.globals._errmsg_ = 0, ""
    end
    if not game.inConsole then usage.called(name, changes) end
    if raised then error(raised, 2) end
    if ok then return result end
    return nil
  end
end

local function registry(mutates)
  return setmetatable({}, {
    __newindex = function(_, name, work)
      api.raw[name], api.globals[name] = work, api.guard(name, work, mutates)
    end,
  })
end

-- Define functions in these: `function api.writes.ScenEdit_SetScore(...)`.
api.reads, api.writes = registry(false), registry(true)

-- A failure that raises even in an event.
function api.raise(format, ...) error({ reason = format:format(...), raises = true }) end

return api
