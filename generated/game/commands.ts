// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import type { CommandEntry } from "toolwright/runtime";

export const commands: CommandEntry[] = [
  {
    name: "diagnose",
    description: "Check the setup and say what to do next. Works without the game.",
    tool: "cmo_bridge_diagnose",
    flags: [],
    example: "toolwright game diagnose",
  },
  {
    name: "prepare",
    description: "Install the runtime in the game's folder, with no restart. Without game_root, looks in Steam's libraries.",
    tool: "cmo_bridge_prepare",
    flags: [
      { field: "game_root", flag: "game-root", kind: "value", description: "The folder that holds Command.exe" },
      {
        field: "replace_saved_game_root",
        flag: "replace-saved-game-root",
        kind: "switch",
        description: "Allow a root other than the saved one. Default false.",
      },
    ],
    example: "toolwright game prepare",
  },
  {
    name: "bridge-status",
    description: "Check that the game answers. After a change of scenario, accept_lineage_id lets writes go to the new one.",
    tool: "cmo_bridge_status",
    flags: [
      {
        field: "accept_lineage_id",
        flag: "accept-lineage-id",
        kind: "value",
        description: "The observed_lineage_id of a SCENARIO_CHANGED error",
      },
    ],
    example: "toolwright game bridge-status",
  },
  {
    name: "bridge-selftest",
    description: "Read-only probes of what this build of the game does where its behaviour is unconfirmed.",
    tool: "cmo_bridge_selftest",
    flags: [],
    example: "toolwright game bridge-selftest",
  },
  {
    name: "request-get",
    description: "A write's state and result.",
    tool: "cmo_request_get",
    positional: ["request_id"],
    flags: [
      { field: "request_id", flag: "request-id", kind: "value", description: "Required. From the write's receipt" },
      {
        field: "offset",
        flag: "offset",
        kind: "value",
        description: "For a batch, the first result to give. At least 0; default 0.",
      },
    ],
    example: "toolwright game request-get 00000000-0000-4000-8000-000000000000",
  },
  {
    name: "request-wait",
    description: "Wait for a write to finish. A timeout does not withdraw it.",
    tool: "cmo_request_wait",
    positional: ["request_id"],
    flags: [
      { field: "request_id", flag: "request-id", kind: "value", description: "Required. From the write's receipt" },
      {
        field: "timeout_seconds",
        flag: "timeout-seconds",
        aliases: ["timeout"],
        kind: "value",
        description: "How long to wait. At least 0; default 30.",
      },
    ],
    example: "toolwright game request-wait 00000000-0000-4000-8000-000000000000",
  },
  {
    name: "request-list",
    description: "The latest writes, oldest first.",
    tool: "cmo_request_list",
    flags: [
      { field: "limit", flag: "limit", kind: "value", description: "How many to give. At least 1; default 20." },
      { field: "before", flag: "before", kind: "value", description: "Only writes with a lower sequence. At least 1." },
    ],
    example: "toolwright game request-list",
  },
  {
    name: "request-cancel",
    description: "Withdraw a write that is still queued.",
    tool: "cmo_request_cancel",
    positional: ["request_id"],
    flags: [
      { field: "request_id", flag: "request-id", kind: "value", description: "Required. From the write's receipt" },
    ],
    example: "toolwright game request-cancel 00000000-0000-4000-8000-000000000000",
  },
  {
    name: "queue-status",
    description: "How many writes are in each state, and which block the queue.",
    tool: "cmo_queue_status",
    flags: [],
    example: "toolwright game queue-status",
  },
  {
    name: "resolve-quarantine",
    description: "Record the person's finding on a write of unknown outcome. Call once for a token, again with it to confirm.",
    tool: "cmo_quarantine_resolve",
    flags: [
      {
        field: "disposition",
        flag: "disposition",
        kind: "value",
        description: "Required. Whether the write took effect in the game as it is now. One of: applied, not_applied.",
      },
      {
        field: "request_id",
        flag: "request-id",
        kind: "value",
        description: "By default the oldest quarantined write",
      },
      {
        field: "confirmation_token",
        flag: "confirmation-token",
        kind: "value",
        description: "From the first call; it lasts 60 s",
      },
    ],
    example: "toolwright game resolve-quarantine --disposition not_applied",
  },
  {
    name: "abandon-obsolete-quarantine",
    description: "Close the quarantined writes of scenarios other than the one that is loaded now.",
    tool: "cmo_quarantine_abandon",
    flags: [],
    example: "toolwright game abandon-obsolete-quarantine",
  },
  {
    name: "batch",
    description: "Run many game tools in order, as one write. The value \"$0.mission_guid\" takes that field from the result of the first order.",
    tool: "cmo_batch",
    flags: [
      {
        field: "orders",
        flag: "orders",
        kind: "json",
        description: "Required. A text that really starts like a reference is written with \"$$\". At most 500 items.",
      },
      {
        field: "stop_on_error",
        flag: "stop-on-error",
        kind: "switch",
        description: "Skip the orders after a failure. Those before it stay done. Default true. --no-stop-on-error turns it off.",
      },
      {
        field: "wait_seconds",
        flag: "wait-seconds",
        kind: "value",
        description: "How long to wait for the result. A paused game is not waited for. 0 to 120; default 2.",
      },
      {
        field: "idempotency_key",
        flag: "idempotency-key",
        kind: "value",
        description: "A retry with the same key gets the first receipt. At most 200 characters.",
      },
    ],
    example: "toolwright game batch --orders '[{\"tool\":\"cmo_score_get\",\"arguments\":{\"side\":\"Blue\"}}]'",
  },
  {
    name: "situation-get",
    description: "Own forces, contacts, missions, score and clock in one reply; by default the player's. While paused, the last picture and its age.",
    tool: "cmo_situation_get",
    flags: [
      { field: "side_guid", flag: "side-guid", kind: "value", description: "The side, by GUID" },
      { field: "side_name", flag: "side-name", kind: "value", description: "The side, by name" },
      {
        field: "cursor",
        flag: "cursor",
        kind: "value",
        description: "Continues the same picture, without asking the game",
      },
      {
        field: "max_bytes",
        flag: "max-bytes",
        kind: "value",
        description: "The size of the reply. 4000 to 1000000; default 10000.",
      },
    ],
    example: "toolwright game situation-get",
  },
  {
    name: "scenario-context-get",
    description: "The scenario's description and the player's briefing, from its saved file. Works while paused.",
    tool: "cmo_scenario_context_get",
    flags: [
      {
        field: "max_bytes",
        flag: "max-bytes",
        kind: "value",
        description: "The size of the reply. 2000 to 1000000; default 10000.",
      },
    ],
    example: "toolwright game scenario-context-get",
  },
  {
    name: "message-log-status",
    description: "Whether the game's message log can be read.",
    tool: "cmo_message_log_status",
    flags: [],
    example: "toolwright game message-log-status",
  },
  {
    name: "message-log-read",
    description: "A side's messages, also while paused. start=now only gives a cursor for later ones; recent gives the latest.",
    tool: "cmo_message_log_read",
    flags: [
      { field: "side_name", flag: "side-name", kind: "value", description: "Required. The side, by name" },
      { field: "cursor", flag: "cursor", kind: "value", description: "The next_cursor of the last read" },
      {
        field: "start",
        flag: "start",
        kind: "value",
        description: "Where to begin without a cursor. One of: now, recent. Default now.",
      },
      {
        field: "page_size",
        flag: "page-size",
        kind: "value",
        description: "The most messages to give. 1 to 100; default 50.",
      },
      {
        field: "include_unscoped",
        flag: "include-unscoped",
        kind: "switch",
        description: "Messages that name no side. LIVE_PLAYER never gets them, as they name true units. Default true. --no-include-unscoped turns it off.",
      },
      {
        field: "include_raw",
        flag: "include-raw",
        kind: "switch",
        description: "Also give each message as the game wrote it. Default false.",
      },
    ],
    example: "toolwright game message-log-read --side-name Blue --start recent",
  },
];
