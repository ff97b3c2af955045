// Generated from manifests/projects/sessions.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/sessions.js";

export const inputs: Record<string, InputRules> = {
  "session.list": {
    validate: validators.validateSessionList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        status: { types: ["string"], nonEmpty: true },
        type: { types: ["string"], nonEmpty: true },
        sprintId: { types: ["string"], nonEmpty: true },
        sessionId: { types: ["string"], nonEmpty: true },
        page: { types: ["integer"], default: 1 },
        pageSize: { types: ["integer"], default: 20 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "session.start": {
    validate: validators.validateSessionStart,
    shape: {
      types: ["object"],
      closed: true,
      required: ["title"],
      fields: {
        title: { types: ["string"], nonEmpty: true },
        type: { types: ["string"], nonEmpty: true, default: "planning" },
        agent: { types: ["string"], nonEmpty: true, default: "assistant" },
        sprintId: { types: ["string"], nonEmpty: true },
        autoRefreshMasterContext: { types: ["boolean"], default: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "session.capture": {
    validate: validators.validateSessionCapture,
    shape: {
      types: ["object"],
      closed: true,
      required: ["content"],
      fields: {
        content: { types: ["string"], nonEmpty: true },
        category: { types: ["string"], nonEmpty: true, default: "context" },
        context: { types: ["string"] },
        sessionId: { types: ["string"], nonEmpty: true },
        missionId: { types: ["string"], nonEmpty: true },
        evidence: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["type", "id"],
            fields: { type: { types: ["string"], nonEmpty: true }, id: { types: ["string"], nonEmpty: true } },
          },
        },
        citesLearningIds: { types: ["array"], items: { types: ["integer"] } },
        expiresAt: { types: ["string"], nonEmpty: true },
        agent: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "session.complete": {
    validate: validators.validateSessionComplete,
    shape: {
      types: ["object"],
      closed: true,
      required: ["summary"],
      fields: {
        summary: { types: ["string"], nonEmpty: true },
        sessionId: { types: ["string"], nonEmpty: true },
        nextSteps: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        decisions: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        citesLearningIds: { types: ["array"], items: { types: ["integer"] } },
        agent: { types: ["string"], nonEmpty: true },
        agentFeedback: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
};
