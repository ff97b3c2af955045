/** Which project a call is about, and whether a path stays inside it. */
import { dirname, join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { errors } from "../../generated/knowledge/errors.js";
import { statIfThere } from "../storage/files.js";
import { absolutePath, homeFolder, setting } from "../storage/home.js";
import { foldersUpwards, isInside, realPath } from "../storage/roots.js";

const rootMarks = [".git", ".toolwright", ".olane/refs.json"];
const packageMarks = ["package.json", "pyproject.toml", "go.mod", "Cargo.toml", "pom.xml", "composer.json", "Gemfile"];

const hasAny =
  (marks: string[]) =>
  (folder: string): boolean =>
    marks.some((mark) => statIfThere(join(folder, mark)));

function usable(environment: Environment, path: string): string {
  if (!statIfThere(path)?.isDirectory()) throw errors.projectNotFound({ path, reason: "it is not a folder" });
  const root = realPath(path);
  if (dirname(root) === root || isInside(root, realPath(homeFolder(environment))))
    throw errors.projectNotFound({ path, reason: "it is the home folder, or above it" });
  return root;
}

function defaultRoot(environment: Environment): string {
  const chosen = environment.options["project-root"];
  if (chosen !== undefined) return absolutePath(environment, chosen);
  const start = absolutePath(environment, setting(environment, "CLAUDE_PROJECT_DIR") ?? ".");
  const folders = foldersUpwards(start, homeFolder(environment));
  return folders.find(hasAny(rootMarks)) ?? folders.find(hasAny(packageMarks)) ?? start;
}

/** A person may name any folder. An agent may name only what is a project already, or a part of its own. */
export function projectRoot(environment: Environment, named: string | undefined, byPerson: boolean): string {
  if (named === undefined) return usable(environment, defaultRoot(environment));
  const root = usable(environment, absolutePath(environment, named));
  const isProject = hasAny([...rootMarks, ...packageMarks])(root);
  const own = realPath(defaultRoot(environment));
  if (byPerson || isProject || (isInside(own, root) && !isInside(own, realPath(homeFolder(environment))))) return root;
  throw errors.outsideProject({
    path: root,
    reason: "is neither a project's root nor inside this project",
    field: "project_root",
  });
}
