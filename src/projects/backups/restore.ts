import { renameSync } from "node:fs";
import { basename, join } from "node:path";
import { isToolError } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import { copyDatabase, overwriteDatabase } from "../../storage/backup.js";
import { statIfThere } from "../../storage/files.js";
import { explainFault, faultOf, openSqlite } from "../../storage/sqlite.js";
import { fileStamp } from "../../storage/time.js";
import { type Call, changeProject, locate, type MachineHandlers, readProject } from "../call.js";
import { spellCall } from "../calls.js";
import { noDatabase } from "../resolve.js";
import { identityOf, type StoreIdentity } from "../store/daily-backups.js";
import { ProjectDatabase } from "../store/database.js";
import { databaseFolder, databasePath } from "../store/paths.js";
import {
  ensureIgnored,
  listSnapshots,
  nextAutomaticId,
  type Snapshot,
  snapshotFolder,
  takeSnapshot,
} from "../store/snapshots.js";
import { needsUpgrade } from "../store/upgrade.js";
import { freshSnapshotPath } from "./handlers.js";

const chooseAnother = 'Choose another from cmos_db(action="snapshot", listOnly=true).';

/** What is there now. Undefined if it cannot be read as a database. */
function liveIdentity(call: Call, root: string): StoreIdentity | undefined {
  try {
    return statIfThere(databasePath(root))?.size ? readProject(call, root, ({ db }) => identityOf(db)) : undefined;
  } catch (error) {
    if (isToolError(error) && error.body.details?.fault === "damaged") return undefined;
    throw error;
  }
}

function checkSnapshot(source: ProjectDatabase, snapshot: Snapshot, live: StoreIdentity | undefined): void {
  const { columns } = source.inspect();
  const lacking = ["missions", "sessions", "contexts"].filter((table) => !columns.has(table));
  if (lacking.length > 0)
    throw errors.dbSchemaMismatch({
      message: `${snapshot.path} has no table of ${lacking.join(", ")}.`,
      suggestion: chooseAnother,
    });
  needsUpgrade(source, snapshot.path);
  const projectId = columns.has("metadata") ? source.metadata("project_id") : undefined;
  // A project that was started afresh where another had been may take that one's backup.
  const replacesBlank = snapshot.kind === "daily" && live?.hasWork === false;
  if (projectId && live?.projectId && projectId !== live.projectId && !replacesBlank) {
    const message = `${snapshot.path} belongs to the project "${projectId}", not to "${live.projectId}".`;
    throw errors.projectIdMismatch({
      message,
      suggestion: chooseAnother,
      field: "snapshotId",
      currentState: live.projectId,
    });
  }
  const integrity = source.value<string>("PRAGMA integrity_check(1)");
  if (integrity !== "ok")
    throw errors.snapshotRestoreFailed({
      message: `${snapshot.path} is damaged (${integrity}).`,
      suggestion: chooseAnother,
    });
}

/** With no sound database to overwrite, whatever is there is moved aside and kept. */
function putInPlace(call: Call, root: string, snapshot: Snapshot, keptAs: string): void {
  const target = databasePath(root);
  const incoming = `${target}.restoring-${process.pid}`;
  copyDatabase(snapshot.path, incoming);
  ensureIgnored(root);
  call.machine.store(root).close();
  for (const suffix of ["", "-wal", "-shm", "-journal"])
    if (statIfThere(target + suffix)) renameSync(target + suffix, keptAs + suffix);
  renameSync(incoming, target);
}

/** Returns where the replaced content is kept. */
async function replace(
  call: Call,
  root: string,
  source: ProjectDatabase,
  snapshot: Snapshot,
  isSound: boolean,
): Promise<string | null> {
  const { now, dryRun, settings } = call;
  const target = databasePath(root);
  const backupPath = (): string =>
    settings.autoSnapshot
      ? join(databaseFolder(root), nextAutomaticId(root, now))
      : freshSnapshotPath(join(snapshotFolder(root), "pre-restore"), "pre-restore", now);
  if (isSound) {
    let kept = backupPath();
    try {
      // Under the lock, so that no write of another server falls between the copy and the overwrite.
      const keepPresent = (): void => {
        kept = backupPath();
        takeSnapshot(root, kept);
      };
      if (!dryRun) await overwriteDatabase(source, target, keepPresent);
      return kept;
    } catch (error) {
      if (faultOf(error) !== "damaged") throw error;
    }
  }
  const keptAs = `${target}.damaged-${fileStamp(now)}`;
  const hadFile = statIfThere(target) !== undefined;
  if (!dryRun) putInPlace(call, root, snapshot, keptAs);
  return hadFile ? keptAs : null;
}

export const restoreHandler = {
  "db.restore": async ({ snapshotId, confirm }, call) => {
    const resolution = locate(call);
    const { root } = resolution;
    if (root === undefined) throw noDatabase(call.machine, resolution);
    if (/[\\/]/.test(snapshotId))
      throw errors.invalidParameter({
        message: "A snapshot is named by its id, not by a path.",
        suggestion: chooseAnother,
        field: "snapshotId",
      });
    if (confirm !== true) {
      const suggestion = `If that is meant: ${spellCall("cmos_db", { action: "restore", snapshotId, confirm: true })}.`;
      throw errors.invalidParameter({
        message: 'Restoring replaces the whole database, so "confirm" must be true.',
        suggestion,
        field: "confirm",
      });
    }
    const live = liveIdentity(call, root);
    const snapshot = [...listSnapshots(root), ...call.machine.backups.madeAt(root, live?.projectId)].find(
      ({ id, filename }) => [id, filename].includes(snapshotId),
    );
    if (snapshot === undefined) throw errors.snapshotNotFound({ snapshotId, field: "snapshotId" });

    let source: ProjectDatabase | undefined;
    try {
      source = new ProjectDatabase(openSqlite(snapshot.path));
      checkSnapshot(source, snapshot, live);
      const counts = {
        missionCount: source.count("missions"),
        sessionCount: source.count("sessions"),
        contextCount: source.count("contexts"),
      };
      const backupPath = await replace(call, root, source, snapshot, live !== undefined);
      const backupId = backupPath && basename(backupPath).replace(/\.sqlite$/, "");
      if (!call.dryRun) {
        const logged = { ...call, settings: { ...call.settings, autoSnapshot: false } };
        changeProject(logged, root, ({ db, audit }) => {
          db.setMetadata("toolwright_last_restore", `${snapshot.id} at ${call.timestamp}, replacing ${backupId}`);
          audit({
            action: "db_restore",
            summary: snapshot.id,
            raw: { tool: "cmos_db_restore", snapshotId: snapshot.id, backupId },
          });
        });
      }
      const message = `Restored ${snapshot.id}.${backupId ? ` What it replaced is kept as ${backupId}.` : ""}`;
      return {
        snapshotId: snapshot.id,
        snapshotPath: snapshot.path,
        backupId,
        backupPath,
        restoredAt: call.timestamp,
        ...counts,
        message,
      };
    } catch (error) {
      const fault = faultOf(error);
      if (fault === undefined) throw error;
      const explained = explainFault(fault, fault === "damaged" ? snapshot.path : databasePath(root), error);
      throw errors.snapshotRestoreFailed(fault === "damaged" ? { ...explained, suggestion: chooseAnother } : explained);
    } finally {
      source?.close();
    }
  },
} satisfies Partial<MachineHandlers>;
