/** Finding, adding and describing projects. A slug is unique within one account. */
import { randomUUID } from "node:crypto";
import { preview } from "toolwright/runtime";
import { errors } from "../../../generated/hub/errors.js";
import type { MirrorCopy, ProjectEntry, SyncedProject } from "../../../generated/hub/types.js";
import { isoString } from "../../storage/time.js";
import type { Call, Identity } from "../call.js";
import type { Db } from "../store.js";
import type { ProjectTables } from "./tables.js";

export type Project = ProjectTables["hubProjects"];
export type Copy = ProjectTables["mirrorCopies"];

export const addressOf = (owner: string, slug?: string): string => `cmos://${owner}${slug ? `/${slug}` : ""}`;

/** PostgreSQL cannot hold U+0000, so neither database is given one. */
export const storable = (text: string): string => text.replaceAll("\0", "\ufffd");

export function slugOf(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+/giu, "")
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words?.join("-") ?? "project")].slice(0, 60).join("").replace(/-$/, "");
}

/** The caller's projects. For a project key, that is one. */
export function ownProjects(db: Db, { userId, projectId }: Identity) {
  const query = db.selectFrom("hubProjects").selectAll().where("userId", "=", userId);
  return projectId === null ? query : query.where("id", "=", projectId);
}

export function noSuchProject(id: string): Error {
  return errors.notFound({
    kind: "project",
    id,
    suggestion: "Check the slug and the account, or register the project.",
  });
}

export async function requireProject(db: Db, identity: Identity, slug: string): Promise<Project> {
  const project = await ownProjects(db, identity).where("slug", "=", storable(slug).toLowerCase()).executeTakeFirst();
  if (project === undefined) throw noSuchProject(slug);
  return project;
}

/** Two repositories may have one name, so a project is the same only if the id in its database is too. */
export function findRegistered(
  db: Db,
  identity: Identity,
  name: string,
  sourceId: string,
): Promise<Project | undefined> {
  return ownProjects(db, identity)
    .where("nameSlug", "=", slugOf(name))
    .where("sourceId", "=", sourceId)
    .executeTakeFirst();
}

/** The caller must hold the lock on the account's projects. */
export async function addProject(call: Call, name: string, sourceId: string): Promise<Project> {
  const { db, userId, now } = call;
  if (call.projectId !== null)
    throw errors.notAllowed({
      message: "A project key cannot register another project.",
      suggestion: "Use a user key.",
    });
  const taken = new Set((await ownProjects(db, call).execute()).map(({ slug }) => slug));
  const nameSlug = slugOf(name);
  let slug = nameSlug;
  for (let number = 2; taken.has(slug); number++) slug = `${nameSlug}-${number}`;
  const project = {
    ...{ id: randomUUID(), userId, slug, nameSlug, name: storable(name.trim()), description: null, sourceId },
    ...{ revision: 0, lastEvent: 0, eventsSinceUpload: 0, createdAt: now, lastSyncAt: null },
  };
  await db.insertInto("hubProjects").values(project).execute();
  return project;
}

function entryOf({ id, name, slug, description }: Project, owner: string, isOwner: boolean): ProjectEntry {
  return {
    id,
    name,
    slug,
    owner,
    address: addressOf(owner, slug),
    description: description ? preview(description, 500) : undefined,
    isOwner,
  };
}

export function copyOf(db: Db, { id, revision }: Pick<Project, "id" | "revision">): Promise<Copy | undefined> {
  return db
    .selectFrom("mirrorCopies")
    .selectAll()
    .where("projectId", "=", id)
    .where("revision", "=", revision)
    .executeTakeFirst();
}

export function describeCopy({
  revision,
  uploadedAt,
  uploadedBy,
  sizeBytes,
  counts,
  mark,
  forcedOver,
}: Copy): MirrorCopy {
  return {
    ...{ revision, uploadedAt: isoString(uploadedAt), uploadedBy, sizeBytes },
    ...{ counts: JSON.parse(counts), mark: JSON.parse(mark), forcedOver: forcedOver === 1 },
  };
}

export function withSyncState(project: Project, copy: Copy | undefined, owner: string): SyncedProject {
  const { createdAt, lastSyncAt, revision, eventsSinceUpload } = project;
  return {
    ...entryOf(project, owner, true),
    ...{ createdAt: isoString(createdAt), lastSyncAt: lastSyncAt === null ? null : isoString(lastSyncAt) },
    ...{ revision, copy: copy ? describeCopy(copy) : null, eventsSinceUpload },
  };
}

/** What every account may know of every project. */
export async function directory({ db, userId }: Call): Promise<ProjectEntry[]> {
  const rows = await db
    .selectFrom("hubProjects")
    .innerJoin("users", "users.id", "hubProjects.userId")
    .selectAll("hubProjects")
    .select("username")
    .where("disabledAt", "is", null)
    .orderBy("username")
    .orderBy("slug")
    .execute();
  return rows.map((row) => entryOf(row, row.username, row.userId === userId));
}
