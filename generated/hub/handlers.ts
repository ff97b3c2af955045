// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import type { Handler, Implementation } from "toolwright/runtime";
import type * as types from "./types.js";

/** One function for each operation. `Services` is what the server's `setup` returns. */
export interface Handlers<Services> {
  /** Whether the hub and its database answer. */
  health: Handler<types.HealthInput, types.HealthOutput, Services>;
}

/** Checks the hand-written part of the server: a missing or extra handler does not compile. */
export function defineServer<Services extends object>(server: Implementation<Services, Handlers<Services>>): Implementation<Services, Handlers<Services>> {
  return server;
}
