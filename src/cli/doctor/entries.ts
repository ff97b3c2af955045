/** Every entry that runs Toolwright, under any name, in the user's files and the project's. */
import { existsSync } from "node:fs";
import { basename, isAbsolute, resolve } from "node:path";
import type { Environment } from "toolwright/runtime";
import { absolutePath, homeFolder } from "../../storage/home.js";
import { isInside, realPath } from "../../storage/roots.js";
import { type Client, knownClients } from "../install/clients.js";
import { ConfigFile } from "../install/config-file.js";
import { type Entry, readEntry, rootVariable, unreadableTo } from "../install/entries.js";
import { findHook, mentionsHook } from "../install/hook.js";
import { entryName, installableServers, optionValue, ownScript, typedWord } from "../install/launch.js";
import { placesOf } from "../install/scope.js";
import { type Check, type Finding, fault, faultFrom, ok, type Setup, skipped } from "./check.js";
import { checkNativeModule } from "./installation.js";

interface Place {
  client: Client;
  /** Set for a project's file. */
  root: string | undefined;
  file: string;
}

interface Found extends Place {
  name: string;
  entry: Entry;
}

const isOurVariable = ([name]: [string, unknown]): boolean =>
  /^(TOOLWRIGHT_|KYNVER_|CMOS_|CLAUDE_PROJECT_DIR$)/.test(name);
const isFolderVariable = ([name]: [string, unknown]): boolean =>
  /^(HOME|USERPROFILE|(LOCAL)?APPDATA|XDG_\w+)$/.test(name);
const only = <Value>(env: Record<string, Value>, isKept: (pair: [string, Value]) => boolean): Record<string, Value> =>
  Object.fromEntries(Object.entries(env).filter(isKept));
