import { sql } from "kysely";
import type { Task } from "../../../generated/agents/types.js";
import type { WorkspaceHandlers } from "../call.js";
import { matching, pageOf, previewed, rowsOf } from "../store/rows.js";
import { showTask, type TaskRow } from "./records.js";

export const listHandler = {
  taskList: async ({ slug: _slug, status, claimable, limit, cursor, ...filters }, call) => {
    const isClaimable = sql<boolean>`coalesce("claimableAt" <= ${call.now}, false)`;
    const notClaimable = sql<boolean>`not ${isClaimable}`;
    const wanted = matching(rowsOf(call, "tasks"), filters).$if(claimable !== undefined, (all) =>
      all.where(claimable ? isClaimable : notClaimable),
    );
    const withStatus = (stored: string) => wanted.where("status", "=", stored);
    // A task whose lease or schedule has run out is ready, though nothing has written that down yet.
    const isFreed = status === "ready" || (status === undefined && claimable === true);
    const parts = isFreed
      ? [withStatus("ready"), withStatus("running").where(isClaimable), withStatus("scheduled").where(isClaimable)]
      : [status === undefined ? wanted : withStatus(status).where(notClaimable)];
    const show = (rows: TaskRow[]): Task[] =>
      previewed(
        rows.map((row) => showTask(row, call.now)),
        ["title", "description", "lastSummary", "blocker"],
      );
    const { items, nextCursor } = await pageOf(parts, { limit, cursor }, show);
    return { tasks: items, nextCursor };
  },
} satisfies Partial<WorkspaceHandlers>;
