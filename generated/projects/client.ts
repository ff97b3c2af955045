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
