-- Lua values as JSON and as Lua source.
local use = ...
local wrapper = use("wrapper")
local text = {}

-- The game holds text as .NET strings, which have no room for broken UTF-8.
function text.wellFormed(value)
  local parts, from = {}, 1
  while true do
    local length, broken = utf8.len(value, from)
    if length then return table.concat(parts) .. value:sub(from) end
    parts[#parts + 1] = value:sub(from, broken - 1) .. "\u{FFFD}"
    from = broken + 1
  end
end

local escapes = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }
for byte = 0, 31 do
  escapes[string.char(byte)] = escapes[string.char(byte)] or ("\\u%04x"):format(byte)
end

local function unicodeEscape(character)
  local code = utf8.codepoint(character)
  if code < 0x10000 then return ("\\u%04x"):format(code) end
  return ("\\u%04x\\u%04x"):format(0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF))
end

function text.quoted(value, asAscii)
  value = text.wellFormed(value):gsub('[\0-\31"\\]', escapes)
  if asAscii then value = value:gsub("[\194-\244][\128-\191]*", unicodeEscape) end
  return '"' .. value .. '"'
end

function text.isList(value)
  local count = 0
  for _ in next, value do
    count = count + 1
  end
  for position = 1, count do
    if rawget(value, position) == nil then return false end
  end
  return true
end

-- A copy that holds only data: wrappers become their GUID and name, and a table that holds itself ends.
function text.plain(value, above)
  if wrapper.isUserdata(value) then return wrapper.summary(value) end
  if type(value) ~= "table" then return value end
  above = above or {}
  if above[value] then return "(cycle)" end
  above[value] = true
  local copy = {}
  for key, item in next, value do
    copy[key] = text.plain(item, above)
  end
  above[value] = nil
  return copy
end

function text.json(value)
  local kind = type(value)
  if kind == "nil" or kind == "number" and (value ~= value or value * 0 ~= 0) then return "null" end
  if kind == "boolean" or math.type(value) == "integer" then return tostring(value) end
  if kind == "number" then return ("%.17g"):format(value) end
  if kind ~= "table" then return text.quoted(tostring(value)) end
  local parts = {}
  if text.isList(value) then
    for position, item in ipairs(value) do
      parts[position] = text.json(item)
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do
    parts[#parts + 1] = text.quoted(tostring(key)) .. ":" .. text.json(item)
  end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end

-- Keeps what JSON would lose: integers apart from floats, numbers as keys, and any bytes.
function text.source(value)
  if type(value) == "string" then
    return (("%q"):format(value):gsub("[\128-\255]", function(byte) return "\\" .. byte:byte() end))
  end
  if math.type(value) == "float" then return ("%.17e"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = "[" .. text.source(key) .. "]=" .. text.source(item)
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

return text
