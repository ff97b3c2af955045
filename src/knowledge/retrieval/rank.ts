/** Ranks files and notes for a query by their words alone: text, defined names and path. */
import { occurrences, rarity, termWeight } from "../../search/bm25.js";
import { answer, findCandidates, type WeightedTerm } from "../../search/candidates.js";
import { fts5LookUp } from "../../search/fts5.js";
import { queryTerms, spacedTerms } from "../../search/terms.js";
import { sum, weightedSum } from "../../search/weighted-sum.js";
import { isNoteId } from "../ids.js";
import { eachOccurrence, pagesWith } from "../index/concordance.js";
import { modulePath } from "../index/imports.js";
import { chunkLengthUnit, type Entry, type IndexStore, marks, nameKey } from "../index/store.js";
import { kindSignals, outdatedPaths } from "./file-kinds.js";
import { type Signals, weights } from "./weights.js";

export interface Hit {
  entry: Entry;
  score: number;
  /** The share of the query that it has at all, from 0 to 1. */
  relevance: number;
  /** Positions of its matching chunks, best first, each with its score beside the best of any file. */
  chunks: { index: number; score: number }[];
}

export interface ParsedQuery {
  text: string;
  terms: WeightedTerm[];
  /** Words that are written like names in code. */
  identifiers: string[];
}

type Row = Entry & { names: string; symbolTerms: string; length: number; chunkLengths: Buffer };

/** Words that say that the question is about code, not which code. */
const aboutCode = new Set(
  queryTerms("handling logic implementation code function class method helper used work support main internal"),
);

const typicalChunkLength = 900;
const typicalSymbolLength = 300;

function identifiersIn(query: string): string[] {
  const words = query.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
  const isCodeLike = (word: string, at: number): boolean =>
    /\p{Ll}\p{Lu}|\p{L}_|^[_$]|\p{Lu}\p{Lu}\p{Ll}/u.test(word) || (at > 0 && /^\p{Lu}\p{Ll}/u.test(word));
  return [...new Set(words.length <= 2 && !/\s/.test(query.trim()) ? words : words.filter(isCodeLike))].slice(0, 8);
}

function gather(
  store: IndexStore,
  query: string,
  limit: number,
  extra: number[],
): { rows: Row[]; parsed: ParsedQuery } {
  const { sql } = store;
  const corpus = {
    base: 0,
    last: sql.value<number>("SELECT max(rowid) FROM entries") ?? 0,
    isNarrowed: false,
    size: sql.count("entries"),
  };
  const lookUp = fts5LookUp(sql, "postings", {});
  const terms = queryTerms(query).slice(0, 24);
  const find = (mark: string, count: number) =>
    answer(
      findCandidates(
        terms.map((term) => mark + term),
        corpus,
        count,
      ),
      lookUp,
    );
  const [text, symbols, paths] = [find("", 30 + limit), find(marks.symbol, 20 + limit), find(marks.path, 20)];
  const identifiers = identifiersIn(query);
  const definers = identifiers.flatMap((name) =>
    store.withTerm(marks.definition + nameKey(name), 15).map(({ rowid }) => rowid),
  );
  const rowids = new Set([...text.ids, ...symbols.ids, ...paths.ids, ...definers, ...extra]);
  const rows = sql.all<Row>(
    "SELECT rowid, id, path, stamp, hash, skipped, names, symbolTerms, length, chunkLengths FROM entries JOIN texts USING (rowid) WHERE rowid IN (SELECT value FROM json_each(?))",
    JSON.stringify([...rowids]),
  );
  // A word that no file has still counts as part of what was asked.
  const found = terms.map(
    (term) =>
      text.weighted.find((each) => each.term === term) ?? { term, prefix: false, weight: rarity(1, corpus.size) },
  );
  // In code, the rare words of a question are often its least telling ones ("plugged", "per"), so rarity is damped.
  const weighted = found.map((each) => ({ ...each, weight: (each.weight + 1) * (aboutCode.has(each.term) ? 0.4 : 1) }));
  return { rows, parsed: { text: query, terms: weighted, identifiers } };
}

