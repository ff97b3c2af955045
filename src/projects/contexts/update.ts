import { errors } from "../../../generated/projects/errors.js";
import type { InputOf, OutputOf, ProjectCall, ProjectHandlers } from "../call.js";
import { spellCall } from "../calls.js";
import { capturesOf } from "../sessions/records.js";
import { instant } from "../store/expressions.js";
import { givenTime, plural, storedObject } from "../values.js";
import { ContextDocument, findContext, requireContext, type StoredContext } from "./document.js";
import { applyFieldUpdates } from "./field-updates.js";
import { freshness } from "./freshness.js";
import { snapshotContent, snapshotContext } from "./history.js";
import { projectIdentity } from "./identity.js";
import { applyRetention } from "./retention.js";

type Input = InputOf<"context.update">;
type Output = OutputOf<"context.update">;

const unchanged = {
  ...{ sessionsProcessed: 0, decisionsAdded: 0, learningsAdded: 0, constraintsAdded: 0, totalItemsAdded: 0 },
  ...{ snapshotId: null, lastSessionTimestamp: null, contextUpdated: false },
};

function refuse(field: string, message: string, suggestion: string): never {
  throw errors.invalidParameter({ message, suggestion, field });
}

/** Saves a changed document between two snapshots, so that a replaced value can be had back. */
function save(call: ProjectCall, document: ContextDocument, mode: string): Output {
  const source = `context_update:${mode}`;
  const before = document.stored;
  const retained = applyRetention(call, document, source);
  const contextUpdated = document.save();
  if (contextUpdated) snapshotContext(call, before, `${source}:before`, "routine");
  const { sizeKb: contextSizeKb, usagePercent: contextUsagePercent } = document.size;
  return {
    ...{ ...unchanged, mode, contextType: document.id, contextUpdated, contextSizeKb, contextUsagePercent },
    snapshotId: contextUpdated ? snapshotContext(call, document.stored, source, "routine").snapshotId : null,
    archivedSprintIds: retained.archivedSprints.length > 0 ? retained.archivedSprints : undefined,
    archiveSnapshotId: retained.snapshotId ?? undefined,
    message: contextUpdated ? `Updated the ${document.id}.` : `The ${document.id} already had all of this.`,
  };
}

function aggregate({ since }: Input, call: ProjectCall): Output {
  const { db } = call;
  const master = new ContextDocument(call, "master_context");
  const sessions = db.all<{ id: string; completedAt: string }>(
    `SELECT id, completed_at AS completedAt FROM sessions WHERE ${instant("completed_at")} > coalesce(${instant("?")}, 0) ORDER BY ${instant("completed_at")}`,
    givenTime(since, "since") ?? master.stored.updatedAt,
  );
  const retired = new Set(
    db.column<string>("SELECT content FROM constraints GROUP BY content HAVING sum(lower(status) = 'active') = 0"),
  );
  const captured = sessions
    .flatMap(({ id }) => capturesOf(db, id))
    .filter(({ category, content }) => category === "constraint" && !retired.has(content));
  const constraintsAdded = master.addTexts(
    "constraints",
    captured.map(({ content }) => content),
  );
  const saved = save(call, master, "aggregate");
  if (freshness(call).lagDays > 0) db.update("contexts", master.id, { updated_at: call.timestamp });
  const message = `Read ${plural(sessions.length, "session")} and added ${plural(constraintsAdded, "constraint")}.`;
  return {
    ...saved,
    sessionsProcessed: sessions.length,
    constraintsAdded,
    totalItemsAdded: constraintsAdded,
    lastSessionTimestamp: sessions.at(-1)?.completedAt ?? null,
    message,
  };
}

/** Stores new content, after a snapshot of what it replaces. */
function replaceContent(call: ProjectCall, id: StoredContext["id"], content: string): number | null {
  const before = findContext(call, id);
  if (before === undefined) {
    call.db.insert(
      "contexts",
      { id, source_path: `context/${id}.json`, content, updated_at: call.timestamp },
      call.now,
    );
    return null;
  }
  call.db.update("contexts", id, { content, updated_at: call.timestamp });
  return snapshotContext(call, before, "context_update:manual:before", "safeguard").snapshotId;
}

