/** A memory that cites a local file notes what the file held, and is stale once it holds something else. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { SourceRefs } from "../../../generated/agents/types.js";
import { settledStampOf, stampOf, statIfThere } from "../../storage/files.js";
import { sha256 } from "../../storage/hash.js";
import { faultOf } from "../../storage/sqlite.js";
import type { Services } from "../call.js";

export interface FileState {
  ref: string;
  path: string;
  /** While this is unchanged, the file need not be read. */
  stamp: string;
  hash: string;
}

export type Citation = Pick<FileState, "ref"> & Partial<FileState>;
export type Sighting = FileState | "missing" | "unknown";
/** A folder of this machine, or a way to ask the caller about its own. */
export type Folder = string | ((citations: Citation[]) => Sighting[]);

/** A web address or a network share. */
const isRemote = /^(?!file:)\w\w+:\/\/|^[\\/]{2}/i;
const largestHashed = 32 * 1024 * 1024;
const settledMs = 2000;
const notFiles = /^(commit|pr|pull.?request|session|tool|branch|issue|task|memory)$/i;

function look(path: string, earlier?: Partial<FileState>): Pick<FileState, "stamp" | "hash"> | undefined {
  try {
    const stats = statIfThere(path);
    if (!stats?.isFile()) return undefined;
    if (earlier?.hash && stampOf(stats) === earlier.stamp) return { stamp: earlier.stamp, hash: earlier.hash };
    // Files such as those under /proc claim to be empty, and reading them may never end.
    const hash =
      stats.size === 0 || stats.size > largestHashed
        ? `${stats.size} ${stats.size && stats.mtimeMs}`
        : sha256(readFileSync(path));
    return { stamp: settledStampOf(stats, settledMs), hash };
  } catch (error) {
    if (faultOf(error) === undefined) throw error;
    return undefined;
  }
}

function lookByRef(folder: string, ref: string): FileState | undefined {
  const written =
    /^file:\/\//i.test(ref) && URL.canParse(ref)
      ? decodeURI(new URL(ref).pathname.replace(/%(?![\da-f]{2})/gi, "%25")).replace(/^\/(?=\w:)/, "")
      : ref;
  for (const name of new Set([written, written.replace(/(#.*|(:\d+)+(-\d+)?)$/, "")])) {
    const path = resolve(folder, name);
    const state = look(path);
    if (state) return { ref, path, ...state };
  }
  return undefined;
}

/** A cited file as it is now: where it was last seen, else where its reference points, since projects move. */
export function lookInFolder(folder: string, { ref, path, ...earlier }: Citation): FileState | undefined {
  const state = path === undefined || isRemote.test(path) ? undefined : look(path, earlier);
  return state ? { ref, path: path as string, ...state } : isRemote.test(ref) ? undefined : lookByRef(folder, ref);
}

function lookUp(folder: Folder, citations: Citation[]): Sighting[] {
  return typeof folder === "string"
    ? citations.map((each) => lookInFolder(folder, each) ?? "missing")
    : folder(citations);
}

/**
 * The `fileStates` column for these references. One that names no readable file is simply not watched. A file of the
 * `earlier` column is looked for where it was, and stays as it was for a caller who cannot see it.
 */
export function fileStates(
  { localFolder }: Services,
  refs: SourceRefs = [],
  earlier: string | null = null,
): string | null {
  if (localFolder === undefined) return earlier;
  const watched = new Map((JSON.parse(earlier ?? "[]") as FileState[]).map((state) => [state.ref, state]));
  const files = refs.flatMap(({ type = "file", ref }) =>
    notFiles.test(type) || isRemote.test(ref) ? [] : (watched.get(ref) ?? { ref }),
  );
  const states = lookUp(localFolder, files).flatMap((now, index) => {
    if (now === "unknown") return watched.get((files[index] as Citation).ref) ?? [];
    return now === "missing" ? [] : now;
  });
  return states.length === 0 ? null : JSON.stringify(states);
}

export function staleRefs({ localFolder }: Services, row: { fileStates: string | null }): string[] {
  if (localFolder === undefined || row.fileStates === null) return [];
  const states: FileState[] = JSON.parse(row.fileStates);
  return lookUp(localFolder, states).flatMap((now, index) => {
    const { ref, hash } = states[index] as FileState;
    return (typeof now === "string" ? now === "missing" : now.hash !== hash) ? ref : [];
  });
}
