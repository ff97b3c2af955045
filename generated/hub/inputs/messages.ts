// Generated from manifests/hub/messages.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/messages.js";

export const inputs: Record<string, InputRules> = {
  messageResolve: {
    validate: validators.validateMessageResolve,
    shape: {
      types: ["object"],
      closed: true,
      required: ["address"],
      fields: { address: { types: ["string"], nonEmpty: true } },
    },
  },
  messageSend: {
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
            fields: { type: { types: ["string"] }, id: { types: ["string"] } },
          },
        },
        senderProjectId: { types: ["string"] },
        senderAddress: { types: ["string"] },
        idempotencyKey: { types: ["string"], nonEmpty: true },
      },
    },
  },
  messageList: {
    validate: validators.validateMessageList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        tab: { types: ["string"], nonEmpty: true, default: "inbox" },
        status: { types: ["string"], nonEmpty: true },
        projectId: { types: ["string"] },
        limit: { types: ["integer"], default: 20 },
        offset: { types: ["integer"], default: 0 },
      },
    },
  },
  messageGet: {
    validate: validators.validateMessageGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["messageId"],
      fields: { messageId: { types: ["string"], nonEmpty: true } },
    },
  },
  messageRespond: {
    validate: validators.validateMessageRespond,
    shape: {
      types: ["object"],
      closed: true,
      required: ["messageId", "status"],
      fields: {
        messageId: { types: ["string"], nonEmpty: true },
        status: { types: ["string"], nonEmpty: true },
        notes: { types: ["string"] },
      },
    },
  },
  messageAck: {
    validate: validators.validateMessageAck,
    shape: {
      types: ["object"],
      closed: true,
      required: ["messageId"],
      fields: { messageId: { types: ["string"], nonEmpty: true } },
    },
  },
};
