import { join } from "node:path";
import { isJsonObject, type JsonObject, parseJson, preview } from "toolwright/runtime";
import type { RequestError } from "../../generated/game/types.js";
import { namesIn, readTextIfThere, removeIfPossible, statIfThere } from "../storage/files.js";
import { exportFolder } from "./game-root.js";

export interface Heartbeat {
  tag: string;
  /** One load of one scenario. */
  session: string;
  lineage: string;
  build?: string;
  /** The nonce of the inbox that the game has read, and whether it has exported an answer to all of it. */
  inbox: string;
  settled: boolean;
  with_unit: boolean;
  scenario: {
    guid?: string;
    title?: string;
    file_name?: string;
    file_folder?: string;
    player?: { guid: string; name: string };
  };
}

export interface Outcome {
  result?: JsonObject;
  error?: RequestError;
}

interface Export {
  session: string;
  /** The session's tick that wrote it. */
  serial: number;
  paths: string[];
}

/** The writes from `first` to `last` may have started. All is in the name, so a claim never needs to be read. */
export type Claim = Export & { first: number; last: number };
export type Response = Export & { parts: number };

const heartbeatName = "CMOAgentBridge_Heartbeat.inst";

function unlessLocked<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const modifiedAt = (path: string): number | undefined => unlessLocked(() => statIfThere(path)?.mtimeMs);

/** A file that stays is taken again later, which changes nothing. */
export function removeExports(paths: string[]): void {
  for (const path of paths) removeIfPossible(path);
}

function commentOf(path: string): string | undefined {
  const file = parseJson(unlessLocked(() => readTextIfThere(path)) ?? "");
  return isJsonObject(file) && typeof file.Comments === "string" ? file.Comments : undefined;
}

export const heartbeatPath = (root: string): string => join(exportFolder(root), heartbeatName);

export function readHeartbeat(root: string): Heartbeat | undefined {
  const beat = parseJson(commentOf(heartbeatPath(root)) ?? "");
  if (!isJsonObject(beat) || !isJsonObject(beat.scenario)) return undefined;
  const isWhole = ["tag", "session", "lineage", "inbox"].every((key) => typeof beat[key] === "string");
  return isWhole ? (beat as unknown as Heartbeat) : undefined;
}

/** Claims and responses in the order of their ticks, a tick's claim first. */
export function listExports(root: string): (Claim | Response)[] {
  const found = new Map<string, Claim | Response>();
  for (const name of namesIn(exportFolder(root))) {
    const [, kind, session = "", serial, a, b] =
      /^CMOAgentBridge_(Claim|Response)_([\da-f]+)_(\d{1,15})_(\d{1,15})_(\d{1,15})\.inst$/.exec(name) ?? [];
    if (!kind) continue;
    const path = join(exportFolder(root), name);
    const common = { session, serial: Number(serial) };
    if (kind === "Claim") found.set(name, { ...common, paths: [path], first: Number(a), last: Number(b) });
    else {
      const key = `${session} ${serial} ${b}`;
      found.set(key, { ...common, paths: [...(found.get(key)?.paths ?? []), path], parts: Number(b) });
    }
  }
  return [...found.values()].sort((a, b) => a.serial - b.serial || Number("parts" in a) - Number("parts" in b));
}

/** What the runtime's `{result}` or `{error}` says, or undefined if it is neither. */
export function outcomeOf(answer: unknown): Outcome | undefined {
  if (!isJsonObject(answer)) return undefined;
  const { result, error } = answer;
  if (isJsonObject(result)) return { result };
  // Lua cannot tell an empty object from an empty list.
  if (Array.isArray(result) && result.length === 0) return { result: {} };
  if (!isJsonObject(error) || typeof error.code !== "string" || typeof error.reason !== "string") return undefined;
  const reason = preview(error.reason, 1000);
  const details = isJsonObject(error.details) ? error.details : {};
  const message = details.unexpected ? `The bridge's script failed, perhaps after a change: ${reason}` : reason;
  return { error: { code: error.code, message, details: { ...details, reason } } };
}

/** Undefined until every part is there and whole. `running` is a request that goes on in the next tick. */
export function readResponse(response: Response): { running: unknown; answers: Map<string, Outcome> } | undefined {
  if (response.paths.length !== response.parts) return undefined;
  const partOf = (path: string): number => Number(/(\d+)_\d+\.inst$/.exec(path)?.[1]);
  const comments = response.paths.toSorted((a, b) => partOf(a) - partOf(b)).map(commentOf);
  const body = comments.includes(undefined) ? undefined : parseJson(comments.join(""));
  if (!isJsonObject(body) || !Array.isArray(body.answers)) return undefined;
  const answers = new Map<string, Outcome>();
  for (const answer of body.answers) {
    if (!isJsonObject(answer) || typeof answer.id !== "string") return undefined;
    const message = "The game's answer has neither a result nor an error.";
    answers.set(answer.id, outcomeOf(answer) ?? { error: { code: "PROTOCOL_ERROR", message, details: {} } });
  }
  return { running: body.running, answers };
}

/** Also takes what cmo-agent-bridge has left behind. */
export function removeOldExports(root: string, before: number): void {
  const paths = namesIn(exportFolder(root))
    .filter((name) => /^CMOAgentBridge_(Claim|Response)_.*\.inst$/.test(name))
    .map((name) => join(exportFolder(root), name));
  removeExports(paths.filter((path) => (modifiedAt(path) ?? before) < before));
}
