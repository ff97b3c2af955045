import type { AdvertisedTool, Operation, ServerDescription } from "./description.js";

/** The part of a server that a user chose to offer. */
export interface Selection {
  readOnly?: boolean;
  /** Patterns for tool names; absent means every tool. */
  tools?: RegExp[];
  /** For each trait, a value that its list must hold. */
  traits?: Record<string, string>;
}

/** Tool names hold no slashes or brackets, so `*` and `?` are all that a pattern needs. */
export function toolPattern(glob: string): RegExp {
  const literal = glob.replace(/[^\w*?]/g, "\\$&");
  return new RegExp(`^${literal.replace(/\*+/g, ".*").replaceAll("?", ".")}$`);
}

/** Reads one `--tools`, which may be repeated. */
export function splitGlobs(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...value.split(",").map((glob) => glob.trim())];
}

export function isOffered(operation: Operation, { readOnly, tools, traits }: Selection): boolean {
  if (readOnly && operation.effect !== "read") return false;
  for (const trait in traits) if (![operation.traits?.[trait]].flat().includes(traits[trait])) return false;
  return tools?.some((pattern) => pattern.test(operation.tool)) ?? true;
}

export function offeredTools(description: ServerDescription, selection: Selection): AdvertisedTool[] {
  const overMcp = description.operations.filter((operation) => operation.surfaces?.includes("mcp") ?? true);
  const names = new Set(overMcp.filter((operation) => isOffered(operation, selection)).map(({ tool }) => tool));
  const variants = selection.readOnly ? description.readOnlyVariants : [];
  return description.tools
    .filter(({ name }) => names.has(name))
    .map((tool) => variants.find(({ name }) => name === tool.name) ?? tool);
}

/** The traits that a server's `serve` options select, given their values. */
export function selectedTraits(
  { options }: ServerDescription,
  values: Record<string, string | undefined>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(options).flatMap(([flag, { selects }]) =>
      selects && values[flag] ? [[selects, values[flag]]] : [],
    ),
  );
}
