/** Scoring a ranking, and fitting the weights of a linear ranker. */

export function recall(ranked: string[], relevant: Set<string>): number {
  return ranked.slice(0, 10).filter((key) => relevant.has(key)).length / relevant.size;
}

/** Binary nDCG@10. */
export function ndcg(ranked: string[], relevant: Set<string>): number {
  const gain = (hits: boolean[]): number =>
    hits.slice(0, 10).reduce((sum, hit, rank) => sum + (hit ? 1 / Math.log2(rank + 2) : 0), 0);
  return gain(ranked.map((key) => relevant.has(key))) / gain([...relevant].map(() => true));
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export interface Labelled {
  /** The conversation or repository. Each is scored by weights fitted on the others. */
  group: string;
  relevant: Set<string>;
  candidates: { key: string; signals: Partial<Record<string, number>> }[];
}

/** Softmax regression over each query's candidates, by Adam. `pull` draws each weight towards its value in `prior`. */
function fitWeights(queries: Labelled[], prior: Record<string, number>, pull: number): Record<string, number> {
  const names = Object.keys(prior);
  const data = queries.map(({ relevant, candidates }) => ({
    rows: candidates.map(({ signals }) => Float64Array.from(names, (name) => signals[name] ?? 0)),
    targets: candidates.map(({ key }) => (relevant.has(key) ? 1 / relevant.size : 0)),
  }));
  const states = Object.values(prior).map((value) => ({
    weight: value,
    prior: value,
    momentum: 0,
    variance: 0,
    gradient: 0,
  }));
  for (let step = 1; step <= 150; step++) {
    for (const state of states) state.gradient = pull * (state.weight - state.prior);
    for (const { rows, targets } of data) {
      const odds = rows.map((row) =>
        Math.exp(states.reduce((sum, { weight }, at) => sum + weight * (row[at] as number), 0)),
      );
      const [total, share] = [odds, targets].map((values) => values.reduce((sum, value) => sum + value, 0)) as [
        number,
        number,
      ];
      rows.forEach((row, index) => {
        const error = ((share * (odds[index] as number)) / total - (targets[index] as number)) / data.length;
        states.forEach((state, at) => {
          state.gradient += error * (row[at] as number);
        });
      });
    }
    for (const state of states) {
      state.momentum = 0.9 * state.momentum + 0.1 * state.gradient;
      state.variance = 0.99 * state.variance + 0.01 * state.gradient ** 2;
      state.weight -=
        (0.1 * state.momentum) / (1 - 0.9 ** step) / (Math.sqrt(state.variance / (1 - 0.99 ** step)) + 1e-8);
    }
  }
  return Object.fromEntries(names.map((name, at) => [name, Number((states[at]?.weight ?? 0).toFixed(2))]));
}

/** Prints the scores on held-out groups, then the weights fitted on all. */
export function crossValidate(queries: Labelled[], prior: Record<string, number>, pull: number): void {
  const scores = [...new Set(queries.map(({ group }) => group))].flatMap((heldOut) => {
    const weights = fitWeights(
      queries.filter(({ group }) => group !== heldOut),
      prior,
      pull,
    );
    return queries
      .filter(({ group }) => group === heldOut)
      .map(({ relevant, candidates }) => {
        const scored = candidates.map(({ key, signals }) => ({
          key,
          score: Object.entries(signals).reduce((sum, [name, value = 0]) => sum + value * (weights[name] ?? 0), 0),
        }));
        const ranked = scored.sort((a, b) => b.score - a.score).map(({ key }) => key);
        return {
          recall: recall(ranked, relevant),
          ndcg: ndcg(ranked, relevant),
          reach: ranked.filter((key) => relevant.has(key)).length / relevant.size,
        };
      });
  });
  const figure = (name: "recall" | "ndcg" | "reach"): string => mean(scores.map((score) => score[name])).toFixed(3);
  console.log(
    `Held out: recall@10 ${figure("recall")}, nDCG@10 ${figure("ndcg")}; among the candidates at all: ${figure("reach")}`,
  );
  console.log(fitWeights(queries, prior, pull));
}
