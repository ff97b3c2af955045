import { join } from "node:path";
import type { ProjectType } from "../../../generated/projects/types.js";
import { readTextIfThere } from "../../storage/files.js";
import type { ProjectDatabase } from "../store/database.js";

export const tierGuides: Record<ProjectType, string> = {
  general: "No sprints or missions: capture decisions, learnings and next steps as you go.",
  managed: "Plan work as missions in a sprint, and close each session with its next steps.",
  build: "Start a mission before working on it, complete it with its decisions, and close finished sprints.",
};

export function tierOf(db: ProjectDatabase): ProjectType {
  const stored = db.metadata("project_type")?.toLowerCase();
  return stored === "general" || stored === "managed" ? stored : "build";
}

/** The prose of the project's own guide to its tier, or else ours. */
export function tierGuide(root: string, tier: ProjectType): string {
  const own = readTextIfThere(join(root, "cmos", "tiers", `${tier}.md`));
  return (
    own
      ?.replace(/^---\r?\n.*?\n---/s, "")
      .replace(/\s+/g, " ")
      .trim() || tierGuides[tier]
  );
}
