// Generated from manifests/projects/. Change the manifest, then run `toolwright generate`.
import type { Handler, Implementation, WithDefaults } from "toolwright/runtime";
import type * as types from "./types.js";

/** One function for each operation. `Services` is what the server's `setup` returns. */
export interface Handlers<Services> {
  /** Search decisions, learnings, missions and sessions. Superseded records are left out unless `statusFilter` names them. */
  "context.search": Handler<WithDefaults<types.ContextSearchInput, "searchLimit" | "recencyWeight">, types.ContextSearchOutput, Services>;
  /** The master and project contexts with a digest of the records. With `contextType`, that document whole. */
  "context.view": Handler<types.ContextViewInput, types.ContextViewOutput, Services>;
  /** Change a context by hand, put a snapshot back, or with no arguments gather the constraints of recent sessions. */
  "context.update": Handler<types.ContextUpdateInput, types.ContextUpdateOutput, Services>;
  /** Shrink a context by fixed rules, after a snapshot. */
  "context.condense": Handler<WithDefaults<types.ContextCondenseInput, "contextType" | "strategy" | "targetSizePercent">, types.ContextCondenseOutput, Services>;
  /** Keep a named copy of a context. */
  "context.snapshot": Handler<WithDefaults<types.ContextSnapshotInput, "contextType">, types.ContextSnapshotOutput, Services>;
  /** List context snapshots, newest first. With `snapshotId` it gives that one with its content. */
  "context.history": Handler<WithDefaults<types.ContextHistoryInput, "page" | "pageSize">, types.ContextHistoryOutput, Services>;
  /** List next steps, oldest first, or complete, drop or carry them. A carried step is still open. */
  "context.nextSteps": Handler<WithDefaults<types.ContextNextStepsInput, "nextStepAction" | "page">, types.ContextNextStepsOutput, Services>;
  /** List constraints, find those due for review, or archive them. */
  "context.constraints": Handler<WithDefaults<types.ContextConstraintsInput, "constraintAction" | "constraintStatus" | "stalenessThresholdDays" | "page">, types.ContextConstraintsOutput, Services>;
  /** Begin a device login, and get the code for a person to approve. */
  "auth.loginInit": Handler<types.AuthLoginInitInput, types.AuthLoginInitOutput, Services>;
  /** Wait for that approval, and store the key. */
  "auth.loginComplete": Handler<WithDefaults<types.AuthLoginCompleteInput, "maxWaitSeconds" | "pollIntervalSeconds">, types.AuthLoginCompleteOutput, Services>;
  /** The whole device login in one call. */
  "auth.login": Handler<types.AuthLoginInput, types.AuthLoginOutput, Services>;
  /** Revoke a user key and forget it. */
  "auth.logout": Handler<types.AuthLogoutInput, types.AuthLogoutOutput, Services>;
  /** Replace the project's key. */
  "auth.rotate": Handler<types.AuthRotateInput, types.AuthRotateOutput, Services>;
  /** Revoke a key. */
  "auth.revoke": Handler<types.AuthRevokeInput, types.AuthRevokeOutput, Services>;
  /** List keys. */
  "auth.list": Handler<WithDefaults<types.AuthListInput, "mineOnly">, types.AuthListOutput, Services>;
  /** Get a new project key with a user key. */
  "auth.reissue": Handler<types.AuthReissueInput, types.AuthReissueOutput, Services>;
  /** Send a message to another project. */
  "message.send": Handler<types.MessageSendInput, types.MessageSendOutput, Services>;
  /** List messages. */
  "message.list": Handler<WithDefaults<types.MessageListInput, "tab" | "limit" | "page">, types.MessageListOutput, Services>;
  /** Answer a message. */
  "message.respond": Handler<types.MessageRespondInput, types.MessageRespondOutput, Services>;
  /** List the projects that can be written to. */
  "message.directory": Handler<WithDefaults<types.MessageDirectoryInput, "page">, types.MessageDirectoryOutput, Services>;
  /** Which project a message would come from. It needs no network. */
  "message.whoami": Handler<types.MessageWhoamiInput, types.MessageWhoamiOutput, Services>;
  /** One whole message, with its replies. */
  "message.get": Handler<types.MessageGetInput, types.MessageGetOutput, Services>;
  /** The database's size, tables and latest activity. */
  "db.health": Handler<types.DbHealthInput, types.DbHealthOutput, Services>;
  /** Copy the database, or list its copies. Listing works also when the database is damaged or gone. */
  "db.snapshot": Handler<types.DbSnapshotInput, types.DbSnapshotOutput, Services>;
  /** Put a copy in the database's place, after copying what is there. Other servers may have it open. */
  "db.restore": Handler<types.DbRestoreInput, types.DbRestoreOutput, Services>;
  /** Upload the whole project to its dashboard. The first time registers it. */
  "db.backfill": Handler<types.DbBackfillInput, types.DbBackfillOutput, Services>;
  /** Compare row counts with the dashboard's mirror. */
  "db.reconcile": Handler<types.DbReconcileInput, types.DbReconcileOutput, Services>;
  /** Rows that the mirror has and this database lacks. */
  "db.identifyOrphans": Handler<types.DbIdentifyOrphansInput, types.DbIdentifyOrphansOutput, Services>;
  /** Clear the dashboard's mirror. Local data stays. */
  "db.purge": Handler<types.DbPurgeInput, types.DbPurgeOutput, Services>;
  /** Bring a project back from its mirror, into a folder that has no database. */
  "db.clone": Handler<types.DbCloneInput, types.DbCloneOutput, Services>;
  /** Record a decision, and supersede earlier ones in the same step. It needs no session and is safe to retry. */
  "decisions.record": Handler<types.DecisionsRecordInput, types.DecisionsRecordOutput, Services>;
  /** List decisions of any status, newest first. */
  "decisions.list": Handler<WithDefaults<types.DecisionsListInput, "page" | "pageSize">, types.DecisionsListOutput, Services>;
  /** One decision in full. */
  "decisions.show": Handler<types.DecisionsShowInput, types.DecisionsShowOutput, Services>;
  /** Search decisions, best first. Superseded ones are left out unless `status` asks for them. */
  "decisions.search": Handler<WithDefaults<types.DecisionsSearchInput, "limit">, types.DecisionsSearchOutput, Services>;
  /** Change a decision's status. `supersededBy` alone implies superseded; `active` also counts as a review. */
  "decisions.update": Handler<types.DecisionsUpdateInput, types.DecisionsUpdateOutput, Services>;
  /** List decisions that are old enough to need another look, oldest first. */
  "decisions.review": Handler<WithDefaults<types.DecisionsReviewInput, "includeApproaching" | "page">, types.DecisionsReviewOutput, Services>;
  /** Give several decisions one status. Unknown ids do not fail the call. */
  "decisions.batchUpdate": Handler<types.DecisionsBatchUpdateInput, types.DecisionsBatchUpdateOutput, Services>;
  /** The decisions that one replaced, and those that replaced it. */
  "decisions.chain": Handler<types.DecisionsChainInput, types.DecisionsChainOutput, Services>;
  /** Replace a decision with a corrected copy of it. The old one stays, as superseded. Safe to retry. */
  "decisions.correct": Handler<types.DecisionsCorrectInput, types.DecisionsCorrectOutput, Services>;
  /** List feedback, newest first. With `feedbackId` it gives that entry whole. */
  "feedback.list": Handler<WithDefaults<types.FeedbackListInput, "status" | "limit" | "offset">, types.FeedbackListOutput, Services>;
  /** Mark an entry as seen. */
  "feedback.triage": Handler<types.FeedbackTriageInput, types.FeedbackTriageOutput, Services>;
  /** Mark an entry as dealt with. */
  "feedback.resolve": Handler<types.FeedbackResolveInput, types.FeedbackResolveOutput, Services>;
  /** Put an entry away. */
  "feedback.archive": Handler<types.FeedbackArchiveInput, types.FeedbackArchiveOutput, Services>;
  /** List learnings of any status, newest first. */
  "learnings.list": Handler<WithDefaults<types.LearningsListInput, "page" | "pageSize">, types.LearningsListOutput, Services>;
  /** One learning in full. */
  "learnings.show": Handler<types.LearningsShowInput, types.LearningsShowOutput, Services>;
  /** Search learnings, best first. Superseded ones are left out unless `status` asks for them. */
  "learnings.search": Handler<WithDefaults<types.LearningsSearchInput, "limit">, types.LearningsSearchOutput, Services>;
  /** Change a learning's status, or mark it as one that never goes stale. It counts as a review. */
  "learnings.update": Handler<types.LearningsUpdateInput, types.LearningsUpdateOutput, Services>;
  /** Note that a learning still holds. Its status stays as it is. */
  "learnings.reaffirm": Handler<types.LearningsReaffirmInput, types.LearningsReaffirmOutput, Services>;
  /** The learnings that one replaced, and those that replaced it. */
  "learnings.chain": Handler<types.LearningsChainInput, types.LearningsChainOutput, Services>;
  /** Mark a learning as replaced by another. */
  "learnings.supersede": Handler<types.LearningsSupersedeInput, types.LearningsSupersedeOutput, Services>;
  /** Replace a learning with a corrected copy of it. The old one stays, as superseded. Safe to retry. */
  "learnings.correct": Handler<types.LearningsCorrectInput, types.LearningsCorrectOutput, Services>;
  /** List missions, latest sprint first. */
  "mission.list": Handler<WithDefaults<types.MissionListInput, "limit" | "page">, types.MissionListOutput, Services>;
  /** One mission in full, with its dependencies. */
  "mission.show": Handler<types.MissionShowInput, types.MissionShowOutput, Services>;
  /** The work queue: what is running, what is next, and what to do now. */
  "mission.status": Handler<WithDefaults<types.MissionStatusInput, "includeBlocked" | "queuedLimit">, types.MissionStatusOutput, Services>;
  /** Add a mission to a sprint. */
  "mission.add": Handler<WithDefaults<types.MissionAddInput, "status">, types.MissionAddOutput, Services>;
  /** Replace some fields of a mission. A change of status follows the usual transitions. */
  "mission.update": Handler<types.MissionUpdateInput, types.MissionUpdateOutput, Services>;
  /** Link two missions: "from Requires to". A link informs; it does not stop a transition. A cycle is refused. */
  "mission.depends": Handler<WithDefaults<types.MissionDependsInput, "type">, types.MissionDependsOutput, Services>;
  /** Remove a link between two missions. Its record stays, marked as deleted. */
  "mission.undepends": Handler<types.MissionUndependsInput, types.MissionUndependsOutput, Services>;
  /** What happened to a mission, newest first, with the decisions and learnings that came of it. */
  "mission.history": Handler<WithDefaults<types.MissionHistoryInput, "page" | "pageSize">, types.MissionHistoryOutput, Services>;
  /** The missions that one waits for and those that wait for it, directly or not: the nearest 30. */
  "mission.graph": Handler<types.MissionGraphInput, types.MissionGraphOutput, Services>;
  /** Where the project stands and what to do next, in under 4 KB. Call it first. */
  agentOnboard: Handler<types.AgentOnboardInput, types.AgentOnboardOutput, Services>;
  /** The project's dashboard address and sign-in state. */
  status: Handler<types.StatusInput, types.StatusOutput, Services>;
  /** Create a project's database and register it. Run again, it keeps what is there. */
  "project.init": Handler<types.ProjectInitInput, types.ProjectInitOutput, Services>;
  /** Put an existing project on the registry. */
  "project.register": Handler<types.ProjectRegisterInput, types.ProjectRegisterOutput, Services>;
  /** List the registered projects. It never changes the registry. */
  "project.list": Handler<WithDefaults<types.ProjectListInput, "offset">, types.ProjectListOutput, Services>;
  /** Take a project off the registry. Its files stay. */
  "project.unregister": Handler<types.ProjectUnregisterInput, types.ProjectUnregisterOutput, Services>;
  /** Check that each registered project still has its database. */
  "project.validate": Handler<types.ProjectValidateInput, types.ProjectValidateOutput, Services>;
  /** Take projects that have no database off the registry. */
  "project.prune": Handler<types.ProjectPruneInput, types.ProjectPruneOutput, Services>;
  /** Set the project's tier. */
  "project.update": Handler<types.ProjectUpdateInput, types.ProjectUpdateOutput, Services>;
  /** Open missions and active sessions across the registered projects. */
  "project.sweep": Handler<types.ProjectSweepInput, types.ProjectSweepOutput, Services>;
  /** List sessions, newest first. With `sessionId` it gives that one in full, captures included. */
  "session.list": Handler<WithDefaults<types.SessionListInput, "page" | "pageSize">, types.SessionListOutput, Services>;
  /** Open a session. One that was opened implicitly, or has been idle for 12 hours, is closed first. */
  "session.start": Handler<WithDefaults<types.SessionStartInput, "type" | "agent" | "autoRefreshMasterContext">, types.SessionStartOutput, Services>;
  /** Note a decision, learning, constraint, piece of context or next step. With no session open, one is opened. */
  "session.capture": Handler<WithDefaults<types.SessionCaptureInput, "category">, types.SessionCaptureOutput, Services>;
  /** Close the session and fold its notes into the contexts. */
  "session.complete": Handler<types.SessionCompleteInput, types.SessionCompleteOutput, Services>;
  /** List sprints with their counts, latest start first. */
  "sprint.list": Handler<WithDefaults<types.SprintListInput, "limit" | "page">, types.SprintListOutput, Services>;
  /** One sprint with its missions, running ones first. */
  "sprint.show": Handler<types.SprintShowInput, types.SprintShowOutput, Services>;
  /** Add a sprint. */
  "sprint.add": Handler<WithDefaults<types.SprintAddInput, "status">, types.SprintAddOutput, Services>;
  /** Replace some fields of a sprint. An empty string clears one. */
  "sprint.update": Handler<types.SprintUpdateInput, types.SprintUpdateOutput, Services>;
  /** Close a sprint that has no open missions. Its decisions and learnings stay active unless you archive them. */
  "sprint.complete": Handler<WithDefaults<types.SprintCompleteInput, "condensation" | "targetSizePercent" | "archive">, types.SprintCompleteOutput, Services>;
  /** What a sprint did: its missions, sessions, decisions, learnings and figures. */
  "sprint.retro": Handler<types.SprintRetroInput, types.SprintRetroOutput, Services>;
  /** Figures and trends over completed and active sprints, oldest first. */
  "sprint.analytics": Handler<types.SprintAnalyticsInput, types.SprintAnalyticsOutput, Services>;
  /** Send a sprint's blocked missions to another project as backlog requests. A hub delivers each only once. */
  "sprint.carryForward": Handler<WithDefaults<types.SprintCarryForwardInput, "send">, types.SprintCarryForwardOutput, Services>;
  /** A sprint's missions by state. */
  "sprint.board": Handler<WithDefaults<types.SprintBoardInput, "limit" | "page">, types.SprintBoardOutput, Services>;
  /** Begin work on a mission, and get the decisions that bear on it. A planned sprint becomes active. */
  "missionTransition.start": Handler<types.MissionTransitionStartInput, types.MissionTransitionStartOutput, Services>;
  /** Finish a mission that is in progress, and record what it decided. */
  "missionTransition.complete": Handler<types.MissionTransitionCompleteInput, types.MissionTransitionCompleteOutput, Services>;
  /** Mark a started or current mission as unable to go on. */
  "missionTransition.block": Handler<types.MissionTransitionBlockInput, types.MissionTransitionBlockOutput, Services>;
  /** Resume a blocked mission. */
  "missionTransition.unblock": Handler<WithDefaults<types.MissionTransitionUnblockInput, "targetStatus">, types.MissionTransitionUnblockOutput, Services>;
  /** Give a mission up for good. Its record stays, marked as deleted. */
  "missionTransition.drop": Handler<types.MissionTransitionDropInput, types.MissionTransitionDropOutput, Services>;
  /** Put a mission off. Updating its status to Queued or Current brings it back. */
  "missionTransition.defer": Handler<types.MissionTransitionDeferInput, types.MissionTransitionDeferOutput, Services>;
}

/** Checks the hand-written part of the server: a missing or extra handler does not compile. */
export function defineServer<Services extends object>(server: Implementation<Services, Handlers<Services>>): Implementation<Services, Handlers<Services>> {
  return server;
}
