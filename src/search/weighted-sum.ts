/** A linear ranker's score. A signal that is absent counts as 0. */
export function weightedSum<Name extends string>(
  signals: Partial<Record<Name, number>>,
  weights: Record<Name, number>,
): number {
  let sum = 0;
  for (const name in signals) sum += (signals[name] ?? 0) * weights[name];
  return sum;
}
