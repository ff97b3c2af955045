// Generated from manifests/projects/decisions.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/decisions.js";

export const inputs: Record<string, InputRules> = {
  "decisions.record": {
    validate: validators.validateDecisionsRecord,
    shape: {
      types: ["object"],
      closed: true,
      required: ["content"],
      fields: {
        content: { types: ["string"], nonEmpty: true },
        missionId: { types: ["string"], nonEmpty: true },
        sprintId: { types: ["string"], nonEmpty: true },
        supersedes: { types: ["array"], items: { types: ["integer"] } },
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
        domain: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "decisions.list": {
    validate: validators.validateDecisionsList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        domain: { types: ["string"], nonEmpty: true },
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
  "decisions.show": {
    validate: validators.validateDecisionsShow,
    shape: {
      types: ["object"],
      closed: true,
      required: ["decisionId"],
      fields: { decisionId: { types: ["integer"] }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "decisions.search": {
    validate: validators.validateDecisionsSearch,
    shape: {
      types: ["object"],
      closed: true,
      required: ["query"],
      fields: {
        query: { types: ["string"], nonEmpty: true },
        domain: { types: ["string"], nonEmpty: true },
        sprintId: { types: ["string"], nonEmpty: true },
        status: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "decisions.update": {
    validate: validators.validateDecisionsUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["decisionId"],
      fields: {
        decisionId: { types: ["integer"] },
        status: { types: ["string"], nonEmpty: true },
        supersededBy: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "decisions.review": {
    validate: validators.validateDecisionsReview,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        includeApproaching: { types: ["boolean"], default: true },
        page: { types: ["integer"], default: 1 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "decisions.batchUpdate": {
    validate: validators.validateDecisionsBatchUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["decisionIds", "status"],
      fields: {
        decisionIds: { types: ["array"], items: { types: ["integer"] } },
        status: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "decisions.chain": {
    validate: validators.validateDecisionsChain,
    shape: {
      types: ["object"],
      closed: true,
      required: ["decisionId"],
      fields: { decisionId: { types: ["integer"] }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "decisions.correct": {
    validate: validators.validateDecisionsCorrect,
    shape: {
      types: ["object"],
      closed: true,
      required: ["decisionId", "content"],
      fields: {
        decisionId: { types: ["integer"] },
        content: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
};
