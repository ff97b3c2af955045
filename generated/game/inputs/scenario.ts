// Generated from manifests/game/scenario.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/scenario.js";

export const inputs: Record<string, InputRules> = {
  scenarioGet: { validate: validators.validateScenarioGet, shape: { types: ["object"], closed: true, fields: {} } },
  scenarioTimeCompressionSet: {
    validate: validators.validateScenarioTimeCompressionSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["code"],
      fields: {
        code: { types: ["integer"] },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  scenarioWeatherGet: {
    validate: validators.validateScenarioWeatherGet,
    shape: { types: ["object"], closed: true, fields: {} },
  },
  scenarioWeatherSet: {
    validate: validators.validateScenarioWeatherSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["temperature_c", "rainfall", "undercloud_fraction", "sea_state"],
      fields: {
        temperature_c: { types: ["number"] },
        rainfall: { types: ["number"] },
        undercloud_fraction: { types: ["number"] },
        sea_state: { types: ["integer"] },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  scenarioTitleSet: {
    validate: validators.validateScenarioTitleSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["title"],
      fields: {
        title: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  scenarioTimelineSet: {
    validate: validators.validateScenarioTimelineSet,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        current_time: { types: ["string"], nonEmpty: true },
        start_time: { types: ["string"], nonEmpty: true },
        duration: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  sideList: {
    validate: validators.validateSideList,
    shape: {
      types: ["object"],
      closed: true,
      fields: { page_size: { types: ["integer"] }, cursor: { types: ["string"], nonEmpty: true } },
    },
  },
  sideAdd: {
    validate: validators.validateSideAdd,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name"],
      fields: {
        name: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  sideOptionsSet: {
    validate: validators.validateSideOptionsSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        awareness: { types: ["string", "integer", "null"], nonEmpty: true },
        proficiency: { types: ["string", "integer", "null"], nonEmpty: true },
        auto_track_civilians: { types: ["boolean"] },
        collective_responsibility: { types: ["boolean"] },
        computer_controlled_only: { types: ["boolean"] },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  sidePostureGet: {
    validate: validators.validateSidePostureGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_a_guid", "side_b_guid"],
      fields: {
        side_a_guid: { types: ["string"], nonEmpty: true },
        side_b_guid: { types: ["string"], nonEmpty: true },
      },
    },
  },
  sidePostureSet: {
    validate: validators.validateSidePostureSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_a_guid", "side_b_guid", "posture"],
      fields: {
        side_a_guid: { types: ["string"], nonEmpty: true },
        side_b_guid: { types: ["string"], nonEmpty: true },
        posture: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  sideLossesGet: {
    validate: validators.validateSideLossesGet,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
        cursor: { types: ["string"], nonEmpty: true },
      },
    },
  },
  scoreGet: {
    validate: validators.validateScoreGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side"],
      fields: { side: { types: ["string"], nonEmpty: true } },
    },
  },
  scoreSet: {
    validate: validators.validateScoreSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side", "score", "reason"],
      fields: {
        side: { types: ["string"], nonEmpty: true },
        score: { types: ["integer"] },
        reason: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
