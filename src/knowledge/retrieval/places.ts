/** A spot in a file or note, as results name it. */
import { queryTerms } from "../../search/terms.js";
import { isNoteId, symbolId } from "../ids.js";
import type { Entry } from "../index/store.js";
import type { CodeSymbol } from "../parse/outline.js";
import type { ParsedQuery } from "./rank.js";

const qualifiedName = ({ name, owner }: CodeSymbol): string => (owner ? `${owner}.${name}` : name);

export const displayName = (symbol: CodeSymbol): string =>
  symbol.kind === "section" ? symbol.name : qualifiedName(symbol);

/** Overloads share a name, and with it an id. */
export const idOf = (entry: Entry, symbol?: CodeSymbol): string =>
  symbol ? symbolId(entry.id, qualifiedName(symbol)) : entry.id;

export const tupleOf = (entry: Entry, symbol?: CodeSymbol): string[] =>
  symbol ? [entry.id, idOf(entry, symbol)] : [entry.id];

export const locationOf = (entry: Entry, line = 1): string =>
  `${isNoteId(entry.id) ? `note/${entry.id}` : entry.path}:${line}`;

/** The innermost symbol that holds `line`. */
export function symbolAt(symbols: CodeSymbol[], line: number): CodeSymbol | undefined {
  return symbols.findLast((symbol) => symbol.line <= line && line <= symbol.end);
}

/** How much of the query a text has, by weight. */
export function overlap(text: string, { terms }: ParsedQuery): number {
  const own = queryTerms(text);
  return terms.reduce(
    (sum, { term, prefix, weight }) =>
      sum + (own.some((each) => (prefix ? each.startsWith(term) : each === term)) ? weight : 0),
    0,
  );
}

/** The symbol that the query names, or else the one that best stands for the lines from `start` to `end`. */
export function bestSymbol(
  symbols: CodeSymbol[],
  query: ParsedQuery,
  start: number,
  end: number,
): CodeSymbol | undefined {
  const named = symbols.filter(({ name }) => query.identifiers.includes(name));
  const isWholeQuery = !/\s/.test(query.text.trim());
  const here = named.filter(({ line }) => line >= start && line <= end);
  if (here.length > 0 || (isWholeQuery && named.length > 0))
    return (
      (isWholeQuery ? named.findLast(({ owner }) => owner && query.identifiers.includes(owner)) : undefined) ??
      (isWholeQuery ? named : here)[0]
    );
  const scored = symbols
    .filter(({ line }) => line >= start && line <= end)
    .map((symbol) => ({ symbol, score: overlap(symbol.name, query) }));
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && best.score > 0 ? best.symbol : (symbolAt(symbols, start) ?? best?.symbol);
}
