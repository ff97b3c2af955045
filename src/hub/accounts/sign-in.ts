import { errors } from "../../../generated/hub/errors.js";
import { dayMs, isoString } from "../../storage/time.js";
import { asCaller, type Context, type HubHandlers, identityOf } from "../call.js";
import type { Db } from "../store.js";
import { countAttempt, forgiveAttempt, networkOf } from "./attempts.js";
import { issueKey, revokeKeys } from "./keys.js";
import { hashPassword, matchesPassword } from "./passwords.js";
import { findUser, type User } from "./users.js";

const sessionMs = 7 * dayMs;
const shortestPassword = 12;

async function checkPassword(context: Context, name: string, password: string): Promise<User> {
  const [who, where] = [name.trim().toLowerCase(), networkOf(context)];
  // The tight limit is by address, so that a stranger cannot lock a person out from one machine.
  const buckets = { signInAtAddress: `${where} ${who}`, anySignInAtAddress: where, signInAnywhere: who };
  await countAttempt(context, buckets);
  const user = await context.store.transaction("query", (db) => findUser(db, name));
  const matches = await matchesPassword(password, user?.passwordHash);
  if (!matches || user?.disabledAt !== null) throw errors.wrongPassword({});
  await forgiveAttempt(context, buckets);
  return user;
}

/** Checking takes a while, and a reset in the meantime must win. This holds the account's row until the commit. */
async function whileUnchanged(db: Db, { id, passwordHash }: User, newHash = passwordHash): Promise<void> {
  const same = db.updateTable("users").set({ passwordHash: newHash }).where("passwordHash", "=", passwordHash);
  if (!(await same.where("id", "=", id).returning("id").executeTakeFirst())) throw errors.wrongPassword({});
}

export const signInHandlers = {
  login: async ({ email: name, password }, context) => {
    const user = await checkPassword(context, name, password);
    const { id: userId, username, email } = user;
    return context.store.transaction("write", async (db) => {
      await whileUnchanged(db, user);
      const now = context.environment.now();
      await db
        .deleteFrom("keys")
        .where((key) => key.and({ userId, issuedVia: "password" }))
        .where("revokeAt", "<=", now)
        .execute();
      const revokeAt = now + sessionMs;
      const { key: token } = await issueKey(db, now, { userId, label: "Sign-in", issuedVia: "password", revokeAt });
      const projects = await db.selectFrom("hubProjects").select(["id", "slug"]).where("userId", "=", userId).execute();
      return { data: { token, expiresAt: isoString(revokeAt), user: { id: userId, username, email, projects } } };
    });
  },

  accountGet: (_input, context) =>
    asCaller(context, async ({ db, userId, username, keyId, projectId }) => ({
      ...{ id: userId, username, keyId, projectId },
      email: (projectId === null && (await findUser(db, username))?.email) || null,
    })),

  accountPassword: async ({ currentPassword, newPassword }, context) => {
    // Not in the schema, whose error would repeat the password.
    if ([...newPassword].length < shortestPassword) {
      const message = `The new password has fewer than ${shortestPassword} characters.`;
      throw errors.invalidArgument({ message, suggestion: "Choose a longer one.", field: "newPassword" });
    }
    const user = await checkPassword(context, identityOf(context).username, currentPassword);
    const newHash = await hashPassword(newPassword);
    return asCaller(context, async ({ db, now, userId, keyId }) => {
      await whileUnchanged(db, user, newHash);
      await revokeKeys(db, now, { userId, issuedVia: "password" }, keyId);
      return { changedAt: isoString(now) };
    });
  },
} satisfies Partial<HubHandlers>;
