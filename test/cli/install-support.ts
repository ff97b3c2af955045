import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { parse } from "jsonc-parser";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { processEnvironment } from "toolwright/runtime";
import { onTestFinished } from "vitest";
import { applyChanges } from "../../src/cli/install/changes.js";
import { chooseClient } from "../../src/cli/install/clients.js";
import { planInstall } from "../../src/cli/install/plan.js";
import { binary, fingerprint, newFolder } from "../support/files.js";
import { run } from "../support/processes.js";

export const read = (path) => readFileSync(path, "utf8");

export function parsed(path) {
  const text = read(path).replace(/^\ufeff/, "");
  return structuredClone(path.endsWith(".toml") ? getStaticTOMLValue(parseTOML(text)) : parse(text));
}

/** Every file's hash and every folder's name. */
export const snapshot = (folder) => [fingerprint(folder), readdirSync(folder, { recursive: true }).sort()];

export function newRepository(path) {
  mkdirSync(path, { recursive: true });
  execFileSync("git", ["init", "--quiet", "--template=", path]);
  return path;
}

/** A user with a home and a repository, whose settings name no folder outside `base`. */
export function newUser(projectName = "shop") {
  const base = newFolder();
  const [home, data] = [join(base, "home"), join(base, "data")];
  mkdirSync(home);
  const root = newRepository(join(base, "work", projectName));
  const env = {
    ...{ HOME: home, USERPROFILE: home, APPDATA: join(home, "roaming"), LOCALAPPDATA: join(base, "local") },
    ...{ XDG_CONFIG_HOME: join(home, ".config"), XDG_DATA_HOME: join(home, ".data"), TOOLWRIGHT_HOME: data },
  };
  const cli = (args, { script = binary, ...options } = {}) =>
    run([script, ...args], { cwd: root, ...options, env: { ...env, ...options.env } });
  /** In this process, which is quicker. It returns the plan. */
  const install = async (name, request = {}) => {
    const environment = processEnvironment({ env, cwd: root });
    const plan = await planInstall(environment, {
      client: chooseClient(environment, name),
      servers: [],
      root,
      ...request,
    });
    applyChanges(plan.changes);
    return plan;
  };
  return { base, home, data, root, env, cli, install };
}

/** Starts an entry as a client would. */
export async function connect(entry, options) {
  const [command, ...args] = [entry.command, entry.args ?? []].flat();
  const env = { ...options.env, ...entry.env, ...entry.environment };
  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command, args, env, cwd: entry.cwd ?? options.cwd, stderr: "ignore" }),
  );
  return {
    tools: async () => (await client.listTools()).tools.map(({ name }) => name),
    call: async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent,
  };
}
