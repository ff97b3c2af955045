// Generated from manifests/agents/. Change the manifest, then run `toolwright generate`.
import { type ErrorEntry, errorConstructor, isToolError, type ToolError } from "toolwright/runtime";

export type ErrorCode =
  | "NOT_FOUND"
  | "KEY_CONFLICT"
  | "MEMORY_SUPERSEDED"
  | "SESSION_CLOSED"
  | "SKILL_READ_ONLY"
  | "SKILL_UNREADABLE"
  | "DEPENDENCY_CYCLE"
  | "NO_TASK_READY"
  | "TASK_ALREADY_CLAIMED"
  | "TASK_NOT_READY"
  | "TASK_CLOSED"
  | "LEASE_REQUIRED"
  | "LEASE_LOST"
  | "STORE_UNAVAILABLE"
  | "STORE_TOO_NEW"
  | "CITED_FILES_NEEDED"
  | "EXPORT_UNREADABLE"
  | "WORKSPACE_NOT_EMPTY"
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
  NOT_FOUND: { status: 404, exit: 3, message: "Workspace \"{slug}\" has no {kind} \"{id}\"." },
  KEY_CONFLICT: {
    status: 409,
    exit: 4,
    message: "The key \"{key}\" already belongs to a {kind} with other content.",
    suggestion: "Use another key, or repeat the first call unchanged.",
  },
  MEMORY_SUPERSEDED: {
    status: 409,
    exit: 4,
    message: "Memory \"{key}\" has been superseded by \"{current}\".",
    suggestion: "Work on the current one: agent_os_search_memory(key=\"{current}\").",
  },
  SESSION_CLOSED: {
    status: 409,
    exit: 4,
    message: "Session {sessionId} is closed.",
    suggestion: "Open a new one with agent_os_open_session().",
  },
  SKILL_READ_ONLY: {
    status: 409,
    exit: 4,
    message: "\"{skillId}\" is a built-in skill.",
    suggestion: "Read it with agent_os_get_skill(skillId=\"{skillId}\") and create your own version.",
  },
  SKILL_UNREADABLE: {
    status: 422,
    exit: 2,
    suggestion: "Give it a name and instructions, as a SKILL.md file or as JSON.",
  },
  DEPENDENCY_CYCLE: { status: 409, exit: 4, suggestion: "Remove one of those links first." },
  NO_TASK_READY: {
    status: 404,
    exit: 3,
    message: "No task is ready to be claimed.",
    suggestion: "Try again later, or see what is there with agent_os_task_list().",
  },
  TASK_ALREADY_CLAIMED: {
    status: 409,
    exit: 4,
    message: "Task {taskId} is held by \"{holder}\" until {until}.",
    suggestion: "Claim without taskId to get another task.",
  },
  TASK_NOT_READY: {
    status: 409,
    exit: 4,
    message: "Task {taskId} cannot be claimed: {reason}.",
    suggestion: "Look at it with agent_os_task_get(taskId=\"{taskId}\").",
  },
  TASK_CLOSED: {
    status: 409,
    exit: 4,
    message: "Task {taskId} is {status}.",
    suggestion: "Look at it with agent_os_task_get(taskId=\"{taskId}\").",
  },
  LEASE_REQUIRED: {
    status: 409,
    exit: 4,
    message: "Task {taskId} is held by \"{holder}\" until {until}, so this needs its leaseToken.",
    suggestion: "Pass the token from the claim. Without it you can still steer or abort the task.",
  },
  LEASE_LOST: {
    status: 409,
    exit: 4,
    message: "This token does not hold task {taskId}: {reason}.",
    suggestion: "Stop working on it. See its state with agent_os_task_get(taskId=\"{taskId}\").",
  },
  STORE_UNAVAILABLE: { status: 503, exit: 1 },
  STORE_TOO_NEW: {
    status: 409,
    exit: 4,
    message: "{store} has format {found}, and this release reads up to {known}.",
    suggestion: "Upgrade Toolwright.",
  },
  CITED_FILES_NEEDED: {
    status: 428,
    exit: 1,
    message: "The reply depends on files that only the caller can read.",
    suggestion: "Repeat the request with their states in the header.",
  },
  EXPORT_UNREADABLE: {
    status: 422,
    exit: 2,
    message: "This is not a whole export of a workspace: {reason}.",
    suggestion: "Make it again with \"toolwright agents export\". Nothing was imported.",
  },
  WORKSPACE_NOT_EMPTY: {
    status: 409,
    exit: 4,
    message: "Workspace \"{slug}\" already has records.",
    suggestion: "Import under a slug that is not in use.",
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
  /** The workspace has no such record. A record of another workspace is never found. */
  notFound: errorConstructor<"NOT_FOUND", { slug: string | number; kind: string | number; id: string | number }>("NOT_FOUND", catalogue.NOT_FOUND),
  /** The key is taken by a record with other content, which `details.existing` shows. */
  keyConflict: errorConstructor<"KEY_CONFLICT", { key: string | number; kind: string | number }>("KEY_CONFLICT", catalogue.KEY_CONFLICT),
  /** The memory has been replaced, and history is not edited. */
  memorySuperseded: errorConstructor<"MEMORY_SUPERSEDED", { key: string | number; current: string | number }>("MEMORY_SUPERSEDED", catalogue.MEMORY_SUPERSEDED),
  /** The session has ended. */
  sessionClosed: errorConstructor<"SESSION_CLOSED", { sessionId: string | number }>("SESSION_CLOSED", catalogue.SESSION_CLOSED),
  /** Built-in skills cannot be changed. */
  skillReadOnly: errorConstructor<"SKILL_READ_ONLY", { skillId: string | number }>("SKILL_READ_ONLY", catalogue.SKILL_READ_ONLY),
  /** An imported text is not a skill. None of the call's skills were imported. */
  skillUnreadable: errorConstructor<"SKILL_UNREADABLE", { message: string }>("SKILL_UNREADABLE", catalogue.SKILL_UNREADABLE),
  /** Tasks would wait for, or contain, each other. `details.cycle` has the path. */
  dependencyCycle: errorConstructor<"DEPENDENCY_CYCLE", { message: string }>("DEPENDENCY_CYCLE", catalogue.DEPENDENCY_CYCLE),
  /** No task can be claimed now. */
  noTaskReady: errorConstructor<"NO_TASK_READY", object>("NO_TASK_READY", catalogue.NO_TASK_READY),
  /** Another worker holds the lease. `details` has `holder` and `leaseExpiresAt`. */
  taskAlreadyClaimed: errorConstructor<"TASK_ALREADY_CLAIMED", { taskId: string | number; holder: string | number; until: string | number }>("TASK_ALREADY_CLAIMED", catalogue.TASK_ALREADY_CLAIMED),
  /** The task's status, schedule or dependencies keep it from being claimed. */
  taskNotReady: errorConstructor<"TASK_NOT_READY", { taskId: string | number; reason: string | number }>("TASK_NOT_READY", catalogue.TASK_NOT_READY),
  /** The task has a final status. */
  taskClosed: errorConstructor<"TASK_CLOSED", { taskId: string | number; status: string | number }>("TASK_CLOSED", catalogue.TASK_CLOSED),
  /** The task has a live lease, and the call did not bring its token. */
  leaseRequired: errorConstructor<"LEASE_REQUIRED", { taskId: string | number; holder: string | number; until: string | number }>("LEASE_REQUIRED", catalogue.LEASE_REQUIRED),
  /** The token is not the task's: the lease passed to another worker, was released, or the task was aborted. */
  leaseLost: errorConstructor<"LEASE_LOST", { taskId: string | number; reason: string | number }>("LEASE_LOST", catalogue.LEASE_LOST),
  /** The database is damaged, full, locked for too long or out of reach. */
  storeUnavailable: errorConstructor<"STORE_UNAVAILABLE", { message: string }>("STORE_UNAVAILABLE", catalogue.STORE_UNAVAILABLE),
  /** The database was written by a newer release, and is left as it is. */
  storeTooNew: errorConstructor<"STORE_TOO_NEW", { store: string | number; found: string | number; known: string | number }>("STORE_TOO_NEW", catalogue.STORE_TOO_NEW),
  /** Only for a request with the header `Toolwright-Cited-Files`: the reply depends on the caller's own files, which `details.citations` lists. */
  citedFilesNeeded: errorConstructor<"CITED_FILES_NEEDED", object>("CITED_FILES_NEEDED", catalogue.CITED_FILES_NEEDED),
  /** The file is not a whole export of a workspace. Nothing was imported. */
  exportUnreadable: errorConstructor<"EXPORT_UNREADABLE", { reason: string | number }>("EXPORT_UNREADABLE", catalogue.EXPORT_UNREADABLE),
  /** An import never adds to or replaces a workspace's records. */
  workspaceNotEmpty: errorConstructor<"WORKSPACE_NOT_EMPTY", { slug: string | number }>("WORKSPACE_NOT_EMPTY", catalogue.WORKSPACE_NOT_EMPTY),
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
