// Generated from manifests/agents/. Change the manifest, then run `toolwright generate`.

export interface Contact {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  name: string;
  /** What they do */
  role?: string;
  /** For whom */
  organization?: string;
  /** Their address */
  email?: string;
  /** What to remember */
  notes?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
}

export interface ContactDetails {
  /** Their name. At most 500 characters. */
  name?: Line;
  /** What they do */
  role?: string;
  /** For whom */
  organization?: string;
  /** Their address */
  email?: string;
  /** What to remember */
  notes?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
}

/** What to remember. At most 1000000 characters. */
export type Content = Text;

export interface Conversation {
  /** Memories of one thread are neighbours, in write order. At most 500 characters. */
  threadId?: Id;
  /** Who said it. At most 500 characters. */
  speaker?: Line;
  /** When it happened. At most 50 characters. */
  occurredAt?: Time;
}

/** Where the next page starts. Matching ^\d{1,16}$. */
export type Cursor = string;

/** Makes a replay harmless. At most 500 characters. */
export type EventKey = Id;

export interface Evidence {
  /** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
  sourceRefs?: SourceRefs;
  /** The runtime that wrote it */
  sourceId?: string;
  /** How sure it is. 0 to 1. */
  confidence?: number;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
}

/** What runs it */
export type Executor = "inline" | "harness" | "acp" | "manual";

export interface Goal {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  title: string;
  /** More about it */
  description?: string;
  /** A goal's status */
  status?: GoalStatus;
  /** How urgent it is */
  priority?: Priority;
  /** An ISO 8601 date or time; UTC unless it names a zone. At most 50 characters. */
  targetDate?: Time;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
}

export interface GoalDetails {
  /** What is to be achieved. At most 500 characters. */
  title?: Line;
  /** More about it */
  description?: string;
  /** A goal's status */
  status?: GoalStatus;
  /** How urgent it is */
  priority?: Priority;
  /** An ISO 8601 date or time; UTC unless it names a zone. At most 50 characters. */
  targetDate?: Time;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
}

/** A goal's status */
export type GoalStatus = "active" | "paused" | "done" | "abandoned";

/** At most 500 characters. */
export type Id = string;

/** A memory's stable name, kept as written. At most 500 characters. */
export type Key = string;

export interface Lease {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  title: string;
  /** More about it */
  description?: string;
  /** How urgent it is */
  priority?: Priority;
  /** What runs it */
  executor?: Executor;
  /** The executor's own name for it */
  executorRef?: string;
  /** The task that it is part of. At most 500 characters. */
  parentTaskId?: Link;
  /** Its goal. At most 500 characters. */
  goalId?: Link;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** The persona that should do it. At most 500 characters. */
  personaSlug?: Link;
  /** It cannot be claimed before this. At most 50 characters. */
  scheduledFor?: Time;
  /** It cannot be claimed until these are done. At most 1000 items. */
  dependsOnTaskIds?: Id[];
  /** Where the work stands */
  lastSummary?: string;
  /** What holds it up */
  blocker?: string;
  /** Its git branch */
  branch?: string;
  /** Its working folder */
  worktreePath?: string;
  /** Its pull request */
  prUrl?: string;
  /** Its latest commit */
  headCommit?: string;
  /** A task's status */
  status: TaskStatus;
  /** How often it has been claimed */
  attempt: number;
  operatorPriority?: number;
  claimable?: boolean;
  /** Dependencies that are not done */
  waitingOn?: number;
  leaseOwner?: string;
  leaseExpiresAt?: string;
  leaseExpired?: boolean;
  idempotencyKey?: string;
  closedAt?: string;
  leaseToken: string;
  /** Guidance that this holder has not yet been given */
  steering: {
    message: string;
    detail?: {
      [k: string]: unknown;
    };
    createdAt: string;
  }[];
}

/** How long the lease lasts. 0.1 to 604800. */
export type LeaseSeconds = number;

/** From the claim. Needed while the lease is live. At most 500 characters. */
export type LeaseToken = string;

/** At most 500 characters. */
export type Line = Text;

/** At most 500 characters. */
export type Link = string;

export interface Memory {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  /** fact (the default), decision, preference, lesson, runbook, or a word of your own. At most 500 characters. */
  memoryType?: MemoryType;
  /** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
  sourceRefs?: SourceRefs;
  /** The runtime that wrote it */
  sourceId?: string;
  /** How sure it is. 0 to 1. */
  confidence?: number;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** A project that it is about. At most 500 characters. */
  projectId?: Link;
  /** A goal that it is about. At most 500 characters. */
  goalId?: Link;
  /** A contact that it is about. At most 500 characters. */
  contactId?: Link;
  /** A skill that it is about: a built-in's slug or a user skill's id. At most 500 characters. */
  skillId?: Link;
  /** Memories of one thread are neighbours, in write order. At most 500 characters. */
  threadId?: Id;
  /** Who said it. At most 500 characters. */
  speaker?: Line;
  /** When it happened. At most 50 characters. */
  occurredAt?: Time;
  key: string;
  content: string;
  /** For active state */
  subject?: string;
  score?: number;
  /** The key of what replaced it */
  supersededBy?: string;
  correction?: {
    targetSlug: string;
    reason: string;
    /** Whether the world changed, the memory was wrong, or this is a test */
    reasonClass: ReasonClass;
    assertedBySessionId?: string;
  };
  /** A file that it cites has changed or gone */
  stale?: boolean;
  staleRefs?: string[];
  /** When fetched by key: what it replaced and what it said before, newest first */
  history?: {
    key: string;
    content: string;
    createdAt: string;
    replacedBy: "update" | "correction" | "consolidation" | "state";
    /** Why it was corrected */
    reason?: string;
    truncated?: boolean;
    fullLength?: number;
  }[];
}

