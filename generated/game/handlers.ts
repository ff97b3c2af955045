// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import type { Handler, Implementation, WithDefaults } from "toolwright/runtime";
import type * as types from "./types.js";

/** One function for each operation. `Services` is what the server's `setup` returns. */
export interface Handlers<Services> {
  /** Check the setup and say what to do next. Works without the game. */
  bridgeDiagnose: Handler<types.BridgeDiagnoseInput, types.BridgeDiagnoseOutput, Services>;
  /** Install the runtime in the game's folder, with no restart. Without game_root, looks in Steam's libraries. */
  bridgePrepare: Handler<WithDefaults<types.BridgePrepareInput, "replace_saved_game_root">, types.BridgePrepareOutput, Services>;
  /** Check that the game answers. After a change of scenario, accept_lineage_id lets writes go to the new one. */
  bridgeStatus: Handler<types.BridgeStatusInput, types.BridgeStatusOutput, Services>;
  /** Read-only probes of what this build of the game does where its behaviour is unconfirmed. */
  bridgeSelftest: Handler<types.BridgeSelftestInput, types.BridgeSelftestOutput, Services>;
  /** Switch mode, only when the person asks. SCENARIO_AUTHOR and UMPIRE see and edit every side. Logged. */
  modeSet: Handler<types.ModeSetInput, types.ModeSetOutput, Services>;
  /** A write's state and result. */
  requestGet: Handler<WithDefaults<types.RequestGetInput, "offset">, types.RequestGetOutput, Services>;
  /** Wait for a write to finish. A timeout does not withdraw it. */
  requestWait: Handler<WithDefaults<types.RequestWaitInput, "timeout_seconds">, types.RequestWaitOutput, Services>;
  /** The latest writes, oldest first. */
  requestList: Handler<WithDefaults<types.RequestListInput, "limit">, types.RequestListOutput, Services>;
  /** Withdraw a write that is still queued. */
  requestCancel: Handler<types.RequestCancelInput, types.RequestCancelOutput, Services>;
  /** How many writes are in each state, and which block the queue. */
  queueStatus: Handler<types.QueueStatusInput, types.QueueStatusOutput, Services>;
  /** Record the person's finding on a write of unknown outcome. Call once for a token, again with it to confirm. */
  quarantineResolve: Handler<types.QuarantineResolveInput, types.QuarantineResolveOutput, Services>;
  /** Close the quarantined writes of scenarios other than the one that is loaded now. */
  quarantineAbandon: Handler<types.QuarantineAbandonInput, types.QuarantineAbandonOutput, Services>;
  /** Run many game tools in order, as one write. The value "$0.mission_guid" takes that field from the result of the first order. */
  batch: Handler<WithDefaults<types.BatchInput, "stop_on_error" | "wait_seconds">, types.BatchOutput, Services>;
  /** Own forces, contacts, missions, score and clock in one reply; by default the player's. While paused, the last picture and its age. */
  situationGet: Handler<WithDefaults<types.SituationGetInput, "max_bytes">, types.SituationGetOutput, Services>;
  /** The scenario's description and the player's briefing, from its saved file. Works while paused. */
  scenarioContextGet: Handler<WithDefaults<types.ScenarioContextGetInput, "max_bytes">, types.ScenarioContextGetOutput, Services>;
  /** Whether the game's message log can be read. */
  messageLogStatus: Handler<types.MessageLogStatusInput, types.MessageLogStatusOutput, Services>;
  /** A side's messages, also while paused. start=now only gives a cursor for later ones; recent gives the latest. */
  messageLogRead: Handler<WithDefaults<types.MessageLogReadInput, "start" | "page_size" | "include_unscoped" | "include_raw">, types.MessageLogReadOutput, Services>;
}

/** Checks the hand-written part of the server: a missing or extra handler does not compile. */
export function defineServer<Services extends object>(server: Implementation<Services, Handlers<Services>>): Implementation<Services, Handlers<Services>> {
  return server;
}