function updateIdentity({ fieldUpdates = [], arrayUpdates }: Input, call: ProjectCall): Output {
  if (arrayUpdates) refuse("arrayUpdates", "The project_identity has no constraints or notes.", 'Use "fieldUpdates".');
  const identity = projectIdentity(call).projectIdentity;
  const fieldsUpdated = applyFieldUpdates(identity, fieldUpdates, 2);
  identity.updated_at = call.timestamp;
  const snapshotId = replaceContent(call, "project_identity", JSON.stringify(identity));
  // Onboarding and the master context take these from the metadata.
  for (const [path, key] of Object.entries({
    project_name: "project_name",
    description: "project_description",
    status: "project_status",
    domain: "project_domain",
  })) {
    if (fieldsUpdated.includes(path) && typeof identity[path] === "string") call.db.setMetadata(key, identity[path]);
  }
  const message = `Updated ${plural(fieldsUpdated.length, "field")} of the project_identity.`;
  return {
    ...unchanged,
    mode: "manual",
    contextType: "project_identity",
    contextUpdated: true,
    snapshotId,
    fieldsUpdated,
    projectIdentity: identity,
    message,
  };
}

function putSnapshotBack(
  snapshotId: number,
  { contextType, arrayUpdates, fieldUpdates }: Input,
  call: ProjectCall,
): Output {
  const history = `See the snapshots with ${spellCall("cmos_context", { action: "history", contextType })}.`;
  const snapshot = snapshotContent(call, snapshotId);
  if (snapshot === undefined) throw errors.snapshotNotFound({ snapshotId, suggestion: history, field: "snapshotId" });
  if (arrayUpdates ?? fieldUpdates)
    refuse("snapshotId", "A snapshot cannot be put back and changed in one call.", "Make two calls.");
  if (snapshot.contextId !== (contextType ?? "master_context"))
    refuse("contextType", `Snapshot ${snapshotId} is of the ${snapshot.contextId}.`, history);
  if (storedObject(snapshot.text) === null)
    refuse("snapshotId", `Snapshot ${snapshotId} holds no usable content.`, history);
  const { id } = requireContext(call, contextType ?? "master_context");
  call.snapshotFirst();
  const replaced = replaceContent(call, id, snapshot.text);
  const message = `The ${id} is as in snapshot ${snapshotId}. Snapshot ${replaced} holds what it was.`;
  return { ...unchanged, mode: "manual", contextType: id, contextUpdated: true, snapshotId: replaced, message };
}

export const updateHandler = {
  "context.update": (input, call) => {
    const { mode, contextType, arrayUpdates = {}, fieldUpdates = [], snapshotId } = input;
    if (snapshotId !== undefined) return putSnapshotBack(snapshotId, input, call);
    const { constraints = [], context_notes: notes = [] } = arrayUpdates;
    if (constraints.length + notes.length + fieldUpdates.length === 0) {
      const aggregating =
        mode === "aggregate"
          ? (contextType ?? "master_context") === "master_context"
          : !(mode ?? contextType ?? input.arrayUpdates ?? input.fieldUpdates);
      if (aggregating) return aggregate(input, call);
      refuse("fieldUpdates", "A manual update has nothing to apply.", 'Give "arrayUpdates" or "fieldUpdates".');
    }
    if (contextType === "project_identity") return updateIdentity(input, call);

    const document = new ContextDocument(call, contextType ?? "master_context");
    const constraintsAdded = document.addTexts("constraints", constraints);
    const totalItemsAdded = constraintsAdded + document.addTexts("notes", notes);
    const fieldsUpdated = applyFieldUpdates(document.content, fieldUpdates);
    return { ...save(call, document, "manual"), constraintsAdded, totalItemsAdded, fieldsUpdated };
  },
} satisfies Partial<ProjectHandlers>;
