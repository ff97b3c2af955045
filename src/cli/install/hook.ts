/** The prompt hook in Claude Code's settings. */
import { readText } from "./changes.js";
import type { ConfigFile } from "./config-file.js";
import { type KeyPath, valueAt } from "./formats/format.js";
import { ownScript, shellWord } from "./launch.js";

const groupsPath = ["hooks", "UserPromptSubmit"];
const word = String.raw`(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\;&|<>])+`;
const hookPattern = new RegExp(`^((?:\\w+=${word} )*)(${word}) (${word}) knowledge hook$`);
const unquoted = (text: string): string => text.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3");

export interface Hook {
  path: KeyPath;
  /** Assignments of variables before the program, as the shell has them. */
  variables: string;
  node: string;
  script: string;
}

export const mentionsHook = (path: string): boolean => readText(path)?.includes("knowledge hook") ?? false;

/** A command that does more than run the hook is its user's own. */
export function findHook(file: ConfigFile): Hook | undefined {
  const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  for (const [group, each] of listOf(file.get(groupsPath)).entries()) {
    for (const [at, hook] of listOf(valueAt(each, ["hooks"])).entries()) {
      const [, variables = "", node = "", script = ""] = hookPattern.exec(String(valueAt(hook, ["command"]))) ?? [];
      if (unquoted(script).endsWith("toolwright.cjs"))
        return { path: [...groupsPath, group, "hooks", at], variables, node: unquoted(node), script: unquoted(script) };
    }
  }
  return undefined;
}

/** Returns the command. */
export function writeHook(file: ConfigFile, dataFolder: string | undefined): string {
  const old = findHook(file);
  const variables = old?.variables ?? (dataFolder ? `TOOLWRIGHT_HOME=${shellWord(dataFolder)} ` : "");
  const command = `${variables}${shellWord(process.execPath)} ${shellWord(ownScript())} knowledge hook`;
  const groups = file.get(groupsPath);
  if (old) file.set([...old.path, "command"], command);
  else file.set([...groupsPath, Array.isArray(groups) ? groups.length : 0], { hooks: [{ type: "command", command }] });
  return command;
}

/** Says whether there was one. */
export function removeHook(file: ConfigFile): boolean {
  const hook = findHook(file);
  if (hook === undefined) return false;
  const isAlone = (file.get(hook.path.slice(0, -1)) as unknown[]).length === 1;
  file.remove(isAlone ? hook.path.slice(0, -2) : hook.path);
  removeHook(file);
  return true;
}
