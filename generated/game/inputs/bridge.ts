// Generated from manifests/game/bridge.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/bridge.js";

export const inputs: Record<string, InputRules> = {
  bridgeDiagnose: {
    validate: validators.validateBridgeDiagnose,
    shape: { types: ["object"], closed: true, fields: {} },
  },
  bridgePrepare: {
    validate: validators.validateBridgePrepare,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        game_root: { types: ["string"], nonEmpty: true },
        replace_saved_game_root: { types: ["boolean"], default: false },
      },
    },
  },
  bridgeStatus: {
    validate: validators.validateBridgeStatus,
    shape: { types: ["object"], closed: true, fields: { accept_lineage_id: { types: ["string"], nonEmpty: true } } },
  },
  bridgeSelftest: {
    validate: validators.validateBridgeSelftest,
    shape: { types: ["object"], closed: true, fields: {} },
  },
  modeSet: {
    validate: validators.validateModeSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["mode"],
      fields: { mode: { types: ["string"], nonEmpty: true } },
    },
  },
  requestGet: {
    validate: validators.validateRequestGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["request_id"],
      fields: { request_id: { types: ["string"], nonEmpty: true }, offset: { types: ["integer"], default: 0 } },
    },
  },
  requestWait: {
    validate: validators.validateRequestWait,
    shape: {
      types: ["object"],
      closed: true,
      required: ["request_id"],
      fields: {
        request_id: { types: ["string"], nonEmpty: true },
        timeout_seconds: { types: ["number"], default: 30, aliases: ["timeout"] },
      },
    },
  },
  requestList: {
    validate: validators.validateRequestList,
    shape: {
      types: ["object"],
      closed: true,
      fields: { limit: { types: ["integer"], default: 20 }, before: { types: ["integer"] } },
    },
  },
  requestCancel: {
    validate: validators.validateRequestCancel,
    shape: {
      types: ["object"],
      closed: true,
      required: ["request_id"],
      fields: { request_id: { types: ["string"], nonEmpty: true } },
    },
  },
  queueStatus: { validate: validators.validateQueueStatus, shape: { types: ["object"], closed: true, fields: {} } },
  quarantineResolve: {
    validate: validators.validateQuarantineResolve,
    shape: {
      types: ["object"],
      closed: true,
      required: ["disposition"],
      fields: {
        disposition: { types: ["string"], nonEmpty: true },
        request_id: { types: ["string"], nonEmpty: true },
        confirmation_token: { types: ["string"], nonEmpty: true },
      },
    },
  },
  quarantineAbandon: {
    validate: validators.validateQuarantineAbandon,
    shape: { types: ["object"], closed: true, fields: {} },
  },
  batch: {
    validate: validators.validateBatch,
    shape: {
      types: ["object"],
      closed: true,
      required: ["orders"],
      fields: {
        orders: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["tool"],
            fields: { tool: { types: ["string"] }, arguments: { types: ["object"], default: {} } },
          },
        },
        stop_on_error: { types: ["boolean"], default: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  situationGet: {
    validate: validators.validateSituationGet,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
        cursor: { types: ["string"], nonEmpty: true },
        max_bytes: { types: ["integer"], default: 10000 },
      },
    },
  },
  scenarioContextGet: {
    validate: validators.validateScenarioContextGet,
    shape: { types: ["object"], closed: true, fields: { max_bytes: { types: ["integer"], default: 10000 } } },
  },
  messageLogStatus: {
    validate: validators.validateMessageLogStatus,
    shape: { types: ["object"], closed: true, fields: {} },
  },
  messageLogRead: {
    validate: validators.validateMessageLogRead,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_name"],
      fields: {
        side_name: { types: ["string"], nonEmpty: true },
        cursor: { types: ["string"], nonEmpty: true },
        start: { types: ["string"], nonEmpty: true, default: "now" },
        page_size: { types: ["integer"], default: 50 },
        include_unscoped: { types: ["boolean"], default: true },
        include_raw: { types: ["boolean"], default: false },
      },
    },
  },
};
