// Generated from manifests/game/events.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/events.js";

export const inputs: Record<string, InputRules> = {
  eventList: {
    validate: validators.validateEventList,
    shape: {
      types: ["object"],
      closed: true,
      fields: { level: { types: ["integer"], default: 4 }, cursor: { types: ["string"], nonEmpty: true } },
    },
  },
  eventGet: {
    validate: validators.validateEventGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["event_id_or_name"],
      fields: { event_id_or_name: { types: ["string"], nonEmpty: true }, level: { types: ["integer"], default: 4 } },
    },
  },
  eventSet: {
    validate: validators.validateEventSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["mode", "event_id_or_name"],
      fields: {
        mode: { types: ["string"], nonEmpty: true },
        event_id_or_name: { types: ["string"], nonEmpty: true },
        new_description: { types: ["string"], nonEmpty: true },
        active: { types: ["boolean"] },
        shown: { types: ["boolean"] },
        repeatable: { types: ["boolean"] },
        probability: { types: ["integer"] },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  eventComponentSet: {
    validate: validators.validateEventComponentSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["kind", "mode", "component_id_or_name"],
      fields: {
        kind: { types: ["string"], nonEmpty: true },
        mode: { types: ["string"], nonEmpty: true },
        component_id_or_name: { types: ["string"], nonEmpty: true },
        component_type: { types: ["string"], nonEmpty: true },
        new_description: { types: ["string"], nonEmpty: true },
        parameters: { types: ["object"] },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  eventComponentLink: {
    validate: validators.validateEventComponentLink,
    shape: {
      types: ["object"],
      closed: true,
      required: ["kind", "mode", "event_id_or_name", "component_id_or_name"],
      fields: {
        kind: { types: ["string"], nonEmpty: true },
        mode: { types: ["string"], nonEmpty: true },
        event_id_or_name: { types: ["string"], nonEmpty: true },
        component_id_or_name: { types: ["string"], nonEmpty: true },
        replacement_id_or_name: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  specialActionList: {
    validate: validators.validateSpecialActionList,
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
  specialActionExecute: {
    validate: validators.validateSpecialActionExecute,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "action_guid"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        action_guid: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  specialActionCreate: {
    validate: validators.validateSpecialActionCreate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "name", "script_text"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        script_text: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        active: { types: ["boolean"], default: false },
        repeatable: { types: ["boolean"], default: false },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  specialActionUpdate: {
    validate: validators.validateSpecialActionUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "action_id_or_name"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        action_id_or_name: { types: ["string"], nonEmpty: true },
        mode: { types: ["string"], nonEmpty: true, default: "update" },
        new_name: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        script_text: { types: ["string"], nonEmpty: true },
        active: { types: ["boolean"] },
        repeatable: { types: ["boolean"] },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
