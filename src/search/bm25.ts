const saturation = 1.2;

/** How much a term says, given how many of all the documents have it. Always above 0. */
export function rarity(documentsWithTerm: number, documents: number): number {
  return Math.log(1 + (Math.max(documents - documentsWithTerm, 0) + 0.5) / (documentsWithTerm + 0.5));
}

/** BM25's weight for a term that a document has `count` times. `relativeLength` is 1 for an average document. */
export function termWeight(count: number, relativeLength: number, lengthWeight = 0.75): number {
  return (count * (saturation + 1)) / (count + saturation * (1 - lengthWeight + lengthWeight * relativeLength));
}

/** How often `term`, or with `prefix` a term that starts with it, stands in the text that `spacedTerms` gives. */
export function occurrences(spaced: string, term: string, prefix = false): number {
  // Searching from the term's first letter is much faster than from the space, which stands everywhere.
  const needle = prefix ? term : `${term} `;
  let count = 0;
  for (let at = spaced.indexOf(needle); at !== -1; at = spaced.indexOf(needle, at + 1))
    if (spaced[at - 1] === " ") count++;
  return count;
}

/** What each query term adds to a document's score. */
export function bm25(
  spaced: string,
  query: { term: string; prefix: boolean; weight: number }[],
  averageLength: number,
): number[] {
  return query.map(
    ({ term, prefix, weight }) => weight * termWeight(occurrences(spaced, term, prefix), spaced.length / averageLength),
  );
}
