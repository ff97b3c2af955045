// Generated from manifests/projects/. Change the manifest, then run `toolwright generate`.
import { type ErrorEntry, errorConstructor, isToolError, type ToolError } from "toolwright/runtime";

export type ErrorCode =
  | "INVALID_ACTION"
  | "INVALID_PARAMETER"
  | "MISSING_PARAMETER"
  | "TOOL_EXECUTION_ERROR"
  | "PROJECT_ID_MISMATCH"
  | "CMOS_NOT_DETECTED"
  | "DB_NOT_FOUND"
  | "DB_CONNECTION_FAILED"
  | "DB_QUERY_FAILED"
  | "DB_SCHEMA_MISMATCH"
  | "FILE_UNUSABLE"
  | "MISSION_NOT_FOUND"
  | "MISSION_ID_EXISTS"
  | "MISSION_INVALID_STATE"
  | "MISSION_INVALID_TRANSITION"
  | "MISSION_ALREADY_COMPLETED"
  | "MISSION_ALREADY_BLOCKED"
  | "SPRINT_NOT_FOUND"
  | "SPRINT_ID_EXISTS"
  | "SPRINT_ALREADY_COMPLETED"
  | "SPRINT_NOT_READY"
  | "SESSION_NOT_FOUND"
  | "SESSION_ALREADY_ACTIVE"
  | "SESSION_NOT_ACTIVE"
  | "CONTEXT_NOT_FOUND"
  | "CONTEXT_PARSE_ERROR"
  | "SNAPSHOT_CREATION_FAILED"
  | "SNAPSHOT_NOT_FOUND"
  | "SNAPSHOT_RESTORE_FAILED"
  | "FEEDBACK_NOT_FOUND"
  | "DASHBOARD_NOT_CONFIGURED"
  | "DASHBOARD_ERROR"
  | "DASHBOARD_UNREACHABLE"
  | "DASHBOARD_AUTH_FAILED"
  | "DASHBOARD_FORBIDDEN"
  | "DASHBOARD_UPGRADE_REQUIRED"
  | "DASHBOARD_NOT_FOUND"
  | "MIRROR_CONFLICT"
  | "UPLOAD_REFUSED"
  | "DB_ALREADY_EXISTS"
  | "CONFIRMATION_REQUIRED"
  | "EXPECTED_SLUG_MISMATCH"
  | "PROJECT_NOT_REGISTERED"
  | "CREDENTIAL_NOT_FOUND"
  | "DEVICE_CODE_REQUIRED"
  | "DEVICE_CODE_EXPIRED"
  | "DEVICE_CODE_ACCESS_DENIED"
  | "SENDER_UNRESOLVABLE"
  | "SENDER_ATTRIBUTION_INCOMPLETE"
  | "SENDER_ATTRIBUTION_MISMATCH"
  | "NOT_ALLOWED"
  | "CANCELLED"
  | "UNAUTHORIZED"
  | "UNKNOWN_ROUTE"
  | "UPSTREAM_ERROR"
  | "UPSTREAM_UNREACHABLE";