export interface MemoryLinks {
  /** A project that it is about. At most 500 characters. */
  projectId?: Link;
  /** A goal that it is about. At most 500 characters. */
  goalId?: Link;
  /** A contact that it is about. At most 500 characters. */
  contactId?: Link;
  /** A skill that it is about: a built-in's slug or a user skill's id. At most 500 characters. */
  skillId?: Link;
}

/** fact (the default), decision, preference, lesson, runbook, or a word of your own. At most 500 characters. */
export type MemoryType = Line;

/** Data of your own. An update merges its keys */
export interface Metadata {
  [k: string]: unknown;
}

export interface Paged {
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
}

export interface Plan {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  title: string;
  /** What it is about */
  summary?: string;
  /** A plan's status */
  status?: PlanStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  planSlug: string;
  currentVersionId: string;
  versionCount: number;
  currentVersion?: PlanVersion;
}

/** The document, in Markdown. At most 2000000 characters. */
export type PlanBody = string;

export interface PlanDetails {
  /** Its title. At most 500 characters. */
  title?: Line;
  /** What it is about */
  summary?: string;
  /** A plan's status */
  status?: PlanStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
}

/** The plan's id or planSlug. At most 500 characters. */
export type PlanId = Id;

export interface PlanLink {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  planId: string;
  /** The first six are records of this workspace */
  targetType: TargetType;
  targetId: string;
  relation: string;
  label?: string;
  metadata?: {
    [k: string]: unknown;
  };
}

/** A plan's status */
export type PlanStatus = "draft" | "active" | "done" | "archived";

export interface PlanVersion {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  planId: string;
  version: number;
  isCurrent: boolean;
  body?: string;
  bodyLength: number;
  changeNote?: string;
  author?: string;
}

/** How urgent it is */
export type Priority = "low" | "normal" | "high" | "critical";

export interface Project {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  name: string;
  /** What it is */
  description?: string;
  /** A project's status */
  status?: ProjectStatus;
  /** Where its code is */
  repoUrl?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
}

export interface ProjectDetails {
  /** Its name. At most 500 characters. */
  name?: Line;
  /** What it is */
  description?: string;
  /** A project's status */
  status?: ProjectStatus;
  /** Where its code is */
  repoUrl?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
}

/** A project's status */
export type ProjectStatus = "active" | "paused" | "done" | "archived";

export interface Provenance {
  /** fact (the default), decision, preference, lesson, runbook, or a word of your own. At most 500 characters. */
  memoryType?: MemoryType;
  /** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
  sourceRefs?: SourceRefs;
  /** The runtime that wrote it */
  sourceId?: string;
  /** How sure it is. 0 to 1. */
  confidence?: number;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** A project that it is about. At most 500 characters. */
  projectId?: Link;
  /** A goal that it is about. At most 500 characters. */
  goalId?: Link;
  /** A contact that it is about. At most 500 characters. */
  contactId?: Link;
  /** A skill that it is about: a built-in's slug or a user skill's id. At most 500 characters. */
  skillId?: Link;
}

/** Whether the world changed, the memory was wrong, or this is a test */
export type ReasonClass = "requirement_change" | "memory_wrong" | "test";

/** needs_review asks a person to look */
export type ReviewStatus = "unreviewed" | "needs_review" | "approved";

export interface Session {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  channel: string;
  model?: string;
  status: "open" | "closed";
  closedAt?: string;
  summary?: string;
  eventCount?: number;
  topics?: string[];
  actions?: string[];
  decisions?: string[];
  followUps?: string[];
  /** The memory that holds the whole summary */
  memoryKey?: string;
}

/** Something that happened */
export interface SessionEvent {
  type: "topic" | "decision" | "action" | "file" | "commit" | "pr" | "tool" | "follow_up" | "blocker" | "note";
  summary: Text;
  /** An ISO 8601 date or time; UTC unless it names a zone. At most 50 characters. */
  timestamp?: Time;
  details?: {
    [k: string]: unknown;
  };
}

/** Events not yet logged. At most 1000 items. */
export type SessionEvents = SessionEvent[];

export interface SessionOrigin {
  /** Where the conversation is, such as cli or telegram. At most 500 characters; default mcp. */
  channel?: Line;
  /** The model at work. At most 500 characters. */
  model?: Line;
}

export interface Skill {
  name: string;
  /** What it is for */
  description?: string;
  /** How to do it, in Markdown. At most 1000000 characters. */
  instructions?: Text;
  /** When to use it */
  triggerRules?: string[];
  /** Its group */
  category?: string;
  /** Imported skills start as drafts */
  status: SkillStatus;
  /** For a built-in, its slug */
  id: string;
  slug: string;
  /** Where it comes from */
  source: SkillSource;
  bound: boolean;
  enabled: boolean;
  /** The binding's */
  config?: {
    [k: string]: unknown;
  };
  /** Other keys of an imported file */
  metadata?: {
    [k: string]: unknown;
  };
  lessons?: {
    key: string;
    content: string;
  }[];
  createdAt?: string;
  updatedAt?: string;
  truncated?: boolean;
  fullLength?: number;
}

export interface SkillDetails {
  /** Its name. At most 500 characters. */
  name?: Line;
  /** What it is for */
  description?: string;
  /** How to do it, in Markdown. At most 1000000 characters. */
  instructions?: Text;
  /** When to use it */
  triggerRules?: string[];
  /** Its group */
  category?: string;
  /** Imported skills start as drafts */
  status?: SkillStatus;
}

