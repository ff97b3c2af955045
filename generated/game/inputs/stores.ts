// Generated from manifests/game/stores.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/stores.js";

export const inputs: Record<string, InputRules> = {
  unitInventoryGet: {
    validate: validators.validateUnitInventoryGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: { unit_guid: { types: ["string"], nonEmpty: true }, cursor: { types: ["string"], nonEmpty: true } },
    },
  },
  unitLoadoutGet: {
    validate: validators.validateUnitLoadoutGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid"],
      fields: { unit_guid: { types: ["string"], nonEmpty: true } },
    },
  },
  unitLoadoutSet: {
    validate: validators.validateUnitLoadoutSet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid", "loadout_dbid"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        loadout_dbid: { types: ["integer"] },
        time_to_ready_minutes: { types: ["number"] },
        ignore_magazines: { types: ["boolean"], default: false },
        exclude_optional_weapons: { types: ["boolean"], default: false },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitMagazineAdjust: {
    validate: validators.validateUnitMagazineAdjust,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid", "magazine_guid", "weapon_dbid", "mode"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        magazine_guid: { types: ["string"], nonEmpty: true },
        weapon_dbid: { types: ["integer"] },
        mode: { types: ["string"], nonEmpty: true },
        quantity: { types: ["integer"] },
        max_capacity: { types: ["integer"] },
        allow_new: { types: ["boolean"], default: false },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitMountReloadAdjust: {
    validate: validators.validateUnitMountReloadAdjust,
    shape: {
      types: ["object"],
      closed: true,
      required: ["unit_guid", "mount_guid", "weapon_dbid", "mode"],
      fields: {
        unit_guid: { types: ["string"], nonEmpty: true },
        mount_guid: { types: ["string"], nonEmpty: true },
        weapon_dbid: { types: ["integer"] },
        mode: { types: ["string"], nonEmpty: true },
        quantity: { types: ["integer"] },
        add_as_cell: { types: ["boolean"], default: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitCargoTransfer: {
    validate: validators.validateUnitCargoTransfer,
    shape: {
      types: ["object"],
      closed: true,
      required: ["from_unit_guid", "to_unit_guid", "items"],
      fields: {
        from_unit_guid: { types: ["string"], nonEmpty: true },
        to_unit_guid: { types: ["string"], nonEmpty: true },
        items: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            fields: {
              cargo_guid: { types: ["string"], nonEmpty: true },
              dbid: { types: ["integer"] },
              quantity: { types: ["integer"] },
            },
          },
        },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  unitCargoUnload: {
    validate: validators.validateUnitCargoUnload,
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
};
