// Generated from manifests/knowledge/tools.json. Change the manifest, then run `toolwright generate`.
import type { InputRules } from "toolwright/runtime";
import * as validators from "../validators/tools.js";

export const inputs: Record<string, InputRules> = {
  discover: {
    validate: validators.validateDiscover,
    shape: {
      types: ["object"],
      closed: true,
      required: ["query"],
      fields: {
        query: { types: ["string"], nonEmpty: true },
        limit: { types: ["integer"], default: 5 },
        window: { types: ["string"], nonEmpty: true },
        project_root: { types: ["string"], nonEmpty: true },
      },
    },
  },
  interpret: {
    validate: validators.validateInterpret,
    shape: {
      types: ["object"],
      closed: true,
      required: ["items"],
      fields: {
        items: { types: ["array"], items: { types: ["array"], items: { types: ["string"] } } },
        query: { types: ["string"], nonEmpty: true },
        max_tokens: { types: ["integer"] },
        window: { types: ["string"], nonEmpty: true },
        project_root: { types: ["string"], nonEmpty: true },
      },
    },
  },
  search: {
    validate: validators.validateSearch,
    shape: {
      types: ["object"],
      closed: true,
      required: ["query"],
      fields: {
        query: { types: ["string"], nonEmpty: true },
        detail_level: { types: ["string"], nonEmpty: true, default: "concise" },
        max_tokens: { types: ["integer"] },
        window: { types: ["string"], nonEmpty: true },
        project_root: { types: ["string"], nonEmpty: true },
      },
    },
  },
  question: {
    validate: validators.validateQuestion,
    shape: {
      types: ["object"],
      closed: true,
      required: ["question"],
      fields: {
        question: { types: ["string"], nonEmpty: true },
        detail_level: { types: ["string"], nonEmpty: true, default: "concise" },
        max_tokens: { types: ["integer"] },
        window: { types: ["string"], nonEmpty: true },
        project_root: { types: ["string"], nonEmpty: true },
      },
    },
  },
  entities: {
    validate: validators.validateEntities,
    shape: {
      types: ["object"],
      closed: true,
      required: ["q"],
      fields: {
        q: { types: ["string"], nonEmpty: true, aliases: ["query"] },
        limit: { types: ["integer"], default: 10 },
        min_similarity: { types: ["number"], default: 0.5 },
        project_root: { types: ["string"], nonEmpty: true },
      },
    },
  },
  ingest: {
    validate: validators.validateIngest,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        file_path: { types: ["string"], nonEmpty: true, aliases: ["file", "path"] },
        text: { types: ["string"], nonEmpty: true, aliases: ["content"] },
        title: { types: ["string"], nonEmpty: true },
        source_type: { types: ["string"], nonEmpty: true, default: "text" },
        occurred_at: { types: ["string"] },
        speaker: { types: ["string"] },
        participants: { types: ["array"], items: { types: ["string"] } },
        project_root: { types: ["string"], nonEmpty: true },
      },
    },
  },
  indexProject: {
    validate: validators.validateIndexProject,
    shape: {
      types: ["object"],
      closed: true,
      fields: {
        mode: { types: ["string"], nonEmpty: true, default: "incremental" },
        dry_run: { types: ["boolean"] },
        project_root: { types: ["string"], nonEmpty: true },
      },
    },
  },
  checkProjectStatus: {
    validate: validators.validateCheckProjectStatus,
    shape: { types: ["object"], closed: true, fields: { project_root: { types: ["string"], nonEmpty: true } } },
  },
  forget: {
    validate: validators.validateForget,
    shape: {
      types: ["object"],
      closed: true,
      required: ["id"],
      fields: { id: { types: ["string"] }, project_root: { types: ["string"], nonEmpty: true } },
    },
  },
};
