/** This user's list of projects: `project-registry.json`, and what cmos-mcp 1.1 and later keep in `project-graph.sqlite`. */

import { join } from "node:path";
import { isJsonObject, type JsonObject } from "toolwright/runtime";
import { statIfThere, withFileLock, writePrivateJson } from "../../storage/files.js";
import { openSqlite, Sql } from "../../storage/sqlite.js";
import { isoString } from "../../storage/time.js";
import { damaged, readConfigFile, usingFile } from "../config-files.js";

export interface RegistryEntry {
  projectRoot: string;
  name?: string;
  registeredAt?: string;
  lastAccessedAt?: string;
  deleted_at?: string;
}

export interface RegistryFile extends JsonObject {
  defaultProject?: string;
  projects: Record<string, RegistryEntry>;
  /** Ours: entries that were taken off. Its presence also says that this file now decides the default. */
  deletedProjects?: Record<string, RegistryEntry>;
}

function readGraph(path: string): Pick<RegistryFile, "projects" | "defaultProject"> {
  const graph = new Sql(openSqlite(path));
  try {
    const has = (table: string): boolean => graph.count("sqlite_master WHERE name = ?", table) > 0;
    type Row = {
      project_id: string;
      store_path: string;
      name: string | null;
      registered_at: unknown;
      last_seen_at: unknown;
      archived_at?: unknown;
    };
    const rows = has("projects") ? graph.all<Row>("SELECT * FROM projects").filter((row) => !row.archived_at) : [];
    const defaultId =
      has("registry_meta") && graph.value("SELECT value FROM registry_meta WHERE key = 'default_project_id'");
    const time = (value: unknown): string | undefined => (typeof value === "number" ? isoString(value) : undefined);
    const entries = rows.map((row) => [
      row.store_path,
      {
        projectRoot: row.store_path,
        name: row.name ?? undefined,
        registeredAt: time(row.registered_at),
        lastAccessedAt: time(row.last_seen_at),
      },
    ]);
    return {
      projects: Object.fromEntries(entries),
      defaultProject: rows.find((row) => row.project_id === defaultId)?.store_path,
    };
  } finally {
    graph.close();
  }
}

export class Registry {
  readonly path: string;
  private readonly graphPath: string;

  constructor(folder: string) {
    this.path = join(folder, "project-registry.json");
    this.graphPath = join(folder, "project-graph.sqlite");
  }

  /** Always from the disk: other servers change it too. */
  read(): RegistryFile {
    const file = { version: 1, projects: {}, ...readConfigFile(this.path) } as RegistryFile;
    if (!isJsonObject(file.projects) || !Object.values(file.projects).every(isJsonObject))
      throw damaged(this.path, 'has no usable "projects"');
    if (typeof file.defaultProject !== "string") delete file.defaultProject;
    if (statIfThere(this.graphPath) === undefined) return file;
    const graph = usingFile(this.graphPath, () => readGraph(this.graphPath));
    for (const [root, entry] of Object.entries(graph.projects)) {
      if (!file.deletedProjects?.[root]) file.projects[root] ??= entry;
    }
    if (file.deletedProjects === undefined) file.defaultProject = graph.defaultProject ?? file.defaultProject;
    return file;
  }

  /** Reads, changes and writes under a lock. A dry run, or a change that changes nothing, writes nothing. */
  change<Result>(
    { dryRun, timestamp }: { dryRun: boolean; timestamp: string },
    edit: (file: RegistryFile) => Result,
  ): Result {
    const attempt = (): { file: RegistryFile; result: Result; changed: boolean } => {
      const file = this.read();
      const before = JSON.stringify(file);
      const result = edit(file);
      return { file, result, changed: JSON.stringify(file) !== before };
    };
    const rehearsal = attempt();
    if (dryRun || !rehearsal.changed) return rehearsal.result;
    return usingFile(this.path, () =>
      withFileLock(this.path, () => {
        const { file, result } = attempt();
        writePrivateJson(this.path, { ...file, deletedProjects: file.deletedProjects ?? {}, updatedAt: timestamp });
        return result;
      }),
    );
  }
}

export function addEntry(
  file: RegistryFile,
  projectRoot: string,
  name: string,
  timestamp: string,
): Required<Omit<RegistryEntry, "deleted_at">> {
  const earlier = file.projects[projectRoot];
  const entry = {
    ...earlier,
    projectRoot,
    name,
    registeredAt: earlier?.registeredAt ?? timestamp,
    lastAccessedAt: timestamp,
  };
  file.projects[projectRoot] = entry;
  delete file.deletedProjects?.[projectRoot];
  return entry;
}

export function removeEntry(file: RegistryFile, projectRoot: string, timestamp: string): void {
  file.deletedProjects = {
    ...file.deletedProjects,
    [projectRoot]: { ...file.projects[projectRoot], projectRoot, deleted_at: timestamp },
  };
  delete file.projects[projectRoot];
  if (file.defaultProject === projectRoot) delete file.defaultProject;
}
