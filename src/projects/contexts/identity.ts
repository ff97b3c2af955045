import type { JsonObject } from "toolwright/runtime";
import type { ProjectCall } from "../call.js";
import { ContextDocument, findContext, parseContext } from "./document.js";

/** Copies the project's name, description and status from the metadata into the master context. */
export function refreshIdentity(call: ProjectCall): ContextDocument | undefined {
  const master = ContextDocument.ifReadable(call, "master_context");
  const identity = master?.object(["project_identity"]);
  const sources = {
    name: "project_name",
    description: "project_description",
    status: "project_status",
    tracelab_project_id: "tracelab_project_id",
  };
  for (const [field, key] of Object.entries(sources)) {
    const value = call.db.metadata(key);
    if (identity && value !== undefined) identity[field] = value;
  }
  master?.save();
  return master;
}

/** The `project_identity` document. Until something changes it, it is made from the metadata and not stored. */
export function projectIdentity(call: ProjectCall): { projectIdentity: JsonObject; seeded: boolean } {
  const stored = findContext(call, "project_identity");
  if (stored) return { projectIdentity: parseContext(stored, call), seeded: false };
  const value = (key: string, fallback = ""): string => call.db.metadata(key) ?? fallback;
  const created = value("created_at", call.timestamp);
  const projectIdentity = {
    ...{
      project_id: value("project_id"),
      project_name: value("project_name"),
      cmos_address: "",
      platform: "aquex.ai",
      domain: value("project_domain"),
    },
    ...{
      project_type: value("project_type", "build"),
      tier: value("project_type", "build"),
      status: value("project_status", "active_development"),
    },
    ...{
      description: value("project_description"),
      objectives: [],
      related_projects: [],
      foundational_docs: [],
      tracelab_refs: [],
      type_fields: {},
    },
    ...{ identity_contract_version: "v1", created_at: created, updated_at: created },
  };
  return { projectIdentity, seeded: true };
}
