/** How much each signal counts. Round numbers, because fitted ones did no better on repositories left out of the fit. */
export const weights = {
  // The file's text: BM25 of its best chunk, of its next best, and of all of it, and the share of the query in each.
  bestChunk: 2,
  otherChunks: 1,
  wholeFile: 2,
  chunkCoverage: 1,
  fileCoverage: 1,
  // What it defines.
  symbols: 1.5,
  bestSymbol: 1,
  definesIdentifier: 2,
  definesQuery: 3,
  // Where it is: the share of the query in its name and in its folders, and the share of its name in the query.
  name: 2,
  nameMatched: 1.5,
  folders: 0.7,
  // What kind of file it is, unless the query asks for that kind.
  size: 0.3,
  test: -3,
  aside: -2,
  prose: -1.5,
  data: -2,
  declarations: -1,
  outdated: -3,
  // With an embedding model.
  meaning: 3,
};

export type Signals = Partial<Record<keyof typeof weights, number>>;
