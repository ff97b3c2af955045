/** The hub's tables. They share a database with those of `agents`, so their names differ. Times are epoch milliseconds. */
import { type Definition, index, table, unique } from "../storage/ddl.js";
import { type ProjectTables, projectDefinitions } from "./projects/tables.js";

export const hubFormat = 1;

/** `password` is the token of a sign-in, which expires and is not listed. */
export type IssuedVia = "device_code" | "registration_auto" | "manual_generate" | "password";

interface AccountTables {
  users: {
    id: string;
    username: string;
    email: string | null;
    passwordHash: string | null;
    createdAt: number;
    disabledAt: number | null;
  };
  keys: {
    id: string;
    hash: string;
    userId: string;
    projectId: string | null;
    projectSlug: string | null;
    parentKeyId: string | null;
    label: string;
    issuedVia: IssuedVia;
    createdAt: number;
    lastUsedAt: number | null;
    /** From when it no longer works. A grace period and a session's end lie in the future. */
    revokeAt: number | null;
    /** 1 once it was ended outright, which holds also on an instance whose clock is behind. */
    isRevoked: number;
  };
  deviceCodes: {
    hash: string;
    userCode: string;
    label: string;
    address: string;
    status: "pending" | "approved" | "denied";
    userId: string | null;
    polledAt: number | null;
    expiresAt: number;
  };
  attempts: { bucket: string; count: number; resetAt: number };
  /** A workspace of `agents` under one account's slug. An invitation has no slug yet. */
  mounts: {
    id: string;
    userId: string;
    workspace: number;
    slug: string | null;
    /** A removed member keeps the slug, or their agents would go on in a new, empty workspace without a word. */
    role: "owner" | "member" | "removed";
    /** The highest is the account's primary workspace. */
    rank: number;
    createdAt: number;
  };
}

const accountDefinitions: Definition[] = [
  table("users", { text: "id username", "text?": "email passwordHash", int: "createdAt", "int?": "disabledAt" }),
  ...["id", "username", "email"].map((column) => unique(`users (${column})`)),
  table("keys", {
    ...{ text: "id hash userId label issuedVia", "text?": "projectId projectSlug parentKeyId" },
    ...{ int: "createdAt isRevoked", "int?": "lastUsedAt revokeAt" },
  }),
  unique("keys (id)"),
  unique("keys (hash)"),
  index("keys (userId, projectId)"),
  table("deviceCodes", {
    ...{ text: "hash userCode label address status", "text?": "userId" },
    ...{ int: "expiresAt", "int?": "polledAt" },
  }),
  unique("deviceCodes (hash)"),
  unique("deviceCodes (userCode)"),
  index("deviceCodes (expiresAt)"),
  table("attempts", { text: "bucket", int: "count resetAt" }),
  unique("attempts (bucket)"),
  index("attempts (resetAt)"),
  table("mounts", { text: "id userId role", "text?": "slug", int: "workspace rank createdAt" }),
  unique("mounts (userId, slug)"),
  unique("mounts (workspace, userId)"),
];

export type Tables = AccountTables & ProjectTables;

export const definitions: Definition[] = [...accountDefinitions, ...projectDefinitions];
