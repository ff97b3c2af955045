/** What the server does around every handler, and around those that work inside one project. */
import { type CallContext, isToolError, type JsonObject, preview, ToolError } from "toolwright/runtime";
import { errors } from "../../generated/projects/errors.js";
import type { Handlers } from "../../generated/projects/handlers.js";
import type { Envelope, Traits } from "../../generated/projects/types.js";
import { pendingOverwrite } from "../storage/backup.js";
import { isoString } from "../storage/time.js";
import { aimAt } from "./calls.js";
import type { Machine } from "./machine.js";
import { noDatabase, type Resolution, resolveProject } from "./resolve.js";
import { type Cut, sanitize } from "./sanitize.js";
import { catchUpIndex, indexIsBehind, indexRecentChanges } from "./search/index.js";
import type { Settings } from "./settings.js";
import { identityOf, type StoreIdentity } from "./store/daily-backups.js";
import type { ProjectDatabase } from "./store/database.js";
import { nextAutomaticId, takeAutomaticSnapshot } from "./store/snapshots.js";

export interface Services {
  machine: Machine;
}

/** A row of `session_events`. */
export interface AuditEvent {
  action: string;
  /** The id of the mission, session or sprint. */
  subject?: string;
  status?: string;
  summary?: string;
  agent?: string;
  nextHint?: string;
  raw: JsonObject;
}

export interface Call {
  machine: Machine;
  settings: Settings;
  context: CallContext;
  input: JsonObject;
  /** One time for all that the call writes. */
  now: number;
  timestamp: string;
  dryRun: boolean;
  /** False under `--read-only` and for the review role. */
  mayWrite: boolean;
  cuts: Cut[];
  warn: (warning: string) => void;
}

export interface ProjectCall extends Call {
  root: string;
  db: ProjectDatabase;
  /** Describes the call's one audit row. Without it, a change is logged under the operation's name. */
  audit: (event: AuditEvent) => void;
  /** Asks for a copy of the database as it was before this call. Returns its id, or null if those are turned off. */
  snapshotFirst: () => string | null;
}

type Id = keyof Handlers<Services>;
export type InputOf<Key extends Id> = Parameters<Handlers<Services>[Key]>[0];
export type OutputOf<Key extends Id> = Awaited<ReturnType<Handlers<Services>[Key]>>;

/** Handlers that choose their project themselves, or need none. */
export type MachineHandlers<Keys extends Id = Id> = {
  [Key in Keys]: (input: InputOf<Key>, call: Call) => OutputOf<Key> | Promise<OutputOf<Key>>;
};

/** Handlers that run inside a project's transaction, and so cannot wait for anything. */
export type ProjectHandlers<Keys extends Id = Id> = {
  [Key in Keys]: (input: InputOf<Key>, call: ProjectCall) => OutputOf<Key>;
};

function wrapEach<From, To>(handlers: object, wrap: (handler: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(handlers).map(([id, handler]) => [id, wrap(handler)]));
}

function beginCall(given: JsonObject, context: Services & CallContext): Call {
  const { machine, operation, inputShape, caller } = context;
  const envelope: Envelope = context.envelope;
  const writes = operation.effect !== "read";
  if (writes && machine.settings.refuseWrites && given.dryRun !== true) {
    throw errors.notAllowed({
      message: "CMOS_AGENT_ROLE is review, so this server changes nothing.",
      suggestion: "Ask the person to make this change.",
    });
  }
  const { input, cuts } = writes || "agentFeedback" in given ? sanitize(given, inputShape) : { input: given, cuts: [] };
  if (cuts.length > 0) envelope.sanitizedFields = cuts.map(({ field, reason }) => ({ field, reason }));
  if (input.dryRun === true) envelope.dryRun = true;
  const now = machine.environment.now();
  const warn = (warning: string): void => {
    envelope.warnings = [...new Set([...(envelope.warnings ?? []), aimed(warning, context)])];
  };
  const mayWrite = !caller.readOnly && !machine.settings.refuseWrites;
  return {
    machine,
    settings: machine.settings,
    context,
    input,
    now,
    timestamp: isoString(now),
    dryRun: input.dryRun === true,
    mayWrite,
    cuts,
    warn,
  };
}

/** `text` with its suggested calls made to reach the project that this call named. */
export function aimed(text: string, context: CallContext): string {
  const { projectRoot, resolvedBy }: Envelope = context.envelope;
  return resolvedBy === "explicit" && projectRoot ? aimAt(text, projectRoot) : text;
}

