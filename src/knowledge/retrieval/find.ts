/** The ranked hits for a query, each checked against the disk before it is used. */
import type { Seen } from "../../../generated/knowledge/types.js";
import { sha256 } from "../../storage/hash.js";
import type { Call } from "../call.js";
import type { Entry, IndexStore } from "../index/store.js";
import type { Outline } from "../parse/outline.js";
import { type Hit, type ParsedQuery, rank } from "./rank.js";

export interface OpenHit extends Hit {
  lines: string[];
  outline: Outline;
}

export interface Passage {
  start: number;
  end: number;
  text: string;
  /** For the window. */
  key: string;
}

export function passageOf(
  { entry, lines, outline }: Pick<OpenHit, "entry" | "lines" | "outline">,
  index: number,
): Passage {
  const start = outline.chunks[index] ?? 1;
  const end = (outline.chunks[index + 1] ?? lines.length + 1) - 1;
  const text = lines.slice(start - 1, end).join("\n");
  return { start, end, text, key: `${entry.id} ${sha256(text).slice(0, 12)}` };
}

/** What an embedding model is shown of each file and note: its path, its names, and the words that it starts with. */
export function embeddingTexts({ sql }: IndexStore, condition = "1", ...parameters: unknown[]): Map<number, string> {
  const rows = sql.all<{ rowid: number; path: string; names: string; start: string; id: string }>(
    `SELECT rowid, id, path, substr(names, 1, 700) AS names, opening AS start FROM entries JOIN texts USING (rowid) WHERE ${condition}`,
    ...parameters,
  );
  return new Map(
    rows.map(({ rowid, path, names, start }) => [
      rowid,
      [path, names, start].map((part) => part.replace(/\s+/g, " ").trim()).join("\n"),
    ]),
  );
}

/** A reply's `seen` list. It is kept short, and says how many more there are. */
export function seenList(seen: NonNullable<Seen["seen"]>, most: number): Seen {
  return seen.length === 0
    ? {}
    : { seen: seen.slice(0, most), seen_omitted: seen.length > most ? seen.length - most : undefined };
}

export interface Found {
  query: ParsedQuery;
  method: string;
  warnings: string[];
  /** Best first. Reading stops when the caller has enough. */
  hits: AsyncGenerator<OpenHit>;
}

export async function find(
  { project, embeddings }: Call,
  text: string,
  limit: number,
  leastRelevance = 0.15,
): Promise<Found> {
  const { store } = project;
  const { closest, warnings = [] } = embeddings.isConfigured
    ? await embeddings.compare(text, embeddingTexts(store))
    : {};
  const ranked = () => store.sql.transaction("read", () => rank(store, text, limit, closest));
  const first = ranked();
  async function* hits(): AsyncGenerator<OpenHit> {
    const handled = new Map<Entry["id"], number>();
    for (let queue = first.hits; queue.length > 0;) {
      const hit = queue.shift() as Hit;
      const tries = handled.get(hit.entry.id) ?? 0;
      if (tries >= 2 || hit.relevance < leastRelevance) continue;
      const outline = store.outline(hit.entry);
      const lines = await project.verifiedLines(hit.entry);
      handled.set(hit.entry.id, lines ? 2 : tries + 1);
      if (lines) yield { ...hit, lines, outline };
      else queue = ranked().hits;
    }
  }
  return { query: first.parsed, method: closest ? "lexical+embeddings" : "lexical", warnings, hits: hits() };
}
