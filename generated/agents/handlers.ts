// Generated from manifests/agents/. Change the manifest, then run `toolwright generate`.
import type { Handler, Implementation, WithDefaults } from "toolwright/runtime";
import type * as types from "./types.js";

/** One function for each operation. `Services` is what the server's `setup` returns. */
export interface Handlers<Services> {
  /** How many tasks have each status, with the first of them: ready ones in claim order, closed ones by when they closed, others newest first. */
  taskBoard: Handler<WithDefaults<types.TaskBoardInput, "limit">, types.TaskBoardOutput, Services>;
  /** The events of all tasks, newest first. */
  taskActivity: Handler<WithDefaults<types.TaskActivityInput, "limit">, types.TaskActivityOutput, Services>;
  /** Search long-term memory in plain words, best first. With key, that memory in full with its history. With neither, the newest. Superseded ones are hidden. */
  searchMemory: Handler<WithDefaults<types.SearchMemoryInput, "limit">, types.SearchMemoryOutput, Services>;
  /** Remember something. A repeat with the same key is harmless; to change what a key says, correct it. */
  writeMemory: Handler<types.WriteMemoryInput, types.WriteMemoryOutput, Services>;
  /** Change a memory's wording, provenance or review status. Earlier wording is kept. If it was wrong, correct it instead. */
  updateMemory: Handler<types.UpdateMemoryInput, types.UpdateMemoryOutput, Services>;
  /** Replace a wrong or outdated memory with a new one. The old one is kept, hidden. */
  correctMemory: Handler<WithDefaults<types.CorrectMemoryInput, "reasonClass">, types.CorrectMemoryOutput, Services>;
  /** Merge memories that say the same in nearly the same words. Provenance is kept and nothing is deleted. dryRun previews. */
  consolidateMemory: Handler<WithDefaults<types.ConsolidateMemoryInput, "threshold">, types.ConsolidateMemoryOutput, Services>;
  /** Set what is true right now of a live thing, such as a PR, branch or deployment. It replaces that subject's earlier state. */
  recordState: Handler<types.RecordStateInput, types.RecordStateOutput, Services>;
  /** The current state of every subject, or of one with its history. */
  getState: Handler<WithDefaults<types.GetStateInput, "limit">, types.GetStateOutput, Services>;
  /** Erase a memory for good, with its history and index entries. For a secret stored by mistake. */
  forget: Handler<types.ForgetInput, types.ForgetOutput, Services>;
  /** Create a plan, a versioned document, with its first version. */
  planCreate: Handler<WithDefaults<types.PlanCreateInput, "body">, types.PlanCreateOutput, Services>;
  /** List plans, newest first. */
  planList: Handler<WithDefaults<types.PlanListInput, "limit">, types.PlanListOutput, Services>;
  /** A plan with the body of its current version, or of the one named. */
  planGet: Handler<types.PlanGetInput, types.PlanGetOutput, Services>;
  /** Change a plan's title, summary or status. The body changes only by a new version. */
  planUpdate: Handler<types.PlanUpdateInput, types.PlanUpdateOutput, Services>;
  /** Append a whole new body. It becomes current unless makeCurrent is false. */
  planAddVersion: Handler<WithDefaults<types.PlanAddVersionInput, "makeCurrent">, types.PlanAddVersionOutput, Services>;
  /** Choose a plan's current version, by id or number. */
  planMarkCurrent: Handler<types.PlanMarkCurrentInput, types.PlanMarkCurrentOutput, Services>;
  /** List a plan's versions without their bodies, newest first. */
  planListVersions: Handler<WithDefaults<types.PlanListVersionsInput, "limit">, types.PlanListVersionsOutput, Services>;
  /** Link a plan to a record of this workspace, or to something outside it. */
  planAddLink: Handler<WithDefaults<types.PlanAddLinkInput, "relation">, types.PlanAddLinkOutput, Services>;
  /** List a plan's links, newest first. */
  planListLinks: Handler<WithDefaults<types.PlanListLinksInput, "limit">, types.PlanListLinksOutput, Services>;
  /** Start a session, to log events in. */
  openSession: Handler<WithDefaults<types.OpenSessionInput, "channel">, types.OpenSessionOutput, Services>;
  /** Note a topic, decision, action or follow-up in an open session. */
  logSessionEvent: Handler<types.LogSessionEventInput, types.LogSessionEventOutput, Services>;
  /** End a session. Its summary is built from its events, and becomes a searchable memory. */
  closeSession: Handler<types.CloseSessionInput, types.CloseSessionOutput, Services>;
  /** Log finished work in one call, with no session to open and close. */
  logSession: Handler<WithDefaults<types.LogSessionInput, "channel">, types.LogSessionOutput, Services>;
  /** List built-in and user skills without their instructions, and whether each is enabled here. */
  listSkills: Handler<WithDefaults<types.ListSkillsInput, "view" | "limit">, types.ListSkillsOutput, Services>;
  /** A skill's instructions, with the lessons learned from it. */
  getSkill: Handler<types.GetSkillInput, types.GetSkillOutput, Services>;
  /** Write a skill of your own. Bind it to enable it. */
  createSkill: Handler<types.CreateSkillInput, types.CreateSkillOutput, Services>;
  /** Change a user skill. */
  updateSkill: Handler<types.UpdateSkillInput, types.UpdateSkillOutput, Services>;
  /** Import SKILL.md or JSON texts, all or none. They arrive as unbound drafts. */
  importSkills: Handler<types.ImportSkillsInput, types.ImportSkillsOutput, Services>;
  /** Enable or disable a skill in this workspace. Enabling a draft makes it active. */
  bindSkill: Handler<WithDefaults<types.BindSkillInput, "enabled">, types.BindSkillOutput, Services>;
  /** Record a lesson from applying a skill; get_skill shows it. */
  writeSkillMemory: Handler<types.WriteSkillMemoryInput, types.WriteSkillMemoryOutput, Services>;
  /** Put a task on the board. A repeat with the same idempotencyKey returns the first. */
  taskCreate: Handler<types.TaskCreateInput, types.TaskCreateOutput, Services>;
  /** A task with its latest events. visibility keeps only what that audience may see. */
  taskGet: Handler<WithDefaults<types.TaskGetInput, "visibility" | "limit">, types.TaskGetOutput, Services>;
  /** List tasks, newest first. */
  taskList: Handler<WithDefaults<types.TaskListInput, "limit">, types.TaskListOutput, Services>;
  /** Change a task. Any status but running releases its lease; ready reopens a failed or cancelled one. */
  taskUpdate: Handler<types.TaskUpdateInput, types.TaskUpdateOutput, Services>;
  /** Append an event to a task. A replay with the same eventKey adds nothing. */
  taskLogEvent: Handler<WithDefaults<types.TaskLogEventInput, "artifactVisibility">, types.TaskLogEventOutput, Services>;
  /** Give a task its final status, by default done. Needs leaseToken while a lease is live. */
  taskClose: Handler<WithDefaults<types.TaskCloseInput, "status">, types.TaskCloseOutput, Services>;
  /** Send guidance to a task. Its holder gets it at the next renewal. */
  taskSteer: Handler<types.TaskSteerInput, types.TaskSteerOutput, Services>;
  /** Cancel a task, whoever holds it. */
  taskAbort: Handler<types.TaskAbortInput, types.TaskAbortOutput, Services>;
  /** Take the lease on a task and get its leaseToken. Without taskId, the best ready one. An expired lease frees its task. */
  taskClaim: Handler<WithDefaults<types.TaskClaimInput, "leaseSeconds">, types.TaskClaimOutput, Services>;
  /** Extend your lease, and get any new steering. */
  taskRenewLease: Handler<types.TaskRenewLeaseInput, types.TaskRenewLeaseOutput, Services>;
  /** Move a task up or down the claim order. Higher goes first and outranks priority; 0 is normal. */
  taskOperatorPriority: Handler<types.TaskOperatorPriorityInput, types.TaskOperatorPriorityOutput, Services>;
  /** A whole workspace as one JSON Lines file, with its history and live leases. */
  export: Handler<types.ExportInput, types.ExportOutput, Services>;
  /** Fill an empty workspace from an export of up to 512 MiB, all or nothing. */
  import: Handler<types.ImportInput, types.ImportOutput, Services>;
  /** A digest of the workspace in under 4 KB: goals, live state, open tasks, recent memories, the last session. Call it first. */
  getContext: Handler<types.GetContextInput, types.GetContextOutput, Services>;
  /** List the workspaces, or choose the primary one. Until then it is the first that was made. */
  workspaces: Handler<types.WorkspacesInput, types.WorkspacesOutput, Services>;
  /** List goals, newest first. With goalId, that one in full. */
  listGoals: Handler<WithDefaults<types.ListGoalsInput, "limit">, types.ListGoalsOutput, Services>;
  /** Change a goal. Without goalId it creates one, and needs a title. */
  updateGoal: Handler<types.UpdateGoalInput, types.UpdateGoalOutput, Services>;
  /** List projects, newest first. With projectId, that one in full. */
  getProjects: Handler<WithDefaults<types.GetProjectsInput, "limit">, types.GetProjectsOutput, Services>;
  /** Create a project. */
  createProject: Handler<types.CreateProjectInput, types.CreateProjectOutput, Services>;
  /** Change a project. */
  updateProject: Handler<types.UpdateProjectInput, types.UpdateProjectOutput, Services>;
  /** List contacts, newest first. With contactId, that one in full. */
  getContacts: Handler<WithDefaults<types.GetContactsInput, "limit">, types.GetContactsOutput, Services>;
  /** Create a contact. */
  createContact: Handler<types.CreateContactInput, types.CreateContactOutput, Services>;
  /** Change a contact. */
  updateContact: Handler<types.UpdateContactInput, types.UpdateContactOutput, Services>;
}

/** Checks the hand-written part of the server: a missing or extra handler does not compile. */
export function defineServer<Services extends object>(server: Implementation<Services, Handlers<Services>>): Implementation<Services, Handlers<Services>> {
  return server;
}
