import { readFileSync } from "node:fs";
import { Argument, type Command, Option } from "commander";
import type { CommandEntry, CommandFlag, JsonObject } from "../description.js";
import { CallFailure } from "../errors.js";
import { isJsonObject, parseJson } from "../json.js";
import { offerValues } from "./completion.js";

function flagValue({ kind }: CommandFlag, given: string, earlier: unknown): unknown {
  if (kind === "value") return given;
  const parsed = parseJson(given);
  const losesDigits = /^-?\d+$/.test(given) && !Number.isSafeInteger(parsed);
  if (kind === "json") return parsed === undefined || losesDigits ? given : parsed;
  return [...((earlier as unknown[] | undefined) ?? []), ...(Array.isArray(parsed) ? parsed : [given])];
}

function readArgsOption(given: string | undefined): JsonObject {
  if (given === undefined) return {};
  const parsed = parseJson(given === "-" ? new TextDecoder().decode(readFileSync(0)) : given);
  if (isJsonObject(parsed)) return parsed;
  throw new CallFailure("invalidArgument", {
    message: "--args is not a JSON object.",
    suggestion: `Write it as --args '{"name": "value"}', or give - to read it from stdin.`,
    field: "--args",
  });
}

/** Declares an operation's flags and positional arguments, and returns a way to read them as its input. */
export function declareArguments(command: Command, entry: CommandEntry): () => JsonObject {
  // Commander would rename the keys, so values are gathered here under the fields' own names.
  const values = new Map<string, unknown>();
  const declare = (option: Option, field: string, read: (given: string) => unknown): void => {
    option.attributeName = () => `field:${option.long}`;
    option.negate = false;
    command.addOption(option).on(`option:${option.name()}`, (given: string) => values.set(field, read(given)));
  };
  const flags = entry.flags ?? [];
  for (const flag of flags) {
    const usage = flag.kind === "list" ? " May be repeated." : flag.isOn ? ` --no-${flag.flag} turns it off.` : "";
    const description = (flag.description + usage).trim();
    for (const name of [flag.flag, ...(flag.aliases ?? [])]) {
      const hidden = name !== flag.flag;
      if (flag.kind === "switch") {
        declare(new Option(`--${name}`, description).hideHelp(hidden), flag.field, () => true);
        declare(new Option(`--no-${name}`).hideHelp(), flag.field, () => false);
      } else {
        const option = new Option(`--${name} <${flag.kind === "json" ? "json" : "value"}>`, description);
        offerValues(option, flag.values);
        declare(option.hideHelp(hidden), flag.field, (given) => flagValue(flag, given, values.get(flag.field)));
      }
    }
  }
  const positional = (entry.positional ?? []).map((field) => flags.find((flag) => flag.field === field) as CommandFlag);
  for (const flag of positional)
    command.addArgument(offerValues(new Argument(`[${flag.flag}]`, `the same as --${flag.flag}`), flag.values));
  command
    .option("--args <json>", "the fields as one JSON object (- reads stdin); flags override it")
    .option("--json", "print exactly what the MCP tool returns");

  return () => {
    positional.forEach((flag, index) => {
      const given = command.args[index];
      if (given === undefined) return;
      if (values.has(flag.field)) {
        const message = `"${flag.field}" was given both by position and as --${flag.flag}.`;
        throw new CallFailure("invalidArgument", { message, suggestion: "Give it once.", field: flag.field });
      }
      values.set(flag.field, flagValue(flag, given, undefined));
    });
    const fields = { ...readArgsOption(command.opts().args), ...Object.fromEntries(values) };
    return entry.action === undefined ? fields : { ...fields, action: entry.action };
  };
}
