// Generated from manifests/agents/skills.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/skills.js";

export const inputs: Record<string, InputRules> = {
  listSkills: {
    validate: validators.validateListSkills,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        source: { types: ["string"], nonEmpty: true },
        status: { types: ["string"], nonEmpty: true },
        enabled: { types: ["boolean"] },
        view: { types: ["string"], nonEmpty: true, default: "manifest" },
        limit: { types: ["integer"], default: 50 },
        cursor: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  getSkill: {
    validate: validators.validateGetSkill,
    shape: {
      types: ["object"],
      closed: true,
      required: ["skillId"],
      fields: {
        skillId: { types: ["string"], nonEmpty: true, aliases: ["skillSlug"] },
        source: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  createSkill: {
    validate: validators.validateCreateSkill,
    shape: {
      types: ["object"],
      closed: true,
      required: ["name", "instructions"],
      fields: {
        name: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        instructions: { types: ["string"], nonEmpty: true, aliases: ["content"] },
        triggerRules: { types: ["array"], items: { types: ["string"] } },
        category: { types: ["string"] },
        status: { types: ["string"], nonEmpty: true },
        skillSlug: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  updateSkill: {
    validate: validators.validateUpdateSkill,
    shape: {
      types: ["object"],
      closed: true,
      required: ["skillId"],
      fields: {
        skillId: { types: ["string"], nonEmpty: true, aliases: ["skillSlug"] },
        name: { types: ["string"], nonEmpty: true },
        description: { types: ["string"] },
        instructions: { types: ["string"], nonEmpty: true, aliases: ["content"] },
        triggerRules: { types: ["array"], items: { types: ["string"] } },
        category: { types: ["string"] },
        status: { types: ["string"], nonEmpty: true },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  importSkills: {
    validate: validators.validateImportSkills,
    shape: {
      types: ["object"],
      closed: true,
      required: ["skills"],
      fields: {
        skills: {
          types: ["array"],
          items: {
            types: ["object"],
            closed: true,
            required: ["content"],
            fields: { content: { types: ["string"] }, name: { types: ["string"], nonEmpty: true } },
          },
        },
        replace: { types: ["boolean"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  bindSkill: {
    validate: validators.validateBindSkill,
    shape: {
      types: ["object"],
      closed: true,
      required: ["skillId"],
      fields: {
        skillId: { types: ["string"], nonEmpty: true, aliases: ["skillSlug"] },
        enabled: { types: ["boolean"], default: true },
        config: { types: ["object"] },
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
  writeSkillMemory: {
    validate: validators.validateWriteSkillMemory,
    shape: {
      types: ["object"],
      closed: true,
      required: ["skillId", "content"],
      fields: {
        skillId: { types: ["string"], nonEmpty: true, aliases: ["skillSlug"] },
        content: { types: ["string"], nonEmpty: true },
        key: { types: ["string"], nonEmpty: true },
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
        slug: { types: ["string"], nonEmpty: true },
      },
    },
  },
};
