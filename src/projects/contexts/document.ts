import { isJsonObject, isToolError, type JsonObject, ownValue } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { Size, Sizes } from "../../../generated/projects/types.js";
import type { ProjectCall } from "../call.js";
import { spellCall } from "../calls.js";
import { round, storedObject } from "../values.js";
import type { ContextId } from "./starting-content.js";

/** Where the lists that the server maintains stand in the two documents. */
export const lists = {
  constraints: ["constraints"],
  notes: ["context_notes"],
  resume: ["next_session_context", "when_we_resume"],
  completedMissions: ["completed_missions"],
  completedSprints: ["completed_sprints"],
  archivedSprints: ["archived_sprint_summaries"],
  nextSteps: ["working_memory", "next_steps"],
  history: ["working_memory", "session_history"],
  recent: ["working_memory", "recent_sessions"],
  // Older files keep these at the top.
  olderNextSteps: ["next_steps"],
  olderRecent: ["recent_sessions"],
} satisfies Record<string, string[]>;

export type ListName = keyof typeof lists;

export const nextStepLists: ListName[] = ["nextSteps", "olderNextSteps", "resume"];

export interface StoredContext {
  id: ContextId | "project_identity";
  sourcePath: string;
  text: string;
  updatedAt: string | null;
}

export function findContext({ db }: ProjectCall, id: StoredContext["id"]): StoredContext | undefined {
  return db.get(
    "SELECT id, source_path AS sourcePath, CAST(content AS TEXT) AS text, updated_at AS updatedAt FROM contexts WHERE id = ?",
    id,
  );
}

export function requireContext(call: ProjectCall, id: StoredContext["id"]): StoredContext {
  const stored = findContext(call, id);
  if (stored === undefined) throw errors.contextNotFound({ contextType: id, projectRoot: call.root });
  return stored;
}

export function parseContext({ id, text }: StoredContext, { root }: ProjectCall): JsonObject {
  const content = storedObject(text.replace(/^\ufeff/, ""));
  if (content !== null) return content;
  const history = spellCall("cmos_context", { action: "history", contextType: id });
  throw errors.contextParseError({
    message: `The ${id} in ${root}/cmos/db/cmos.sqlite is not a JSON object. It has been left as it is.`,
    suggestion: `Find a good copy with ${history}, then give its snapshotId to the update action.`,
  });
}

/** One context, parsed. It is an open document: keys that this code does not know stay as they are. */
export class ContextDocument {
  readonly id: ContextId;
  stored: StoredContext;
  content: JsonObject;

  constructor(
    private readonly call: ProjectCall,
    id: ContextId,
  ) {
    this.id = id;
    this.stored = requireContext(call, id);
    this.content = parseContext(this.stored, call);
  }

  /** For work that goes on without a context that cannot be read: it is left alone, and the caller is told. */
  static ifReadable(call: ProjectCall, id: ContextId): ContextDocument | undefined {
    try {
      return new ContextDocument(call, id);
    } catch (error) {
      if (!isToolError(error)) throw error;
      call.warn(`${error.message} ${error.suggestion}`);
      return undefined;
    }
  }

  /** The object at a path, made if it is missing. Undefined if something else stands there. */
  object(path: string[]): JsonObject | undefined {
    return path.reduce<JsonObject | undefined>((parent, key) => {
      if (parent) parent[key] ??= {};
      return isJsonObject(parent?.[key]) ? parent[key] : undefined;
    }, this.content);
  }

  list(name: ListName): unknown[] {
    const value = lists[name].reduce<unknown>(
      (parent, key) => (isJsonObject(parent) ? ownValue(parent, key) : undefined),
      this.content,
    );
    return Array.isArray(value) ? value : [];
  }

  /** Replaces a list, and returns by how much it grew. A value of another kind in its place is never overwritten. */
  setList(name: ListName, items: unknown[]): number {
    const before = this.list(name).length;
    if (before === 0 && items.length === 0) return 0;
    const key = lists[name].at(-1) as string;
    const parent = this.object(lists[name].slice(0, -1));
    if (parent === undefined || !Array.isArray(parent[key] ?? [])) {
      this.call.warn(`${lists[name].join(".")} in the ${this.id} is not a list, so nothing was added to it.`);
      return 0;
    }
    parent[key] = items;
    return items.length - before;
  }

  /** Appends the texts that the list does not hold yet, and returns how many. */
  addTexts(name: ListName, texts: string[]): number {
    const held = new Set(this.list(name));
    const fresh = [...new Set(texts.map((text) => text.trim()))].filter((text) => text !== "" && !held.has(text));
    return this.setList(name, [...this.list(name), ...fresh]);
  }

  /** Removes the entries that `unwanted` picks, and returns how many. */
  remove(name: ListName, unwanted: (entry: unknown) => boolean): number {
    return Math.abs(
      this.setList(
        name,
        this.list(name).filter((entry) => !unwanted(entry)),
      ),
    );
  }

  keepNewest(name: ListName, count: number): number {
    return Math.abs(this.setList(name, count === 0 ? [] : this.list(name).slice(-count)));
  }

  get text(): string {
    return JSON.stringify(this.content);
  }

  get changed(): boolean {
    return this.text !== this.stored.text && this.text !== JSON.stringify(parseContext(this.stored, this.call));
  }

  get size(): Size {
    return sizeOf(this.call, this.changed ? this.text : this.stored.text, this.content);
  }

  /** Writes the document if it has changed, and says whether it had. */
  save(): boolean {
    if (!this.changed) return false;
    this.stored = { ...this.stored, text: this.text, updatedAt: this.call.timestamp };
    this.call.db.update("contexts", this.id, { content: this.stored.text, updated_at: this.stored.updatedAt });
    return true;
  }
}

function sizeOf({ settings }: ProjectCall, text: string, content: JsonObject | null = storedObject(text)): Size {
  const health = isJsonObject(content?.context_health) ? content.context_health : {};
  const positive = (value: unknown, fallback: number): number =>
    typeof value === "number" && value > 0 ? value : fallback;
  const limitKb = positive(health.size_limit_kb, settings.contextLimitKb);
  const warningThresholdPercent = positive(health.warning_threshold_percent, settings.contextWarningPercent);
  const sizeBytes = Buffer.byteLength(text);
  const usagePercent = round((sizeBytes / 1024 / limitKb) * 100);
  return {
    sizeBytes,
    sizeKb: round(sizeBytes / 1024),
    limitKb,
    warningThresholdPercent,
    usagePercent,
    nearLimit: usagePercent >= warningThresholdPercent,
  };
}

export function contextSizes(call: ProjectCall): Sizes {
  const masterContext = sizeOf(call, findContext(call, "master_context")?.text ?? "");
  const projectContext = sizeOf(call, findContext(call, "project_context")?.text ?? "");
  const totalSizeBytes = masterContext.sizeBytes + projectContext.sizeBytes;
  return { masterContext, projectContext, totalSizeKb: round(totalSizeBytes / 1024), totalSizeBytes };
}
