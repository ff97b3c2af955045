/** What `--remove` cannot tell from a file itself: whether an empty object, file or folder was there before. */
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Environment, isJsonObject, parseJson } from "toolwright/runtime";
import { sha256 } from "../../storage/hash.js";
import { dataFolder } from "../../storage/home.js";
import { type Change, isLink, nearestExisting, readText } from "./changes.js";
import { ConfigFile } from "./config-file.js";

export interface Receipt {
  /** Turns the text that a removal leaves, known by its hash, into the text from before the install. */
  patch?: { hash: string; start: number; end: number; text: string };
  emptyFolder?: string;
  /** The hash of a file that was copied whole. */
  copied?: string;
}

const folderOf = (environment: Environment): string => join(dataFolder(environment), "installs");
const pathOf = (environment: Environment, file: string): string =>
  join(folderOf(environment), `${sha256(file).slice(0, 32)}.json`);

export function readReceipt(environment: Environment, file: string): Receipt {
  const found = parseJson(readText(pathOf(environment, file)) ?? "{}");
  return isJsonObject(found) ? found : {};
}

export function receiptChange(environment: Environment, file: string, receipt: Receipt): Change {
  const [path, text] = [pathOf(environment, file), JSON.stringify(receipt)];
  const after = text === "{}" ? undefined : text;
  return { path, before: readText(path), after, isPrivate: true, keptFolders: [dataFolder(environment)] };
}

export function emptyFolderAbove(file: string): string | undefined {
  const folder = nearestExisting(dirname(file));
  return readdirSync(folder).length === 0 ? folder : undefined;
}

function patchBetween(left: string, wanted: string): Receipt["patch"] {
  const shortest = Math.min(left.length, wanted.length);
  let [start, tail] = [0, 0];
  while (start < shortest && left[start] === wanted[start]) start++;
  while (start + tail < shortest && left.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  return { hash: sha256(left), start, end: left.length - tail, text: wanted.slice(start, wanted.length - tail) };
}

/** The changes that save an edited file. `strip` takes all that is ours out of a file, and says whether there was any. */
export function saveConfig(environment: Environment, file: ConfigFile, strip: (file: ConfigFile) => boolean): Change[] {
  const { path, before, text } = file;
  if (text === (before ?? "")) return [];
  const stripped = new ConfigFile(path, text);
  if (!strip(stripped)) {
    const { patch, emptyFolder } = readReceipt(environment, path);
    const restored =
      patch?.hash === sha256(text) ? text.slice(0, patch.start) + patch.text + text.slice(patch.end) : undefined;
    const blank = isLink(path) ? (path.endsWith(".toml") ? "" : "{}\n") : undefined;
    const after = restored ?? (file.isEmpty ? blank : text);
    return [
      { path, before, after, keptFolders: emptyFolder ? [emptyFolder] : [] },
      receiptChange(environment, path, {}),
    ];
  }
  const change = { path, before, after: text };
  if (strip(new ConfigFile(path, before))) return [change];
  if (before === undefined) return [change, receiptChange(environment, path, { emptyFolder: emptyFolderAbove(path) })];
  const isExact = stripped.text === before && !stripped.isEmpty;
  return [change, receiptChange(environment, path, isExact ? {} : { patch: patchBetween(stripped.text, before) })];
}
