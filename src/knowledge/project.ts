/** One checkout: its index, kept in line with its files and its notes. */
import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { stampOf, statIfThere } from "../storage/files.js";
import { faultOf } from "../storage/sqlite.js";
import { fileId, isNoteId } from "./ids.js";
import { foldersAbove, rulesItsFolder, Scope } from "./index/scope.js";
import { type Entry, IndexStore } from "./index/store.js";
import { linesOf, prepareUpdate, type RunOptions, readFile, report, updateIndex } from "./index/update.js";
import { type Listing, lookAt, walk } from "./index/walk.js";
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
  /** Files that were hits lately, by their id. Reading a large one again would cost more than the search. */
  private readonly recentLines = new Map<string, { hash: string; lines: string[]; length: number }>();
  private recentLength = 0;
  private mirroredVersion: string | undefined;
  /** Files that were not there when read. A folder may have taken the place of one. */
  private readonly vanished: string[] = [];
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

  index(options: RunOptions): Promise<ReturnType<typeof report>> {
    return this.inTurn(async () => {
      const { listing, counts } = await this.indexWithin(undefined, options);
      return report(listing, this.store.entries("skipped IS NOT NULL"), counts);
    });
  }

  /** Catches up with whatever has changed, at as little cost as it can. */
  refresh(options: RunOptions): Promise<void> {
    return this.inTurn(async () => {
      const { watcher, lastWalk } = this;
      if (watcher === undefined && this.watchedBy !== undefined) return this.mirrorNotes();
      // An edit made just before this call is reported when the event loop next polls, which it does between these.
      await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
      const changed = [...new Set([...this.vanished.splice(0), ...(watcher?.take() ?? [])])].filter(
        (path) => !this.isLeftOut(path),
      );
      const unsure =
        lastWalk === undefined || ((watcher?.isBlind ?? true) && Date.now() - lastWalk.at > blindIntervalMs);
      if (unsure || changed.length > mostSingleChanges) return void (await this.indexWithin(undefined, options));
      const others: string[] = [];
      for (const path of changed) {
        const entry = rulesItsFolder(path) ? undefined : this.store.entry(fileId(path));
        if (entry) await this.reread(entry);
        else others.push(path);
      }
      others.push(...this.vanished.splice(0));
      if (others.length > 0) await this.indexWithin(Scope.around(others), options);
      else await this.mirrorNotes();
    });
  }

  /** An entry's lines, if it is still what the index says. Otherwise the index is mended, and the caller should rank again. */
  async verifiedLines(entry: Entry): Promise<string[] | undefined> {
    if (isNoteId(entry.id)) {
      const note = this.notes.get(this.id, entry.id);
      if (note === undefined) await this.mirrorNotes();
      return note && linesOf(note.text);
    }
    const recent = this.recentLines.get(entry.id);
    const stats = recent?.hash === entry.hash && this.unlessUnreadable(() => statIfThere(join(this.root, entry.path)));
    if (stats && stampOf(stats) === entry.stamp) return recent.lines;
    const found = this.unlessUnreadable(() => readFile(this.root, entry.path, entry.skipped ? undefined : entry.hash));
    if (found?.text !== undefined && found.hash === entry.hash) return this.remember(entry, found.text);
    await this.reread(entry);
    return undefined;
  }

  async mirrorNotes(): Promise<void> {
    const { store } = this;
    const version = this.notes.version();
    if (version === this.mirroredVersion) return;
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
    this.mirroredVersion = version;
  }

  close(): void {
    this.watcher?.close();
    this.store.sql.close();
  }

  private remember({ id, hash }: Entry, text: string): string[] {
    this.recentLength += text.length - (this.recentLines.get(id)?.length ?? 0);
    if (this.recentLength > mostRememberedLength) {
      this.recentLines.clear();
      this.recentLength = text.length;
    }
    const lines = linesOf(text);
    this.recentLines.set(id, { hash, lines, length: text.length });
    return lines;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {
      // It may have taken changes from the watcher, so the next call looks at everything.
      this.lastWalk = undefined;
    });
    return result;
  }

  private async indexWithin(scope: Scope | undefined, options: RunOptions) {
    const earlier = scope && this.lastWalk;
    if (scope === undefined) this.watcher?.take();
    const at = Date.now();
    const listing = walk(this.environment, this.root, { scope, onFolder: (folder) => this.watcher?.add(folder) });
    const counts = await updateIndex(this.store, this.root, listing, options);
    await this.mirrorNotes();
    this.store.setState("indexedAt", this.environment.now());
    this.lastWalk = earlier ?? { at, skipped: new Map() };
    const { skipped } = this.lastWalk;
    for (const path of skipped.keys()) if (scope?.includes(path)) skipped.delete(path);
    for (const [path, reason] of listing.skipped) skipped.set(path, reason);
    return { listing, counts };
  }

  /** Whether a change there can make no difference to the index. */
  private isLeftOut(path: string): boolean {
    const reasonFor = (each: string): string => this.lastWalk?.skipped.get(each) ?? "";
    if (/(^|\/)(\.git\/|\.toolwright(\/|$))|^\.git$/.test(path)) return true;
    // A folder may lose the file that kept it out.
    const folders = foldersAbove(path).slice(0, rulesItsFolder(path) ? -1 : undefined);
    if (folders.some(reasonFor)) return true;
    const isRefusedFile = !["", "a link", "not a regular file"].includes(reasonFor(path)) && !rulesItsFolder(path);
    return isRefusedFile && lookAt(join(this.root, path))?.isFile() === true;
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
    if (update?.found === undefined) this.vanished.push(entry.path);
    this.store.sql.transaction("write", update?.write ?? (() => this.store.remove(entry.id)));
  }
}
