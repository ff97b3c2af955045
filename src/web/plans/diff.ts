/** What changed between two texts, line by line, with the changed words marked. */
import { diffArrays, diffWordsWithSpace } from "diff";
import { html } from "hono/html";
import type { Content, Markup } from "../components.js";

export interface Line {
  kind: "same" | "removed" | "added";
  text: string;
  /** Its numbers in the two texts. */
  before?: number;
  after?: number;
  /** The line that it replaces, or that replaces it. */
  counterpart?: string;
  /** How many unchanged lines are left out before it. */
  skipped?: number;
}

/** The search takes time by the square of the changes, and holds up every other request. */
const searchMs = 60;
const wordsMs = 15;
const contextLines = 3;

const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/));

type Block = Pick<Line, "kind"> & { texts: string[] };

/** Where the search runs out of time, all between the common start and end counts as replaced. */
function blocksOf(old: string[], fresh: string[]): { blocks: Block[]; isExact: boolean } {
  const shorter = Math.min(old.length, fresh.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === fresh[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === fresh.at(-1 - end)) end++;
  const [removed, added] = [old.slice(start, old.length - end), fresh.slice(start, fresh.length - end)];
  const changes = diffArrays(removed, added, { timeout: searchMs });
  const middle: Block[] = changes?.map((change) => ({
    kind: change.added ? "added" : change.removed ? "removed" : "same",
    texts: change.value,
  })) ?? [
    { kind: "removed", texts: removed },
    { kind: "added", texts: added },
  ];
  return {
    blocks: [
      { kind: "same", texts: old.slice(0, start) },
      ...middle,
      { kind: "same", texts: old.slice(old.length - end) },
    ],
    isExact: changes !== undefined || removed.length === 0 || added.length === 0,
  };
}

/** The changed lines, and a few around them. */
export function compare(old: string, fresh: string): { lines: Line[]; isExact: boolean } {
  const { blocks, isExact } = blocksOf(linesOf(old), linesOf(fresh));
  const lines: Line[] = [];
  let [before, after, skipped] = [0, 0, 0];
  for (const [place, { kind, texts }] of blocks.entries()) {
    const other = blocks[place + (kind === "removed" ? 1 : -1)];
    const counterparts = isExact && kind !== "same" && other?.kind !== "same" ? other?.texts : undefined;
    for (const [index, text] of texts.entries()) {
      const numbers = {
        before: kind === "added" ? undefined : ++before,
        after: kind === "removed" ? undefined : ++after,
      };
      const isNear =
        (place > 0 && index < contextLines) || (place < blocks.length - 1 && index >= texts.length - contextLines);
      if (kind === "same" && !isNear) skipped++;
      else {
        lines.push({
          kind,
          text,
          before: numbers.before,
          after: numbers.after,
          counterpart: counterparts?.[index],
          skipped,
        });
        skipped = 0;
      }
    }
  }
  return { lines: lines.some(({ kind }) => kind !== "same") ? lines : [], isExact };
}

function marked({ kind, text, counterpart }: Line, deadline: number): Content {
  const timeout = deadline - performance.now();
  if (counterpart === undefined || timeout <= 0 || text.length + counterpart.length > 10_000) return text;
  const [old, fresh] = kind === "removed" ? [text, counterpart] : [counterpart, text];
  const own = diffWordsWithSpace(old, fresh, { timeout })?.filter(
    (part) => !(kind === "removed" ? part.added : part.removed),
  );
  const kept = own?.reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.value.length), 0) ?? 0;
  // Marks help only where the two lines are alike.
  if (own === undefined || kept * 2.5 < Math.max(text.length, counterpart.length)) return text;
  return own.map(({ value, added, removed }) => (added || removed ? html`<mark>${value}</mark>` : value));
}

export function diffTable(lines: Line[]): Markup {
  const deadline = performance.now() + wordsMs;
  const looks = { same: ["", ""], removed: ["bad", "−"], added: ["good", "+"] };
  const row = (line: Line): Markup => {
    const [tone, sign] = looks[line.kind];
    const gap = line.skipped
      ? html`<tr class="gap"><td colspan="4">${line.skipped} unchanged ${line.skipped === 1 ? "line" : "lines"}</td></tr>`
      : "";
    return html`${gap}<tr class="${tone}"><td>${line.before}</td><td>${line.after}</td><td>${sign}</td><td>${marked(line, deadline)}</td></tr>`;
  };
  const head = ["Old line", "New line", "Change", "Text"].map(
    (name) => html`<th scope="col"><span class="unseen">${name}</span></th>`,
  );
  return html`<table class="diff"><thead><tr>${head}</tr></thead><tbody>${lines.map(row)}</tbody></table>`;
}
