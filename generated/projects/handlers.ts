// Generated from manifests/projects/. Change the manifest, then run `toolwright generate`.
import type { Handler, Implementation, WithDefaults } from "toolwright/runtime";
import type * as types from "./types.js";

/** One function for each operation. `Services` is what the server's `setup` returns. */
export interface Handlers<Services> {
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
  /** Where the project stands and what to do next, in under 4 KB. Call it first. */
  agentOnboard: Handler<types.AgentOnboardInput, types.AgentOnboardOutput, Services>;
  /** The project's dashboard address and sign-in state. */
  status: Handler<types.StatusInput, types.StatusOutput, Services>;
  /** Create a project's database and register it. Run again, it keeps what is there. */
  "project.init": Handler<types.ProjectInitInput, types.ProjectInitOutput, Services>;
  /** Put an existing project on the registry. */
  "project.register": Handler<types.ProjectRegisterInput, types.ProjectRegisterOutput, Services>;
  /** List the registered projects. It never changes the registry. */
  "project.list": Handler<types.ProjectListInput, types.ProjectListOutput, Services>;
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
