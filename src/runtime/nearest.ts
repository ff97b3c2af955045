import { distance } from "fastest-levenshtein";

const simplify = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The known name that `given` most likely means, if one is close enough to be worth naming. */
function nearest(given: string, known: readonly string[]): string | undefined {
  const wanted = simplify(given.slice(0, 128));
  let best: { name: string; cost: number } | undefined;
  for (const name of known) {
    const candidate = simplify(name);
    const edits = distance(wanted, candidate);
    const overlaps = wanted.length > 1 && (candidate.includes(wanted) || wanted.includes(candidate));
    const close = edits <= Math.max(2, wanted.length / 3) && edits < wanted.length;
    if ((close || overlaps) && (best === undefined || edits < best.cost)) best = { name, cost: edits };
  }
  return best?.name;
}

export function didYouMean(given: string, known: readonly string[]): string {
  const match = nearest(given, known);
  return match === undefined ? "" : `Did you mean "${match}"? `;
}
