/** The actions that talk to a dashboard. Their code, and the hub's routes, load only when one is called. */
import type { JsonObject } from "toolwright/runtime";
import { description } from "../../../generated/projects/server.js";
import type { Call } from "../call.js";
import type { handlers } from "./handlers.js";

type Plain = (input: JsonObject, call: Call) => unknown;

function onDemand(id: string): Plain {
  return async (input, call) => {
    const loaded = (await import("./handlers.js")).handlers as unknown as Record<string, Plain>;
    return (loaded[id] as Plain)(input, call);
  };
}

/** Which actions these are is known only to the compiler until they load, so every operation has an entry. */
export const remoteHandlers = Object.fromEntries(
  description.operations.map(({ id }) => [id, onDemand(id)]),
) as unknown as typeof handlers;
