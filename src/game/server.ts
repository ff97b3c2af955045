import { isToolError, type JsonObject, ToolError } from "toolwright/runtime";
import { defineServer, type Handlers } from "../../generated/game/handlers.js";
import { description } from "../../generated/game/server.js";
import { Bridge } from "./bridge.js";
import { declared } from "./failure.js";
import { batchHandlers } from "./handlers/batch.js";
import type { HostHandlers, Services } from "./handlers/host-handlers.js";
import { runInGame, traitsOf } from "./handlers/in-game.js";
import { messageLogHandlers } from "./handlers/message-log.js";
import { queueHandlers } from "./handlers/queue.js";
import { scenarioContext } from "./handlers/scenario-context.js";
import { selftestHandlers } from "./handlers/selftest.js";
import { setupHandlers } from "./handlers/setup.js";
import { situationHandlers } from "./handlers/situation.js";
import { applyCommandLineMode, logMode, requireMode, switchMode } from "./modes.js";
import type { Context } from "./requests.js";

type AnyHandler = (input: JsonObject, context: Context) => object | Promise<object>;

const hostHandlers: HostHandlers = {
  ...{ ...setupHandlers, ...queueHandlers, ...batchHandlers, ...situationHandlers },
  ...{ ...messageLogHandlers, ...selftestHandlers },
  scenarioContextGet: ({ max_bytes }, context) => scenarioContext(context, max_bytes),
  modeSet({ mode }, { bridge }) {
    const previous_mode = bridge.mode;
    switchMode(bridge, mode, "cmo_mode_set");
    return { mode, previous_mode };
  },
};

/** Every call is held to the mode, and every reply, an error too, carries the news since the last one. */
function guarded(handler: AnyHandler): AnyHandler {
  return async (input, context) => {
    const { bridge, operation } = context;
    try {
      if (context.caller.surface === "cli") applyCommandLineMode(bridge);
      // A diagnosis reports a fault in the settings or the queue as its finding.
      if (operation.id !== "bridgeDiagnose") bridge.refresh();
      requireMode(bridge, operation);
      const result = await handler(input, context);
      const notices = bridge.takeNotices();
      return notices.length > 0 ? { ...result, notices } : result;
    } catch (error) {
      bridge.store.file.closeIfDamaged(error);
      if (!isToolError(error)) throw declared(error, bridge.storePath);
      const notices = bridge.takeNotices();
      throw notices.length > 0 ? new ToolError({ ...error.body, details: { ...error.body.details, notices } }) : error;
    }
  };
}

const handlers = description.operations.map((operation) => {
  const handler = (hostHandlers as unknown as Record<string, AnyHandler>)[operation.id];
  if (!handler && !traitsOf(operation).run) throw new Error(`${operation.tool} has no handler and no "run" trait.`);
  return [operation.id, guarded(handler ?? runInGame)];
});

export default defineServer({
  setup(environment): Services {
    const bridge = new Bridge(environment);
    if (!bridge.isLive) logMode(bridge, "LIVE_PLAYER", bridge.mode, "--mode");
    return { bridge };
  },
  close: ({ bridge }) => bridge.close(),
  handlers: Object.fromEntries(handlers) as Handlers<Services>,
});
