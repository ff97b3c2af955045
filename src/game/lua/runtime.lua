-- The resident runtime. The inbox calls `tick` on every firing of the polling event, with the same requests
-- until the host replaces it.
local use = ...
local json = use("json")
local k = use("kernel")
local jobs = use("jobs")
local outbox = use("outbox")
local scenario = use("scenario")

-- A newer runtime takes over its predecessor's record, so an upgrade repeats nothing. A loaded save wipes it.
local previous = type(CMOAgentBridgeRuntime) == "table" and CMOAgentBridgeRuntime or {}
local runtime = { session = previous.session }

local function wall_second()
  return os and os.time and k.number((k.try(os.time))) or nil
end

--- A session is one load of one scenario. Its token starts with the nonce of the inbox that it first saw. No write in
--- that inbox can be bound to it, so a load never runs what an earlier one may have run.
local function new_session(nonce, now)
  local hash = 5381
  local entropy = table.concat({ tostring({}), tostring(now.time), tostring(now.guid), tostring(wall_second()),
    runtime.session and runtime.session.token or "" })
  for position = 1, #entropy do hash = (hash * 33 + string.byte(entropy, position)) % 2147483647 end
  return {
    token = string.format("%s%08x", nonce, hash),
    guid = now.guid,
    lineage = now.guid or (now.file_name or "") .. "|" .. (now.title or ""),
    build = k.text((k.try(GetBuildNumber))),
    serial = 0,
    started = {},
    answers = {},
    unsent = {},
  }
end

local function is_another_load(session, now)
  return (now.guid and session.guid and now.guid ~= session.guid) or (now.time and session.time and now.time < session.time)
end

--- A request that a new inbox no longer lists has been received. One that it still lists is answered again.
local function read_inbox(session, nonce, text)
  local inbox, answers = json.decode(text), {}
  session.unsent = {}
  for _, request in ipairs(inbox.requests) do
    answers[request.id] = session.answers[request.id]
    session.unsent[#session.unsent + 1] = answers[request.id]
  end
  session.nonce, session.inbox, session.answers = nonce, inbox, answers
  session.with_unit = inbox.session == session.token and inbox.with_unit
end

local function answer(session, request, outcome)
  outcome.id = request.id
  local text = json.encode(outcome)
  session.answers[request.id] = text
  session.unsent[#session.unsent + 1] = text
end

local function waiting_requests(session)
  local waiting = {}
  for _, request in ipairs(session.inbox.requests) do
    local is_ours = request.sequence == nil or request.session == session.token
    if is_ours and not session.answers[request.id] then waiting[#waiting + 1] = request end
  end
  return waiting
end

--- Tells the host which writes may start now. Without this file it knows that they never did.
local function claim(session, waiting, player)
  local first, last
  for _, request in ipairs(waiting) do first, last = first or request.sequence, request.sequence or last end
  local name = string.format("Claim_%s_%d_%d_%d", session.token, session.serial, first, last)
  session.owes_response = true
  return outbox.export(name, "claim", player, session.with_unit)
end

local function run_request(session, request)
  local job = session.job
  if not job or job.id ~= request.id then
    if session.started[request.id] then
      -- The script was stopped in the middle of this write. Those behind it wait until the host has heard.
      session.halted = request.id
      return { error = { code = "INDETERMINATE_OUTCOME", reason = "The game stopped the script while this write ran." } }
    end
    job = jobs.new(request.run, request.args, request.mode)
    job.id = request.id
    session.started[request.id] = request.sequence and true
  end
  session.job = nil
  local outcome = jobs.step(job)
  session.job = not outcome and job or nil
  return outcome
end

local function is_halted(session)
  return session.halted ~= nil and session.answers[session.halted] ~= nil
end

local function work(session, player)
  local waiting, claimed = waiting_requests(session), false
  for position, request in ipairs(waiting) do
    k.allow(request.sequence and "write" or "read")
    if (position > 1 and k.spent()) or is_halted(session) then return end
    if request.sequence and not claimed then
      claimed = claim(session, waiting, player)
      if not claimed then return end
    end
    local outcome = run_request(session, request)
    if not outcome then return end
    answer(session, request, outcome)
  end
end

local function respond(session, player)
  if #session.unsent == 0 and not session.owes_response then return end
  local running = json.encode(session.job and session.job.id)
  local text = '{"running":' .. running .. ',"answers":[' .. table.concat(session.unsent, ",") .. "]}"
  if outbox.export_parts("Response_" .. session.token .. "_" .. session.serial, text, player, session.with_unit) then
    session.unsent, session.owes_response = {}, false
  end
end

local function beat(session, now, is_new_inbox)
  local settled = #session.unsent == 0 and (is_halted(session) or #waiting_requests(session) == 0)
  -- Under compression the event fires many times a second, and one beat in each is enough.
  local second = (now.compression or 1) > 1 and wall_second()
  if second and second == session.beaten and settled == session.settled and not is_new_inbox then return end
  session.beaten, session.settled = second, settled
  local function export(with_unit)
    local heartbeat = { tag = runtime.tag, session = session.token, lineage = session.lineage, build = session.build,
      inbox = session.nonce, settled = settled, with_unit = with_unit, scenario = now }
    outbox.export("Heartbeat", json.encode(heartbeat), now.player, with_unit)
  end
  -- Until the host has heard of this session, try both ways. It reports back the one that left its file.
  if is_new_inbox and session.inbox.session ~= session.token then export(true) end
  export(session.with_unit or false)
end

function runtime.tick(nonce, text)
  local now = scenario.describe()
  if not runtime.session or is_another_load(runtime.session, now) then runtime.session = new_session(nonce, now) end
  local session = runtime.session
  local is_new_inbox = nonce ~= session.nonce
  if is_new_inbox then read_inbox(session, nonce, text) end

  session.serial = session.serial + 1
  session.time = nil
  jobs.set_player(now.player)
  k.new_tick()
  work(session, now.player)
  -- A request may have changed the title or set the clock back.
  if #session.unsent > 0 or session.job then now = scenario.describe() end
  session.time = now.time
  respond(session, now.player)
  beat(session, now, is_new_inbox)
end

return runtime
