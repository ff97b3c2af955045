/** How much each signal counts. `npm run bench -- fit-memory DIR` fits them; docs/performance.md has the method. */
export const weights = {
  // The memory's own words: BM25, the share of the query that it has, words side by side, words that start alike.
  text: 1.53,
  coverage: 0.61,
  phrase: 0.51,
  relatedWord: 0.2,
  // Who said it and when, where the query names that.
  namedSpeaker: 0.98,
  firstNamedSpeaker: 1.43,
  inPeriod: 4.2,
  // Its neighbours. A reply rarely repeats the words of the question that it answers.
  next: 0.32,
  secondPrevious: 0.95,
  secondNext: 0.19,
  answersMatch: 1.54,
  answers: 0.23,
  withPrevious: 1.22,
  surroundings: 2.05,
  // Its thread.
  threadCoverage: 1.15,
  threadBest: 1.52,
  threadMass: 0.19,
  opensThread: 0.6,
  // What kind of remark it is, and whether that is the kind asked for.
  asks: -0.47,
  aboutSelf: 0.17,
  aboutOther: -0.32,
  tellsWhen: 0.16,
  tellsWhenAsked: 1.87,
  tellsHowManyAsked: 0.99,
  hasName: 0.44,
  hasNameAsked: 1.36,
  // With an embedding model. Set by hand, at about half of what matching every word gives.
  meaning: 4,
};

export type Signals = Partial<Record<keyof typeof weights, number>>;
