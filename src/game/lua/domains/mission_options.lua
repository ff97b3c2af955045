-- A mission's options. Which exist, and under which key, depends on its class.
local use = ...
local k = use("kernel")
local dates = use("domains/dates")
local fields = use("domains/fields")
local find = use("domains/find")
local fog = use("domains/fog")
local mapping = use("domains/mapping")
local settings = use("domains/settings")

local options = {}

local option_tables = {
  strike = "strikemission", patrol = "patrolmission", support = "supportmission", ferry = "ferrymission",
  mining = "minemission", mine_clearing = "mineclearmission", cargo = "cargomission",
}

--- A mission with its side, class and the tables that hold its options, the most specific first.
function options.open(ctx, side, mission)
  local class = fields.value(ctx, mapping.field(k.types.Mission, "mission_class"), mission)
  local own = option_tables[class] and k.get(mission, option_tables[class])
  local tables = { fields.at(own, "Strike") or {}, own or {}, k.get(mission, "aar") or {} }
  return { side = side, mission = mission, class = class, tables = tables }
end

local function key_for(field, class)
  local game = mapping.of(field)
  return game.on and game.on[class] or ((not game.classes or mapping.has(game.classes, class)) and game.key) or nil
end

local function raw_option(open, key)
  for position, members in ipairs(open.tables) do
    local value = fields.first(members, { key, position == 1 and string.match(key, "^Strike(.+)") or nil })
    if value ~= nil then return value end
  end
end

--- The subtype under our name. The game has longer ones, some of which contain others.
function options.subtype(open, field_name)
  local field = mapping.field(k.types.MissionDetails, field_name)
  if not mapping.has(field.game.classes, open.class) then return nil end
  for _, raw in pairs({ raw_option(open, "subtype"), raw_option(open, "type"), k.get(open.mission, "subtype") }) do
    local name = string.lower(k.enum(raw) or "")
    name = (field.game.reads or {})[name] or name
    if mapping.has(field.enum, name) then return name end
  end
end

-- Lists may read back as names. One that several members share counts only where it was just asked for.
local function guids_of(members, raw, expected)
  local guids = {}
  for position, entry in ipairs(k.list(raw)) do
    local id, matches = fog.id(entry) or find.name(entry), {}
    for _, member in ipairs(members) do
      local guid, named = fog.id(member), find.name(member) == id
      if k.same(guid, id) or (named and k.same(guid, (expected or {})[position])) then
        matches = { guid }
        break
      end
      if named then matches[#matches + 1] = guid end
    end
    guids[#guids + 1] = #matches == 1 and matches[1] or id
  end
  return guids
end

local size_words = { single = 1, two = 2, three = 3, four = 4, six = 6 }
local readers = {}

function readers.subtype(open) return options.subtype(open, "cargo_subtype") end
function readers.zone(open, raw, _, expected) return guids_of(find.points(open.side), raw, expected) end
function readers.missions(open, raw, _, expected) return raw and guids_of(find.missions(open.side), raw, expected) or {} end

-- On Build 1868 the option table holds only a .NET type name.
function readers.size(open, raw, field)
  local name, number = k.enum(raw)
  local word = string.match(string.lower(name or ""), "^(%l-)aircraft$") or string.match(string.lower(name or ""), "^(%l-)vessels?$")
  return k.number(fields.at(open.mission, "__mission." .. field.game.key .. ".value")) or size_words[word] or number
end

function readers.loop(_, raw, field)
  local name, number = k.enum(raw)
  for word, code in pairs(field.game.reads) do
    if string.find(string.lower(name or ""), word, 1, true) then return number or code end
  end
  return number
end

function readers.flights(_, raw)
  local name, number = k.enum(raw)
  if k.same(name, "All") then return "All" end
  return k.number(string.match(name or "", "^Flight_x(%d+)$")) or (k.same(name, "NoPreferences") and 0) or number
end

local function read_option(ctx, open, field, expected)
  local key = key_for(field, open.class)
  if not key then return nil end
  if field.game.own then return fields.value(ctx, field, open.mission) end
  local raw, reader = raw_option(open, key), readers[field.game.as]
  if not reader then return fields.convert(ctx, field, raw) end
  local value = reader(open, raw, field, expected)
  if field.enum then return mapping.has(field.enum, value) and value or nil end
  return (type(value) ~= "string" or mapping.admits(field, "string")) and value or nil
end

function options.read(ctx, open, option_fields, expected)
  local values = k.object()
  for _, field in ipairs(option_fields) do
    values[field.name] = k.nullable(read_option(ctx, open, field, (expected or {})[field.name]))
  end
  return values
end

--- The side's points for a zone of a mission of that class.
function options.zone(side, class, guids, field_name)
  local least, distinct, count = class == "support" and 2 or 3, {}, 0
  local points = find.all(find.points(side), guids, field_name)
  for _, guid in ipairs(points) do count, distinct[guid] = count + (distinct[guid] and 0 or 1), true end
  local cleared = #guids == 0 and field_name ~= "reference_point_guids"
  settings.require(cleared or count >= least, field_name .. " needs at least " .. least .. " different points.")
  return points
end

local function encode(ctx, open, field, args)
  local value, as = args[field.name], field.game.as
  if as == "time" then return dates.for_mission(value, field.name) end
  if as == "zone" then return options.zone(open.side, open.class, value, field.name) end
  if as == "missions" then return find.all(find.missions(open.side), value, field.name) end
  if as == "id" then return fog.id(find.unit(ctx, args, field.name)) end
  settings.require(as ~= "delay" or string.find(value, "^%d+:%d+:%d+:%d+$"), field.name .. " must be days:hours:minutes:seconds.")
  return settings.encode(field, value)
end

--- Checks every option before the first is written, writes them, and returns them as read back.
function options.update(args, ctx)
  local mission, side = find.mission_and_side(ctx, args)
  local open, given = options.open(ctx, side, mission), settings.given(ctx, args)
  settings.require(given[1], "Give at least one option.")
  settings.require(args.loop_type ~= 2 or open.class == "patrol", "Only a patrol has loop_type 2.")
  local order, wanted = {}, settings.wanted(ctx, args)
  for _, field in ipairs(given) do
    local key = key_for(field, open.class)
    settings.require(key, "A " .. tostring(open.class) .. " mission has no option " .. field.name .. ". Nothing changed.")
    order[key] = encode(ctx, open, field, args)
    if field.game.as == "id" then wanted[field.name] = order[key] end
  end
  local before = options.read(ctx, open, given)
  k.must(ScenEdit_SetMission, fog.id(side), fog.id(mission), order)

  mission = find.mission(side, fog.id(mission))
  local after = options.read(ctx, options.open(ctx, side, mission), given, wanted)
  local compared = {}
  for _, field in ipairs(given) do
    -- A time, or a text such as "2000 ft", reads back in the game's own format: only a change proves the write.
    local name = field.name
    local free_text = type(wanted[name]) == "string" and not field.enum and field.game.as ~= "id"
    if not (free_text and after[name] == before[name] and after[name] ~= wanted[name]) then compared[name] = after[name] end
  end
  after.unverified = settings.verify(wanted, before, compared)
  after.mission_guid = fog.id(mission)
  return after, find.name(mission) or k.null
end

return options
