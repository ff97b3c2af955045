import { randomUUID } from "node:crypto";
import { errors } from "../../../generated/hub/errors.js";
import type { Member, WorkspaceList } from "../../../generated/hub/types.js";
import { rowsCompiledOnce } from "../../storage/compile-once.js";
import { isoString } from "../../storage/time.js";
import { findUser, requireUser } from "../accounts/users.js";
import { asCaller, type Call, type HubHandlers, identityOf } from "../call.js";
import type { Tables } from "../schema.js";
import type { Db, HubStore } from "../store.js";
import { mountsOf, rankFor } from "./mounts.js";

type Mount = Tables["mounts"];

/** A proxy with no slug asks for this before each call. */
export async function workspacesOf(store: HubStore, db: Db, userId: string): Promise<WorkspaceList> {
  const rows = await rowsCompiledOnce({ store, db }, "mounts", ["owner", userId], () =>
    db
      .selectFrom("mounts as own")
      .innerJoin("mounts as owners", (join) =>
        join.onRef("owners.workspace", "=", "own.workspace").on("owners.role", "=", "owner"),
      )
      .innerJoin("users", "users.id", "owners.userId")
      .select(["own.id", "own.slug", "own.role", "own.createdAt", "username as owner", "owners.slug as name"])
      .where("own.userId", "=", userId)
      .orderBy("own.rank", "desc"),
  );
  const list: WorkspaceList = { primarySlug: null, workspaces: [], invitations: [] };
  for (const { id, slug, role, owner, name, ...row } of rows) {
    const createdAt = isoString(row.createdAt);
    list.primarySlug ??= slug;
    if (slug === null) list.invitations.push({ invitationId: id, owner, name: name as string, createdAt });
    else list.workspaces.push({ slug, isPrimary: slug === list.primarySlug, role, owner, createdAt });
  }
  return list;
}

function findMount({ db }: Call, which: Partial<Mount>): Promise<Mount | undefined> {
  return db
    .selectFrom("mounts")
    .selectAll()
    .where((mount) => mount.and(which))
    .executeTakeFirst();
}

async function requireMount(call: Call, slug: string, evenRemoved = false): Promise<Mount> {
  const mount = await findMount(call, { userId: call.userId, slug });
  if (mount && (evenRemoved || mount.role !== "removed")) return mount;
  const suggestion = "GET /api/agent-os lists yours. A workspace exists once it has been written to.";
  throw errors.notFound({ kind: "workspace", id: slug, field: "slug", suggestion });
}

function requireOwner({ role }: Mount): void {
  if (role !== "owner")
    throw errors.notAllowed({ message: "Only its owner says who shares a workspace.", suggestion: "Ask the owner." });
}

async function requireInvitation(call: Call, id: string): Promise<void> {
  if ((await findMount(call, { id, userId: call.userId }))?.slug !== null)
    throw errors.notFound({ kind: "invitation", id, field: "invitationId" });
}

async function membersOf({ db }: Call, { workspace }: Mount): Promise<{ members: Member[] }> {
  const rows = await db
    .selectFrom("mounts")
    .innerJoin("users", "users.id", "userId")
    .select(["username", "role", "slug", "mounts.createdAt"])
    .where("workspace", "=", workspace)
    .orderBy("role", "desc")
    .orderBy("username")
    .execute();
  const members = rows.flatMap(({ username, role, slug, createdAt }): Member[] =>
    role === "removed" ? [] : [{ username, role: slug === null ? "invited" : role, since: isoString(createdAt) }],
  );
  return { members };
}

export const sharingHandlers = {
  workspaceList: (_input, context) =>
    context.store.transaction("query", (db) => workspacesOf(context.store, db, identityOf(context).userId)),

  workspaceMembers: ({ slug }, context) =>
    asCaller(context, async (call) => membersOf(call, await requireMount(call, slug))),

  workspaceShare: ({ slug, username }, context) =>
    asCaller(context, async (call) => {
      const { db, now } = call;
      const own = await requireMount(call, slug);
      requireOwner(own);
      const { id: userId } = await requireUser(db, username, "Check the name. The hub's operator makes accounts.");
      await db
        .insertInto("mounts")
        .values({ id: randomUUID(), userId, workspace: own.workspace, role: "member", rank: 0, createdAt: now })
        .onConflict((conflict) =>
          conflict
            .columns(["workspace", "userId"])
            .doUpdateSet({ role: "member" })
            .where("mounts.role", "=", "removed"),
        )
        .execute();
      return membersOf(call, own);
    }),

  workspaceUnshare: ({ slug, username }, context) =>
    asCaller(context, async (call) => {
      const { db } = call;
      const user = await findUser(db, username);
      const leaves = user?.id === call.userId;
      const own = await requireMount(call, slug, leaves);
      if (!leaves) requireOwner(own);
      const mount = user && (await findMount(call, { workspace: own.workspace, userId: user.id }));
      if (!user || !mount) throw errors.notFound({ kind: "member", id: username, field: "username" });
      if (mount.role === "owner")
        throw errors.notAllowed({ message: "An owner cannot leave a workspace.", suggestion: "Name a member." });
      if (leaves || mount.slug === null) await db.deleteFrom("mounts").where("id", "=", mount.id).execute();
      else await db.updateTable("mounts").set({ role: "removed" }).where("id", "=", mount.id).execute();
      return { removed: user.username };
    }),

  workspaceMount: ({ invitationId, slug }, context) =>
    asCaller(context, async (call) => {
      const { db, userId } = call;
      await context.store.database.lock(db, mountsOf(userId));
      await requireInvitation(call, invitationId);
      if (await findMount(call, { userId, slug })) {
        const message = `You already have a workspace "${slug}".`;
        throw errors.alreadyExists({ message, suggestion: "Choose another slug.", field: "slug" });
      }
      const rank = await rankFor(db, userId, "last");
      await db.updateTable("mounts").set({ slug, rank }).where("id", "=", invitationId).execute();
      return workspacesOf(context.store, db, userId);
    }),

  workspaceDecline: ({ invitationId }, context) =>
    asCaller(context, async (call) => {
      await requireInvitation(call, invitationId);
      await call.db.deleteFrom("mounts").where("id", "=", invitationId).execute();
      return workspacesOf(context.store, call.db, call.userId);
    }),
} satisfies Partial<HubHandlers>;
