import { preview } from "toolwright/runtime";
import { errors } from "../../../generated/knowledge/errors.js";
import type { Citation } from "../../../generated/knowledge/types.js";
import { queryTerms } from "../../search/terms.js";
import type { Call, InputOf, OutputOf } from "../call.js";
import { isNoteId } from "../ids.js";
import { layoutOf } from "../index/layout.js";
import type { CodeSymbol } from "../parse/outline.js";
import { compose } from "./compose.js";
import { Graph, type Node } from "./graph.js";
import { displayName, idOf, locationOf, overlap } from "./places.js";
import type { ParsedQuery } from "./rank.js";
import { docOf, signatureOf, withinTokens } from "./source.js";

function listed(label: string, items: string[], most: number): string[] {
  const more = items.length > most ? `, and ${items.length - most} more` : "";
  return items.length === 0 ? [] : [`${label}: ${items.slice(0, most).join(", ")}${more}`];
}

function memberLines({ lines }: Node, members: CodeSymbol[], query: ParsedQuery): string[] {
  const wanted = members
    .map((member) => ({ member, score: overlap(member.name, query) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 12);
  const described = wanted.map(
    ({ member }) =>
      `- ${preview(signatureOf(lines, member), 140)} (line ${member.line})${preview(docOf(lines, member).replace(/^./, " $&"), 120)}`,
  );
  return [...described, ...(members.length > wanted.length ? [`- and ${members.length - wanted.length} more`] : [])];
}

async function describe(graph: Graph, node: Node, query: ParsedQuery): Promise<string[]> {
  const { entry, lines, symbols, symbol } = node;
  const heading = `${locationOf(entry, symbol?.line)}${symbol ? ` ${symbol.kind} ${displayName(symbol)}` : ""}`;
  // Prose and data have no signatures: their text is the brief.
  if (symbol?.kind === "section") return [heading, ...lines.slice(symbol.line, symbol.end)];
  if (symbol === undefined && (isNoteId(entry.id) || symbols.every(({ kind }) => kind === "section")))
    return [heading, ...lines];

  const { files, outside } = graph.imports(entry);
  const neighbours = [
    ...listed("Its file imports", [...files, ...outside], 8),
    ...listed(
      "Its file is imported by",
      graph.importers(entry).map(({ path }) => path),
      5,
    ),
  ];
  if (symbol === undefined)
    return [
      heading,
      ...neighbours,
      ...memberLines(
        node,
        symbols.filter(({ owner }) => owner === undefined),
        query,
      ),
    ];
  const { found } = await graph.references({ ...node, symbol }, 15);
  const users = new Map(
    found
      .filter((use) => use.entry.id !== entry.id || use.line < symbol.line || use.line > symbol.end)
      .map((use) => [idOf(use.entry, use.symbol), use]),
  );
  const uses = [...users.values()]
    .sort((a, b) => Number(!a.symbol) - Number(!b.symbol))
    .map((use) => `${use.symbol ? `${displayName(use.symbol)} at ` : ""}${locationOf(use.entry, use.line)}`);
  const members = symbols.filter(({ owner }) => owner === symbol.name);
  const body =
    members.length === 0 && symbol.end > symbol.line
      ? ["Source:", ...lines.slice(symbol.line - 1, symbol.end)]
      : memberLines(node, members, query);
  return [
    heading,
    preview(signatureOf(lines, symbol), 400),
    preview(docOf(lines, symbol), 600),
    ...listed("Used by", uses, 5),
    ...neighbours,
    ...body,
  ].filter(Boolean);
}

function describeFolder({ project }: Call, folder: string): string[] {
  const paths = project.store.sql.column<string>(
    "SELECT path FROM entries WHERE id GLOB 'f*' AND path > @folder || '/' AND path < @folder || '0'",
    { folder },
  );
  const children = new Set(paths.map((path) => path.slice(folder.length + 1).replace(/\/.*/s, "/")));
  return [`${folder}/ folder`, ...listed("Contains", [...children], 60)];
}

export async function interpret(
  call: Call,
  { items, query: text, max_tokens: tokens = 800 }: InputOf<"interpret">,
): Promise<OutputOf<"interpret">> {
  const graph = new Graph(call.project);
  const query = {
    text: text ?? "",
    identifiers: [],
    terms: queryTerms(text ?? "").map((term) => ({ term, prefix: false, weight: 1 })),
  };
  const parts: { lines: string[]; citation: Citation }[] = [];
  const warnings: string[] = [];
  for (const tuple of items) {
    let part: (typeof parts)[number] | undefined;
    // A tuple leads from the outside in. If its symbol has gone, its file is still worth a brief.
    for (const id of tuple.toReversed()) {
      const folder = id.startsWith("d") ? layoutOf(call.project.store).folder(id) : undefined;
      const node = await graph.open(id);
      if (folder !== undefined)
        part = {
          lines: describeFolder(call, folder),
          citation: { canonical_id: id, name: folder, location: `${folder}/`, relevance: 1 },
        };
      if (node) {
        const name = node.symbol ? displayName(node.symbol) : node.entry.path;
        part = {
          lines: await describe(graph, node, query),
          citation: { canonical_id: id, name, location: locationOf(node.entry, node.symbol?.line), relevance: 1 },
        };
      }
      if (part) break;
      warnings.push(`Nothing has the id "${id}" now.`);
    }
    if (part) parts.push(part);
  }
  if (parts.length === 0) throw errors.entityNotFound({ id: items[0]?.at(-1) ?? "", field: "items" });

  // Each item gets an equal share of what the shorter ones before it have left.
  let room = tokens - parts.length;
  const briefs = new Map<object, string>();
  for (const part of parts.toSorted((a, b) => a.lines.join().length - b.lines.join().length)) {
    const brief = withinTokens(part.lines.join("\n").trim(), Math.floor(room / (parts.length - briefs.size)));
    room -= Math.ceil(Buffer.byteLength(brief) / 4);
    briefs.set(part, brief);
  }
  const excerpts = withinTokens(parts.map((part) => briefs.get(part)).join("\n\n"), tokens);
  const {
    text: brief,
    verbatim: _verbatim,
    ...how
  } = await compose(call, text ?? "What are these, and how do they fit together?", excerpts, tokens, {
    method: "graph",
    warnings,
  });
  return {
    brief,
    citations: parts.map(({ citation }) => citation),
    items,
    ...how,
    query: text && preview(text, 200),
    project_id: call.project.id,
  };
}
