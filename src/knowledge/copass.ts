/** Wrapper mode: each tool runs the `copass` command of its name. The arguments come from the generated command table. */

import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { type CallContext, type Environment, echo, isJsonObject, type JsonObject, parseJson } from "toolwright/runtime";
import { commands } from "../../generated/knowledge/commands.js";
import { errors } from "../../generated/knowledge/errors.js";
import type { Traits } from "../../generated/knowledge/types.js";
import { readTextIfThere } from "../storage/files.js";
import { setting } from "../storage/home.js";
import { onWindowsPath } from "./programs.js";

function argumentsFor(tool: string, fields: string[], input: JsonObject): string[] {
  const { name = tool, positional = [], flags = [] } = commands.find((command) => command.tool === tool) ?? {};
  const given = fields.filter((field) => input[field] !== undefined && input[field] !== false);
  const textOf = (field: string): string =>
    typeof input[field] === "string" ? input[field] : JSON.stringify(input[field]);
  const placed = given.filter((field) => positional.includes(field)).map(textOf);
  const named = given
    .filter((field) => !positional.includes(field))
    .flatMap((field) => {
      const flag = `--${flags.find((each) => each.field === field)?.flag}`;
      if (input[field] === true) return flag;
      return textOf(field).startsWith("-") ? `${flag}=${textOf(field)}` : [flag, textOf(field)];
    });
  // After `--`, text that starts with a hyphen is not taken for an option.
  return placed.some((text) => text.startsWith("-"))
    ? [name, ...named, "--json", "--", ...placed]
    : [name, ...placed, ...named, "--json"];
}

/** npm's `copass.cmd` needs a shell, which would read the user's text as commands. The script that it starts does not. */
function program(environment: Environment): [string, ...string[]] {
  if (process.platform !== "win32") return ["copass"];
  const found = onWindowsPath(environment, "copass.exe", "copass.cmd");
  if (found?.endsWith(".exe")) return [found];
  const home = found && join(dirname(found), "node_modules", "@copass", "cli");
  const described = home && parseJson(readTextIfThere(join(home, "package.json")) ?? "");
  const bin = isJsonObject(described) && (isJsonObject(described.bin) ? described.bin.copass : described.bin);
  if (!home || typeof bin !== "string") throw errors.backendNotFound({});
  return [process.execPath, join(home, bin)];
}

export function runCopass(
  environment: Environment,
  root: string,
  input: JsonObject,
  { operation, signal }: CallContext,
): Promise<JsonObject> {
  const [file, ...leading] = program(environment);
  const args = argumentsFor(operation.tool, (operation.traits as Traits | undefined)?.copass ?? [], input);
  const command = args[0] as string;
  if (args.some((text) => text.includes("\0") || Buffer.byteLength(text) > 100_000)) {
    throw errors.invalidArgument({
      message: "A command line cannot carry this text: it is over 100 KB or holds a NUL.",
      suggestion: "Put it in a file, and ingest that.",
    });
  }
  const seconds =
    Number(setting(environment, "TOOLWRIGHT_COPASS_TIMEOUT_SECONDS")) || (command === "index" ? 1800 : 55);
  const options = {
    cwd: root,
    env: environment.env,
    timeout: Math.ceil(seconds * 1000),
    killSignal: "SIGKILL",
    windowsHide: true,
    maxBuffer: 16 << 20,
    signal,
  } as const;
  return new Promise((resolve, reject) => {
    const child = execFile(file, [...leading, ...args], options, (error, stdout, stderr) => {
      const result = parseJson(stdout);
      if (error?.code === "ENOENT" || error?.code === "EACCES") reject(errors.backendNotFound({}));
      else if (signal.aborted) reject(error);
      else if (error?.killed && typeof error.code !== "string") reject(errors.backendTimeout({ command, seconds }));
      else if (error)
        reject(
          errors.backendFailed({
            command,
            reason: `failed (${error.code ?? error.signal}): ${echo((stderr || stdout).trim())}`,
          }),
        );
      else if (isJsonObject(result)) resolve(result);
      else if (Array.isArray(result)) resolve({ results: result });
      else reject(errors.backendFailed({ command, reason: `did not print JSON: ${echo(stdout.trim())}` }));
    });
    child.stdin?.end();
  });
}
