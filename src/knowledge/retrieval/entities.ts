/** Finds entities by name: the cosine between vectors of letters, letter pairs and letter triples, which a typo changes little. */
import { posix } from "node:path";
import type { Call, InputOf, OutputOf } from "../call.js";
import { folderId, isNoteId } from "../ids.js";
import { Layout } from "../index/layout.js";
import { foldersAbove } from "../index/scope.js";
import { type IndexStore, marks, nameKey } from "../index/store.js";
import { Graph } from "./graph.js";
import { displayName, idOf, locationOf } from "./places.js";

type Result = OutputOf<"entities">["results"][number];

const buckets = 1 << 14;
const edge = 1;

/** Calls `visit` with the bucket of each letter, pair and triple of a name's key. */
function eachGram(key: string, visit: (bucket: number) => void): void {
  let [before, previous] = [0, edge];
  for (let at = 0; at <= key.length; at++) {
    const code = at < key.length ? key.charCodeAt(at) : edge;
    if (code !== edge) visit(code % buckets);
    visit((previous * 131 + code * 7 + 4099) % buckets);
    if (before !== 0) visit((before * 1543 + previous * 193 + code * 11 + 8209) % buckets);
    [before, previous] = [previous, code];
  }
}

/** The likeness of any key to `wanted`, from 0 to 1. A gram counts once, however often a name has it. */
function likenessTo(wanted: string): (key: string) => number {
  const inWanted = new Uint8Array(buckets);
  eachGram(wanted, (bucket) => inWanted.fill(1, bucket, bucket + 1));
  const wantedSize = inWanted.reduce((sum, value) => sum + value, 0);
  const lastSeen = new Uint32Array(buckets);
  let [turn, size, shared] = [0, 0, 0];
  const visit = (bucket: number): void => {
    if (lastSeen[bucket] === turn) return;
    lastSeen[bucket] = turn;
    size++;
    shared += inWanted[bucket] as number;
  };
  return (key) => {
    [turn, size, shared] = [turn + 1, 0, 0];
    eachGram(key, visit);
    return shared / Math.sqrt(size * wantedSize);
  };
}

interface Catalogue {
  /** By key: the ids of the files, folders and notes of that name. Symbols are found through the index instead. */
  names: Map<string, Set<string> | undefined>;
  folders: Set<string>;
  lastRowid: number;
}

const catalogues = new WeakMap<IndexStore, Catalogue>();

/** It only grows: a name that has gone leads to nothing in the index. */
function namesIn(store: IndexStore): Catalogue["names"] {
  const catalogue = catalogues.getOrInsert(store, { names: new Map(), folders: new Set(), lastRowid: 0 });
  const { names, folders, lastRowid } = catalogue;
  const added = store.indexedAfter(lastRowid);
  const symbols = store.sql.column<string>("SELECT names FROM texts WHERE rowid > ?", lastRowid);
  for (const name of new Set(symbols.flatMap((text) => text.split("\n")))) names.getOrInsert(nameKey(name), undefined);
  const add = (name: string, id: string): unknown =>
    names.set(nameKey(name), (names.get(nameKey(name)) ?? new Set<string>()).add(id));
  for (const { rowid, id, path } of added) {
    catalogue.lastRowid = rowid;
    for (const name of isNoteId(id) ? [path] : [posix.basename(path), posix.parse(path).name]) add(name, id);
    for (const folder of isNoteId(id) ? [] : foldersAbove(path)) {
      if (!folders.has(folder)) add(posix.basename(folder), folderId(folder.slice(0, -1)));
      folders.add(folder);
    }
  }
  names.delete("");
  return names;
}

export async function entities(
  { project }: Call,
  { q, limit, min_similarity }: InputOf<"entities">,
): Promise<Result[]> {
  const { store } = project;
  const graph = new Graph(project);
  const names = namesIn(store);
  const likeness = likenessTo(nameKey(q.slice(q.replace(/\/+$/, "").lastIndexOf("/") + 1)));
  const close: [string, number][] = [];
  for (const key of names.keys()) {
    const similarity = likeness(key);
    if (similarity >= min_similarity && similarity > 0) close.push([key, Number(similarity.toFixed(2))]);
  }
  const results = new Map<string, Result>();
  const add = (result: Result): unknown => results.has(result.canonical_id) || results.set(result.canonical_id, result);
  for (const [key, similarity] of close.sort((a, b) => b[1] - a[1])) {
    const defining = store.withTerm(marks.definition + key, limit).map(({ id }) => id);
    for (const id of new Set([...defining, ...(names.get(key) ?? [])])) {
      if (results.size >= limit) return [...results.values()].slice(0, limit);
      const folder = id.startsWith("d") ? Layout.of(store).folder(id) : undefined;
      if (folder !== undefined)
        add({
          canonical_id: id,
          name: posix.basename(folder),
          similarity,
          record_type: "folder",
          location: `${folder}/`,
        });
      const node = await graph.open(id);
      if (node === undefined) continue;
      const { entry } = node;
      for (const symbol of node.symbols.filter(({ name }) => nameKey(name) === key)) {
        add({
          canonical_id: idOf(entry, symbol),
          name: displayName(symbol),
          similarity,
          record_type: symbol.kind,
          location: locationOf(entry, symbol.line),
        });
      }
      const [name, record_type] = isNoteId(id) ? [entry.path, "note"] : [posix.basename(entry.path), "file"];
      if (names.get(key)?.has(id))
        add({ canonical_id: id, name, similarity, record_type, location: locationOf(entry) });
    }
  }
  return [...results.values()].slice(0, limit);
}
