-- What the game writes under its root: exports, logs and saves.
local use = ...
local host, game, api, usage = use("host"), use("game"), use("api"), use("usage")
local text, values, dates = use("text"), use("values"), use("dates")
local files = {}

local unfinished = {}

function files.isTorn() return next(unfinished) ~= nil end

function files.finishWrites()
  for path, rest in pairs(unfinished) do
    host.write(path, rest, true)
  end
  unfinished = {}
end

local function write(path, content, appends)
  if appends then content = (unfinished[path] or "") .. content end
  unfinished[path] = nil
  if game.quirks.tornWrites then
    local cut = utf8.offset(content, 0, #content * 3 // 4 + 1)
    content, unfinished[path] = content:sub(1, cut - 1), content:sub(cut)
  end
  return host.write(path, content, appends)
end

-- The stand-in keeps a script's files inside its root, whatever the real game allows.
function files.under(folder, name)
  name = values.text(name, "The file name"):gsub("\\", "/")
  if ("/" .. name .. "/"):find("/%.%./") or name:find("\0", 1, true) then
    game.refuse("Invalid file name '%s'", name)
  end
  return ("%s/%s/%s"):format(game.root, folder, name)
end

-- One log holds the messages of every side. `side` is nil for those of none.
function files.message(side, message)
  if not game.quirks.messageLog then return end
  local stamp = dates.show(game.world.time, game.quirks.logDateOrder)
  local record = ("%s - %s%s\r\n\r\n"):format(stamp, side and "[" .. game.side(side).name .. "] " or "", message)
  write(game.messageLog, text.wellFormed(record), true)
end

function files.scriptError(reason)
  usage.keep("scriptErrors", reason, 100)
  local path = files.under("Logs", os.date("LuaHistory_%Y-%m-%d.txt"))
  host.write(path, text.wellFormed(os.date("%H:%M:%S ") .. reason) .. "\r\n", true)
end

local exportLayout = [[
{
  "DB_ID": 0,
  "FormatVersion": 0,
  "MemberRecords": %s,
  "ValidFrom": null,
  "ValidUntil": null,
  "Name": %s,
  "Comments": %s,
  "Template": false
}]]

function api.reads.ScenEdit_ExportInst(side, unitGuids, given)
  local args, quirks, owner = values.args(given), game.quirks, game.side(side)
  local members = game.map(unitGuids, function(guid)
    local unit = game.unitByGuid(guid)
    return unit
        and unit.side == owner.guid
        and {
          Member_DBID = unit.dbid,
          Member_GUID = unit.guid,
          MemberName = unit.name,
          MemberType = unit.type,
          Latitude = unit.latitude,
          Longitude = unit.longitude,
        }
      or nil
  end)
  if #members == 0 and not quirks.emptyExportWrites then return 0 end
  local comment = tostring(args.comment or "")
  if quirks.exportLimit > 0 then comment = comment:sub(1, quirks.exportLimit) end
  local content = (quirks.exportCrlf and exportLayout:gsub("\n", "\r\n") or exportLayout):format(
    text.json(members),
    text.quoted(tostring(args.name or ""), quirks.exportEscapesUnicode),
    text.quoted(comment, quirks.exportEscapesUnicode)
  )
  if
    not write(files.under("ImportExport", args.filename), (quirks.exportBom and "\u{FEFF}" or "") .. content, false)
  then
    game.refuse("The file '%s' could not be written", args.filename)
  end
  return #members
end

function files.save(path)
  local world = game.world
  local sides = game.map(
    world.sides,
    function(side) return { guid = side.guid, name = side.name, briefing = side.briefing, thresholds = side.thresholds } end
  )
  local content = text.json({ description = world.description, sides = sides, world = text.source(world) })
  if not host.write(path, content, false) then game.refuse("The file '%s' could not be written", path) end
  return path
end

function api.reads.Command_SaveScen(path)
  path = values.text(path, "The path")
  if path:sub(1, #game.root + 1):gsub("\\", "/") ~= game.root:gsub("\\", "/") .. "/" then
    game.refuse("The stand-in saves only under its game root")
  end
  files.save(files.under(".", path:sub(#game.root + 2)))
  return true
end

return files