function pagesOf({ sql }: IndexStore, rows: Row[], terms: WeightedTerm[]): Map<number, string> {
  const wanted = new Set(rows.flatMap(({ rowid }) => terms.flatMap(({ term }) => pagesWith(rowid, term))));
  const found = sql.all<{ rowid: number; page: string }>(
    "SELECT rowid, page FROM concordance WHERE rowid IN (SELECT value FROM json_each(?))",
    JSON.stringify([...wanted]),
  );
  return new Map(found.map(({ rowid, page }) => [rowid, page]));
}

/** How often each term stands in each chunk that has any. */
function countsByChunk(pages: Map<number, string>, rowid: number, query: WeightedTerm[]): Map<number, number[]> {
  const chunks = new Map<number, number[]>();
  query.forEach((term, at) => {
    const page = pagesWith(rowid, term.term)
      .map((each) => pages.get(each))
      .find(Boolean);
    eachOccurrence(page ?? "", term, (position) => {
      let counts = chunks.get(position);
      if (counts === undefined) {
        counts = new Array<number>(query.length).fill(0);
        chunks.set(position, counts);
      }
      counts[at] = (counts[at] as number) + 1;
    });
  });
  return chunks;
}

/** Names run words together and cut them short, so a term also counts inside a longer part, and by its start. */
function likeness(term: string, part: string): number {
  if (term === part) return 1;
  if (term.length >= 4 && part.includes(term)) return 0.7;
  if (part.length < 3 || part.length >= term.length) return 0;
  // `ctx`, `cfg` and `msg` leave out vowels and more.
  return term.startsWith(part) || (!/[aeiou]/.test(part) && new RegExp(`^${[...part].join(".*")}`).test(term))
    ? 0.6
    : 0;
}

function pathSignals(path: string, terms: WeightedTerm[], share: (values: number[]) => number): Signals {
  const stem = (path.endsWith(".go") ? path.slice(0, -3) : modulePath(path)).replace(/\.\w+$/, "");
  const cut = stem.lastIndexOf("/") + 1;
  const [name, folders] = [queryTerms(stem.slice(cut)), queryTerms(stem.slice(0, cut))];
  const within = (parts: string[]): number =>
    share(terms.map(({ term }) => Math.max(0, ...parts.map((part) => likeness(term, part)))));
  const matched = name.map((part) => Math.max(...terms.map(({ term }) => likeness(term, part))));
  const isWhole = name.length > 2 && matched[0] === 1;
  const parts = name.length > 2 ? matched.slice(1) : matched;
  return { name: within(name), nameMatched: isWhole ? 1 : sum(parts) / (parts.length || 1), folders: within(folders) };
}

function definitionSignals(
  { names }: Row,
  { text, identifiers, terms }: ParsedQuery,
  share: (values: number[]) => number,
): Signals {
  const lower = names.toLowerCase();
  const defines = (name: string): number => {
    const forms = [
      names.includes(`\n${name}\n`),
      names.includes(`\n$${name}\n`),
      names.includes(`\n.${name}\n`),
      lower.includes(`\n${name.toLowerCase()}\n`),
    ];
    return [1, 0.9, 0.6, 0.4][forms.indexOf(true)] ?? 0;
  };
  const defined = sum(identifiers.map(defines)) / (identifiers.length || 1);
  // The one name that says most of the query. Stems are matched by their start, which saves splitting every name.
  const byName = new Map<number, number[]>();
  terms.forEach(({ term }, position) => {
    const start = term.length > 4 ? term.replace(/i$/, "") : term;
    for (let at = start.length < 3 ? -1 : lower.indexOf(start); at !== -1; at = lower.indexOf(start, at + 1)) {
      const line = lower.lastIndexOf("\n", at);
      const present = byName.get(line) ?? terms.map(() => 0);
      byName.set(line, present.fill(1, position, position + 1));
    }
  });
  const bestSymbol = [...byName.values()].reduce((best, present) => Math.max(best, share(present)), 0);
  return { bestSymbol, [/\s/.test(text.trim()) ? "definesIdentifier" : "definesQuery"]: defined };
}

