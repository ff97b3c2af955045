import { isJsonObject, type JsonObject, parseJson } from "toolwright/runtime";
import { errors } from "../../generated/projects/errors.js";
import { readTextIfThere } from "../storage/files.js";
import { explainFault, faultOf } from "../storage/sqlite.js";

export function damaged(path: string, reason: string): Error {
  return errors.fileUnusable({
    message: `${path} ${reason}. It has been left as it is.`,
    suggestion: "Mend it or move it away. Calls that name a projectRoot work without it.",
  });
}

/** Gives trouble with a file outside the database its declared code. */
export function usingFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const fault = faultOf(error);
    throw fault ? errors.fileUnusable(explainFault(fault, path, error)) : error;
  }
}

/** The JSON object in one of cmos-mcp's own files, or undefined if there is no such file. */
export function readConfigFile(path: string): JsonObject | undefined {
  const text = usingFile(path, () => readTextIfThere(path));
  if (text === undefined || text.trim() === "") return undefined;
  const content = parseJson(text);
  if (!isJsonObject(content)) throw damaged(path, "is not a JSON object");
  if (Number(content.version) > 1) throw damaged(path, `has version ${content.version}, from a newer release`);
  return content;
}
