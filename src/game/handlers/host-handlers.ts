import type { Handlers } from "../../../generated/game/handlers.js";
import type { Bridge } from "../bridge.js";

export interface Services {
  bridge: Bridge;
}

/** The operations that need more of the host than `runInGame` does. */
export type HostHandlers = Partial<Handlers<Services>>;
