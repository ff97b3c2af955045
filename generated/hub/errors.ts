// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import { type ErrorEntry, errorConstructor, isToolError, type ToolError } from "toolwright/runtime";

export type ErrorCode =
  | "WRONG_PASSWORD"
  | "AUTHORIZATION_PENDING"
  | "SLOW_DOWN"
  | "EXPIRED_TOKEN"
  | "ACCESS_DENIED"
  | "INVALID_GRANT"
  | "UNSUPPORTED_GRANT_TYPE"
  | "NOT_FOUND"
  | "ALREADY_EXISTS"
  | "RATE_LIMITED"
  | "STORE_UNAVAILABLE"
  | "STORE_TOO_NEW"
  | "MIRROR_CONFLICT"
  | "INVALID_DATABASE"
  | "INVALID_ARGUMENT"
  | "UNKNOWN_ACTION"
  | "PAYLOAD_TOO_LARGE"
  | "NOT_ALLOWED"
  | "CANCELLED"
  | "INTERNAL_ERROR"
  | "UNAUTHORIZED"
  | "UNKNOWN_ROUTE"
  | "UPSTREAM_ERROR"
  | "UPSTREAM_UNREACHABLE";

export const catalogue: Record<ErrorCode, ErrorEntry> = {
  WRONG_PASSWORD: {
    status: 401,
    exit: 5,
    message: "The name or the password is wrong.",
    suggestion: "Try again, or ask the hub's operator to reset the password.",
  },
  AUTHORIZATION_PENDING: {
    status: 400,
    exit: 2,
    message: "The device has not been approved yet.",
    suggestion: "Ask again after the interval.",
  },
  SLOW_DOWN: {
    status: 400,
    exit: 2,
    message: "The device asks too often.",
    suggestion: "Add five seconds to the interval.",
  },
  EXPIRED_TOKEN: {
    status: 400,
    exit: 2,
    message: "The device code has expired or has been used.",
    suggestion: "Start the sign-in again.",
  },
  ACCESS_DENIED: {
    status: 400,
    exit: 2,
    message: "The sign-in was denied.",
    suggestion: "Start the sign-in again if that was a mistake.",
  },
  INVALID_GRANT: {
    status: 400,
    exit: 2,
    message: "The device code is not valid.",
    suggestion: "Start the sign-in again.",
  },
  UNSUPPORTED_GRANT_TYPE: {
    status: 400,
    exit: 2,
    message: "The hub has only the device grant.",
    suggestion: "Use urn:ietf:params:oauth:grant-type:device_code.",
  },
  NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "There is no {kind} \"{id}\".",
    suggestion: "Check the spelling, and that you are signed in to the right account.",
  },
  ALREADY_EXISTS: { status: 409, exit: 4 },
  RATE_LIMITED: {
    status: 429,
    exit: 1,
    message: "There have been too many attempts.",
    suggestion: "Try again in {seconds} seconds.",
  },
  STORE_UNAVAILABLE: { status: 503, exit: 1 },
  STORE_TOO_NEW: {
    status: 409,
    exit: 4,
    message: "{store} has format {found}, and this release reads up to {known}.",
    suggestion: "Upgrade Toolwright.",
  },
  MIRROR_CONFLICT: {
    status: 409,
    exit: 4,
    message: "The upload is not based on revision {revision} of \"{slug}\", which holds changes that it lacks.",
    suggestion: "Clone the mirror, or upload with force. The copy that a forced upload replaces is kept.",
  },
  INVALID_DATABASE: {
    status: 422,
    exit: 2,
    message: "The database {reason}.",
    suggestion: "Upload a sound copy of cmos/db/cmos.sqlite.",
  },
  INVALID_ARGUMENT: { status: 400, exit: 2 },
  UNKNOWN_ACTION: { status: 400, exit: 2 },
  PAYLOAD_TOO_LARGE: { status: 413, exit: 2 },
  NOT_ALLOWED: { status: 403, exit: 5 },
  CANCELLED: { status: 499, exit: 1 },
  INTERNAL_ERROR: { status: 500, exit: 1 },
  UNAUTHORIZED: { status: 401, exit: 5 },
  UNKNOWN_ROUTE: { status: 404, exit: 3 },
  UPSTREAM_ERROR: { status: 502, exit: 1 },
  UPSTREAM_UNREACHABLE: { status: 503, exit: 1 },
};

