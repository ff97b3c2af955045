/** What a file holds: its symbols, its imports, and the line ranges that are ranked and quoted. */
import { isMarkdown, languageOf } from "./languages.js";

export interface CodeSymbol {
  name: string;
  kind: string;
  /** Lines count from 1, and `end` is included. */
  line: number;
  end: number;
  /** The name of what it is a member of. */
  owner?: string;
}

export interface Outline {
  symbols: CodeSymbol[];
  imports: string[];
  /** The first line of each chunk. */
  chunks: number[];
}

const chunkCharacters = 1500;
export const commentLine = /^\s*(\/\/|\/\*|\*|#(?!\s*(include|define|if|endif|pragma))|--)/;
const leadIn = /^\s*(@\w|#\[|\[\w.*\]\s*$)/;

/** The line at which the comments and decorators above `line` begin. */
export function leadingLine(lines: string[], line: number): number {
  let first = line;
  while (first > 1 && [commentLine, leadIn].some((pattern) => pattern.test(lines[first - 2] ?? ""))) first--;
  return first;
}

function markdownSections(lines: string[]): CodeSymbol[] {
  const sections: CodeSymbol[] = [];
  const open: { level: number; section: CodeSymbol }[] = [];
  const frontMatterEnd = lines[0] === "---" ? lines.indexOf("---", 1) : -1;
  let fence: string | undefined;
  lines.forEach((text, index) => {
    const mark = /^\s*(`{3,}|~{3,})/.exec(text)?.[1];
    if (mark && (fence === undefined || mark.startsWith(fence))) fence = fence === undefined ? mark : undefined;
    if (fence !== undefined || mark || index <= frontMatterEnd) return;
    const underline =
      /^[^\s#>*|-]/.test(text) && !lines[index - 1]?.trim()
        ? /^(={3,}|-{3,})\s*$/.exec(lines[index + 1] ?? "")?.[1]
        : undefined;
    const [, hashes = underline?.startsWith("=") ? "#" : "##", title = underline && text] =
      /^(#{1,6})[ \t]+(\S.*)/.exec(text) ?? [];
    if (!title) return;
    for (let last = open.at(-1); last && last.level >= hashes.length; last = open.at(-1))
      (open.pop() as typeof last).section.end = index;
    const section = {
      name: title.slice(0, 200).replace(/[\s#]+$/, ""),
      kind: "section",
      line: index + 1,
      end: lines.length,
      owner: open.at(-1)?.section.name,
    };
    sections.push(section);
    open.push({ level: hashes.length, section });
  });
  return sections;
}

/** Cuts where a definition begins once a chunk has some weight, and elsewhere only when it has grown too long. */
function chunkStarts(lines: string[], breaks: Set<number>, least: number): number[] {
  const starts = [1];
  let size = 0;
  lines.forEach((text, index) => {
    const isFull = size >= chunkCharacters * 1.5 || (size >= chunkCharacters && !lines[index - 1]?.trim());
    if (isFull || (breaks.has(index + 1) && size >= least)) {
      starts.push(index + 1);
      size = 0;
    }
    size += text.length + 1;
  });
  return starts;
}

export async function outlineOf(path: string, text: string, lines: string[]): Promise<Outline> {
  if (isMarkdown(path)) {
    const symbols = markdownSections(lines);
    return { symbols, imports: [], chunks: chunkStarts(lines, new Set(symbols.map(({ line }) => line)), 1) };
  }
  const language = languageOf(path);
  const symbols = language ? await (await import("./symbols.js")).parseSymbols(language, text) : [];
  const imports = language
    ? [...text.matchAll(language.imports)].map((match) =>
        (match[1] ?? match[2] ?? "").replace(/[ \t]+import[ \t]+/, ""),
      )
    : [];
  const breaks = new Set(symbols.map(({ line }) => leadingLine(lines, line)));
  return { symbols, imports: [...new Set(imports)], chunks: chunkStarts(lines, breaks, chunkCharacters / 3) };
}
