/** What both ends of a sync read from a database. */
import type { HistoryMark, MirrorCounts } from "../../../generated/hub/types.js";
import { sha256 } from "../../storage/hash.js";
import type { ProjectDatabase } from "../store/database.js";

export const maxDatabaseBytes: number = 256 * 1024 * 1024;

/** The tables that the protocol counts, with its names for them. */
export const mirrored = {
  sprints: { table: "sprints", remote: "cmos_sprints" },
  missions: { table: "missions", remote: "cmos_missions" },
  sessions: { table: "sessions", remote: "cmos_sessions" },
  decisions: { table: "strategic_decisions", remote: "cmos_decisions" },
  learnings: { table: "learnings", remote: "cmos_learnings" },
  dependencies: { table: "mission_dependencies", remote: "cmos_mission_dependencies" },
} as const;

export type MirroredKind = keyof typeof mirrored;
export const mirroredKinds = Object.keys(mirrored) as MirroredKind[];

export function countsBy(count: (kind: MirroredKind) => number): MirrorCounts {
  return Object.fromEntries(mirroredKinds.map((kind) => [kind, count(kind)])) as Record<MirroredKind, number>;
}

export function countRows(db: ProjectDatabase): MirrorCounts {
  return countsBy((kind) => (db.layout.columns.has(mirrored[kind].table) ? db.count(mirrored[kind].table) : 0));
}

export const totalOf = (counts: MirrorCounts): number => mirroredKinds.reduce((sum, kind) => sum + counts[kind], 0);

function markWhere(db: ProjectDatabase, clause: string, ...parameters: unknown[]): HistoryMark | null {
  if (!["id", "ts", "raw_event"].every((column) => db.layout.columns.get("session_events")?.has(column))) return null;
  const row = db.get<{ id: number }>(`SELECT id, ts, raw_event FROM session_events ${clause} LIMIT 1`, ...parameters);
  return row && Number.isSafeInteger(row.id)
    ? { eventId: row.id, hash: sha256(JSON.stringify(Object.values(row))) }
    : null;
}

export const lastMark = (db: ProjectDatabase): HistoryMark | null => markWhere(db, "ORDER BY id DESC");

/**
 * The audit log only grows, so a database descends from a copy if it holds that copy's last row. Since this needs no
 * note of what the hub has accepted, it holds after a lost answer, a restore or a clone, and for cmos-mcp's uploads.
 */
export function descendsFrom(db: ProjectDatabase, mark: HistoryMark | null): boolean {
  return mark === null || markWhere(db, "WHERE id = ?", mark.eventId)?.hash === mark.hash;
}

export async function digestOf(image: Buffer): Promise<string> {
  // Unlike `sha256`, this works beside the event loop.
  return Buffer.from(await crypto.subtle.digest("SHA-256", image as Uint8Array<ArrayBuffer>)).toString("hex");
}
