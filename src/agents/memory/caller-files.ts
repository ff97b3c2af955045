/**
 * Stale marks where the store and the files are on different machines. A proxy says in a header that it can look at
 * files; a call that needs some is refused with their list, and the proxy repeats it with what it saw.
 */

import { realpathSync } from "node:fs";
import { type CallContext, isJsonObject, type JsonObject, ownValue, parseJson } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import { sha256 } from "../../storage/hash.js";
import { isInside } from "../../storage/roots.js";
import type { Services } from "../call.js";
import { type Citation, type Folder, lookInFolder, type Sighting } from "./source-files.js";

export const citedFilesHeader = "toolwright-cited-files";

/** By `keyOf`: a file's hash, with its path where the store does not have that yet. */
export type Answers = Record<string, [hash: string, path?: string] | "missing" | "unknown">;

/** Reverse proxies take headers of about 8 KB. Past this, no more files are asked for. */
const fullHeader = 4000;
const mostAsked = 20;
const keyOf = ({ ref, path }: Citation): string => sha256(`${ref}\n${path}`).slice(0, 12);

export const encodeAnswers = (answers: Answers): string => Buffer.from(JSON.stringify(answers)).toString("base64url");

/** The proxy's side. It says nothing of files outside its project's folder. */
export function answer(folder: string, citations: Citation[]): Answers {
  const answerOne = ({ ref, path }: Citation): Answers[string] => {
    const state = lookInFolder(folder, { ref, path });
    if (state === undefined) return path !== undefined && isInside(folder, path) ? "missing" : "unknown";
    if (!isInside(realpathSync(folder), realpathSync(state.path))) return "unknown";
    return path === undefined ? [state.hash, state.path] : [state.hash];
  };
  return Object.fromEntries(citations.map((citation) => [keyOf(citation), answerOne(citation)]));
}

type AnyHandler = (input: JsonObject, context: Services & CallContext) => Promise<unknown>;

async function askingCaller(
  handler: AnyHandler,
  input: JsonObject,
  context: Services & CallContext,
  header: string,
): Promise<unknown> {
  const answers = parseJson(Buffer.from(header, "base64url").toString());
  const needed = new Map<string, Citation>();
  const ask = (): Error =>
    errors.citedFilesNeeded({ details: { citations: [...needed.values()].slice(0, mostAsked) } });
  const sight = (citation: Citation): Sighting => {
    const { ref, path } = citation;
    const given = isJsonObject(answers) ? ownValue(answers, keyOf(citation)) : "unknown";
    if (Array.isArray(given)) return { ref, path: String(given[1] ?? path), stamp: "", hash: String(given[0]) };
    if (given !== undefined || header.length > fullHeader) return given === "missing" ? given : "unknown";
    needed.set(keyOf(citation), { ref, path });
    return "unknown";
  };
  const localFolder: Folder = (citations) => {
    const sightings = citations.map(sight);
    // A write must stop before its commit. A read goes on, to find all that it needs at once.
    if (needed.size > 0 && context.operation.effect !== "read") throw ask();
    return sightings;
  };
  const result = await handler(input, { ...context, localFolder });
  if (needed.size > 0) throw ask();
  return result;
}

/** The store's side. */
export function withCallerFiles<Handlers extends object>(handlers: Handlers): Handlers {
  const wrapped = Object.entries(handlers as Record<string, AnyHandler>).map(([id, handler]): [string, AnyHandler] => [
    id,
    (input, context) => {
      const header = context.caller.peer?.header(citedFilesHeader);
      return header === undefined ? handler(input, context) : askingCaller(handler, input, context, header);
    },
  ]);
  return Object.fromEntries(wrapped) as Handlers;
}
