import { statIfThere } from "../../storage/files.js";
import type { ProjectHandlers } from "../call.js";
import { instant, missionActivity } from "./expressions.js";
import { databasePath } from "./paths.js";

export const healthHandler = {
  "db.health": (_input, { db, root, machine }) => {
    const latest = (column: string, table: string, order = instant(column)): string | null =>
      db.value<string>(`SELECT ${column} FROM ${table} ORDER BY ${order} DESC LIMIT 1`) ?? null;
    const { tables, walModeEnabled } = machine.store(root).describeFile();
    return {
      ...{ connected: true, version: db.value("SELECT sqlite_version()") as string, path: databasePath(root), tables },
      ...{ missionCount: db.count("missions"), sessionCount: db.count("sessions"), contextCount: db.count("contexts") },
      lastMissionActivity: latest("coalesce(completed_at, started_at)", "missions", missionActivity),
      lastSessionActivity: latest("coalesce(completed_at, started_at)", "sessions", instant("started_at")),
      ...{
        lastContextUpdate: latest("updated_at", "contexts"),
        fileSizeBytes: statIfThere(databasePath(root))?.size ?? 0,
        walModeEnabled,
      },
    };
  },
} satisfies Partial<ProjectHandlers>;