export const catalogue: Record<ErrorCode, ErrorEntry> = {
  INVALID_ACTION: {
    status: 400,
    exit: 2,
    fieldAliases: {
      validValues: ["valid_values", "availableActions", "available_actions"],
      currentState: ["current_state"],
    },
  },
  INVALID_PARAMETER: {
    status: 400,
    exit: 2,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  MISSING_PARAMETER: {
    status: 400,
    exit: 2,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  TOOL_EXECUTION_ERROR: {
    status: 500,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  PROJECT_ID_MISMATCH: {
    status: 409,
    exit: 4,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  CMOS_NOT_DETECTED: {
    status: 404,
    exit: 3,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DB_NOT_FOUND: {
    status: 404,
    exit: 3,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DB_CONNECTION_FAILED: {
    status: 503,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DB_QUERY_FAILED: {
    status: 500,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DB_SCHEMA_MISMATCH: {
    status: 409,
    exit: 4,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  FILE_UNUSABLE: {
    status: 500,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  MISSION_NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "Mission \"{missionId}\" does not exist.",
    suggestion: "See the missions with cmos_mission(action=\"list\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  MISSION_ID_EXISTS: {
    status: 409,
    exit: 4,
    message: "Mission \"{missionId}\" already exists.",
    suggestion: "Choose another id, or look at it with cmos_mission(action=\"show\", missionId=\"{missionId}\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  MISSION_INVALID_STATE: {
    status: 409,
    exit: 4,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  MISSION_INVALID_TRANSITION: {
    status: 409,
    exit: 4,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  MISSION_ALREADY_COMPLETED: {
    status: 409,
    exit: 4,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  MISSION_ALREADY_BLOCKED: {
    status: 409,
    exit: 4,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SPRINT_NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "Sprint \"{sprintId}\" does not exist.",
    suggestion: "See the sprints with cmos_sprint(action=\"list\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SPRINT_ID_EXISTS: {
    status: 409,
    exit: 4,
    message: "Sprint \"{sprintId}\" already exists.",
    suggestion: "Choose another id, or look at it with cmos_sprint(action=\"show\", sprintId=\"{sprintId}\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SPRINT_ALREADY_COMPLETED: {
    status: 409,
    exit: 4,
    message: "Sprint \"{sprintId}\" is already completed.",
    suggestion: "Look at it with cmos_sprint(action=\"show\", sprintId=\"{sprintId}\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SPRINT_NOT_READY: {
    status: 409,
    exit: 4,
    message: "Sprint \"{sprintId}\" still has open missions: {missions}.",
    suggestion: "Complete, drop or defer them first. See them with cmos_sprint(action=\"show\", sprintId=\"{sprintId}\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SESSION_NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "Session \"{sessionId}\" does not exist.",
    suggestion: "See the sessions with cmos_session(action=\"list\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SESSION_ALREADY_ACTIVE: {
    status: 409,
    exit: 4,
    message: "Session {sessionId} is still active.",
    suggestion: "Carry on in it, or close it with cmos_session(action=\"complete\", sessionId=\"{sessionId}\", summary=\"What was done\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SESSION_NOT_ACTIVE: {
    status: 409,
    exit: 4,
    suggestion: "See the open ones with cmos_session(action=\"list\", status=\"active\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  CONTEXT_NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "The project has no {contextType}.",
    suggestion: "Create it with cmos_project(action=\"init\", projectRoot=\"{projectRoot}\"), which keeps everything else.",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  CONTEXT_PARSE_ERROR: {
    status: 500,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SNAPSHOT_CREATION_FAILED: {
    status: 500,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SNAPSHOT_NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "Snapshot \"{snapshotId}\" does not exist.",
    suggestion: "See the snapshots with cmos_db(action=\"snapshot\", listOnly=true).",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SNAPSHOT_RESTORE_FAILED: {
    status: 500,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  FEEDBACK_NOT_FOUND: {
    status: 404,
    exit: 3,
    message: "Feedback {feedbackId} does not exist.",
    suggestion: "See the entries with cmos_feedback(action=\"list\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DASHBOARD_NOT_CONFIGURED: {
    status: 409,
    exit: 4,
    message: "This action needs a dashboard, and CMOS_DASHBOARD_URL is not set.",
    suggestion: "Set it to the address of a `toolwright hub`. Everything local works without one: carry on with cmos_agent_onboard().",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DASHBOARD_ERROR: {
    status: 502,
    exit: 1,
    suggestion: "Try again later. Everything local still works.",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DASHBOARD_UNREACHABLE: {
    status: 503,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DASHBOARD_AUTH_FAILED: {
    status: 401,
    exit: 5,
    suggestion: "Sign in with cmos_auth(action=\"login_init\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DASHBOARD_FORBIDDEN: {
    status: 403,
    exit: 5,
    suggestion: "Check which account and key this is with cmos_message(action=\"whoami\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DASHBOARD_UPGRADE_REQUIRED: {
    status: 402,
    exit: 5,
    suggestion: "Sign up or change the plan at {url}.",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DASHBOARD_NOT_FOUND: {
    status: 404,
    exit: 3,
    suggestion: "Check the spelling, and that this is the right account.",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  MIRROR_CONFLICT: {
    status: 409,
    exit: 4,
    message: "Revision {revision} of the mirror holds changes that this database lacks. It was uploaded from another copy, or this one has been restored since.",
    suggestion: "Clone it into an empty folder to see them. To replace it, ask the person, then use cmos_db(action=\"backfill\", force=true); the hub keeps the replaced copy.",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  UPLOAD_REFUSED: {
    status: 409,
    exit: 4,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DB_ALREADY_EXISTS: {
    status: 409,
    exit: 4,
    message: "{path} exists, and has been left as it is.",
    suggestion: "Give an empty folder as projectRoot.",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  CONFIRMATION_REQUIRED: {
    status: 400,
    exit: 2,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  EXPECTED_SLUG_MISMATCH: {
    status: 409,
    exit: 4,
    message: "This project's mirror is \"{slug}\", not \"{expectedSlug}\".",
    suggestion: "Check projectRoot.",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  PROJECT_NOT_REGISTERED: {
    status: 409,
    exit: 4,
    message: "This project is not registered with {url}.",
    suggestion: "Register and upload it with cmos_db(action=\"backfill\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  CREDENTIAL_NOT_FOUND: {
    status: 404,
    exit: 3,
    suggestion: "See the keys with cmos_auth(action=\"list\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DEVICE_CODE_REQUIRED: {
    status: 401,
    exit: 5,
    message: "This action needs a user key.",
    suggestion: "Sign in with cmos_auth(action=\"login_init\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DEVICE_CODE_EXPIRED: {
    status: 401,
    exit: 5,
    message: "The code expired before it was approved.",
    suggestion: "Sign in with cmos_auth(action=\"login_init\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  DEVICE_CODE_ACCESS_DENIED: {
    status: 403,
    exit: 5,
    message: "The sign-in was denied.",
    suggestion: "Sign in with cmos_auth(action=\"login_init\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SENDER_UNRESOLVABLE: {
    status: 404,
    exit: 3,
    message: "There is no project here that a message could come from.",
    suggestion: "Give its projectRoot, or see the known ones with cmos_project(action=\"list\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SENDER_ATTRIBUTION_INCOMPLETE: {
    status: 409,
    exit: 4,
    message: "This project has no address on {url}, so it cannot send.",
    suggestion: "Register and upload it with cmos_db(action=\"backfill\").",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  SENDER_ATTRIBUTION_MISMATCH: {
    status: 409,
    exit: 4,
    message: "This project is \"{projectId}\" on the dashboard, not \"{senderProjectId}\".",
    suggestion: "Leave senderProjectId out, and choose the sender with projectRoot.",
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  NOT_ALLOWED: {
    status: 403,
    exit: 5,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  CANCELLED: { status: 499, exit: 1, fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] } },
  UNAUTHORIZED: {
    status: 401,
    exit: 5,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  UNKNOWN_ROUTE: {
    status: 404,
    exit: 3,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  UPSTREAM_ERROR: {
    status: 502,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
  UPSTREAM_UNREACHABLE: {
    status: 503,
    exit: 1,
    fieldAliases: { validValues: ["valid_values"], currentState: ["current_state"] },
  },
};

/** What handlers throw. */
export const errors = {
  /** The action is missing, or the tool has none of that name. */
  invalidAction: errorConstructor<"INVALID_ACTION", { message: string }>("INVALID_ACTION", catalogue.INVALID_ACTION),
  /** A parameter is unknown, too large, or has a wrong type or value. */
  invalidParameter: errorConstructor<"INVALID_PARAMETER", { message: string }>("INVALID_PARAMETER", catalogue.INVALID_PARAMETER),
  /** A required parameter was left out. */
  missingParameter: errorConstructor<"MISSING_PARAMETER", { message: string }>("MISSING_PARAMETER", catalogue.MISSING_PARAMETER),
  /** A fault in the server. Nothing was written, and its log has the cause under the error's `correlationId`. */
  toolExecutionError: errorConstructor<"TOOL_EXECUTION_ERROR", { message: string }>("TOOL_EXECUTION_ERROR", catalogue.TOOL_EXECUTION_ERROR),
  /** The id or snapshot belongs to another project. */
  projectIdMismatch: errorConstructor<"PROJECT_ID_MISMATCH", { message: string }>("PROJECT_ID_MISMATCH", catalogue.PROJECT_ID_MISMATCH),
  /** No project was found, or the folder that was named holds none. */
  cmosNotDetected: errorConstructor<"CMOS_NOT_DETECTED", { message: string }>("CMOS_NOT_DETECTED", catalogue.CMOS_NOT_DETECTED),
  /** The project's folder is there, but its database is not. */
  dbNotFound: errorConstructor<"DB_NOT_FOUND", { message: string }>("DB_NOT_FOUND", catalogue.DB_NOT_FOUND),
  /** The database is damaged, locked for too long, or cannot be opened or written. */
  dbConnectionFailed: errorConstructor<"DB_CONNECTION_FAILED", { message: string }>("DB_CONNECTION_FAILED", catalogue.DB_CONNECTION_FAILED),
  /** The database refused a change, for instance because the disk is full. */
  dbQueryFailed: errorConstructor<"DB_QUERY_FAILED", { message: string }>("DB_QUERY_FAILED", catalogue.DB_QUERY_FAILED),
  /** The file is not a project database, or comes from a newer release. */
  dbSchemaMismatch: errorConstructor<"DB_SCHEMA_MISMATCH", { message: string }>("DB_SCHEMA_MISMATCH", catalogue.DB_SCHEMA_MISMATCH),
  /** The registry or another file is damaged or cannot be written. It is left as it is. */
  fileUnusable: errorConstructor<"FILE_UNUSABLE", { message: string }>("FILE_UNUSABLE", catalogue.FILE_UNUSABLE),
  /** No such mission. As in cmos-mcp, also an unknown decision, learning or registry entry. */
  missionNotFound: errorConstructor<"MISSION_NOT_FOUND", { missionId: string | number }>("MISSION_NOT_FOUND", catalogue.MISSION_NOT_FOUND),
  /** A mission already has that id. */
  missionIdExists: errorConstructor<"MISSION_ID_EXISTS", { missionId: string | number }>("MISSION_ID_EXISTS", catalogue.MISSION_ID_EXISTS),
  /** The action makes no sense in the mission's state, or that state is not a known one. */
  missionInvalidState: errorConstructor<"MISSION_INVALID_STATE", { message: string }>("MISSION_INVALID_STATE", catalogue.MISSION_INVALID_STATE),
  /** The mission cannot move from its state to the one asked for. */
  missionInvalidTransition: errorConstructor<"MISSION_INVALID_TRANSITION", { message: string }>("MISSION_INVALID_TRANSITION", catalogue.MISSION_INVALID_TRANSITION),
  /** The mission was completed before. */
  missionAlreadyCompleted: errorConstructor<"MISSION_ALREADY_COMPLETED", { message: string }>("MISSION_ALREADY_COMPLETED", catalogue.MISSION_ALREADY_COMPLETED),
  /** The mission is blocked already. */
  missionAlreadyBlocked: errorConstructor<"MISSION_ALREADY_BLOCKED", { message: string }>("MISSION_ALREADY_BLOCKED", catalogue.MISSION_ALREADY_BLOCKED),
  /** No such sprint. */
  sprintNotFound: errorConstructor<"SPRINT_NOT_FOUND", { sprintId: string | number }>("SPRINT_NOT_FOUND", catalogue.SPRINT_NOT_FOUND),
  /** A sprint already has that id. */
  sprintIdExists: errorConstructor<"SPRINT_ID_EXISTS", { sprintId: string | number }>("SPRINT_ID_EXISTS", catalogue.SPRINT_ID_EXISTS),
  /** The sprint was completed before. */
  sprintAlreadyCompleted: errorConstructor<"SPRINT_ALREADY_COMPLETED", { sprintId: string | number }>("SPRINT_ALREADY_COMPLETED", catalogue.SPRINT_ALREADY_COMPLETED),
  /** The sprint has missions that are not completed, blocked, dropped or deferred. */
  sprintNotReady: errorConstructor<"SPRINT_NOT_READY", { sprintId: string | number; missions: string | number }>("SPRINT_NOT_READY", catalogue.SPRINT_NOT_READY),
  /** No such session. */
  sessionNotFound: errorConstructor<"SESSION_NOT_FOUND", { sessionId: string | number }>("SESSION_NOT_FOUND", catalogue.SESSION_NOT_FOUND),
  /** A session is open already. `currentState` is its id. */
  sessionAlreadyActive: errorConstructor<"SESSION_ALREADY_ACTIVE", { sessionId: string | number }>("SESSION_ALREADY_ACTIVE", catalogue.SESSION_ALREADY_ACTIVE),
  /** The session has ended, or none is open. */
  sessionNotActive: errorConstructor<"SESSION_NOT_ACTIVE", { message: string }>("SESSION_NOT_ACTIVE", catalogue.SESSION_NOT_ACTIVE),
  /** The database has no such context document. */
  contextNotFound: errorConstructor<"CONTEXT_NOT_FOUND", { contextType: string | number; projectRoot: string | number }>("CONTEXT_NOT_FOUND", catalogue.CONTEXT_NOT_FOUND),
  /** A stored context is not the JSON that it should be. It is left as it is. */
  contextParseError: errorConstructor<"CONTEXT_PARSE_ERROR", { message: string }>("CONTEXT_PARSE_ERROR", catalogue.CONTEXT_PARSE_ERROR),
  /** The database could not be copied, so the change that needed the copy was not made. */
  snapshotCreationFailed: errorConstructor<"SNAPSHOT_CREATION_FAILED", { message: string }>("SNAPSHOT_CREATION_FAILED", catalogue.SNAPSHOT_CREATION_FAILED),
  /** No such snapshot of the database or of a context. */
  snapshotNotFound: errorConstructor<"SNAPSHOT_NOT_FOUND", { snapshotId: string | number }>("SNAPSHOT_NOT_FOUND", catalogue.SNAPSHOT_NOT_FOUND),
  /** The snapshot is damaged or could not be put in place. The database is as it was. */
  snapshotRestoreFailed: errorConstructor<"SNAPSHOT_RESTORE_FAILED", { message: string }>("SNAPSHOT_RESTORE_FAILED", catalogue.SNAPSHOT_RESTORE_FAILED),
  /** No such feedback entry. */
  feedbackNotFound: errorConstructor<"FEEDBACK_NOT_FOUND", { feedbackId: string | number }>("FEEDBACK_NOT_FOUND", catalogue.FEEDBACK_NOT_FOUND),
  /** The action needs a dashboard, and its address or a credential for it is missing. No connection was opened. */
  dashboardNotConfigured: errorConstructor<"DASHBOARD_NOT_CONFIGURED", object>("DASHBOARD_NOT_CONFIGURED", catalogue.DASHBOARD_NOT_CONFIGURED),
  /** The dashboard refused the request, failed, or gave a reply that cannot be read. */
  dashboardError: errorConstructor<"DASHBOARD_ERROR", { message: string }>("DASHBOARD_ERROR", catalogue.DASHBOARD_ERROR),
  /** The dashboard could not be reached, or did not answer in time. */
  dashboardUnreachable: errorConstructor<"DASHBOARD_UNREACHABLE", { message: string }>("DASHBOARD_UNREACHABLE", catalogue.DASHBOARD_UNREACHABLE),
  /** The dashboard does not accept the credential (401). The credential is kept. */
  dashboardAuthFailed: errorConstructor<"DASHBOARD_AUTH_FAILED", { message: string }>("DASHBOARD_AUTH_FAILED", catalogue.DASHBOARD_AUTH_FAILED),
  /** The credential is good, but may not do this (403). */
  dashboardForbidden: errorConstructor<"DASHBOARD_FORBIDDEN", { message: string }>("DASHBOARD_FORBIDDEN", catalogue.DASHBOARD_FORBIDDEN),
  /** The dashboard wants a paid plan for this (402). */
  dashboardUpgradeRequired: errorConstructor<"DASHBOARD_UPGRADE_REQUIRED", { message: string; url: string | number }>("DASHBOARD_UPGRADE_REQUIRED", catalogue.DASHBOARD_UPGRADE_REQUIRED),
  /** The dashboard has no such address, message, key or project for this account (404). */
  dashboardNotFound: errorConstructor<"DASHBOARD_NOT_FOUND", { message: string }>("DASHBOARD_NOT_FOUND", catalogue.DASHBOARD_NOT_FOUND),
  /** The mirror holds changes that this database lacks, so nothing was uploaded. */
  mirrorConflict: errorConstructor<"MIRROR_CONFLICT", { revision: string | number }>("MIRROR_CONFLICT", catalogue.MIRROR_CONFLICT),
  /** The database is over the size limit, or holds one of this machine's keys. Nothing was sent. */
  uploadRefused: errorConstructor<"UPLOAD_REFUSED", { message: string }>("UPLOAD_REFUSED", catalogue.UPLOAD_REFUSED),
  /** A clone never overwrites a database. */
  dbAlreadyExists: errorConstructor<"DB_ALREADY_EXISTS", { path: string | number }>("DB_ALREADY_EXISTS", catalogue.DB_ALREADY_EXISTS),
  /** The action needs `confirm` to be true. */
  confirmationRequired: errorConstructor<"CONFIRMATION_REQUIRED", { message: string }>("CONFIRMATION_REQUIRED", catalogue.CONFIRMATION_REQUIRED),
  /** The project's mirror has another slug than the call expected. Nothing was removed. */
  expectedSlugMismatch: errorConstructor<"EXPECTED_SLUG_MISMATCH", { slug: string | number; expectedSlug: string | number }>("EXPECTED_SLUG_MISMATCH", catalogue.EXPECTED_SLUG_MISMATCH),
  /** The project has no mirror on this dashboard. */
  projectNotRegistered: errorConstructor<"PROJECT_NOT_REGISTERED", { url: string | number }>("PROJECT_NOT_REGISTERED", catalogue.PROJECT_NOT_REGISTERED),
  /** This machine holds no such key for the dashboard. */
  credentialNotFound: errorConstructor<"CREDENTIAL_NOT_FOUND", { message: string }>("CREDENTIAL_NOT_FOUND", catalogue.CREDENTIAL_NOT_FOUND),
  /** The action needs a user key, and this machine has none. */
  deviceCodeRequired: errorConstructor<"DEVICE_CODE_REQUIRED", object>("DEVICE_CODE_REQUIRED", catalogue.DEVICE_CODE_REQUIRED),
  /** No one approved the sign-in in time. */
  deviceCodeExpired: errorConstructor<"DEVICE_CODE_EXPIRED", object>("DEVICE_CODE_EXPIRED", catalogue.DEVICE_CODE_EXPIRED),
  /** The sign-in was denied. */
  deviceCodeAccessDenied: errorConstructor<"DEVICE_CODE_ACCESS_DENIED", object>("DEVICE_CODE_ACCESS_DENIED", catalogue.DEVICE_CODE_ACCESS_DENIED),
  /** There is no project here that a message could come from. */
  senderUnresolvable: errorConstructor<"SENDER_UNRESOLVABLE", object>("SENDER_UNRESOLVABLE", catalogue.SENDER_UNRESOLVABLE),
  /** The project has no address on this dashboard yet. */
  senderAttributionIncomplete: errorConstructor<"SENDER_ATTRIBUTION_INCOMPLETE", { url: string | number }>("SENDER_ATTRIBUTION_INCOMPLETE", catalogue.SENDER_ATTRIBUTION_INCOMPLETE),
  /** `senderProjectId` is not the id of the call's project. */
  senderAttributionMismatch: errorConstructor<"SENDER_ATTRIBUTION_MISMATCH", { projectId: string | number; senderProjectId: string | number }>("SENDER_ATTRIBUTION_MISMATCH", catalogue.SENDER_ATTRIBUTION_MISMATCH),
  /** The server was started in a way that does not offer this operation. */
  notAllowed: errorConstructor<"NOT_ALLOWED", { message: string }>("NOT_ALLOWED", catalogue.NOT_ALLOWED),
  /** The caller cancelled the call. */
  cancelled: errorConstructor<"CANCELLED", { message: string }>("CANCELLED", catalogue.CANCELLED),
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
