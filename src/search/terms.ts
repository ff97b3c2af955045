/** Turns text into search terms. Documents and queries go through the same steps, and nothing in either is syntax. */
import { stemmer } from "stemmer";
import { baseForms } from "./irregular-words.js";

const stopWords = new Set(
  `a about after all also am an and any are as at be because been before being but by can could did do does doing for from
  had has have having he her here hers him his how i if in into is it its just me more most my no nor not of on or other
  our out over own s she should so some such t than that the their them then there these they this those to too under
  up us very was we were what when where which while who whom why will with would you your`.split(/\s+/),
);

/** Scripts that put no spaces between words. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\u30fc`;
const asciiWord = /\w+/g;
const asciiPart = /[A-Z]+s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
// Compiling Unicode classes takes milliseconds, so these are built only for text that needs them.
let unicode: { word: RegExp; part: RegExp } | undefined;

const lettersWithoutAccentForm: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
  þ: "th",
  ς: "σ",
};
/** Hashes and encoded data beyond this length are found by their start. */
const longestTerm = 64;
const stems = new Map<string, string>();

function stem(word: string): string {
  let term = stems.get(word);
  if (term === undefined) {
    const plain = word
      .slice(0, longestTerm)
      .replace(/[ßæœøłđðıþς]/g, (letter) => lettersWithoutAccentForm[letter] as string);
    // Porter makes "statu" of "status" but "status" of "statuses".
    term = /^[a-z]+$/.test(plain) ? stemmer(baseForms.get(plain) ?? plain).replace(/(?<=..[aiu])s$/, "") : plain;
    if (stems.size > 100_000) stems.clear();
    stems.set(word, term);
  }
  return term;
}

export interface Token {
  term: string;
  /** `whole` is an identifier whose parts follow. `single` is one character of a longer run in an unspaced script. */
  role: "word" | "stop" | "whole" | "single";
}

function addWord(word: string, partPattern: RegExp, add: (term: string, role: Token["role"]) => void): void {
  const parts = /^[A-Z]?[a-z]+$/.test(word) ? [word] : (word.match(partPattern) ?? []);
  if (parts.length > 1) add(stem(parts.join("").toLowerCase()), "whole");
  for (const part of parts) {
    const lower = part.toLowerCase();
    add(stem(lower), stopWords.has(lower) ? "stop" : "word");
  }
}

/** Calls `add` for each term of `text`, in order. */
function scan(text: string, add: (term: string, role: Token["role"]) => void): void {
  if (!/[\u0080-\uffff]/.test(text)) {
    for (const word of text.match(asciiWord) ?? []) addWord(word, asciiPart, add);
    return;
  }
  unicode ??= {
    word: new RegExp(String.raw`([${unspaced}]+)|(?:(?![${unspaced}])[\p{L}\p{N}\p{M}_])+`, "gu"),
    part: /\p{Lu}+s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lt}\p{Lm}\p{Lo}][\p{Ll}\p{Lm}\p{Lo}\p{M}]*|\p{N}+/gu,
  };
  const folded = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  for (const [word, run] of folded.matchAll(unicode.word)) {
    if (run === undefined) {
      addWord(word, unicode.part, add);
      continue;
    }
    // With no word breaks to go by, each pair of neighbours stands for a word.
    const characters = [...run];
    characters.forEach((character, index) => {
      add(character, characters.length === 1 ? "word" : "single");
      if (index > 0) add(characters[index - 1] + character, "word");
    });
  }
}

/** Every term of a document, in order. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  scan(text, (term) => terms.push(term));
  return terms;
}

/** The same, each with a space on both sides. */
export const spacedTerms = (text: string): string => ` ${termsOf(text).join(" ")} `;

const mostQueryTerms = 64;

/** The distinct terms to look for. Stop words count only in a query that has nothing else. */
export function queryTerms(text: string): string[] {
  const [telling, common] = [new Set<string>(), new Set<string>()];
  scan(text, (term, role) => role !== "single" && (role === "stop" ? common : telling).add(term));
  return [...(telling.size > 0 ? telling : common)].slice(0, mostQueryTerms);
}
