/** Keeps the contexts small. The tables still hold everything that leaves them here. */
import { isJsonObject, jsonBytes } from "toolwright/runtime";
import type { ProjectCall } from "../call.js";
import { instant, sprintState } from "../store/expressions.js";
import { plural } from "../values.js";
import { type ContextDocument, type ListName, nextStepLists } from "./document.js";
import { snapshotContext } from "./history.js";
import { splitNextStep } from "./next-step-texts.js";
import type { ContextId } from "./starting-content.js";

export interface Retained {
  archivedSprints: string[];
  snapshotId: number | null;
}

const detailKinds: Record<string, ListName[]> = {
  session_history: ["history"],
  recent_sessions: ["recent", "olderRecent"],
  next_steps: nextStepLists,
};

/** Caps to apply, one set after another, while a context is over its target size. */
const caps: Record<ContextId, Partial<Record<ListName, number>>[]> = {
  project_context: [
    { history: 50, recent: 25, nextSteps: 25 },
    { history: 25, recent: 10, nextSteps: 10 },
  ],
  master_context: [
    { olderRecent: 20, resume: 25, notes: 40 },
    { olderRecent: 10, resume: 15 },
  ],
};

/** Removes the detail of completed sprints other than the newest few, and counts it by sprint and kind. */
function removeOldDetail(
  { db, settings }: ProjectCall,
  document: ContextDocument,
): Map<string, Record<string, number>> {
  const old = new Set(
    db.column<string>(
      `SELECT id FROM sprints WHERE ${sprintState()} = 'completed' ORDER BY ${instant("end_date")} DESC, rowid DESC LIMIT -1 OFFSET ?`,
      settings.retentionSprints,
    ),
  );
  const sprintOf = (entry: unknown): unknown =>
    isJsonObject(entry)
      ? entry.sprint_id
      : db.value("SELECT sprint_id FROM sessions WHERE id = ?", splitNextStep(entry).sessionId ?? null);
  const removed = new Map<string, Record<string, number>>();
  for (const [kind, names] of old.size === 0 ? [] : Object.entries(detailKinds)) {
    for (const name of names) {
      document.remove(name, (entry) => {
        const sprintId = sprintOf(entry);
        if (typeof sprintId !== "string" || !old.has(sprintId)) return false;
        const counts: Record<string, number> = removed.get(sprintId) ?? {
          session_history: 0,
          recent_sessions: 0,
          next_steps: 0,
          total: 0,
        };
        for (const key of [kind, "total"]) counts[key] = (counts[key] ?? 0) + 1;
        removed.set(sprintId, counts);
        return true;
      });
    }
  }
  return removed;
}

export function applyRetention(call: ProjectCall, document: ContextDocument, source: string): Retained {
  const whole = { ...document.stored, text: document.text };
  const removed = removeOldDetail(call, document);
  for (const set of caps[document.id]) {
    if (jsonBytes(document.content) <= call.settings.contextTargetKb * 1024) break;
    for (const [name, count] of Object.entries(set)) document.keepNewest(name as ListName, count);
  }
  if (document.text === whole.text) return { archivedSprints: [], snapshotId: null };

  const { snapshotId } = snapshotContext(call, whole, source, "routine");
  const summaries = [...removed].map(([sprintId, counts]) => ({
    ...{
      sprint_id: sprintId,
      archived_at: call.timestamp,
      keep_detail_sprints: call.settings.retentionSprints,
      snapshot_id: snapshotId,
    },
    ...{ detail_counts: counts, summary: `${plural(counts.total ?? 0, "item")} moved to snapshot ${snapshotId}` },
  }));
  document.setList("archivedSprints", [...document.list("archivedSprints"), ...summaries].slice(-100));
  return { archivedSprints: [...removed.keys()], snapshotId };
}
