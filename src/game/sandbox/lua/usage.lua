-- Counts what scripts ask of the game, and ends them at a chosen call.
local use = ...
local game = use("game")
local usage = { abort = { reason = "The script was aborted" } }

function usage.reset()
  usage.callsInTick = 0
  usage.totals = {
    ticks = 0,
    calls = {},
    mostCallsInATick = 0,
    propertyReads = 0,
    propertyMisses = 0,
    mutations = {},
    scriptErrors = {},
  }
end

function usage.add(total)
  if not game.inConsole then usage.totals[total] = usage.totals[total] + 1 end
end

function usage.keep(listName, item, most)
  local list = usage.totals[listName]
  list[#list + 1] = item
  if #list > most then table.remove(list, 1) end
end

function usage.startTick()
  usage.add("ticks")
  usage.callsInTick = 0
end

-- `changes` holds the arguments of a call that changes the scenario.
function usage.called(name, changes)
  local totals, plan = usage.totals, usage.abortPlan
  usage.callsInTick = usage.callsInTick + 1
  totals.calls[name] = (totals.calls[name] or 0) + 1
  totals.mostCallsInATick = math.max(totals.mostCallsInATick, usage.callsInTick)
  if changes then usage.keep("mutations", { tick = totals.ticks, name = name, args = changes }, 10000) end
  if not plan or plan.name and plan.name ~= name then return end
  plan.calls = plan.calls - 1
  if plan.calls > 0 then return end
  usage.abortPlan = nil
  error(usage.abort)
end

usage.reset()
return usage
