/**
 * Which chunks of one entry each term stands in. Ranking reads this, not the text, so a large file costs little more
 * than a small one: its terms are kept in pages by their first letter, and a query loads only the pages that it needs.
 */
import type { Term } from "../../search/candidates.js";

const pagesPerEntry = 32;
/** An entry with fewer terms keeps them all on page 0. */
const fewestTermsForPages = 400;

const pageOf = (term: string): number => 1 + (term.charCodeAt(0) % (pagesPerEntry - 1));

/** Pages by their rowid. A line of a page is a term, then its chunk's position once for each time it stands there. */
export function pagesFor(entryRowid: number, chunkTerms: string[][]): Map<number, string> {
  const positions = new Map<string, number[]>();
  chunkTerms.forEach((terms, position) => {
    for (const term of terms) {
      const earlier = positions.get(term);
      if (earlier) earlier.push(position);
      else positions.set(term, [position]);
    }
  });
  const pages = new Map<number, string>();
  for (const [term, list] of positions) {
    const rowid = entryRowid * pagesPerEntry + (positions.size < fewestTermsForPages ? 0 : pageOf(term));
    pages.set(rowid, `${pages.get(rowid) ?? "\n"}${term} ${list.join(" ")}\n`);
  }
  return pages;
}

export const pageRange = (entryRowid: number): [first: number, last: number] => [
  entryRowid * pagesPerEntry,
  (entryRowid + 1) * pagesPerEntry - 1,
];

/** The rowids of the two pages that may hold `term`. An entry has at most one of them. */
export const pagesWith = (entryRowid: number, term: string): number[] => [
  entryRowid * pagesPerEntry,
  entryRowid * pagesPerEntry + pageOf(term),
];

/** Calls `visit` with a chunk's position for each time that the term stands in it. */
export function eachOccurrence(page: string, { term, prefix }: Term, visit: (position: number) => void): void {
  const needle = prefix ? `\n${term}` : `\n${term} `;
  for (let line = page.indexOf(needle); line !== -1; line = page.indexOf(needle, line + 1)) {
    let position = 0;
    for (let at = page.indexOf(" ", line) + 1, code = 0; code !== 10; at++) {
      code = page.charCodeAt(at);
      if (code >= 48) position = position * 10 + code - 48;
      else {
        visit(position);
        position = 0;
      }
    }
  }
}
