/** Uploading a project whole. It arrives entirely or not at all, so a sync that was cut off is simply run again. */

import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { isJsonObject, isToolError, preview } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import { draftPath, removeIfPossible } from "../../storage/files.js";
import { openSqlite } from "../../storage/sqlite.js";
import { type MachineHandlers, readProject } from "../call.js";
import { countRows, lastMark, maxDatabaseBytes, totalOf } from "../mirror/contents.js";
import { ProjectDatabase } from "../store/database.js";
import { databasePath } from "../store/paths.js";
import { takeSnapshot } from "../store/snapshots.js";
import { guarded } from "../store/store.js";
import { asText, plural } from "../values.js";
import { credentialsInEnvironment } from "./account.js";
import { Connection } from "./connection.js";
import { type Link, linkKeys, note, noteIfPossible, writeLink } from "./link.js";
import { mirrorStatus, syncState } from "./mirror.js";
import { type RouteReply, required, rowsOf, textOf } from "./wire.js";

/** A shorter text may be in the database by chance. */
const shortestKey = 20;

/** One committed state of the live database, without what deleted rows have left in its free pages. */
function consistentCopy({ call, credentials }: Connection, root: string) {
  const draft = draftPath(databasePath(root));
  try {
    return guarded(databasePath(root), () => {
      takeSnapshot(root, draft);
      if (statSync(draft).size > maxDatabaseBytes)
        throw errors.uploadRefused({
          message: `The database is larger than ${maxDatabaseBytes / 2 ** 20} MiB, the limit of an upload.`,
          suggestion: 'Keep copies with cmos_db(action="snapshot") instead.',
        });
      const image = readFileSync(draft);
      const keys = [...credentials.secrets(), credentialsInEnvironment(call).key ?? ""];
      if (keys.some((key) => key.length >= shortestKey && image.includes(key)))
        throw errors.uploadRefused({
          message: "One of this machine's dashboard keys has been written into a record of the project.",
          suggestion: 'Find the keys with cmos_auth(action="list"), revoke and replace that one, then upload again.',
        });
      const copy = new ProjectDatabase(openSqlite(draft, "read"));
      try {
        const database = new File([image], "cmos.sqlite", { type: "application/x-sqlite3" });
        return { database, counts: countRows(copy), eventId: lastMark(copy)?.eventId ?? 0 };
      } finally {
        copy.close();
      }
    });
  } finally {
    removeIfPossible(draft);
  }
}

/** cmos-mcp's dashboard tells a project's address only in the list of one's projects. */
export async function lookUpAddress(connection: Connection, projectId: string): Promise<string | undefined> {
  const own = rowsOf((await connection.ask("projectList", {})).projects).find(({ id }) => id === projectId);
  return textOf(own?.address ?? own?.cmosAddress);
}

async function register(connection: Connection, projectName: string, force: true | undefined, database: Blob) {
  const { credentials } = connection;
  const root = connection.root as string;
  // A key of the project as it was linked before is of no use here.
  connection.link = undefined;
  credentials.requireWritable();
  const reply = await connection.ask("projectRegister", { projectName, force }, { database });
  const link: Link = {
    projectId: required(reply.projectId, "projectId"),
    slug: required(reply.slug, "slug"),
    address: textOf(reply.address),
  };
  const { projectId } = link;
  const key = textOf(reply.key);
  const parentKeyId = credentials.userKeys()[0]?.keyId;
  if (key)
    credentials.setProjectKey(root, {
      key,
      keyId: required(reply.keyId, "keyId"),
      label: textOf(reply.label),
      parentKeyId,
      projectId,
    });
  connection.link = link;
  link.address ??= await lookUpAddress(connection, projectId).catch((error: unknown) => {
    if (!isToolError(error)) throw error;
    return undefined;
  });
  return { link, reply };
}

function problemsOf(reply: RouteReply<"syncUpload">): string[] {
  const problems = Array.isArray(reply.errors)
    ? reply.errors.map((each) => preview(asText(isJsonObject(each) ? (each.message ?? each) : each), 300))
    : [];
  if (reply.success === false)
    throw errors.dashboardError({
      message: `The dashboard did not take the whole upload. ${problems.slice(0, 5).join(" ")}`.trim(),
    });
  return problems;
}

export const handlers = {
  "db.backfill": async (input, call) => {
    const connection = new Connection(call, "required");
    connection.requireCredential();
    const root = connection.root as string;
    const force = input.force || undefined;
    const status = connection.link && (await mirrorStatus(connection, connection.link));
    const known = status && connection.link;
    const before = readProject(call, root, (project) => ({
      state: syncState(project, status),
      counts: countRows(project.db),
      name: (project.db.metadata("project_name")?.trim() || basename(root)).slice(0, 255),
      cursor: (known && project.db.metadata(linkKeys.lastSyncAt)) ?? null,
    }));
    if (before.state === "diverged" && !force)
      throw errors.mirrorConflict({ revision: status?.project?.revision ?? 0 });
    const common = {
      mode: "backfill",
      dryRun: call.dryRun,
      failed: 0,
      skipped: 0,
      deduped: 0,
      previousCursor: before.cursor,
    } as const;
    if (call.dryRun) {
      const totalEvents = totalOf(before.counts);
      const message = `Would ${known ? "" : "register the project and "}upload its whole database, with ${plural(totalEvents, "record")}, to ${connection.origin}.`;
      return { ...common, totalEvents, pushed: 0, breakdown: before.counts, cursor: before.cursor, message };
    }

    // This audit row is in no other copy of the project, which is how the hub knows this one's later uploads.
    note(call, root, "Began an upload", { toolwright_upload_id: crypto.randomUUID() });
    const { database, counts, eventId } = consistentCopy(connection, root);
    call.context.progress({
      progress: 0,
      total: database.size,
      message: `Uploading ${Math.ceil(database.size / 1024)} KB`,
    });
    const sending = known
      ? connection
          .ask("syncUpload", { projectSlug: known.slug, force }, { database })
          .then((reply) => ({ link: known, reply }))
      : register(connection, before.name, force, database);
    const { link, reply } = await sending.catch((error: unknown) => {
      if (!isToolError(error, "DASHBOARD_UNREACHABLE")) throw error;
      throw errors.dashboardUnreachable({
        message: error.message,
        suggestion: 'It is safe to repeat cmos_db(action="backfill").',
      });
    });
    const problems = problemsOf(reply);
    const synced = {
      [linkKeys.lastSyncAt]: call.timestamp,
      [linkKeys.syncedEvent]: problems.length > 0 ? undefined : String(eventId),
    };
    noteIfPossible(call, root, "Uploaded the project", synced, (project) => writeLink(project, link));

    const { revision, keptRevision } = reply;
    const totalEvents = totalOf(counts);
    const kept =
      keptRevision === undefined
        ? ""
        : ` The replaced copy is kept as revision ${keptRevision}, which clone can fetch.`;
    return {
      ...{
        ...common,
        totalEvents,
        pushed: Math.max(totalEvents - problems.length, 0),
        failed: problems.length,
        breakdown: counts,
      },
      ...{ cursor: call.timestamp, address: link.address, revision, keptRevision },
      message: `${known ? "Uploaded" : "Registered and uploaded"} ${link.address ?? link.slug}, with ${plural(totalEvents, "record")}.${kept}`,
      warnings: problems.length > 0 ? problems.slice(0, 10) : undefined,
    };
  },
} satisfies Partial<MachineHandlers>;
