import type { JsonObject } from "toolwright/runtime";
import { isoString } from "../../storage/time.js";
import type { ProjectDatabase } from "../store/database.js";

export type ContextId = "master_context" | "project_context";

export function startingContent(name: string): Record<ContextId, JsonObject> {
  return {
    master_context: {
      project_identity: { name, description: "", status: "active_development" },
      constraints: [],
      context_notes: [],
      next_session_context: { when_we_resume: [] },
    },
    project_context: { working_memory: { next_steps: [], session_history: [], recent_sessions: [] } },
  };
}

export function addMissingContexts(db: ProjectDatabase, now: number): void {
  for (const [id, content] of Object.entries(startingContent(db.metadata("project_name") ?? ""))) {
    if (db.count("contexts WHERE id = ?", id) > 0) continue;
    db.insert(
      "contexts",
      { id, source_path: `context/${id}.json`, content: JSON.stringify(content), updated_at: isoString(now) },
      now,
    );
  }
}
