-- What handlers work with: calls into the game, failures, the tick's budget and paging.
local use = ...
local json = use("json")
local values = use("values")

local k = { null = json.null, object = json.object, types = use("generated/operations").types }
for name, helper in pairs(values) do k[name] = helper end

--- A handler returns this to be called again on the next tick, with the same `ctx.state`.
k.AGAIN = {}

function k.nullable(value)
  if value == nil then return json.null end
  return value
end

-- Scripts hold up the simulation, so a tick starts no more work once it has spent this many calls into the game,
-- or their worth in reading wrappers. Writes get more: they come in rare bursts, and are worse for being late.
local allowances = { read = 400, write = 1200 }
local calls, allowance = 0, allowances.read

function k.new_tick() calls = 0 end
function k.spend(count) calls = calls + (count or 1) end
function k.allow(kind) allowance = allowances[kind] end
function k.spent() return calls >= allowance end
function k.end_tick() calls = math.huge end

local failure_mark = {}

function k.fail(code, reason, details)
  error(setmetatable({ code = code, reason = reason, details = details }, failure_mark), 0)
end

function k.is_failure(problem)
  return type(problem) == "table" and getmetatable(problem) == failure_mark
end

--- Calls a function of the game: its value, and the game's reason if that is nil or false.
function k.try(game_function, ...)
  if game_function == nil then return nil, "This build of the game lacks the function that is needed." end
  calls = calls + 1
  -- In an event a failure sets these and returns nil. Whether success clears them is unconfirmed.
  _errnum_, _errmsg_ = 0, ""
  local ok, value = pcall(game_function, ...)
  if not ok then
    if k.is_failure(value) then error(value, 0) end
    return nil, values.text(value) or "The game raised an error."
  end
  local message = values.text(_errmsg_)
  if value or message == "" then return value end
  return value, message
end

function k.must(game_function, ...)
  local value, reason = k.try(game_function, ...)
  return value or k.fail("CMO_LUA_ERROR", reason or "The game refused, and gave no reason.")
end

function k.sides()
  return values.list((k.try(VP_GetSides)))
end

local default_page = { size = 100, bytes = 9000 }
local largest_page_bytes = 400000

--- One page of `entries` in the order of their GUIDs. Only those of the page are expanded, over several ticks if need be.
function k.page(args, ctx, entries, expand, extra)
  local page = ctx.state.page or { items = {}, bytes = 0, after = args.cursor and string.lower(args.cursor) }
  ctx.state.page = page
  local size, room = args.page_size or default_page.size, args.page_size and largest_page_bytes or default_page.bytes

  local keys, by_key = {}, {}
  for _, entry in ipairs(entries) do
    local key = string.lower(values.text(values.get(entry, "guid")) or "")
    if key > (page.after or "") and not by_key[key] then keys[#keys + 1], by_key[key] = key, entry end
  end
  table.sort(keys)

  local result = { items = page.items, next_cursor = json.null }
  for position, key in ipairs(keys) do
    if position > 1 and k.spent() then return k.AGAIN end
    local item = expand(by_key[key])
    if item then
      page.bytes = page.bytes + #json.encode(item) + 1
      if #page.items >= size or (page.bytes > room and #page.items > 0) then
        result.next_cursor = page.after
        break
      end
      page.items[#page.items + 1] = item
    end
    page.after = key
  end
  for name, value in pairs(extra or {}) do result[name] = value end
  return result
end

return k
