import { errors } from "../../../generated/hub/errors.js";
import { digestOf, mirrored, mirroredKinds, totalOf } from "../../projects/mirror/contents.js";
import { sha256 } from "../../storage/hash.js";
import { asCaller, type Call, type HubHandlers, identityOf } from "../call.js";
import {
  addProject,
  addressOf,
  copyOf,
  describeCopy,
  noSuchProject,
  ownProjects,
  type Project,
  requireProject,
  slugOf,
  storable,
} from "../projects/registry.js";
import { loadImage } from "./chunks.js";
import { checkEvent } from "./events.js";
import { findMirror, viewOf } from "./mirror.js";
import { currentCounts } from "./state.js";
import { lockProjects, receiveUpload } from "./upload.js";

/** cmos-mcp sends events also before it has registered, under the id in its database. */
async function projectOfEvent(call: Call, id: string, name: string | undefined): Promise<Project> {
  const own = await ownProjects(call.db, call).execute();
  const sameSource = own.filter(({ sourceId }) => sourceId === id);
  const found =
    own.find((project) => project.id === id) ??
    sameSource.find(({ nameSlug }) => nameSlug === slugOf(name ?? "")) ??
    (id === "" ? undefined : sameSource[0]) ??
    own.find(({ slug }) => slug === id);
  if (found) return found;
  if (!name?.trim() || call.projectId !== null) throw noSuchProject(id);
  return addProject(call, name, id);
}

export const syncHandlers = {
  syncUpload: async ({ projectSlug, force }, context) => {
    const start = performance.now();
    await findMirror(context, identityOf(context), projectSlug);
    const find = (call: Call): Promise<Project> => requireProject(call.db, call, projectSlug);
    return receiveUpload(context, {
      ...{ force, find, add: find },
      answer: async (_call, { counts, revision, keptRevision }) => ({
        ...{ success: true, counts, errors: [], revision, keptRevision },
        durationMs: Math.round(performance.now() - start),
      }),
    });
  },

  syncEvent: ({ projectId, projectName, ...event }, context) => {
    checkEvent(event);
    return asCaller(context, async (call) => {
      const { db, now } = call;
      await lockProjects(context, call);
      const { id, revision, lastEvent, eventsSinceUpload } = await projectOfEvent(
        call,
        storable(projectId),
        projectName,
      );
      const row = { ...event, data: JSON.stringify(event.data), projectId: id, revision, number: lastEvent + 1 };
      const added = await db
        .insertInto("mirrorEvents")
        .values({ ...row, hash: sha256(`${row.eventType} ${row.timestamp} ${row.data}`) })
        .onConflict((conflict) => conflict.doNothing())
        .returning("number")
        .executeTakeFirst();
      const changes = { lastEvent: row.number, eventsSinceUpload: eventsSinceUpload + 1, lastSyncAt: now };
      if (added) await db.updateTable("hubProjects").set(changes).where("id", "=", id).execute();
      return { success: true, duplicate: added === undefined };
    });
  },

  syncEvents: ({ slug, since, limit }, context) =>
    asCaller(context, async (call) => {
      const { id } = await requireProject(call.db, call, slug);
      const rows = await call.db
        .selectFrom("mirrorEvents")
        .selectAll()
        .where("projectId", "=", id)
        .where("number", ">", since)
        .orderBy("number")
        .limit(limit + 1)
        .execute();
      const events = rows.slice(0, limit).map(({ number, eventType, timestamp, data }) => ({
        id: number,
        eventType,
        timestamp,
        data: JSON.parse(data),
      }));
      return {
        events,
        nextCursor: events.at(-1)?.id ?? since,
        hasMore: rows.length > limit,
        returnedCount: events.length,
      };
    }),

  syncRevisions: ({ slug }, context) =>
    asCaller(context, async (call) => {
      const { id } = await requireProject(call.db, call, slug);
      const copies = await call.db
        .selectFrom("mirrorCopies")
        .selectAll()
        .where("projectId", "=", id)
        .orderBy("revision", "desc")
        .execute();
      return { revisions: copies.map(describeCopy) };
    }),

  syncDownload: async (input, context) => {
    const { mirror, hasEvents, isCurrent } = await asCaller(context, async (call) => {
      const current = await requireProject(call.db, call, input.slug);
      const project = { ...current, revision: input.revision ?? current.revision };
      const events = call.db
        .selectFrom("mirrorEvents")
        .select("number")
        .where("projectId", "=", project.id)
        .where("revision", "=", project.revision);
      return {
        mirror: { project, copy: await copyOf(call.db, project) },
        hasEvents: (await events.limit(1).executeTakeFirst()) !== undefined,
        isCurrent: project.revision === current.revision,
      };
    });
    const { id: projectId, slug, revision } = mirror.project;
    const image = hasEvents
      ? (await viewOf(context, mirror)).db.database.serialize()
      : mirror.copy && (await loadImage(context.store, mirror.copy));
    if (image === undefined) {
      const suggestion = isCurrent
        ? "The mirror is empty. Upload the project first."
        : "Leave the revision out for the current one.";
      throw errors.notFound({ kind: `revision ${revision} of`, id: slug, suggestion });
    }
    context.response.file = new Blob([image as Uint8Array<ArrayBuffer>]);
    return {
      projectId,
      slug,
      address: addressOf(identityOf(context).username, slug),
      revision,
      isCurrent,
      sha256: await digestOf(image),
    };
  },

  syncPurge: async ({ projectSlug }, context) => {
    const counts = await currentCounts(context, await findMirror(context, identityOf(context), projectSlug));
    return asCaller(context, async (call) => {
      const { db } = call;
      await lockProjects(context, call);
      const { id, slug, revision } = await requireProject(db, call, projectSlug);
      await db
        .deleteFrom("mirrorChunks")
        .where("copyId", "in", db.selectFrom("mirrorCopies").select("id").where("projectId", "=", id))
        .execute();
      for (const table of ["mirrorCopies", "mirrorEvents"] as const)
        await db.deleteFrom(table).where("projectId", "=", id).execute();
      const cleared = { revision: revision + 1, eventsSinceUpload: 0, lastSyncAt: null, description: null };
      await db.updateTable("hubProjects").set(cleared).where("id", "=", id).execute();
      return {
        purgedProject: slug,
        tablesCleared: mirroredKinds.map((kind) => mirrored[kind].remote),
        rowsDeleted: totalOf(counts),
      };
    });
  },
} satisfies Partial<HubHandlers>;
