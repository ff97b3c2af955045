/** Issuing and checking keys. Only a hash is stored; a key has 256 random bits, so a fast one will do. */

import { randomUUID } from "node:crypto";
import { runCompiledOnce } from "../../storage/compile-once.js";
import { sha256 } from "../../storage/hash.js";
import { newSecret } from "../../storage/secret.js";
import type { Identity, Services } from "../call.js";
import type { IssuedVia } from "../schema.js";
import type { Db } from "../store.js";

export interface NewKey {
  userId: string;
  label: string;
  issuedVia: IssuedVia;
  projectId?: string | null;
  projectSlug?: string | null;
  parentKeyId?: string | null;
  revokeAt?: number;
}

export interface IssuedKey {
  key: string;
  keyId: string;
  label: string;
}

/** `lastUsedAt` is this coarse, so that reading does not mean writing. */
const useNotedEveryMs = 60_000;

export async function issueKey(db: Db, now: number, fields: NewKey): Promise<IssuedKey> {
  const [key, keyId] = [`tw_${newSecret()}`, randomUUID()];
  await db
    .insertInto("keys")
    .values({ ...fields, id: keyId, hash: sha256(key), createdAt: now, isRevoked: 0 })
    .execute();
  return { key, keyId, label: fields.label };
}

/** Ends the keys that match and still work, and gives their ids. */
export async function revokeKeys(
  db: Db,
  at: number,
  which: { userId: string; id?: string; projectId?: string; issuedVia?: IssuedVia },
  sparedKeyId = "",
): Promise<string[]> {
  const rows = await db
    .updateTable("keys")
    .set({ revokeAt: at, isRevoked: 1 })
    .where((key) => key.and(which))
    .where("id", "!=", sparedKeyId)
    .where((key) => key.or([key("revokeAt", "is", null), key("revokeAt", ">", at)]))
    .returning("id")
    .execute();
  return rows.map(({ id }) => id);
}

/** Whose key this is, if it works. The database is asked every time, so a revocation holds at once on every instance. */
export async function checkKey({ store, environment }: Services, key: string): Promise<Identity | undefined> {
  const hash = sha256(key);
  const found = await store.transaction("query", (db) =>
    runCompiledOnce({ store, db }, "key", [hash], () =>
      db
        .selectFrom("keys")
        .innerJoin("users", "users.id", "keys.userId")
        .select(["keys.id", "userId", "username", "projectId", "revokeAt", "isRevoked", "lastUsedAt"])
        .where("hash", "=", hash)
        .where("disabledAt", "is", null),
    ),
  );
  const now = environment.now();
  if (found === undefined || found.isRevoked || (found.revokeAt !== null && found.revokeAt <= now)) return undefined;
  const { id, userId, username, projectId, lastUsedAt } = found;
  if (now - (lastUsedAt ?? 0) >= useNotedEveryMs) {
    await store
      .transaction("write", (db) => db.updateTable("keys").set({ lastUsedAt: now }).where("id", "=", id).execute())
      // A hub whose disk is full can still be read.
      .catch(() => {});
  }
  return { userId, username, keyId: id, projectId };
}
