/** The graph of a project: what contains, imports and refers to what. Edges are worked out from the index when asked. */
import { posix } from "node:path";
import { queryTerms } from "../../search/terms.js";
import { fileId, isNoteId } from "../ids.js";
import { importKey, modulePath, resolveImport } from "../index/imports.js";
import { Layout } from "../index/layout.js";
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

const isSecondary = ({ path }: Entry): number => Object.values(kindSignals(path, "")).filter(Boolean).length;

export class Graph {
  private readonly store: IndexStore;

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
    const entries = this.store
      .withTerm(marks.definition + nameKey(own), mostFilesListed)
      .sort((a, b) => isSecondary(a) - isSecondary(b));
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
    const exact = this.store.entries(
      "id GLOB 'f*' AND skipped IS NULL AND (path = @wanted OR substr(path, -length(@wanted) - 1) = '/' || @wanted) LIMIT 5",
      { wanted },
    );
    return exact.length > 0
      ? exact
      : Layout.of(this.store)
          .pathsNamed(wanted)
          .slice(0, 5)
          .flatMap((path) => this.store.entry(fileId(path)) ?? []);
  }

  /** What a file imports: files of the project, and other specifiers as they are written. */
  imports(entry: Entry): { files: string[]; outside: string[] } {
    const resolved = this.store
      .outline(entry)
      .imports.map((specifier) => ({ specifier, paths: this.resolve(entry.path, specifier) }));
    return {
      files: [...new Set(resolved.flatMap(({ paths }) => paths))],
      outside: resolved.filter(({ paths }) => paths.length === 0).map(({ specifier }) => specifier),
    };
  }

  importers({ id, path }: Entry): Entry[] {
    if (isNoteId(id)) return [];
    const name = posix.basename(modulePath(path));
    const leadsHere = (from: Entry) => (specifier: string) =>
      importKey(from.path, specifier).includes(name) && this.resolve(from.path, specifier).includes(path);
    const candidates = nameKey(name) === "" ? [] : this.store.withTerm(marks.imported + nameKey(name), mostFilesListed);
    return candidates
      .filter((from) => this.store.outline(from).imports.some(leadsHere(from)))
      .sort((a, b) => isSecondary(a) - isSecondary(b));
  }

  /** Lines of code that have a symbol's name as a whole word. Files that import its file are read first. */
  async references(
    { entry, symbol }: Node & { symbol: CodeSymbol },
    mostFiles: number,
  ): Promise<{ found: Reference[]; unread: number }> {
    const [term] = queryTerms(symbol.name);
    const likely = new Set([entry.id, ...this.importers(entry).map(({ id }) => id)]);
    const family = languageOf(entry.path)?.imports.source;
    const candidates = (term === undefined ? [] : this.store.withTerm(term, mostFilesListed))
      .filter(({ path }) => family !== undefined && languageOf(path)?.imports.source === family)
      .sort((a, b) => isSecondary(a) - isSecondary(b) || Number(likely.has(b.id)) - Number(likely.has(a.id)));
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
    return resolveImport(from, specifier, Layout.of(this.store));
  }
}
