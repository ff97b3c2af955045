/** A symbol's signature and doc comment, read from its file when they are wanted. */
import { type CodeSymbol, commentLine, leadingLine } from "../parse/outline.js";

const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();

/** The lines up to where the body opens. */
function headLines(lines: string[], { line, end }: CodeSymbol): string[] {
  const all = lines.slice(line - 1, Math.min(end, line + 14)).map((text) => text.slice(0, 400));
  let depth = 0;
  const last = all.findIndex((text) => {
    depth += (text.match(/[([]/g)?.length ?? 0) - (text.match(/[)\]]/g)?.length ?? 0);
    return depth <= 0 && !/^\s*(@\w|\[\w.*\]\s*$)/.test(text);
  });
  return all.slice(0, last === -1 ? 1 : last + 1);
}

export function signatureOf(lines: string[], symbol: CodeSymbol): string {
  return tidy(headLines(lines, symbol).join(" ")).replace(/\s*[{:]$/, "");
}

export function docOf(lines: string[], symbol: CodeSymbol): string {
  const bodyStart = symbol.line - 1 + headLines(lines, symbol).length;
  const docstring = /^\s*r?("""|''')(.*?)(\1|$)/s.exec(
    lines.slice(bodyStart, Math.min(symbol.end, bodyStart + 30)).join("\n"),
  )?.[2];
  const above = lines
    .slice(leadingLine(lines, symbol.line) - 1, symbol.line - 1)
    .filter((text) => commentLine.test(text) && !/^\s*#\[/.test(text));
  const text =
    docstring ??
    above.map((each) => each.replace(/^\s*(\/\/[/!]?|\/\*+|\*\/|\*|#+|--)/, "").replace(/\*\/\s*$/, "")).join("\n");
  return tidy(text.trim().split(/\n\s*\n/)[0] ?? "");
}

export const bytesPerToken = 4;

/** As many whole lines from the start as fit in `bytes`. A first line that does not fit is cut. */
export function linesWithin(lines: string[], bytes: number): string[] {
  let room = bytes;
  const over = lines.findIndex((line) => {
    room -= Buffer.byteLength(line) + 1;
    return room < -1;
  });
  if (over !== 0) return over === -1 ? lines : lines.slice(0, over);
  const start = new TextDecoder().decode(Buffer.from(lines[0] as string).subarray(0, Math.max(0, bytes - 3)), {
    stream: true,
  });
  return start === "" ? [] : [`${start}…`];
}

/** `text` cut to a budget at the end of a line, saying so if it was. */
export function withinTokens(text: string, tokens: number): string {
  const note = "\n(cut to fit max_tokens)";
  const bytes = tokens * bytesPerToken;
  return Buffer.byteLength(text) <= bytes ? text : linesWithin(text.split("\n"), bytes - note.length).join("\n") + note;
}
