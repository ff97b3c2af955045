import { type Environment, UsageError } from "toolwright/runtime";
import type { ServerName } from "../../../generated/program.js";
import { applyChanges } from "./changes.js";
import type { ClientName } from "./client-names.js";
import { type Client, chooseClient } from "./clients.js";
import { installableServers } from "./launch.js";
import { type Plan, planInstall, type Request, type Step } from "./plan.js";
import { Refusal } from "./refusal.js";
import { configPath, currentProject, placesOf, rootFor } from "./scope.js";
import { isSlug } from "./workspace.js";

export interface InstallFlags extends Omit<Request, "client" | "servers" | "root" | "tools"> {
  user?: boolean;
  project?: string | true;
  tools?: string[];
  allTools?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const done: Record<Step["action"], string> = { add: "added", update: "updated", keep: "unchanged", remove: "removed" };

function chooseRoot(environment: Environment, client: Client, { user, project }: InstallFlags): string | undefined {
  if (installableServers.some((server) => server === project))
    throw new UsageError(`name the server before --project, or write ./${project} for the folder`);
  if (typeof project === "string") return rootFor(environment, project);
  if (project) return currentProject(environment) ?? rootFor(environment);
  return user || !client.project ? undefined : currentProject(environment);
}

function linesOf({ client, root, remove }: Request, { steps, slug, notes }: Plan, dryRun: boolean): string[] {
  const lines: string[] = [];
  for (const [at, { action, name, file, value }] of steps.entries()) {
    if (file !== steps[at - 1]?.file) lines.push(file);
    lines.push(`  ${dryRun && action !== "keep" ? `would ${action}` : done[action]} ${name}`);
    if (dryRun && action !== "keep" && value) lines.push(JSON.stringify(value, null, 2).replace(/^/gm, "    "));
  }
  if (remove && steps.length === 0) {
    const other = root ? " For your own configuration, add --user." : "";
    lines.push(`There is nothing to remove from ${configPath(placesOf(client, root))}.${other}`);
  }
  if (root && !remove) lines.push(`Tied to ${root}${slug ? `, with the workspace ${slug}` : ""}.`);
  if (!root && !remove && !client.project)
    lines.push(`${client.title} opens no project. To tie its entries to one, add --project DIR.`);
  lines.push(...notes);
  const approval = root && !remove && client.approval ? `, and ${client.approval}` : "";
  if (dryRun) lines.push("Nothing was written.");
  else if (steps.some(({ action }) => action !== "keep")) lines.push(`Restart ${client.title}${approval}.`);
  return lines;
}

export async function runInstall(
  environment: Environment,
  name: ClientName,
  servers: ServerName[],
  flags: InstallFlags,
): Promise<void> {
  const { dryRun = false, json, slug } = flags;
  if (slug !== undefined && !isSlug(slug))
    throw new UsageError("--slug takes up to 100 characters, with no space, slash or $");
  if (slug !== undefined && servers.length > 0 && !servers.includes("agents"))
    throw new UsageError("--slug is for the agents server");
  const client = chooseClient(environment, name);
  const root = chooseRoot(environment, client, flags);
  const tools = flags.allTools ? false : flags.tools;
  const request: Request = { ...flags, client, root, tools, servers: [...new Set(servers)] };
  try {
    const plan = await planInstall(environment, request);
    if (!dryRun) applyChanges(plan.changes);
    const { steps, notes } = plan;
    const scope = root && client.project ? "project" : "user";
    const report = { client: client.name, scope, root, slug: plan.slug, dryRun, steps, notes };
    console.log(json ? JSON.stringify(report) : linesOf(request, plan, dryRun).join("\n"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message, fix: suggestion } = error;
    if (json) console.log(JSON.stringify({ success: false, error: { code: "INSTALL_REFUSED", message, suggestion } }));
    else console.error(`error: ${message}\n${suggestion}`);
    process.exitCode = 1;
  }
}
