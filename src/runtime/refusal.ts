import type { ServerDescription } from "./description.js";
import type { Reply } from "./dispatch.js";
import { CallFailure, type ErrorBody, isToolError, wireError } from "./errors.js";
import type { InternalError } from "./server.js";

type Catalogue = Pick<ServerDescription, "name" | "errors" | "failures">;

function logToStderr({ server, correlationId, error }: InternalError): void {
  console.error(`${server}: internal error ${correlationId}:`, error);
}

/** What a throw becomes under a server's own codes. */
export function errorBody({ errors, failures, name }: Catalogue, error: unknown, log = logToStderr): ErrorBody {
  if (error instanceof CallFailure) return { code: failures[error.failure], ...error.fields };
  if (isToolError(error) && Object.hasOwn(errors, error.code)) return error.body;
  // The cause may hold paths or secrets, so it goes to the log and the caller gets a way to find it there.
  const correlationId = crypto.randomUUID();
  log({ server: name, correlationId, error });
  return {
    code: failures.internal,
    message: "The server failed unexpectedly while handling this call.",
    suggestion: `Try once more. If it fails again, report entry ${correlationId} of the server's log (stderr).`,
    correlationId,
  };
}

export function refusal(catalogue: Catalogue, error: unknown, log = logToStderr): Reply {
  const body = errorBody(catalogue, error, log);
  return { ok: false, body: { success: false, error: wireError(body, catalogue.errors[body.code]) } };
}

export function cancelled(): CallFailure {
  return new CallFailure("cancelled", { message: "The call was cancelled.", suggestion: "Send it again if needed." });
}
