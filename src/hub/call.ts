/** What the hub's handlers are given. */
import type { CallContext, Caller, Environment } from "toolwright/runtime";
import { errors } from "../../generated/hub/errors.js";
import type { Handlers } from "../../generated/hub/handlers.js";
import type { Db, HubStore } from "./store.js";

export interface Services {
  store: HubStore;
  environment: Environment;
  /** The origin of `--public-url`. */
  publicUrl?: string;
}

export interface Identity {
  userId: string;
  username: string;
  keyId: string;
  /** Set for a project key, which reaches only that project. */
  projectId: string | null;
}

export type Context = Services & CallContext;
export type HubHandlers = Handlers<Services>;

export function unauthorized(): Error {
  return errors.unauthorized({
    message: "The key is missing, wrong or revoked.",
    suggestion: 'Send "Authorization: Bearer" with a key of this hub. To get one, sign in again or ask its operator.',
  });
}

export function identityOf({ caller }: { caller?: Caller }): Identity {
  if (caller?.identity === undefined) throw unauthorized();
  return caller.identity as Identity;
}

/** Where the caller reaches this hub, for links. The Host has been checked by then. */
export function originOf({ publicUrl, caller }: Context): string {
  return publicUrl ?? `http://${caller.peer?.header("host") ?? "localhost"}`;
}

export interface Call extends Identity {
  db: Db;
  now: number;
}

/** One transaction for a signed-in caller. It writes unless the operation's effect is `read`. */
export function asCaller<Result>(context: Context, work: (call: Call) => Promise<Result>): Promise<Result> {
  const { store, environment, operation } = context;
  const identity = identityOf(context);
  return store.transaction(operation.effect === "read" ? "read" : "write", (db) =>
    work({ ...identity, db, now: environment.now() }),
  );
}
