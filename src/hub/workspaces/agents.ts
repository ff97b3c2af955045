/** `agents` as the hub serves it: the same handlers, on the hub's database, with each account's own slugs. */
import type { AnyImplementation } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Handlers } from "../../../generated/agents/handlers.js";
import type { Services as AgentsServices } from "../../agents/call.js";
import embedded from "../../agents/server.js";
import { backendOnPostgres } from "../../agents/store/postgres.js";
import { backendOnSqlite } from "../../agents/store/sqlite.js";
import { Store } from "../../agents/store/store.js";
import { Embeddings } from "../../search/embeddings.js";
import { ModelEndpoint } from "../../search/model.js";
import { SqliteDatabase } from "../../storage/kysely-sqlite.js";
import { identityOf, type Services } from "../call.js";
import { findMounted, mountsOf, rankFor } from "./mounts.js";
import { workspacesOf } from "./sharing.js";

export function agentsServices({ store: { database }, environment }: Services): AgentsServices {
  return {
    environment,
    store: new Store(database instanceof SqliteDatabase ? backendOnSqlite(database) : backendOnPostgres(database)),
    embeddings: new Embeddings(environment, new ModelEndpoint(environment)),
    localFolder: undefined,
    findWorkspace: findMounted,
  };
}

export function agentsHandlers({ store }: Services): AnyImplementation["handlers"] {
  // The embedded one lists every workspace of the store.
  const workspaces: Handlers<AgentsServices>["workspaces"] = ({ primary }, context) =>
    store.transaction(primary === undefined ? "read" : "write", async (db) => {
      const { userId } = identityOf(context);
      if (primary !== undefined) {
        await store.database.lock(db, mountsOf(userId));
        const { workspaces: own } = await workspacesOf(store, db, userId);
        if (!own.some(({ slug }) => slug === primary)) {
          const suggestion = "Leave it out to see the workspaces.";
          throw errors.invalidArgument({
            message: `There is no workspace "${primary}".`,
            suggestion,
            field: "primary",
          });
        }
        await db
          .updateTable("mounts")
          .set({ rank: await rankFor(db, userId, "first") })
          .where((mount) => mount.and({ userId, slug: primary }))
          .execute();
      }
      const { workspaces: own } = await workspacesOf(store, db, userId);
      return { workspaces: own.map(({ slug, isPrimary, createdAt }) => ({ slug, isPrimary, createdAt })) };
    });
  return { ...embedded.handlers, workspaces };
}
