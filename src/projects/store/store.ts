import { errors } from "../../../generated/projects/errors.js";
import { statIfThere } from "../../storage/files.js";
import { copyToMemory, enableWal, explainFault, faultOf, openSqlite } from "../../storage/sqlite.js";
import { fileIdentity } from "../../storage/store-file.js";
import { ProjectDatabase } from "./database.js";
import { databasePath } from "./paths.js";
import { needsUpgrade, upgrade } from "./upgrade.js";

export interface WriteOptions {
  now: number;
  dryRun: boolean;
  /** Lets an empty file become a project's database. */
  create?: boolean;
  /** Runs under the write lock, and only if there is something to commit. `upgraded` is set on the first change to an older file. */
  beforeCommit: (db: ProjectDatabase, upgraded: boolean) => void;
}

/** Gives storage errors their declared codes, naming the file and the way out. */
export function guarded<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const fault = faultOf(error);
    if (fault === undefined) throw error;
    const { message, suggestion } = explainFault(fault, path, error);
    if (fault === "disk-full" || fault === "refused")
      throw errors.dbQueryFailed({ message, suggestion, details: { fault } });
    const restore =
      'See the backups with cmos_db(action="snapshot", listOnly=true) and restore one. The damaged file will be kept beside it.';
    throw errors.dbConnectionFailed({
      message,
      suggestion: fault === "damaged" ? restore : suggestion,
      details: { fault },
    });
  }
}

/** One project's database. Every call is one transaction on it. */
export class ProjectStore {
  readonly path: string;
  private open: { db: ProjectDatabase; file: string; wal: boolean } | undefined;
  private upgradedCopy: { db: ProjectDatabase; dataVersion: unknown } | undefined;

  constructor(readonly root: string) {
    this.path = databasePath(root);
  }

  /** Never changes the file: one that needs an upgrade is read through an upgraded copy in memory. */
  read<Result>(now: number, work: (db: ProjectDatabase) => Result): Result {
    return guarded(this.path, () => {
      const { db } = this.connect();
      return db.transaction("read", () => work(needsUpgrade(db, this.path) ? this.copyOf(db, now) : db));
    });
  }

  /** Keeps what `work` changed, unless it throws or this is a dry run. An upgrade is kept only with a change. */
  write<Result>({ now, dryRun, create, beforeCommit }: WriteOptions, work: (db: ProjectDatabase) => Result): Result {
    return guarded(this.path, () => {
      const rehearsal = dryRun && create === true && statIfThere(this.path) === undefined;
      const connection = rehearsal
        ? { db: new ProjectDatabase(openSqlite(":memory:", "create")), wal: true }
        : this.connect(create);
      const { db } = connection;
      const isBlank = (): boolean => create === true && db.inspect().objects.size === 0;
      if (!dryRun && !connection.wal) {
        // Even the journal mode is left alone in a file that is not ours to change.
        db.transaction("read", () => isBlank() || needsUpgrade(db, this.path));
        enableWal(db);
        connection.wal = true;
      }
      let upgrading = false;
      try {
        return db.transaction("write", () => {
          const blank = isBlank();
          upgrading = blank || needsUpgrade(db, this.path);
          if (upgrading) upgrade(db, now);
          const before = db.totalChanges();
          const result = work(db);
          if (dryRun || db.totalChanges() === before) db.rollback();
          else beforeCommit(db, upgrading && !blank);
          return result;
        });
      } finally {
        if (upgrading) db.forgetLayout();
        if (upgrading) this.dropCopy();
        if (rehearsal) db.close();
      }
    });
  }

  /** Upkeep of what is derived from the records, before a read that needs it. It holds the lock for one `step` at a time. */
  maintain(now: number, isDue: (db: ProjectDatabase) => boolean, step: (db: ProjectDatabase) => void): void {
    const due = (): ProjectDatabase | undefined => this.read(now, (db) => (isDue(db) ? db : undefined));
    for (let db = due(); db !== undefined; db = due()) {
      const target = db;
      guarded(this.path, () => target.transaction("write", () => step(target)));
    }
  }

  /** What is true of the file itself, also while reads go through an upgraded copy. */
  describeFile(): { tables: string[]; walModeEnabled: boolean } {
    const { db } = this.connect();
    const tables = [...db.layout.objects].flatMap(([name, type]) =>
      type === "table" && !/^(tw|sqlite)_/.test(name) ? name : [],
    );
    return { tables: tables.sort(), walModeEnabled: db.value("PRAGMA journal_mode") === "wal" };
  }

  close(): void {
    this.dropCopy();
    this.open?.db.close();
    this.open = undefined;
  }

  private connect(create = false): NonNullable<ProjectStore["open"]> {
    // After `git clean` or a swap by hand, the old connection would write to a file that no one can find.
    if (this.open?.file !== fileIdentity(this.path)) {
      this.close();
      const db = new ProjectDatabase(openSqlite(this.path, create ? "create" : "write"));
      this.open = { db, file: fileIdentity(this.path), wal: false };
    }
    return this.open;
  }

  private copyOf(db: ProjectDatabase, now: number): ProjectDatabase {
    const dataVersion = db.value("PRAGMA data_version");
    if (this.upgradedCopy === undefined || this.upgradedCopy.dataVersion !== dataVersion) {
      this.dropCopy();
      const copy = new ProjectDatabase(copyToMemory(db));
      copy.transaction("write", () => upgrade(copy, now));
      this.upgradedCopy = { db: copy, dataVersion };
    }
    return this.upgradedCopy.db;
  }

  private dropCopy(): void {
    this.upgradedCopy?.db.close();
    this.upgradedCopy = undefined;
  }
}
