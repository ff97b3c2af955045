/**
 * The file that `bin` names. It loads the bundle's chunks through V8's code cache, and writes the cache for a chunk
 * that has none. Node's own compile cache leaves out the functions that are compiled on first use.
 */
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

declare const ENTRY_CHUNK: string;

const chunkFolder = join(__dirname, "toolwright-chunks");
const engine = `${process.versions.v8}-${process.arch}`;
const modules = new Map<string, { exports: unknown }>();
const uncached = new Map<string, Script>();

/** Beside the bundle, and for an install that the user cannot write to, in the user's own cache. */
function cacheFolders(): string[] {
  const { LOCALAPPDATA, XDG_CACHE_HOME, HOME } = process.env;
  const own = LOCALAPPDATA || XDG_CACHE_HOME || (HOME && join(HOME, ".cache"));
  return [join(chunkFolder, "cache", engine), ...(own ? [join(own, "toolwright", "code", engine)] : [])];
}

function readCache(chunk: string): Buffer | undefined {
  for (const folder of cacheFolders()) {
    try {
      return readFileSync(join(folder, `${chunk}.cache`));
    } catch {
      // Not there; the next folder may have it.
    }
  }
  return undefined;
}

function writeCaches(): void {
  for (const [chunk, script] of uncached) {
    for (const folder of cacheFolders()) {
      try {
        mkdirSync(folder, { recursive: true });
        // V8 does not notice a cut-off cache, so it appears whole or not at all.
        const draft = join(folder, `${chunk}.${process.pid}`);
        writeFileSync(draft, script.createCachedData(), { flush: true });
        renameSync(draft, join(folder, `${chunk}.cache`));
        break;
      } catch {
        // Without a cache the program only starts more slowly.
      }
    }
  }
  uncached.clear();
}

function load(specifier: string): unknown {
  if (!specifier.startsWith("./")) return require(specifier);
  const chunk = specifier.slice(2);
  const known = modules.get(chunk);
  if (known) return known.exports;

  const filename = join(chunkFolder, chunk);
  const cachedData = readCache(chunk);
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  if (cachedData === undefined || script.cachedDataRejected) {
    uncached.set(chunk, script);
    // A cache holds only the functions that have run, so it is written once the work at hand is done.
    setTimeout(writeCaches, 500).unref();
  }
  const module = { exports: {} };
  modules.set(chunk, module);
  script.runInThisContext()(module, module.exports, load, __filename, __dirname);
  return module.exports;
}

process.once("exit", writeCaches);
load(`./${ENTRY_CHUNK}`);
