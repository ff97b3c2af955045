// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import { type ErrorEntry, errorConstructor, isToolError, type ToolError } from "toolwright/runtime";

export type ErrorCode =
  | "AMBIGUOUS_SELECTOR"
  | "NOT_FOUND"
  | "POLICY_DENIED"
  | "GAME_ROOT_INVALID"
  | "BRIDGE_NOT_PREPARED"
  | "BRIDGE_NOT_INSTALLED"
  | "INSTALL_CONFLICT"
  | "MANIFEST_MISMATCH"
  | "UNSUPPORTED_BUILD"
  | "CMO_NOT_RUNNING"
  | "MULTIPLE_CMO_INSTANCES"
  | "BRIDGE_UNRESPONSIVE"
  | "SCENARIO_NOT_ADVANCING"
  | "REQUEST_TIMEOUT"
  | "SCENARIO_CHANGED"
  | "ACTIVATION_REQUIRED"
  | "ACTIVATION_MISMATCH"
  | "CMO_LUA_ERROR"
  | "INDETERMINATE_OUTCOME"
  | "MUTATION_QUARANTINED"
  | "REQUEST_ID_REUSED"
  | "PROTOCOL_ERROR"
  | "JOURNAL_CORRUPT"
  | "STATE_CONFLICT"
  | "INVALID_ARGUMENT"
  | "UNKNOWN_ACTION"
  | "PAYLOAD_TOO_LARGE"
  | "CANCELLED"
  | "INTERNAL_ERROR"
  | "UNAUTHORIZED"
  | "UNKNOWN_ROUTE"
  | "UPSTREAM_ERROR"
  | "UPSTREAM_UNREACHABLE";

export const catalogue: Record<ErrorCode, ErrorEntry> = {
  AMBIGUOUS_SELECTOR: { status: 400, exit: 2, suggestion: "Name the object by its GUID." },
  NOT_FOUND: { status: 404, exit: 3, suggestion: "List the objects again: it may be gone, or have another GUID." },
  POLICY_DENIED: { status: 403, exit: 5, suggestion: "Keep to what the mode allows, or ask the person." },
  GAME_ROOT_INVALID: {
    status: 400,
    exit: 2,
    suggestion: "Call cmo_bridge_prepare with game_root set to the folder that holds Command.exe.",
  },
  BRIDGE_NOT_PREPARED: { status: 409, exit: 4, suggestion: "Call cmo_bridge_prepare()." },
  BRIDGE_NOT_INSTALLED: { status: 409, exit: 4, suggestion: "Call cmo_bridge_prepare()." },
  INSTALL_CONFLICT: {
    status: 409,
    exit: 4,
    suggestion: "Give both servers the same TOOLWRIGHT_HOME, or take the game root over with cmo_bridge_prepare().",
  },
  MANIFEST_MISMATCH: { status: 409, exit: 4, suggestion: "Call cmo_bridge_prepare(). The game needs no restart." },
  UNSUPPORTED_BUILD: { status: 409, exit: 4, suggestion: "Call cmo_bridge_selftest()." },
  CMO_NOT_RUNNING: { status: 503, exit: 1, suggestion: "Ask the person to start the game and load a scenario." },
  MULTIPLE_CMO_INSTANCES: { status: 409, exit: 4, suggestion: "Ask the person to close all but one." },
  BRIDGE_UNRESPONSIVE: {
    status: 503,
    exit: 1,
    suggestion: "Ask the person to start the clock and, if that is not enough, to run this in the Lua console: ScenEdit_RunScript('CMOAgentBridge/install.lua')",
  },
  SCENARIO_NOT_ADVANCING: {
    status: 503,
    exit: 1,
    suggestion: "Ask the person to start the clock. Until then cmo_situation_get() gives the last picture, and orders wait in the queue.",
  },
  REQUEST_TIMEOUT: { status: 504, exit: 1, suggestion: "See what is ahead in the queue with cmo_queue_status()." },
  SCENARIO_CHANGED: {
    status: 409,
    exit: 4,
    suggestion: "Look at the game again with cmo_situation_get(), then give the orders that still make sense.",
  },
  ACTIVATION_REQUIRED: {
    status: 409,
    exit: 4,
    suggestion: "Ask the person to run the clock for a second, then call cmo_bridge_status().",
  },
  ACTIVATION_MISMATCH: { status: 409, exit: 4, suggestion: "Make a new preview." },
  CMO_LUA_ERROR: { status: 502, exit: 1, suggestion: "Read the object's state before trying again." },
  INDETERMINATE_OUTCOME: {
    status: 409,
    exit: 4,
    suggestion: "Have the person check the game, then record the outcome with cmo_quarantine_resolve.",
  },
  MUTATION_QUARANTINED: {
    status: 409,
    exit: 4,
    suggestion: "Have the person check the game, then record the outcome with cmo_quarantine_resolve.",
  },
  REQUEST_ID_REUSED: { status: 409, exit: 4, suggestion: "Use a new key for a new order." },
  PROTOCOL_ERROR: { status: 502, exit: 1, suggestion: "Call cmo_bridge_selftest(), and report what it says." },
  JOURNAL_CORRUPT: { status: 500, exit: 1, suggestion: "Put a backup in its place." },
  STATE_CONFLICT: { status: 409, exit: 4, suggestion: "See what is pending with cmo_queue_status()." },
  INVALID_ARGUMENT: { status: 400, exit: 2 },
  UNKNOWN_ACTION: { status: 400, exit: 2 },
  PAYLOAD_TOO_LARGE: { status: 413, exit: 2 },
  CANCELLED: { status: 499, exit: 1 },
  INTERNAL_ERROR: { status: 500, exit: 1 },
  UNAUTHORIZED: { status: 401, exit: 5 },
  UNKNOWN_ROUTE: { status: 404, exit: 3 },
  UPSTREAM_ERROR: { status: 502, exit: 1 },
  UPSTREAM_UNREACHABLE: { status: 503, exit: 1 },
};

