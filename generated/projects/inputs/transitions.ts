// Generated from manifests/projects/transitions.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/transitions.js";

export const inputs: Record<string, InputRules> = {
  "missionTransition.start": {
    validate: validators.validateMissionTransitionStart,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        notes: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "missionTransition.complete": {
    validate: validators.validateMissionTransitionComplete,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        notes: { types: ["string"] },
        decisions: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        agentFeedback: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "missionTransition.block": {
    validate: validators.validateMissionTransitionBlock,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId", "reason"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        reason: { types: ["string"], nonEmpty: true },
        blockers: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "missionTransition.unblock": {
    validate: validators.validateMissionTransitionUnblock,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        resolution: { types: ["string"] },
        targetStatus: { types: ["string"], nonEmpty: true, default: "In Progress" },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "missionTransition.drop": {
    validate: validators.validateMissionTransitionDrop,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        reason: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "missionTransition.defer": {
    validate: validators.validateMissionTransitionDefer,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        reason: { types: ["string"] },
        deferUntil: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
};
