-- Runs the scenario's scripts, with no more of Lua than the game gives them.
local use = ...
local host, game, api, usage = use("host"), use("game"), use("api"), use("usage")
local wrapper, values, files, text = use("wrapper"), use("values"), use("files"), use("text")
local scripts = {}

local function unlessAborted(ok, ...)
  if not ok and ... == usage.abort then error(usage.abort) end
  return ok, ...
end

local function onlyForTables(name, work)
  return function(value, ...)
    if wrapper.isUserdata(value) then
      error(("bad argument #1 to '%s' (table expected, got userdata)"):format(name), 2)
    end
    return work(value, ...)
  end
end

local function printLine(...)
  local parts = table.pack(...)
  for position = 1, parts.n do
    parts[position] = tostring(parts[position])
  end
  table.insert(game.printed, table.concat(parts, "\t"))
end

-- A scenario starts with these, whether it is new or loaded.
function scripts.resetGlobals()
  local globals = {
    error = error,
    pairs = pairs,
    ipairs = ipairs,
    tostring = tostring,
    tonumber = tonumber,
    print = printLine,
    setmetatable = setmetatable,
    getmetatable = getmetatable,
    pcall = function(...) return unlessAborted(pcall(...)) end,
    type = function(value) return wrapper.isUserdata(value) and "userdata" or type(value) end,
    string = game.copy(string),
    math = game.copy(math),
    os = { date = os.date },
    table = { sort = table.sort, concat = table.concat },
    _errnum_ = 0,
    _errmsg_ = "",
    _errfnc_ = "",
    _scriptfolder_ = game.root .. "/Lua/",
    _scenariofolder_ = game.world.folder,
    _enumTable_ = {},
  }
  for _, name in ipairs({ "throttle", "proficiency", "awareness", "stance", "classification" }) do
    globals._enumTable_[name] = game.copy(values[name].names)
  end
  if game.quirks.library ~= "bare" then
    globals.table, globals.select, globals.assert, globals._VERSION = game.copy(table), select, assert, _VERSION
    globals.next = onlyForTables("next", next)
    function globals.xpcall(work, handler, ...)
      local function handle(problem) return problem == usage.abort and problem or handler(problem) end
      return unlessAborted(xpcall(work, handle, ...))
    end
  end
  if game.quirks.library == "wide" then
    globals.os.time, globals.os.clock, globals.utf8, globals._G = os.time, os.clock, game.copy(utf8), globals
    globals.rawget, globals.rawset = onlyForTables("rawget", rawget), onlyForTables("rawset", rawset)
    globals.rawequal, globals.rawlen = rawequal, rawlen
  end
  for name, work in pairs(api.globals) do
    globals[name] = work
  end
  game.globals = globals
end

local function run(source, name)
  local chunk, problem = load(source, "=" .. name, "t", game.globals)
  if not chunk then return false, problem end
  return unlessAborted(pcall(chunk))
end

-- The script of an event or a special action. Gives whether it ended well, and its result.
function scripts.runStored(source, name)
  local raised = game.raisesErrors
  game.raisesErrors = false
  -- Only CRLF ends a line there, so lines that end in a bare LF run together.
  local ok, result = run(tostring(source or ""):gsub("\r?\n", { ["\n"] = "" }), name)
  game.raisesErrors = raised
  local isLogged = not ok and game.reason(result):find("ScenEdit_RunScript: ", 1, true)
  if not ok and not isLogged then files.scriptError(game.reason(result)) end
  return ok, result
end

function scripts.console(line, controls)
  -- A local, so that the scenario's own scripts never see it.
  local prefix = "local sandbox = ...; "
  local chunk, problem = load(prefix .. "return " .. line, "=console", "t", game.globals)
  if not chunk then
    chunk, problem = load(prefix .. line, "=console", "t", game.globals)
  end
  if not chunk then error(problem, 0) end
  return text.plain((chunk(controls)))
end

local function decoded(source)
  if game.quirks.scriptBom == "skip" then source = source:gsub("^\u{FEFF}", "") end
  if game.quirks.scriptEncoding == "utf8" then return source end
  return (source:gsub("[\128-\255]", function(byte) return utf8.char(byte:byte()) end))
end

function api.reads.ScenEdit_RunScript(path)
  local source = host.read(files.under("Lua", path))
  local ok, problem = false, ("The file '%s' was not found"):format(path)
  if source then
    ok, problem = run(decoded(source), path)
  end
  if ok then return true end
  files.scriptError(game.reason(problem))
  local fail = game.quirks.runScriptFailure == "raise" and api.raise or game.refuse
  fail("%s", game.reason(problem))
end

function api.reads.Tool_EmulateNoConsole(wanted)
  if game.inConsole then game.raisesErrors = not values.boolean(wanted, true) end
  return not game.raisesErrors
end

return scripts
