/** The actions that talk to a dashboard. Their code, and the hub's routes, load only when one is called. */
import type { JsonObject } from "toolwright/runtime";
import type { Call } from "../call.js";

function onDemand<Handlers extends object>(
  load: () => Promise<{ handlers: Handlers }>,
  ids: (keyof Handlers)[],
): Handlers {
  type Plain = (input: JsonObject, call: Call) => unknown;
  const handlerOf =
    (id: keyof Handlers): Plain =>
    async (input, call) =>
      ((await load()).handlers[id] as Plain)(input, call);
  return Object.fromEntries(ids.map((id) => [id, handlerOf(id)])) as Handlers;
}

export const remoteHandlers = {
  ...onDemand(() => import("./login.js"), ["auth.loginInit", "auth.loginComplete", "auth.login"]),
  ...onDemand(() => import("./keys.js"), ["auth.logout", "auth.rotate", "auth.revoke", "auth.list", "auth.reissue"]),
  ...onDemand(() => import("./sending.js"), ["message.send", "message.whoami", "sprint.carryForward"]),
  ...onDemand(() => import("./inbox.js"), ["message.list", "message.get", "message.respond", "message.directory"]),
  ...onDemand(() => import("./backfill.js"), ["db.backfill"]),
  ...onDemand(() => import("./mirror.js"), ["db.reconcile", "db.identifyOrphans", "db.purge"]),
  ...onDemand(() => import("./clone.js"), ["db.clone"]),
};
