// Generated from manifests/game/contacts.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/contacts.js";

export const inputs: Record<string, InputRules> = {
  contactList: {
    validate: validators.validateContactList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
        page_size: { types: ["integer"] },
        cursor: { types: ["string"], nonEmpty: true },
        contact_type: { types: ["string", "integer", "null"], nonEmpty: true },
      },
    },
  },
  contactGet: {
    validate: validators.validateContactGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["contact_guid"],
      fields: {
        contact_guid: { types: ["string"], nonEmpty: true },
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
        cursor: { types: ["string"], nonEmpty: true },
      },
    },
  },
  contactPostureSet: {
    validate: validators.validateContactPostureSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "contact_guid", "posture"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        contact_guid: { types: ["string"], nonEmpty: true },
        posture: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  contactWeaponAllocationsGet: {
    validate: validators.validateContactWeaponAllocationsGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "contact_guid"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        contact_guid: { types: ["string"], nonEmpty: true },
        cursor: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitEngagementOptionsGet: {
    validate: validators.validateUnitEngagementOptionsGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "contact_guid", "attacker_unit_guid"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        contact_guid: { types: ["string"], nonEmpty: true },
        attacker_unit_guid: { types: ["string"], nonEmpty: true },
        weapon_dbid: { types: ["integer"] },
        mount_dbid: { types: ["integer"] },
        quantity: { types: ["integer"], default: 1 },
        cursor: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitAttackContact: {
    validate: validators.validateUnitAttackContact,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "contact_guid", "attacker_unit_guid", "mode"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        contact_guid: { types: ["string"], nonEmpty: true },
        attacker_unit_guid: { types: ["string"], nonEmpty: true },
        mode: { types: ["string"], nonEmpty: true },
        weapon_dbid: { types: ["integer"] },
        quantity: { types: ["integer"] },
        mount_dbid: { types: ["integer"] },
        allow_out_of_nominal_range: { types: ["boolean"], default: false },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
