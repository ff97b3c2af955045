/** The four ways to call an operation. Each gives the reply's JSON text, and throws if the call fails. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { CommandEntry, JsonObject } from "toolwright/runtime";
import { program, type ServerName } from "../../../generated/program.js";
import { type Clients, connect } from "../../../src/client.js";
import { binary, Connection, listening, minimalEnv } from "../driver.js";
import type { Operation, World } from "./world.js";

export const interfaceNames = ["client", "mcp", "http", "cli"] as const;
export type InterfaceName = (typeof interfaceNames)[number];
export type Caller = (operation: Pick<Operation, "tool" | "action">, input: JsonObject) => Promise<string>;

function commandWords(commands: CommandEntry[], { tool, action }: Parameters<Caller>[0]): string[] | undefined {
  for (const command of commands) {
    const inner = command.subcommands && commandWords(command.subcommands, { tool, action });
    if (inner) return [command.name, ...inner];
    if (!command.subcommands && command.tool === tool && command.action === action) return [command.name];
  }
  return undefined;
}

export async function openInterfaces(
  server: ServerName,
  world: World,
): Promise<{ callers: Partial<Record<InterfaceName, Caller>>; close: () => Promise<unknown> }> {
  const { cwd, remote } = world;
  const env = { ...minimalEnv, ...world.env, TOOLWRIGHT_TOKEN: "bench" };
  const withAction = (action: string | undefined, input: JsonObject): JsonObject => ({ action, ...input });
  const through =
    (client: Clients[ServerName]): Caller =>
    async (operation, input) => {
      const files = world.files?.(operation as Operation);
      const body = await client.call(operation.tool, JSON.parse(JSON.stringify(withAction(operation.action, input))), {
        files,
      });
      if (body.success === false) throw new Error(JSON.stringify(body.error));
      return JSON.stringify(body);
    };
  const { commands } = await (await program.servers[server].describe()).description.loadCommands();
  const cli: Caller = async (operation, input) => {
    const words = [
      binary,
      server,
      ...(commandWords(commands, operation) ?? []),
      "--args",
      JSON.stringify(input),
      "--json",
    ];
    const ran = promisify(execFile)(process.execPath, words, { env, cwd, maxBuffer: 1 << 28 });
    ran.child.stdin?.end();
    return (await ran.catch(({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)))).stdout;
  };
  if (remote)
    return {
      callers: { cli, http: through(await connect(server, { transport: "http", ...remote })) },
      close: async () => {},
    };

  const client = await connect(server, { env, cwd });
  const stdio = await new Connection([binary, "serve", server], env, cwd).shakeHands();
  const web = await listening(["serve", server, "--http"], env, cwd);
  const http = through(await connect(server, { transport: "http", url: web.link.origin, token: "bench" }));
  const mcp: Caller = ({ tool, action }, input) => stdio.call(tool, withAction(action, input));
  const callers = { client: through(client), mcp, http };
  if (world.opening) for (const call of Object.values(callers)) await call(world.opening, world.opening.input);
  return { callers: { ...callers, cli }, close: () => Promise.all([client.close(), stdio.close(), web.stop()]) };
}