/** `meanings` are an embedding model's scores, by rowid. */
export function rank(
  store: IndexStore,
  query: string,
  limit: number,
  meanings = new Map<number, number>(),
): { hits: Hit[]; parsed: ParsedQuery } {
  const { rows, parsed } = gather(store, query, limit, [...meanings.keys()]);
  const { terms } = parsed;
  const totalWeight = sum(terms.map(({ weight }) => weight)) || 1;
  const share = (values: number[]): number =>
    sum(terms.map(({ weight }, at) => weight * Math.min(1, values[at] ?? 0))) / totalWeight;
  const bm25 = (counts: number[], relativeLength: number): number =>
    terms.reduce((total, { weight }, at) => total + weight * termWeight(counts[at] ?? 0, relativeLength), 0) /
    totalWeight;
  const outdated = outdatedPaths(
    rows.map(({ path }) => path),
    query,
  );
  const averageLength = sum(rows.map((row) => row.length)) / rows.length;

  const pages = pagesOf(store, rows, terms);
  const measured = rows.map((row) => {
    const byChunk = [...countsByChunk(pages, row.rowid, terms)].map(([index, counts]) => ({
      index,
      counts,
      score: bm25(counts, Math.max(0.5, ((row.chunkLengths[index] as number) * chunkLengthUnit) / typicalChunkLength)),
    }));
    byChunk.sort((a, b) => b.score - a.score || a.index - b.index);
    const totals = terms.map((_term, at) => byChunk.reduce((total, { counts }) => total + (counts[at] as number), 0));
    const inSymbols = terms.map(({ term, prefix }) => occurrences(row.symbolTerms, term, prefix));
    const inPath = spacedTerms(row.path);
    const signals: Signals = {
      bestChunk: byChunk[0]?.score ?? 0,
      otherChunks: sum(byChunk.slice(1, 4).map(({ score }) => score)) / 3,
      wholeFile: bm25(
        totals.map((count) => count / 3),
        row.length / averageLength,
      ),
      chunkCoverage: share(byChunk[0]?.counts ?? []),
      fileCoverage: share(totals),
      symbols: bm25(inSymbols, Math.sqrt(row.symbolTerms.length / typicalSymbolLength)),
      meaning: meanings.get(row.rowid) ?? 0,
    };
    // A note was written to be found, and its words are all that it has in place of names.
    const asNote = () => ({
      symbols: signals.bestChunk,
      bestSymbol: signals.chunkCoverage,
      otherChunks: signals.bestChunk,
      name: share(terms.map(({ term }) => occurrences(inPath, term))),
    });
    const asFile = () => ({
      ...definitionSignals(row, parsed, share),
      ...pathSignals(row.path, terms, share),
      ...kindSignals(row.path, query),
      outdated: Number(outdated.has(row.path)),
      size: Math.log(Math.min(Math.max(row.length, 200), 50_000) / 5000),
    });
    Object.assign(signals, isNoteId(row.id) ? asNote() : asFile());
    const { names: _names, symbolTerms: _symbolTerms, length: _length, chunkLengths: _chunkLengths, ...entry } = row;
    const relevance = Math.max(
      share(terms.map(({ term }, at) => totals[at] || occurrences(inPath, term))),
      signals.meaning ?? 0,
      signals.definesIdentifier ?? 0,
    );
    return { entry, signals, relevance, byChunk };
  });
  const best = Math.max(1e-9, ...measured.map(({ signals }) => signals.bestChunk ?? 0));
  const hits = measured.map(({ byChunk, signals, ...hit }) => ({
    ...hit,
    score: weightedSum(signals, weights),
    chunks: byChunk.slice(0, 6).map(({ index, score }) => ({ index, score: score / best })),
  }));
  return { hits: hits.sort((a, b) => b.score - a.score || (a.entry.path < b.entry.path ? -1 : 1)), parsed };
}
