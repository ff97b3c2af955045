// Generated from manifests/projects/dashboard.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/dashboard.js";

export const inputs: Record<string, InputRules> = {
  "auth.loginInit": {
    validate: validators.validateAuthLoginInit,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "auth.loginComplete": {
    validate: validators.validateAuthLoginComplete,
    shape: {
      types: ["object"],
      closed: true,
      required: ["deviceCode"],
      fields: {
        deviceCode: { types: ["string"], nonEmpty: true },
        maxWaitSeconds: { types: ["integer"], default: 30 },
        pollIntervalSeconds: { types: ["integer"], default: 2 },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "auth.login": {
    validate: validators.validateAuthLogin,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "auth.logout": {
    validate: validators.validateAuthLogout,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        keyId: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "auth.rotate": {
    validate: validators.validateAuthRotate,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        graceSeconds: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "auth.revoke": {
    validate: validators.validateAuthRevoke,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        keyId: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "auth.list": {
    validate: validators.validateAuthList,
    shape: {
      types: ["object"],
      closed: true,
      fields: { mineOnly: { types: ["boolean"], default: true }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "auth.reissue": {
    validate: validators.validateAuthReissue,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "message.send": {
    validate: validators.validateMessageSend,
    shape: {
      types: ["object"],
      closed: true,
      required: ["targetAddress", "type", "summary"],
      fields: {
        targetAddress: { types: ["string"], nonEmpty: true },
        type: { types: ["string"], nonEmpty: true },
        summary: { types: ["string"], nonEmpty: true },
        body: { types: ["string"] },
        evidence: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["type", "id"],
            fields: { type: { types: ["string"], nonEmpty: true }, id: { types: ["string"], nonEmpty: true } },
          },
        },
        senderProjectId: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "message.list": {
    validate: validators.validateMessageList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        tab: { types: ["string"], nonEmpty: true, default: "inbox" },
        status: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        page: { types: ["integer"], default: 1 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "message.respond": {
    validate: validators.validateMessageRespond,
    shape: {
      types: ["object"],
      closed: true,
      required: ["messageId", "respondStatus"],
      fields: {
        messageId: { types: ["string"], nonEmpty: true },
        respondStatus: { types: ["string"], nonEmpty: true },
        notes: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "message.directory": {
    validate: validators.validateMessageDirectory,
    shape: {
      types: ["object"],
      closed: true,
      fields: { page: { types: ["integer"], default: 1 }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "message.whoami": {
    validate: validators.validateMessageWhoami,
    shape: { types: ["object"], closed: true, fields: { projectRoot: { types: ["string"], nonEmpty: true } } },
  },
  "message.get": {
    validate: validators.validateMessageGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["messageId"],
      fields: { messageId: { types: ["string"], nonEmpty: true }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
};
