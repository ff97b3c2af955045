/** A memory that cites a local file notes what the file held, and is stale once it holds something else. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { SourceRefs } from "../../../generated/agents/types.js";
import { settledStampOf, stampOf, statIfThere } from "../../storage/files.js";
import { sha256 } from "../../storage/hash.js";
import { faultOf } from "../../storage/sqlite.js";
import type { Services } from "../call.js";

interface FileState {
  ref: string;
  path: string;
  /** While this is unchanged, the file need not be read. */
  stamp: string;
  hash: string;
}

const largestHashed = 32 * 1024 * 1024;
const settledMs = 2000;
const notFiles = /^(commit|pr|pull.?request|session|tool|branch|issue|task|memory)$/i;

function look(path: string, earlier?: FileState): Pick<FileState, "stamp" | "hash"> | undefined {
  try {
    const stats = statIfThere(path);
    if (!stats?.isFile()) return undefined;
    if (stampOf(stats) === earlier?.stamp) return earlier;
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

/** The `fileStates` column for these references. One that names no readable file is simply not watched. */
export function fileStates({ localFolder }: Services, refs: SourceRefs = []): string | null {
  const states = refs.flatMap(({ type = "file", ref }): FileState[] => {
    const isFileUrl = /^file:\/\//i.test(ref) && URL.canParse(ref);
    if (localFolder === undefined || notFiles.test(type) || (!isFileUrl && /^\w\w+:\/\/|^[\\/]{2}/.test(ref)))
      return [];
    const written = isFileUrl
      ? decodeURI(new URL(ref).pathname.replace(/%(?![\da-f]{2})/gi, "%25")).replace(/^\/(?=\w:)/, "")
      : ref;
    for (const name of new Set([written, written.replace(/(#.*|(:\d+)+(-\d+)?)$/, "")])) {
      const path = resolve(localFolder, name);
      const state = look(path);
      if (state) return [{ ref, path, ...state }];
    }
    return [];
  });
  return states.length === 0 ? null : JSON.stringify(states);
}

export function staleRefs({ localFolder }: Services, row: { fileStates: string | null }): string[] {
  if (localFolder === undefined || row.fileStates === null) return [];
  const states: FileState[] = JSON.parse(row.fileStates);
  return states.filter((state) => look(state.path, state)?.hash !== state.hash).map(({ ref }) => ref);
}
