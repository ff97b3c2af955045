import type { ProjectCall } from "../call.js";
import { ContextDocument } from "./document.js";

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