/** A skill's id or slug. At most 500 characters. */
export type SkillId = Id;

/** Where it comes from */
export type SkillSource = "builtin" | "user";

/** Imported skills start as drafts */
export type SkillStatus = "draft" | "active" | "archived";

export interface SourceRef {
  /** file, commit, pr, url, session, tool, or a word of your own */
  type?: string;
  /** The path, hash, address or id */
  ref: string;
  [k: string]: unknown;
}

/** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
export type SourceRefs = SourceRef[];

export interface Stamped {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
}

/** The first six are records of this workspace */
export type TargetType =
  | "goal"
  | "project"
  | "task"
  | "memory"
  | "session"
  | "plan"
  | "repo"
  | "branch"
  | "commit"
  | "pr"
  | "url"
  | "markdown";

export interface Task {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  title: string;
  /** More about it */
  description?: string;
  /** How urgent it is */
  priority?: Priority;
  /** What runs it */
  executor?: Executor;
  /** The executor's own name for it */
  executorRef?: string;
  /** The task that it is part of. At most 500 characters. */
  parentTaskId?: Link;
  /** Its goal. At most 500 characters. */
  goalId?: Link;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** The persona that should do it. At most 500 characters. */
  personaSlug?: Link;
  /** It cannot be claimed before this. At most 50 characters. */
  scheduledFor?: Time;
  /** It cannot be claimed until these are done. At most 1000 items. */
  dependsOnTaskIds?: Id[];
  /** Where the work stands */
  lastSummary?: string;
  /** What holds it up */
  blocker?: string;
  /** Its git branch */
  branch?: string;
  /** Its working folder */
  worktreePath?: string;
  /** Its pull request */
  prUrl?: string;
  /** Its latest commit */
  headCommit?: string;
  /** A task's status */
  status: TaskStatus;
  /** How often it has been claimed */
  attempt: number;
  operatorPriority?: number;
  claimable?: boolean;
  /** Dependencies that are not done */
  waitingOn?: number;
  leaseOwner?: string;
  leaseExpiresAt?: string;
  leaseExpired?: boolean;
  idempotencyKey?: string;
  closedAt?: string;
}

export interface TaskCard {
  id: string;
  title: string;
  /** A task's status */
  status: TaskStatus;
  /** How urgent it is */
  priority?: Priority;
  operatorPriority?: number;
  /** The start of its blocker, or else of its last summary */
  note?: string;
  /** Dependencies that are not done */
  waitingOn?: number;
  scheduledFor?: string;
  leaseOwner?: string;
  /** When its holder took it */
  claimedAt?: string;
  leaseExpiresAt?: string;
  leaseExpired?: boolean;
  closedAt?: string;
}

export interface TaskDetails {
  /** What is to be done. At most 500 characters. */
  title?: Line;
  /** More about it */
  description?: string;
  /** How urgent it is */
  priority?: Priority;
  /** What runs it */
  executor?: Executor;
  /** The executor's own name for it */
  executorRef?: string;
  /** The task that it is part of. At most 500 characters. */
  parentTaskId?: Link;
  /** Its goal. At most 500 characters. */
  goalId?: Link;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** The persona that should do it. At most 500 characters. */
  personaSlug?: Link;
  /** It cannot be claimed before this. At most 50 characters. */
  scheduledFor?: Time;
  /** It cannot be claimed until these are done. At most 1000 items. */
  dependsOnTaskIds?: Id[];
}

export interface TaskEvent {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  taskId: string;
  type: string;
  payload?: {
    [k: string]: unknown;
  };
  /** Who may see it, from the fewest to everyone */
  artifactVisibility: Visibility;
  eventKey?: string;
}

/** The task. At most 500 characters. */
export type TaskId = Id;

export interface TaskProgress {
  /** Where the work stands */
  lastSummary?: string;
  /** What holds it up */
  blocker?: string;
  /** Its git branch */
  branch?: string;
  /** Its working folder */
  worktreePath?: string;
  /** Its pull request */
  prUrl?: string;
  /** Its latest commit */
  headCommit?: string;
}

/** A task's status */
export type TaskStatus =
  | "ready"
  | "running"
  | "waiting"
  | "scheduled"
  | "blocked"
  | "needs_input"
  | "awaiting_review"
  | "done"
  | "failed"
  | "cancelled";

export type Text = string;

/** An ISO 8601 date or time; UTC unless it names a zone. At most 50 characters. */
export type Time = string;

export interface Transferred {
  slug: string;
  /** Records, by table */
  counts: {
    [k: string]: number;
  };
}

export interface VersionChoice {
  /** A version's id. At most 500 characters. */
  versionId?: Id;
  /** Or its number. 1 to 1000000000. */
  version?: number;
}

/** Who may see it, from the fewest to everyone */
export type Visibility = "internal" | "telegram_safe" | "public_pr_safe";

