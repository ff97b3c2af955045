// Generated from manifests/hub/sync.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/sync.js";

export const inputs: Record<string, InputRules> = {
  syncUpload: {
    validate: validators.validateSyncUpload,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectSlug"],
      fields: { projectSlug: { types: ["string"], nonEmpty: true }, force: { types: ["boolean"] } },
    },
  },
  syncEvent: {
    validate: validators.validateSyncEvent,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectId", "eventType", "timestamp", "data"],
      fields: {
        projectId: { types: ["string"] },
        projectName: { types: ["string"] },
        eventType: { types: ["string"], nonEmpty: true },
        timestamp: { types: ["string"] },
        data: { types: ["object"] },
      },
    },
  },
  syncEvents: {
    validate: validators.validateSyncEvents,
    shape: {
      types: ["object"],
      closed: true,
      required: ["slug"],
      fields: {
        slug: { types: ["string"], nonEmpty: true },
        since: { types: ["integer"], default: 0 },
        limit: { types: ["integer"], default: 100 },
      },
    },
  },
  syncStatus: {
    validate: validators.validateSyncStatus,
    shape: { types: ["object"], closed: true, fields: { projectSlug: { types: ["string"], nonEmpty: true } } },
  },
  syncState: {
    validate: validators.validateSyncState,
    shape: {
      types: ["object"],
      closed: true,
      required: ["slug"],
      fields: { slug: { types: ["string"], nonEmpty: true }, idsOnly: { types: ["boolean"] } },
    },
  },
  syncRevisions: {
    validate: validators.validateSyncRevisions,
    shape: {
      types: ["object"],
      closed: true,
      required: ["slug"],
      fields: { slug: { types: ["string"], nonEmpty: true } },
    },
  },
  syncDownload: {
    validate: validators.validateSyncDownload,
    shape: {
      types: ["object"],
      closed: true,
      required: ["slug"],
      fields: { slug: { types: ["string"], nonEmpty: true }, revision: { types: ["integer"] } },
    },
  },
  syncPurge: {
    validate: validators.validateSyncPurge,
    shape: {
      types: ["object"],
      closed: true,
      required: ["projectSlug", "confirm"],
      fields: { projectSlug: { types: ["string"], nonEmpty: true }, confirm: { types: ["boolean"] } },
    },
  },
};
