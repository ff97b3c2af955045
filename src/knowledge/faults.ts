import { errors } from "../../generated/knowledge/errors.js";
import { explainFault, faultOf } from "../storage/sqlite.js";

/** Gives trouble with the file at `path` its declared code. Anything else is left as it is. */
export function declared(error: unknown, path: string): unknown {
  const fault = faultOf(error);
  return fault === undefined ? error : errors.indexUnavailable(explainFault(fault, path, error));
}
