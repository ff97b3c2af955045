/** Rate limits. The counts are in the database, so they hold across instances and restarts. */
import { isIPv6 } from "node:net";
import { sql } from "kysely";
import { errors } from "../../../generated/hub/errors.js";
import { sha256 } from "../../storage/hash.js";
import type { Context, Services } from "../call.js";

/** How many attempts each kind of bucket takes in one window. */
const limits = { signInAtAddress: 10, signInAnywhere: 100, anySignInAtAddress: 50, deviceCode: 60, userCode: 10 };
const windowMs = 15 * 60_000;

export type Buckets = Partial<Record<keyof typeof limits, string>>;

/** Hashed, since people type passwords into the field for the name. */
const bucketOf = (kind: string, subject: string): string => sha256(`${kind} ${subject}`);

/** The caller's address, or with IPv6 its /64, since one machine has all of that. */
export function networkOf({ caller }: Context): string {
  const address = (caller.peer?.address ?? "").replace(/^::ffff:(?=\d+\.)|%.*/gi, "");
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split("::").map((half) => (half === "" ? [] : half.split(":")));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return String(groups.slice(0, 4).map((group) => Number.parseInt(group, 16)));
}

/** Counts an attempt before it is made, so that many at once gain nothing. One that is refused counts nowhere. */
export function countAttempt({ store, environment }: Services, buckets: Buckets): Promise<void> {
  return store.transaction("write", async (db) => {
    // One queue, so that two instances never take the same rows in opposite orders.
    await store.database.lock(db, "attempts");
    const now = environment.now();
    await db.deleteFrom("attempts").where("resetAt", "<=", now).execute();
    for (const [kind, subject] of Object.entries(buckets)) {
      const { count, resetAt } = await db
        .insertInto("attempts")
        .values({ bucket: bucketOf(kind, subject), count: 1, resetAt: now + windowMs })
        .onConflict((conflict) => conflict.column("bucket").doUpdateSet({ count: sql`attempts.count + 1` }))
        .returningAll()
        .executeTakeFirstOrThrow();
      const seconds = Math.ceil((resetAt - now) / 1000);
      if (count > limits[kind as keyof Buckets])
        throw errors.rateLimited({ seconds, details: { retryAfterSeconds: seconds } });
    }
  });
}

/** Takes back an attempt that turned out to be right. */
export function forgiveAttempt({ store }: Services, buckets: Buckets): Promise<void> {
  const counted = Object.entries(buckets).map(([kind, subject]) => bucketOf(kind, subject));
  return store.transaction("write", async (db) => {
    await store.database.lock(db, "attempts");
    await db.updateTable("attempts").set({ count: sql`count - 1` }).where("bucket", "in", counted).execute();
  });
}
