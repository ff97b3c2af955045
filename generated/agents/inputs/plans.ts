// Generated from manifests/agents/plans.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/plans.js";

export const inputs: Record<string, InputRules> = {
  planCreate: {
    validate: validators.validatePlanCreate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["title"],
      fields: {
        title: { types: ["string"], nonEmpty: true },
        summary: { types: ["string"] },
        status: { types: ["string"], nonEmpty: true },
        metadata: { types: ["object"] },
        body: { types: ["string"], default: "", aliases: ["content"] },
        planSlug: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  planList: {
    validate: validators.validatePlanList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        status: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  planGet: {
    validate: validators.validatePlanGet,
    shape: {
      types: ["object"],
      closed: true,
      required: ["planId"],
      fields: {
        planId: { types: ["string"], nonEmpty: true, aliases: ["planSlug"] },
        versionId: { types: ["string"], nonEmpty: true },
        version: { types: ["integer"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  planUpdate: {
    validate: validators.validatePlanUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["planId"],
      fields: {
        planId: { types: ["string"], nonEmpty: true, aliases: ["planSlug"] },
        title: { types: ["string"], nonEmpty: true },
        summary: { types: ["string"] },
        status: { types: ["string"], nonEmpty: true },
        metadata: { types: ["object"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  planAddVersion: {
    validate: validators.validatePlanAddVersion,
    shape: {
      types: ["object"],
      closed: true,
      required: ["planId", "body"],
      fields: {
        planId: { types: ["string"], nonEmpty: true, aliases: ["planSlug"] },
        body: { types: ["string"], aliases: ["content"] },
        changeNote: { types: ["string"] },
        author: { types: ["string"], nonEmpty: true },
        makeCurrent: { types: ["boolean"], default: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  planMarkCurrent: {
    validate: validators.validatePlanMarkCurrent,
    shape: {
      types: ["object"],
      closed: true,
      required: ["planId"],
      fields: {
        planId: { types: ["string"], nonEmpty: true, aliases: ["planSlug"] },
        versionId: { types: ["string"], nonEmpty: true },
        version: { types: ["integer"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  planListVersions: {
    validate: validators.validatePlanListVersions,
    shape: {
      types: ["object"],
      closed: true,
      required: ["planId"],
      fields: {
        planId: { types: ["string"], nonEmpty: true, aliases: ["planSlug"] },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  planAddLink: {
    validate: validators.validatePlanAddLink,
    shape: {
      types: ["object"],
      closed: true,
      required: ["planId", "targetType", "targetId"],
      fields: {
        planId: { types: ["string"], nonEmpty: true, aliases: ["planSlug"] },
        targetType: { types: ["string"], nonEmpty: true },
        targetId: { types: ["string"], nonEmpty: true },
        relation: { types: ["string"], nonEmpty: true, default: "related" },
        label: { types: ["string"] },
        metadata: { types: ["object"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  planListLinks: {
    validate: validators.validatePlanListLinks,
    shape: {
      types: ["object"],
      closed: true,
      required: ["planId"],
      fields: {
        planId: { types: ["string"], nonEmpty: true, aliases: ["planSlug"] },
        targetType: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
