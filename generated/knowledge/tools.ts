// Generated from manifests/knowledge/. Change the manifest, then run `toolwright generate`.
import type { AdvertisedTool } from "toolwright/runtime";

export const tools: AdvertisedTool[] = [
  {
    name: "discover",
    description: "Find where something is: a short ranked menu of files and notes. Start here.",
    inputSchema: {
      type: "object",
      properties: {
        query: { type: "string" },
        limit: { type: "integer" },
        window: { type: "string", description: "conversation name" },
        project_root: { type: "string" },
      },
      required: ["query"],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "interpret",
    description: "A brief on items from discover: signatures, doc comments, what they import and who uses them.",
    inputSchema: {
      type: "object",
      properties: {
        items: {
          type: "array",
          items: { type: "array", items: { type: "string" } },
          description: "each item's canonical_ids",
        },
        query: { type: "string" },
        max_tokens: { type: "integer" },
        window: { type: "string", description: "conversation name" },
        project_root: { type: "string" },
      },
      required: ["items"],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "search",
    description: "An answer made of the best passages of code and notes, cited by path:line.",
    inputSchema: {
      type: "object",
      properties: {
        query: { type: "string" },
        detail_level: { type: "string", enum: ["concise", "detailed"] },
        max_tokens: { type: "integer" },
        window: { type: "string", description: "conversation name" },
        project_root: { type: "string" },
      },
      required: ["query"],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "question",
    description: "Ask where a name is defined, who uses it, or what it imports. Any other question is searched.",
    inputSchema: {
      type: "object",
      properties: {
        question: { type: "string" },
        detail_level: { type: "string", enum: ["concise", "detailed"] },
        max_tokens: { type: "integer" },
        window: { type: "string", description: "conversation name" },
        project_root: { type: "string" },
      },
      required: ["question"],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "entities",
    description: "Find files, folders, symbols, sections and notes by name. Typos are tolerated.",
    inputSchema: {
      type: "object",
      properties: {
        q: { type: "string" },
        limit: { type: "integer" },
        min_similarity: { type: "number" },
        project_root: { type: "string" },
      },
      required: ["q"],
      additionalProperties: false,
    },
    annotations: { readOnlyHint: true },
  },
  {
    name: "ingest",
    description: "Keep a note, given as text or as a file of the project, so that it can be found later.",
    inputSchema: {
      type: "object",
      properties: {
        file_path: { type: "string" },
        text: { type: "string" },
        title: { type: "string" },
        source_type: { type: "string" },
        occurred_at: { type: "string" },
        speaker: { type: "string" },
        participants: { type: "array", items: { type: "string" } },
        project_root: { type: "string" },
      },
      additionalProperties: false,
    },
    annotations: { destructiveHint: false, idempotentHint: true },
  },
  {
    name: "index_project",
    description: "Bring the index up to date, and say what was skipped and why. The other tools do this by themselves.",
    inputSchema: {
      type: "object",
      properties: {
        mode: { type: "string", enum: ["full", "incremental"] },
        dry_run: { type: "boolean" },
        project_root: { type: "string" },
      },
      additionalProperties: false,
    },
    annotations: { destructiveHint: false, idempotentHint: true },
  },
  {
    name: "check_project_status",
    description: "The project's root, index and watcher.",
    inputSchema: { type: "object", properties: { project_root: { type: "string" } }, additionalProperties: false },
    annotations: { readOnlyHint: true },
  },
];

export const readOnlyVariants: AdvertisedTool[] = [];
