import { readFileSync } from "node:fs";
import { join } from "node:path";
import { namesIn, withPlainLineEnds } from "../storage/files.js";
import { sha256 } from "../storage/hash.js";
import { packagePath } from "../storage/package-files.js";

export interface RuntimeSource {
  /** Names this exact runtime: its folder in the game root, and what the inbox checks the resident one against. */
  tag: string;
  sha256: string;
  manifestSha256: string;
  dispatcher: string;
  installer: string;
}

function modulesIn(folder: string, prefix: string): [name: string, source: string][] {
  const path = packagePath(folder);
  const files = namesIn(path).filter((file) => file.endsWith(".lua"));
  return files
    .sort()
    .map((file) => [prefix + file.slice(0, -4), withPlainLineEnds(readFileSync(join(path, file), "utf8"))]);
}

/** The game has no `require`, so the modules become one file, each as a function that gets `use` to load the others. */
function assemble(): RuntimeSource {
  const modules = new Map([
    ...modulesIn("src/game/lua", ""),
    ...modulesIn("src/game/lua/domains", "domains/"),
    ...modulesIn("generated/game", "generated/"),
  ]);
  const installer = modules.get("install") as string;
  modules.delete("install");
  const withHandlers = [...modules.keys()].filter((name) => /^(domains\/|batch$|situation$|selftest$)/.test(name));
  const body = [
    "local modules, loaded = {}, {}",
    "local function use(name)",
    "  if loaded[name] == nil then loaded[name] = modules[name](use) end",
    "  return loaded[name]",
    "end",
    ...[...modules].map(([name, source]) => `modules["${name}"] = function(...)\n${source}\nend`),
    ...withHandlers.map((name) => `use("jobs").register(use("${name}"))`),
  ].join("\n");
  const hash = sha256(body + installer);
  const tag = hash.slice(0, 16);
  return {
    tag,
    sha256: hash,
    manifestSha256: sha256(modules.get("generated/operations") as string),
    dispatcher: `${body}\nCMOAgentBridgeRuntime = use("runtime")\nCMOAgentBridgeRuntime.tag = "${tag}"\n`,
    installer,
  };
}

let assembled: RuntimeSource | undefined;

export function runtimeSource(): RuntimeSource {
  assembled ??= assemble();
  return assembled;
}
