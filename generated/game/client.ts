// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import { buildClient, type ClientBase, type ClientCallOptions, type Transport } from "toolwright/runtime";
import { description } from "./server.js";
import type * as types from "./types.js";
export { type ErrorCode, isError } from "./errors.js";
export type * from "./types.js";

/**
 * Read and command a running Command: Modern Operations scenario
 * A method returns the operation's data, or throws a `ToolError`.
 */
export interface Client extends ClientBase {
  /** Whether the game answers. */
  bridgeStatus(input?: types.BridgeStatusInput, options?: ClientCallOptions): Promise<types.BridgeStatusOutput>;
}

export function createClient(transport: Transport): Client {
  return buildClient<Client>(description, transport);
}