/** What handlers throw. */
export const errors = {
  /** A name matches more than one object. */
  ambiguousSelector: errorConstructor<"AMBIGUOUS_SELECTOR", { message: string }>("AMBIGUOUS_SELECTOR", catalogue.AMBIGUOUS_SELECTOR),
  /** The side, unit, contact, mission or request does not exist, or cannot be seen in this mode. */
  notFound: errorConstructor<"NOT_FOUND", { message: string }>("NOT_FOUND", catalogue.NOT_FOUND),
  /** The mode, an `allow_*` switch or a missing confirmation forbids this. */
  policyDenied: errorConstructor<"POLICY_DENIED", { message: string }>("POLICY_DENIED", catalogue.POLICY_DENIED),
  /** The folder lacks `Command.exe`, `Lua` or `ImportExport`, or none was found. */
  gameRootInvalid: errorConstructor<"GAME_ROOT_INVALID", { message: string }>("GAME_ROOT_INVALID", catalogue.GAME_ROOT_INVALID),
  /** No game root is saved, or the runtime has not been put there. */
  bridgeNotPrepared: errorConstructor<"BRIDGE_NOT_PREPARED", { message: string }>("BRIDGE_NOT_PREPARED", catalogue.BRIDGE_NOT_PREPARED),
  /** The runtime's files are missing from the game root, or cannot be written. */
  bridgeNotInstalled: errorConstructor<"BRIDGE_NOT_INSTALLED", { message: string }>("BRIDGE_NOT_INSTALLED", catalogue.BRIDGE_NOT_INSTALLED),
  /** Another game root is saved, or a bridge with another `TOOLWRIGHT_HOME` uses this one. */
  installConflict: errorConstructor<"INSTALL_CONFLICT", { message: string }>("INSTALL_CONFLICT", catalogue.INSTALL_CONFLICT),
  /** The installed runtime is from another release. */
  manifestMismatch: errorConstructor<"MANIFEST_MISMATCH", { message: string }>("MANIFEST_MISMATCH", catalogue.MANIFEST_MISMATCH),
  /** Reserved. No build is refused: `cmo_bridge_selftest` reports what a build does. */
  unsupportedBuild: errorConstructor<"UNSUPPORTED_BUILD", { message: string }>("UNSUPPORTED_BUILD", catalogue.UNSUPPORTED_BUILD),
  /** No game process runs from the game root. */
  cmoNotRunning: errorConstructor<"CMO_NOT_RUNNING", { message: string }>("CMO_NOT_RUNNING", catalogue.CMO_NOT_RUNNING),
  /** Several game processes run from the game root. */
  multipleCmoInstances: errorConstructor<"MULTIPLE_CMO_INSTANCES", { message: string }>("MULTIPLE_CMO_INSTANCES", catalogue.MULTIPLE_CMO_INSTANCES),
  /** This game process has never run the bridge. */
  bridgeUnresponsive: errorConstructor<"BRIDGE_UNRESPONSIVE", { message: string }>("BRIDGE_UNRESPONSIVE", catalogue.BRIDGE_UNRESPONSIVE),
  /** The bridge ran, and has stopped: the game is paused, or a scenario without the polling event was loaded. */
  scenarioNotAdvancing: errorConstructor<"SCENARIO_NOT_ADVANCING", { message: string }>("SCENARIO_NOT_ADVANCING", catalogue.SCENARIO_NOT_ADVANCING),
  /** The game did not answer within `request_timeout_seconds`. */
  requestTimeout: errorConstructor<"REQUEST_TIMEOUT", { message: string }>("REQUEST_TIMEOUT", catalogue.REQUEST_TIMEOUT),
  /** A save or another scenario was loaded, or the game was closed. */
  scenarioChanged: errorConstructor<"SCENARIO_CHANGED", { message: string }>("SCENARIO_CHANGED", catalogue.SCENARIO_CHANGED),
  /** A write needs a scenario to be bound to, and this game process has not run the bridge yet. */
  activationRequired: errorConstructor<"ACTIVATION_REQUIRED", { message: string }>("ACTIVATION_REQUIRED", catalogue.ACTIVATION_REQUIRED),
  /** The scenario was loaded again between a preview and its confirmation. */
  activationMismatch: errorConstructor<"ACTIVATION_MISMATCH", { message: string }>("ACTIVATION_MISMATCH", catalogue.ACTIVATION_MISMATCH),
  /** The game refused. `details.reason` has its own words. */
  cmoLuaError: errorConstructor<"CMO_LUA_ERROR", { message: string }>("CMO_LUA_ERROR", catalogue.CMO_LUA_ERROR),
  /** A write may or may not have run. It is quarantined, and is never sent again. */
  indeterminateOutcome: errorConstructor<"INDETERMINATE_OUTCOME", { message: string }>("INDETERMINATE_OUTCOME", catalogue.INDETERMINATE_OUTCOME),
  /** An earlier write is quarantined, which blocks new ones. */
  mutationQuarantined: errorConstructor<"MUTATION_QUARANTINED", { message: string }>("MUTATION_QUARANTINED", catalogue.MUTATION_QUARANTINED),
  /** The `idempotency_key` belongs to a different order. */
  requestIdReused: errorConstructor<"REQUEST_ID_REUSED", { message: string }>("REQUEST_ID_REUSED", catalogue.REQUEST_ID_REUSED),
  /** The game's answer does not have the form that the operation needs. */
  protocolError: errorConstructor<"PROTOCOL_ERROR", { message: string }>("PROTOCOL_ERROR", catalogue.PROTOCOL_ERROR),
  /** The queue's database is damaged, or from a newer release. */
  journalCorrupt: errorConstructor<"JOURNAL_CORRUPT", { message: string }>("JOURNAL_CORRUPT", catalogue.JOURNAL_CORRUPT),
  /** The state of the queue, the settings or the game does not allow this now. */
  stateConflict: errorConstructor<"STATE_CONFLICT", { message: string }>("STATE_CONFLICT", catalogue.STATE_CONFLICT),
  /** An argument is missing, unknown, or has a wrong type or value. */
  invalidArgument: errorConstructor<"INVALID_ARGUMENT", { message: string }>("INVALID_ARGUMENT", catalogue.INVALID_ARGUMENT),
  /** The tool has no such action. */
  unknownAction: errorConstructor<"UNKNOWN_ACTION", { message: string }>("UNKNOWN_ACTION", catalogue.UNKNOWN_ACTION),
  /** The arguments are over 16 MiB or nested deeper than 64 levels, or a body is over its route's limit. */
  payloadTooLarge: errorConstructor<"PAYLOAD_TOO_LARGE", { message: string }>("PAYLOAD_TOO_LARGE", catalogue.PAYLOAD_TOO_LARGE),
  /** The caller cancelled the call. */
  cancelled: errorConstructor<"CANCELLED", { message: string }>("CANCELLED", catalogue.CANCELLED),
  /** A fault in the server. Its log has the cause under the error's `correlationId`. */
  internalError: errorConstructor<"INTERNAL_ERROR", { message: string }>("INTERNAL_ERROR", catalogue.INTERNAL_ERROR),
  /** Over HTTP: the credential is missing, wrong or revoked. */
  unauthorized: errorConstructor<"UNAUTHORIZED", { message: string }>("UNAUTHORIZED", catalogue.UNAUTHORIZED),
  /** Over HTTP: no route has this method and path. */
  unknownRoute: errorConstructor<"UNKNOWN_ROUTE", { message: string }>("UNKNOWN_ROUTE", catalogue.UNKNOWN_ROUTE),
  /** The server that the call was sent on to failed, or gave a reply that cannot be read. */
  upstreamError: errorConstructor<"UPSTREAM_ERROR", { message: string }>("UPSTREAM_ERROR", catalogue.UPSTREAM_ERROR),
  /** The server that the call goes to is not configured, cannot be reached or did not answer in time. */
  upstreamUnreachable: errorConstructor<"UPSTREAM_UNREACHABLE", { message: string }>("UPSTREAM_UNREACHABLE", catalogue.UPSTREAM_UNREACHABLE),
};

/** Whether a thrown value is an error of this server, and if `code` is given, that one. */
export const isError: <Code extends ErrorCode>(error: unknown, code?: Code) => error is ToolError<Code> = isToolError;
