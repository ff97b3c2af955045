-- Keeps a result with several lists within the size of a reply. The cursor counts items through all of them.
local use = ...
local k = use("kernel")
local json = use("json")

local bounded = {}
local reply_bytes = 9000

function bounded.fits(result)
  return #json.encode(result) <= reply_bytes
end

function bounded.lists(result, names, cursor)
  local whole, skip = {}, k.number(cursor) or 0
  for _, name in ipairs(names) do whole[name], result[name] = result[name], {} end
  result.next_cursor = k.null
  local bytes, count = #json.encode(result), 0
  for _, name in ipairs(names) do
    for _, item in ipairs(whole[name]) do
      if count >= skip then
        bytes = bytes + #json.encode(item) + 1
        if bytes > reply_bytes and count > skip then
          result.next_cursor = tostring(count)
          return result
        end
        result[name][#result[name] + 1] = item
      end
      count = count + 1
    end
  end
  return result
end

return bounded
