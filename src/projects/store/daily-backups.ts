/** Copies outside the project, where `git clean` cannot reach: `projects/backups/<project id>/` in Toolwright's data folder. */

import { join } from "node:path";
import type { Environment } from "toolwright/runtime";
import { copyDatabase, copyDatabaseInBackground } from "../../storage/backup.js";
import { namesIn, readTextIfThere, removeIfPossible, statIfThere, writePrivateJson } from "../../storage/files.js";
import { dataFolder } from "../../storage/home.js";
import { realPath } from "../../storage/roots.js";
import { faultOf } from "../../storage/sqlite.js";
import { dayMs, isoString } from "../../storage/time.js";
import type { Settings } from "../settings.js";
import { storedObject } from "../values.js";
import type { ProjectDatabase } from "./database.js";
import { databasePath, hasDatabase } from "./paths.js";
import { describeSnapshot, newestFirst, type Snapshot } from "./snapshots.js";
import { storeIdKey } from "./upgrade.js";

export interface StoreIdentity {
  projectId: string | undefined;
  storeId: string | undefined;
  hasWork: boolean;
}

export interface DailyBackup extends Snapshot {
  hasWork: boolean;
}

/** Up to this size a copy takes a few milliseconds, so it is renewed after each burst of changes. */
const smallBytes = 8 * 1024 * 1024;
const idleMs = 3000;
/** A large database is copied again at the end of a piece of work, but no more often than this. */
const largeIntervalMs = 10 * 60_000;

export function identityOf(db: ProjectDatabase): StoreIdentity {
  return { projectId: db.metadata("project_id"), storeId: db.metadata(storeIdKey), hasWork: db.hasWork() };
}

const safeName = (id = "no-id"): string => id.replace(/[^\w-]/g, "_").slice(0, 100);

interface Tracked {
  identity: StoreIdentity;
  changedSinceCopy: boolean;
  idle?: NodeJS.Timeout;
  running?: Promise<void>;
  problem?: string;
}

export class DailyBackups {
  private readonly folder: string;
  private readonly tracked = new Map<string, Tracked>();

  constructor(
    private readonly environment: Environment,
    private readonly settings: Settings,
  ) {
    this.folder = join(dataFolder(environment), "projects", "backups");
  }

  /** Makes or renews today's copy if that is due. Returns what went wrong with the last attempt, once. */
  afterChange(root: string, identity: StoreIdentity, endsWork: boolean): string | undefined {
    const state = this.tracked.get(root) ?? { identity, changedSinceCopy: true };
    const firstWork = identity.hasWork && !state.identity.hasWork;
    this.tracked.set(root, Object.assign(state, { identity, changedSinceCopy: true }));
    state.idle ??= setTimeout(() => this.copyIfSmall(root, state), idleMs).unref();
    state.idle.refresh();
    const today = statIfThere(this.todaysPath(root, identity));
    const renew = endsWork && (this.isSmall(root) || Date.now() - (today?.mtimeMs ?? 0) > largeIntervalMs);
    if (today === undefined || firstWork || renew) this.copy(root, state);
    const { problem } = state;
    state.problem = undefined;
    return problem;
  }

  async finish(): Promise<void> {
    for (const [root, state] of this.tracked) {
      clearTimeout(state.idle);
      await state.running;
      this.copyIfSmall(root, state);
    }
    this.tracked.clear();
  }

  /** The backups of whatever databases have been at `root`, and with `projectId` that project's from anywhere. Newest first. */
  madeAt(root: string, projectId?: string): DailyBackup[] {
    const real = realPath(root);
    const backups = namesIn(this.folder).flatMap((project) => {
      const names = namesIn(join(this.folder, project));
      return names.flatMap((name) => {
        const note = name.endsWith(".json")
          ? storedObject(readTextIfThere(join(this.folder, project, name)) ?? null)
          : null;
        if (note === null || (note.projectRoot !== real && (projectId === undefined || note.projectId !== projectId)))
          return [];
        const copies = names.filter((each) => each.endsWith(name.replace(/\.json$/, ".sqlite")));
        return copies
          .flatMap((each) => describeSnapshot(join(this.folder, project, each), "daily"))
          .map((copy) => ({ ...copy, hasWork: note.hasWork !== false }));
      });
    });
    return newestFirst(backups);
  }

  private copyIfSmall(root: string, state: Tracked): void {
    if (state.changedSinceCopy && hasDatabase(root) && this.isSmall(root)) this.copy(root, state);
  }

  private isSmall(root: string): boolean {
    const path = databasePath(root);
    return (statIfThere(path)?.size ?? 0) + (statIfThere(`${path}-wal`)?.size ?? 0) <= smallBytes;
  }

  /** A copied folder has the same store id as its original, so the folder is part of the name too. */
  private seriesName(root: string, { storeId }: StoreIdentity): string {
    const place = [...realPath(root)].reduce(
      (hash, character) => (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0,
      0,
    );
    return `${place.toString(36)}-${safeName(storeId)}`;
  }

  private todaysPath(root: string, identity: StoreIdentity): string {
    const day = isoString(this.environment.now()).slice(0, 10);
    return join(this.folder, safeName(identity.projectId), `daily-${day}-${this.seriesName(root, identity)}.sqlite`);
  }

  private copy(root: string, state: Tracked): void {
    if (state.running) return;
    const { identity } = state;
    const [source, target] = [databasePath(root), this.todaysPath(root, identity)];
    // The change itself is safe, so a failed backup is reported and does not fail the call.
    const failed = (error: unknown): void => {
      if (faultOf(error) === undefined) console.error(error);
      state.problem = `The daily backup to ${target} failed: ${(error as Error).message}`;
    };
    state.changedSinceCopy = false;
    try {
      const folder = join(target, "..");
      const series = this.seriesName(root, identity);
      writePrivateJson(join(folder, `${series}.json`), { projectRoot: realPath(root), ...identity });
      if (this.isSmall(root)) {
        copyDatabase(source, target);
        this.expire(folder, series);
        return;
      }
      state.running = copyDatabaseInBackground(source, target)
        .then(() => this.expire(folder, series))
        .catch(failed)
        .finally(() => {
          state.running = undefined;
        });
    } catch (error) {
      failed(error);
    }
  }

  /** The newest copy never expires. */
  private expire(folder: string, series: string): void {
    const oldestDay = isoString(
      Math.max(0, this.environment.now() - this.settings.snapshotRetentionDays * dayMs),
    ).slice(0, 10);
    const names = namesIn(folder).sort();
    const old = names
      .filter((name) => name.endsWith(`${series}.sqlite`))
      .slice(0, -1)
      .filter((name) => name < `daily-${oldestDay}`);
    const abandoned = names.filter(
      (name) => name.includes(".draft") && Date.now() - (statIfThere(join(folder, name))?.mtimeMs ?? 0) > dayMs,
    );
    for (const name of [...old, ...abandoned]) removeIfPossible(join(folder, name));
  }
}
