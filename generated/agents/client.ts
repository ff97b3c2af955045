// Generated from manifests/agents/. Change the manifest, then run `toolwright generate`.
import { buildClient, type ClientBase, type ClientCallOptions, type Transport } from "toolwright/runtime";
import { description } from "./server.js";
import type * as types from "./types.js";
export { type ErrorCode, isError } from "./errors.js";
export type * from "./types.js";
export type { paths as Routes } from "./routes.js";

/**
 * Long-term memory, skills, plans and a leased task board
 * A method returns the operation's data, or throws a `ToolError`.
 */
export interface Client extends ClientBase {
  /** How many tasks have each status, with the first of them: ready ones in claim order, closed ones by when they closed, others newest first. */
  taskBoard(input?: types.TaskBoardInput, options?: ClientCallOptions): Promise<types.TaskBoardOutput>;
  /** The events of all tasks, newest first. */
  taskActivity(input?: types.TaskActivityInput, options?: ClientCallOptions): Promise<types.TaskActivityOutput>;
  /** Search long-term memory in plain words, best first. With key, that memory in full with its history. With neither, the newest. Superseded ones are hidden. */
  searchMemory(input?: types.SearchMemoryInput, options?: ClientCallOptions): Promise<types.SearchMemoryOutput>;
  /** Remember something. A repeat with the same key is harmless; to change what a key says, correct it. */
  writeMemory(input: types.WriteMemoryInput, options?: ClientCallOptions): Promise<types.WriteMemoryOutput>;
  /** Change a memory's wording, provenance or review status. Earlier wording is kept. If it was wrong, correct it instead. */
  updateMemory(input: types.UpdateMemoryInput, options?: ClientCallOptions): Promise<types.UpdateMemoryOutput>;
  /** Replace a wrong or outdated memory with a new one. The old one is kept, hidden. */
  correctMemory(input: types.CorrectMemoryInput, options?: ClientCallOptions): Promise<types.CorrectMemoryOutput>;
  /** Merge memories that say the same in nearly the same words. Provenance is kept and nothing is deleted. dryRun previews. */
  consolidateMemory(input?: types.ConsolidateMemoryInput, options?: ClientCallOptions): Promise<types.ConsolidateMemoryOutput>;
  /** Set what is true right now of a live thing, such as a PR, branch or deployment. It replaces that subject's earlier state. */
  recordState(input: types.RecordStateInput, options?: ClientCallOptions): Promise<types.RecordStateOutput>;
  /** The current state of every subject, or of one with its history. */
  getState(input?: types.GetStateInput, options?: ClientCallOptions): Promise<types.GetStateOutput>;
  /** Create a plan, a versioned document, with its first version. */
  planCreate(input: types.PlanCreateInput, options?: ClientCallOptions): Promise<types.PlanCreateOutput>;
  /** List plans, newest first. */
  planList(input?: types.PlanListInput, options?: ClientCallOptions): Promise<types.PlanListOutput>;
  /** A plan with the body of its current version, or of the one named. */
  planGet(input: types.PlanGetInput, options?: ClientCallOptions): Promise<types.PlanGetOutput>;
  /** Change a plan's title, summary or status. The body changes only by a new version. */
  planUpdate(input: types.PlanUpdateInput, options?: ClientCallOptions): Promise<types.PlanUpdateOutput>;
  /** Append a whole new body. It becomes current unless makeCurrent is false. */
  planAddVersion(input: types.PlanAddVersionInput, options?: ClientCallOptions): Promise<types.PlanAddVersionOutput>;
  /** Choose a plan's current version, by id or number. */
  planMarkCurrent(input: types.PlanMarkCurrentInput, options?: ClientCallOptions): Promise<types.PlanMarkCurrentOutput>;
  /** List a plan's versions without their bodies, newest first. */
  planListVersions(input: types.PlanListVersionsInput, options?: ClientCallOptions): Promise<types.PlanListVersionsOutput>;
  /** Link a plan to a record of this workspace, or to something outside it. */
  planAddLink(input: types.PlanAddLinkInput, options?: ClientCallOptions): Promise<types.PlanAddLinkOutput>;
  /** List a plan's links, newest first. */
  planListLinks(input: types.PlanListLinksInput, options?: ClientCallOptions): Promise<types.PlanListLinksOutput>;
  /** Start a session, to log events in. */
  openSession(input?: types.OpenSessionInput, options?: ClientCallOptions): Promise<types.OpenSessionOutput>;
  /** Note a topic, decision, action or follow-up in an open session. */
  logSessionEvent(input: types.LogSessionEventInput, options?: ClientCallOptions): Promise<types.LogSessionEventOutput>;
  /** End a session. Its summary is built from its events, and becomes a searchable memory. */
  closeSession(input: types.CloseSessionInput, options?: ClientCallOptions): Promise<types.CloseSessionOutput>;
  /** Log finished work in one call, with no session to open and close. */
  logSession(input: types.LogSessionInput, options?: ClientCallOptions): Promise<types.LogSessionOutput>;
  /** List built-in and user skills without their instructions, and whether each is enabled here. */
  listSkills(input?: types.ListSkillsInput, options?: ClientCallOptions): Promise<types.ListSkillsOutput>;
  /** A skill's instructions, with the lessons learned from it. */
  getSkill(input: types.GetSkillInput, options?: ClientCallOptions): Promise<types.GetSkillOutput>;
  /** Write a skill of your own. Bind it to enable it. */
  createSkill(input: types.CreateSkillInput, options?: ClientCallOptions): Promise<types.CreateSkillOutput>;
  /** Change a user skill. */
  updateSkill(input: types.UpdateSkillInput, options?: ClientCallOptions): Promise<types.UpdateSkillOutput>;
  /** Import SKILL.md or JSON texts, all or none. They arrive as unbound drafts. */
  importSkills(input: types.ImportSkillsInput, options?: ClientCallOptions): Promise<types.ImportSkillsOutput>;
  /** Enable or disable a skill in this workspace. Enabling a draft makes it active. */
  bindSkill(input: types.BindSkillInput, options?: ClientCallOptions): Promise<types.BindSkillOutput>;
  /** Record a lesson from applying a skill; get_skill shows it. */
  writeSkillMemory(input: types.WriteSkillMemoryInput, options?: ClientCallOptions): Promise<types.WriteSkillMemoryOutput>;
  /** Put a task on the board. A repeat with the same idempotencyKey returns the first. */
  taskCreate(input: types.TaskCreateInput, options?: ClientCallOptions): Promise<types.TaskCreateOutput>;
  /** A task with its latest events. visibility keeps only what that audience may see. */
  taskGet(input: types.TaskGetInput, options?: ClientCallOptions): Promise<types.TaskGetOutput>;
  /** List tasks, newest first. */
  taskList(input?: types.TaskListInput, options?: ClientCallOptions): Promise<types.TaskListOutput>;
  /** Change a task. Any status but running releases its lease; ready reopens a failed or cancelled one. */
  taskUpdate(input: types.TaskUpdateInput, options?: ClientCallOptions): Promise<types.TaskUpdateOutput>;
  /** Append an event to a task. A replay with the same eventKey adds nothing. */
  taskLogEvent(input: types.TaskLogEventInput, options?: ClientCallOptions): Promise<types.TaskLogEventOutput>;
  /** Give a task its final status, by default done. Needs leaseToken while a lease is live. */
  taskClose(input: types.TaskCloseInput, options?: ClientCallOptions): Promise<types.TaskCloseOutput>;
  /** Send guidance to a task. Its holder gets it at the next renewal. */
  taskSteer(input: types.TaskSteerInput, options?: ClientCallOptions): Promise<types.TaskSteerOutput>;
  /** Cancel a task, whoever holds it. */
  taskAbort(input: types.TaskAbortInput, options?: ClientCallOptions): Promise<types.TaskAbortOutput>;
  /** Take the lease on a task and get its leaseToken. Without taskId, the best ready one. An expired lease frees its task. */
  taskClaim(input: types.TaskClaimInput, options?: ClientCallOptions): Promise<types.TaskClaimOutput>;
  /** Extend your lease, and get any new steering. */
  taskRenewLease(input: types.TaskRenewLeaseInput, options?: ClientCallOptions): Promise<types.TaskRenewLeaseOutput>;
  /** Move a task up or down the claim order. Higher goes first and outranks priority; 0 is normal. */
  taskOperatorPriority(input: types.TaskOperatorPriorityInput, options?: ClientCallOptions): Promise<types.TaskOperatorPriorityOutput>;
  /** A whole workspace as one JSON Lines file, with its history and live leases. */
  export(input?: types.ExportInput, options?: ClientCallOptions): Promise<types.ExportOutput>;
  /** Fill an empty workspace from an export of up to 512 MiB, all or nothing. */
  import(input?: types.ImportInput, options?: ClientCallOptions): Promise<types.ImportOutput>;
  /** A digest of the workspace in under 4 KB: goals, live state, open tasks, recent memories, the last session. Call it first. */
  getContext(input?: types.GetContextInput, options?: ClientCallOptions): Promise<types.GetContextOutput>;
  /** List the workspaces, or choose the primary one. Until then it is the first that was made. */
  workspaces(input?: types.WorkspacesInput, options?: ClientCallOptions): Promise<types.WorkspacesOutput>;
  /** List goals, newest first. With goalId, that one in full. */
  listGoals(input?: types.ListGoalsInput, options?: ClientCallOptions): Promise<types.ListGoalsOutput>;
  /** Change a goal. Without goalId it creates one, and needs a title. */
  updateGoal(input?: types.UpdateGoalInput, options?: ClientCallOptions): Promise<types.UpdateGoalOutput>;
  /** List projects, newest first. With projectId, that one in full. */
  getProjects(input?: types.GetProjectsInput, options?: ClientCallOptions): Promise<types.GetProjectsOutput>;
  /** Create a project. */
  createProject(input: types.CreateProjectInput, options?: ClientCallOptions): Promise<types.CreateProjectOutput>;
  /** Change a project. */
  updateProject(input: types.UpdateProjectInput, options?: ClientCallOptions): Promise<types.UpdateProjectOutput>;
  /** List contacts, newest first. With contactId, that one in full. */
  getContacts(input?: types.GetContactsInput, options?: ClientCallOptions): Promise<types.GetContactsOutput>;
  /** Create a contact. */
  createContact(input: types.CreateContactInput, options?: ClientCallOptions): Promise<types.CreateContactOutput>;
  /** Change a contact. */
  updateContact(input: types.UpdateContactInput, options?: ClientCallOptions): Promise<types.UpdateContactOutput>;
}

export function createClient(transport: Transport): Client {
  return buildClient<Client>(description, transport);
}