export function onMachine<Keys extends Id>(handlers: MachineHandlers<Keys>): Pick<Handlers<Services>, Keys> {
  type Plain = (input: JsonObject, call: Call) => unknown;
  const wrapped = wrapEach(handlers, (handler: Plain) => async (input: JsonObject, context: Services & CallContext) => {
    try {
      while (pendingOverwrite()) await pendingOverwrite();
      const call = beginCall(input, context);
      return await handler(call.input, call);
    } catch (error) {
      if (!isToolError(error) || error.suggestion === undefined) throw error;
      throw new ToolError({ ...error.body, suggestion: aimed(error.suggestion, context) });
    }
  });
  return wrapped as unknown as Pick<Handlers<Services>, Keys>;
}

export function nameProject(call: Call, root: string | undefined, resolvedBy: Resolution["resolvedBy"]): void {
  if (root !== undefined) Object.assign(call.context.envelope, { projectRoot: root, resolvedBy } satisfies Envelope);
}

/** Finds the call's project and names it in the answer. */
export function locate(call: Call): Resolution {
  const { mirror } = call.machine;
  if (mirror) return { root: mirror.root, resolvedBy: "option", exists: true };
  const resolution = resolveProject(call.machine, call.input.projectRoot as string | undefined);
  nameProject(call, resolution.root, resolution.resolvedBy);
  if (resolution.warning) call.warn(resolution.warning);
  return resolution;
}

export function requireProject(call: Call): string {
  const resolution = locate(call);
  if (resolution.root === undefined || !resolution.exists) throw noDatabase(call.machine, resolution);
  return resolution.root;
}

export function readProject<Result>(call: Call, root: string, work: (call: ProjectCall) => Result): Result {
  const refuse = (): never => {
    throw new Error("A reading operation tried to change the project.");
  };
  return call.machine
    .store(root)
    .read(call.now, (db) => work({ ...call, root, db, audit: refuse, snapshotFirst: refuse }));
}

function writeAuditRow(db: ProjectDatabase, call: Call, described: AuditEvent | undefined): void {
  const { tool, action = "feedback" } = call.context.operation;
  const { projectRoot: _root, dryRun: _dryRun, ...fields } = call.input;
  const event = described ?? { action: `${tool.replace("cmos_", "")}_${action}`, raw: { tool, ...fields } };
  const removedText =
    call.cuts.length > 0 ? Object.fromEntries(call.cuts.map(({ field, removed }) => [field, removed])) : undefined;
  const row = {
    ...{
      ts: call.timestamp,
      agent: event.agent ?? "mcp-tool",
      mission: event.subject,
      action: event.action,
      status: event.status,
    },
    ...{ summary: event.summary && preview(event.summary, 300), next_hint: event.nextHint },
    raw_event: JSON.stringify({ ...event.raw, removedText }),
  };
  db.insert("session_events", row, call.now);
}

/** One transaction, with its audit row and, before a destructive change or an upgrade, its snapshot. */
export function changeProject<Result>(
  call: Call,
  root: string,
  work: (call: ProjectCall) => Result,
  create = false,
): Result {
  const { machine, settings, now, dryRun } = call;
  let event: AuditEvent | undefined;
  let snapshotId: string | undefined;
  let identity: StoreIdentity | undefined;
  const snapshotFirst = (): string | null => {
    if (settings.autoSnapshot) snapshotId ??= nextAutomaticId(root, now);
    return snapshotId ?? null;
  };
  const audit = (described: AuditEvent): void => {
    event = described;
  };
  const beforeCommit = (db: ProjectDatabase, upgraded: boolean): void => {
    writeAuditRow(db, call, event);
    indexRecentChanges(db);
    identity = identityOf(db);
    if (call.context.operation.effect === "destructive") snapshotFirst();
    if (upgraded) snapshotId ??= nextAutomaticId(root, now);
    if (snapshotId !== undefined) takeAutomaticSnapshot(root, snapshotId, now, settings);
  };
  const result = machine
    .store(root)
    .write({ now, dryRun, create, beforeCommit }, (db) => work({ ...call, root, db, audit, snapshotFirst }));
  const problem = identity && machine.backups.afterChange(root, identity, call.context.operation.action === "complete");
  if (problem) call.warn(problem);
  return result;
}

/** Runs each handler in a transaction on the call's project: reading or writing, as its effect says. */
export function inProject<Keys extends Id>(handlers: ProjectHandlers<Keys>): Pick<Handlers<Services>, Keys> {
  type Plain = (input: JsonObject, call: ProjectCall) => unknown;
  const wrapped = wrapEach(handlers, (handler: Plain) => (input: JsonObject, call: Call) => {
    const { effect, traits = {} } = call.context.operation;
    const root = requireProject(call);
    if ((traits as Traits).searches) call.machine.store(root).maintain(call.now, indexIsBehind, catchUpIndex);
    return (effect === "read" ? readProject : changeProject)(call, root, (projectCall) => handler(input, projectCall));
  });
  return onMachine(wrapped as unknown as MachineHandlers<Keys>);
}
