/** The tables, the same on SQLite and PostgreSQL. Times are epoch milliseconds, and structured values are JSON text. */
import type { Generated } from "kysely";
import {
  type ColumnsByType,
  type ColumnType,
  columnsOf,
  type Definition,
  index,
  table,
  unique,
} from "../../storage/ddl.js";

export const storeFormat = 1;

type Texts<Names extends string> = Record<Names, string>;
type OptionalTexts<Names extends string> = Record<Names, string | null>;
type Numbers<Names extends string> = Record<Names, number>;
type OptionalNumbers<Names extends string> = Record<Names, number | null>;

/** `seq` orders the rows and is a list's cursor. `id` is what callers see. */
type Owned = { seq: Generated<number>; id: string; workspace: number; createdAt: number };
type Editable = Owned & { updatedAt: number };

export interface Tables {
  workspaces: { number: Generated<number>; slug: string } & Numbers<"createdAt" | "primarySince">;
  goals: Editable &
    Texts<"title" | "status"> &
    OptionalTexts<"description" | "priority" | "projectId" | "metadata"> &
    OptionalNumbers<"targetDate">;
  projects: Editable & Texts<"name" | "status"> & OptionalTexts<"description" | "repoUrl" | "metadata">;
  contacts: Editable & Texts<"name"> & OptionalTexts<"role" | "organization" | "email" | "notes" | "metadata">;
  sessions: Editable &
    Texts<"channel" | "status"> &
    OptionalTexts<"model" | "summary" | "memoryKey"> &
    OptionalNumbers<"closedAt">;
  sessionEvents: Owned & Texts<"sessionId" | "type" | "summary"> & OptionalTexts<"details"> & Numbers<"timestamp">;
  memories: Editable &
    Texts<"key" | "content" | "memoryType" | "terms" | "facets"> &
    OptionalTexts<
      | "sourceRefs"
      | "sourceId"
      | "reviewStatus"
      | "metadata"
      | "fileStates"
      | "projectId"
      | "goalId"
      | "contactId"
      | "skillId"
    > &
    OptionalTexts<"threadId" | "speaker" | "subject" | "supersededBy" | "replacedBy" | "correction"> &
    OptionalNumbers<"confidence" | "occurredAt" | "slot">;
  memoryRevisions: Owned & Texts<"memoryId" | "content">;
  skills: Editable &
    Texts<"slug" | "name" | "instructions" | "status"> &
    OptionalTexts<"description" | "triggerRules" | "category" | "metadata">;
  skillBindings: { workspace: number; skillId: string; enabled: number; config: string | null };
  tasks: Editable &
    Texts<"title" | "status" | "priority"> &
    Numbers<"operatorPriority" | "rank" | "attempt" | "waitingOn" | "steeringSeen"> &
    OptionalTexts<
      | "description"
      | "executor"
      | "executorRef"
      | "parentTaskId"
      | "goalId"
      | "projectId"
      | "personaSlug"
      | "dependsOnTaskIds"
    > &
    OptionalTexts<"lastSummary" | "blocker" | "branch" | "worktreePath" | "prUrl" | "headCommit"> &
    OptionalTexts<"idempotencyKey" | "fingerprint" | "leaseOwner" | "leaseToken"> &
    OptionalNumbers<"scheduledFor" | "leaseExpiresAt" | "leaseMs" | "claimableAt" | "closedAt">;
  taskDependencies: Texts<"taskId" | "dependsOnId">;
  taskEvents: Owned & Texts<"taskId" | "type" | "artifactVisibility"> & OptionalTexts<"payload" | "eventKey">;
  taskClaims: { workspace: number } & Texts<"idempotencyKey" | "fingerprint" | "taskId" | "leaseToken">;
  plans: Editable &
    Texts<"planSlug" | "title" | "status" | "currentVersionId"> &
    OptionalTexts<"summary" | "metadata"> &
    Numbers<"versionCount">;
  planVersions: Owned &
    Texts<"planId" | "body"> &
    OptionalTexts<"changeNote" | "author"> &
    Numbers<"version" | "bodyLength">;
  planLinks: Owned & Texts<"planId" | "targetType" | "targetId" | "relation"> & OptionalTexts<"label" | "metadata">;
}

const owned = (name: string, { text = "", int = "", ...optional }: ColumnsByType): Definition =>
  table(name, { serial: "seq", text: `id ${text}`.trim(), int: `workspace createdAt ${int}`.trim(), ...optional });
