/** Brings the index in line with the disk. Each batch is a transaction, so a run that is killed leaves a usable index. */
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Progress } from "toolwright/runtime";
import type { IndexRun } from "../../../generated/knowledge/types.js";
import { settledStampOf, withPlainLineEnds } from "../../storage/files.js";
import { sha256 } from "../../storage/hash.js";
import { realPath } from "../../storage/roots.js";
import { faultOf } from "../../storage/sqlite.js";
import { fileId } from "../ids.js";
import { outlineOf } from "../parse/outline.js";
import { largestFileBytes, refusalByContent } from "./admission.js";
import type { Content, Entry, IndexStore } from "./store.js";
import type { Listing } from "./walk.js";

export interface RunOptions {
  full?: boolean;
  signal?: AbortSignal;
  progress?: (progress: Progress) => void;
}

const batchMs = 150;
const settledMs = 50;

export const linesOf = (text: string): string[] => text.split("\n");

export interface OnDisk {
  stamp: string;
  hash: string;
  text?: string;
  skipped: string | null;
}

/** A file as it is now. Undefined if it has gone, or if it or a folder above it has become a link. Content whose hash is `admitted` is not examined again. */
export function readFile(root: string, path: string, admitted?: string): OnDisk | undefined {
  const absolute = join(root, path);
  const stats = lstatSync(absolute, { throwIfNoEntry: false });
  if (!stats?.isFile() || realPath(absolute) !== absolute) return undefined;
  const stamp = settledStampOf(stats, settledMs);
  if (stats.size > largestFileBytes) return { stamp, hash: "", skipped: "over 1 MiB" };
  const bytes = readFileSync(absolute);
  const text = withPlainLineEnds(new TextDecoder().decode(bytes));
  const hash = sha256(bytes).slice(0, 20);
  const skipped = hash === admitted ? null : (refusalByContent(path, text) ?? null);
  return { stamp, hash, text: skipped ? undefined : text, skipped };
}

/** Reads and parses a file, and returns the write that records it. */
export async function prepareUpdate(
  store: IndexStore,
  root: string,
  path: string,
  earlier: Entry | undefined,
  full = false,
) {
  const id = fileId(path);
  const found = readFile(root, path);
  if (found === undefined) return { changed: earlier !== undefined, write: () => store.remove(id) };
  const { text, ...facts } = found;
  if (!full && earlier?.hash === facts.hash && earlier.skipped === facts.skipped) {
    return {
      changed: false,
      found,
      write: () =>
        void store.sql.run("UPDATE entries SET stamp = ? WHERE id = ? AND hash = ?", facts.stamp, id, facts.hash),
    };
  }
  const lines = text === undefined ? undefined : linesOf(text);
  const content: Content | undefined = lines && { lines, outline: await outlineOf(path, text as string, lines) };
  return { changed: true, found, write: () => store.put({ id, path, ...facts }, content) };
}

function summarize(skipped: Map<string, string>): IndexRun["skipped"] {
  const groups = new Map<string, IndexRun["skipped"][number]>();
  for (const [path, reason] of skipped) {
    const group = groups.get(reason) ?? { reason, count: 0, examples: [] };
    groups.set(reason, group);
    if (group.count++ < 8) group.examples.push(path);
  }
  return [...groups.values()];
}

export function report(
  { files, skipped, failed }: Listing,
  byContent: Entry[],
  counts: Pick<IndexRun, "upserts" | "deletes" | "renames">,
): Omit<IndexRun, "mode" | "duration_ms"> {
  const all = new Map([...skipped, ...byContent.map(({ path, skipped }) => [path, skipped as string] as const)]);
  const indexed = files.size - byContent.length - [...failed.keys()].filter((path) => files.has(path)).length;
  return {
    ...{
      file_count: indexed + all.size + failed.size,
      indexed_count: indexed,
      error_count: failed.size,
      skipped_count: all.size,
      ...counts,
    },
    errors: [...failed].slice(0, 20).map(([file, error]) => ({ file, error })),
    skipped: summarize(all),
  };
}

export function plan(listing: Listing, entries: Entry[], full: boolean) {
  const known = new Map(entries.map((entry) => [entry.path, entry]));
  const due = [...listing.files]
    .filter(([path, stamp]) => full || known.get(path)?.stamp !== stamp)
    .map(([path]) => path);
  return { known, due, gone: entries.filter(({ path }) => !listing.files.has(path)) };
}

export async function updateIndex(
  store: IndexStore,
  root: string,
  listing: Listing,
  { full = false, signal, progress }: RunOptions,
): Promise<Pick<IndexRun, "upserts" | "deletes" | "renames">> {
  const { known, due, gone } = plan(listing, store.files(listing.scope), full);
  const goneHashes = new Set(gone.map(({ hash }) => hash));
  const counts = { upserts: 0, deletes: gone.length, renames: 0 };
  let writes = gone.map(
    ({ id }) =>
      () =>
        store.remove(id),
  );
  const commit = (): void => {
    if (writes.length > 0) store.sql.transaction("write", () => writes.map((write) => write()));
    writes = [];
  };
  let batchEnd = Date.now() + batchMs;
  for (const [done, path] of due.entries()) {
    try {
      const { changed, found, write } = await prepareUpdate(store, root, path, known.get(path), full);
      writes.push(write);
      if (found?.hash && !known.has(path) && goneHashes.delete(found.hash))
        Object.assign(counts, { renames: counts.renames + 1, deletes: counts.deletes - 1 });
      else if (changed && found?.skipped === null) counts.upserts++;
    } catch (error) {
      // One bad file must not stop the run, whether the disk or the parser objects to it.
      listing.failed.set(path, faultOf(error) ? ((error as NodeJS.ErrnoException).code as string) : String(error));
      writes.push(() => store.remove(fileId(path)));
    }
    if (Date.now() < batchEnd) continue;
    commit();
    progress?.({ progress: done + 1, total: due.length, message: path });
    await new Promise((resolve) => setImmediate(resolve));
    signal?.throwIfAborted();
    batchEnd = Date.now() + batchMs;
  }
  commit();
  if (due.length > 0) progress?.({ progress: due.length + 1, total: due.length + 1, message: "done" });
  return counts;
}
