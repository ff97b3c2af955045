/** Answers the questions that the graph can: where a name is defined, who uses it, and what it imports. */
import { preview } from "toolwright/runtime";
import type { Call, OutputOf } from "../call.js";
import { fileId } from "../ids.js";
import { Graph, type Node } from "./graph.js";
import { displayName, idOf, locationOf } from "./places.js";
import { docOf, signatureOf } from "./source.js";

type Entities = OutputOf<"question">["entities"];

interface Walked {
  heading: string;
  lines: { text: string; entity?: Entities[number] }[];
}

const subject = String.raw`(?:the |a )?(?:(?:function|class|method|type|file|module|struct|interface|constant|variable) )?[\x60'"]?([\p{L}\w$@./:#-]*[\p{L}\w$])(?:\(\))?[\x60'"]?(?: (?:function|class|method|type|file|module|struct|interface|constant|variable))?`;
const asker = String.raw`(?:who|what|which)(?: \w+)?`;
const forms: [keyof typeof walks, string][] = [
  ["imports", `${asker} does ${subject} (?:import|depend on|require|include)`],
  ["imports", `(?:what are the )?(?:imports|dependencies) of ${subject}`],
  ["users", `${asker} (?:uses?|calls?|references?|imports?|includes?|requires?|depends? on) ${subject}`],
  ["users", `where (?:is|are) ${subject} (?:used|called|referenced|imported)(?: from)?`],
  ["users", `(?:(?:find|list|show) (?:all )?)?(?:usages?|uses|users|callers|references) (?:of|to) ${subject}`],
  ["definition", `where(?: is| are|'s) ${subject}(?: (?:defined|declared|implemented))?`],
  ["definition", `(?:(?:find |show )?(?:the )?definition of|${asker} defines) ${subject}`],
];

function entityOf({ entry, symbol }: Pick<Node, "entry" | "symbol">, line = symbol?.line): Entities[number] {
  return {
    canonical_id: idOf(entry, symbol),
    name: symbol ? displayName(symbol) : entry.path,
    location: locationOf(entry, line),
  };
}

const looksLikePath = (name: string): boolean => /\/|\.(\w{1,4})$/.test(name);

const walks = {
  async definition(graph: Graph, name: string): Promise<Walked | undefined> {
    const files = looksLikePath(name) ? graph.filesNamed(name) : [];
    if (files.length > 0)
      return {
        heading: `${name} is at:`,
        lines: files.map((entry) => ({ text: locationOf(entry), entity: entityOf({ entry }) })),
      };
    const lines = (await graph.definitions(name, 10)).flatMap((node) => {
      const { entry, lines, symbol } = node;
      const text =
        symbol &&
        `${locationOf(entry, symbol.line)} ${preview(signatureOf(lines, symbol), 200)}\n  ${preview(docOf(lines, symbol), 200)}`;
      return text ? { text: text.trimEnd(), entity: entityOf(node) } : [];
    });
    return lines.length === 0 ? undefined : { heading: `${name} is defined at:`, lines };
  },

  async users(graph: Graph, name: string): Promise<Walked | undefined> {
    const [named] = graph.filesNamed(name);
    const [node] = named && looksLikePath(name) ? [] : await graph.definitions(name, 1);
    if (node?.symbol === undefined) {
      const lines = named && graph.importers(named).map((entry) => ({ text: entry.path, entity: entityOf({ entry }) }));
      return (
        lines && {
          heading: lines.length === 0 ? `No file imports ${named.path}.` : `${named.path} is imported by:`,
          lines,
        }
      );
    }
    const { found, unread } = await graph.references({ ...node, symbol: node.symbol }, 60);
    const lines: Walked["lines"] = found.map((use) => ({
      text: `${locationOf(use.entry, use.line)} ${preview(use.lines[use.line - 1]?.trim() ?? "", 120)}`,
      entity: entityOf(use, use.line),
    }));
    const defined = `${name} (${locationOf(node.entry, node.symbol.line)})`;
    const rest = unread > 0 ? ` (${unread} more files have the word)` : "";
    return {
      heading: found.length === 0 ? `No code names ${defined}${rest}.` : `${defined} is named at${rest}:`,
      lines,
    };
  },

  async imports(graph: Graph, name: string): Promise<Walked | undefined> {
    const id = graph.filesNamed(name)[0]?.id ?? (await graph.definitions(name, 1))[0]?.entry.id;
    const entry = id === undefined ? undefined : (await graph.open(id))?.entry;
    if (entry === undefined) return undefined;
    const { files, outside } = graph.imports(entry);
    const inside = files.map((path) => ({
      text: path,
      entity: { canonical_id: fileId(path), name: path, location: `${path}:1` },
    }));
    const lines = [...inside, ...outside.map((specifier) => ({ text: `${specifier} (not a file of this project)` }))];
    return { heading: lines.length === 0 ? `${entry.path} imports nothing.` : `${entry.path} imports:`, lines };
  },
};

/** Undefined for a question of another form, or about a name that the project does not have. */
export async function walkGraph(
  call: Call,
  question: string,
  tokens: number,
): Promise<{ summary: string; entities: Entities } | undefined> {
  const asked = question
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[?.! ]+$/, "");
  for (const [walk, form] of asked.length > 400 ? [] : forms) {
    const name = new RegExp(`^${form}$`, "iu").exec(asked)?.[1];
    const walked = name === undefined ? undefined : await walks[walk](new Graph(call.project), name);
    if (walked === undefined) continue;
    let room = tokens * 4 - Buffer.byteLength(walked.heading) - 30;
    const shown = walked.lines.filter(({ text }) => {
      room -= Buffer.byteLength(text) + 1;
      return room >= 0;
    });
    const more = walked.lines.length > shown.length ? [`and ${walked.lines.length - shown.length} more`] : [];
    const entities = [
      ...new Map(shown.flatMap(({ entity }) => (entity ? [[entity.canonical_id, entity] as const] : []))).values(),
    ].slice(0, 25);
    return { summary: [walked.heading, ...shown.map(({ text }) => text), ...more].join("\n"), entities };
  }
  return undefined;
}
