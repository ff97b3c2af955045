/** Reads a skill from a SKILL.md file as people really write one, or from JSON. */
import { isJsonObject, type JsonObject, parseJson } from "toolwright/runtime";
import { parseDocument } from "yaml";
import type { Skill } from "../../../generated/agents/types.js";
import { withPlainLineEnds } from "../../storage/files.js";

export type ParsedSkill = Required<Pick<Skill, "name" | "instructions">> &
  Partial<Pick<Skill, "slug" | "description" | "triggerRules" | "category" | "metadata">>;

/** The text is no skill, for the reason in its message. */
export class UnreadableSkill extends Error {}

const largestHeader = 64 * 1024;
const knownKeys = {
  name: ["name", "title"],
  slug: ["slug"],
  description: ["description", "summary"],
  category: ["category"],
  triggerRules: ["triggerrules", "triggers", "whentouse"],
  instructions: ["instructions", "content", "body"],
};

/** People write `description: Use when: ...` and the like, which YAML refuses or cuts at a `#`. Such a value is quoted whole. */
function quoteLooseValues(header: string): string {
  return header
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length))
    .replace(/^([\w -]+):[^\S\n]*(\S.*(?:\n[ ]+\S.*)*)$/gm, (entry, key: string, value: string) => {
      const isBlock = /^[|>][+-]?\d?[ \t]*(\n|$)/.test(value);
      const isWellFormed = /^["'[{]/.test(value) && parseDocument(`key: ${value}`).errors.length === 0;
      return isBlock || isWellFormed ? entry : `${key}: ${JSON.stringify(value.replace(/\s*\n\s*/g, " ").trim())}`;
    });
}

function readHeader(header: string): JsonObject {
  if (header.length > largestHeader) throw new UnreadableSkill("its header is over 64 KB");
  // Every value is read as text, so that `version: 1.10` stays what it says.
  const document = parseDocument(quoteLooseValues(header), { schema: "failsafe", logLevel: "error" });
  const [fault] = document.errors;
  if (fault) throw new UnreadableSkill(`its header is not YAML (${fault.message.split("\n")[0]})`);
  try {
    const values = document.toJS() ?? {};
    if (isJsonObject(values)) return values;
  } catch (error) {
    throw new UnreadableSkill(`its header is not YAML (${(error as Error).message})`);
  }
  throw new UnreadableSkill("its header is not a list of keys and values");
}

function splitMarkdown(text: string): { values: JsonObject; body: string } {
  if (!/^---[ \t]*\n/.test(text)) return { values: {}, body: text };
  const start = text.indexOf("\n");
  const end = /\n(---|\.\.\.)[ \t]*(\n|$)/.exec(text.slice(start));
  if (end === null) throw new UnreadableSkill("its header opens with --- and is never closed");
  return {
    values: readHeader(text.slice(start + 1, start + end.index + 1)),
    body: text.slice(start + end.index + end[0].length),
  };
}

function fromValues(values: JsonObject, body: string | undefined, fallbackName: string | undefined): ParsedSkill {
  const rest = new Map(Object.entries(values));
  const take = (field: keyof typeof knownKeys): unknown => {
    const key =
      knownKeys[field].flatMap((wanted) =>
        [...rest.keys()].filter((each) => each.toLowerCase().replace(/[-_ ]/g, "") === wanted),
      )[0] ?? "";
    const value = rest.get(key);
    rest.delete(key);
    return value;
  };
  const textOf = (value: unknown): string | undefined =>
    (typeof value === "string" ? value.trim() : value == null ? "" : JSON.stringify(value)) || undefined;
  const instructions = body?.trim() || textOf(take("instructions"));
  if (instructions === undefined) throw new UnreadableSkill("it has no instructions");
  const name = textOf(take("name")) ?? fallbackName ?? /^#{1,3}[ \t]+(.+)/m.exec(instructions)?.[1]?.trim();
  if (name === undefined)
    throw new UnreadableSkill("it has no name: neither in a header, nor as a heading, nor beside its content");
  const firstParagraph = instructions
    .split(/\n\s*\n/)
    .map((part) => part.replace(/^#.*\n?/, "").trim())
    .find(Boolean);
  const triggerRules = [take("triggerRules")].flat().flatMap((rule) => textOf(rule) ?? []);
  const found = {
    slug: textOf(take("slug")),
    description: textOf(take("description")) ?? firstParagraph?.slice(0, 300),
    category: textOf(take("category")),
  };
  return { name, instructions, ...found, triggerRules, metadata: rest.size > 0 ? Object.fromEntries(rest) : undefined };
}

/** One skill from Markdown. JSON may hold one, a list, or `{skills: [...]}`. */
export function parseSkills(content: string, fallbackName: string | undefined): ParsedSkill[] {
  const text = withPlainLineEnds(content).trim();
  if (!/^(\{|\[\s*[{\]])/.test(text)) {
    const { values, body } = splitMarkdown(text);
    return [fromValues(values, body, fallbackName)];
  }
  const json = parseJson(text);
  if (json === undefined) throw new UnreadableSkill("it starts like JSON but is not valid JSON");
  const entries = [isJsonObject(json) && Array.isArray(json.skills) ? json.skills : json].flat();
  if (entries.length === 0 || !entries.every(isJsonObject))
    throw new UnreadableSkill("its JSON holds no skill objects");
  const isWrappedFile = (entry: JsonObject): boolean =>
    typeof entry.content === "string" && (Object.keys(entry).length === 1 || /^\s*---/.test(entry.content));
  return entries.flatMap((entry) =>
    isWrappedFile(entry)
      ? parseSkills(entry.content as string, typeof entry.name === "string" ? entry.name : fallbackName)
      : fromValues(entry, undefined, fallbackName),
  );
}
