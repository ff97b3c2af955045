// Generated from manifests/hub/admin.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/admin.js";

export const inputs: Record<string, InputRules> = {
  "user.add": {
    validate: validators.validateUserAdd,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name"],
      fields: {
        database: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        email: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "user.list": {
    validate: validators.validateUserList,
    shape: { types: ["object"], closed: true, fields: { database: { types: ["string"], nonEmpty: true } } },
  },
  "user.key": {
    validate: validators.validateUserKey,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name"],
      fields: {
        database: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        label: { types: ["string"], nonEmpty: true, default: "From the operator" },
      },
    },
  },
  "user.resetPassword": {
    validate: validators.validateUserResetPassword,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name"],
      fields: {
        database: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        revokeKeys: { types: ["boolean"], default: false },
      },
    },
  },
  "user.disable": {
    validate: validators.validateUserDisable,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name"],
      fields: { database: { types: ["string"], nonEmpty: true }, name: { types: ["string"], nonEmpty: true } },
    },
  },
  "user.enable": {
    validate: validators.validateUserEnable,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name"],
      fields: { database: { types: ["string"], nonEmpty: true }, name: { types: ["string"], nonEmpty: true } },
    },
  },
  backup: {
    validate: validators.validateBackup,
    shape: {
      types: ["object"],
      closed: true,
      fields: { file: { types: ["string"], nonEmpty: true }, database: { types: ["string"], nonEmpty: true } },
    },
  },
};
