// Generated from manifests/game/units.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/units.js";

export const inputs: Record<string, InputRules> = {
  unitList: {
    validate: validators.validateUnitList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
        unit_type: { types: ["string"], nonEmpty: true },
        name_contains: { types: ["string"], nonEmpty: true },
        page_size: { types: ["integer"] },
        cursor: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitCatalog: {
    validate: validators.validateUnitCatalog,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
        unit_type: { types: ["string"], nonEmpty: true },
        name_contains: { types: ["string"], nonEmpty: true },
        page_size: { types: ["integer"] },
        cursor: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitOverview: {
    validate: validators.validateUnitOverview,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
        unit_type: { types: ["string"], nonEmpty: true },
        name_contains: { types: ["string"], nonEmpty: true },
        page_size: { types: ["integer"] },
        cursor: { types: ["string"], nonEmpty: true },
        unit_guids: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
      },
    },
  },
  unitOperationalStatusBatch: {
    validate: validators.validateUnitOperationalStatusBatch,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guids"],
      fields: { unit_guids: { types: ["array"], items: { types: ["string"], nonEmpty: true } } },
    },
  },
  unitGet: {
    validate: validators.validateUnitGet,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        unit_name: { types: ["string"], nonEmpty: true },
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitCombatStatusGet: {
    validate: validators.validateUnitCombatStatusGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: { unit_guid: { types: ["string"], nonEmpty: true } },
    },
  },
  unitAdd: {
    validate: validators.validateUnitAdd,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "unit_type", "dbid", "name"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        unit_type: { types: ["string"], nonEmpty: true },
        dbid: { types: ["integer"] },
        name: { types: ["string"], nonEmpty: true },
        base_guid: { types: ["string"], nonEmpty: true },
        latitude: { types: ["number"] },
        longitude: { types: ["number"] },
        altitude: { types: ["number"] },
        loadout_dbid: { types: ["integer"] },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitDeletePreview: {
    validate: validators.validateUnitDeletePreview,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: { unit_guid: { types: ["string"], nonEmpty: true } },
    },
  },
  unitDeleteConfirm: {
    validate: validators.validateUnitDeleteConfirm,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid", "confirmation_token"],
      fields: { unit_guid: { types: ["string"], nonEmpty: true }, confirmation_token: { types: ["string"] } },
    },
  },
};
