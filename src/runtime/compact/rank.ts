export interface Described {
  /** The words that name it. */
  title: string;
  description: string;
}

/** Lower-case words, split at case changes and without their commonest endings. */
function wordsOf(text: string): string[] {
  const words =
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=...)(ies|ing|ed|es|(?<!s)s|e|y)$/, ""));
}

/** Ranks entries by the query's words: rare ones count most, and a word of the name more than one of the description. */
export function searchOver<Entry extends Described>(entries: Entry[]): (query: string) => Entry[] {
  const indexed = entries.map((entry) => ({
    entry,
    title: wordsOf(entry.title),
    description: wordsOf(entry.description),
  }));
  const strength = (word: string, among: string[]): number => {
    const match = among.includes(word) ? 1 : word.length > 2 && among.some((other) => other.startsWith(word)) ? 0.5 : 0;
    return match / (1 + Math.log1p(among.length) / 3);
  };
  return (query) => {
    const scored = indexed.map(({ entry }) => ({ entry, score: 0 }));
    for (const word of new Set(wordsOf(query.slice(0, 1000)))) {
      const matches = indexed.map(({ title, description }) => 2 * strength(word, title) + strength(word, description));
      const rarity = Math.log(1 + entries.length / (1 + matches.filter(Boolean).length));
      for (const [index, each] of scored.entries()) each.score += rarity * (matches[index] as number);
    }
    return scored
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  };
}
