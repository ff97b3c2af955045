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
  /** Check the setup and say what to do next. Works without the game. */
  bridgeDiagnose(input?: types.BridgeDiagnoseInput, options?: ClientCallOptions): Promise<types.BridgeDiagnoseOutput>;
  /** Install the runtime in the game's folder, with no restart. Without game_root, looks in Steam's libraries. */
  bridgePrepare(input?: types.BridgePrepareInput, options?: ClientCallOptions): Promise<types.BridgePrepareOutput>;
  /** Check that the game answers. After a change of scenario, accept_lineage_id lets writes go to the new one. */
  bridgeStatus(input?: types.BridgeStatusInput, options?: ClientCallOptions): Promise<types.BridgeStatusOutput>;
  /** Read-only probes of what this build of the game does where its behaviour is unconfirmed. */
  bridgeSelftest(input?: types.BridgeSelftestInput, options?: ClientCallOptions): Promise<types.BridgeSelftestOutput>;
  /** Switch mode, only when the person asks. SCENARIO_AUTHOR and UMPIRE see and edit every side. Logged. */
  modeSet(input: types.ModeSetInput, options?: ClientCallOptions): Promise<types.ModeSetOutput>;
  /** A write's state and result. */
  requestGet(input: types.RequestGetInput, options?: ClientCallOptions): Promise<types.RequestGetOutput>;
  /** Wait for a write to finish. A timeout does not withdraw it. */
  requestWait(input: types.RequestWaitInput, options?: ClientCallOptions): Promise<types.RequestWaitOutput>;
  /** The latest writes, oldest first. */
  requestList(input?: types.RequestListInput, options?: ClientCallOptions): Promise<types.RequestListOutput>;
  /** Withdraw a write that is still queued. */
  requestCancel(input: types.RequestCancelInput, options?: ClientCallOptions): Promise<types.RequestCancelOutput>;
  /** How many writes are in each state, and which block the queue. */
  queueStatus(input?: types.QueueStatusInput, options?: ClientCallOptions): Promise<types.QueueStatusOutput>;
  /** Record the person's finding on a write of unknown outcome. Call once for a token, again with it to confirm. */
  quarantineResolve(input: types.QuarantineResolveInput, options?: ClientCallOptions): Promise<types.QuarantineResolveOutput>;
  /** Run many game tools in order, as one write. The value "$0.mission_guid" takes that field from the result of the first order. */
  batch(input: types.BatchInput, options?: ClientCallOptions): Promise<types.BatchOutput>;
  /** Own forces, contacts, missions, score and clock in one reply; by default the player's. While paused, the last picture and its age. */
  situationGet(input?: types.SituationGetInput, options?: ClientCallOptions): Promise<types.SituationGetOutput>;
  /** The scenario's description and the player's briefing, from its saved file. Works while paused. */
  scenarioContextGet(input?: types.ScenarioContextGetInput, options?: ClientCallOptions): Promise<types.ScenarioContextGetOutput>;
  /** Whether the game's message log can be read. */
  messageLogStatus(input?: types.MessageLogStatusInput, options?: ClientCallOptions): Promise<types.MessageLogStatusOutput>;
  /** A side's messages, also while paused. start=now only gives a cursor for later ones; recent gives the latest. */
  messageLogRead(input: types.MessageLogReadInput, options?: ClientCallOptions): Promise<types.MessageLogReadOutput>;
}

export function createClient(transport: Transport): Client {
  return buildClient<Client>(description, transport);
}
