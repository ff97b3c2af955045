/** Decides which project a call is about. */
import { join, relative } from "node:path";
import { echo } from "toolwright/runtime";
import { errors } from "../../generated/projects/errors.js";
import type { Envelope } from "../../generated/projects/types.js";
import { statIfThere } from "../storage/files.js";
import { absolutePath, homeFolder, setting } from "../storage/home.js";
import { foldersUpwards, isGitRoot, mainCheckoutOf, realPath } from "../storage/roots.js";
import { spellCall } from "./calls.js";
import type { Machine } from "./machine.js";
import { databaseFolder, databasePath, hasDatabase } from "./store/paths.js";

export interface Resolution {
  /** Where the project is, or where one would be started. Undefined in the home folder and at the top. */
  root: string | undefined;
  resolvedBy: NonNullable<Envelope["resolvedBy"]>;
  exists: boolean;
  warning?: string;
}

/** A folder that a person or an agent named. */
export function namedFolder({ environment }: Machine, path: string, field: string): string {
  if (path.includes("${")) {
    const message = `${field} is "${echo(path)}", which still holds a variable that the client did not expand.`;
    throw errors.invalidParameter({ message, suggestion: "Give the folder's real path.", field });
  }
  return absolutePath(environment, path);
}

export function requireFolder(root: string, field: string): void {
  if (statIfThere(root)?.isDirectory()) return;
  throw errors.cmosNotDetected({
    message: `${field} names ${echo(root)}, which is not a folder.`,
    suggestion: 'Check the path, or see the known projects with cmos_project(action="list").',
    field,
  });
}

/** `folder` itself, or the same place in the main checkout if it lies in a worktree with no database of its own. */
function withDatabase(folder: string, home: string): string | undefined {
  if (hasDatabase(folder)) return folder;
  const gitRoot = foldersUpwards(folder, home).find(isGitRoot);
  const main = gitRoot && mainCheckoutOf(gitRoot);
  const twin = main && join(main, relative(gitRoot, folder));
  return twin && hasDatabase(twin) ? twin : undefined;
}

function searchUpwards(machine: Machine): Resolution & { bounded: boolean } {
  const { environment } = machine;
  const client = setting(environment, "CLAUDE_PROJECT_DIR");
  const resolvedBy = client ? "client" : "cwd";
  const home = homeFolder(environment);
  const folders = foldersUpwards(absolutePath(environment, client ?? "."), home);
  for (const folder of folders) {
    const root = withDatabase(folder, home);
    if (root) return { root, resolvedBy, exists: true, bounded: true };
    // A project whose database has gone must not fall through to one further up.
    if (statIfThere(databaseFolder(folder))) return { root: folder, resolvedBy, exists: false, bounded: true };
  }
  const gitRoot = folders.find(isGitRoot);
  const inRepository = gitRoot ? folders.slice(0, folders.indexOf(gitRoot) + 1) : folders.slice(0, 1);
  // `git clean` may have taken the whole of `cmos/`.
  const emptied = inRepository.find((folder) => machine.backups.madeAt(folder).length > 0);
  if (emptied) return { root: emptied, resolvedBy, exists: false, bounded: true };
  return {
    root: gitRoot ? (mainCheckoutOf(gitRoot) ?? gitRoot) : folders[0],
    resolvedBy,
    exists: false,
    bounded: gitRoot !== undefined,
  };
}

export function resolveProject(machine: Machine, projectRoot: string | undefined): Resolution {
  const { environment } = machine;
  const sources = [
    ["explicit", "projectRoot", projectRoot],
    ["option", "--project-root", environment.options["project-root"]],
    ["env", "CMOS_PROJECT_ROOT", environment.env.CMOS_PROJECT_ROOT?.trim()],
  ] as const;
  for (const [resolvedBy, field, path] of sources) {
    if (!path) continue;
    // A named folder is final: a mistake in it must not send the work to some other project.
    const folder = namedFolder(machine, path, field);
    const root = withDatabase(folder, homeFolder(environment));
    if (root === undefined) requireFolder(folder, field);
    const around = resolvedBy === "env" ? searchUpwards(machine) : undefined;
    const differs = around?.exists && realPath(around.root as string) !== realPath(root ?? folder);
    const warning = differs
      ? `CMOS_PROJECT_ROOT chose this project, but the working directory belongs to ${around.root}.`
      : undefined;
    return { root: root ?? folder, resolvedBy, exists: root !== undefined, warning };
  }
  const { bounded, ...found } = searchUpwards(machine);
  // Inside some other repository, the default is how work lands in the wrong project.
  const fallback = bounded ? undefined : machine.registry.read().defaultProject;
  return fallback ? { root: fallback, resolvedBy: "registry-default", exists: hasDatabase(fallback) } : found;
}

/** The error for a call that needs a database where there is none. */
export function noDatabase({ backups }: Machine, { root, resolvedBy }: Resolution): Error {
  const projectRoot = root ?? "/path/to/project";
  const init = spellCall("cmos_project", { action: "init", projectRoot });
  if (root !== undefined && (statIfThere(databaseFolder(root)) || backups.madeAt(root).length > 0)) {
    const suggestion = `Look for a backup with cmos_agent_onboard(), or start afresh with ${init}.`;
    return errors.dbNotFound({ message: `${databasePath(root)} does not exist.`, suggestion });
  }
  const searched = resolvedBy === "cwd" || resolvedBy === "client";
  const where = searched ? `in or above ${root ?? "the working directory"}` : `in ${root}`;
  return errors.cmosNotDetected({
    message: `There is no project ${where}.`,
    suggestion: `Start one with ${init}. To use an existing one, pass its projectRoot, or give that and setAsDefault to cmos_project(action="register").`,
  });
}
