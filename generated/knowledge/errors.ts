// Generated from manifests/knowledge/. Change the manifest, then run `toolwright generate`.
import { type ErrorEntry, errorConstructor, isToolError, type ToolError } from "toolwright/runtime";

export type ErrorCode =
  | "PROJECT_NOT_FOUND"
  | "OUTSIDE_PROJECT"
  | "FILE_UNREADABLE"
  | "ENTITY_NOT_FOUND"
  | "INDEX_UNAVAILABLE"
  | "BACKEND_NOT_FOUND"
  | "BACKEND_TIMEOUT"
  | "BACKEND_FAILED"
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
  PROJECT_NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "{path} cannot be a project: {reason}.",
    suggestion: "Work inside the project's folder, or name it with project_root.",
  },
  OUTSIDE_PROJECT: {
    status: 403,
    exit: 5,
    message: "{path} {reason}.",
    suggestion: "A person can name it on the command line.",
  },
  FILE_UNREADABLE: {
    status: 422,
    exit: 2,
    message: "{path} cannot be ingested: {reason}.",
    suggestion: "Name a text file, or pass the text itself.",
  },
  ENTITY_NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "Nothing in this project has the id \"{id}\".",
    suggestion: "Get current ids from discover or entities.",
  },
  INDEX_UNAVAILABLE: { status: 503, exit: 1 },
  BACKEND_NOT_FOUND: {
    status: 503,
    exit: 1,
    message: "TOOLWRIGHT_KNOWLEDGE_BACKEND is copass, but no copass program could be started.",
    suggestion: "Install it and put it on this server's PATH, or remove the variable.",
  },
  BACKEND_TIMEOUT: {
    status: 504,
    exit: 1,
    message: "copass {command} did not finish within {seconds} s.",
    suggestion: "Try again, or raise TOOLWRIGHT_COPASS_TIMEOUT_SECONDS.",
  },
  BACKEND_FAILED: {
    status: 502,
    exit: 1,
    message: "copass {command} {reason}.",
    suggestion: "Run it in a terminal in the project's folder; it may need a login or set-up.",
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
  /** The folder does not exist, or is the home folder or above it. */
  projectNotFound: errorConstructor<"PROJECT_NOT_FOUND", { path: string | number; reason: string | number }>("PROJECT_NOT_FOUND", catalogue.PROJECT_NOT_FOUND),
  /** A path or link leads out of the project, or to a file that usually holds secrets. */
  outsideProject: errorConstructor<"OUTSIDE_PROJECT", { path: string | number; reason: string | number }>("OUTSIDE_PROJECT", catalogue.OUTSIDE_PROJECT),
  /** The file to ingest is missing, binary or too large. */
  fileUnreadable: errorConstructor<"FILE_UNREADABLE", { path: string | number; reason: string | number }>("FILE_UNREADABLE", catalogue.FILE_UNREADABLE),
  /** Nothing in the project has that id now. */
  entityNotFound: errorConstructor<"ENTITY_NOT_FOUND", { id: string | number }>("ENTITY_NOT_FOUND", catalogue.ENTITY_NOT_FOUND),
  /** The index or the notes cannot be read or written. */
  indexUnavailable: errorConstructor<"INDEX_UNAVAILABLE", { message: string }>("INDEX_UNAVAILABLE", catalogue.INDEX_UNAVAILABLE),
  /** Wrapper mode is on, and there is no copass program on the PATH. */
  backendNotFound: errorConstructor<"BACKEND_NOT_FOUND", object>("BACKEND_NOT_FOUND", catalogue.BACKEND_NOT_FOUND),
  /** copass did not answer in time and was stopped. */
  backendTimeout: errorConstructor<"BACKEND_TIMEOUT", { command: string | number; seconds: string | number }>("BACKEND_TIMEOUT", catalogue.BACKEND_TIMEOUT),
  /** copass ended with an error, or did not print a JSON object. */
  backendFailed: errorConstructor<"BACKEND_FAILED", { command: string | number; reason: string | number }>("BACKEND_FAILED", catalogue.BACKEND_FAILED),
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
