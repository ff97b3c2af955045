// Generated from manifests/projects/sprints.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/sprints.js";

export const inputs: Record<string, InputRules> = {
  "sprint.list": {
    validate: validators.validateSprintList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        status: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        page: { types: ["integer"], default: 1 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "sprint.show": {
    validate: validators.validateSprintShow,
    shape: {
      types: ["object"],
      closed: true,
      required: ["sprintId"],
      fields: { sprintId: { types: ["string"], nonEmpty: true }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "sprint.add": {
    validate: validators.validateSprintAdd,
    shape: {
      types: ["object"],
      closed: true,
      required: ["sprintId", "title"],
      fields: {
        sprintId: { types: ["string"], nonEmpty: true },
        title: { types: ["string"], nonEmpty: true },
        focus: { types: ["string"] },
        status: { types: ["string"], nonEmpty: true, default: "Active" },
        startDate: { types: ["string"] },
        endDate: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "sprint.update": {
    validate: validators.validateSprintUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["sprintId", "fields"],
      fields: {
        sprintId: { types: ["string"], nonEmpty: true },
        fields: {
          types: ["object"],
          closed: true,
          fields: {
            title: { types: ["string"], nonEmpty: true },
            focus: { types: ["string"] },
            status: { types: ["string"] },
            startDate: { types: ["string"] },
            endDate: { types: ["string"] },
          },
        },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "sprint.complete": {
    validate: validators.validateSprintComplete,
    shape: {
      types: ["object"],
      closed: true,
      required: ["sprintId", "summary"],
      fields: {
        sprintId: { types: ["string"], nonEmpty: true },
        summary: { types: ["string"], nonEmpty: true },
        condensation: { types: ["string"], nonEmpty: true, default: "none" },
        targetSizePercent: { types: ["number"], default: 60 },
        archive: { types: ["boolean"], default: false },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "sprint.retro": {
    validate: validators.validateSprintRetro,
    shape: {
      types: ["object"],
      closed: true,
      required: ["sprintId"],
      fields: { sprintId: { types: ["string"], nonEmpty: true }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "sprint.analytics": {
    validate: validators.validateSprintAnalytics,
    shape: {
      types: ["object"],
      closed: true,
      fields: { limit: { types: ["integer"] }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "sprint.carryForward": {
    validate: validators.validateSprintCarryForward,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        sprintId: { types: ["string"], nonEmpty: true },
        targetAddress: { types: ["string"], nonEmpty: true },
        send: { types: ["boolean"], default: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "sprint.board": {
    validate: validators.validateSprintBoard,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        sprintId: { types: ["string"], nonEmpty: true },
        state: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 10 },
        page: { types: ["integer"], default: 1 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
