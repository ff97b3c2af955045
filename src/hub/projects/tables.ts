/** The tables of the project registry, the mirrors and the messages. */
import type { MessageStatus, MessageType, SyncEvent } from "../../../generated/hub/types.js";
import { type Definition, index, table, unique } from "../../storage/ddl.js";

export interface ProjectTables {
  hubProjects: {
    id: string;
    userId: string;
    slug: string;
    /** The slug that its name gives. `slug` has a number added if that was taken. */
    nameSlug: string;
    name: string;
    description: string | null;
    /** The `project_id` in its database, or empty. */
    sourceId: string;
    revision: number;
    /** The number of its latest event. */
    lastEvent: number;
    eventsSinceUpload: number;
    createdAt: number;
    lastSyncAt: number | null;
  };
  mirrorCopies: {
    id: string;
    projectId: string;
    revision: number;
    sizeBytes: number;
    sha256: string;
    /** JSON, as is `mark`. */
    counts: string;
    mark: string;
    uploadedAt: number;
    uploadedBy: string;
    forcedOver: number;
  };
  mirrorChunks: { copyId: string; position: number; storedAt: number; bytes: Buffer };
  mirrorEvents: {
    projectId: string;
    number: number;
    /** The revision to which it adds. */
    revision: number;
    hash: string;
    eventType: SyncEvent["eventType"];
    timestamp: string;
    data: string;
  };
  messages: {
    number: number;
    id: string;
    fromUserId: string;
    fromProjectId: string | null;
    fromAddress: string;
    toUserId: string;
    toProjectId: string | null;
    toAddress: string;
    type: MessageType;
    summary: string;
    body: string | null;
    evidence: string | null;
    status: MessageStatus;
    responseNotes: string | null;
    replyCount: number;
    idempotencyKey: string | null;
    createdAt: number;
    updatedAt: number;
    ackedAt: number | null;
  };
  messageReplies: {
    messageId: string;
    number: number;
    fromAddress: string;
    status: MessageStatus;
    notes: string | null;
    createdAt: number;
  };
}

export const projectDefinitions: Definition[] = [
  table("hubProjects", {
    ...{ text: "id userId slug nameSlug name sourceId", "text?": "description" },
    ...{ int: "revision lastEvent eventsSinceUpload createdAt", "int?": "lastSyncAt" },
  }),
  unique("hubProjects (id)"),
  unique("hubProjects (userId, slug)"),
  table("mirrorCopies", {
    text: "id projectId sha256 counts mark uploadedBy",
    int: "revision sizeBytes uploadedAt forcedOver",
  }),
  unique("mirrorCopies (id)"),
  unique("mirrorCopies (projectId, revision)"),
  table("mirrorChunks", { text: "copyId", int: "position storedAt", blob: "bytes" }),
  unique("mirrorChunks (copyId, position)"),
  index("mirrorChunks (storedAt, copyId)"),
  table("mirrorEvents", { text: "projectId hash eventType timestamp data", int: "number revision" }),
  unique("mirrorEvents (projectId, number)"),
  unique("mirrorEvents (projectId, revision, hash)"),
  table("messages", {
    serial: "number",
    text: "id fromUserId fromAddress toUserId toAddress type summary status",
    ...{ int: "replyCount createdAt updatedAt", "int?": "ackedAt" },
    "text?": "fromProjectId toProjectId idempotencyKey evidence responseNotes body",
  }),
  unique("messages (id)"),
  unique("messages (fromAddress, idempotencyKey)"),
  index("messages (toUserId, number, toProjectId)"),
  index("messages (toUserId, status, number, toProjectId, ackedAt)"),
  index("messages (fromUserId, number, fromProjectId, status)"),
  table("messageReplies", { text: "messageId fromAddress status", int: "number createdAt", "text?": "notes" }),
  unique("messageReplies (messageId, number)"),
];
