/** Finds entities by name, typos forgiven. */
import { posix } from "node:path";
import type { Call, InputOf, OutputOf } from "../call.js";
import { folderId, isNoteId } from "../ids.js";
import { derived, type Written } from "../index/derived.js";
import { layoutOf } from "../index/layout.js";
import { type IndexStore, marks, nameKey } from "../index/store.js";
import { Graph } from "./graph.js";
import { NameVectors } from "./likeness.js";
import { displayName, idOf, locationOf } from "./places.js";

type Result = OutputOf<"entities">["results"][number];

class Catalogue {
  /** By key: the ids of the files, folders and notes of that name. Symbols are found through the index instead. */
  readonly names = new Map<string, Set<string> | undefined>();
  readonly vectors = new NameVectors();

  constructor(private readonly store: IndexStore) {}

  add(entries: Written[]): void {
    const symbols = this.store.sql.column<string>("SELECT names FROM texts WHERE rowid >= ?", entries[0]?.rowid);
    for (const name of new Set(symbols.flatMap((text) => text.split("\n")))) this.addName(name);
    for (const { id, path, newFolders } of entries) {
      for (const name of isNoteId(id) ? [path] : [posix.basename(path), posix.parse(path).name]) this.addName(name, id);
      for (const folder of newFolders) this.addName(posix.basename(folder), folderId(folder));
    }
  }

  private addName(name: string, id?: string): void {
    const key = nameKey(name);
    if (key === "") return;
    if (!this.names.has(key)) this.vectors.add(key);
    const ids = this.names.get(key);
    this.names.set(key, id === undefined ? ids : (ids ?? new Set<string>()).add(id));
  }
}

const catalogueOf = derived((store) => new Catalogue(store));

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
      const folder = id.startsWith("d") ? layoutOf(store).folder(id) : undefined;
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
