/** What a mirror holds, as the sync protocol reports it. */
import { isToolError, type JsonObject } from "toolwright/runtime";
import type { MirrorCounts } from "../../../generated/hub/types.js";
import {
  countRows,
  countsBy,
  type MirroredKind,
  mirrored,
  mirroredKinds,
  totalOf,
} from "../../projects/mirror/contents.js";
import { refusingFaults } from "../../projects/mirror/untrusted.js";
import { isoString } from "../../storage/time.js";
import { asCaller, type HubHandlers, identityOf, type Services } from "../call.js";
import { copyOf, ownProjects, requireProject, withSyncState } from "../projects/registry.js";
import { findMirror, type Mirror, viewOf } from "./mirror.js";
import { refuseDatabase } from "./upload.js";

const rowsShown = 200;

const origin = "status, sprint_id AS sprintId, mission_id AS missionId, created_at AS createdAt";
const columns: Record<MirroredKind, [key: string, others: string]> = {
  sprints: ["id", "title, focus, status, start_date AS startDate, end_date AS endDate"],
  missions: [
    "id",
    "name, status, objective, sprint_id AS sprintId, started_at AS startedAt, completed_at AS completedAt",
  ],
  sessions: [
    "id",
    "type, title, status, summary, sprint_id AS sprintId, started_at AS startedAt, completed_at AS completedAt",
  ],
  decisions: ["id", `decision_text AS content, ${origin}`],
  learnings: ["id", `content, ${origin}`],
  dependencies: ["from_id AS fromId, to_id AS toId", "type"],
};

export async function currentCounts(services: Services, mirror: Mirror): Promise<MirrorCounts> {
  try {
    if (mirror.project.eventsSinceUpload > 0) return countRows((await viewOf(services, mirror)).db);
  } catch (error) {
    // A file that cannot take its events must not stand in the way of the upload or purge that replaces it.
    if (!isToolError(error, "INVALID_DATABASE")) throw error;
  }
  return mirror.copy ? JSON.parse(mirror.copy.counts) : countsBy(() => 0);
}

export const stateHandlers = {
  syncStatus: async ({ projectSlug }, context) => {
    const mirrors = await asCaller(context, async (call) => {
      const { db } = call;
      const projects =
        projectSlug === undefined
          ? await ownProjects(db, call).execute()
          : [await requireProject(db, call, projectSlug)];
      const found: Mirror[] = [];
      for (const project of projects) found.push({ project, copy: await copyOf(db, project) });
      return found;
    });
    const each: MirrorCounts[] = [];
    for (const mirror of mirrors) each.push(await currentCounts(context, mirror));
    const counts = countsBy((kind) => each.reduce((sum, one) => sum + one[kind], 0));
    const lastSyncAt = Math.max(0, ...mirrors.map(({ project }) => project.lastSyncAt ?? 0));
    const named = projectSlug === undefined ? undefined : mirrors[0];
    return {
      tables: mirroredKinds.map((kind) => ({ table: mirrored[kind].remote, count: counts[kind] })),
      totalMirrorRows: totalOf(counts),
      totalSyncLogEntries: mirrors.reduce((sum, { project }) => sum + project.eventsSinceUpload, 0),
      // An event is either refused or part of the mirror.
      ...{ unprocessedSyncLogEntries: 0, failedSyncLogEntries: 0, oldestUnprocessedAt: null },
      lastSyncAt: lastSyncAt === 0 ? null : isoString(lastSyncAt),
      projectCount: mirrors.length,
      project: named && withSyncState(named.project, named.copy, identityOf(context).username),
    };
  },

  syncState: async ({ slug, idsOnly }, context) => {
    const identity = identityOf(context);
    const mirror = await findMirror(context, identity, slug);
    const { db } = await viewOf(context, mirror);
    const rowsOf = (kind: MirroredKind): JsonObject[] => {
      const [{ table }, [key, others]] = [mirrored[kind], columns[kind]];
      return db.all(
        idsOnly
          ? `SELECT ${key} FROM ${table}`
          : `SELECT ${key}, ${others} FROM ${table} ORDER BY rowid DESC LIMIT ${rowsShown}`,
      );
    };
    return refusingFaults(refuseDatabase, () => ({
      project: withSyncState(mirror.project, mirror.copy, identity.username),
      ...(Object.fromEntries(mirroredKinds.map((kind) => [kind, rowsOf(kind)])) as Record<MirroredKind, JsonObject[]>),
      complete: idsOnly === true || Object.values(countRows(db)).every((count) => count <= rowsShown),
    }));
  },
} satisfies Partial<HubHandlers>;
