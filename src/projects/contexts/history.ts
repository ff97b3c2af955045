/** Rows of `context_snapshots`. */

import { sha256 } from "../../storage/hash.js";
import type { ProjectCall } from "../call.js";
import type { StoredContext } from "./document.js";

export interface ContextSnapshot {
  snapshotId: number;
  contentHash: string;
  createdAt: string;
  isNew: boolean;
}

/**
 * `routine` follows a close and is compressed when large. `safeguard` comes before something is removed.
 * `named` is asked for, and gets a row of its own even if the same content is there under another name.
 */
export type SnapshotKind = "routine" | "safeguard" | "named";

const compressFromBytes = 4096;

// Loading zlib costs a few milliseconds, which most calls need not pay.
const zlib = () => process.getBuiltinModule("node:zlib");

export function snapshotContext(
  call: ProjectCall,
  { id, text }: StoredContext,
  source: string,
  kind: SnapshotKind,
  sessionId?: string,
): ContextSnapshot {
  const contentHash = sha256(text).slice(0, 16);
  const earlier = call.db.get<{ snapshotId: number; createdAt: string }>(
    `SELECT id AS snapshotId, created_at AS createdAt FROM context_snapshots
     WHERE context_id = @id AND content_hash = @contentHash AND (@source IS NULL OR source = @source) AND (content <> '' OR content_deflated IS NOT NULL)`,
    { id, contentHash, source: kind === "named" ? source : null },
  );
  if (earlier) return { ...earlier, contentHash, isNew: false };
  const size = Buffer.byteLength(text);
  const content =
    kind === "routine" && size > compressFromBytes
      ? { content: "", content_deflated: zlib().deflateSync(text), content_size: size }
      : { content: text };
  const row = {
    context_id: id,
    session_id: sessionId,
    source,
    content_hash: contentHash,
    created_at: call.timestamp,
    ...content,
  };
  return {
    snapshotId: call.db.insert("context_snapshots", row, call.now),
    contentHash,
    createdAt: call.timestamp,
    isNew: true,
  };
}

export function snapshotContent(
  { db }: ProjectCall,
  snapshotId: number,
): { contextId: string; text: string } | undefined {
  const row = db.get<{ contextId: string; text: string; deflated: Buffer | null }>(
    "SELECT context_id AS contextId, content AS text, content_deflated AS deflated FROM context_snapshots WHERE id = ?",
    snapshotId,
  );
  // The row may come from an upload, made to unpack into far more than any context holds.
  const text =
    row?.deflated &&
    zlib()
      .inflateSync(row.deflated, { maxOutputLength: 64 * 1024 * 1024 })
      .toString();
  return row && { contextId: row.contextId, text: text ?? row.text };
}
