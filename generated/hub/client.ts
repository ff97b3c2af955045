// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import { buildClient, type ClientBase, type ClientCallOptions, type Transport } from "toolwright/runtime";
import { description } from "./server.js";
import type * as types from "./types.js";
export { type ErrorCode, isError } from "./errors.js";
export type * from "./types.js";
export type { paths as Routes } from "./routes.js";

/**
 * Run and manage a self-hosted hub: accounts, sync, messages and shared workspaces
 * A method returns the operation's data, or throws a `ToolError`.
 */
export interface Client extends ClientBase {
  /** Whether the hub and its database answer. */
  health(input?: types.HealthInput, options?: ClientCallOptions): Promise<types.HealthOutput>;
}

export function createClient(transport: Transport): Client {
  return buildClient<Client>(description, transport);
}
