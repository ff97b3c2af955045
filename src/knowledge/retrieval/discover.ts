import { echo, preview, withinBudget } from "toolwright/runtime";
import type { Seen } from "../../../generated/knowledge/types.js";
import type { Call, OutputOf } from "../call.js";
import { isNoteId } from "../ids.js";
import { find, type OpenHit, type Passage, passageOf, seenList } from "./find.js";
import { bestSymbol, displayName, locationOf, overlap, tupleOf } from "./places.js";
import type { ParsedQuery } from "./rank.js";
import { docOf } from "./source.js";

type Menu = OutputOf<"discover">;

const bytesPerItem = 400;

function bestLine(lines: string[], { start, end }: Passage, query: ParsedQuery): number {
  const scores = lines.slice(start - 1, end).map((line) => overlap(line.slice(0, 500), query));
  return start + scores.indexOf(Math.max(...scores));
}

function describe(hit: OpenHit, passage: Passage, query: ParsedQuery): { tuple: string[]; line: number; gist: string } {
  const { entry, lines, outline } = hit;
  const symbol = bestSymbol(outline.symbols, query, passage.start, passage.end);
  const doc = symbol && symbol.kind !== "section" ? docOf(lines, symbol) : "";
  const line =
    symbol && (doc || symbol.line >= passage.start || query.identifiers.includes(symbol.name))
      ? symbol.line
      : bestLine(lines, passage, query);
  const quoted = symbol && symbol.kind !== "section" ? doc : (lines[bestLine(lines, passage, query) - 1] ?? "").trim();
  const label = symbol
    ? `${symbol.kind} ${displayName(symbol)}`
    : isNoteId(entry.id) && !quoted.startsWith(entry.path.replace(/…$/, ""))
      ? entry.path
      : "";
  return { tuple: tupleOf(entry, symbol), line, gist: [label, quoted].filter(Boolean).join(": ") };
}

/** `leastRelevance` is raised by the prompt hook, which nobody asked and so should speak only when sure. */
export async function discover(call: Call, text: string, limit: number, leastRelevance?: number): Promise<Menu> {
  const { query, method, warnings, hits } = await find(call, text, limit, leastRelevance);
  const items: Menu["items"] = [];
  const seen: NonNullable<Seen["seen"]> = [];
  const keys: string[] = [];
  let top: number | undefined;
  for await (const hit of hits) {
    const { entry } = hit;
    top ??= hit.score;
    const passage = passageOf(hit, hit.chunks[0]?.index ?? 0);
    const { tuple, line, gist } = describe(hit, passage, query);
    const menuKey = `menu ${entry.id} ${entry.hash} ${passage.start}`;
    if (call.window.has(menuKey) || call.window.has(passage.key)) {
      seen.push({ canonical_ids: tuple, location: locationOf(entry, line) });
      continue;
    }
    keys.push(menuKey);
    const score = Number((Math.sqrt(Math.exp((hit.score - top) / 3)) * 0.99).toFixed(2));
    const isNote = isNoteId(entry.id);
    items.push({
      id: entry.id,
      canonical_ids: tuple,
      file_paths: isNote ? [] : [entry.path],
      summary: `${isNote ? "note" : `line ${line}`} > ${gist}`,
      score,
    });
    if (items.length === limit) break;
  }
  call.window.add(keys);
  const nothing = seen.length > 0 ? "Nothing new: see `seen`." : "Nothing relevant was found.";
  const fixed = {
    header: items.length > 0 ? "Best first." : nothing,
    ...{
      count: items.length,
      next_steps:
        items.length + seen.length > 0
          ? "interpret on canonical_ids, or search for passages"
          : "Try other words, or entities for a name",
    },
    ...{ method, warnings: warnings.length > 0 ? warnings : undefined, project_id: call.project.id },
  };
  const build = (length: number): Menu => ({
    ...fixed,
    items: items.map((item) => ({ ...item, summary: preview(item.summary, Math.min(length + 10, 170)) })),
    ...seenList(seen, length > 15 ? Math.max(limit, 5) : 1),
    query: preview(echo(text), length + 10),
  });
  return withinBudget(build, Math.max(limit, 5) * bytesPerItem);
}
