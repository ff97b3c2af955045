/** What each server's entry should hold. */
import { type Environment, toolPattern, UsageError } from "toolwright/runtime";
import { program, type ServerName } from "../../../generated/program.js";
import { absolutePath, dataFolder, setting } from "../../storage/home.js";
import type { Client } from "./clients.js";
import { type Entry, rootVariable } from "./entries.js";
import { type Launch, ownScript, withOption } from "./launch.js";
import type { Request } from "./plan.js";
import { Refusal } from "./refusal.js";

/** The data folder, if this shell chose it. Clients do not pass the shell's variables on to a server. */
export const chosenDataFolder = (environment: Environment): string | undefined =>
  (setting(environment, "TOOLWRIGHT_HOME") ?? setting(environment, "XDG_DATA_HOME")) && dataFolder(environment);

/** Each server's share of the globs. `serve` refuses a glob that matches none of its own tools. */
export async function globsByServer(servers: ServerName[], globs: string[]): Promise<Map<ServerName, string[]>> {
  const shares = new Map<ServerName, string[]>();
  for (const server of servers) {
    const { tools } = (await program.servers[server].describe()).description;
    const share = globs.filter((glob) => tools.some(({ name }) => toolPattern(glob).test(name)));
    if (share.length > 0) shares.set(server, share);
  }
  const idle = globs.find((glob) => ![...shares.values()].flat().includes(glob));
  if (idle !== undefined) throw new UsageError(`--tools "${idle}" matches no tool of ${servers.join(", ")}`);
  return shares;
}

/** No client has a way to escape its own variables, so a path that looks like one cannot be given to it. */
function asText(client: Client, environment: Environment, path: string, isVariable = false): string {
  const bare = client.expandsBareVariables ? [...path.matchAll(/\$(\w+)/g)] : [];
  const found =
    /\$\{[^}]*\}?|\{(env|file):/.exec(path) ?? bare.find(([, name = ""]) => isVariable || name in environment.env);
  if (!found) return path;
  throw new Refusal(
    `${path} holds "${found[0]}", which would be taken for a variable in the configuration of ${client.title}.`,
    "Rename that folder.",
  );
}

/** `env` holds only what is ours to set. Options that the request does not speak of stay as `old` has them. */
export async function wantedLaunch(
  environment: Environment,
  { client, root, compact, readOnly }: Request,
  server: ServerName,
  tools: string | false | undefined,
  old: Entry | undefined,
): Promise<Launch> {
  const text = (path: string): string => asText(client, environment, path);
  const { options } = (await program.servers[server].describe()).description;
  let args = old ? old.args.with(old.scriptAt, text(ownScript())) : [text(ownScript()), "serve", server];
  if (root && "project-root" in options) args = withOption(args, "--project-root", text(root), true);
  args = withOption(withOption(args, "--compact", compact), "--read-only", readOnly);
  const launch: Launch = { command: text(process.execPath), args: withOption(args, "--tools", tools, true), env: {} };

  const configFolder = server === "projects" ? setting(environment, "CMOS_CONFIG_DIR") : undefined;
  const inherited = {
    TOOLWRIGHT_HOME: chosenDataFolder(environment),
    CMOS_CONFIG_DIR: configFolder && absolutePath(environment, configFolder),
  };
  for (const [name, value] of Object.entries(inherited))
    if (value && old?.env[name] === undefined) launch.env[name] = asText(client, environment, value, true);
  if (root && server === "agents") {
    // In a variable's value such a client would drop a `$name` that is part of the path.
    if (client.expandsBareVariables) launch.cwd = text(root);
    else launch.env[rootVariable] = text(root);
  }
  if (!root && client.openFolder && server !== "game" && old?.env[rootVariable] === undefined)
    launch.env[rootVariable] = client.openFolder;
  return launch;
}
