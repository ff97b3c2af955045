-- Runs one operation under the rules of its mode.
local use = ...
local k = use("kernel")
local operations = use("generated/operations").operations

local jobs = { handlers = {} }

function jobs.register(module)
  for name, handler in pairs(type(module) == "table" and module or {}) do
    if operations[name] and type(handler) == "function" then jobs.handlers[name] = handler end
  end
end

local function allows(modes, mode)
  for _, allowed in ipairs(modes) do
    if allowed == mode then return true end
  end
  return false
end

function jobs.new(name, args, mode)
  local job = { name = name, args = args or {}, secrets = {} }
  job.ctx = { mode = mode, live = mode == "LIVE_PLAYER", operation = operations[name], state = {}, end_tick = k.end_tick }
  function job.ctx.hide(secret, shown)
    if type(secret) == "string" and secret ~= "" then job.secrets[#job.secrets + 1] = { secret, shown or "?" } end
  end
  return job
end

local function call_handler(job)
  local ctx, handler = job.ctx, jobs.handlers[job.name]
  if not handler then k.fail("MANIFEST_MISMATCH", "The runtime in the game has no operation " .. tostring(job.name) .. ".") end
  if not allows(ctx.operation.modes, ctx.mode) then
    k.fail("POLICY_DENIED", job.name .. " is not allowed in " .. tostring(ctx.mode) .. ".")
  end
  for _, field in ipairs(ctx.operation.input) do
    if field.modes and job.args[field.name] ~= nil and not allows(field.modes, ctx.mode) then
      k.fail("POLICY_DENIED", field.name .. " is not allowed in " .. ctx.mode .. ".")
    end
  end
  ctx.player = jobs.player
  return handler(job.args, ctx)
end

--- Call once a tick, before any job: the person can change sides at any time.
function jobs.set_player(player)
  jobs.player = player
end

local function without(text, secret, shown)
  local parts, lower, from = {}, string.lower(text), 1
  while true do
    local first, last = string.find(lower, string.lower(secret), from, true)
    if not first then return table.concat(parts) .. string.sub(text, from) end
    parts[#parts + 1] = string.sub(text, from, first - 1) .. shown
    from = last + 1
  end
end

--- {result} or {error}, or nil if the job needs another tick.
function jobs.step(job)
  local ok, value = pcall(call_handler, job)
  if ok then return value ~= k.AGAIN and { result = value or k.object() } or nil end
  local failure = k.is_failure(value) and value or { code = "CMO_LUA_ERROR", reason = value, details = { unexpected = true } }
  local reason = k.text(failure.reason) or "No reason was given."
  for _, pair in ipairs(job.secrets) do reason = without(reason, pair[1], pair[2]) end
  return { error = { code = failure.code, reason = reason, details = failure.details } }
end

return jobs
