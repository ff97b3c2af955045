// Generated from manifests/agents/memory.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/memory.js";

export const inputs: Record<string, InputRules> = {
  searchMemory: {
    validate: validators.validateSearchMemory,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        query: { types: ["string"], aliases: ["q"] },
        limit: { types: ["integer"], default: 5, aliases: ["k"] },
        key: { types: ["string"], nonEmpty: true },
        memoryType: { types: ["string"], nonEmpty: true },
        reviewStatus: { types: ["string"], nonEmpty: true },
        projectId: { types: ["string"] },
        goalId: { types: ["string"] },
        contactId: { types: ["string"] },
        skillId: { types: ["string"] },
        threadId: { types: ["string"], nonEmpty: true },
        speaker: { types: ["string"], nonEmpty: true },
        includeSuperseded: { types: ["boolean"] },
        view: { types: ["string"], nonEmpty: true },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  writeMemory: {
    validate: validators.validateWriteMemory,
    shape: {
      types: ["object"],
      closed: true,
      required: ["content"],
      fields: {
        content: { types: ["string"], nonEmpty: true },
        key: { types: ["string"], nonEmpty: true },
        memoryType: { types: ["string"], nonEmpty: true },
        sourceRefs: {
          types: ["array"],
          items: {
            types: ["object"],
            required: ["ref"],
            fields: {
              type: { types: ["string"], aliases: ["kind"] },
              ref: { types: ["string"], nonEmpty: true, aliases: ["path", "url", "id", "value"] },
            },
          },
        },
        sourceId: { types: ["string"] },
        confidence: { types: ["number"] },
        reviewStatus: { types: ["string"], nonEmpty: true },
        metadata: { types: ["object"] },
        projectId: { types: ["string"] },
        goalId: { types: ["string"] },
        contactId: { types: ["string"] },
        skillId: { types: ["string"] },
        threadId: { types: ["string"], nonEmpty: true },
        speaker: { types: ["string"], nonEmpty: true },
        occurredAt: { types: ["string"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  updateMemory: {
    validate: validators.validateUpdateMemory,
    shape: {
      types: ["object"],
      closed: true,
      required: ["key"],
      fields: {
        key: { types: ["string"], nonEmpty: true, aliases: ["memoryId", "id"] },
        content: { types: ["string"], nonEmpty: true },
        memoryType: { types: ["string"], nonEmpty: true },
        sourceRefs: {
          types: ["array"],
          items: {
            types: ["object"],
            required: ["ref"],
            fields: {
              type: { types: ["string"], aliases: ["kind"] },
              ref: { types: ["string"], nonEmpty: true, aliases: ["path", "url", "id", "value"] },
            },
          },
        },
        sourceId: { types: ["string"] },
        confidence: { types: ["number"] },
        reviewStatus: { types: ["string"], nonEmpty: true },
        metadata: { types: ["object"] },
        projectId: { types: ["string"] },
        goalId: { types: ["string"] },
        contactId: { types: ["string"] },
        skillId: { types: ["string"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  correctMemory: {
    validate: validators.validateCorrectMemory,
    shape: {
      types: ["object"],
      closed: true,
      required: ["targetSlug", "content", "reason"],
      fields: {
        targetSlug: { types: ["string"], nonEmpty: true, aliases: ["targetKey"] },
        content: { types: ["string"], nonEmpty: true },
        reason: { types: ["string"], nonEmpty: true },
        reasonClass: { types: ["string"], nonEmpty: true, default: "memory_wrong" },
        key: { types: ["string"], nonEmpty: true },
        memoryType: { types: ["string"], nonEmpty: true },
        sourceRefs: {
          types: ["array"],
          items: {
            types: ["object"],
            required: ["ref"],
            fields: {
              type: { types: ["string"], aliases: ["kind"] },
              ref: { types: ["string"], nonEmpty: true, aliases: ["path", "url", "id", "value"] },
            },
          },
        },
        sourceId: { types: ["string"] },
        confidence: { types: ["number"] },
        reviewStatus: { types: ["string"], nonEmpty: true },
        metadata: { types: ["object"] },
        assertedBySessionId: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  consolidateMemory: {
    validate: validators.validateConsolidateMemory,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        dryRun: { types: ["boolean"], aliases: ["preview", "dry_run"] },
        threshold: { types: ["number"], default: 0.75 },
        memoryType: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  recordState: {
    validate: validators.validateRecordState,
    shape: {
      types: ["object"],
      closed: true,
      required: ["subject", "content"],
      fields: {
        subject: { types: ["string"], nonEmpty: true },
        content: { types: ["string"], nonEmpty: true, aliases: ["state"] },
        sourceRefs: {
          types: ["array"],
          items: {
            types: ["object"],
            required: ["ref"],
            fields: {
              type: { types: ["string"], aliases: ["kind"] },
              ref: { types: ["string"], nonEmpty: true, aliases: ["path", "url", "id", "value"] },
            },
          },
        },
        sourceId: { types: ["string"] },
        confidence: { types: ["number"] },
        reviewStatus: { types: ["string"], nonEmpty: true },
        metadata: { types: ["object"] },
        projectId: { types: ["string"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  getState: {
    validate: validators.validateGetState,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        subject: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 20 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  forget: {
    validate: validators.validateForget,
    shape: {
      types: ["object"],
      closed: true,
      required: ["key"],
      fields: { key: { types: ["string"], nonEmpty: true }, slug: { types: ["string"], nonEmpty: true } },
    },
  },
};
