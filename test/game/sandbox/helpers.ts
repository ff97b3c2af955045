import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../../support/files.js";
import { newStandIn } from "../../support/stand-in.js";

export const inbox = "Lua/CMOAgentBridge/inbox/request.lua";

/** A stand-in with an idle inbox. Its console has `U(name)`, `C(unitName)` and `M(name)`: Blue's unit, contact, mission. */
export async function start(quirks = {}, options = {}) {
  const game = await newStandIn({ quirks, ...options });
  const post = (script) => writeFiles(game.gameRoot, { [inbox]: script });
  post("");
  await game.console(`
    function U(name) return ScenEdit_GetUnit{guid = sandbox.guid(name)} end
    function C(name) return ScenEdit_GetContact{side = "Blue", guid = sandbox.contact(name)} end
    function M(name) return ScenEdit_GetMission("Blue", name) end`);
  return {
    game,
    post,
    lua: (text) => game.console(text),
    read: (path) => readFileSync(join(game.gameRoot, path), "utf8"),
    log: () => readFileSync(game.messageLog, "utf8"),
    /** Runs statements once from the polling event, and gives what they return. */
    async inEvent(script) {
      post(`outcome = nil; outcome = (function() ${script} end)()`);
      await game.tick();
      post("");
      return game.console("outcome");
    },
  };
}
