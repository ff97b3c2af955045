import { errors } from "../../../generated/agents/errors.js";
import type { WorkspaceHandlers } from "../call.js";
import { fingerprintOf, newId } from "../store/columns.js";
import { checkLinks, insertRow, pageOf, previewed, rowsOf } from "../store/rows.js";
import { withHistory } from "./history.js";
import {
  addMemory,
  changeMemory,
  checkedColumns,
  findMemory,
  keyConflict,
  type MemoryRow,
  receipt,
  refuseSuperseded,
  requireMemory,
  showMemory,
  supersede,
} from "./records.js";
import { fileStates } from "./source-files.js";

function refuseStateType(memoryType: string | undefined): void {
  if (memoryType !== "active_state") return;
  throw errors.invalidArgument({
    message: "Active state needs a subject.",
    suggestion: "Use agent_os_record_state instead.",
    field: "memoryType",
  });
}

/** What a memory is about and where it stands. Its sources and its review were for the old claim. */
const carriedByCorrection = [
  "memoryType",
  "projectId",
  "goalId",
  "contactId",
  "skillId",
  "threadId",
  "speaker",
  "occurredAt",
  "slot",
  "subject",
  "metadata",
] as const;

export const memoryHandlers = {
  writeMemory: async ({ slug: _slug, ...fields }, call) => {
    refuseStateType(fields.memoryType);
    return receipt(call, await addMemory(call, fields));
  },

  writeSkillMemory: async ({ slug: _slug, ...fields }, call) =>
    receipt(call, await addMemory(call, { ...fields, memoryType: "lesson" })),

  updateMemory: async ({ slug: _slug, key, ...fields }, call) => {
    const row = await requireMemory(call, key, "key");
    await refuseSuperseded(call, row);
    if (row.subject === null) refuseStateType(fields.memoryType);
    const columns = await checkedColumns(call, fields, row);
    if (fields.content !== undefined && fields.content !== row.content) {
      await insertRow(call, "memoryRevisions", { memoryId: row.id, content: row.content, createdAt: row.updatedAt });
    }
    // Approving says that it holds for the files as they are now.
    if (fields.reviewStatus === "approved" && fields.sourceRefs === undefined && row.sourceRefs !== null)
      columns.fileStates = fileStates(call, JSON.parse(row.sourceRefs), row.fileStates);
    return receipt(call, await changeMemory(call, row, columns));
  },

  correctMemory: async ({ slug: _slug, targetSlug, reason, reasonClass, assertedBySessionId, ...fields }, call) => {
    const target = await requireMemory(call, targetSlug, "targetSlug");
    const key = fields.key ?? `${target.key}-correction`;
    if (key === target.key) {
      throw errors.invalidArgument({
        message: "A correction needs a key of its own.",
        suggestion: 'Leave "key" out.',
        field: "key",
      });
    }
    const existing = await findMemory(call, key);
    if (existing?.content === fields.content && target.supersededBy === key) return receipt(call, existing);
    await refuseSuperseded(call, target);
    if (existing) throw keyConflict(call, existing);
    await checkLinks(call, { assertedBySessionId });
    await supersede(call, target, key, "correction");
    const carried = Object.fromEntries(carriedByCorrection.map((column) => [column, target[column]]));
    const correction = { targetSlug: target.key, reason, reasonClass, assertedBySessionId };
    return receipt(call, await addMemory(call, { ...fields, key, correction }, carried));
  },

  recordState: async ({ slug: _slug, ...fields }, call) => {
    const earlier = await rowsOf(call, "memories")
      .where("subject", "=", fields.subject)
      .where("supersededBy", "is", null)
      .executeTakeFirst();
    if (earlier) {
      const shown: Record<string, unknown> = { ...showMemory(call, earlier) };
      const isRepeat =
        !shown.stale &&
        Object.entries(fields).every(([name, value]) => fingerprintOf(value) === fingerprintOf(shown[name]));
      if (isRepeat) return receipt(call, earlier);
    }
    const key = `state-${newId(call.now)}`;
    if (earlier) await supersede(call, earlier, key, "state");
    return receipt(
      call,
      await addMemory(call, { ...fields, key, memoryType: "active_state" }, { projectId: earlier?.projectId }),
    );
  },

  getState: async ({ subject, ...page }, call) => {
    const current = rowsOf(call, "memories").where("subject", "is not", null).where("supersededBy", "is", null);
    if (subject !== undefined) {
      const row = await current.where("subject", "=", subject).executeTakeFirst();
      return { states: row ? [await withHistory(call, row)] : [] };
    }
    const { items, nextCursor } = await pageOf(current, page, (rows: MemoryRow[]) =>
      previewed(
        rows.map((row) => showMemory(call, row)),
        ["content"],
      ),
    );
    return { states: items, nextCursor };
  },
} satisfies Partial<WorkspaceHandlers>;
