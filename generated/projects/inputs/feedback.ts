// Generated from manifests/projects/feedback.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/feedback.js";

export const inputs: Record<string, InputRules> = {
  "feedback.list": {
    validate: validators.validateFeedbackList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        status: { types: ["string"], nonEmpty: true, default: "open" },
        toolName: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 50 },
        offset: { types: ["integer"], default: 0 },
        feedbackId: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "feedback.triage": {
    validate: validators.validateFeedbackTriage,
    shape: {
      types: ["object"],
      closed: true,
      required: ["feedbackId"],
      fields: {
        feedbackId: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "feedback.resolve": {
    validate: validators.validateFeedbackResolve,
    shape: {
      types: ["object"],
      closed: true,
      required: ["feedbackId"],
      fields: {
        feedbackId: { types: ["integer"] },
        resolutionNote: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "feedback.archive": {
    validate: validators.validateFeedbackArchive,
    shape: {
      types: ["object"],
      closed: true,
      required: ["feedbackId"],
      fields: {
        feedbackId: { types: ["integer"] },
        resolutionNote: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
};
