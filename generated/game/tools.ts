// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import type { AdvertisedTool } from "toolwright/runtime";

export const tools: AdvertisedTool[] = [
  {
    name: "cmo_bridge_diagnose",
    description: "Check the setup and say what to do next. Works without the game.",
    inputSchema: { type: "object", properties: {}, additionalProperties: false },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_bridge_prepare",
    description: "Install the runtime in the game's folder, with no restart. Without game_root, looks in Steam's libraries.",
    inputSchema: {
      type: "object",
      properties: { game_root: { type: "string" }, replace_saved_game_root: { type: "boolean" } },
      additionalProperties: false,
    },
    annotations: { destructiveHint: false, idempotentHint: true },
  },
  {
    name: "cmo_bridge_status",
    description: "Check that the game answers. After a change of scenario, accept_lineage_id lets writes go to the new one.",
    inputSchema: { type: "object", properties: { accept_lineage_id: { type: "string" } }, additionalProperties: false },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_bridge_selftest",
    description: "Read-only probes of what this build of the game does where its behaviour is unconfirmed.",
    inputSchema: { type: "object", properties: {}, additionalProperties: false },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_mode_set",
    description: "Switch mode, only when the person asks. SCENARIO_AUTHOR and UMPIRE see and edit every side. Logged.",
    inputSchema: {
      type: "object",
      properties: { mode: { type: "string", enum: ["LIVE_PLAYER", "SCENARIO_AUTHOR", "UMPIRE"] } },
      required: ["mode"],
      additionalProperties: false,
    },
    annotations: { destructiveHint: true },
    _meta: { "anthropic/requiresUserInteraction": true },
  },
  {
    name: "cmo_request_get",
    description: "A write's state and result.",
    inputSchema: {
      type: "object",
      properties: { request_id: { type: "string" }, offset: { type: "integer", description: "A batch's next_offset" } },
      required: ["request_id"],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_request_wait",
    description: "Wait for a write to finish. A timeout does not withdraw it.",
    inputSchema: {
      type: "object",
      properties: { request_id: { type: "string" }, timeout_seconds: { type: "number" } },
      required: ["request_id"],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_request_list",
    description: "The latest writes, oldest first.",
    inputSchema: {
      type: "object",
      properties: { limit: { type: "integer" }, before: { type: "integer" } },
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_request_cancel",
    description: "Withdraw a write that is still queued.",
    inputSchema: {
      type: "object",
      properties: { request_id: { type: "string" } },
      required: ["request_id"],
      additionalProperties: false,
    },
    annotations: { destructiveHint: false, idempotentHint: true },
  },
  {
    name: "cmo_queue_status",
    description: "How many writes are in each state, and which block the queue.",
    inputSchema: { type: "object", properties: {}, additionalProperties: false },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_quarantine_resolve",
    description: "Record the person's finding on a write of unknown outcome. Call once for a token, again with it to confirm.",
    inputSchema: {
      type: "object",
      properties: {
        disposition: { type: "string", enum: ["applied", "not_applied"] },
        request_id: { type: "string" },
        confirmation_token: { type: "string" },
      },
      required: ["disposition"],
      additionalProperties: false,
    },
    annotations: { destructiveHint: true },
    _meta: { "anthropic/requiresUserInteraction": true },
  },
  {
    name: "cmo_batch",
    description: "Run many game tools in order, as one write. The value \"$0.mission_guid\" takes that field from the result of the first order.",
    inputSchema: {
      type: "object",
      properties: {
        orders: {
          type: "array",
          items: {
            type: "object",
            properties: { tool: { type: "string" }, arguments: { type: "object" } },
            required: ["tool"],
          },
        },
        stop_on_error: { type: "boolean", description: "Default true" },
        wait_seconds: { type: "number" },
        idempotency_key: { type: "string" },
      },
      required: ["orders"],
      additionalProperties: false,
    },
    annotations: { destructiveHint: false },
  },
  {
    name: "cmo_situation_get",
    description: "Own forces, contacts, missions, score and clock in one reply; by default the player's. While paused, the last picture and its age.",
    inputSchema: {
      type: "object",
      properties: {
        side_guid: { type: "string" },
        side_name: { type: "string" },
        cursor: { type: "string" },
        max_bytes: { type: "integer", description: "Default 10000" },
      },
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_scenario_context_get",
    description: "The scenario's description and the player's briefing, from its saved file. Works while paused.",
    inputSchema: {
      type: "object",
      properties: { max_bytes: { type: "integer", description: "Default 10000" } },
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_message_log_status",
    description: "Whether the game's message log can be read.",
    inputSchema: { type: "object", properties: {}, additionalProperties: false },
    annotations: { readOnlyHint: true },
  },
  {
    name: "cmo_message_log_read",
    description: "A side's messages, also while paused. start=now only gives a cursor for later ones; recent gives the latest.",
    inputSchema: {
      type: "object",
      properties: {
        side_name: { type: "string" },
        cursor: { type: "string" },
        start: { type: "string", enum: ["now", "recent"] },
        page_size: { type: "integer" },
        include_unscoped: { type: "boolean" },
        include_raw: { type: "boolean" },
      },
      required: ["side_name"],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
];

export const readOnlyVariants: AdvertisedTool[] = [];
