/** What makes a memory likely to answer a query. Each signal is about 0 to 1, and `weights.ts` says how much it counts. */
import { occurrences, termWeight } from "../../search/bm25.js";
import type { WeightedTerm } from "../../search/candidates.js";
import { queryTerms } from "../../search/terms.js";
import { sum } from "../../search/weighted-sum.js";
import { dayMs } from "../../storage/time.js";
import type { Period } from "./query-time.js";
import { firstSlot, type MemoryRow, slotsPerThread } from "./records.js";
import type { Signals } from "./weights.js";

export type Candidate = Pick<MemoryRow, "seq" | "slot" | "terms" | "content" | "speaker" | "occurredAt">;

export interface Question {
  text: string;
  /** All of its terms in order, and those that some memory has. */
  terms: string[];
  weighted: WeightedTerm[];
  period: Period | undefined;
}

const asksWhen = /^when\b|\bhow long\b|\b(what|which) (year|month|day|date|time)\b/i;
const asksHowMany = /\bhow (many|much|old|often|long)\b/i;
const asksForName = /\b(which|where|who|name[sd]?|called|titles?)\b/i;
const tellsWhen =
  /\b(yesterday|today|tonight|tomorrow|ago|recently|since|(last|next|this|past) (\w+day|week|weekend|month|year|night|morning|summer|winter|spring|fall|autumn|mon|tues?|wed|thurs?|fri|sat|sun)|\w+day|(19|20)\d\d|(days|weeks|months|years))\b/i;
const tellsHowMany = /\d|\b(two|three|four|five|six|seven|eight|nine|ten|first|second|third|twice|few|couple)\b/i;
const firstPerson = /\b(i|my|we|our|me)\b/gi;
const secondPerson = /\b(you|your)\b/gi;
const innerCapital = /(?<=[a-z,] )\p{Lu}[\p{L}]+|"[^"]+"/gu;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const threadOf = (slot: number): number => Math.floor(slot / slotsPerThread);

/** 1 inside the period. People tell of a thing some days after it, and of a plan some days before. */
function closeness(time: number | null, period: Period | undefined): number {
  if (time === null || period === undefined) return 0;
  if (time < period.from) return 0.5 * Math.exp((time - period.from) / (3 * dayMs));
  return time < period.to ? 1 : 0.8 * Math.exp((period.to - time) / (7 * dayMs));
}

/** The speakers that the query names, in the order it names them. */
function namedSpeakers(terms: string[], candidates: Candidate[]): { names: string[]; nameTerms: Set<string> } {
  const speakers = [...new Set(candidates.flatMap(({ speaker }) => speaker ?? []))].map((name) => ({
    name,
    own: queryTerms(name).filter((term) => terms.includes(term)),
  }));
  const named = speakers
    .filter(({ own }) => own.length > 0)
    .sort((a, b) => terms.indexOf(a.own[0] as string) - terms.indexOf(b.own[0] as string));
  return { names: named.map(({ name }) => name), nameTerms: new Set(named.flatMap(({ own }) => own)) };
}

