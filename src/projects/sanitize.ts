/** Models sometimes let the markup of their tool call run into a text argument. */
import { type InputShape, isJsonObject, type JsonObject } from "toolwright/runtime";
import { errors } from "../../generated/projects/errors.js";

export interface Cut {
  field: string;
  reason: string;
  removed: string;
}

const tag = /<\/?(?:\w+:)?(content|parameter|invoke|function_calls)(?=[\s>/]|$)/;
// Code is matched first, so that a tag inside it is passed over.
const codeOrTag = new RegExp(`\`\`\`[^]*?\`\`\`|~~~[^]*?~~~|\`\`[^\`\\n].*?\`\`|\`[^\`\\n]+\`|${tag.source}`, "g");
const openedParameter = /<(?:\w+:)?parameter\s+name=["']?(\w+)|<(\w+)>/g;

function cutText(text: string, field: string, missing: string[], cuts: Cut[]): string {
  const found = tag.test(text) ? [...text.matchAll(codeOrTag)].find((match) => match[1] !== undefined) : undefined;
  if (found === undefined) return text;
  const kept = text.slice(0, found.index).trimEnd();
  const removed = text.slice(found.index);
  const swallowed = [...removed.matchAll(openedParameter)]
    .map((match) => match[1] ?? match[2])
    .find((name) => missing.includes(name as string));
  if (swallowed !== undefined || kept === "") {
    throw errors.invalidParameter({
      message: swallowed
        ? `"${field}" has swallowed the parameter "${swallowed}", which would be lost.`
        : `"${field}" starts with tool-call markup.`,
      suggestion:
        "Nothing was written. Repeat the call with each parameter on its own, and put a tag that belongs to the text in backticks.",
      field,
    });
  }
  cuts.push({
    field,
    removed,
    reason: `Cut at a stray <${found[1]}> tag; ${removed.length} characters went to the audit log instead. Put such a tag in backticks to keep it.`,
  });
  return kept;
}

/** `input` with each text cut at its first stray tag. Refuses the call if that would lose a parameter. */
export function sanitize<Input>(input: Input, shape: InputShape): { input: Input; cuts: Cut[] } {
  const cuts: Cut[] = [];
  const missing = Object.entries(shape.fields ?? {})
    .filter(([name, field]) => field.default !== undefined || !(name in (input as JsonObject)))
    .map(([name]) => name);
  const visit = (value: unknown, field: string): unknown => {
    if (typeof value === "string") return cutText(value, field, missing, cuts);
    if (Array.isArray(value)) return value.map((item, index) => visit(item, `${field}[${index}]`));
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, visit(item, field ? `${field}.${name}` : name)]),
    );
  };
  return { input: visit(input, "") as Input, cuts };
}