/** How many tasks have each status, with the first of them: ready ones in claim order, closed ones by when they closed, others newest first. */
export interface TaskBoardInput {
  /** The most tasks to give of each status. 0 to 100; default 2. */
  limit?: number;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface TaskBoardOutput {
  columns: {
    /** A task's status */
    status: TaskStatus;
    total: number;
    tasks: TaskCard[];
  }[];
}

/** The events of all tasks, newest first. */
export interface TaskActivityInput {
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface TaskActivityOutput {
  events: {
    id: string;
    createdAt: string;
    updatedAt?: string;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    fullLength?: number;
    taskId: string;
    type: string;
    payload?: {
      [k: string]: unknown;
    };
    /** Who may see it, from the fewest to everyone */
    artifactVisibility: Visibility;
    eventKey?: string;
    taskTitle: string;
  }[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Search long-term memory in plain words, best first. With key, that memory in full with its history. With neither, the newest. Superseded ones are hidden. */
export interface SearchMemoryInput {
  /** Plain words; nothing in it is syntax. At most 10000 characters. */
  query?: string;
  /** The most memories to give. 1 to 100; default 5. */
  limit?: number;
  /** A memory's stable name, kept as written. At most 500 characters. */
  key?: Key;
  /** fact (the default), decision, preference, lesson, runbook, or a word of your own. At most 500 characters. */
  memoryType?: MemoryType;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** A project that it is about. At most 500 characters. */
  projectId?: Link;
  /** A goal that it is about. At most 500 characters. */
  goalId?: Link;
  /** A contact that it is about. At most 500 characters. */
  contactId?: Link;
  /** A skill that it is about: a built-in's slug or a user skill's id. At most 500 characters. */
  skillId?: Link;
  /** Only this thread. At most 500 characters. */
  threadId?: Id;
  /** Only this speaker. At most 500 characters. */
  speaker?: Line;
  /** Also what has been corrected or merged */
  includeSuperseded?: boolean;
  /** full does not shorten texts */
  view?: "preview" | "full";
  /** Without a query: the last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface SearchMemoryOutput {
  memories: Memory[];
  /** How they were ranked */
  method: string;
  warnings?: string[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Remember something. A repeat with the same key is harmless; to change what a key says, correct it. */
export interface WriteMemoryInput {
  /** What to remember. At most 1000000 characters. */
  content: Content;
  /** A memory's stable name, kept as written. At most 500 characters. */
  key?: Key;
  /** fact (the default), decision, preference, lesson, runbook, or a word of your own. At most 500 characters. */
  memoryType?: MemoryType;
  /** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
  sourceRefs?: SourceRefs;
  /** The runtime that wrote it */
  sourceId?: string;
  /** How sure it is. 0 to 1. */
  confidence?: number;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** A project that it is about. At most 500 characters. */
  projectId?: Link;
  /** A goal that it is about. At most 500 characters. */
  goalId?: Link;
  /** A contact that it is about. At most 500 characters. */
  contactId?: Link;
  /** A skill that it is about: a built-in's slug or a user skill's id. At most 500 characters. */
  skillId?: Link;
  /** Memories of one thread are neighbours, in write order. At most 500 characters. */
  threadId?: Id;
  /** Who said it. At most 500 characters. */
  speaker?: Line;
  /** When it happened. At most 50 characters. */
  occurredAt?: Time;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type WriteMemoryOutput = Memory;

/** Change a memory's wording, provenance or review status. Earlier wording is kept. If it was wrong, correct it instead. */
export interface UpdateMemoryInput {
  /** The memory's key or id. At most 500 characters. */
  key: Key;
  /** What to remember. At most 1000000 characters. */
  content?: Content;
  /** fact (the default), decision, preference, lesson, runbook, or a word of your own. At most 500 characters. */
  memoryType?: MemoryType;
  /** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
  sourceRefs?: SourceRefs;
  /** The runtime that wrote it */
  sourceId?: string;
  /** How sure it is. 0 to 1. */
  confidence?: number;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** A project that it is about. At most 500 characters. */
  projectId?: Link;
  /** A goal that it is about. At most 500 characters. */
  goalId?: Link;
  /** A contact that it is about. At most 500 characters. */
  contactId?: Link;
  /** A skill that it is about: a built-in's slug or a user skill's id. At most 500 characters. */
  skillId?: Link;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type UpdateMemoryOutput = Memory;

/** Replace a wrong or outdated memory with a new one. The old one is kept, hidden. */
export interface CorrectMemoryInput {
  /** The old memory's key. At most 500 characters. */
  targetSlug: Key;
  /** What to remember. At most 1000000 characters. */
  content: Content;
  /** Why the old one no longer holds */
  reason: Text;
  /** Whether the world changed, the memory was wrong, or this is a test. Default memory_wrong. */
  reasonClass?: ReasonClass;
  /** By default the old key with -correction added. At most 500 characters. */
  key?: Key;
  /** fact (the default), decision, preference, lesson, runbook, or a word of your own. At most 500 characters. */
  memoryType?: MemoryType;
  /** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
  sourceRefs?: SourceRefs;
  /** The runtime that wrote it */
  sourceId?: string;
  /** How sure it is. 0 to 1. */
  confidence?: number;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The session that found this. At most 500 characters. */
  assertedBySessionId?: Id;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type CorrectMemoryOutput = Memory;

/** Merge memories that say the same in nearly the same words. Provenance is kept and nothing is deleted. dryRun previews. */
export interface ConsolidateMemoryInput {
  /** Only show what would be merged */
  dryRun?: boolean;
  /** The share of the fuller memory's words that the other must have. 0.5 to 1; default 0.75. */
  threshold?: number;
  /** fact (the default), decision, preference, lesson, runbook, or a word of your own. At most 500 characters. */
  memoryType?: MemoryType;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface ConsolidateMemoryOutput {
  dryRun: boolean;
  examined: number;
  mergedCount: number;
  groupCount: number;
  /** As many as fit */
  groups: {
    /** The memory that stays */
    key: string;
    content: string;
    merged: {
      key: string;
      content: string;
    }[];
  }[];
}

/** Set what is true right now of a live thing, such as a PR, branch or deployment. It replaces that subject's earlier state. */
export interface RecordStateInput {
  /** The thing. At most 500 characters. */
  subject: Line;
  /** Its present state. At most 1000000 characters. */
  content: Content;
  /** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
  sourceRefs?: SourceRefs;
  /** The runtime that wrote it */
  sourceId?: string;
  /** How sure it is. 0 to 1. */
  confidence?: number;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** A project that it is about. At most 500 characters. */
  projectId?: Link;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type RecordStateOutput = Memory;

/** The current state of every subject, or of one with its history. */
export interface GetStateInput {
  /** One thing. At most 500 characters. */
  subject?: Line;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface GetStateOutput {
  states: Memory[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Erase a memory for good, with its history and index entries. For a secret stored by mistake. */
export interface ForgetInput {
  /** The memory's key or id. At most 500 characters. */
  key: Key;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface ForgetOutput {
  /** The keys that are gone */
  erased: string[];
  message: string;
}

/** Create a plan, a versioned document, with its first version. */
export interface PlanCreateInput {
  /** Its title. At most 500 characters. */
  title: Line;
  /** What it is about */
  summary?: string;
  /** A plan's status */
  status?: PlanStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The document, in Markdown. At most 2000000 characters; default "". */
  body?: PlanBody;
  /** Its stable name; by default made from the title. At most 500 characters. */
  planSlug?: Line;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type PlanCreateOutput = Plan;

/** List plans, newest first. */
export interface PlanListInput {
  /** A plan's status */
  status?: PlanStatus;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface PlanListOutput {
  plans: Plan[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** A plan with the body of its current version, or of the one named. */
export interface PlanGetInput {
  /** The plan's id or planSlug. At most 500 characters. */
  planId: PlanId;
  /** A version's id. At most 500 characters. */
  versionId?: Id;
  /** Or its number. 1 to 1000000000. */
  version?: number;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface PlanGetOutput {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  title: string;
  /** What it is about */
  summary?: string;
  /** A plan's status */
  status?: PlanStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  planSlug: string;
  currentVersionId: string;
  versionCount: number;
  currentVersion?: PlanVersion;
  requestedVersion?: PlanVersion;
}

/** Change a plan's title, summary or status. The body changes only by a new version. */
export interface PlanUpdateInput {
  /** The plan's id or planSlug. At most 500 characters. */
  planId: PlanId;
  /** Its title. At most 500 characters. */
  title?: Line;
  /** What it is about */
  summary?: string;
  /** A plan's status */
  status?: PlanStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type PlanUpdateOutput = Plan;

/** Append a whole new body. It becomes current unless makeCurrent is false. */
export interface PlanAddVersionInput {
  /** The plan's id or planSlug. At most 500 characters. */
  planId: PlanId;
  /** The document, in Markdown. At most 2000000 characters. */
  body: PlanBody;
  /** What changed */
  changeNote?: string;
  /** Who wrote it. At most 500 characters. */
  author?: Line;
  /** Move currentVersionId to it. Default true. */
  makeCurrent?: boolean;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type PlanAddVersionOutput = PlanVersion;

/** Choose a plan's current version, by id or number. */
export interface PlanMarkCurrentInput {
  /** The plan's id or planSlug. At most 500 characters. */
  planId: PlanId;
  /** A version's id. At most 500 characters. */
  versionId?: Id;
  /** Or its number. 1 to 1000000000. */
  version?: number;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type PlanMarkCurrentOutput = Plan;

/** List a plan's versions without their bodies, newest first. */
export interface PlanListVersionsInput {
  /** The plan's id or planSlug. At most 500 characters. */
  planId: PlanId;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface PlanListVersionsOutput {
  versions: PlanVersion[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Link a plan to a record of this workspace, or to something outside it. */
export interface PlanAddLinkInput {
  /** The plan's id or planSlug. At most 500 characters. */
  planId: PlanId;
  /** The first six are records of this workspace */
  targetType: TargetType;
  /** The record's id, or the address, name or hash. At most 500 characters. */
  targetId: Id;
  /** Such as implements or blocks. At most 100 characters; default related. */
  relation?: Line;
  /** Words to show */
  label?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type PlanAddLinkOutput = PlanLink;

/** List a plan's links, newest first. */
export interface PlanListLinksInput {
  /** The plan's id or planSlug. At most 500 characters. */
  planId: PlanId;
  /** The first six are records of this workspace */
  targetType?: TargetType;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface PlanListLinksOutput {
  links: PlanLink[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Start a session, to log events in. */
export interface OpenSessionInput {
  /** Where the conversation is, such as cli or telegram. At most 500 characters; default mcp. */
  channel?: Line;
  /** The model at work. At most 500 characters. */
  model?: Line;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type OpenSessionOutput = Session;

/** Note a topic, decision, action or follow-up in an open session. */
export interface LogSessionEventInput {
  /** The session. At most 500 characters. */
  sessionId: Id;
  /** Something that happened */
  event: SessionEvent;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface LogSessionEventOutput {
  id: string;
  sessionId: string;
  type: string;
  timestamp: string;
}

/** End a session. Its summary is built from its events, and becomes a searchable memory. */
export interface CloseSessionInput {
  /** The session. At most 500 characters. */
  sessionId: Id;
  /** Words to open the summary with */
  summary?: string;
  /** Events not yet logged. At most 1000 items. */
  events?: SessionEvents;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type CloseSessionOutput = Session;

/** Log finished work in one call, with no session to open and close. */
export interface LogSessionInput {
  /** What was done */
  summary: Text;
  /** When; by default now. At most 50 characters. */
  date?: Time;
  /** Events not yet logged. At most 1000 items. */
  events?: SessionEvents;
  /** Where the conversation is, such as cli or telegram. At most 500 characters; default mcp. */
  channel?: Line;
  /** The model at work. At most 500 characters. */
  model?: Line;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type LogSessionOutput = Session;

/** List built-in and user skills without their instructions, and whether each is enabled here. */
export interface ListSkillsInput {
  /** Where it comes from */
  source?: SkillSource;
  /** Imported skills start as drafts */
  status?: SkillStatus;
  /** Only those that are, or are not, enabled */
  enabled?: boolean;
  /** The only view. Default manifest. */
  view?: "manifest";
  /** The most rows to give. 1 to 100; default 50. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface ListSkillsOutput {
  skills: Skill[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** A skill's instructions, with the lessons learned from it. */
export interface GetSkillInput {
  /** A skill's id or slug. At most 500 characters. */
  skillId: SkillId;
  /** Where it comes from */
  source?: SkillSource;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type GetSkillOutput = Skill;

/** Write a skill of your own. Bind it to enable it. */
export interface CreateSkillInput {
  /** Its name. At most 500 characters. */
  name: Line;
  /** What it is for */
  description?: string;
  /** How to do it, in Markdown. At most 1000000 characters. */
  instructions: Text;
  /** When to use it */
  triggerRules?: string[];
  /** Its group */
  category?: string;
  /** Imported skills start as drafts */
  status?: SkillStatus;
  /** By default made from the name. At most 500 characters. */
  skillSlug?: Line;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type CreateSkillOutput = Skill;

/** Change a user skill. */
export interface UpdateSkillInput {
  /** A skill's id or slug. At most 500 characters. */
  skillId: SkillId;
  /** Its name. At most 500 characters. */
  name?: Line;
  /** What it is for */
  description?: string;
  /** How to do it, in Markdown. At most 1000000 characters. */
  instructions?: Text;
  /** When to use it */
  triggerRules?: string[];
  /** Its group */
  category?: string;
  /** Imported skills start as drafts */
  status?: SkillStatus;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type UpdateSkillOutput = Skill;

/** Import SKILL.md or JSON texts, all or none. They arrive as unbound drafts. */
export interface ImportSkillsInput {
  /** The texts. At most 200 items. */
  skills: {
    /** At most 1000000 characters. */
    content: string;
    /** Used if the text names none. At most 500 characters. */
    name?: Line;
  }[];
  /** Overwrite a user skill that has the same slug */
  replace?: boolean;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface ImportSkillsOutput {
  /** New or replaced */
  imported: number;
  unchanged: number;
  /** As many as fit */
  skills: Skill[];
}

/** Enable or disable a skill in this workspace. Enabling a draft makes it active. */
export interface BindSkillInput {
  /** A skill's id or slug. At most 500 characters. */
  skillId: SkillId;
  /** Whether it is offered. Default true. */
  enabled?: boolean;
  /** Settings for this workspace */
  config?: {
    [k: string]: unknown;
  };
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type BindSkillOutput = Skill;

/** Record a lesson from applying a skill; get_skill shows it. */
export interface WriteSkillMemoryInput {
  /** A skill's id or slug. At most 500 characters. */
  skillId: SkillId;
  /** What to remember. At most 1000000 characters. */
  content: Content;
  /** A memory's stable name, kept as written. At most 500 characters. */
  key?: Key;
  /** Where it came from. A memory that cites a local file is marked stale once the file changes. At most 100 items. */
  sourceRefs?: SourceRefs;
  /** The runtime that wrote it */
  sourceId?: string;
  /** How sure it is. 0 to 1. */
  confidence?: number;
  /** needs_review asks a person to look */
  reviewStatus?: ReviewStatus;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type WriteSkillMemoryOutput = Memory;

/** Put a task on the board. A repeat with the same idempotencyKey returns the first. */
export interface TaskCreateInput {
  /** What is to be done. At most 500 characters. */
  title: Line;
  /** More about it */
  description?: string;
  /** How urgent it is */
  priority?: Priority;
  /** What runs it */
  executor?: Executor;
  /** The executor's own name for it */
  executorRef?: string;
  /** The task that it is part of. At most 500 characters. */
  parentTaskId?: Link;
  /** Its goal. At most 500 characters. */
  goalId?: Link;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** The persona that should do it. At most 500 characters. */
  personaSlug?: Link;
  /** It cannot be claimed before this. At most 50 characters. */
  scheduledFor?: Time;
  /** It cannot be claimed until these are done. At most 1000 items. */
  dependsOnTaskIds?: Id[];
  /** Makes a retry harmless. At most 500 characters. */
  idempotencyKey?: Id;
  /** Used as the key if there is no idempotencyKey. At most 500 characters. */
  requestId?: Id;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskCreateOutput = Task;

/** A task with its latest events. visibility keeps only what that audience may see. */
export interface TaskGetInput {
  /** The task. At most 500 characters. */
  taskId: TaskId;
  /** The audience that the reply is for. Default internal. */
  visibility?: Visibility;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface TaskGetOutput {
  id: string;
  createdAt: string;
  updatedAt?: string;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  fullLength?: number;
  title: string;
  /** More about it */
  description?: string;
  /** How urgent it is */
  priority?: Priority;
  /** What runs it */
  executor?: Executor;
  /** The executor's own name for it */
  executorRef?: string;
  /** The task that it is part of. At most 500 characters. */
  parentTaskId?: Link;
  /** Its goal. At most 500 characters. */
  goalId?: Link;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** The persona that should do it. At most 500 characters. */
  personaSlug?: Link;
  /** It cannot be claimed before this. At most 50 characters. */
  scheduledFor?: Time;
  /** It cannot be claimed until these are done. At most 1000 items. */
  dependsOnTaskIds?: Id[];
  /** Where the work stands */
  lastSummary?: string;
  /** What holds it up */
  blocker?: string;
  /** Its git branch */
  branch?: string;
  /** Its working folder */
  worktreePath?: string;
  /** Its pull request */
  prUrl?: string;
  /** Its latest commit */
  headCommit?: string;
  /** A task's status */
  status: TaskStatus;
  /** How often it has been claimed */
  attempt: number;
  operatorPriority?: number;
  claimable?: boolean;
  /** Dependencies that are not done */
  waitingOn?: number;
  leaseOwner?: string;
  leaseExpiresAt?: string;
  leaseExpired?: boolean;
  idempotencyKey?: string;
  closedAt?: string;
  /** Oldest first; the cursor leads to earlier ones */
  events: TaskEvent[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** List tasks, newest first. */
export interface TaskListInput {
  /** A task's status */
  status?: TaskStatus;
  /** What runs it */
  executor?: Executor;
  /** Only its subtasks. At most 500 characters. */
  parentTaskId?: Id;
  /** Only this persona's. At most 500 characters. */
  personaSlug?: Id;
  /** Only this project's. At most 500 characters. */
  projectId?: Id;
  /** Only this goal's. At most 500 characters. */
  goalId?: Id;
  /** Only tasks that can, or cannot, be claimed now */
  claimable?: boolean;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface TaskListOutput {
  tasks: Task[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Change a task. Any status but running releases its lease; ready reopens a failed or cancelled one. */
export interface TaskUpdateInput {
  /** The task. At most 500 characters. */
  taskId: TaskId;
  /** From the claim. Needed while the lease is live. At most 500 characters. */
  leaseToken?: LeaseToken;
  /** A task's status */
  status?: TaskStatus;
  /** What is to be done. At most 500 characters. */
  title?: Line;
  /** More about it */
  description?: string;
  /** How urgent it is */
  priority?: Priority;
  /** What runs it */
  executor?: Executor;
  /** The executor's own name for it */
  executorRef?: string;
  /** The task that it is part of. At most 500 characters. */
  parentTaskId?: Link;
  /** Its goal. At most 500 characters. */
  goalId?: Link;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** The persona that should do it. At most 500 characters. */
  personaSlug?: Link;
  /** It cannot be claimed before this. At most 50 characters. */
  scheduledFor?: Time;
  /** It cannot be claimed until these are done. At most 1000 items. */
  dependsOnTaskIds?: Id[];
  /** Where the work stands */
  lastSummary?: string;
  /** What holds it up */
  blocker?: string;
  /** Its git branch */
  branch?: string;
  /** Its working folder */
  worktreePath?: string;
  /** Its pull request */
  prUrl?: string;
  /** Its latest commit */
  headCommit?: string;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskUpdateOutput = Task;

/** Append an event to a task. A replay with the same eventKey adds nothing. */
export interface TaskLogEventInput {
  /** The task. At most 500 characters. */
  taskId: TaskId;
  /** What happened */
  type: "created" | "started" | "worker_update" | "blocked" | "steer" | "artifact" | "review" | "done" | "failed";
  /** The particulars */
  payload?: {
    [k: string]: unknown;
  };
  /** Who may see it, from the fewest to everyone. Default internal. */
  artifactVisibility?: Visibility;
  /** Makes a replay harmless. At most 500 characters. */
  eventKey?: EventKey;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskLogEventOutput = TaskEvent;

/** Give a task its final status, by default done. Needs leaseToken while a lease is live. */
export interface TaskCloseInput {
  /** The task. At most 500 characters. */
  taskId: TaskId;
  /** From the claim. Needed while the lease is live. At most 500 characters. */
  leaseToken?: LeaseToken;
  /** Only done frees the tasks that depend on it. Default done. */
  status?: "done" | "failed" | "cancelled";
  /** How it ended */
  summary?: string;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskCloseOutput = Task;

/** Send guidance to a task. Its holder gets it at the next renewal. */
export interface TaskSteerInput {
  /** The task. At most 500 characters. */
  taskId: TaskId;
  /** The guidance */
  message: Text;
  /** Data to go with it */
  detail?: {
    [k: string]: unknown;
  };
  /** Makes a replay harmless. At most 500 characters. */
  eventKey?: EventKey;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskSteerOutput = TaskEvent;

/** Cancel a task, whoever holds it. */
export interface TaskAbortInput {
  /** The task. At most 500 characters. */
  taskId: TaskId;
  /** Told to the holder */
  reason?: string;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskAbortOutput = Task;

/** Take the lease on a task and get its leaseToken. Without taskId, the best ready one. An expired lease frees its task. */
export interface TaskClaimInput {
  /** Who is claiming. At most 500 characters. */
  owner: Line;
  /** How long the lease lasts. 0.1 to 604800; default 300. */
  leaseSeconds?: LeaseSeconds;
  /** The task. At most 500 characters. */
  taskId?: TaskId;
  /** Only a task for this executor */
  executor?: Executor;
  /** Only a task for this persona. At most 500 characters. */
  personaSlug?: Id;
  /** A retry with it gets the same task. At most 500 characters. */
  idempotencyKey?: Id;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskClaimOutput = Lease;

/** Extend your lease, and get any new steering. */
export interface TaskRenewLeaseInput {
  /** The task. At most 500 characters. */
  taskId: TaskId;
  /** From the claim. Needed while the lease is live. At most 500 characters. */
  leaseToken: LeaseToken;
  /** By default as in the claim. 0.1 to 604800. */
  leaseSeconds?: LeaseSeconds;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskRenewLeaseOutput = Lease;

/** Move a task up or down the claim order. Higher goes first and outranks priority; 0 is normal. */
export interface TaskOperatorPriorityInput {
  /** The task. At most 500 characters. */
  taskId: TaskId;
  /** Its place. -1000000 to 1000000. */
  operatorPriority?: number;
  /** How urgent it is */
  priority?: Priority;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type TaskOperatorPriorityOutput = Task;

/** A whole workspace as one JSON Lines file, with its history and live leases. */
export interface ExportInput {
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type ExportOutput = Transferred;

/** Fill an empty workspace from an export of up to 512 MiB, all or nothing. */
export interface ImportInput {
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface ImportOutput {
  slug: string;
  /** Records, by table */
  counts: {
    [k: string]: number;
  };
  /** Whether the records got new ids, because the store already has theirs */
  newIds: boolean;
}

/** A digest of the workspace in under 4 KB: goals, live state, open tasks, recent memories, the last session. Call it first. */
export interface GetContextInput {
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface GetContextOutput {
  slug: string;
  workspace: {
    slug: string;
    /** False until the first write */
    exists: boolean;
    resolvedBy: "argument" | "environment" | "primary" | "default";
  };
  /** How many there are of what the lists sample */
  counts: {
    [k: string]: number;
  };
  goals: {
    id: string;
    title: string;
  }[];
  projects: {
    id: string;
    name: string;
  }[];
  state: {
    subject: string;
    content: string;
  }[];
  tasks: {
    id: string;
    title: string;
    status: string;
  }[];
  memories: {
    key: string;
    content: string;
    stale?: boolean;
  }[];
  skills: {
    slug: string;
    description: string;
  }[];
  lastSession?: {
    id: string;
    status: string;
    createdAt: string;
    summary?: string;
    followUps: string[];
  };
}

/** List the workspaces, or choose the primary one. Until then it is the first that was made. */
export interface WorkspacesInput {
  /** The slug to make primary. At most 500 characters. */
  primary?: Id;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface WorkspacesOutput {
  workspaces: {
    slug: string;
    isPrimary: boolean;
    createdAt: string;
  }[];
}

/** List goals, newest first. With goalId, that one in full. */
export interface ListGoalsInput {
  /** A goal's status */
  status?: GoalStatus;
  /** One goal. At most 500 characters. */
  goalId?: Id;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface ListGoalsOutput {
  goals: Goal[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Change a goal. Without goalId it creates one, and needs a title. */
export interface UpdateGoalInput {
  /** The goal to change. At most 500 characters. */
  goalId?: Id;
  /** What is to be achieved. At most 500 characters. */
  title?: Line;
  /** More about it */
  description?: string;
  /** A goal's status */
  status?: GoalStatus;
  /** How urgent it is */
  priority?: Priority;
  /** An ISO 8601 date or time; UTC unless it names a zone. At most 50 characters. */
  targetDate?: Time;
  /** Its project. At most 500 characters. */
  projectId?: Link;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type UpdateGoalOutput = Goal;

/** List projects, newest first. With projectId, that one in full. */
export interface GetProjectsInput {
  /** A project's status */
  status?: ProjectStatus;
  /** One project. At most 500 characters. */
  projectId?: Id;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface GetProjectsOutput {
  projects: Project[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Create a project. */
export interface CreateProjectInput {
  /** Its name. At most 500 characters. */
  name: Line;
  /** What it is */
  description?: string;
  /** A project's status */
  status?: ProjectStatus;
  /** Where its code is */
  repoUrl?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type CreateProjectOutput = Project;

/** Change a project. */
export interface UpdateProjectInput {
  /** The project. At most 500 characters. */
  projectId: Id;
  /** Its name. At most 500 characters. */
  name?: Line;
  /** What it is */
  description?: string;
  /** A project's status */
  status?: ProjectStatus;
  /** Where its code is */
  repoUrl?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type UpdateProjectOutput = Project;

/** List contacts, newest first. With contactId, that one in full. */
export interface GetContactsInput {
  /** Part of a name, role, organization or address. At most 500 characters. */
  query?: Line;
  /** One contact. At most 500 characters. */
  contactId?: Id;
  /** The most rows to give. 1 to 100; default 20. */
  limit?: number;
  /** The last reply's nextCursor. Matching ^\d{1,16}$. */
  cursor?: Cursor;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export interface GetContactsOutput {
  contacts: Contact[];
  /** Where the next page starts. Matching ^\d{1,16}$. */
  nextCursor?: Cursor;
}

/** Create a contact. */
export interface CreateContactInput {
  /** Their name. At most 500 characters. */
  name: Line;
  /** What they do */
  role?: string;
  /** For whom */
  organization?: string;
  /** Their address */
  email?: string;
  /** What to remember */
  notes?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type CreateContactOutput = Contact;

/** Change a contact. */
export interface UpdateContactInput {
  /** The contact. At most 500 characters. */
  contactId: Id;
  /** Their name. At most 500 characters. */
  name?: Line;
  /** What they do */
  role?: string;
  /** For whom */
  organization?: string;
  /** Their address */
  email?: string;
  /** What to remember */
  notes?: string;
  /** Data of your own. An update merges its keys */
  metadata?: Metadata;
  /** The workspace. By default KYNVER_AGENT_OS_SLUG, then the primary one, then ghost. At most 100 characters; matching ^[^\s/\\$]+$. */
  slug?: string;
}

export type UpdateContactOutput = Contact;
