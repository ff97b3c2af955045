// Generated from manifests/hub/device.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/device.js";

export const inputs: Record<string, InputRules> = {
  deviceCode: { validate: validators.validateDeviceCode, shape: { types: ["object"], closed: true, fields: {} } },
  deviceToken: {
    validate: validators.validateDeviceToken,
    shape: {
      types: ["object"],
      closed: true,
      required: ["deviceCode"],
      fields: { deviceCode: { types: ["string"], nonEmpty: true } },
    },
  },
  oauthMetadata: { validate: validators.validateOauthMetadata, shape: { types: ["object"], closed: true, fields: {} } },
  oauthDevice: {
    validate: validators.validateOauthDevice,
    shape: { types: ["object"], required: ["client_id"], fields: { client_id: { types: ["string"], nonEmpty: true } } },
  },
  oauthToken: {
    validate: validators.validateOauthToken,
    shape: {
      types: ["object"],
      required: ["grant_type"],
      fields: {
        grant_type: { types: ["string"], nonEmpty: true },
        device_code: { types: ["string"], nonEmpty: true },
        client_id: { types: ["string"], nonEmpty: true },
      },
    },
  },
  deviceReview: {
    validate: validators.validateDeviceReview,
    shape: {
      types: ["object"],
      closed: true,
      required: ["userCode"],
      fields: { userCode: { types: ["string"], nonEmpty: true } },
    },
  },
  deviceDecide: {
    validate: validators.validateDeviceDecide,
    shape: {
      types: ["object"],
      closed: true,
      required: ["userCode", "approve"],
      fields: { userCode: { types: ["string"], nonEmpty: true }, approve: { types: ["boolean"] } },
    },
  },
};
