-- Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
return {
  operations = {
    ["bridge.status"] = {
      modes = {"LIVE_PLAYER", "SCENARIO_AUTHOR", "UMPIRE"},
      input = {
        { name = "accept_lineage_id", type = "string" },
      },
    },
    ["bridge.selftest"] = {
      modes = {"LIVE_PLAYER", "SCENARIO_AUTHOR", "UMPIRE"},
      input = {
      },
    },
    ["batch"] = {
      modes = {"LIVE_PLAYER", "SCENARIO_AUTHOR", "UMPIRE"},
      input = {
        { name = "orders", type = "array" },
        { name = "stop_on_error", type = "boolean" },
        { name = "wait_seconds", type = "number" },
        { name = "idempotency_key", type = "string" },
      },
    },
    ["situation.get"] = {
      modes = {"LIVE_PLAYER", "SCENARIO_AUTHOR", "UMPIRE"},
      input = {
        { name = "side_guid", type = "string" },
        { name = "side_name", type = "string" },
        { name = "cursor", type = "string" },
        { name = "max_bytes", type = "integer" },
      },
    },
  },
  types = {
    ["RequestError"] = {
      { name = "code", type = "string" },
      { name = "message", type = "string" },
      { name = "details", type = "object" },
    },
    ["RequestStatus"] = {
      { name = "request_id", type = "string" },
      { name = "operation", type = "string" },
      { name = "sequence", type = "integer" },
      { name = "state", type = "string", enum = {"queued", "active", "completed", "rejected", "cancelled", "quarantined"} },
      { name = "submitted_at_ms", type = "integer" },
      { name = "started_at_ms", type = {"integer", "null"} },
      { name = "completed_at_ms", type = {"integer", "null"} },
      { name = "result", type = {"object", "null"} },
      { name = "error", type = nil },
      { name = "withheld", type = "boolean" },
      { name = "result_omitted", type = "boolean" },
    },
    ["BatchResult"] = {
      { name = "ok", type = "boolean" },
      { name = "completed", type = "integer" },
      { name = "rejected", type = "integer" },
      { name = "skipped", type = "integer" },
      { name = "errors", type = "array" },
      { name = "results", type = "array" },
      { name = "next_offset", type = {"integer", "null"} },
    },
    ["SituationTable"] = {
      { name = "total", type = "integer" },
      { name = "columns", type = "array" },
      { name = "rows", type = "array" },
    },
  },
}
