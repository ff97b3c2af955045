// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.

export interface BatchResult {
  /** Whether every order completed */
  ok: boolean;
  completed: number;
  rejected: number;
  /** Orders not tried, after a failure */
  skipped: number;
  /** The first failures */
  errors: {
    index: number;
    tool: string;
    code: string;
    message: string;
    details: {
      [k: string]: unknown;
    };
  }[];
  results: {
    index: number;
    tool: string;
    state: ("completed" | "rejected" | "skipped");
    result?: {
      [k: string]: unknown;
    };
    error?: RequestError;
  }[];
  /** Pass it to cmo_request_get for the results that had no room */
  next_offset: (number | null);
}

export interface DeletePreview {
  operation: string;
  target_guid: string;
  target_name: string;
  target_type: string;
  impact: string;
  /** The load of the scenario for which the token holds */
  reserved_activation_candidate: string;
  confirmation_token: string;
  expires_at_utc: string;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

export interface Deleted {
  deleted_guid: string;
  deleted_name: string;
  object_kind: string;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

export type Mode = ("LIVE_PLAYER" | "SCENARIO_AUTHOR" | "UMPIRE");

export interface Noticed {
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

export interface Order {
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface Page {
  /** By default up to 100, within 10 KB. 1 to 500. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
}

export interface Receipt {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

export interface RequestError {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
}

export type RequestState = ("queued" | "active" | "completed" | "rejected" | "cancelled" | "quarantined");

export interface RequestStatus {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  started_at_ms: (number | null);
  completed_at_ms: (number | null);
  result: ({
    [k: string]: unknown;
  } | null);
  error: (RequestError | null);
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** The list has no room for the result, which cmo_request_get gives */
  result_omitted?: boolean;
}

export interface SituationTable {
  total: number;
  columns: string[];
  rows: unknown[][];
}

export interface Traits {
  /** The modes that allow it */
  modes: Mode[];
  /** The Lua handler that runs it in the game */
  run?: string;
  /** On a preview, the tool that takes its token */
  confirmedBy?: string;
}

/** Check the setup and say what to do next. Works without the game. */
export type BridgeDiagnoseInput = { [key: string]: never };

export interface BridgeDiagnoseOutput {
  runtime_state: ("ready" | "unconfigured" | "not_prepared" | "error");
  ready: boolean;
  /** silent: this game process has never run the bridge */
  game_state: ("running" | "paused" | "silent" | "not_running" | null);
  mode: Mode;
  bridge_version: string;
  runtime_tag: string;
  config_path: string;
  game_root: (string | null);
  dispatcher_path: (string | null);
  inbox_path: (string | null);
  poll_path: (string | null);
  /** The script of the polling event */
  lua_action: string;
  /** Creates the polling event */
  console_line: string;
  error_code: (string | null);
  error_message: (string | null);
  required_next_action: (string | null);
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Install the runtime in the game's folder, with no restart. Without game_root, looks in Steam's libraries. */
export interface BridgePrepareInput {
  /** The folder that holds Command.exe */
  game_root?: string;
  /** Allow a root other than the saved one. Default false. */
  replace_saved_game_root?: boolean;
}

export interface BridgePrepareOutput {
  ready: boolean;
  bridge_version: string;
  runtime_tag: string;
  game_root: string;
  dispatcher_path: string;
  inbox_path: string;
  poll_path: string;
  /** The script of the polling event */
  lua_action: string;
  /** Creates the polling event */
  console_line: string;
  next_step: string;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Check that the game answers. After a change of scenario, accept_lineage_id lets writes go to the new one. */
export interface BridgeStatusInput {
  /** The observed_lineage_id of a SCENARIO_CHANGED error */
  accept_lineage_id?: string;
}

export interface BridgeStatusOutput {
  build: (number | null);
  build_text: (string | null);
  /** The scenario */
  lineage_id: string;
  /** This load of it */
  activation_id: string;
  protocol: string;
  runtime_version: string;
  runtime_tag: string;
  release_id: string;
  runtime_asset_sha256: string;
  manifest_sha256: string;
  mode: Mode;
  player_side_guid: (string | null);
  player_side_name: (string | null);
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Read-only probes of what this build of the game does where its behaviour is unconfirmed. */
export type BridgeSelftestInput = { [key: string]: never };

export interface BridgeSelftestOutput {
  /** Whether all that the bridge relies on holds */
  ok: boolean;
  probes: {
    name: string;
    /** observed: the bridge copes with any answer */
    status: ("holds" | "fails" | "observed" | "untested");
    finding: string;
  }[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Switch mode, only when the person asks. SCENARIO_AUTHOR and UMPIRE see and edit every side. Logged. */
export interface ModeSetInput {
  /** The mode to work in */
  mode: Mode;
}

export interface ModeSetOutput {
  mode: Mode;
  previous_mode: Mode;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** A write's state and result. */
export interface RequestGetInput {
  /** From the write's receipt */
  request_id: string;
  /** For a batch, the first result to give. At least 0; default 0. */
  offset?: number;
}

export interface RequestGetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  started_at_ms: (number | null);
  completed_at_ms: (number | null);
  result: ({
    [k: string]: unknown;
  } | null);
  error: (RequestError | null);
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** The list has no room for the result, which cmo_request_get gives */
  result_omitted?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Wait for a write to finish. A timeout does not withdraw it. */
export interface RequestWaitInput {
  /** From the write's receipt */
  request_id: string;
  /** How long to wait. At least 0; default 30. */
  timeout_seconds?: number;
}

export interface RequestWaitOutput {
  operation: RequestStatus;
  timed_out: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** The latest writes, oldest first. */
export interface RequestListInput {
  /** How many to give. At least 1; default 20. */
  limit?: number;
  /** Only writes with a lower sequence. At least 1. */
  before?: number;
}

export interface RequestListOutput {
  items: RequestStatus[];
  /** Pass it as before for earlier writes */
  next_before: (number | null);
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Withdraw a write that is still queued. */
export interface RequestCancelInput {
  /** From the write's receipt */
  request_id: string;
}

export interface RequestCancelOutput {
  operation: RequestStatus;
  cancelled: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** How many writes are in each state, and which block the queue. */
export type QueueStatusInput = { [key: string]: never };

export interface QueueStatusOutput {
  queued: number;
  active: number;
  completed: number;
  rejected: number;
  cancelled: number;
  quarantined: number;
  /** The quarantined writes */
  active_barriers: {
    request_id: string;
    operation: string;
    sequence: number;
  }[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Record the person's finding on a write of unknown outcome. Call once for a token, again with it to confirm. */
export interface QuarantineResolveInput {
  /** Whether the write took effect in the game as it is now */
  disposition: ("applied" | "not_applied");
  /** By default the oldest quarantined write */
  request_id?: string;
  /** From the first call; it lasts 60 s */
  confirmation_token?: string;
}

export interface QuarantineResolveOutput {
  resolved: boolean;
  operation: RequestStatus;
  /** What the write asked for */
  arguments?: {
    [k: string]: unknown;
  };
  confirmation_token?: string;
  expires_at_utc?: string;
  /** Writes still quarantined */
  remaining: number;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Close the quarantined writes of scenarios other than the one that is loaded now. */
export type QuarantineAbandonInput = { [key: string]: never };

export interface QuarantineAbandonOutput {
  /** Their request ids */
  abandoned: string[];
  /** Writes still quarantined */
  remaining: number;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Run many game tools in order, as one write. The value "$0.mission_guid" takes that field from the result of the first order. */
export interface BatchInput {
  /** A text that really starts like a reference is written with "$$". At most 500 items. */
  orders: {
    tool: string;
    /** Default {}. */
    arguments?: {
      [k: string]: unknown;
    };
  }[];
  /** Skip the orders after a failure. Those before it stay done. Default true. */
  stop_on_error?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface BatchOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: BatchResult;
}

/** Own forces, contacts, missions, score and clock in one reply; by default the player's. While paused, the last picture and its age. */
export interface SituationGetInput {
  /** The side, by GUID */
  side_guid?: string;
  /** The side, by name */
  side_name?: string;
  /** Continues the same picture, without asking the game */
  cursor?: string;
  /** The size of the reply. 4000 to 1000000; default 10000. */
  max_bytes?: number;
}

export interface SituationGetOutput {
  side_guid: string;
  side_name: string;
  title: (string | null);
  /** UTC */
  current_time: (string | null);
  current_time_seconds: (number | null);
  time_compression: (number | null);
  score: (number | null);
  paused: boolean;
  /** Real time since the picture was taken */
  age_seconds: number;
  /** Orders that the picture does not show yet */
  pending_writes: number;
  /** By type */
  unit_counts: {
    [k: string]: number;
  };
  /** By posture and type */
  contact_counts: {
    [k: string]: number;
  };
  missions: SituationTable;
  contacts: SituationTable;
  units: SituationTable;
  /** For the rows that had no room */
  next_cursor: (string | null);
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** The scenario's description and the player's briefing, from its saved file. Works while paused. */
export interface ScenarioContextGetInput {
  /** The size of the reply. 2000 to 1000000; default 10000. */
  max_bytes?: number;
}

export interface ScenarioContextGetOutput {
  status: ("available" | "partial" | "no_player_side" | "unsaved_scenario" | "file_missing" | "side_not_found" | "assembly_incompatible" | "reader_failed" | "scenario_changed");
  scenario_guid: (string | null);
  title: (string | null);
  player_side_guid: (string | null);
  player_side_name: (string | null);
  scenario_file: (string | null);
  scenario_description: (string | null);
  side_briefing: (string | null);
  scoring_thresholds: ({
    major_defeat: (number | null);
    minor_defeat: (number | null);
    average: (number | null);
    minor_victory: (number | null);
    major_victory: (number | null);
  } | null);
  description_truncated: boolean;
  briefing_truncated: boolean;
  /** The texts are those of the saved file, without later edits */
  saved_snapshot: boolean;
  warnings: string[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Whether the game's message log can be read. */
export type MessageLogStatusInput = { [key: string]: never };

export interface MessageLogStatusOutput {
  state: ("ready" | "session_unbound" | "session_stale" | "logging_disabled" | "no_log_yet" | "log_ambiguous");
  available: boolean;
  /** Withheld in LIVE_PLAYER, as the file holds all sides */
  log_path: (string | null);
  log_size_bytes: (number | null);
  next_step: (string | null);
  warnings: string[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** A side's messages, also while paused. start=now only gives a cursor for later ones; recent gives the latest. */
export interface MessageLogReadInput {
  /** The side, by name */
  side_name: string;
  /** The next_cursor of the last read */
  cursor?: string;
  /** Where to begin without a cursor. Default now. */
  start?: ("now" | "recent");
  /** The most messages to give. 1 to 100; default 50. */
  page_size?: number;
  /** Messages that name no side. LIVE_PLAYER never gets them, as they name true units. Default true. */
  include_unscoped?: boolean;
  /** Also give each message as the game wrote it. Default false. */
  include_raw?: boolean;
}

export interface MessageLogReadOutput {
  items: {
    entry_id: string;
    scenario_time: string;
    side_name: (string | null);
    text: string;
    raw_text: (string | null);
    is_html: boolean;
    truncated: boolean;
  }[];
  next_cursor: string;
  has_more: boolean;
  /** Not counted in LIVE_PLAYER */
  withheld_other_sides: (number | null);
  /** Not counted in LIVE_PLAYER */
  withheld_unscoped: (number | null);
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}
