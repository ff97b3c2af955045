/** Copies of the database beside it: `cmos.sqlite.bak-*` made before a risky change, and `snapshots/` made on request. */

import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { errors } from "../../../generated/projects/errors.js";
import { copyDatabase } from "../../storage/backup.js";
import { namesIn, removeIfPossible, statIfThere } from "../../storage/files.js";
import { explainFault, faultOf } from "../../storage/sqlite.js";
import { dayMs, fileStamp, instantOfStamp, isoString } from "../../storage/time.js";
import type { Settings } from "../settings.js";
import { databaseFolder, databasePath, ignoreFile } from "./paths.js";

export interface Snapshot {
  id: string;
  filename: string;
  path: string;
  sizeBytes: number;
  createdAt: string;
  kind: "manual" | "automatic" | "pre-restore" | "daily";
}

const automaticPrefix = "cmos.sqlite.bak-";

export function snapshotFolder(root: string): string {
  return join(databaseFolder(root), "snapshots");
}

export function describeSnapshot(path: string, kind: Snapshot["kind"]): Snapshot[] {
  const stats = statIfThere(path);
  const filename = basename(path);
  if (!stats?.isFile()) return [];
  const createdAt = isoString(instantOfStamp(filename) ?? stats.mtimeMs);
  return [{ id: filename.replace(/\.sqlite$/, ""), filename, path, sizeBytes: stats.size, createdAt, kind }];
}

export function newestFirst<Item extends Snapshot>(snapshots: Item[]): Item[] {
  return snapshots.toSorted((a, b) => (a.createdAt + a.id < b.createdAt + b.id ? 1 : -1));
}

export function listSnapshots(root: string): Snapshot[] {
  const places: [Snapshot["kind"], string, RegExp][] = [
    ["automatic", databaseFolder(root), /^cmos\.sqlite\.bak-\d{8}T\d{9}Z$/],
    ["manual", snapshotFolder(root), /\.sqlite$/],
    ["pre-restore", join(snapshotFolder(root), "pre-restore"), /\.sqlite$/],
  ];
  return newestFirst(
    places.flatMap(([kind, folder, pattern]) =>
      namesIn(folder).flatMap((name) => (pattern.test(name) ? describeSnapshot(join(folder, name), kind) : [])),
    ),
  );
}

/** The name that the next automatic snapshot takes. It is safe from races under the write lock. */
export function nextAutomaticId(root: string, now: number): string {
  const id = automaticPrefix + fileStamp(now);
  return statIfThere(join(databaseFolder(root), id)) ? nextAutomaticId(root, now + 1) : id;
}

export function ensureIgnored(root: string): void {
  const path = join(root, ignoreFile.path);
  if (statIfThere(path) === undefined) writeFileSync(path, ignoreFile.content);
}

/** Copies the committed state of the database to `target`. */
export function takeSnapshot(root: string, target: string): void {
  try {
    ensureIgnored(root);
    copyDatabase(databasePath(root), target);
  } catch (error) {
    const fault = faultOf(error);
    if (fault === undefined || fault === "damaged") throw error;
    throw errors.snapshotCreationFailed(explainFault(fault, target, error));
  }
}

export function takeAutomaticSnapshot(root: string, id: string, now: number, settings: Settings): void {
  takeSnapshot(root, join(databaseFolder(root), id));
  const oldest = isoString(Math.max(now - settings.snapshotRetentionDays * dayMs, 0));
  const others = listSnapshots(root).filter((snapshot) => snapshot.kind === "automatic" && snapshot.id !== id);
  others.forEach(({ path, createdAt }, index) => {
    if (index + 1 >= settings.maxSnapshots || createdAt < oldest) removeIfPossible(path);
  });
}
