import { previewRows } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { OutputOf, ProjectHandlers } from "../call.js";
import { requireSession } from "../sessions/records.js";
import { instant, pageOfRows } from "../store/expressions.js";
import { pageClause, paging, period, where } from "../values.js";
import { condense } from "./condense.js";
import { ContextDocument, requireContext } from "./document.js";
import { snapshotContent, snapshotContext } from "./history.js";

export const contextHandlers = {
  "context.condense": ({ contextType, strategy, targetSizePercent }, call) => {
    const condensed = condense(call, new ContextDocument(call, contextType), strategy, targetSizePercent);
    return { ...condensed, targetSizePercent, strategy, dryRun: call.dryRun, contextType };
  },

  "context.snapshot": ({ source, contextType, sessionId }, call) => {
    if (sessionId !== undefined) requireSession(call.db, sessionId);
    const snapshot = snapshotContext(call, requireContext(call, contextType), source, "named", sessionId);
    const message = snapshot.isNew
      ? `Kept the ${contextType} as snapshot ${snapshot.snapshotId}.`
      : `Snapshot ${snapshot.snapshotId} already has this name and content.`;
    return { ...snapshot, contextId: contextType, source, message };
  },

  "context.history": (input, call) => {
    const { contextType, sessionId, snapshotId, page, pageSize } = input;
    const { bounds, conditions } = period(input);
    const from = `context_snapshots ${where([contextType, "+context_id = @contextType"], [sessionId, "session_id = @sessionId"], [snapshotId, "id = @snapshotId"], ...conditions)}`;
    const parameters = { contextType, sessionId, snapshotId, ...bounds, ...pageClause(page, pageSize) };
    const rows = call.db.all<OutputOf<"context.history">["snapshots"][number]>(
      `SELECT id, context_id AS contextId, session_id AS sessionId, source, content_hash AS contentHash, created_at AS createdAt,
       coalesce(content_size, octet_length(content)) AS contentSize FROM ${from} ORDER BY ${instant("created_at")} DESC, id DESC ${pageOfRows}`,
      parameters,
    );
    const content = snapshotId === undefined ? undefined : snapshotContent(call, snapshotId);
    if (snapshotId !== undefined && content === undefined) {
      throw errors.snapshotNotFound({
        snapshotId,
        suggestion: 'See the snapshots with cmos_context(action="history").',
        field: "snapshotId",
      });
    }
    const snapshots = content ? rows.map((row) => ({ ...row, content: content.text })) : previewRows(rows, ["source"]);
    return {
      snapshots,
      ...paging(call.db.count(from.replace("+context_id", "context_id"), parameters), page, pageSize),
      contextType: contextType ?? null,
    };
  },
} satisfies Partial<ProjectHandlers>;
