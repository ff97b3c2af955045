/** What both kinds of source are turned into, before it is fitted to clients and written. */
import { createHash } from "node:crypto";
import type { Effect, JsonObject } from "../../src/runtime/description.js";
import { longestNames } from "../check/portability.js";
import type { ErrorSource, RouteSource, ServerSource } from "../manifest.js";
import { kebabCase, pascalCase } from "../names.js";
import { AuthorError, suggest } from "../problems.js";
import type { Field } from "../schema/expand.js";
import type { Definitions, SchemaObject } from "../schema/schema.js";
import { type Note, type Report, Skip } from "./report.js";
import { withoutAccents } from "./text.js";

export interface DraftField extends Field {
  schema: SchemaObject;
}

export interface DraftTool {
  name: string;
  /** Its file's name comes from this. */
  group: string;
  description: string;
  hint?: string;
  effect: Effect;
  idempotent?: boolean;
  askPerson?: boolean;
  fields: Map<string, DraftField>;
  /** What holds for the input as a whole. */
  rules: SchemaObject;
  output: SchemaObject;
  example?: JsonObject;
  traits?: JsonObject;
  surfaces?: ServerSource["surfaces"];
  http?: RouteSource;
}

export interface Draft {
  server: ServerSource;
  errors?: Record<string, ErrorSource>;
  tools: DraftTool[];
  definitions: Definitions;
  serverSource?: string;
  readme?: string;
}

export interface Filters {
  tags?: string[];
  /** Operation ids or tool names. `*` matches anything. */
  operations?: string[];
}

/** An operation or a tool of the source. */
export interface Candidate {
  id: string;
  tags: string[];
}

function validName(id: string): string {
  if (/^[\w-]*[A-Za-z0-9][\w-]*$/.test(id)) return id;
  const name = withoutAccents(id).replace(/[^\w-]+/g, "_");
  return name.replace(/^[_-]+|[_-]+$/g, "") || "tool";
}

/** Those that any filter picks. A filter that picks nothing is a mistake. */
export function select<Each extends Candidate>(all: Each[], { tags = [], operations = [] }: Filters): Each[] {
  if (tags.length + operations.length === 0) return all;
  const pick = (kind: string, namesOf: (each: Each) => string[]) => (wanted: string) => {
    const pattern = new RegExp(`^${wanted.split(/\*+/).map(RegExp.escape).join(".*")}$`, "i");
    const picked = all.filter((each) => namesOf(each).some((name) => pattern.test(name)));
    if (picked.length > 0) return picked;
    const known = [...new Set(all.flatMap(namesOf))];
    const some = known.length > 0 ? `It has: ${known.slice(0, 50).join(", ")}.` : "It has none.";
    throw new AuthorError(`The source has no ${kind} "${wanted}". ${suggest(wanted, known, some)}`);
  };
  const picked = new Set([
    ...tags.flatMap(pick("tag", (each) => each.tags)),
    ...operations.flatMap(pick("operation", ({ id }) => [id, validName(id)])),
  ]);
  return all.filter((each) => picked.has(each));
}

/** Names that are valid, short enough and distinct in every derived spelling. One that is already so is kept. */
export function nameTools<Each extends Candidate>(all: Each[], server: string, report: Report): Map<Each, string> {
  const room = longestNames - server.length;
  const taken = new Set<string>();
  const claim = (name: string): boolean => {
    const spellings = [`type ${pascalCase(name)}`, `command ${kebabCase(name)}`];
    if (name.length > room || spellings.some((spelling) => taken.has(spelling))) return false;
    for (const spelling of spellings) taken.add(spelling);
    return true;
  };
  const kept = new Set(all.filter(({ id }) => validName(id) === id && claim(id)));
  const rename = ({ id }: Each): string => {
    const valid = validName(id);
    // The end of a long name is what tells it from its neighbours; the hash keeps it the same from run to run.
    const hash = createHash("sha256").update(id).digest("hex").slice(0, 4);
    const tail = /[_-].*/.exec(valid.slice(-Math.floor(room / 3)))?.[0] ?? "";
    const head = valid.slice(0, room - tail.length - 5).replace(/[_-]+$/, "");
    const wanted = valid.length > room ? `${head}${tail}_${hash}` : valid;
    let name = wanted;
    for (let number = 2; !claim(name); number++) name = `${wanted.slice(0, room - `_${number}`.length)}_${number}`;
    const cause =
      valid.length > room
        ? "is too long for some clients"
        : name === valid
          ? "has characters that clients refuse"
          : "is taken";
    report.about(id)("renamed", `the tool is ${name}, since this name ${cause}.`);
    return name;
  };
  return new Map(all.map((each) => [each, kept.has(each) ? each.id : rename(each)]));
}

/** The type names that the generator derives, and so no imported type can have. */
export function derivedTypeNames(tools: Iterable<string>): Set<string> {
  const derived = [...tools].flatMap((tool) => [`${pascalCase(tool)}Input`, `${pascalCase(tool)}Output`]);
  return new Set(["Envelope", "Traits", ...derived]);
}

/** Drafts each tool by itself, so that one which fails takes no other with it. */
export function draftEach<Each extends Candidate>(
  names: Map<Each, string>,
  report: Report,
  draft: (each: Each, name: string, note: Note) => DraftTool,
): DraftTool[] {
  return [...names].flatMap(([each, name]) => {
    try {
      return draft(each, name, report.about(name));
    } catch (error) {
      const { message } = error as Error;
      report.about(each.id)("skipped", error instanceof Skip ? `${message}.` : `it could not be read: ${message}.`);
      return [];
    }
  });
}
