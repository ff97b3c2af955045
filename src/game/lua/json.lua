-- JSON for a game that has none. The output is pure ASCII, since the encoding of exported files is unconfirmed.
local json = {}

json.null = setmetatable({}, { __tostring = function() return "null" end })

local object_mark = {}
local deepest = 64

--- Marks a table as an object, so that it is written as {} when it is empty.
function json.object(members)
  return setmetatable(members or {}, object_mark)
end

local escapes = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }
local smallest_of_length = { [2] = 0x80, [3] = 0x800, [4] = 0x10000 }

local function escape_ascii(character)
  return escapes[character] or string.format("\\u%04x", string.byte(character))
end

-- `bytes` is one byte above 127 and the continuation bytes after it. What is not UTF-8 becomes U+FFFD.
local function escape_sequence(bytes)
  local lead = string.byte(bytes)
  local length = lead >= 0xF0 and 4 or lead >= 0xE0 and 3 or 2
  if lead < 0xC2 or lead > 0xF4 or #bytes < length then return "\\ufffd" end
  local point = lead & (0xFF >> (length + 1))
  for index = 2, length do point = (point << 6) | (string.byte(bytes, index) & 0x3F) end
  if point < smallest_of_length[length] or point > 0x10FFFF or (point >= 0xD800 and point <= 0xDFFF) then return "\\ufffd" end
  local stray = #bytes > length and "\\ufffd" or ""
  if point < 0x10000 then return string.format("\\u%04x", point) .. stray end
  point = point - 0x10000
  return string.format("\\u%04x\\u%04x", 0xD800 + (point >> 10), 0xDC00 + (point & 0x3FF)) .. stray
end

local function quoted(text)
  if string.find(text, '[\0-\31"\\\127-\255]') then
    text = string.gsub(string.gsub(text, '[\0-\31"\\\127]', escape_ascii), "[\128-\255][\128-\191]*", escape_sequence)
  end
  return '"' .. text .. '"'
end

local function numeral(value)
  if math.type(value) == "integer" then return string.format("%d", value) end
  if value ~= value or value == math.huge or value == -math.huge then return "null" end
  local text = string.format("%.15g", value)
  if tonumber(text) ~= value then text = string.format("%.17g", value) end
  -- The C library may follow a locale with a decimal comma.
  return (string.gsub(text, ",", "."))
end

local function encode(value, open, depth)
  local kind = type(value)
  if kind == "string" then return quoted(value) end
  if kind == "number" then return numeral(value) end
  if kind == "boolean" then return tostring(value) end
  if kind == "userdata" then
    local ok, text = pcall(tostring, value)
    return ok and type(text) == "string" and quoted(text) or "null"
  end
  if kind ~= "table" or value == json.null or open[value] or depth > deepest then return "null" end

  local count, is_list, parts = 0, getmetatable(value) ~= object_mark, {}
  for _ in pairs(value) do count = count + 1 end
  for index = 1, is_list and count or 0 do
    if value[index] == nil then
      is_list = false
      break
    end
  end
  open[value] = true
  if is_list then
    for index = 1, count do parts[index] = encode(value[index], open, depth + 1) end
  else
    for key, member in pairs(value) do parts[#parts + 1] = quoted(tostring(key)) .. ":" .. encode(member, open, depth + 1) end
    table.sort(parts)
  end
  open[value] = nil
  return (is_list and "[" or "{") .. table.concat(parts, ",") .. (is_list and "]" or "}")
end

function json.encode(value)
  return encode(value, {}, 0)
end

local unescapes = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }

-- The host sends other characters as UTF-8, so \u is only ever a control character or half of a pair.
local function read_string(text, position)
  local parts = {}
  while true do
    local stop = string.find(text, '["\\]', position) or error("a string does not end", 0)
    parts[#parts + 1] = string.sub(text, position, stop - 1)
    if string.sub(text, stop, stop) == '"' then return table.concat(parts), stop + 1 end
    local letter = string.sub(text, stop + 1, stop + 1)
    if letter == "u" then
      local point = tonumber(string.sub(text, stop + 2, stop + 5), 16)
      parts[#parts + 1] = point < 128 and string.char(point) or "\239\191\189"
      position = stop + 6
    else
      parts[#parts + 1] = unescapes[letter] or letter
      position = stop + 2
    end
  end
end

local function read_value(text, position)
  local first = string.sub(text, position, position)
  if first == '"' then return read_string(text, position + 1) end
  if first == "[" or first == "{" then
    local members, closing, count = {}, first == "[" and "]" or "}", 0
    position = position + 1
    while string.sub(text, position, position) ~= closing do
      if count > 0 then position = position + 1 end
      count = count + 1
      local key = count
      if first == "{" then
        key, position = read_string(text, position + 1)
        position = position + 1
      end
      members[key], position = read_value(text, position)
    end
    return members, position + 1
  end
  local word = string.match(text, "^[%w.+-]+", position) or error("a value is missing at " .. position, 0)
  if word == "true" or word == "false" then return word == "true", position + #word end
  return tonumber(word), position + #word
end

--- Reads the compact JSON that the host writes. null becomes nil.
function json.decode(text)
  return (read_value(text, 1))
end

return json
