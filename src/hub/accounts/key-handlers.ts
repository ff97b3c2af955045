import type { SelectQueryBuilder } from "kysely";
import { errors } from "../../../generated/hub/errors.js";
import type { Key } from "../../../generated/hub/types.js";
import { isoString } from "../../storage/time.js";
import { asCaller, type Call, type Context, type HubHandlers } from "../call.js";
import type { Tables } from "../schema.js";
import { issueKey, revokeKeys } from "./keys.js";

type KeyRow = Tables["keys"];

const timeOrNull = (instant: number | null): string | null => (instant === null ? null : isoString(instant));

/** The keys that the caller may know of, newest first. */
function reachable({ db, userId, projectId }: Call): SelectQueryBuilder<Tables, "keys", KeyRow> {
  const own = db.selectFrom("keys").selectAll().where("userId", "=", userId).orderBy("createdAt", "desc");
  return projectId === null ? own : own.where("projectId", "=", projectId);
}

/** A project gets a key when it is registered, so one with none is not the caller's. */
async function keysOfProject(context: Context, call: Call, projectId: string): Promise<[KeyRow, ...KeyRow[]]> {
  await context.store.database.lock(call.db, `keys ${call.userId}`);
  const [newest, ...older] = await reachable(call).where("projectId", "=", projectId).execute();
  if (newest === undefined) throw errors.notFound({ kind: "project", id: projectId, field: "projectId" });
  return [newest, ...older];
}

export const keyHandlers = {
  keyList: (_input, context) =>
    asCaller(context, async (call) => {
      const rows = await reachable(call)
        .where("issuedVia", "!=", "password")
        .where("isRevoked", "=", 0)
        .where((key) => key.or([key("revokeAt", "is", null), key("revokeAt", ">", call.now)]))
        .execute();
      const keys = rows.map(({ hash: _hash, userId: _userId, isRevoked: _isRevoked, ...row }) => ({
        ...row,
        issuedVia: row.issuedVia as Key["issuedVia"],
        createdAt: isoString(row.createdAt),
        lastUsedAt: timeOrNull(row.lastUsedAt),
        revokeAt: timeOrNull(row.revokeAt),
      }));
      return { keys };
    }),

  keyCreate: ({ label }, context) =>
    asCaller(context, ({ db, now, userId }) => issueKey(db, now, { userId, label, issuedVia: "manual_generate" })),

  keyRevoke: ({ keyId }, context) =>
    asCaller(context, async (call) => {
      const { db, now, userId } = call;
      const key = await reachable(call).where("id", "=", keyId).executeTakeFirst();
      // What was sent is not repeated: it may be the key itself.
      if (key === undefined)
        throw errors.notFound({ kind: "key", id: "", message: "There is no key with that id.", field: "keyId" });
      await revokeKeys(db, now, { userId, id: keyId });
      return { keyId, revokedAt: isoString(Math.min(key.revokeAt ?? now, now)) };
    }),

  keyRotate: ({ projectId, graceSeconds }, context) =>
    asCaller(context, async (call) => {
      const { db, now, userId } = call;
      // A key in its grace period may be the one that leaked, so it cannot make a successor.
      const old = (await keysOfProject(context, call, projectId)).find(
        ({ id, revokeAt }) => revokeAt === null && (call.projectId === null || id === call.keyId),
      );
      if (old === undefined) {
        throw errors.notAllowed({
          message: "The project's key has already been rotated or revoked.",
          suggestion: "Use its successor, or reissue the project's key with a user key.",
        });
      }
      const { label, issuedVia, projectSlug, parentKeyId } = old;
      const revokeAt = now + graceSeconds * 1000;
      await db.updateTable("keys").set({ revokeAt }).where("id", "=", old.id).execute();
      const { key, keyId } = await issueKey(db, now, { userId, label, issuedVia, projectId, projectSlug, parentKeyId });
      return { newKey: key, newKeyId: keyId, oldKeyId: old.id, revokeAt: isoString(revokeAt), label };
    }),

  keyReissue: ({ projectId }, context) =>
    asCaller(context, async (call) => {
      const { db, now, userId, keyId: parentKeyId } = call;
      const [{ label, projectSlug }] = await keysOfProject(context, call, projectId);
      const revokedKeyIds = await revokeKeys(db, now, { userId, projectId });
      const fields = { userId, label, projectId, projectSlug, parentKeyId };
      return { ...(await issueKey(db, now, { ...fields, issuedVia: "manual_generate" })), revokedKeyIds };
    }),
} satisfies Partial<HubHandlers>;
