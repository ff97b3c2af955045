-- Read-only probes of what is unconfirmed about the game. They touch only the player's side, and report the
-- form of a value, never the value.
local use = ...
local k = use("kernel")
local scenario = use("scenario")

local function first_unit(side)
  for _, entry in ipairs(k.list(k.get(side, "units"))) do
    local unit = k.try(ScenEdit_GetUnit, { guid = k.get(entry, "guid") })
    if unit and k.text(k.get(unit, "type")) ~= "Group" then return unit end
  end
end

local function present(candidates)
  local found, absent = {}, {}
  for name, value in pairs(candidates) do
    local list = value and found or absent
    list[#list + 1] = name
  end
  table.sort(found)
  table.sort(absent)
  return "present: " .. table.concat(found, " ") .. "; absent: " .. table.concat(absent, " ")
end

local function readable(wrapper, properties)
  if wrapper == nil then return nil end
  local found = {}
  for property in string.gmatch(properties, "%S+") do found[property] = k.get(wrapper, property) ~= nil end
  return present(found)
end

local function keys(collection)
  if type(collection) ~= "table" then return collection ~= nil and type(collection) or nil end
  local names = {}
  for key in pairs(collection) do names[#names + 1] = tostring(key) end
  table.sort(names)
  return string.sub(table.concat(names, " "), 1, 300)
end

local function digits_masked(value)
  return value ~= nil and (string.gsub(tostring(value), "%d", "9")) or nil
end

local no_such_unit = { guid = "CMOAgentBridge-no-such-unit" }

local function environment_probes(args)
  local system = os or {}
  return {
    lua_version = function() return _VERSION or "_VERSION is absent" end,
    libraries = function()
      return present({ io = io or false, load = load or false, dofile = dofile or false, loadfile = loadfile or false,
        require = require or false, package = package or false, debug = debug or false, coroutine = coroutine or false,
        utf8 = utf8 or false, rawget = rawget or false, _G = _G or false })
    end,
    os_functions = function()
      return present({ time = system.time or false, clock = system.clock or false, date = system.date or false,
        remove = system.remove or false, rename = system.rename or false })
    end,
    build = function() return k.text((k.try(GetBuildNumber))) end,
    inbox_encoding = function() return args.sample == "\195\169\230\188\162" and "UTF-8 arrives whole" or "UTF-8 is altered" end,
    failing_call = function()
      _errnum_ = 0
      local ok, value = pcall(ScenEdit_GetUnit, no_such_unit)
      return ok and ("returns " .. type(value) .. ", _errnum_ " .. tostring(_errnum_)) or "raises"
    end,
    success_clears_errnum = function()
      pcall(ScenEdit_GetUnit, no_such_unit)
      pcall(ScenEdit_CurrentTime)
      return tostring(_errnum_ == 0)
    end,
    key_store_readable = function() return tostring(k.try(ScenEdit_GetKeyValue, "CMOAgentBridge") ~= nil) end,
  }
end

local function wrapper_probes()
  local wrapper = k.try(VP_GetScenario)
  local player, side = scenario.player(wrapper)
  local unit = first_unit(side)
  local contact = player and k.list((k.try(ScenEdit_GetContacts, player.guid)))[1]
  local mission = player and k.list((k.try(ScenEdit_GetMissions, player.guid)))[1]
  local options
  for class in string.gmatch("patrol strike support ferry mine mineclear cargo", "%S+") do
    options = options or k.get(mission, class .. "mission")
  end
  local mount = k.list(k.get(unit, "mounts"))[1]
  return {
    missing_property = function()
      local ok, value = pcall(function() return wrapper.NoSuchProperty end)
      return not ok and "raises" or value == nil and "gives nil" or "gives its name"
    end,
    wrapper_type = function() return type(wrapper) end,
    scenario_fields = function() return readable(wrapper, "guid FileName FileNamePath CurrentTimeNum PlayerSide TimeCompression fields") end,
    time_compression = function() return k.text(k.get(wrapper, "TimeCompression")) end,
    date_format = function() return digits_masked(k.get(wrapper, "CurrentTime")) end,
    enum_form = function() return unit and type(k.get(unit, "throttle")) .. " " .. tostring(digits_masked(k.get(unit, "throttle"))) end,
    unit_fields = function() return readable(unit, "depth forceSpeed moveto manualThrottle obeyEMCON desiredHeading fuel fuels") end,
    damage_keys = function() return keys(k.get(unit, "damage")) end,
    mount_keys = function() return keys(mount) end,
    contact_fields = function() return readable(contact, "typed classificationlevel BDA detectionBy lastDetections potentialmatches") end,
    mission_fields = function() return readable(mission, "flightlist aar __mission assignedCargo typeS") end,
    mission_option_keys = function() return keys(options) end,
    flight_size_form = function() return k.text(k.get(options, "FlightSize") or k.get(options, "flightSize")) end,
    doctrine_value_form = function()
      local doctrine = player and k.try(ScenEdit_GetDoctrine, { side = player.guid, actual = true })
      return doctrine and type(k.get(doctrine, "weapon_control_status_air"))
    end,
    loss_keys = function() return keys(k.list(k.get(side, "losses"))[1] or k.list(k.get(side, "expenditures"))[1]) end,
    weapon_ranges = function()
      local dbid = k.get(k.list(k.get(mount, "mount_weapons"))[1], "wpn_dbid")
      return dbid and keys(k.get(k.try(ScenEdit_QueryDB, "weapon", dbid), "ranges"))
    end,
  }
end

return {
  ["bridge.status"] = function() return k.object() end,

  ["bridge.selftest"] = function(args)
    local findings = k.object()
    for _, probes in ipairs({ environment_probes(args), wrapper_probes() }) do
      for name, probe in pairs(probes) do
        local ok, finding = pcall(probe)
        findings[name] = not ok and "the probe raised: " .. tostring(finding) or finding or k.null
      end
    end
    -- Enough to fill a part of a reply file, which tries the size that the bridge relies on.
    return { findings = findings, sample = args.sample, padding = string.rep('"', args.padding) }
  end,
}
