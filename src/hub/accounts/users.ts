import { randomUUID } from "node:crypto";
import { errors } from "../../../generated/hub/errors.js";
import type { Tables } from "../schema.js";
import type { Db } from "../store.js";

export type User = Tables["users"];

/** Names and addresses are kept in lower case. A name has no `@`, so the two cannot be confused. */
export function findUser(db: Db, nameOrEmail: string): Promise<User | undefined> {
  const given = nameOrEmail.trim().toLowerCase();
  const column = given.includes("@") ? "email" : "username";
  return db.selectFrom("users").selectAll().where(column, "=", given).executeTakeFirst();
}

export async function requireUser(db: Db, name: string, suggestion: string): Promise<User> {
  const user = await findUser(db, name);
  if (user === undefined) throw errors.notFound({ kind: "user", id: name, suggestion });
  return user;
}

export async function createUser(
  db: Db,
  now: number,
  { name, email, passwordHash }: { name: string; email?: string; passwordHash?: string },
): Promise<User> {
  const values = { id: randomUUID(), username: name.toLowerCase(), email: email?.toLowerCase(), passwordHash };
  const user = await db
    .insertInto("users")
    .values({ ...values, createdAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (user) return user;
  const field = (await findUser(db, name)) ? "name" : "email";
  throw errors.alreadyExists({
    message: `An account already has the ${field} "${field === "name" ? values.username : values.email}".`,
    suggestion: "Choose another, or see the accounts with: toolwright hub user list",
    field,
  });
}
