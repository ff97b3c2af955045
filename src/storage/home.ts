import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Environment } from "toolwright/runtime";

export function homeFolder({ env }: Environment): string {
  return (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
}

/** A variable's value. Clients pass an unset one on as an empty text or as a literal `${NAME}`. */
export function setting({ env }: Environment, name: string): string | undefined {
  const value = env[name]?.trim();
  return value && !value.includes("${") ? value : undefined;
}

/** An absolute path from one that a person wrote in a configuration file, where no shell expands `~`. */
export function absolutePath(environment: Environment, path: string): string {
  return resolve(
    environment.cwd,
    path.replace(/^~(?=$|[\\/])/, () => homeFolder(environment)),
  );
}

/** `TOOLWRIGHT_HOME`, by default in the platform's data folder. */
export function dataFolder(environment: Environment): string {
  const chosen = setting(environment, "TOOLWRIGHT_HOME");
  if (chosen) return absolutePath(environment, chosen);
  const home = homeFolder(environment);
  if (process.platform === "darwin") return join(home, "Library", "Application Support", "toolwright");
  if (process.platform === "win32")
    return join(setting(environment, "LOCALAPPDATA") ?? join(home, "AppData", "Local"), "toolwright");
  return join(setting(environment, "XDG_DATA_HOME") ?? join(home, ".local", "share"), "toolwright");
}
