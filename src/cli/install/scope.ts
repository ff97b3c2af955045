import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, isToolError, UsageError } from "toolwright/runtime";
import { projectRoot } from "../../knowledge/root.js";
import { homeFolder } from "../../storage/home.js";
import { foldersUpwards, realPath } from "../../storage/roots.js";
import { readText } from "./changes.js";
import { type Client, knownClients, type Places } from "./clients.js";
import { entryName } from "./launch.js";

/** The folder that a person named, or the project that the servers would find from the working directory. */
export function rootFor(environment: Environment, named?: string): string {
  try {
    return projectRoot({ ...environment, env: { ...environment.env, CLAUDE_PROJECT_DIR: undefined } }, named, true);
  } catch (error) {
    throw isToolError(error) ? new UsageError(`${error.message} Give --project DIR, or --user.`) : error;
  }
}

const marks = [".git", ".toolwright", "cmos", "package.json", "pyproject.toml", "go.mod", "Cargo.toml", "pom.xml"];

/** The project around the working directory. A folder with no sign of one is none. */
export function currentProject(environment: Environment): string | undefined {
  const configs = Object.values(knownClients(environment)).flatMap(({ project }) => project?.configs ?? []);
  const holds = (names: string[]) => (folder: string) => names.some((name) => existsSync(join(folder, name)));
  const folders = foldersUpwards(realPath(environment.cwd), homeFolder(environment));
  const found = folders.find(holds([".git", ".toolwright"])) ?? folders.find(holds([...marks, ...configs]));
  try {
    return found && rootFor(environment, found);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** The client's files in a project, or its user's where there is no project or the client has no such files. */
export function placesOf({ project, user }: Client, root: string | undefined): Places {
  if (root === undefined || project === undefined) return user;
  const inRoot = (path: string): string => join(root, path);
  return {
    configs: project.configs.map(inRoot),
    skills: project.skills && inRoot(project.skills),
    hooks: project.hooks?.map(inRoot),
  };
}

export function configPath({ configs }: Places): string {
  const present = configs.filter((path) => existsSync(path));
  const used = present.length > 1 && present.find((path) => readText(path)?.includes(entryName("")));
  return used || (present[0] ?? (configs[0] as string));
}
