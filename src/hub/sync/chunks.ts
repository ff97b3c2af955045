/** A file in the hub's database, in pieces: each has a transaction of its own, so that other requests get in between. */
import { errors } from "../../../generated/hub/errors.js";
import { digestOf } from "../../projects/mirror/contents.js";
import { dayMs } from "../../storage/time.js";
import type { Copy } from "../projects/registry.js";
import type { HubStore } from "../store.js";

const chunkBytes = 2 * 1024 * 1024;

/** The pieces count for nothing until a row of `mirrorCopies` has their id. */
export async function storeChunks(store: HubStore, copyId: string, image: Buffer, storedAt: number): Promise<void> {
  for (let position = 0; position < image.length; position += chunkBytes) {
    const row = { copyId, position, storedAt, bytes: image.subarray(position, position + chunkBytes) };
    await store.transaction("write", (db) => db.insertInto("mirrorChunks").values(row).execute());
  }
}

export async function loadImage(store: HubStore, { id, sizeBytes, sha256, revision }: Copy): Promise<Buffer> {
  const image = Buffer.alloc(sizeBytes);
  for (let position = 0; position < sizeBytes;) {
    const chunk = await store.transaction("query", (db) =>
      db
        .selectFrom("mirrorChunks")
        .select("bytes")
        .where("copyId", "=", id)
        .where("position", "=", position)
        .executeTakeFirst(),
    );
    if (!chunk?.bytes.length) break;
    image.set(chunk.bytes, position);
    position += chunk.bytes.length;
    await new Promise(setImmediate);
  }
  if ((await digestOf(image)) === sha256) return image;
  throw errors.storeUnavailable({
    message: `Revision ${revision} was removed while it was read, or is damaged in the hub's database.`,
    suggestion: "Try again. If it stays so, upload the project again.",
  });
}

/** Removes the pieces of these copies unless they are in use, and what uploads that were cut off left a day ago. */
export async function sweepChunks(store: HubStore, copyIds: string[], now: number): Promise<void> {
  const unused = await store.transaction("query", (db) =>
    db
      .selectFrom("mirrorChunks")
      .select("copyId")
      .distinct()
      .where((chunk) =>
        chunk.or([chunk("storedAt", "<", now - dayMs), ...copyIds.map((id) => chunk("copyId", "=", id))]),
      )
      .where("copyId", "not in", db.selectFrom("mirrorCopies").select("id"))
      .execute(),
  );
  for (const { copyId } of unused)
    await store.transaction("write", (db) => db.deleteFrom("mirrorChunks").where("copyId", "=", copyId).execute());
}
