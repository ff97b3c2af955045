-- Several orders as one request. The host has validated each, and listed where it refers to an earlier result.
local use = ...
local k = use("kernel")
local jobs = use("jobs")

local function follow(value, path, length)
  for step = 1, length do
    if type(value) ~= "table" then return nil end
    value = value[path[step]]
  end
  return value
end

--- Puts earlier results into an order's arguments. Returns why that is impossible, if it is.
local function fill_references(order, outcomes)
  for _, reference in ipairs(order.references) do
    local source = outcomes[reference.order].result
    if source == nil then return reference.text .. " refers to an order that failed." end
    local value = follow(source, reference.path, #reference.path)
    if value == nil or value == k.null then return reference.text .. " is not in that order's result." end
    if type(value) ~= reference.type then
      return reference.text .. " is a " .. type(value) .. ", where a " .. reference.type .. " is needed."
    end
    follow(order.args, reference.at, #reference.at - 1)[reference.at[#reference.at]] = value
  end
end

return {
  ["batch"] = function(args, ctx)
    local state = ctx.state
    state.outcomes = state.outcomes or {}
    local first = #state.outcomes + 1
    for position = first, #args.orders do
      if position > first and k.spent() then return k.AGAIN end
      local order = args.orders[position]
      local problem = not state.job and fill_references(order, state.outcomes)
      state.job = state.job or jobs.new(order.run, order.args, ctx.mode)
      local outcome = problem and { error = { code = "INVALID_ARGUMENT", reason = problem } } or jobs.step(state.job)
      if not outcome then return k.AGAIN end
      state.outcomes[position], state.job = outcome, nil
      if outcome.error and args.stop_on_error then break end
    end
    return { outcomes = state.outcomes }
  end,
}
