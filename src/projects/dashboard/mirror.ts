/** Comparing a project with its mirror, and clearing the mirror. */
import { leadingItems } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import { type MachineHandlers, type OutputOf, type ProjectCall, readProject } from "../call.js";
import { spellCall } from "../calls.js";
import { countRows, countsBy, descendsFrom, mirrored, mirroredKinds, totalOf } from "../mirror/contents.js";
import { Connection } from "./connection.js";
import { changesSince, type Link, linkKeys, noteIfPossible } from "./link.js";
import { countOf, type RouteReply, requiredRows, rowsOf, textOf } from "./wire.js";

type Status = RouteReply<"syncStatus">;

/** Undefined if the dashboard does not know the project. The same slug in another account is another project. */
export async function mirrorStatus(connection: Connection, { slug, projectId }: Link): Promise<Status | undefined> {
  const status = await connection.askIfThere("syncStatus", { projectSlug: slug });
  return (status?.project?.id ?? projectId) === projectId ? status : undefined;
}

async function requireStatus(connection: Connection): Promise<{ link: Link; status: Status }> {
  const link = connection.requireLink();
  const status = await mirrorStatus(connection, link);
  if (status) return { link, status };
  throw errors.dashboardNotFound({
    message: `${connection.origin} does not have this project for the account that is signed in.`,
    suggestion: 'Sign in as its owner, or register it anew with cmos_db(action="backfill").',
  });
}

function remoteCounts(status: Status) {
  const rows = requiredRows(status.tables, "tables");
  return countsBy((kind) => countOf(rows.find(({ table }) => table === mirrored[kind].remote)?.count));
}

/** Only a hub says enough to tell. */
export function syncState(call: ProjectCall, status: Status | undefined): OutputOf<"db.reconcile">["state"] {
  if (status?.project === undefined) return undefined;
  const { copy } = status.project;
  if (!copy) return "empty";
  if (!descendsFrom(call.db, copy.mark)) return "diverged";
  return changesSince(call, copy.mark?.eventId ?? 0) > 0 ? "ahead" : "in-sync";
}

export const handlers = {
  "db.reconcile": async (_input, call) => {
    const connection = new Connection(call, "required");
    const { link, status } = await requireStatus(connection);
    const remote = remoteCounts(status);
    const { local, state } = readProject(call, connection.root as string, (project) => ({
      local: countRows(project.db),
      state: syncState(project, status),
    }));
    const tables = mirroredKinds.map((kind) => {
      const [sqliteCount, pgCount] = [local[kind], remote[kind]];
      return {
        table: mirrored[kind].remote,
        sqliteCount,
        pgCount,
        match: sqliteCount === pgCount,
        delta: sqliteCount - pgCount,
      };
    });
    const allMatch = tables.every(({ match }) => match);
    const copies = status.project && rowsOf((await connection.ask("syncRevisions", { slug: link.slug })).revisions);
    return {
      ...{
        tables,
        allMatch,
        totalSqlite: totalOf(local),
        totalPg: totalOf(remote),
        projectScoped: true,
        projectSlug: link.slug,
      },
      ...{ syncLogEntries: countOf(status.totalSyncLogEntries), failedEntries: countOf(status.failedSyncLogEntries) },
      lastSyncAt: textOf(status.lastSyncAt) ?? null,
      revision: status.project?.revision,
      // Another program may have added rows without an audit row.
      state: state === "in-sync" && !allMatch ? "ahead" : state,
      keptRevisions: copies?.flatMap(({ forcedOver, revision }) => (forcedOver ? countOf(revision) : [])).slice(0, 100),
    };
  },

  "db.identifyOrphans": async (_input, call) => {
    const connection = new Connection(call, "required");
    const { link, status } = await requireStatus(connection);
    const state = await connection.ask("syncState", { slug: link.slug, idsOnly: status.project && true });
    const kinds = ["missions", "sessions", "dependencies"] as const;
    const remote = remoteCounts(status);
    if (kinds.some((kind) => rowsOf(state[kind]).length < remote[kind]))
      call.warn("The dashboard shows only a part of its rows, so there may be more orphans.");
    const orphans = readProject(call, connection.root as string, ({ db }) =>
      kinds.flatMap((kind) =>
        rowsOf(state[kind]).flatMap((row) => {
          const { table, remote: name } = mirrored[kind];
          const isPair = kind === "dependencies";
          const id = String(isPair ? (row.fromId ?? row.from_id) : row.id);
          const secondaryId = isPair ? String(row.toId ?? row.to_id) : undefined;
          const held = isPair
            ? db.count(`${table} WHERE from_id = ? AND to_id = ?`, id, secondaryId)
            : db.count(`${table} WHERE id = ?`, id);
          return held > 0 ? [] : { table: name, id, secondaryId };
        }),
      ),
    );
    return {
      orphans: leadingItems(orphans, 8500),
      totalOrphans: orphans.length,
      tablesChecked: kinds.map((kind) => mirrored[kind].remote),
      projectSlug: link.slug,
    };
  },

  "db.purge": async ({ confirm, expectedSlug }, call) => {
    const connection = new Connection(call, "required");
    const link = connection.requireLink();
    const { slug } = link;
    if (expectedSlug !== undefined && expectedSlug !== slug)
      throw errors.expectedSlugMismatch({ slug, expectedSlug, field: "expectedSlug" });
    if (confirm !== true && !call.dryRun) {
      throw errors.confirmationRequired({
        message: `Purging erases the mirror "${slug}" and its kept copies, so "confirm" must be true.`,
        suggestion: `If that is meant: ${spellCall("cmos_db", { action: "purge", confirm: true, expectedSlug: slug })}.`,
        field: "confirm",
      });
    }
    const status = await connection.askIfThere("syncStatus", { projectSlug: slug });
    const nothing = { purgedProject: slug, tablesCleared: [], rowsDeleted: 0 };
    if (status?.project && status.project.id !== link.projectId) {
      call.warn(`The signed-in account's "${slug}" is another project, and was left alone.`);
      return nothing;
    }
    if (call.dryRun)
      return status
        ? {
            ...nothing,
            tablesCleared: mirroredKinds.map((kind) => mirrored[kind].remote),
            rowsDeleted: totalOf(remoteCounts(status)),
          }
        : nothing;
    const reply = await connection.askIfThere("syncPurge", { projectSlug: slug, confirm: true });
    if (reply === undefined) return nothing;
    noteIfPossible(call, connection.root as string, "Purged the mirror", {
      [linkKeys.lastSyncAt]: "",
      [linkKeys.syncedEvent]: "0",
    });
    const tablesCleared = Array.isArray(reply.tablesCleared) ? reply.tablesCleared.slice(0, 100).map(String) : [];
    return { purgedProject: slug, tablesCleared, rowsDeleted: countOf(reply.rowsDeleted) };
  },
} satisfies Partial<MachineHandlers>;
