import type { InternalError, JsonObject } from "toolwright/runtime";
import { isoString } from "../storage/time.js";

export type Log = (entry: JsonObject) => void;

/** Headers, queries and bodies are never logged. This is for a key or device code that was put in a path or a message. */
export const withoutSecrets = (text: string): string => text.replace(/twd?_[\w-]{20,}/g, "[hidden]");

/** Only the stack, since an error's other members may hold the values of a row. */
export function internalErrorEntry({ server, correlationId, error }: InternalError): JsonObject {
  const stack = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return { event: "error", server, correlationId, stack: withoutSecrets(stack) };
}

/** One line of JSON for each entry on stderr, with one system call for all entries of a turn of the event loop. */
export function stderrLog(): Log {
  let lines = "";
  const flush = (): void => {
    if (lines !== "") process.stderr.write(lines);
    lines = "";
  };
  // The hub goes on when the reader of its log has gone.
  process.stderr.on("error", () => {});
  process.once("exit", flush);
  return (entry) => {
    if (lines === "") setImmediate(flush);
    lines += `{"time":"${isoString(Date.now())}",${JSON.stringify(entry).slice(1)}\n`;
  };
}
