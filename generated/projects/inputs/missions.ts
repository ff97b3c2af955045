// Generated from manifests/projects/missions.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/missions.js";

export const inputs: Record<string, InputRules> = {
  "mission.list": {
    validate: validators.validateMissionList,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        status: { types: ["string"], nonEmpty: true },
        sprintId: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        page: { types: ["integer"], default: 1 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "mission.show": {
    validate: validators.validateMissionShow,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId"],
      fields: { missionId: { types: ["string"], nonEmpty: true }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
  "mission.status": {
    validate: validators.validateMissionStatus,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        includeBlocked: { types: ["boolean"], default: false },
        queuedLimit: { types: ["integer"], default: 5 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "mission.add": {
    validate: validators.validateMissionAdd,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId", "name", "sprintId"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        name: { types: ["string"], nonEmpty: true },
        sprintId: { types: ["string"], nonEmpty: true },
        status: { types: ["string"], nonEmpty: true, default: "Queued" },
        objective: { types: ["string"] },
        context: { types: ["string", "object"] },
        successCriteria: { types: ["array"], items: { types: ["string"] } },
        deliverables: { types: ["array"], items: { types: ["string"] } },
        referenceDocs: { types: ["array"], items: { types: ["string"] } },
        domainFields: { types: ["object"] },
        notes: { types: ["string"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "mission.update": {
    validate: validators.validateMissionUpdate,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId", "fields"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        fields: {
          types: ["object"],
          closed: true,
          fields: {
            name: { types: ["string"], nonEmpty: true },
            status: { types: ["string"], nonEmpty: true },
            objective: { types: ["string"] },
            context: { types: ["string", "object"] },
            successCriteria: { types: ["array"], items: { types: ["string"] } },
            deliverables: { types: ["array"], items: { types: ["string"] } },
            referenceDocs: { types: ["array"], items: { types: ["string"] } },
            domainFields: { types: ["object"] },
            notes: { types: ["string"] },
            metadata: { types: ["object"] },
          },
        },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "mission.depends": {
    validate: validators.validateMissionDepends,
    shape: {
      types: ["object"],
      closed: true,
      required: ["fromId", "toId"],
      fields: {
        fromId: { types: ["string"], nonEmpty: true },
        toId: { types: ["string"], nonEmpty: true },
        type: { types: ["string"], nonEmpty: true, default: "Requires" },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "mission.undepends": {
    validate: validators.validateMissionUndepends,
    shape: {
      types: ["object"],
      closed: true,
      required: ["fromId", "toId"],
      fields: {
        fromId: { types: ["string"], nonEmpty: true },
        toId: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "mission.history": {
    validate: validators.validateMissionHistory,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId"],
      fields: {
        missionId: { types: ["string"], nonEmpty: true },
        page: { types: ["integer"], default: 1 },
        pageSize: { types: ["integer"], default: 20 },
        projectRoot: { types: ["string"], nonEmpty: true },
      },
    },
  },
  "mission.graph": {
    validate: validators.validateMissionGraph,
    shape: {
      types: ["object"],
      closed: true,
      required: ["missionId"],
      fields: { missionId: { types: ["string"], nonEmpty: true }, projectRoot: { types: ["string"], nonEmpty: true } },
    },
  },
};
