/** `toolwright/client`: typed clients for Toolwright's servers. */
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { buildClient, type Environment, inProcessTransport, stdioTransport } from "toolwright/runtime";
import { type HttpOptions, httpTransport } from "toolwright/runtime/remote";
import type * as agents from "../generated/agents/client.js";
import type * as game from "../generated/game/client.js";
import type * as hub from "../generated/hub/client.js";
import type * as knowledge from "../generated/knowledge/client.js";
import { program, type ServerName } from "../generated/program.js";
import type * as projects from "../generated/projects/client.js";
import { implementations } from "./servers.js";

export { type ClientCallOptions, isToolError, ToolError, type ToolList } from "toolwright/runtime";
export * as agents from "../generated/agents/client.js";
export * as game from "../generated/game/client.js";
export * as hub from "../generated/hub/client.js";
export * as knowledge from "../generated/knowledge/client.js";
export * as projects from "../generated/projects/client.js";

export interface Clients {
  projects: projects.Client;
  agents: agents.Client;
  knowledge: knowledge.Client;
  game: game.Client;
  hub: hub.Client;
}

export type ConnectOptions =
  | ({ transport?: "in-process" } & Partial<Environment>)
  | ({ transport: "stdio"; serveArguments?: string[] } & Partial<Pick<Environment, "env" | "cwd">>)
  | ({ transport: "http" } & HttpOptions);

function binaryPath(): string {
  try {
    const require = createRequire(import.meta.url);
    return join(dirname(require.resolve("toolwright/package.json")), require("toolwright/package.json").bin.toolwright);
  } catch {
    // A host that bundles this module leaves the package behind. The start then fails, and says so.
    return "toolwright/dist/bin/toolwright.cjs";
  }
}

/** Connects to a server, by default inside this process. Call `close()` on the client when done. */
export async function connect<Name extends ServerName>(
  name: Name,
  options: ConnectOptions = {},
): Promise<Clients[Name]> {
  const { description } = await program.servers[name].describe();
  if (options.transport === "http") return buildClient<Clients[Name]>(description, httpTransport(description, options));
  if (options.transport !== "stdio") {
    return buildClient<Clients[Name]>(
      description,
      inProcessTransport({ description, load: implementations[name] }, options),
    );
  }
  const { env, cwd, serveArguments = [] } = options;
  const args = [binaryPath(), "serve", name, ...serveArguments];
  return buildClient<Clients[Name]>(
    description,
    await stdioTransport(description, { command: process.execPath, args, env, cwd }),
  );
}
