/** Reading a document, and the files beside it that it refers to. */
import { realpathSync, statSync } from "node:fs";
import { dirname, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type ParseError, parse as parseLeniently, printParseErrorCode } from "jsonc-parser";
import type { JsonObject } from "../../src/runtime/description.js";
import { readText } from "../package-files.js";
import { AuthorError, pointerKeys } from "../problems.js";
import { isObject } from "../schema/schema.js";
import { Skip } from "./report.js";

const mostBytes = 64 * 2 ** 20;
const mostValues = 5_000_000;
const mostLevels = 500;
const mostFiles = 5000;
export const timeoutMs = 60_000;

const tooLarge = (name: string): AuthorError =>
  new AuthorError(`${name} is larger than 64 MiB, the limit of a source.`);

/** A URL as messages show it. Its query may hold a key. */
export const shown = (url: URL): string => (url.protocol === "file:" ? fileURLToPath(url) : url.origin + url.pathname);

export function readFile(path: string): string {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new AuthorError(`${path} is a folder. Name the file in it.`);
  if (stats.size > mostBytes) throw tooLarge(path);
  return readText(path);
}

/** Follows redirects only within the origin that the user named. */
export async function fetchNamed(url: URL | string, init: RequestInit = {}): Promise<Response> {
  for (let target = new URL(url), hops = 0; ; hops++) {
    const response = await fetch(target, { ...init, redirect: "manual" });
    const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
    if (!location) return response;
    await response.body?.cancel();
    const next = new URL(location, target);
    if (next.origin !== target.origin || hops === 5)
      throw new AuthorError(`${shown(target)} points to ${shown(next)}. Name that address if you trust it.`);
    target = next;
  }
}

export async function readResponse(response: Response, url: URL): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > mostBytes) throw tooLarge(shown(url));
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Calls `visit` on every object. An alias counts each time that it is used, so a bomb or a loop ends at a limit. */
function walk(root: unknown, name: string, visit: (node: JsonObject) => void): void {
  let values = 0;
  const step = (node: unknown, level: number): void => {
    if (++values > mostValues)
      throw new AuthorError(
        `${name} holds over 5 million values, counting each use of a YAML alias. That is the limit.`,
      );
    if (typeof node !== "object" || node === null) return;
    if (level > mostLevels)
      throw new AuthorError(`${name} is nested deeper than ${mostLevels} levels, or a YAML alias holds itself.`);
    if (isObject(node)) visit(node);
    for (const child of Object.values(node)) step(child, level + 1);
  };
  step(root, 0);
}

function jsonFault(text: string): string {
  const errors: ParseError[] = [];
  parseLeniently(text, errors, { disallowComments: true });
  const { error = 1, offset = 0 } = errors[0] ?? {};
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&");
  return `is not valid JSON at line ${text.slice(0, offset).split("\n").length}: ${cause.toLowerCase()}.`;
}

