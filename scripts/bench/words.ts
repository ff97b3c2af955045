/** Made-up prose whose words are as unevenly common as real ones: the nth most common has a share of 1/n. */
export function wordSource(random: () => number, vocabulary = 20_000): (count: number) => string {
  const syllables = [..."bdfgklmnprtvz"].flatMap((consonant) => [..."aiou"].map((vowel) => consonant + vowel));
  const spell = (rank: number): string =>
    rank === 0 ? "" : spell(Math.floor(rank / syllables.length)) + syllables[rank % syllables.length];
  const word = (): string => `${spell(Math.floor(vocabulary ** random()) + syllables.length)}x`;
  return (count) => Array.from({ length: count }, word).join(" ");
}
