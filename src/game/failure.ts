import { type ErrorFields, type JsonObject, ToolError } from "toolwright/runtime";
import { catalogue, type ErrorCode } from "../../generated/game/errors.js";
import type { RequestError } from "../../generated/game/types.js";
import { explainFault, faultOf } from "../storage/sqlite.js";

/** A declared error. Codes also arrive as text, from the game and from the queue, so this takes one by name. */
export function failure(code: ErrorCode, message: string, fields: ErrorFields = {}): ToolError {
  const suggestion = catalogue[code].suggestion ?? "Correct the arguments and try again.";
  return new ToolError({ code, message, suggestion, ...fields });
}

export function failureOf({ code, message, details }: RequestError, more: JsonObject = {}): ToolError {
  const declared = Object.hasOwn(catalogue, code) ? (code as ErrorCode) : "CMO_LUA_ERROR";
  return failure(declared, message, { details: { ...details, ...more } });
}

/** A fault of SQLite or the file system as a declared error. Anything else is left as it is. */
export function declared(error: unknown, storePath: string): unknown {
  const fault = faultOf(error);
  if (!fault) return error;
  const { message, suggestion } = explainFault(fault, (error as NodeJS.ErrnoException).path ?? storePath, error);
  return failure(fault === "damaged" ? "JOURNAL_CORRUPT" : "STATE_CONFLICT", message, { suggestion });
}