export async function parseDocument(text: string, name: string): Promise<unknown> {
  if (text.includes("\0")) throw new AuthorError(`${name} is not UTF-8 text. Save it as UTF-8.`);
  try {
    return JSON.parse(text);
  } catch {
    // YAML would read a comment or a missing comma as part of a key.
    const isJson = /\.json$/i.test(name) || /^\s*(\[\s*)?\{\s*"/.test(text);
    if (isJson && !/^(event|data|id):/.test(text)) throw new AuthorError(`${name} ${jsonFault(text)}`);
  }
  const { parseYaml } = await import("./yaml.js");
  try {
    return parseYaml(text);
  } catch (error) {
    throw new AuthorError(`${name} is not valid JSON or YAML: ${(error as Error).message.split(/:?\n/)[0]}`);
  }
}

export function checkSize(root: unknown, name: string): void {
  walk(root, name, () => {});
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What a fragment such as `/$defs/Name` points at. */
export function atPointer(root: unknown, fragment: string): { target: unknown; name: string } {
  if (fragment !== "" && !fragment.startsWith("/")) throw new Skip("only JSON pointers are followed");
  const keys = pointerKeys(decoded(fragment));
  const target = keys.reduce((node, key) => Object.getOwnPropertyDescriptor(node ?? {}, key)?.value, root);
  if (target === undefined || target === null) throw new Skip("nothing is there");
  return { target, name: keys.at(-1) ?? "" };
}

/** A document with its neighbours. References between them are made absolute as they are loaded. */
export class Documents {
  /** By URL: the content, or why there is none. */
  private readonly files = new Map<string, unknown>();

  private constructor(
    readonly root: JsonObject,
    private readonly url: URL,
    private readonly headers: Record<string, string>,
  ) {}

  static async open(root: JsonObject, url: URL, headers: Record<string, string> = {}): Promise<Documents> {
    const documents = new Documents(root, url, headers);
    documents.files.set(url.href, root);
    const pending = documents.link(root, url);
    for (const href of pending) {
      if (documents.files.has(href)) continue;
      try {
        const content = await documents.readNeighbour(new URL(href));
        for (const next of documents.link(content, new URL(href))) pending.add(next);
        documents.files.set(href, content);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        const cause = code === "ENOENT" ? "its file does not exist" : message.replaceAll(documents.folder(), "");
        documents.files.set(href, new Skip(cause));
      }
    }
    return documents;
  }

  /** Throws a `Skip` that says why a reference leads nowhere. */
  resolve(reference: string): { target: unknown; name: string } {
    const [href = "", fragment = ""] = reference.split(/#(.*)/s);
    try {
      const content = href === "" ? this.root : this.files.get(href);
      if (content instanceof Skip) throw content;
      const { target, name } = atPointer(content, fragment);
      return { target, name: name || decoded(href.replace(/^.*\/|\.\w+$/g, "")) };
    } catch (error) {
      const relative = reference.replace(new URL(".", this.url).href, "");
      throw new Skip(`the reference "${relative}" cannot be followed: ${(error as Error).message}`);
    }
  }

  /** A parameter, body, response or path item, with its references followed. */
  follow(node: unknown): JsonObject {
    let current = isObject(node) ? node : {};
    for (let hops = 0; typeof current.$ref === "string"; hops++) {
      const { $ref, ...own } = current;
      if (hops === 50) throw new Skip(`the reference "${$ref}" leads back to itself`);
      const { target } = this.resolve($ref);
      current = { ...(isObject(target) && target), ...own };
    }
    return current;
  }

  private folder(): string {
    return shown(new URL(".", this.url));
  }

  private link(content: unknown, base: URL): Set<string> {
    const wanted = new Set<string>();
    walk(content, shown(base), (node) => {
      const { $ref } = node;
      if (typeof $ref !== "string" || (base === this.url && $ref.startsWith("#"))) return;
      const [path = "", fragment = ""] = $ref.split(/#(.*)/s);
      if (!URL.canParse(path, base.href)) return;
      const { href } = new URL(path, base);
      node.$ref = `${href}#${fragment}`;
      wanted.add(href);
    });
    return wanted;
  }

  private async readNeighbour(url: URL): Promise<unknown> {
    const outside = new Error("only JSON and YAML files in the document's own folder, or below it, are read");
    const isBeside = url.href.startsWith(new URL(".", this.url).href) && !/%2f|%5c/i.test(url.pathname);
    if (!isBeside || !/\.(json|ya?ml)$/i.test(url.pathname)) throw outside;
    if (this.files.size > mostFiles) throw new Error(`the document has over ${mostFiles} files`);
    if (url.protocol === "file:") {
      const path = realpathSync(url);
      const folder = realpathSync(dirname(fileURLToPath(this.url)));
      if (!path.startsWith(folder.endsWith(sep) ? folder : folder + sep)) throw outside;
      return parseDocument(readFile(path), path);
    }
    const response = await fetchNamed(url, { headers: this.headers, signal: AbortSignal.timeout(timeoutMs) });
    const text = await readResponse(response, url);
    if (!response.ok) throw new Error(`its server answered ${response.status}`);
    return parseDocument(text, shown(url));
  }
}
