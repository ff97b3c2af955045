export interface Described {
  /** The words that name it. */
  title: string;
  description: string;
}

const fillers = new Set(["a", "an", "the", "of", "for", "to", "in", "on"]);

/** Lower-case words, split at case changes and without their commonest endings. */
function wordsOf(text: string): string[] {
  const words =
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word) => !fillers.has(word))
    .map((word) => word.replace(/(?<=...)(ies|ing|ed|es|(?<!s)s|e|y)$/, ""));
}

/**
 * Ranks entries by the query's words: rare ones count most, and a word of the name more than one of the description.
 * Of those that have the words, one whose first sentence says little else is the likeliest to be meant.
 */
export function searchOver<Entry extends Described>(entries: Entry[]): (query: string) => Entry[] {
  const indexed = entries.map((entry) => ({
    entry,
    title: wordsOf(entry.title),
    summary: wordsOf(entry.description.split(/\.\s|\n/, 1)[0] as string),
    description: wordsOf(entry.description),
  }));
  const strength = (word: string, among: string[]): number => {
    const match = among.includes(word) ? 1 : word.length > 2 && among.some((other) => other.startsWith(word)) ? 0.5 : 0;
    return match / (1 + Math.log1p(among.length) / 3);
  };
  return (query) => {
    const asked = new Set(wordsOf(query.slice(0, 1000)));
    const scored = indexed.map(({ entry, summary }) => {
      const covered = summary.filter((word) => asked.has(word)).length / Math.max(summary.length, asked.size);
      return { entry, score: 0, weight: 1 + 2 * covered ** 2 };
    });
    for (const word of asked) {
      const matches = indexed.map(({ title, description }) => 2 * strength(word, title) + strength(word, description));
      const rarity = Math.log(1 + entries.length / (1 + matches.filter(Boolean).length));
      for (const [index, each] of scored.entries()) each.score += each.weight * rarity * (matches[index] as number);
    }
    return scored
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry }) => entry);
  };
}
