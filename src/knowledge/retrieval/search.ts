import type { Citation, Depth, Seen } from "../../../generated/knowledge/types.js";
import type { Call } from "../call.js";
import { leadingLine } from "../parse/outline.js";
import { compose } from "./compose.js";
import { find, type OpenHit, type Passage, passageOf, seenList } from "./find.js";
import { bestSymbol, displayName, idOf, locationOf, overlap, tupleOf } from "./places.js";
import type { ParsedQuery } from "./rank.js";
import { bytesPerToken, linesWithin } from "./source.js";

const filesRead = 8;
const leastUsefulBytes = 200;

export const tokensFor = ({ max_tokens, detail_level }: Depth): number =>
  max_tokens ?? (detail_level === "detailed" ? 2000 : 800);

/** The best passages of the best files, where a file's second passage has to outdo the first of the next files. */
async function bestPassages(
  hits: AsyncGenerator<OpenHit>,
  query: ParsedQuery,
): Promise<{ hit: OpenHit; passage: Passage; relevance: number }[]> {
  const passages = [];
  let [top, files] = [Number.NaN, 0];
  for await (const hit of hits) {
    if (files === 0) top = hit.score;
    const fileShare = Math.exp((hit.score - top) / 4);
    const definition = hit.outline.symbols.find(({ name }) => query.identifiers.includes(name));
    const defining = definition && {
      index: hit.outline.chunks.findLastIndex((start) => start <= definition.line),
      score: hit.chunks[0]?.score ?? 1,
    };
    const chunks = [...(defining ? [defining] : []), ...hit.chunks.filter(({ index }) => index !== defining?.index)];
    for (const [place, { index, score }] of (chunks.length > 0 ? chunks : [{ index: 0, score: 1 }]).entries()) {
      passages.push({
        hit,
        passage: passageOf(hit, index),
        relevance: (fileShare * score * 0.75 ** place) / (chunks[0]?.score ?? 1),
      });
    }
    if (++files === filesRead) break;
  }
  return passages.filter(({ relevance }) => relevance >= 0.15).sort((a, b) => b.relevance - a.relevance);
}

/** The passage's lines that fit. If it must be cut, it starts near its best line. */
function excerpt(
  { lines }: OpenHit,
  { start, end }: Passage,
  query: ParsedQuery,
  bytes: number,
): { first: number; shown: string[]; whole: boolean } {
  const all = lines.slice(start - 1, end);
  while (all.length > 1 && !all.at(-1)?.trim()) all.pop();
  const fitting = linesWithin(all, bytes);
  if (fitting.length === all.length && fitting.at(-1) === all.at(-1)) return { first: start, shown: all, whole: true };
  const scores = all.map((line) => overlap(line.slice(0, 500), query));
  const best = start + scores.indexOf(Math.max(...scores));
  const first = best - start < fitting.length - 2 ? start : Math.max(start, leadingLine(lines, best), best - 3);
  return { first, shown: linesWithin(all.slice(first - start), bytes), whole: false };
}

export async function search(call: Call, text: string, tokens: number) {
  const { query, method, warnings, hits } = await find(call, text, filesRead);
  const [parts, keys]: [string[], string[]] = [[], []];
  const citations: Citation[] = [];
  const seen: NonNullable<Seen["seen"]> = [];
  let room = tokens * bytesPerToken;
  for (const { hit, passage, relevance } of await bestPassages(hits, query)) {
    const symbol = bestSymbol(
      hit.outline.symbols.filter(({ line }) => line <= passage.end),
      { ...query, text: `${text} ` },
      passage.start,
      passage.end,
    );
    const heading = (line: number): string =>
      `${locationOf(hit.entry, line)}${symbol ? ` (${displayName(symbol)})` : ""}`;
    const bytes = room - Buffer.byteLength(heading(passage.end)) - 10;
    if (parts.length > 0 && bytes < leastUsefulBytes) break;
    const { first, shown, whole } = excerpt(hit, passage, query, bytes);
    // A passage that was cut has not been seen whole.
    const key = whole ? passage.key : `${passage.key} ${first} ${shown.length}`;
    if (call.window.has(passage.key) || call.window.has(key)) {
      seen.push({ canonical_ids: tupleOf(hit.entry, symbol), location: locationOf(hit.entry, passage.start) });
      continue;
    }
    const part = [heading(first), ...shown, ...(whole ? [] : ["…"])].join("\n");
    room -= Buffer.byteLength(part) + 2;
    parts.push(part);
    keys.push(key);
    citations.push({
      canonical_id: idOf(hit.entry, symbol),
      name: symbol ? displayName(symbol) : hit.entry.path,
      location: locationOf(hit.entry, first),
      relevance: Number(relevance.toFixed(2)),
    });
  }
  const isEmpty = parts.length + seen.length === 0;
  const {
    text: written,
    verbatim,
    ...how
  } = await compose(call, text, parts.join("\n\n"), tokens, {
    method,
    warnings: isEmpty ? [...warnings, "no_context"] : warnings,
  });
  if (verbatim) call.window.add(keys);
  const answer =
    written ||
    (isEmpty
      ? "Nothing relevant was found."
      : "Nothing new: this conversation has the best passages already. `seen` lists them, and interpret gives any of them again.");
  return { answer, citations, ...seenList(seen, 10), ...how };
}
