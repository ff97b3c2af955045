/** The operator's commands. They work on the database itself, and are offered on the command line only. */

import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { errors } from "../../generated/hub/errors.js";
import type { AccountState } from "../../generated/hub/types.js";
import { copyDatabase } from "../storage/backup.js";
import { absolutePath } from "../storage/home.js";
import { explainFault, faultOf } from "../storage/sqlite.js";
import { fileStamp, isoString } from "../storage/time.js";
import { issueKey, revokeKeys } from "./accounts/keys.js";
import { hashPassword, newPassword } from "./accounts/passwords.js";
import { createUser, requireUser, type User } from "./accounts/users.js";
import type { Context, HubHandlers } from "./call.js";
import { chooseDatabase, type Db, hubStore } from "./store.js";

async function inDatabase<Result>(
  { environment, operation }: Context,
  database: string | undefined,
  work: (db: Db, now: number) => Promise<Result>,
): Promise<Result> {
  const store = hubStore(await chooseDatabase(environment, database));
  return store
    .transaction(operation.effect === "read" ? "read" : "write", (db) => work(db, environment.now()))
    .finally(() => store.close());
}

const named = (db: Db, name: string): Promise<User> =>
  requireUser(db, name, "See the accounts with: toolwright hub user list");

async function changeUser(db: Db, name: string, changes: Partial<User>): Promise<User> {
  const user = await named(db, name);
  await db.updateTable("users").set(changes).where("id", "=", user.id).execute();
  return { ...user, ...changes };
}

function stateOf({ username, email, disabledAt, createdAt }: User): AccountState {
  return { username, email, disabled: disabledAt !== null, createdAt: isoString(createdAt) };
}

export const adminHandlers = {
  "user.add": async ({ name, email, database }, context) => {
    const password = newPassword();
    const passwordHash = await hashPassword(password);
    return inDatabase(context, database, async (db, now) => {
      const { id: userId, username } = await createUser(db, now, { name, email, passwordHash });
      const { key, keyId } = await issueKey(db, now, { userId, label: "First key", issuedVia: "manual_generate" });
      return { username, userId, key, keyId, password };
    });
  },

  "user.list": ({ database }, context) =>
    inDatabase(context, database, async (db) => ({
      users: (await db.selectFrom("users").selectAll().orderBy("username").execute()).map(stateOf),
    })),

  "user.key": ({ name, label, database }, context) =>
    inDatabase(context, database, async (db, now) =>
      issueKey(db, now, { userId: (await named(db, name)).id, label, issuedVia: "manual_generate" }),
    ),

  "user.resetPassword": async ({ name, revokeKeys: endsKeys, database }, context) => {
    const password = newPassword();
    const passwordHash = await hashPassword(password);
    return inDatabase(context, database, async (db, now) => {
      const { id: userId, username } = await changeUser(db, name, { passwordHash });
      await revokeKeys(db, now, { userId, issuedVia: "password" });
      // A device that was approved has a key waiting for it.
      await db.deleteFrom("deviceCodes").where("userId", "=", userId).execute();
      return { username, password, revokedKeys: endsKeys ? (await revokeKeys(db, now, { userId })).length : 0 };
    });
  },

  "user.disable": ({ name, database }, context) =>
    inDatabase(context, database, async (db, now) => stateOf(await changeUser(db, name, { disabledAt: now }))),

  "user.enable": ({ name, database }, context) =>
    inDatabase(context, database, async (db) => stateOf(await changeUser(db, name, { disabledAt: null }))),

  backup: async ({ file: given, database }, { environment }) => {
    const { kind, name: source } = await chooseDatabase(environment, database);
    if (kind === "postgres") {
      const message = `This command copies SQLite, and the hub is on ${source}.`;
      throw errors.invalidArgument({ message, suggestion: "Use pg_dump.", field: "database" });
    }
    if (!existsSync(source))
      throw errors.notFound({ kind: "database", id: source, suggestion: "Name the hub's file with --database." });
    const dated = join(dirname(source), "backups", `hub-${fileStamp(environment.now())}.sqlite`);
    const file = absolutePath(environment, given ?? dated);
    if (existsSync(file))
      throw errors.alreadyExists({ message: `${file} exists.`, suggestion: "Name a new file.", field: "file" });
    try {
      copyDatabase(source, file, 0o600);
    } catch (error) {
      const fault = faultOf(error);
      if (fault === undefined) throw error;
      throw errors.storeUnavailable(explainFault(fault, fault === "damaged" ? source : file, error));
    }
    return { file, bytes: statSync(file).size };
  },
} satisfies Partial<HubHandlers>;
