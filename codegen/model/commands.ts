import type { CommandEntry, CommandFlag, JsonObject } from "../../src/runtime/description.js";
import { claimName, kebabCase } from "../names.js";
import { type Place, type Problems, suggest } from "../problems.js";
import { describeLimits, sentences } from "../schema/describe.js";
import { admits, type Shape } from "../schema/shape.js";
import { type CommandModel, isOn, type OperationModel, type ServerModel, type ToolModel } from "./model.js";

function flagKind(shape: Shape): CommandFlag["kind"] {
  const types = shape.types?.filter((type) => type !== "null").join();
  if (types === "boolean") return "switch";
  const { items } = shape;
  if (types === "array" && items?.types && !admits(items, "object") && !admits(items, "array")) return "list";
  return types === "string" || types === "number" || types === "integer" ? "value" : "json";
}

function buildFlags({ shape }: OperationModel): CommandFlag[] {
  const taken = new Set(["args", "json", "help"]);
  const fields = Object.entries(shape.fields ?? {});
  const claim = (name: string, field: Shape): string => {
    const wanted = kebabCase(name) || "field";
    const negation = (flag: string): string[] => (flagKind(field) === "switch" ? [`no-${flag}`] : []);
    const free = [wanted, ...negation(wanted)].every((flag) => !taken.has(flag));
    const flag = claimName(free ? wanted : `${wanted}-field`, taken, "-");
    for (const negated of negation(flag)) taken.add(negated);
    return flag;
  };
  const names = fields.map(([name, field]) => claim(name, field));
  return fields.map(([name, field], index) => {
    const kind = flagKind(field);
    const aliases = (field.aliases ?? [])
      .filter((alias) => !taken.has(kebabCase(alias)))
      .map((alias) => claim(alias, field));
    const values = (field.values ?? field.items?.values)?.filter((value) => value !== null);
    const description = sentences(
      shape.required.includes(name) && "Required",
      field.description,
      kind !== "switch" && values && `One of: ${values.join(", ")}.`,
      describeLimits(field),
    );
    return {
      field: name,
      flag: names[index] as string,
      ...(aliases.length > 0 && { aliases }),
      kind,
      description,
      values: kind === "switch" ? undefined : values?.map(String),
      isOn: (kind === "switch" && field.default === true) || undefined,
    };
  });
}

function parsesAsJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The arguments that give an operation this input. What no flag can say travels in `--args`. */
export function commandArguments({ flags = [], positional = [] }: CommandEntry, input: JsonObject): string[] {
  const rest = new Map(Object.entries(input));
  const words: string[] = [];
  for (const field of positional) {
    const value = rest.get(field);
    const isPlain =
      flags.find((flag) => flag.field === field)?.kind === "value" && value !== undefined && value !== null;
    if (!isPlain || String(value).startsWith("-")) break;
    words.push(String(value));
    rest.delete(field);
  }
  for (const [field, value] of [...rest]) {
    const { flag, kind } = flags.find((candidate) => candidate.field === field) ?? {};
    if (flag === undefined || (value === null && kind !== "json")) continue;
    rest.delete(field);
    const asText = (item: unknown): boolean => typeof item === "string" && !parsesAsJson(item);
    if (kind === "switch") words.push(value ? `--${flag}` : `--no-${flag}`);
    else if (kind === "value" || (kind === "json" && asText(value))) words.push(`--${flag}`, String(value));
    else if (kind === "list" && (value as unknown[]).length > 0 && (value as unknown[]).every(asText)) {
      words.push(...(value as string[]).flatMap((item) => [`--${flag}`, item]));
    } else words.push(`--${flag}`, JSON.stringify(value));
  }
  return rest.size === 0 ? words : [...words, "--args", JSON.stringify(Object.fromEntries(rest))];
}

export function shellLine(words: string[]): string {
  return words.map((word) => (/^[\w./:=@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

function operationCommand(
  operation: OperationModel,
  words: string[],
  program: string[],
  problems: Problems,
): CommandEntry {
  const flags = buildFlags(operation);
  const { positional } = operation.source;
  const fields = flags.map(({ field }) => field);
  positional?.forEach((field, index) => {
    if (fields.includes(field)) return;
    const remedy = suggest(field, fields, "Add it to the input.");
    problems.report(operation.place.at("positional", index), `"${field}" is not an input field. ${remedy}`);
  });
  const { tool, action, description, examples } = operation;
  const entry: CommandEntry = { name: words.at(-1) as string, description, tool, action, positional, flags };
  const example = examples[0] && shellLine([...program, ...words, ...commandArguments(entry, examples[0].input)]);
  return { ...entry, example };
}

/** The CLI table: a command for each tool, with a subcommand for each action. */
export function buildCommands(
  tools: ToolModel[],
  program: string[],
  problems: Problems,
): Pick<ServerModel, "commands" | "commandOf"> {
  const commandOf = new Map<OperationModel, CommandModel>();
  const namer = (reserved: string[]) => {
    const taken = new Set<string>();
    return (written: string | undefined, derivedFrom: string, place: Place): string => {
      const derived = kebabCase(derivedFrom);
      const name = written ?? (reserved.includes(derived) ? `${derived}-tool` : derived);
      if (taken.has(name) || reserved.includes(name))
        problems.report(place, `the command "${name}" is taken. Set "command" to another name.`);
      taken.add(name);
      return name;
    };
  };
  const toolName = namer(program.length === 1 ? ["help", "serve"] : ["help"]);
  const commands = tools.flatMap((tool): CommandEntry[] => {
    const operations = tool.operations.filter((operation) => isOn(operation, "cli"));
    if (operations.length === 0) return [];
    const name = toolName(tool.source.command, tool.stem, tool.place);
    const actionName = namer(["help"]);
    const entries = operations.map((operation) => {
      const { action, source, place } = operation;
      const words = action === undefined ? [name] : [name, actionName(source.command, action, place)];
      const entry = operationCommand(operation, words, program, problems);
      commandOf.set(operation, { words, entry });
      return entry;
    });
    const hasActions = operations[0]?.action !== undefined;
    return hasActions
      ? [{ name, description: tool.source.description ?? "", tool: tool.name, subcommands: entries }]
      : entries;
  });
  return { commands, commandOf };
}
