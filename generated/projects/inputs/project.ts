// Generated from manifests/projects/project.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/project.js";

export const inputs: Record<string, InputRules> = {
  "project.init": {
    validate: validators.validateProjectInit,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectRoot"],
      fields: {
        projectRoot: { types: ["string"], nonEmpty: true },
        projectName: { types: ["string"], nonEmpty: true },
        projectId: { types: ["string"], nonEmpty: true },
        projectType: { types: ["string"], nonEmpty: true },
        tracelabProjectId: { types: ["string"], nonEmpty: true },
        initialSprint: {
          types: ["object"],
          closed: true,
          required: ["id", "title"],
          fields: {
            id: { types: ["string"], nonEmpty: true },
            title: { types: ["string"], nonEmpty: true },
            focus: { types: ["string"] },
            status: { types: ["string"], nonEmpty: true, default: "Active" },
          },
        },
        initialMissions: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["id", "name", "sprintId"],
            fields: {
              id: { types: ["string"], nonEmpty: true },
              name: { types: ["string"], nonEmpty: true },
              sprintId: { types: ["string"], nonEmpty: true },
              objective: { types: ["string"] },
              successCriteria: { types: ["array"], items: { types: ["string"] } },
              deliverables: { types: ["array"], items: { types: ["string"] } },
              status: { types: ["string"], nonEmpty: true, default: "Queued" },
            },
          },
        },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "project.register": {
    validate: validators.validateProjectRegister,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectRoot"],
      fields: {
        projectRoot: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        setAsDefault: { types: ["boolean"] },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "project.list": {
    validate: validators.validateProjectList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        validate: { types: ["boolean"] },
        prune: { types: ["boolean"] },
        offset: { types: ["integer"], default: 0 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "project.unregister": {
    validate: validators.validateProjectUnregister,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectRoot"],
      fields: {
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "project.validate": {
    validate: validators.validateProjectValidate,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        prune: { types: ["boolean"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "project.prune": {
    validate: validators.validateProjectPrune,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        prune: { types: ["boolean"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "project.update": {
    validate: validators.validateProjectUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectType"],
      fields: {
        projectType: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "project.sweep": {
    validate: validators.validateProjectSweep,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        instances: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        statusFilter: { types: ["array"], items: { types: ["string"], nonEmpty: true } },
        itemType: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