export function measure({ text, terms, weighted, period }: Question, candidates: Candidate[]): Signals[] {
  const { names, nameTerms } = namedSpeakers(terms, candidates);
  // A speaker's name says whose memories are meant, not what they are about.
  const topical = weighted.some(({ term }) => !nameTerms.has(term))
    ? weighted.filter(({ term }) => !nameTerms.has(term))
    : weighted;
  const totalWeight = sum(topical.map(({ weight }) => weight)) || 1;
  const averageLength = sum(candidates.map((each) => each.terms.length)) / candidates.length;
  const counts = candidates.map((each) => topical.map(({ term, prefix }) => occurrences(each.terms, term, prefix)));
  const scores = candidates.map((each, index) =>
    sum(
      topical.map(
        ({ weight }, at) => weight * termWeight(counts[index]?.[at] ?? 0, each.terms.length / averageLength, 0.5),
      ),
    ),
  );
  const best = Math.max(...scores, 1e-9);
  const coverage = (indexes: (number | undefined)[]): number =>
    sum(
      topical.map(({ weight }, at) =>
        indexes.some((index) => index !== undefined && counts[index]?.[at]) ? weight : 0,
      ),
    ) / totalWeight;

  const bySlot = new Map(candidates.flatMap(({ slot }, index) => (slot === null ? [] : [[slot, index] as const])));
  const threads = new Map<number, number[]>();
  for (const [slot, index] of bySlot) threads.getOrInsert(threadOf(slot), []).push(index);
  const threadFigures = new Map(
    [...threads].map(([thread, members]) => [
      thread,
      {
        coverage: coverage(members),
        best: Math.max(...members.map((index) => scores[index] ?? 0)) / best,
        mass: sum(members.map((index) => ((scores[index] ?? 0) / best) ** 2)),
      },
    ]),
  );
  const speakers = new Set(candidates.flatMap(({ speaker }) => speaker ?? []));
  const namesSomething = (content: string): boolean =>
    (content.match(innerCapital) ?? []).some((word) => ![...speakers].some((name) => name.startsWith(word)));
  const pairs = terms.slice(1).map((term, at) => ` ${terms[at]} ${term} `);
  const relatives = terms.filter((term) => term.length >= 5 && !nameTerms.has(term));
  const [when, howMany, forName] = [asksWhen, asksHowMany, asksForName].map((pattern) => pattern.test(text));

  return candidates.map(({ slot, speaker, occurredAt, content: whole, terms: own }, index) => {
    const content = whole.slice(0, 2000);
    const near = (offset: number): number | undefined => (slot === null ? undefined : bySlot.get(slot + offset));
    const scoreAt = (offset: number): number => (scores[near(offset) ?? -1] ?? 0) / best;
    const general = {
      text: (scores[index] ?? 0) / best,
      coverage: coverage([index]),
      phrase: Math.min(2, pairs.filter((pair) => own.includes(pair)).length) / 2,
      relatedWord:
        Math.min(
          2,
          relatives.filter(
            (term) => !own.includes(` ${term} `) && own.includes(` ${term.slice(0, Math.max(4, term.length - 3))}`),
          ).length,
        ) / 2,
      namedSpeaker: Number(speaker !== null && names.includes(speaker)),
      firstNamedSpeaker: Number(speaker !== null && names[0] === speaker),
      inPeriod: closeness(occurredAt, period),
    };
    // A memory that stands alone is its own surroundings.
    if (slot === null)
      return {
        ...general,
        surroundings: general.coverage,
        threadCoverage: general.coverage,
        threadBest: general.text,
        withPrevious: general.coverage,
        threadMass: Math.log1p(general.text ** 2),
      };
    const thread = threadFigures.get(threadOf(slot));
    const previousAsks = Number(candidates[near(-1) ?? -1]?.content.includes("?") ?? false);
    return {
      ...general,
      ...{ next: scoreAt(1), secondPrevious: scoreAt(-2), secondNext: scoreAt(2) },
      answersMatch: previousAsks * scoreAt(-1),
      answers: previousAsks,
      withPrevious: coverage([index, near(-1)]),
      surroundings: coverage([-2, -1, 0, 1, 2].map(near)),
      threadCoverage: thread?.coverage,
      threadBest: thread?.best,
      threadMass: Math.log1p(thread?.mass ?? 0),
      opensThread: Number(slot % slotsPerThread < firstSlot + 2),
      asks: Number(/\?\W*$/.test(content)),
      aboutSelf: Math.min(3, count(content, firstPerson)) / 3,
      aboutOther: Math.min(3, count(content, secondPerson)) / 3,
      tellsWhen: Number(tellsWhen.test(content)),
      tellsWhenAsked: Number(when && tellsWhen.test(content)),
      tellsHowManyAsked: Number(howMany && tellsHowMany.test(content)),
      hasName: Number(namesSomething(content)),
      hasNameAsked: Number(forName && namesSomething(content)),
    };
  });
}
