import { basename, join } from "node:path";
import { isToolError, leadingItems } from "toolwright/runtime";
import { removeIfPossible, statIfThere } from "../../storage/files.js";
import { fileStamp } from "../../storage/time.js";
import { type Call, locate, type MachineHandlers, readProject, requireProject } from "../call.js";
import { noDatabase } from "../resolve.js";
import { databasePath } from "../store/paths.js";
import {
  describeSnapshot,
  listSnapshots,
  newestFirst,
  type Snapshot,
  snapshotFolder,
  takeSnapshot,
} from "../store/snapshots.js";
import { guarded } from "../store/store.js";
import { plural } from "../values.js";

export function freshSnapshotPath(folder: string, prefix: string, now: number): string {
  for (let count = 0; ; count++) {
    const path = join(folder, `${prefix}-${fileStamp(now)}-${count.toString(16).padStart(4, "0")}.sqlite`);
    if (statIfThere(path) === undefined) return path;
  }
}

function describeProject(call: Call, root: string) {
  return readProject(call, root, ({ db }) => ({
    missionCount: db.count("missions"),
    sessionCount: db.count("sessions"),
    projectId: db.metadata("project_id"),
  }));
}

function shown(snapshots: Snapshot[]): { snapshots: Snapshot[]; omittedSnapshots?: number } {
  const leading = leadingItems(snapshots, 7000);
  return { snapshots: leading, omittedSnapshots: snapshots.length - leading.length || undefined };
}

function list(call: Call, maxSnapshots: number) {
  const resolution = locate(call);
  const { root, exists } = resolution;
  if (root === undefined) throw noDatabase(call.machine, resolution);
  let project: Partial<ReturnType<typeof describeProject>> = {};
  try {
    if (exists) project = describeProject(call, root);
  } catch (error) {
    // This list is the way out of a damaged database.
    if (!isToolError(error)) throw error;
    call.warn(error.message);
  }
  const snapshots = listSnapshots(root);
  const daily = call.machine.backups
    .madeAt(root, project.projectId)
    .map(({ hasWork: _hasWork, ...snapshot }) => snapshot);
  if (!exists && snapshots.length + daily.length === 0) throw noDatabase(call.machine, resolution);
  return {
    ...{
      mode: "list" as const,
      snapshotDirectory: snapshotFolder(root),
      maxSnapshots,
      ...shown(snapshots),
      dailyBackups: leadingItems(daily, 2000),
    },
    ...{
      createdSnapshot: null,
      missionCount: project.missionCount ?? null,
      sessionCount: project.sessionCount ?? null,
      prunedSnapshotIds: [],
    },
    message: `Found ${plural(snapshots.length, "snapshot")} and ${plural(daily.length, "daily backup")}.`,
  };
}

export const snapshotHandler = {
  "db.snapshot": ({ listOnly, maxSnapshots: cap }, call) => {
    const maxSnapshots = cap ?? call.settings.maxSnapshots;
    if (listOnly) return list(call, maxSnapshots);
    const root = requireProject(call);
    const { missionCount, sessionCount } = describeProject(call, root);
    const earlier = listSnapshots(root);
    const path = freshSnapshotPath(snapshotFolder(root), "snapshot", call.now);
    const surplus = earlier.filter(({ kind }) => kind === "manual").slice(maxSnapshots - 1);
    if (!call.dryRun) guarded(databasePath(root), () => takeSnapshot(root, path));
    const pruned = surplus.filter((old) => call.dryRun || removeIfPossible(old.path));
    const names = { id: basename(path, ".sqlite"), filename: basename(path), path, createdAt: call.timestamp };
    const createdSnapshot = {
      ...(describeSnapshot(call.dryRun ? databasePath(root) : path, "manual")[0] as Snapshot),
      ...names,
    };
    return {
      ...{
        mode: "create",
        snapshotDirectory: snapshotFolder(root),
        maxSnapshots,
        createdSnapshot,
        missionCount,
        sessionCount,
      },
      ...shown(newestFirst([createdSnapshot, ...earlier.filter((snapshot) => !pruned.includes(snapshot))])),
      ...{ prunedSnapshotIds: pruned.map(({ id }) => id), message: `Copied the database to ${names.filename}.` },
    } as const;
  },
} satisfies Partial<MachineHandlers>;
