-- Creates the polling event. Run once for each scenario, from the Lua console; running it again replaces the event.
local event, trigger, action = "CMOAgentBridge: Poll", "CMOAgentBridge: Timer", "CMOAgentBridge: Run inbox"

-- A part cannot be removed while its event holds it.
pcall(ScenEdit_SetEvent, event, { mode = "remove" })
pcall(ScenEdit_SetTrigger, { mode = "remove", description = trigger })
pcall(ScenEdit_SetAction, { mode = "remove", description = action })

local function need(value, step)
  return value or error("CMOAgentBridge: could not " .. step .. ": " .. tostring(_errmsg_), 0)
end

local created = need(ScenEdit_SetEvent(event, { mode = "add", IsRepeatable = true, isActive = true, isShown = false }), "add the event")
need(ScenEdit_SetTrigger({ mode = "add", type = "RegularTime", Interval = "0", name = trigger }), "add the trigger")
local script = "ScenEdit_RunScript('CMOAgentBridge/inbox/request.lua')"
need(ScenEdit_SetAction({ mode = "add", type = "LuaScript", name = action, ScriptText = script }), "add the action")
need(ScenEdit_SetEventTrigger(created.guid, { mode = "add", name = trigger }), "link the trigger")
need(ScenEdit_SetEventAction(created.guid, { mode = "add", name = action }), "link the action")
print("CMOAgentBridge: the polling event is in place. Start the clock.")
