export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** A linear ranker's score. A signal that is absent counts as 0. */
export function weightedSum<Name extends string>(
  signals: Partial<Record<Name, number>>,
  weights: Record<Name, number>,
): number {
  let total = 0;
  for (const name in signals) total += (signals[name] ?? 0) * weights[name];
  return total;
}
