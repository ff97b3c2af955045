/** Slugs are per account: a mount gives one account's name for a workspace of `agents`. */
import { randomUUID } from "node:crypto";
import type { Kysely } from "kysely";
import { errors } from "../../../generated/agents/errors.js";
import type { WorkspaceFinder } from "../../agents/call.js";
import type { Tables as AgentsTables } from "../../agents/store/schema.js";
import { runCompiledOnce } from "../../storage/compile-once.js";
import { identityOf } from "../call.js";
import type { Tables } from "../schema.js";
import type { Db } from "../store.js";

/** The name of the lock under which an account's slugs and their order change. */
export const mountsOf = (userId: string): string => `mounts ${userId}`;

/** A rank that puts a mount before, or after, all others of the account. */
export async function rankFor(db: Db, userId: string, place: "first" | "last"): Promise<number> {
  const ranks = db.selectFrom("mounts").select("rank").where("userId", "=", userId).limit(1);
  const outermost = await ranks.orderBy("rank", place === "first" ? "desc" : "asc").executeTakeFirst();
  return (outermost?.rank ?? 0) + (place === "first" ? 1 : -1);
}

export const findMounted: WorkspaceFinder = async (agentsDb, services, given, writes) => {
  const db = agentsDb as unknown as Kysely<Tables & Pick<AgentsTables, "workspaces">>;
  const { store, environment } = services;
  const { userId } = identityOf(services);
  const locks = writes && store.backend.locksRows;
  const find = () =>
    runCompiledOnce({ store, db }, `mount ${given === undefined} ${locks}`, [userId, given ?? 1], () => {
      const own = db.selectFrom("mounts").select(["workspace", "mounts.slug", "role"]).where("userId", "=", userId);
      const one =
        given === undefined
          ? own.where("mounts.slug", "is not", null).orderBy("rank", "desc").limit(1)
          : own.where("mounts.slug", "=", given);
      return locks ? one.innerJoin("workspaces", "number", "workspace").forUpdate("workspaces") : one;
    });
  let found = await find();
  if (found === undefined && writes) {
    await store.database.lock(db, mountsOf(userId));
    found = await find();
  }
  const slug = found?.slug ?? given ?? "ghost";
  const resolvedBy = given === undefined ? (found ? "primary" : "default") : "argument";
  if (found?.role === "removed") {
    throw errors.notFound({
      ...{ slug, kind: "workspace", id: slug, message: `Workspace "${slug}" is no longer shared with you.` },
      suggestion: "Use another slug, or ask its owner. Leaving the workspace frees its slug.",
    });
  }
  if (found || !writes) return { slug, resolvedBy, workspace: found?.workspace ?? 0 };
  const [id, createdAt] = [randomUUID(), environment.now()];
  // No caller can name this slug, since it has a slash.
  const { number: workspace } = await db
    .insertInto("workspaces")
    .values({ slug: `hub/${id}`, createdAt, primarySince: 0 })
    .returning("number")
    .executeTakeFirstOrThrow();
  const rank = await rankFor(db as unknown as Db, userId, "last");
  await db.insertInto("mounts").values({ id, userId, workspace, slug, role: "owner", rank, createdAt }).execute();
  return { slug, resolvedBy, workspace };
};
