// Generated from manifests/hub/accounts.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/accounts.js";

export const inputs: Record<string, InputRules> = {
  login: {
    validate: validators.validateLogin,
    shape: {
      types: ["object"],
      closed: true,
      required: ["email", "password"],
      fields: {
        email: { types: ["string"], nonEmpty: true, aliases: ["username"] },
        password: { types: ["string"], nonEmpty: true },
      },
    },
  },
  accountGet: { validate: validators.validateAccountGet, shape: { types: ["object"], closed: true, fields: {} } },
  accountPassword: {
    validate: validators.validateAccountPassword,
    shape: {
      types: ["object"],
      closed: true,
      required: ["currentPassword", "newPassword"],
      fields: {
        currentPassword: { types: ["string"], nonEmpty: true },
        newPassword: { types: ["string"], nonEmpty: true },
      },
    },
  },
  keyList: { validate: validators.validateKeyList, shape: { types: ["object"], closed: true, fields: {} } },
  keyCreate: {
    validate: validators.validateKeyCreate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["label"],
      fields: { label: { types: ["string"], nonEmpty: true } },
    },
  },
  keyRevoke: {
    validate: validators.validateKeyRevoke,
    shape: {
      types: ["object"],
      closed: true,
      required: ["keyId"],
      fields: { keyId: { types: ["string"], nonEmpty: true } },
    },
  },
  keyRotate: {
    validate: validators.validateKeyRotate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectId"],
      fields: { projectId: { types: ["string"], nonEmpty: true }, graceSeconds: { types: ["integer"], default: 300 } },
    },
  },
  keyReissue: {
    validate: validators.validateKeyReissue,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectId"],
      fields: { projectId: { types: ["string"], nonEmpty: true } },
    },
  },
};
