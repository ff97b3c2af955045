/**
 * Finds the documents worth scoring, at a cost that does not grow with the store: all matches of rare terms,
 * the newest of common ones, and documents that have every term. It asks for lists of ids and knows no database.
 */
import { rarity } from "./bm25.js";

export interface Term {
  term: string;
  /** Whether it also matches longer terms. */
  prefix: boolean;
}

export interface WeightedTerm extends Term {
  weight: number;
}

/** Asks for the ids of documents that have all of `terms`, newest first unless said otherwise. */
export interface Lookup {
  terms: Term[];
  /** False when the query's narrowing filters are to be left out. */
  narrowed: boolean;
  limit: number;
  oldestFirst?: boolean;
}

export interface Corpus {
  /** The documents' ids are above `base` and at most `last`, and grow with time. */
  base: number;
  last: number;
  /** How many there are, if their ids have many gaps. */
  size?: number;
  /** Whether the query has filters that leave out much. A term's rarity is judged without them. */
  isNarrowed: boolean;
}

export interface Candidates {
  /** The terms that some document has, rarest first. */
  weighted: WeightedTerm[];
  /** The most promising first. */
  ids: number[];
  /** How many matching documents were seen. */
  matches: number;
}

export type Search<Result> = Generator<Lookup, Result, number[]>;

const matchesPerTerm = 500;
const sampledForRarity = 200;
const leadingTerms = 12;

function* weigh(
  term: Term,
  { base, last, size = last - base, isNarrowed }: Corpus,
): Search<(WeightedTerm & { ids?: number[] }) | undefined> {
  const limit = isNarrowed ? sampledForRarity : matchesPerTerm;
  const ids = yield { terms: [term], narrowed: false, limit };
  if (ids.length === 0) return undefined;
  // A full sample reaches back only so far, and the rest of the store is taken to be alike.
  const frequency = ids.length < limit ? ids.length : (limit * (last - base)) / (last - (ids.at(-1) as number) + 1);
  return { ...term, weight: rarity(Math.min(frequency, size), size), ids: isNarrowed ? undefined : ids };
}

/** The `count` highest estimates, and among equals the newest, without sorting the many that are far behind. */
function best(estimates: Map<number, number>, count: number): number[] {
  const least = Float64Array.from(estimates.values()).sort()[Math.max(0, estimates.size - count)] ?? 0;
  const contenders: [number, number][] = [];
  estimates.forEach((estimate, id) => {
    if (estimate >= least) contenders.push([id, estimate]);
  });
  return contenders
    .sort((a, b) => b[1] - a[1] || b[0] - a[0])
    .slice(0, count)
    .map(([id]) => id);
}

export function* findCandidates(terms: string[], corpus: Corpus, count: number): Search<Candidates> {
  const weighted = [];
  for (const term of terms) {
    const mayBeUnfinished = terms.length <= 4 && term.length >= 3;
    const found =
      (yield* weigh({ term, prefix: false }, corpus)) ??
      (mayBeUnfinished && (yield* weigh({ term, prefix: true }, corpus)));
    if (found) weighted.push(found);
  }
  const leading = weighted.sort((a, b) => b.weight - a.weight).slice(0, leadingTerms);
  const estimates = new Map<number, number>();
  const cutShort: WeightedTerm[] = [];
  for (const each of leading) {
    const ids = each.ids ?? (yield { terms: [each], narrowed: true, limit: matchesPerTerm });
    for (const id of ids) estimates.set(id, (estimates.get(id) ?? 0) + each.weight);
    if (ids.length === matchesPerTerm) cutShort.push(each);
  }
  // An old document is in no common term's newest matches, however many of those terms it has.
  const combinations = cutShort.length === leading.length ? [leading] : [cutShort, leading];
  for (const together of cutShort.length === 0 ? [] : combinations.filter(({ length }) => length > 1)) {
    const weight = together.reduce((sum, each) => sum + each.weight, 0);
    for (const id of yield { terms: together, narrowed: true, limit: count, oldestFirst: true }) {
      estimates.set(id, Math.max(estimates.get(id) ?? 0, weight));
    }
  }
  return {
    weighted: weighted.map(({ term, prefix, weight }) => ({ term, prefix, weight })),
    ids: best(estimates, count),
    matches: estimates.size,
  };
}

export function answer<Result>(search: Search<Result>, lookUp: (lookup: Lookup) => number[]): Result {
  let step = search.next();
  while (!step.done) step = search.next(lookUp(step.value));
  return step.value;
}

export async function answerAsync<Result>(
  search: Search<Result>,
  lookUp: (lookup: Lookup) => number[] | Promise<number[]>,
): Promise<Result> {
  let step = search.next();
  while (!step.done) step = search.next(await lookUp(step.value));
  return step.value;
}