const listed = (name: string, columns: ColumnsByType): Definition[] => [
  owned(name, { ...columns, int: `updatedAt ${columns.int ?? ""}`.trim() }),
  unique(`${name} (id)`),
  index(`${name} (workspace, seq)`),
];
const optionalIndexes = (name: string, columns: string): Definition[] =>
  columns.split(" ").map((column) => index(`${name} (workspace, ${column}, seq) WHERE ${column} IS NOT NULL`));

export const definitions: Definition[] = [
  table("workspaces", { serial: "number", text: "slug", int: "createdAt primarySince" }),
  unique("workspaces (slug)"),
  ...listed("goals", {
    text: "title status",
    "text?": "description priority projectId metadata",
    "int?": "targetDate",
  }),
  ...listed("projects", { text: "name status", "text?": "description repoUrl metadata" }),
  ...listed("contacts", { text: "name", "text?": "role organization email notes metadata" }),
  ...listed("sessions", { text: "channel status", "text?": "model summary memoryKey", "int?": "closedAt" }),
  owned("sessionEvents", { text: "sessionId type summary", int: "timestamp", "text?": "details" }),
  index("sessionEvents (sessionId, seq)"),

  owned("memories", {
    ...{
      text: "key memoryType facets terms content",
      int: "updatedAt",
      "int?": "occurredAt slot",
      "real?": "confidence",
    },
    "text?":
      "threadId speaker subject supersededBy replacedBy correction reviewStatus projectId goalId contactId skillId sourceId sourceRefs fileStates metadata",
  }),
  unique("memories (id)"),
  unique("memories (workspace, key)"),
  unique("memories (workspace, subject) WHERE subject IS NOT NULL AND supersededBy IS NULL"),
  ...optionalIndexes("memories", "slot threadId occurredAt supersededBy skillId"),
  // With `supersededBy`, the review queue can be counted from the index alone.
  index("memories (workspace, reviewStatus, seq, supersededBy) WHERE reviewStatus IS NOT NULL"),
  owned("memoryRevisions", { text: "memoryId content" }),
  index("memoryRevisions (memoryId)"),

  ...listed("skills", {
    text: "slug name status instructions",
    "text?": "description triggerRules category metadata",
  }),
  unique("skills (workspace, slug)"),
  table("skillBindings", { int: "workspace enabled", text: "skillId", "text?": "config" }),
  unique("skillBindings (workspace, skillId)"),

  ...listed("tasks", {
    ...{ text: "title status priority", int: "operatorPriority rank attempt waitingOn steeringSeen" },
    "int?": "scheduledFor leaseExpiresAt leaseMs claimableAt closedAt",
    "text?":
      "executor executorRef parentTaskId goalId projectId personaSlug idempotencyKey fingerprint leaseOwner leaseToken dependsOnTaskIds lastSummary blocker branch worktreePath prUrl headCommit description",
  }),
  // With `claimableAt`, the tasks that time has freed can be counted from the index alone.
  index("tasks (workspace, status, seq, claimableAt)"),
  index("tasks (workspace, status, closedAt) WHERE closedAt IS NOT NULL"),
  index("tasks (workspace, rank DESC, seq) WHERE claimableAt = 0"),
  index("tasks (workspace, claimableAt) WHERE claimableAt > 0"),
  unique("tasks (workspace, idempotencyKey) WHERE idempotencyKey IS NOT NULL"),
  ...optionalIndexes("tasks", "parentTaskId projectId goalId personaSlug executor"),
  table("taskDependencies", { text: "taskId dependsOnId" }),
  unique("taskDependencies (taskId, dependsOnId)"),
  index("taskDependencies (dependsOnId)"),
  owned("taskEvents", { text: "taskId type artifactVisibility", "text?": "eventKey payload" }),
  // Without `workspace` in this one, SQLite would read one task's events through the next, which has all tasks'.
  index("taskEvents (taskId, workspace, seq)"),
  index("taskEvents (workspace, seq)"),
  unique("taskEvents (taskId, eventKey) WHERE eventKey IS NOT NULL"),
  table("taskClaims", { int: "workspace", text: "idempotencyKey fingerprint taskId leaseToken" }),
  unique("taskClaims (workspace, idempotencyKey)"),

  ...listed("plans", {
    text: "planSlug title status currentVersionId",
    int: "versionCount",
    "text?": "summary metadata",
  }),
  unique("plans (workspace, planSlug)"),
  owned("planVersions", { text: "planId body", int: "version bodyLength", "text?": "changeNote author" }),
  unique("planVersions (planId, version)"),
  owned("planLinks", { text: "planId targetType targetId relation", "text?": "label metadata" }),
  unique("planLinks (planId, targetType, targetId, relation)"),
];

/** Each table's columns, with their types. */
export const tableColumns = columnsOf(definitions) as Record<keyof Tables, Record<string, ColumnType>>;
