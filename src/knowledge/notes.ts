/** Ingested notes are records, not a cache: they live outside the project, under an id that follows it. */
import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Environment } from "toolwright/runtime";
import { errors } from "../../generated/knowledge/errors.js";
import { readTextIfThere, statIfThere } from "../storage/files.js";
import { dataFolder, homeFolder } from "../storage/home.js";
import { foldersUpwards, gitFolderOf, isGitRoot } from "../storage/roots.js";
import { faultOf, type Sql } from "../storage/sqlite.js";
import { StoreFile } from "../storage/store-file.js";
import { declared } from "./faults.js";

export interface Note {
  id: string;
  title: string;
  text: string;
  /** Its source type, time and people, as a line of words. */
  about: string;
}

export const format = 1;
const schema = `
  CREATE TABLE notes (project TEXT NOT NULL, id TEXT NOT NULL, title TEXT NOT NULL, about TEXT NOT NULL, createdAt INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (project, id));
  CREATE TABLE places (root TEXT PRIMARY KEY, project TEXT NOT NULL, origin TEXT NOT NULL);
  PRAGMA user_version = ${format}`;

const placesOf = (sql: Sql, project: string): string[] =>
  sql.column("SELECT root FROM places WHERE project = ?", project);

export class Notes {
  readonly path: string;
  private readonly file: StoreFile;

  constructor(private readonly environment: Environment) {
    this.path = join(dataFolder(environment), "knowledge.sqlite");
    this.file = new StoreFile(this.path, (file) => {
      this.refuseNewer();
      file.ensureSchema(schema);
    });
  }

  /**
   * The id is a file in git's own folder, which `git clean` leaves, a move takes along and worktrees share.
   * Without that file, a project is known again by its place: so a fresh clone finds the notes of the last one.
   */
  projectId(root: string): string {
    return this.using((sql) => this.settleId(sql, root));
  }

  places(project: string): string[] {
    return this.using((sql) => placesOf(sql, project));
  }

  /** Differs once any process has changed any note. */
  version(): string {
    const query = "SELECT data_version || ' ' || total_changes() FROM pragma_data_version";
    return this.using((sql) => `${this.file.openings} ${sql.value(query)}`);
  }

  ids(project: string): string[] {
    return this.using((sql) => sql.column("SELECT id FROM notes WHERE project = ?", project));
  }

  get(project: string, id: string): Note | undefined {
    const text = "SELECT id, title, text, about FROM notes WHERE project = ? AND id = ?";
    return this.using((sql) => sql.get(text, project, id));
  }

  /** Whether the note is new. */
  add(project: string, note: Note): boolean {
    const text = "INSERT INTO notes VALUES (@project, @id, @title, @about, @now, @text) ON CONFLICT DO NOTHING";
    return this.using((sql) => sql.run(text, { project, now: this.environment.now(), ...note }).changes > 0);
  }

  erase(project: string, id: string): void {
    this.using((sql) => {
      sql.run("DELETE FROM notes WHERE project = ? AND id = ?", project, id);
      sql.scrub();
    });
  }

  close(): void {
    this.file.close();
  }

  private settleId(sql: Sql, root: string): string {
    const gitRoot = foldersUpwards(root, homeFolder(this.environment)).find(isGitRoot);
    const gitFolder = gitRoot && gitFolderOf(gitRoot);
    const part = gitRoot && gitFolder ? relative(gitRoot, root).replaceAll("\\", "/") : "";
    const origin =
      (gitFolder &&
        /\[remote "origin"\][^[]*?url\s*=\s*(\S+)/.exec(readTextIfThere(join(gitFolder, "config")) ?? "")?.[1]) ??
      "";
    const withoutPassword = origin.replace(/\/\/[^/@]*@/, "//");
    const file = gitFolder ? join(gitFolder, "toolwright-project-id") : join(root, ".toolwright", "project-id");
    const known = (): { project: string; origin: string } | undefined =>
      sql.get("SELECT project, origin FROM places WHERE root = ?", root);
    const stored = (): string | undefined => /^[\da-f]{12}\b/.exec(readTextIfThere(file) ?? "")?.[0];
    const whole = (id: string): string => (part === "" ? id : `${id}/${part}`);
    const settled = stored();
    if (settled !== undefined && known()?.project === whole(settled) && known()?.origin === withoutPassword)
      return whole(settled);

    return sql.transaction("write", () => {
      const earlier = known();
      const remembered =
        earlier && ["", withoutPassword].includes(earlier.origin) ? earlier.project.slice(0, 12) : undefined;
      const id = stored() ?? remembered ?? crypto.randomUUID().slice(-12);
      try {
        if (stored() === undefined) writeFileSync(file, `${id}\n`);
      } catch (error) {
        // Its place still identifies a project whose folder cannot take the file.
        if (faultOf(error) === undefined) throw error;
      }
      // Whatever comes to stand where this project was is another project.
      for (const left of placesOf(sql, whole(id)).filter((place) => statIfThere(place) === undefined))
        sql.run("DELETE FROM places WHERE root = ?", left);
      sql.run("INSERT OR REPLACE INTO places VALUES (?, ?, ?)", root, whole(id), withoutPassword);
      return whole(id);
    });
  }

  /** Trouble here must not pass for trouble with the index, which would then be made anew. */
  private using<Result>(work: (sql: Sql) => Result): Result {
    try {
      this.file.closeIfReplaced();
      this.refuseNewer();
      return work(this.file.sql);
    } catch (error) {
      this.file.closeIfDamaged(error);
      throw declared(error, this.path);
    }
  }

  private refuseNewer(): void {
    const found = this.file.format;
    if (found <= format) return;
    throw errors.indexUnavailable({
      message: `${this.path} has format ${found}, and this release reads up to ${format}.`,
      suggestion: "Upgrade Toolwright.",
    });
  }
}
