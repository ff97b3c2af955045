// Generated from manifests/projects/contexts.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/contexts.js";

export const inputs: Record<string, InputRules> = {
  "context.search": {
    validate: validators.validateContextSearch,
    shape: {
      types: ["object"],
      closed: true,
      required: ["query"],
      fields: {
        query: { types: ["string"], nonEmpty: true },
        searchLimit: { types: ["integer"], default: 5 },
        searchTypes: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        statusFilter: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        recencyWeight: { types: ["number"], default: 0.2 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "context.view": {
    validate: validators.validateContextView,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        contextType: { types: ["string"], nonEmpty: true },
        sizeOnly: { types: ["boolean"] },
        compact: { types: ["boolean"] },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "context.update": {
    validate: validators.validateContextUpdate,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        mode: { types: ["string"], nonEmpty: true },
        contextType: { types: ["string"], nonEmpty: true },
        arrayUpdates: {
          types: ["object"],
          closed: true,
          fields: {
            constraints: { types: ["array"], items: { types: ["string"] } },
            context_notes: { types: ["array"], items: { types: ["string"] } },
          },
        },
        fieldUpdates: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["path", "value"],
            fields: { path: { types: ["string"], nonEmpty: true }, value: {} },
          },
        },
        snapshotId: { types: ["integer"] },
        since: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "context.condense": {
    validate: validators.validateContextCondense,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        contextType: { types: ["string"], nonEmpty: true, default: "master_context" },
        strategy: { types: ["string"], nonEmpty: true, default: "auto" },
        targetSizePercent: { types: ["number"], default: 60 },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "context.snapshot": {
    validate: validators.validateContextSnapshot,
    shape: {
      types: ["object"],
      closed: true,
      required: ["source"],
      fields: {
        source: { types: ["string"], nonEmpty: true },
        contextType: { types: ["string"], nonEmpty: true, default: "master_context" },
        sessionId: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "context.history": {
    validate: validators.validateContextHistory,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        contextType: { types: ["string"], nonEmpty: true },
        since: { types: ["string"], nonEmpty: true },
        until: { types: ["string"], nonEmpty: true },
        page: { types: ["integer"], default: 1 },
        pageSize: { types: ["integer"], default: 20 },
        sessionId: { types: ["string"], nonEmpty: true },
        snapshotId: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "context.nextSteps": {
    validate: validators.validateContextNextSteps,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        nextStepAction: { types: ["string"], nonEmpty: true, default: "list" },
        nextStepStatus: { types: ["string"], nonEmpty: true },
        nextStepIds: { types: ["array"], items: { types: ["integer"] } },
        carryToSprint: { types: ["string"], nonEmpty: true },
        page: { types: ["integer"], default: 1 },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "context.constraints": {
    validate: validators.validateContextConstraints,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        constraintAction: { types: ["string"], nonEmpty: true, default: "list" },
        constraintStatus: { types: ["string"], nonEmpty: true, default: "active" },
        constraintIds: { types: ["array"], items: { types: ["integer"] } },
        stalenessThresholdDays: { types: ["integer"], default: 30 },
        page: { types: ["integer"], default: 1 },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
};
