/** Works out every change of an install or a removal, and makes none. */
import { type Environment, UsageError } from "toolwright/runtime";
import type { ServerName } from "../../../generated/program.js";
import { homeFolder, setting } from "../../storage/home.js";
import type { Change } from "./changes.js";
import type { Client, Places } from "./clients.js";
import { ConfigFile } from "./config-file.js";
import { readEntry, removeEntries, rootVariable, shaped, slugVariable, unreadableTo, writeEntry } from "./entries.js";
import { findHook, mentionsHook, removeHook, writeHook } from "./hook.js";
import { defaultServers, entryName, installableServers } from "./launch.js";
import { saveConfig } from "./receipts.js";
import { Refusal } from "./refusal.js";
import { configPath, placesOf } from "./scope.js";
import { planSkills } from "./skills.js";
import { chosenDataFolder, globsByServer, wantedLaunch } from "./wanted.js";
import { workspaceOf } from "./workspace.js";

export interface Request {
  client: Client;
  /** Empty for the usual ones. */
  servers: ServerName[];
  /** The project that the entries are tied to. */
  root?: string;
  remove?: boolean;
  skill?: boolean;
  hook?: boolean;
  slug?: string;
  compact?: boolean;
  readOnly?: boolean;
  /** False offers every tool again. */
  tools?: string[] | false;
}

export interface Step {
  action: "add" | "update" | "keep" | "remove";
  kind: "server" | "hook" | "skill";
  name: string;
  file: string;
  /** What Toolwright sets, and nothing else of the file. */
  value?: unknown;
}

export interface Plan {
  steps: Step[];
  changes: Change[];
  notes: string[];
  slug?: string;
}

const hubVariables: Partial<Record<ServerName, string[]>> = {
  agents: ["KYNVER_API_URL", "TOOLWRIGHT_AGENTS_DATABASE"],
  projects: ["CMOS_DASHBOARD_URL"],
};

async function addEntries(plan: Plan, environment: Environment, request: Request, file: ConfigFile): Promise<void> {
  const { client, root, tools } = request;
  const servers =
    request.servers.length > 0
      ? request.servers
      : installableServers.filter((each) => defaultServers.includes(each) || readEntry(file, client, entryName(each)));
  const globs = tools ? await globsByServer(servers, tools) : undefined;
  for (const server of servers) {
    const name = entryName(server);
    const old = readEntry(file, client, name);
    if (globs && !globs.has(server)) {
      if (request.servers.length > 0) throw new UsageError(`--tools matches no tool of ${server}`);
      plan.notes.push(`--tools matches no tool of ${server}, so ${name} is ${old ? "left as it is" : "not added"}.`);
      continue;
    }
    if (old === undefined && file.get([client.key, name]) !== undefined)
      throw new Refusal(`${file.path} has an entry "${name}" that Toolwright did not write.`, "Rename or delete it.");
    const share = tools === false ? false : globs?.get(server)?.join(",");
    const launch = await wantedLaunch(environment, request, server, share, old);
    if (root && server === "agents") {
      // A client with one file for all projects may have its entry tied to another one.
      const isOfProject = client.project !== undefined || (old?.env[rootVariable] ?? root) === root;
      const { slug, change } = workspaceOf(environment, root, isOfProject ? old : undefined, request.slug);
      plan.slug = slug;
      plan.changes.push(change);
    }
    plan.slug ??= request.slug;
    if (server === "agents" && plan.slug) launch.env[slugVariable] = plan.slug;
    const before = file.text;
    writeEntry(file, client, name, launch);
    const action = old === undefined ? "add" : file.text === before ? "keep" : "update";
    plan.steps.push({ action, kind: "server", name, file: file.path, value: shaped(client, launch) });
    if (server === "game" && action === "add")
      plan.notes.push("The game needs its runtime: run `toolwright game prepare` once, or let the agent do it.");
    for (const variable of hubVariables[server] ?? [])
      if (setting(environment, variable) && old?.env[variable] === undefined)
        plan.notes.push(
          `${variable} is set here but not in ${name}. Add it to that entry: credentials are never copied.`,
        );
  }
}

function planHook(plan: Plan, environment: Environment, { hook, remove }: Request, paths: string[]): void {
  const used = paths.filter(mentionsHook).map(ConfigFile.open).filter(findHook);
  for (const file of used.length === 0 && hook && !remove ? [ConfigFile.open(paths[0] as string)] : used) {
    const step = { kind: "hook", name: "knowledge hook", file: file.path } as const;
    if (remove) {
      removeHook(file);
      plan.steps.push({ action: "remove", ...step });
    } else {
      const value = writeHook(file, chosenDataFolder(environment));
      const action = used.length === 0 ? "add" : file.text === file.before ? "keep" : "update";
      plan.steps.push({ action, ...step, value });
      if (action === "add") plan.notes.push("The hook builds no index: run `toolwright knowledge index` once.");
    }
    plan.changes.push(...saveConfig(environment, file, removeHook));
  }
}

function requireSupport({ client, hook, skill }: Request, places: Places): void {
  if (hook && !places.hooks) throw new UsageError(`--hook is for claude-code: ${client.title} has no such hook`);
  if (skill && !places.skills) throw new UsageError(`--skill cannot be used: ${client.title} has no folder for skills`);
}

export async function planInstall(environment: Environment, request: Request): Promise<Plan> {
  const { client, root, remove, hook, skill } = request;
  const places = placesOf(client, root);
  requireSupport(request, places);
  const plan: Plan = { steps: [], changes: [], notes: [] };
  // `--remove --hook` takes only the hook, and `--remove` alone takes everything.
  const meant = request.servers.length > 0 || (remove && (hook || skill)) ? request.servers : installableServers;

  const file = ConfigFile.open(configPath(places));
  if (!remove) await addEntries(plan, environment, request, file);
  else
    for (const name of removeEntries(file, client, meant))
      plan.steps.push({ action: "remove", kind: "server", name, file: file.path });
  const ignored = remove ? undefined : unreadableTo(client, file);
  if (ignored) plan.notes.push(`${ignored.message} ${ignored.fix}`);
  const isUsers = places === client.user;
  for (const change of saveConfig(environment, file, (each) => removeEntries(each, client).length > 0))
    plan.changes.push({ isPrivate: isUsers, ...change });

  if (places.hooks && (hook || meant.includes("knowledge"))) planHook(plan, environment, request, places.hooks);
  const work = remove ? "remove" : skill ? "add" : "refresh";
  if (places.skills) planSkills(plan, environment, places.skills, skill ? installableServers : meant, work);
  if (work === "add" && !readEntry(file, client, entryName("game")))
    plan.notes.push(`The skill is for the game server. Add that with: toolwright install ${client.name} game`);
  for (const change of plan.changes) change.keptFolders?.push(homeFolder(environment), ...(root ? [root] : []));
  return plan;
}
