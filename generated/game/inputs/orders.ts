// Generated from manifests/game/orders.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/orders.js";

export const inputs: Record<string, InputRules> = {
  unitSet: {
    validate: validators.validateUnitSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        speed: { types: ["number"] },
        throttle: { types: ["string", "integer", "null"], nonEmpty: true },
        altitude: { types: ["number"] },
        depth: { types: ["number"] },
        heading: { types: ["number"] },
        desired_heading: { types: ["number"] },
        manual_throttle: { types: ["string", "integer"], nonEmpty: true },
        manual_speed: { types: ["number", "string"] },
        manual_altitude: { types: ["number", "string"] },
        force_speed: { types: ["boolean"] },
        move_to: { types: ["boolean"] },
        hold_position: { types: ["boolean"] },
        hold_fire: { types: ["boolean"] },
        sprint_drift: { types: ["boolean"] },
        avoid_cavitation: { types: ["boolean"] },
        obey_emcon: { types: ["boolean"] },
        course: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["latitude", "longitude"],
            fields: {
              latitude: { types: ["number"] },
              longitude: { types: ["number"] },
              altitude: { types: ["number"] },
            },
          },
        },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitSensorSet: {
    validate: validators.validateUnitSensorSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid", "sensor_guid", "active"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        sensor_guid: { types: ["string"], nonEmpty: true },
        active: { types: ["boolean"] },
        obey_emcon: { types: ["boolean"] },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitAssignMission: {
    validate: validators.validateUnitAssignMission,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid", "mission_guid"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        mission_guid: { types: ["string"], nonEmpty: true },
        escort: { types: ["boolean"], default: false },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitUnassignMission: {
    validate: validators.validateUnitUnassignMission,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitLaunch: {
    validate: validators.validateUnitLaunch,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitRtb: {
    validate: validators.validateUnitRtb,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitRefuel: {
    validate: validators.validateUnitRefuel,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        tanker_guid: { types: ["string"], nonEmpty: true },
        tanker_mission_guids: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
