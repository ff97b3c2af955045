import type { Shape } from "./shape.js";

function range(low: unknown, high: unknown, unit = ""): string | undefined {
  if (low !== undefined && high !== undefined) return `${low} to ${high}${unit}`;
  if (high !== undefined) return `at most ${high}${unit}`;
  return low === undefined ? undefined : `at least ${low}${unit}`;
}

/** A shape's limits and default in words, since several clients drop the keywords that state them. */
export function describeLimits({ limits, default: fallback }: Shape): string {
  // That a text or list may not be empty goes without saying.
  const beyondOne = (count: unknown): unknown => (Number(count) > 1 ? count : undefined);
  const parts = [
    range(limits.minimum, limits.maximum),
    limits.exclusiveMinimum !== undefined && `above ${limits.exclusiveMinimum}`,
    limits.exclusiveMaximum !== undefined && `below ${limits.exclusiveMaximum}`,
    limits.multipleOf !== undefined && `a multiple of ${limits.multipleOf}`,
    range(beyondOne(limits.minLength), limits.maxLength, " characters"),
    range(beyondOne(limits.minItems), limits.maxItems, " items"),
    limits.format !== undefined && `format ${limits.format}`,
    limits.pattern !== undefined && limits.pattern !== "\\S" && `matching ${limits.pattern}`,
    fallback !== undefined &&
      `default ${typeof fallback === "string" && fallback ? fallback : JSON.stringify(fallback)}`,
  ];
  const text = parts.filter(Boolean).join("; ");
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

export function sentences(...texts: (string | undefined | false)[]): string {
  const present = texts.filter((text): text is string => Boolean(text));
  return present
    .map((text, index) => (index === present.length - 1 || /[.!?]$/.test(text) ? text : `${text}.`))
    .join(" ");
}

/** A short name for a shape, such as `string[]` or `open | closed`. */
export function describeType(shape: Shape): string {
  if (shape.values)
    return shape.values.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join(" | ");
  const names = shape.types?.map((type) => {
    if (type !== "array") return type;
    const item = shape.items ? describeType(shape.items) : "any";
    return item.includes(" | ") ? `(${item})[]` : `${item}[]`;
  });
  return names ? names.join(" | ") || "never" : "any";
}
