// Generated from manifests/game/reference-points.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/reference-points.js";

export const inputs: Record<string, InputRules> = {
  referencePointList: {
    validate: validators.validateReferencePointList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        side_name: { types: ["string"], nonEmpty: true },
        page_size: { types: ["integer"] },
        cursor: { types: ["string"], nonEmpty: true },
      },
    },
  },
  referencePointAdd: {
    validate: validators.validateReferencePointAdd,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "name"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        latitude: { types: ["number"] },
        longitude: { types: ["number"] },
        relative_to_type: { types: ["string"], nonEmpty: true },
        relative_to_guid: { types: ["string"], nonEmpty: true },
        relative_bearing_deg: { types: ["number"] },
        relative_distance_nm: { types: ["number"] },
        bearing_type: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
      },
    },
  },
  referencePointUpdate: {
    validate: validators.validateReferencePointUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["side_guid", "reference_point_guid"],
      fields: {
        side_guid: { types: ["string"], nonEmpty: true },
        reference_point_guid: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        latitude: { types: ["number"] },
        longitude: { types: ["number"] },
        relative_to_type: { types: ["string"], nonEmpty: true },
        relative_to_guid: { types: ["string"], nonEmpty: true },
        relative_bearing_deg: { types: ["number"] },
        relative_distance_nm: { types: ["number"] },
        bearing_type: { types: ["string"], nonEmpty: true },
        wait_seconds: { types: ["number"], default: 2 },
        idempotency_key: { types: ["string"], nonEmpty: true },
        clear_relative: { types: ["boolean"], default: false },
      },
    },
  },
};
