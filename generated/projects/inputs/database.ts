// Generated from manifests/projects/database.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/database.js";

export const inputs: Record<string, InputRules> = {
  "db.health": {
    validate: validators.validateDbHealth,
    shape: { types: ["object"], closed: true, fields: { projectRoot: { types: ["string"], nonEmpty: true } } },
  },
  "db.snapshot": {
    validate: validators.validateDbSnapshot,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        listOnly: { types: ["boolean"] },
        maxSnapshots: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "db.restore": {
    validate: validators.validateDbRestore,
    shape: {
      types: ["object"],
      closed: true,
      required: ["snapshotId"],
      fields: {
        snapshotId: { types: ["string"], nonEmpty: true },
        confirm: { types: ["boolean"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "db.backfill": {
    validate: validators.validateDbBackfill,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        force: { types: ["boolean"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "db.reconcile": {
    validate: validators.validateDbReconcile,
    shape: { types: ["object"], closed: true, fields: { projectRoot: { types: ["string"], nonEmpty: true } } },
  },
  "db.identifyOrphans": {
    validate: validators.validateDbIdentifyOrphans,
    shape: { types: ["object"], closed: true, fields: { projectRoot: { types: ["string"], nonEmpty: true } } },
  },
  "db.purge": {
    validate: validators.validateDbPurge,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        confirm: { types: ["boolean"] },
        expectedSlug: { types: ["string"], nonEmpty: true },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
  "db.clone": {
    validate: validators.validateDbClone,
    shape: {
      types: ["object"],
      closed: true,
      required: ["slug"],
      fields: {
        slug: { types: ["string"], nonEmpty: true },
        revision: { types: ["integer"] },
        projectRoot: { types: ["string"], nonEmpty: true },
        dryRun: { types: ["boolean"], aliases: ["dry_run"] },
      },
    },
  },
};
