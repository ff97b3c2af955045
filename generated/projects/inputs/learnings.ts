// Generated from manifests/projects/learnings.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/learnings.js";

export const inputs: Record<string, InputRules> = {
  "learnings.list": {
    validate: validators.validateLearningsList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        category: { types: ["string"], nonEmpty: true },
        sprintId: { types: ["string"], nonEmpty: true },
        status: { types: ["string"], nonEmpty: true },
        since: { types: ["string"], nonEmpty: true },
        until: { types: ["string"], nonEmpty: true },
        page: { types: ["integer"], default: 1 },
        pageSize: { types: ["integer"], default: 20 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "learnings.show": {
    validate: validators.validateLearningsShow,
    shape: {
      types: ["object"],
      closed: true,
      required: ["learningId"],
      fields: { learningId: { types: ["integer"] }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "learnings.search": {
    validate: validators.validateLearningsSearch,
    shape: {
      types: ["object"],
      closed: true,
      required: ["query"],
      fields: {
        query: { types: ["string"], nonEmpty: true },
        category: { types: ["string"], nonEmpty: true },
        sprintId: { types: ["string"], nonEmpty: true },
        status: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "learnings.update": {
    validate: validators.validateLearningsUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["learningId"],
      fields: {
        learningId: { types: ["integer"] },
        status: { types: ["string"], nonEmpty: true },
        evergreen: { types: ["boolean"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "learnings.reaffirm": {
    validate: validators.validateLearningsReaffirm,
    shape: {
      types: ["object"],
      closed: true,
      required: ["learningId"],
      fields: {
        learningId: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "learnings.chain": {
    validate: validators.validateLearningsChain,
    shape: {
      types: ["object"],
      closed: true,
      required: ["learningId"],
      fields: { learningId: { types: ["integer"] }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "learnings.supersede": {
    validate: validators.validateLearningsSupersede,
    shape: {
      types: ["object"],
      closed: true,
      required: ["learningId", "supersededBy"],
      fields: {
        learningId: { types: ["integer"] },
        supersededBy: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "learnings.correct": {
    validate: validators.validateLearningsCorrect,
    shape: {
      types: ["object"],
      closed: true,
      required: ["learningId", "content"],
      fields: {
        learningId: { types: ["integer"] },
        content: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
};
