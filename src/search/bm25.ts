const saturation = 1.2;
const lengthWeight = 0.75;

/** How much a term says, given how many of all the documents have it. Always above 0. */
export function rarity(documentsWithTerm: number, documents: number): number {
  return Math.log(1 + (Math.max(documents - documentsWithTerm, 0) + 0.5) / (documentsWithTerm + 0.5));
}

/** BM25's weight for a term that a document has `count` times. `relativeLength` is 1 for an average document. */
export function termWeight(count: number, relativeLength: number): number {
  return (count * (saturation + 1)) / (count + saturation * (1 - lengthWeight + lengthWeight * relativeLength));
}

/** How often `term`, or with `prefix` a term that starts with it, stands in terms that have a space on both sides. */
export function occurrences(spacedTerms: string, term: string, prefix = false): number {
  const needle = prefix ? ` ${term}` : ` ${term} `;
  let count = 0;
  for (let at = spacedTerms.indexOf(needle); at !== -1; at = spacedTerms.indexOf(needle, at + 1)) count++;
  return count;
}
