/** Taking in a database: checked first, stored piece by piece, and made current in one short transaction. */
import { randomUUID } from "node:crypto";
import { setTimeout as nextTurn } from "node:timers/promises";
import { errors } from "../../../generated/hub/errors.js";
import type { MirrorCounts, Uploaded } from "../../../generated/hub/types.js";
import { countRows, descendsFrom, digestOf, lastMark } from "../../projects/mirror/contents.js";
import { openUntrusted, type Refuse, refusingFaults } from "../../projects/mirror/untrusted.js";
import type { ProjectDatabase } from "../../projects/store/database.js";
import { asCaller, type Call, type Context, identityOf } from "../call.js";
import { type Copy, copyOf, type Project, storable } from "../projects/registry.js";
import { loadImage, storeChunks, sweepChunks } from "./chunks.js";

/** Earlier copies that are kept besides those that a forced upload replaced. */
const earlierCopies = 2;

export const refuseDatabase: Refuse = (reason) =>
  errors.invalidDatabase({ reason, message: `The database ${reason}.`, field: "database" });

/** Whoever changes an account's projects or mirrors holds this until the transaction ends. */
export function lockProjects({ store }: Context, { db, userId }: Call): Promise<unknown> {
  return store.database.lock(db, `projects ${userId}`);
}

interface Upload<Answer> {
  force: boolean | undefined;
  find: (call: Call, sourceId: string) => Promise<Project | undefined>;
  add: (call: Call, sourceId: string) => Promise<Project>;
  /** Runs in the transaction that makes the upload current. */
  answer: (
    call: Call,
    outcome: Uploaded & { project: Project; counts: MirrorCounts; isNew: boolean },
  ) => Promise<Answer>;
}

function factsOf(file: ProjectDatabase) {
  const metadata = (key: string): string =>
    file.layout.columns.has("metadata") ? storable(String(file.metadata(key) ?? "").slice(0, 1000)) : "";
  return {
    sourceId: metadata("project_id").slice(0, 255),
    description: metadata("project_description") || null,
    counts: countRows(file),
    mark: lastMark(file),
  };
}

async function dropOldCopies({ db }: Call, projectId: string, revision: number): Promise<string[]> {
  const oldest = revision - earlierCopies;
  const dropped = await db
    .deleteFrom("mirrorCopies")
    .where("projectId", "=", projectId)
    .where("revision", "<", oldest)
    .where("forcedOver", "=", 0)
    .returning("id")
    .execute();
  await db
    .deleteFrom("mirrorEvents")
    .where("projectId", "=", projectId)
    .where("revision", "<", oldest)
    .where("revision", "not in", db.selectFrom("mirrorCopies").select("revision").where("projectId", "=", projectId))
    .execute();
  return dropped.map(({ id }) => id);
}

export async function receiveUpload<Answer>(
  context: Context,
  { force, find, add, answer }: Upload<Answer>,
): Promise<Answer> {
  const { store, environment } = context;
  const identity = identityOf(context);
  // Parsing the body, this copy and opening it each take a while, so other requests get a turn between them.
  await nextTurn();
  const image = Buffer.from(await (context.files.database as Blob).arrayBuffer());
  await nextTurn();
  const file = await openUntrusted(image, "read", refuseDatabase);
  const copyId = randomUUID();
  const leftOver: string[] = [copyId];
  try {
    const { sourceId, description, counts, mark } = await refusingFaults(refuseDatabase, () => factsOf(file));
    const sha256 = await digestOf(image);
    const judge = async (call: Call): Promise<{ project?: Project; current?: Copy; diverges?: boolean }> => {
      const project = await find(call, sourceId);
      const current = project && (await copyOf(call.db, project));
      if (project === undefined || current === undefined) return { project };
      const isSameProject = project.sourceId === "" || project.sourceId === sourceId;
      const diverges = !isSameProject || !descendsFrom(file, JSON.parse(current.mark));
      const { slug, revision } = project;
      if (diverges && !force) throw errors.mirrorConflict({ slug, revision, details: { revision, slug } });
      return { project, current, diverges };
    };
    // Judged twice: now so that a refusal stores nothing, and again under the lock.
    const { current: held } = await store.transaction("read", (db) =>
      judge({ ...identity, db, now: environment.now() }),
    );
    // The same file again is how a damaged copy is mended.
    const mends = held?.sha256 === sha256 && (await loadImage(store, held).catch(() => undefined)) === undefined;
    await storeChunks(store, copyId, image, environment.now());
    return await asCaller(context, async (call) => {
      const { db, now } = call;
      await lockProjects(context, call);
      const { project: found, current, diverges } = await judge(call);
      const project = found ?? (await add(call, sourceId));
      const isRepeat = current?.sha256 === sha256 && !mends;
      const revision = project.revision + (isRepeat ? 0 : 1);
      if (!isRepeat) {
        const key = await db.selectFrom("keys").select("label").where("id", "=", call.keyId).executeTakeFirst();
        const copy = { id: copyId, projectId: project.id, revision, sizeBytes: image.length, sha256, forcedOver: 0 };
        const facts = {
          counts: JSON.stringify(counts),
          mark: JSON.stringify(mark),
          uploadedAt: now,
          uploadedBy: key?.label ?? "",
        };
        await db
          .insertInto("mirrorCopies")
          .values({ ...copy, ...facts })
          .execute();
        if (current && diverges)
          await db.updateTable("mirrorCopies").set({ forcedOver: 1 }).where("id", "=", current.id).execute();
        leftOver.push(...(await dropOldCopies(call, project.id, revision)));
      }
      const changes = {
        revision,
        sourceId,
        description,
        lastSyncAt: now,
        eventsSinceUpload: isRepeat ? project.eventsSinceUpload : 0,
      };
      await db.updateTable("hubProjects").set(changes).where("id", "=", project.id).execute();
      return answer(call, {
        project,
        counts,
        isNew: found === undefined,
        revision,
        keptRevision: diverges ? project.revision : undefined,
      });
    });
  } finally {
    file.close();
    // What cannot be swept now goes with a later upload.
    await sweepChunks(store, leftOver, environment.now()).catch(() => {});
  }
}
