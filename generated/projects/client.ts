// Generated from manifests/projects/. Change the manifest, then run `toolwright generate`.
import { buildClient, type ClientBase, type ClientCallOptions, type Transport } from "toolwright/runtime";
import { description } from "./server.js";
import type * as types from "./types.js";
export { type ErrorCode, isError } from "./errors.js";
export type * from "./types.js";

/**
 * Sprints, missions, work sessions, decisions and learnings of one repository
 * A method returns the operation's data, or throws a `ToolError`.
 */
export interface Client extends ClientBase {
  /** Search everything; context documents, next steps, constraints. */
  readonly context: {
    /** Search decisions, learnings, missions and sessions. Superseded records are left out unless `statusFilter` names them. */
    search(input: types.ContextSearchInput, options?: ClientCallOptions): Promise<types.ContextSearchOutput>;
    /** The master and project contexts with a digest of the records. With `contextType`, that document whole. */
    view(input?: types.ContextViewInput, options?: ClientCallOptions): Promise<types.ContextViewOutput>;
    /** Change a context by hand, put a snapshot back, or with no arguments gather the constraints of recent sessions. */
    update(input?: types.ContextUpdateInput, options?: ClientCallOptions): Promise<types.ContextUpdateOutput>;
    /** Shrink a context by fixed rules, after a snapshot. */
    condense(input?: types.ContextCondenseInput, options?: ClientCallOptions): Promise<types.ContextCondenseOutput>;
    /** Keep a named copy of a context. */
    snapshot(input: types.ContextSnapshotInput, options?: ClientCallOptions): Promise<types.ContextSnapshotOutput>;
    /** List context snapshots, newest first. With `snapshotId` it gives that one with its content. */
    history(input?: types.ContextHistoryInput, options?: ClientCallOptions): Promise<types.ContextHistoryOutput>;
    /** List next steps, oldest first, or complete, drop or carry them. A carried step is still open. */
    nextSteps(input?: types.ContextNextStepsInput, options?: ClientCallOptions): Promise<types.ContextNextStepsOutput>;
    /** List constraints, find those due for review, or archive them. */
    constraints(input?: types.ContextConstraintsInput, options?: ClientCallOptions): Promise<types.ContextConstraintsOutput>;
  };
  /** Dashboard sign-in and keys. */
  readonly auth: {
    /** Begin a device login, and get the code for a person to approve. */
    loginInit(input?: types.AuthLoginInitInput, options?: ClientCallOptions): Promise<types.AuthLoginInitOutput>;
    /** Wait for that approval, and store the key. */
    loginComplete(input: types.AuthLoginCompleteInput, options?: ClientCallOptions): Promise<types.AuthLoginCompleteOutput>;
    /** The whole device login in one call. */
    login(input?: types.AuthLoginInput, options?: ClientCallOptions): Promise<types.AuthLoginOutput>;
    /** Revoke a user key and forget it. */
    logout(input?: types.AuthLogoutInput, options?: ClientCallOptions): Promise<types.AuthLogoutOutput>;
    /** Replace the project's key. */
    rotate(input?: types.AuthRotateInput, options?: ClientCallOptions): Promise<types.AuthRotateOutput>;
    /** Revoke a key. */
    revoke(input?: types.AuthRevokeInput, options?: ClientCallOptions): Promise<types.AuthRevokeOutput>;
    /** List keys. */
    list(input?: types.AuthListInput, options?: ClientCallOptions): Promise<types.AuthListOutput>;
    /** Get a new project key with a user key. */
    reissue(input?: types.AuthReissueInput, options?: ClientCallOptions): Promise<types.AuthReissueOutput>;
  };
  /** Messages between projects, by dashboard. */
  readonly message: {
    /** Send a message to another project. */
    send(input: types.MessageSendInput, options?: ClientCallOptions): Promise<types.MessageSendOutput>;
    /** List messages. */
    list(input?: types.MessageListInput, options?: ClientCallOptions): Promise<types.MessageListOutput>;
    /** Answer a message. */
    respond(input: types.MessageRespondInput, options?: ClientCallOptions): Promise<types.MessageRespondOutput>;
    /** List the projects that can be written to. */
    directory(input?: types.MessageDirectoryInput, options?: ClientCallOptions): Promise<types.MessageDirectoryOutput>;
    /** Which project a message would come from. It needs no network. */
    whoami(input?: types.MessageWhoamiInput, options?: ClientCallOptions): Promise<types.MessageWhoamiOutput>;
    /** One whole message, with its replies. */
    get(input: types.MessageGetInput, options?: ClientCallOptions): Promise<types.MessageGetOutput>;
  };
  /** Database backups; dashboard sync. */
  readonly db: {
    /** The database's size, tables and latest activity. */
    health(input?: types.DbHealthInput, options?: ClientCallOptions): Promise<types.DbHealthOutput>;
    /** Copy the database, or list its copies. Listing works also when the database is damaged or gone. */
    snapshot(input?: types.DbSnapshotInput, options?: ClientCallOptions): Promise<types.DbSnapshotOutput>;
    /** Put a copy in the database's place, after copying what is there. Other servers may have it open. */
    restore(input: types.DbRestoreInput, options?: ClientCallOptions): Promise<types.DbRestoreOutput>;
    /** Upload the whole project to its dashboard. The first time registers it. */
    backfill(input?: types.DbBackfillInput, options?: ClientCallOptions): Promise<types.DbBackfillOutput>;
    /** Compare row counts with the dashboard's mirror. */
    reconcile(input?: types.DbReconcileInput, options?: ClientCallOptions): Promise<types.DbReconcileOutput>;
    /** Rows that the mirror has and this database lacks. */
    identifyOrphans(input?: types.DbIdentifyOrphansInput, options?: ClientCallOptions): Promise<types.DbIdentifyOrphansOutput>;
    /** Clear the dashboard's mirror. Local data stays. */
    purge(input?: types.DbPurgeInput, options?: ClientCallOptions): Promise<types.DbPurgeOutput>;
    /** Bring a project back from its mirror, into a folder that has no database. */
    clone(input: types.DbCloneInput, options?: ClientCallOptions): Promise<types.DbCloneOutput>;
  };
  /** Decisions. */
  readonly decisions: {
    /** Record a decision, and supersede earlier ones in the same step. It needs no session and is safe to retry. */
    record(input: types.DecisionsRecordInput, options?: ClientCallOptions): Promise<types.DecisionsRecordOutput>;
    /** List decisions of any status, newest first. */
    list(input?: types.DecisionsListInput, options?: ClientCallOptions): Promise<types.DecisionsListOutput>;
    /** One decision in full. */
    show(input: types.DecisionsShowInput, options?: ClientCallOptions): Promise<types.DecisionsShowOutput>;
    /** Search decisions, best first. Superseded ones are left out unless `status` asks for them. */
    search(input: types.DecisionsSearchInput, options?: ClientCallOptions): Promise<types.DecisionsSearchOutput>;
    /** Change a decision's status. `supersededBy` alone implies superseded; `active` also counts as a review. */
    update(input: types.DecisionsUpdateInput, options?: ClientCallOptions): Promise<types.DecisionsUpdateOutput>;
    /** List decisions that are old enough to need another look, oldest first. */
    review(input?: types.DecisionsReviewInput, options?: ClientCallOptions): Promise<types.DecisionsReviewOutput>;
    /** Give several decisions one status. Unknown ids do not fail the call. */
    batchUpdate(input: types.DecisionsBatchUpdateInput, options?: ClientCallOptions): Promise<types.DecisionsBatchUpdateOutput>;
    /** The decisions that one replaced, and those that replaced it. */
    chain(input: types.DecisionsChainInput, options?: ClientCallOptions): Promise<types.DecisionsChainOutput>;
    /** Replace a decision with a corrected copy of it. The old one stays, as superseded. Safe to retry. */
    correct(input: types.DecisionsCorrectInput, options?: ClientCallOptions): Promise<types.DecisionsCorrectOutput>;
  };
  /** Remarks left as agentFeedback. */
  readonly feedback: {
    /** List feedback, newest first. With `feedbackId` it gives that entry whole. */
    list(input?: types.FeedbackListInput, options?: ClientCallOptions): Promise<types.FeedbackListOutput>;
    /** Mark an entry as seen. */
    triage(input: types.FeedbackTriageInput, options?: ClientCallOptions): Promise<types.FeedbackTriageOutput>;
    /** Mark an entry as dealt with. */
    resolve(input: types.FeedbackResolveInput, options?: ClientCallOptions): Promise<types.FeedbackResolveOutput>;
    /** Put an entry away. */
    archive(input: types.FeedbackArchiveInput, options?: ClientCallOptions): Promise<types.FeedbackArchiveOutput>;
  };
  /** Learnings; add them with cmos_session capture. */
  readonly learnings: {
    /** List learnings of any status, newest first. */
    list(input?: types.LearningsListInput, options?: ClientCallOptions): Promise<types.LearningsListOutput>;
    /** One learning in full. */
    show(input: types.LearningsShowInput, options?: ClientCallOptions): Promise<types.LearningsShowOutput>;
    /** Search learnings, best first. Superseded ones are left out unless `status` asks for them. */
    search(input: types.LearningsSearchInput, options?: ClientCallOptions): Promise<types.LearningsSearchOutput>;
    /** Change a learning's status, or mark it as one that never goes stale. It counts as a review. */
    update(input: types.LearningsUpdateInput, options?: ClientCallOptions): Promise<types.LearningsUpdateOutput>;
    /** Note that a learning still holds. Its status stays as it is. */
    reaffirm(input: types.LearningsReaffirmInput, options?: ClientCallOptions): Promise<types.LearningsReaffirmOutput>;
    /** The learnings that one replaced, and those that replaced it. */
    chain(input: types.LearningsChainInput, options?: ClientCallOptions): Promise<types.LearningsChainOutput>;
    /** Mark a learning as replaced by another. */
    supersede(input: types.LearningsSupersedeInput, options?: ClientCallOptions): Promise<types.LearningsSupersedeOutput>;
    /** Replace a learning with a corrected copy of it. The old one stays, as superseded. Safe to retry. */
    correct(input: types.LearningsCorrectInput, options?: ClientCallOptions): Promise<types.LearningsCorrectOutput>;
  };
  /** Missions: the tasks of a sprint. */
  readonly mission: {
    /** List missions, latest sprint first. */
    list(input?: types.MissionListInput, options?: ClientCallOptions): Promise<types.MissionListOutput>;
    /** One mission in full, with its dependencies. */
    show(input: types.MissionShowInput, options?: ClientCallOptions): Promise<types.MissionShowOutput>;
    /** The work queue: what is running, what is next, and what to do now. */
    status(input?: types.MissionStatusInput, options?: ClientCallOptions): Promise<types.MissionStatusOutput>;
    /** Add a mission to a sprint. */
    add(input: types.MissionAddInput, options?: ClientCallOptions): Promise<types.MissionAddOutput>;
    /** Replace some fields of a mission. A change of status follows the usual transitions. */
    update(input: types.MissionUpdateInput, options?: ClientCallOptions): Promise<types.MissionUpdateOutput>;
    /** Link two missions: "from Requires to". A link informs; it does not stop a transition. A cycle is refused. */
    depends(input: types.MissionDependsInput, options?: ClientCallOptions): Promise<types.MissionDependsOutput>;
    /** Remove a link between two missions. Its record stays, marked as deleted. */
    undepends(input: types.MissionUndependsInput, options?: ClientCallOptions): Promise<types.MissionUndependsOutput>;
    /** What happened to a mission, newest first, with the decisions and learnings that came of it. */
    history(input: types.MissionHistoryInput, options?: ClientCallOptions): Promise<types.MissionHistoryOutput>;
    /** The missions that one waits for and those that wait for it, directly or not: the nearest 30. */
    graph(input: types.MissionGraphInput, options?: ClientCallOptions): Promise<types.MissionGraphOutput>;
  };
  /** Set up a project; this machine's project registry. */
  readonly project: {
    /** Create a project's database and register it. Run again, it keeps what is there. */
    init(input: types.ProjectInitInput, options?: ClientCallOptions): Promise<types.ProjectInitOutput>;
    /** Put an existing project on the registry. */
    register(input: types.ProjectRegisterInput, options?: ClientCallOptions): Promise<types.ProjectRegisterOutput>;
    /** List the registered projects. It never changes the registry. */
    list(input?: types.ProjectListInput, options?: ClientCallOptions): Promise<types.ProjectListOutput>;
    /** Take a project off the registry. Its files stay. */
    unregister(input: types.ProjectUnregisterInput, options?: ClientCallOptions): Promise<types.ProjectUnregisterOutput>;
    /** Check that each registered project still has its database. */
    validate(input?: types.ProjectValidateInput, options?: ClientCallOptions): Promise<types.ProjectValidateOutput>;
    /** Take projects that have no database off the registry. */
    prune(input?: types.ProjectPruneInput, options?: ClientCallOptions): Promise<types.ProjectPruneOutput>;
    /** Set the project's tier. */
    update(input: types.ProjectUpdateInput, options?: ClientCallOptions): Promise<types.ProjectUpdateOutput>;
    /** Open missions and active sessions across the registered projects. */
    sweep(input?: types.ProjectSweepInput, options?: ClientCallOptions): Promise<types.ProjectSweepOutput>;
  };
  /** Work sessions, and notes taken in them. */
  readonly session: {
    /** List sessions, newest first. With `sessionId` it gives that one in full, captures included. */
    list(input?: types.SessionListInput, options?: ClientCallOptions): Promise<types.SessionListOutput>;
    /** Open a session. One that was opened implicitly, or has been idle for 12 hours, is closed first. */
    start(input: types.SessionStartInput, options?: ClientCallOptions): Promise<types.SessionStartOutput>;
    /** Note a decision, learning, constraint, piece of context or next step. With no session open, one is opened. */
    capture(input: types.SessionCaptureInput, options?: ClientCallOptions): Promise<types.SessionCaptureOutput>;
    /** Close the session and fold its notes into the contexts. */
    complete(input: types.SessionCompleteInput, options?: ClientCallOptions): Promise<types.SessionCompleteOutput>;
  };
  /** Sprints: groups of missions. */
  readonly sprint: {
    /** List sprints with their counts, latest start first. */
    list(input?: types.SprintListInput, options?: ClientCallOptions): Promise<types.SprintListOutput>;
    /** One sprint with its missions, running ones first. */
    show(input: types.SprintShowInput, options?: ClientCallOptions): Promise<types.SprintShowOutput>;
    /** Add a sprint. */
    add(input: types.SprintAddInput, options?: ClientCallOptions): Promise<types.SprintAddOutput>;
    /** Replace some fields of a sprint. An empty string clears one. */
    update(input: types.SprintUpdateInput, options?: ClientCallOptions): Promise<types.SprintUpdateOutput>;
    /** Close a sprint that has no open missions. Its decisions and learnings stay active unless you archive them. */
    complete(input: types.SprintCompleteInput, options?: ClientCallOptions): Promise<types.SprintCompleteOutput>;
    /** What a sprint did: its missions, sessions, decisions, learnings and figures. */
    retro(input: types.SprintRetroInput, options?: ClientCallOptions): Promise<types.SprintRetroOutput>;
    /** Figures and trends over completed and active sprints, oldest first. */
    analytics(input?: types.SprintAnalyticsInput, options?: ClientCallOptions): Promise<types.SprintAnalyticsOutput>;
    /** Send a sprint's blocked missions to another project as backlog requests. A hub delivers each only once. */
    carryForward(input?: types.SprintCarryForwardInput, options?: ClientCallOptions): Promise<types.SprintCarryForwardOutput>;
    /** A sprint's missions by state. */
    board(input?: types.SprintBoardInput, options?: ClientCallOptions): Promise<types.SprintBoardOutput>;
  };
  /** Move a mission to another state. */
  readonly missionTransition: {
    /** Begin work on a mission, and get the decisions that bear on it. A planned sprint becomes active. */
    start(input: types.MissionTransitionStartInput, options?: ClientCallOptions): Promise<types.MissionTransitionStartOutput>;
    /** Finish a mission that is in progress, and record what it decided. */
    complete(input: types.MissionTransitionCompleteInput, options?: ClientCallOptions): Promise<types.MissionTransitionCompleteOutput>;
    /** Mark a started or current mission as unable to go on. */
    block(input: types.MissionTransitionBlockInput, options?: ClientCallOptions): Promise<types.MissionTransitionBlockOutput>;
    /** Resume a blocked mission. */
    unblock(input: types.MissionTransitionUnblockInput, options?: ClientCallOptions): Promise<types.MissionTransitionUnblockOutput>;
    /** Give a mission up for good. Its record stays, marked as deleted. */
    drop(input: types.MissionTransitionDropInput, options?: ClientCallOptions): Promise<types.MissionTransitionDropOutput>;
    /** Put a mission off. Updating its status to Queued or Current brings it back. */
    defer(input: types.MissionTransitionDeferInput, options?: ClientCallOptions): Promise<types.MissionTransitionDeferOutput>;
  };
  /** Where the project stands and what to do next, in under 4 KB. Call it first. */
  agentOnboard(input?: types.AgentOnboardInput, options?: ClientCallOptions): Promise<types.AgentOnboardOutput>;
  /** The project's dashboard address and sign-in state. */
  status(input?: types.StatusInput, options?: ClientCallOptions): Promise<types.StatusOutput>;
}

export function createClient(transport: Transport): Client {
  return buildClient<Client>(description, transport);
}
