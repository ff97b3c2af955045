/** Reads people's files exactly, and writes several as one step. */

import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { whenUnlocked } from "../../storage/files.js";
import { Refusal } from "./refusal.js";

/** Undefined stands for no file. */
export interface Change {
  path: string;
  before: string | undefined;
  after: string | undefined;
  /** For a new file. An existing one keeps its mode and owner. */
  isPrivate?: boolean;
  /** A deleted file takes its emptied folders along, up to one of these. */
  keptFolders?: string[];
}

const mostBytes = 64 * 2 ** 20;

function inaccessible(path: string, verb: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  return new Refusal(`${path} cannot be ${verb} (${code}).`, "Check the file, its folder and their permissions.");
}

/** The text with its byte order mark. Bytes that would not survive being written back are refused. */
export function readText(path: string): string | undefined {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return undefined;
    if (!stats.isFile() || stats.size > mostBytes)
      throw new Refusal(`${path} is not a file of at most 64 MiB.`, "Move it away.");
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(fs.readFileSync(path));
  } catch (error) {
    if (error instanceof TypeError) throw new Refusal(`${path} is not UTF-8 text.`, "Save it as UTF-8.");
    throw inaccessible(path, "read", error);
  }
}

export const isLink = (path: string): boolean =>
  fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** `path`, or the first folder above it that exists. */
export function nearestExisting(path: string): string {
  return fs.existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Where a link leads, also if nothing is there yet. */
const targetOf = (path: string): string =>
  isLink(path) ? targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path))) : path;

function removeEmptyFolders(folder: string, kept: string[]): void {
  if (kept.includes(folder)) return;
  try {
    fs.rmdirSync(folder);
  } catch {
    return;
  }
  removeEmptyFolders(dirname(folder), kept);
}

function writeDraft(draft: string, target: string, { after, isPrivate }: Change): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  // A rename would get past a file that its owner has made read-only.
  if (old) for (const path of [target, dirname(target)]) fs.accessSync(path, fs.constants.W_OK);
  if (after === undefined) return;
  fs.mkdirSync(dirname(target), { recursive: true, mode: isPrivate ? 0o700 : 0o777 });
  fs.writeFileSync(draft, after, { flag: "wx", mode: old || isPrivate ? 0o600 : 0o666, flush: true });
  if (old === undefined) return;
  const made = fs.statSync(draft);
  if (made.uid !== old.uid || made.gid !== old.gid) fs.chownSync(draft, old.uid, old.gid);
  fs.chmodSync(draft, old.mode);
}

/** Writes every file beside its place first, so that a failure leaves all of them as they were. */
export function applyChanges(changes: Change[]): void {
  const steps = changes
    .filter(({ before, after }) => before !== after)
    .map((change) => {
      const target = targetOf(change.path);
      return { change, target, draft: `${target}.${process.pid}.draft`, existing: nearestExisting(dirname(target)) };
    });
  const each = (work: (step: (typeof steps)[number]) => void): void => {
    for (const step of steps) {
      try {
        work(step);
      } catch (error) {
        for (const { draft, target, existing } of steps) {
          if (fs.existsSync(draft)) fs.rmSync(draft);
          removeEmptyFolders(dirname(target), [existing]);
        }
        throw inaccessible(step.change.path, "written", error);
      }
    }
  };
  each(({ draft, target, change }) => writeDraft(draft, target, change));
  each(({ change: { path, before } }) => {
    if (readText(path) !== before) throw new Refusal(`Another program has just changed ${path}.`, "Try again.");
  });
  each(({ draft, target, change }) =>
    whenUnlocked(() => (change.after === undefined ? fs.rmSync(target) : fs.renameSync(draft, target))),
  );
  const kept = changes.flatMap(({ keptFolders = [] }) => keptFolders);
  for (const { change, target } of steps)
    if (change.after === undefined && change.keptFolders) removeEmptyFolders(dirname(target), kept);
}
