/** What the server does around every handler: one transaction, inside one workspace. */
import { type CallContext, type Caller, type Environment, isJsonObject, type JsonObject } from "toolwright/runtime";
import { errors } from "../../generated/agents/errors.js";
import type { Handlers } from "../../generated/agents/handlers.js";
import type { Embeddings } from "../search/embeddings.js";
import { runCompiledOnce } from "../storage/compile-once.js";
import { setting } from "../storage/home.js";
import type { Folder } from "./memory/source-files.js";
import type { Db, Store } from "./store/store.js";

export interface Services {
  store: Store;
  environment: Environment;
  embeddings: Embeddings;
  /** Where cited files are looked for. Undefined where a caller's paths must never be read. */
  localFolder: Folder | undefined;
  /** Replaces the usual meaning of a slug. On a hub, each account has slugs of its own. */
  findWorkspace?: WorkspaceFinder;
  caller?: Caller;
}

export interface Workspace {
  /** As the caller knows it. */
  slug: string;
  resolvedBy: "argument" | "environment" | "primary" | "default";
  /** Every query names it. It is 0, which no row has, for a workspace that has not been written to. */
  workspace: number;
}

/** For a write, it makes a workspace that is not there yet, and locks its row where the backend `locksRows`. */
export type WorkspaceFinder = (
  db: Db,
  services: Services,
  given: string | undefined,
  writes: boolean,
) => Promise<Workspace>;

export interface Call extends Services, Workspace {
  db: Db;
  now: number;
}

type Id = keyof Handlers<Services>;
export type InputOf<Key extends Id> = Parameters<Handlers<Services>[Key]>[0];
export type OutputOf<Key extends Id> = Awaited<ReturnType<Handlers<Services>[Key]>>;
export type WorkspaceHandlers<Keys extends Id = Id> = {
  [Key in Keys]: (input: InputOf<Key>, call: Call) => Promise<OutputOf<Key>>;
};

/** PostgreSQL cannot store this character, and the two databases must behave alike. */
function refuseNul(value: unknown, field: string): void {
  if (typeof value === "string" && value.includes("\0")) {
    throw errors.invalidArgument({
      message: `"${field}" holds a NUL character.`,
      suggestion: "Remove it, or encode the text.",
      field,
    });
  }
  if (Array.isArray(value) || isJsonObject(value))
    for (const [key, item] of Object.entries(value)) refuseNul(item, field ? `${field}.${key}` : key);
}

const findBySlug: WorkspaceFinder = async (db, { environment, store }, given, writes) => {
  const named = given ?? setting(environment, "KYNVER_AGENT_OS_SLUG");
  // With the writers of a workspace in a queue, PostgreSQL keeps the same rules as SQLite by the same code.
  const locks = writes && store.backend.locksRows;
  const find = (slug: string | undefined) =>
    runCompiledOnce({ store, db }, `workspace ${slug === undefined} ${locks}`, [slug ?? 1], () => {
      const all = db.selectFrom("workspaces").select(["number", "slug"]);
      const one =
        slug === undefined
          ? all.orderBy("primarySince", "desc").orderBy("number").limit(1)
          : all.where("slug", "=", slug);
      return locks ? one.forUpdate() : one;
    });
  let found = await find(named);
  const slug = found?.slug ?? named ?? "ghost";
  const fallback = found ? "primary" : "default";
  const resolvedBy = named === undefined ? fallback : given === undefined ? "environment" : "argument";
  if (found === undefined && writes) {
    await db
      .insertInto("workspaces")
      .values({ slug, createdAt: environment.now(), primarySince: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    found = await find(slug);
  }
  return { slug, resolvedBy, workspace: found?.number ?? 0 };
};

async function enter(db: Db, services: Services, given: string | undefined, writes: boolean): Promise<Call> {
  const { store, environment, embeddings, localFolder, caller, findWorkspace = findBySlug } = services;
  const { slug, resolvedBy, workspace } = await findWorkspace(db, services, given, writes);
  // The time is read once the lock is held, so that a lease is not judged by when the wait began.
  return {
    store,
    environment,
    embeddings,
    localFolder,
    caller,
    db,
    now: environment.now(),
    slug,
    resolvedBy,
    workspace,
  };
}

export function inTransaction<Result>(
  services: Services,
  input: { slug?: string },
  writes: boolean,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  refuseNul(input, "");
  return services.store.transaction(writes ? "write" : "read", async (db) =>
    work(await enter(db, services, input.slug, writes)),
  );
}

export function inWorkspace<Keys extends Id>(handlers: WorkspaceHandlers<Keys>): Pick<Handlers<Services>, Keys> {
  const wrapped = Object.entries<(input: JsonObject, call: Call) => Promise<unknown>>(handlers as never).map(
    ([id, handler]) => [
      id,
      (input: JsonObject, context: Services & CallContext) =>
        inTransaction(context, input, context.operation.effect !== "read" && input.dryRun !== true, (call) =>
          handler(input, call),
        ),
    ],
  );
  return Object.fromEntries(wrapped);
}
