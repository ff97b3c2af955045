/** One checkout: its index, kept in line with its files and its notes. */
import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { stampOf, statIfThere } from "../storage/files.js";
import { faultOf } from "../storage/sqlite.js";
import { fileId, isNoteId } from "./ids.js";
import { type Entry, IndexStore } from "./index/store.js";
import { linesOf, prepareUpdate, type RunOptions, readFile, updateIndex } from "./index/update.js";
import { type Listing, walk } from "./index/walk.js";
import { Watcher } from "./index/watcher.js";
import type { Notes } from "./notes.js";
import { outlineOf } from "./parse/outline.js";

/** With no working watch, the disk is looked at again after this long. */
const blindIntervalMs = 1000;
/** The system drops events past about 16,000 without saying so. After a flood, the whole tree is looked at. */
const mostSingleChanges = 200;
const mostRememberedLength = 24_000_000;
export const heartbeatMs = 500;

export class Project {
  readonly store: IndexStore;
  readonly id: string;
  private readonly watcher: Watcher | undefined;
  private lastWalk: { at: number; skipped: Listing["skipped"] } | undefined;
  /** Files that were hits lately, by their hash. Reading a large one again would cost more than the search. */
  private readonly recentLines = new Map<string, string[]>();
  private recentLength = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly root: string,
    private readonly environment: Environment,
    readonly notes: Notes,
    watches: boolean,
  ) {
    this.store = new IndexStore(root);
    this.id = notes.projectId(root);
    this.watcher = watches ? new Watcher(root) : undefined;
  }

  /** The process id of a `knowledge watch` that is keeping this index up to date. */
  get watchedBy(): number | undefined {
    const [pid, at] = (this.store.state<string>("heartbeat") ?? "").split(" ").map(Number);
    try {
      return pid && at && Date.now() - at < 4 * heartbeatMs && process.kill(pid, 0) ? pid : undefined;
    } catch {
      return undefined;
    }
  }

  index(options: RunOptions): ReturnType<typeof updateIndex> {
    return this.inTurn(() => this.indexAll(options));
  }

  /** Catches up with whatever has changed, at as little cost as it can. */
  refresh(options: RunOptions): Promise<void> {
    return this.inTurn(async () => {
      const { watcher, lastWalk } = this;
      if (watcher === undefined && this.watchedBy !== undefined) return this.mirrorNotes();
      // An edit made just before this call is reported in the event loop's next turn.
      await new Promise((resolve) => setImmediate(resolve));
      const changed = watcher?.take().filter((path) => !this.isLeftOut(path)) ?? [];
      const known = changed.flatMap((path) =>
        path.endsWith(".gitignore") ? [] : (this.store.entry(fileId(path)) ?? []),
      );
      const unsure =
        lastWalk === undefined || ((watcher?.isBlind ?? true) && Date.now() - lastWalk.at > blindIntervalMs);
      if (unsure || known.length < changed.length || changed.length > mostSingleChanges) await this.indexAll(options);
      else {
        for (const entry of known) await this.reread(entry);
        await this.mirrorNotes();
      }
    });
  }

  /** An entry's lines, if it is still what the index says. Otherwise the index is mended, and the caller should rank again. */
  async verifiedLines(entry: Entry): Promise<string[] | undefined> {
    if (isNoteId(entry.id)) {
      const note = this.notes.get(this.id, entry.id);
      if (note === undefined) await this.mirrorNotes();
      return note && linesOf(note.text);
    }
    const recent = this.recentLines.get(entry.hash);
    const stats = recent && this.unlessUnreadable(() => statIfThere(join(this.root, entry.path)));
    if (stats && stampOf(stats) === entry.stamp) return recent;
    const found = this.unlessUnreadable(() => readFile(this.root, entry.path, entry.skipped ? undefined : entry.hash));
    if (found?.text !== undefined && found.hash === entry.hash) return this.remember(entry.hash, found.text);
    await this.reread(entry);
    return undefined;
  }

  async mirrorNotes(): Promise<void> {
    const { store } = this;
    const [wanted, held] = [
      new Set(this.notes.ids(this.id)),
      new Set(store.sql.column<string>("SELECT id FROM entries WHERE id GLOB 'n*'")),
    ];
    for (const id of held) if (!wanted.has(id)) store.sql.transaction("write", () => store.remove(id));
    for (const id of wanted) {
      const note = held.has(id) ? undefined : this.notes.get(this.id, id);
      if (note === undefined) continue;
      const lines = linesOf(note.text);
      const outline = await outlineOf("note.md", note.text, lines);
      store.sql.transaction("write", () =>
        store.put({ id, path: note.title, stamp: "", hash: id, skipped: null }, { lines, outline }, note.about),
      );
    }
  }

  close(): void {
    this.watcher?.close();
    this.store.sql.close();
  }

  private remember(hash: string, text: string): string[] {
    this.recentLength += text.length;
    if (this.recentLength > mostRememberedLength) {
      this.recentLines.clear();
      this.recentLength = text.length;
    }
    const lines = linesOf(text);
    this.recentLines.set(hash, lines);
    return lines;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async indexAll(options: RunOptions): ReturnType<typeof updateIndex> {
    this.lastWalk = undefined;
    this.watcher?.take();
    const at = Date.now();
    const listing = walk(this.environment, this.root, (folder) => this.watcher?.add(folder));
    const result = await updateIndex(this.store, this.root, listing, options);
    await this.mirrorNotes();
    this.store.setState("indexedAt", this.environment.now());
    this.lastWalk = { at, skipped: listing.skipped };
    return result;
  }

  private isLeftOut(path: string): boolean {
    const folders = [...`${path}/`.matchAll(/\//g)].map(({ index }) => `${path}/`.slice(0, index + 1));
    const skipped = this.lastWalk?.skipped;
    return (
      /(^|\/)\.(git|toolwright)(\/|$)/.test(path) ||
      [path, ...folders].some((each) => skipped?.has(each) && skipped.get(each) !== "a link")
    );
  }

  private unlessUnreadable<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (faultOf(error) === undefined) throw error;
      return undefined;
    }
  }

  private async reread(entry: Entry): Promise<void> {
    const update = await prepareUpdate(this.store, this.root, entry.path, entry).catch(() => undefined);
    // A folder may have taken the file's place.
    if (update?.found === undefined) this.lastWalk = undefined;
    this.store.sql.transaction("write", update?.write ?? (() => this.store.remove(entry.id)));
  }
}