const isFixedPath = (path: string): boolean => !/\$\{|\{env:/.test(path);

function tieOf({ args, env, cwd }: Entry): string | undefined {
  const tie = optionValue(args, "--project-root") ?? env[rootVariable] ?? cwd;
  return tie !== undefined && isFixedPath(tie) ? tie : undefined;
}

const installCommand = ({ client, root }: Place, what: string): string =>
  `toolwright install ${client.name} ${what} ${root ? `--project ${typedWord(root)}` : "--user"}`;

function reinstall(found: Found): string {
  const server = installableServers.find((each) => entryName(each) === found.name);
  if (server) return `Run \`${installCommand(found, server)}\`.`;
  return `Correct the entry, or delete it and run \`toolwright install ${found.client.name}\`.`;
}

function missingProgram(node: string, script: string): string | undefined {
  if (isAbsolute(node) && !existsSync(node)) return `Its Node, ${node}, does not exist.`;
  return isFixedPath(script) && !existsSync(script) ? `Its script, ${script}, does not exist.` : undefined;
}

async function checkEntry(environment: Environment, found: Found, natives: Map<string, Finding>): Promise<Finding> {
  const { entry, root } = found;
  const { command, args, scriptAt } = entry;
  const here = { ...environment, cwd: root ?? homeFolder(environment) };
  const script = resolve(here.cwd, args[scriptAt] as string);
  const missing = missingProgram(command, script);
  if (missing) return fault(missing, reinstall(found));
  const given = tieOf(entry);
  const tie = given && realPath(absolutePath(here, given));
  if (tie && root && !(existsSync(tie) && isInside(root, tie)))
    return fault(`It is tied to ${tie}, and this project is at ${root}.`, reinstall(found));
  if (tie && !existsSync(tie))
    return fault(
      `It is tied to ${tie}, which does not exist.`,
      `Run \`toolwright install ${found.client.name} --project DIR\`.`,
    );
  if (args.includes("--http"))
    return fault("With --http it does not answer on stdin.", `Delete --http from ${found.file}.`);
  if (![command, script].every(isFixedPath))
    return skipped("Only the client can fill in its variables.", reinstall(found));

  // A project's file may have come with a clone, so it cannot have doctor run a program of its choice.
  const isNode =
    ["node", process.execPath].includes(command) ||
    (isAbsolute(command) && /^node(\.exe)?$/.test(basename(command)) && !isInside(here.cwd, realPath(command)));
  if (root && !(isNode && scriptAt === 0 && realPath(script) === realPath(ownScript())))
    return skipped("It was not started: it runs another program than this Toolwright.", reinstall(found));
  const env = root ? only(entry.env, isOurVariable) : entry.env;
  const folders = only(environment.env, isFolderVariable) as Record<string, string>;
  const { startEntry } = await import("./start-entry.js");
  const started = await startEntry({ command, args: args.with(scriptAt, script), env: { ...folders, ...env } });
  if ("cause" in started)
    return fault(`It does not start: ${started.cause}`, `Delete the entry from ${found.file}. ${reinstall(found)}`);
  if (command !== process.execPath || realPath(script) !== realPath(ownScript())) {
    const key = JSON.stringify([command, script]);
    const native = natives.get(key) ?? checkNativeModule(command, realPath(script));
    natives.set(key, native);
    if (native.status === "fault") return fault(native.message, reinstall(found));
  }
  return ok(`Starts, with ${started.tools} tools.`);
}

function checkHook(place: Place): Finding | undefined {
  const hook = mentionsHook(place.file) ? findHook(ConfigFile.open(place.file)) : undefined;
  if (hook === undefined) return undefined;
  // A script that the shell has yet to expand cannot be looked for.
  const missing = missingProgram(hook.node, isAbsolute(hook.script) ? hook.script : ownScript());
  return missing
    ? fault(missing, `Run \`${installCommand(place, "knowledge --hook")}\`.`)
    : ok("Its Node and script exist.");
}

/** An entry's settings are taken alone, so that a key in this shell never goes to an address in a file. */
function setupOf(environment: Environment, { entry, name, file, root }: Found): Setup {
  const cwd = root ?? homeFolder(environment);
  const tie = tieOf(entry) && absolutePath({ ...environment, cwd }, tieOf(entry) as string);
  const env = {
    ...only(environment.env, isFolderVariable),
    ...only(entry.env, isOurVariable),
    [rootVariable]: undefined,
  };
  return { ...environment, env, cwd, root: root ?? tie, source: `${name} of ${file}` };
}

export async function checkEntries(
  environment: Environment,
  project: string | undefined,
): Promise<{ checks: Check[]; setups: Setup[]; servingGame: Setup[] }> {
  const checks: Check[] = [];
  const found: Found[] = [];
  const reading = (file: string, read: () => void): void => {
    try {
      read();
    } catch (error) {
      checks.push({ area: "client", subject: file, ...faultFrom(error) });
    }
  };
  for (const client of Object.values(knownClients(environment))) {
    for (const root of project && client.project ? [undefined, project] : [undefined]) {
      const { configs, hooks = [] } = placesOf(client, root);
      for (const file of configs.filter((path) => existsSync(path)))
        reading(file, () => {
          const config = ConfigFile.open(file);
          for (const name of Object.keys(config.objectAt([client.key]))) {
            const entry = readEntry(config, client, name);
            if (entry) found.push({ client, root, file, name, entry });
          }
          const ignored = found.at(-1)?.file === file && unreadableTo(client, config);
          if (ignored) throw ignored;
        });
      for (const file of hooks)
        reading(file, () => {
          const finding = checkHook({ client, root, file });
          if (finding) checks.push({ area: "client", subject: `the prompt hook in ${file}`, ...finding });
        });
    }
  }

  const natives = new Map<string, Finding>();
  for (let at = 0; at < found.length; at += 4) {
    const batch = found.slice(at, at + 4).map(async (each): Promise<Check> => {
      return {
        area: "client",
        subject: `${each.name} in ${each.file}`,
        ...(await checkEntry(environment, each, natives)),
      };
    });
    checks.push(...(await Promise.all(batch)));
  }
  if (checks.length === 0)
    checks.push({
      area: "client",
      subject: "entries",
      ...skipped("No client has one.", "Run `toolwright install <client>`."),
    });
  const setups = found.map((each) => setupOf(environment, each));
  return { checks, setups, servingGame: setups.filter((_setup, at) => found[at]?.entry.args.includes("game")) };
}
