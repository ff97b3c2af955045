/** Our entries in a client's file, whatever shape that client gives them. */
import { isJsonObject } from "toolwright/runtime";
import type { Client } from "./clients.js";
import type { ConfigFile } from "./config-file.js";
import { entryName, installableServers, isOurScript, type Launch } from "./launch.js";
import { Refusal } from "./refusal.js";

export const slugVariable = "KYNVER_AGENT_OS_SLUG";
export const rootVariable = "CLAUDE_PROJECT_DIR";

export interface Entry extends Launch {
  /** Where the script is in `args`. Options for node may come before it. */
  scriptAt: number;
}

const envKey = (client: Client): string => (client.hasCommandList ? "environment" : "env");

/** The entry of that name, if it has a program run Toolwright's `serve`. */
export function readEntry(file: ConfigFile, client: Client, name: string): Entry | undefined {
  const entry = file.objectAt([client.key])[name];
  if (!isJsonObject(entry)) return undefined;
  const words = [entry.command, entry.args ?? []].flat();
  if (!words.every((word) => typeof word === "string")) return undefined;
  const [command = "", ...args] = words;
  const scriptAt = args.findIndex((arg, at) => isOurScript(arg) && args[at + 1] === "serve");
  const isRunByNode = /(^|[\\/])node[^\\/]*$/i.test(command) || args[scriptAt]?.endsWith(".cjs");
  if (scriptAt < 0 || !isRunByNode) return undefined;
  const variables = Object.entries(file.objectAt([client.key, name, envKey(client)]));
  const env = Object.fromEntries(variables.filter((pair): pair is [string, string] => typeof pair[1] === "string"));
  return { command, args, env, scriptAt, ...(typeof entry.cwd === "string" && { cwd: entry.cwd }) };
}

export function shaped(client: Client, { command, args, env, cwd }: Launch): Record<string, unknown> {
  return {
    ...(client.hasCommandList ? { command: [command, ...args] } : { command, args }),
    ...(cwd !== undefined && { cwd }),
    ...(Object.keys(env).length > 0 && { [envKey(client)]: env }),
  };
}

/** An existing entry is changed value by value, so that what its user added stays. */
export function writeEntry(file: ConfigFile, client: Client, name: string, launch: Launch): void {
  const path = [client.key, name];
  if (file.get(path) === undefined) {
    file.set(path, { ...client.fields, ...shaped(client, launch) });
    return;
  }
  for (const [key, value] of Object.entries(shaped(client, { ...launch, env: {} }))) {
    const old = file.get([...path, key]);
    // Word by word where that is possible, which keeps the comments inside a list.
    const isAlike = Array.isArray(value) && Array.isArray(old) && old.length <= value.length;
    if (isAlike && !file.path.endsWith(".toml"))
      for (const [at, word] of value.entries()) file.set([...path, key, at], word);
    else file.set([...path, key], value);
  }
  for (const [variable, value] of Object.entries(launch.env)) file.set([...path, envKey(client), variable], value);
}

/** Returns the names that were there. */
export function removeEntries(file: ConfigFile, client: Client, servers: string[] = installableServers): string[] {
  const names = servers.map(entryName).filter((name) => readEntry(file, client, name));
  for (const name of names) file.remove([client.key, name]);
  return names;
}

/** Why the client would ignore a file that we can read. */
export function unreadableTo(client: Client, file: ConfigFile): Refusal | undefined {
  if (!client.needsPlainJson || !file.hasCommentsOrTrailingCommas) return undefined;
  return new Refusal(`${client.title} ignores ${file.path}, as it has comments or trailing commas.`, "Delete those.");
}
