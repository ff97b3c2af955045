/** The graph of a project: what contains, imports and refers to what. Edges are worked out from the index when asked. */
import { posix } from "node:path";
import { queryTerms } from "../../search/terms.js";
import { fileId, isNoteId } from "../ids.js";
import { mayMean, modulePath, resolveImport } from "../index/imports.js";
import { type Layout, layoutOf } from "../index/layout.js";
import { type Entry, type IndexStore, marks, nameKey } from "../index/store.js";
import { languageOf } from "../parse/languages.js";
import { type CodeSymbol, commentLine } from "../parse/outline.js";
import type { Project } from "../project.js";
import { kindSignals } from "./file-kinds.js";
import { idOf, symbolAt } from "./places.js";

/** An entry with its text as it is on the disk now, and perhaps one symbol in it. */
export interface Node {
  entry: Entry;
  lines: string[];
  symbols: CodeSymbol[];
  symbol?: CodeSymbol;
}

export interface Reference extends Node {
  line: number;
}

const mostFilesListed = 2000;

/** Tests, examples and the like come last, and otherwise the order stays. */
function primaryFirst(entries: Entry[]): Entry[] {
  const groups = Map.groupBy(entries, ({ path }) => Object.values(kindSignals(path, "")).filter(Boolean).length);
  return [...groups].sort(([a], [b]) => a - b).flatMap(([, group]) => group);
}

export class Graph {
  private readonly store: IndexStore;
  private layout: Layout | undefined;

  constructor(private readonly project: Project) {
    this.store = project.store;
  }

  /** Checked against the disk. A file that has changed is read again; one that has gone gives undefined. */
  async open(id: string): Promise<Node | undefined> {
    const [ownerId = "", member] = id.split(".");
    for (let attempt = 0; attempt < 2; attempt++) {
      const entry = this.store.entry(ownerId);
      if (entry === undefined || entry.skipped !== null) return undefined;
      const { symbols } = this.store.outline(entry);
      const lines = await this.project.verifiedLines(entry);
      if (lines === undefined) continue;
      const symbol =
        member === undefined
          ? undefined
          : symbols.filter((each) => idOf(entry, each) === id).sort((a, b) => b.end - b.line - (a.end - a.line))[0];
      return member !== undefined && symbol === undefined ? undefined : { entry, lines, symbols, symbol };
    }
    return undefined;
  }

  /** `name` may be `Owner.member`. Exact spellings come first, and tests and examples last. */
  async definitions(name: string, most: number): Promise<Node[]> {
    const [own = "", owner] = name.split(/\.|::|#/).reverse();
    const found: Node[] = [];
    const entries = primaryFirst(this.store.withTerm(marks.definition + nameKey(own), mostFilesListed));
    for (const { id } of entries.slice(0, most * 3)) {
      const node = await this.open(id);
      const symbols =
        node?.symbols.filter(
          (symbol) => nameKey(symbol.name) === nameKey(own) && (symbol.kind !== "section" || symbol.name === own),
        ) ?? [];
      for (const symbol of new Map(symbols.map((each) => [each.owner, each])).values())
        found.push({ ...(node as Node), symbol });
    }
    const narrowings = [
      (node: Node) => node.symbol?.kind !== "section",
      (node: Node) => node.symbol?.name === own,
      (node: Node) => owner !== undefined && node.symbol?.owner === owner,
    ];
    return narrowings
      .reduce((nodes, wanted) => (nodes.some(wanted) ? nodes.filter(wanted) : nodes), found)
      .slice(0, most);
  }

  /** Files by their path, its end, or their name without extension. */
  filesNamed(name: string): Entry[] {
    const wanted = name.replace(/^\.\//, "");
    const layout = layoutOf(this.store);
    const exact = layout.filesEndingIn(wanted);
    return (exact.length > 0 ? exact : layout.filesOf(wanted, true))
      .slice(0, 5)
      .flatMap((path) => this.store.entry(fileId(path)) ?? []);
  }

  /** What a file imports: files of the project, and other specifiers as they are written. */
  imports(entry: Entry): { files: string[]; outside: string[] } {
    const resolved = this.store
      .imports(entry)
      .map((specifier) => ({ specifier, paths: this.resolve(entry.path, specifier) }));
    return {
      files: [...new Set(resolved.flatMap(({ paths }) => paths))],
      outside: resolved.filter(({ paths }) => paths.length === 0).map(({ specifier }) => specifier),
    };
  }

  /** The files that import an entry, and have all of `terms`. */
  importers({ id, path }: Entry, ...terms: string[]): Entry[] {
    const module = modulePath(path);
    const key = isNoteId(id) ? "" : nameKey(posix.basename(module));
    const leadsHere = (from: Entry) => (specifier: string) =>
      mayMean(from.path, specifier, module) && this.resolve(from.path, specifier).includes(path);
    const candidates = key === "" ? [] : this.store.withTerm([marks.imported + key, ...terms], mostFilesListed);
    return primaryFirst(candidates.filter((from) => this.store.imports(from).some(leadsHere(from))));
  }

  /** Lines of code that have a symbol's name as a whole word. Files that import its file are read first. */
  async references(
    { entry, symbol }: Node & { symbol: CodeSymbol },
    mostFiles: number,
  ): Promise<{ found: Reference[]; unread: number }> {
    const [term] = queryTerms(symbol.name);
    if (term === undefined) return { found: [], unread: 0 };
    const likely = new Set([entry.id, ...this.importers(entry, term).map(({ id }) => id)]);
    const family = languageOf(entry.path)?.imports.source;
    const candidates = primaryFirst(
      this.store
        .withTerm(term, mostFilesListed)
        .filter(({ path }) => family !== undefined && languageOf(path)?.imports.source === family)
        .sort((a, b) => Number(likely.has(b.id)) - Number(likely.has(a.id))),
    );
    const word = new RegExp(`(?<![\\w$])${RegExp.escape(symbol.name)}(?![\\w$])`);
    const found: Reference[] = [];
    for (const { id } of candidates.slice(0, mostFiles)) {
      const node = await this.open(id);
      const defined = new Set(node?.symbols.filter(({ name }) => name === symbol.name).map(({ line }) => line));
      // A file with a top-level symbol of that name of its own means that one.
      if (
        node === undefined ||
        (!likely.has(id) && defined.size > 0 && symbol.owner === undefined && !/\.(h|hpp|c|cc|cpp)$/.test(entry.path))
      )
        continue;
      node.lines.forEach((text, index) => {
        if (word.test(text) && !defined.has(index + 1) && !commentLine.test(text))
          found.push({ ...node, line: index + 1, symbol: symbolAt(node.symbols, index + 1) });
      });
    }
    return { found, unread: Math.max(0, candidates.length - mostFiles) };
  }

  private resolve(from: string, specifier: string): string[] {
    this.layout ??= layoutOf(this.store);
    return resolveImport(from, specifier, this.layout);
  }
}
