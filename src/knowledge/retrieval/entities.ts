/** Finds entities by name, typos forgiven. */
import { posix } from "node:path";
import type { Call, InputOf, OutputOf } from "../call.js";
import { folderId, isNoteId } from "../ids.js";
import { Layout } from "../index/layout.js";
import { foldersAbove } from "../index/scope.js";
import { type IndexStore, marks, nameKey } from "../index/store.js";
import { Graph } from "./graph.js";
import { NameVectors } from "./likeness.js";
import { displayName, idOf, locationOf } from "./places.js";

type Result = OutputOf<"entities">["results"][number];

interface Catalogue {
  /** By key: the ids of the files, folders and notes of that name. Symbols are found through the index instead. */
  names: Map<string, Set<string> | undefined>;
  vectors: NameVectors;
  folders: Set<string>;
  lastRowid: number;
}

const catalogues = new WeakMap<IndexStore, Catalogue>();

/** It only grows: a name that has gone leads to nothing in the index. */
function catalogueOf(store: IndexStore): Catalogue {
  const catalogue = catalogues.getOrInsertComputed(store, () => ({
    names: new Map(),
    vectors: new NameVectors(),
    folders: new Set(),
    lastRowid: 0,
  }));
  const { names, vectors, folders, lastRowid } = catalogue;
  const add = (name: string, id?: string): void => {
    const key = nameKey(name);
    if (key === "") return;
    if (!names.has(key)) vectors.add(key);
    names.set(key, id === undefined ? names.get(key) : (names.get(key) ?? new Set<string>()).add(id));
  };
  const added = store.indexedAfter(lastRowid);
  const symbols = store.sql.column<string>("SELECT names FROM texts WHERE rowid > ?", lastRowid);
  for (const name of new Set(symbols.flatMap((text) => text.split("\n")))) add(name);
  for (const { rowid, id, path } of added) {
    catalogue.lastRowid = rowid;
    for (const name of isNoteId(id) ? [path] : [posix.basename(path), posix.parse(path).name]) add(name, id);
    for (const folder of isNoteId(id) ? [] : foldersAbove(path)) {
      if (!folders.has(folder)) add(posix.basename(folder), folderId(folder.slice(0, -1)));
      folders.add(folder);
    }
  }
  return catalogue;
}

export async function entities(
  { project }: Call,
  { q, limit, min_similarity }: InputOf<"entities">,
): Promise<Result[]> {
  const { store } = project;
  const graph = new Graph(project);
  const { names, vectors } = catalogueOf(store);
  const wanted = nameKey(q.slice(q.replace(/\/+$/, "").lastIndexOf("/") + 1));
  const results = new Map<string, Result>();
  const add = (result: Result): unknown => results.has(result.canonical_id) || results.set(result.canonical_id, result);
  for (const [key, similarity] of vectors.closeTo(wanted, min_similarity)) {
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