/** What handlers throw. */
export const errors = {
  /** The name or the password is wrong, or the account is disabled. They look the same. */
  wrongPassword: errorConstructor<"WRONG_PASSWORD", object>("WRONG_PASSWORD", catalogue.WRONG_PASSWORD),
  /** Nobody has approved or denied the device yet. */
  authorizationPending: errorConstructor<"AUTHORIZATION_PENDING", object>("AUTHORIZATION_PENDING", catalogue.AUTHORIZATION_PENDING),
  /** The device asked again before its interval had passed. */
  slowDown: errorConstructor<"SLOW_DOWN", object>("SLOW_DOWN", catalogue.SLOW_DOWN),
  /** The device code has run out. */
  expiredToken: errorConstructor<"EXPIRED_TOKEN", object>("EXPIRED_TOKEN", catalogue.EXPIRED_TOKEN),
  /** The person denied the device. */
  accessDenied: errorConstructor<"ACCESS_DENIED", object>("ACCESS_DENIED", catalogue.ACCESS_DENIED),
  /** The device code is unknown, used, or another client's. */
  invalidGrant: errorConstructor<"INVALID_GRANT", object>("INVALID_GRANT", catalogue.INVALID_GRANT),
  /** The hub has only the device grant. */
  unsupportedGrantType: errorConstructor<"UNSUPPORTED_GRANT_TYPE", object>("UNSUPPORTED_GRANT_TYPE", catalogue.UNSUPPORTED_GRANT_TYPE),
  /** There is no such record, or it is someone else's. The two look the same. */
  notFound: errorConstructor<"NOT_FOUND", { kind: string | number; id: string | number }>("NOT_FOUND", catalogue.NOT_FOUND),
  /** The name is taken. */
  alreadyExists: errorConstructor<"ALREADY_EXISTS", { message: string }>("ALREADY_EXISTS", catalogue.ALREADY_EXISTS),
  /** Too many attempts. `Retry-After` says how many seconds to wait. */
  rateLimited: errorConstructor<"RATE_LIMITED", { seconds: string | number }>("RATE_LIMITED", catalogue.RATE_LIMITED),
  /** The hub's database is damaged, full, locked for too long or out of reach. */
  storeUnavailable: errorConstructor<"STORE_UNAVAILABLE", { message: string }>("STORE_UNAVAILABLE", catalogue.STORE_UNAVAILABLE),
  /** The database was written by a newer release, and is left as it is. */
  storeTooNew: errorConstructor<"STORE_TOO_NEW", { store: string | number; found: string | number; known: string | number }>("STORE_TOO_NEW", catalogue.STORE_TOO_NEW),
  /** The upload does not descend from the mirror's current revision. */
  mirrorConflict: errorConstructor<"MIRROR_CONFLICT", { revision: string | number; slug: string | number }>("MIRROR_CONFLICT", catalogue.MIRROR_CONFLICT),
  /** The file is damaged, is not a project's database, or has something else in the place of a table. */
  invalidDatabase: errorConstructor<"INVALID_DATABASE", { reason: string | number }>("INVALID_DATABASE", catalogue.INVALID_DATABASE),
  /** An argument is missing, unknown, or has a wrong type or value. */
  invalidArgument: errorConstructor<"INVALID_ARGUMENT", { message: string }>("INVALID_ARGUMENT", catalogue.INVALID_ARGUMENT),
  /** The tool has no such action. */
  unknownAction: errorConstructor<"UNKNOWN_ACTION", { message: string }>("UNKNOWN_ACTION", catalogue.UNKNOWN_ACTION),
  /** The arguments are over 16 MiB or nested deeper than 64 levels, or a body is over its route's limit. */
  payloadTooLarge: errorConstructor<"PAYLOAD_TOO_LARGE", { message: string }>("PAYLOAD_TOO_LARGE", catalogue.PAYLOAD_TOO_LARGE),
  /** The server was started in a way that does not offer this operation. */
  notAllowed: errorConstructor<"NOT_ALLOWED", { message: string }>("NOT_ALLOWED", catalogue.NOT_ALLOWED),
  /** The caller cancelled the call. */
  cancelled: errorConstructor<"CANCELLED", { message: string }>("CANCELLED", catalogue.CANCELLED),
  /** A fault in the server. Its log has the cause under the error's `correlationId`. */
  internalError: errorConstructor<"INTERNAL_ERROR", { message: string }>("INTERNAL_ERROR", catalogue.INTERNAL_ERROR),
  /** Over HTTP: the credential is missing, wrong or revoked. */
  unauthorized: errorConstructor<"UNAUTHORIZED", { message: string }>("UNAUTHORIZED", catalogue.UNAUTHORIZED),
  /** Over HTTP: no route has this method and path. */
  unknownRoute: errorConstructor<"UNKNOWN_ROUTE", { message: string }>("UNKNOWN_ROUTE", catalogue.UNKNOWN_ROUTE),
  /** The server that the call was sent on to failed, or gave a reply that cannot be read. */
  upstreamError: errorConstructor<"UPSTREAM_ERROR", { message: string }>("UPSTREAM_ERROR", catalogue.UPSTREAM_ERROR),
  /** The server that the call goes to is not configured, cannot be reached or did not answer in time. */
  upstreamUnreachable: errorConstructor<"UPSTREAM_UNREACHABLE", { message: string }>("UPSTREAM_UNREACHABLE", catalogue.UPSTREAM_UNREACHABLE),
};

/** Whether a thrown value is an error of this server, and if `code` is given, that one. */
export const isError: <Code extends ErrorCode>(error: unknown, code?: Code) => error is ToolError<Code> = isToolError;
