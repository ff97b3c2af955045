// Generated from manifests/agents/sessions.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/sessions.js";

export const inputs: Record<string, InputRules> = {
  openSession: {
    validate: validators.validateOpenSession,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        channel: { types: ["string"], nonEmpty: true, default: "mcp" },
        model: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  logSessionEvent: {
    validate: validators.validateLogSessionEvent,
    shape: {
      types: ["object"],
      closed: true,
      required: ["sessionId", "event"],
      fields: {
        sessionId: { types: ["string"], nonEmpty: true },
        event: {
          types: ["object"],
          closed: true,
          required: ["type", "summary"],
          fields: {
            type: { types: ["string"], nonEmpty: true },
            summary: { types: ["string"], nonEmpty: true },
            timestamp: { types: ["string"] },
            details: { types: ["object"] },
          },
        },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  closeSession: {
    validate: validators.validateCloseSession,
    shape: {
      types: ["object"],
      closed: true,
      required: ["sessionId"],
      fields: {
        sessionId: { types: ["string"], nonEmpty: true },
        summary: { types: ["string"] },
        events: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["type", "summary"],
            fields: {
              type: { types: ["string"], nonEmpty: true },
              summary: { types: ["string"], nonEmpty: true },
              timestamp: { types: ["string"] },
              details: { types: ["object"] },
            },
          },
        },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  logSession: {
    validate: validators.validateLogSession,
    shape: {
      types: ["object"],
      closed: true,
      required: ["summary"],
      fields: {
        summary: { types: ["string"], nonEmpty: true },
        date: { types: ["string"] },
        events: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["type", "summary"],
            fields: {
              type: { types: ["string"], nonEmpty: true },
              summary: { types: ["string"], nonEmpty: true },
              timestamp: { types: ["string"] },
              details: { types: ["object"] },
            },
          },
        },
        channel: { types: ["string"], nonEmpty: true, default: "mcp" },
        model: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
