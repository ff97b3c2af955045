// Generated from manifests/projects/. Change the manifest, then run `toolwright generate`.

/** Who is working. At most 255 characters. */
export type Agent = Line;

/** A remark on these tools, kept for the project's people. At most 2000 characters. */
export type AgentFeedback = string;

export type AuthTier = ("device-code" | "legacy-env" | "password-fallback" | "none");

export interface Cited {
  explicitlyReaffirmedLearningIds?: number[];
  missingCitedLearningIds?: number[];
}

/** Learnings that this confirms; they count as reviewed. At most 100 items. */
export type CitesLearningIds = RowIds;

export interface ContextAtClose {
  snapshotId: number;
  beforeSize: Size;
  afterSize: Size;
  nextStepsCleared: number;
  condensation?: {
    strategy: string;
    snapshotId: (number | null);
    reductionPercent: number;
    targetMet: boolean;
    message: string;
  };
}

export interface Dependency {
  fromId: string;
  toId: string;
  type: string;
}

export interface DependencyEnds {
  /** The mission that the link starts from */
  fromId: MissionId;
  /** The mission that it points to */
  toId: MissionId;
}

/** What supports it */
export type Evidence = {
  /** Its kind, such as commit or url */
  type: Text;
  /** Its hash, address or id */
  id: Text;
}[];

/** How far the master context lags behind finished work */
export interface Freshness {
  contextId: string;
  contextUpdatedAt: (string | null);
  latestMissionCompletionAt: (string | null);
  latestSessionCompletionAt: (string | null);
  latestActivityAt: (string | null);
  lagDays: number;
  isStale: boolean;
  staleThresholdDays: number;
}

/** At most 255 characters. */
export type Line = Text;

export interface MissionBrief {
  id: string;
  name: string;
  status: string;
  sprintId: (string | null);
}

export interface MissionDetails {
  /** What it should achieve */
  objective?: string;
  /** Background, as text or an object */
  context?: (string | {
    [k: string]: unknown;
  });
  /** How to tell that it is done */
  successCriteria?: string[];
  /** What it produces */
  deliverables?: string[];
  /** Documents to read first */
  referenceDocs?: string[];
  /** Fields of your own */
  domainFields?: {
    [k: string]: unknown;
  };
  /** Free notes */
  notes?: string;
}

/** A mission's id, such as s12-m06 */
export type MissionId = Text;

/** A mission's state */
export type MissionStatus = ("Queued" | "Current" | "In Progress" | "Blocked" | "Completed" | "Dropped" | "Deferred");

export interface MissionSummary {
  id: string;
  name: string;
  status: string;
  objective: (string | null);
  successCriteria: (string[] | null);
  deliverables: (string[] | null);
  notes: (string | null);
  /** Set when text was shortened; `show` gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
}

/** The page to return. 1 to 1000000; default 1. */
export type Page = number;

export interface PageInput {
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** Rows on a page. 1 to 100; default 20. */
  pageSize?: PageSize;
}

/** Rows on a page. 1 to 100; default 20. */
export type PageSize = number;

export interface Paging {
  totalCount: number;
  page: number;
  pageSize: number;
  hasMore: boolean;
}

export interface Previewed {
  /** Set when text was shortened; `show` gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
}

/** The project's folder. By default the project around the working directory */
export type ProjectRoot = Text;

/** The tier, which decides what onboarding shows */
export type ProjectType = ("general" | "managed" | "build");

export interface QueueItem {
  id: string;
  name: string;
  status: string;
  objective: (string | null);
  successCriteria: (string[] | null);
  deliverables: (string[] | null);
  notes: (string | null);
  /** Set when text was shortened; `show` gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
  sprint: (SprintProgress | null);
}

export interface RegistryCheck {
  validations: {
    projectRoot: string;
    name: string;
    /** `stale` is a folder with no database; `missing` is no folder */
    status: ("active" | "stale" | "missing");
    message: string;
  }[];
  summary: {
    total: number;
    active: number;
    stale: number;
    missing: number;
  };
  /** The roots that were taken off the registry */
  pruned: string[];
}

/** 1 to 9007199254740991. */
export type RowId = number;

/** At most 100 items. */
export type RowIds = RowId[];

/** A session's id, such as PS-2027-01-02-001 */
export type SessionId = Text;

/** The kind of session */
export type SessionType = ("onboarding" | "planning" | "review" | "research" | "check-in" | "custom");

export interface Size {
  sizeBytes: number;
  sizeKb: number;
  limitKb: number;
  warningThresholdPercent: number;
  usagePercent: number;
  nearLimit: boolean;
}

export interface Sizes {
  masterContext: Size;
  projectContext: Size;
  totalSizeKb: number;
  totalSizeBytes: number;
}

export interface SprintDetails {
  /** What it is about */
  focus?: string;
  /** Planned, Active, Completed, Archived, or a word of your own */
  status?: SprintStatus;
  /** An ISO 8601 date or time */
  startDate?: string;
  /** An ISO 8601 date or time */
  endDate?: string;
}

export interface SprintHeader {
  id: string;
  title: string;
  focus: (string | null);
  status: (string | null);
  startDate: (string | null);
  endDate: (string | null);
}

/** A sprint's id, such as sprint-12 */
export type SprintId = Text;

export interface SprintLabel {
  id: string;
  title: string;
  focus: (string | null);
  status: (string | null);
}

export interface SprintProgress {
  id: string;
  title: string;
  focus: (string | null);
  status: (string | null);
  totalMissions: number;
  completedMissions: number;
}

export interface SprintRow {
  id: string;
  title: string;
  focus: (string | null);
  status: (string | null);
  startDate: (string | null);
  endDate: (string | null);
  /** Set when text was shortened; `show` gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
  totalMissions: number;
  completedMissions: number;
  blockedMissions: number;
  /** Current and In Progress */
  activeMissions: number;
  /** Dropped and Deferred */
  parkedMissions: number;
  decisionsCount: number;
}

/** Planned, Active, Completed, Archived, or a word of your own */
export type SprintStatus = string;

export interface Staleness {
  staleDecisions: number;
  staleLearnings: number;
  /** Age in sprints */
  threshold: number;
}

export interface SuggestedAction {
  action: string;
  command: string;
  /** Lowest first */
  priority: number;
}

/** The size to condense to, as a percentage of the context's limit. 1 to 100; default 60. */
export type TargetSizePercent = number;

export type Text = string;

/** An ISO 8601 date or time; UTC unless it names a zone */
export type Time = Text;

export interface Envelope {
  /** The project that the call worked on */
  projectRoot?: string;
  /** How it was chosen: projectRoot, --project-root, CMOS_PROJECT_ROOT, CLAUDE_PROJECT_DIR, the working directory, or the registry */
  resolvedBy?: ("explicit" | "option" | "env" | "client" | "cwd" | "registry-default");
  /** True when nothing was kept */
  dryRun?: boolean;
  /** Things to know that did not stop the call */
  warnings?: string[];
  /** Fields from which stray tool-call markup was cut */
  sanitizedFields?: {
    field: string;
    reason: string;
  }[];
}

/** List missions, latest sprint first. */
export interface MissionListInput {
  /** A mission's state */
  status?: MissionStatus;
  /** A sprint's id, such as sprint-12 */
  sprintId?: SprintId;
  /** Rows on a page. 1 to 100; default 20. */
  limit?: PageSize;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MissionListOutput {
  missions: {
    id: string;
    name: string;
    status: string;
    objective: (string | null);
    successCriteria: (string[] | null);
    deliverables: (string[] | null);
    notes: (string | null);
    /** Set when text was shortened; `show` gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
    sprintId: (string | null);
    completedAt: (string | null);
  }[];
  totalCount: number;
  hasMore: boolean;
  filters: {
    status: (string | null);
    sprintId: (string | null);
    limit: number;
  };
}

/** One mission in full, with its dependencies. */
export interface MissionShowInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MissionShowOutput {
  id: string;
  name: string;
  status: string;
  objective: (string | null);
  context: (string | null);
  successCriteria: (unknown[] | null);
  deliverables: (unknown[] | null);
  referenceDocs: (unknown[] | null);
  domainFields: ({
    [k: string]: unknown;
  } | null);
  notes: (string | null);
  completedAt: (string | null);
  createdAt: (string | null);
  startedAt: (string | null);
  updatedAt: (string | null);
  metadata: ({
    [k: string]: unknown;
  } | null);
  sprint: (SprintLabel | null);
  dependencies: Dependency[];
}

/** The work queue: what is running, what is next, and what to do now. */
export interface MissionStatusInput {
  /** Also list blocked missions. Default false. */
  includeBlocked?: boolean;
  /** Queued missions to list. 1 to 50; default 5. */
  queuedLimit?: number;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MissionStatusOutput {
  activeSprint: (SprintProgress | null);
  inProgress: QueueItem[];
  current: QueueItem[];
  queued: QueueItem[];
  blocked: (QueueItem[] | null);
  /** The counts cover all missions, also where a list was shortened */
  summary: {
    activeCount: number;
    queuedCount: number;
    blockedCount: number;
    nextAction: string;
  };
}

/** Add a mission to a sprint. */
export interface MissionAddInput {
  /** A mission's id, such as s12-m06. At most 255 characters. */
  missionId: MissionId;
  /** Its title */
  name: Text;
  /** A sprint's id, such as sprint-12 */
  sprintId: SprintId;
  /** A mission's state. Default Queued. */
  status?: MissionStatus;
  /** What it should achieve */
  objective?: string;
  /** Background, as text or an object */
  context?: (string | {
    [k: string]: unknown;
  });
  /** How to tell that it is done */
  successCriteria?: string[];
  /** What it produces */
  deliverables?: string[];
  /** Documents to read first */
  referenceDocs?: string[];
  /** Fields of your own */
  domainFields?: {
    [k: string]: unknown;
  };
  /** Free notes */
  notes?: string;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionAddOutput {
  id: string;
  name: string;
  sprintId: string;
  status: string;
  message: string;
  mission: {
    [k: string]: unknown;
  };
}

/** Replace some fields of a mission. A change of status follows the usual transitions. */
export interface MissionUpdateInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** The new values */
  fields: {
    /** Its title */
    name?: Text;
    /** A mission's state */
    status?: MissionStatus;
    /** What it should achieve */
    objective?: string;
    /** Background, as text or an object */
    context?: (string | {
      [k: string]: unknown;
    });
    /** How to tell that it is done */
    successCriteria?: string[];
    /** What it produces */
    deliverables?: string[];
    /** Documents to read first */
    referenceDocs?: string[];
    /** Fields of your own */
    domainFields?: {
      [k: string]: unknown;
    };
    /** Free notes */
    notes?: string;
    /** Data for other tools */
    metadata?: {
      [k: string]: unknown;
    };
  };
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionUpdateOutput {
  missionId: string;
  updatedFields: string[];
  message: string;
  previousStatus?: string;
  currentStatus?: string;
}

/** Link two missions: "from Requires to". A link informs; it does not stop a transition. A cycle is refused. */
export interface MissionDependsInput {
  /** The mission that the link starts from */
  fromId: MissionId;
  /** The mission that it points to */
  toId: MissionId;
  /** How the first relates to the second. Default Requires. */
  type?: ("Blocks" | "Requires" | "Enables");
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionDependsOutput {
  fromId: string;
  toId: string;
  type: string;
  message: string;
}

/** Remove a link between two missions. Its record stays, marked as deleted. */
export interface MissionUndependsInput {
  /** The mission that the link starts from */
  fromId: MissionId;
  /** The mission that it points to */
  toId: MissionId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionUndependsOutput {
  fromId: string;
  toId: string;
  type: string;
  message: string;
}

/** Where the project stands and what to do next, in under 4 KB. Call it first. */
export interface AgentOnboardInput {
  /** A remark on these tools, kept for the project's people. At most 2000 characters. */
  agentFeedback?: AgentFeedback;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface AgentOnboardOutput {
  project: {
    name: string;
    description: (string | null);
    status: (string | null);
    projectType: string;
  };
  /** True with no database, or with no work recorded in it */
  freshProject: boolean;
  currentSprint: (SprintLabel | null);
  activeSession: ({
    id: string;
    type: string;
    title: string;
    startedAt: string;
    captureCount: number;
  } | null);
  pendingMissions: MissionBrief[];
  blockedMissions: MissionBrief[];
  recentDecisions: {
    id: number;
    decision: string;
    domain: (string | null);
    createdAt: string;
    /** Unless active */
    status?: string;
  }[];
  nextSteps: string[];
  lastSession: ({
    id: string;
    title: string;
    summary: (string | null);
    completedAt: (string | null);
    openItems?: {
      id: number;
      content: string;
    }[];
    decisions?: string[];
    nextSteps?: string[];
  } | null);
  suggestedActions: SuggestedAction[];
  sessionStats?: {
    totalSessions: number;
    lastActivity: (string | null);
  };
  contextSizes?: Sizes;
  /** How far the master context lags behind finished work */
  contextFreshness?: Freshness;
  staleness?: Staleness;
  orphans?: {
    orphanedSprints: {
      id: string;
      title: string;
    }[];
    orphanedMissions: {
      id: string;
      name: string;
      reason: string;
    }[];
    staleSessions: {
      id: string;
      title: string;
      hoursActive: number;
    }[];
    totalOrphans: number;
  };
  /** Onboarding never waits for a dashboard */
  messaging: null;
  syncHealth: null;
  authState?: {
    authTier: AuthTier;
  };
  projectIdentity?: {
    project_id: string;
    cmos_address: string;
  };
  serverHealth?: {
    version: string;
  };
  tierConfig?: {
    tier: string;
    guide: string;
  };
  tierSelectionPrompt?: string;
  firstSessionPrompt?: string;
  sprintZeroReady?: boolean;
  sprintZeroContext?: string;
  /** The newest daily backup, when the database has gone */
  backup?: {
    snapshotId: string;
    createdAt: string;
    path: string;
  };
  /** How many entries each part lost to the size limit */
  omitted?: {
    [k: string]: number;
  };
  feedbackId?: number;
}

/** The project's dashboard address and sign-in state. */
export interface StatusInput {
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface StatusOutput {
  /** `local-only` until the project has an address */
  cmos_address: string;
  dashboard_url: (string | null);
  auth_tier: AuthTier;
  last_sync_at: (string | null);
  last_delivery_observed_at: (string | null);
}

/** Create a project's database and register it. Run again, it keeps what is there. */
export interface ProjectInitInput {
  /** An existing folder */
  projectRoot: Text;
  /** By default the folder's name. At most 255 characters. */
  projectName?: Line;
  /** By default a random UUID. At most 255 characters. */
  projectId?: Line;
  /** The tier, which decides what onboarding shows */
  projectType?: ProjectType;
  /** The project's id in TraceLab. At most 255 characters. */
  tracelabProjectId?: Line;
  /** A first sprint, starting today */
  initialSprint?: {
    /** At most 255 characters. */
    id: Line;
    title: Text;
    focus?: string;
    /** Planned, Active, Completed, Archived, or a word of your own. Default Active. */
    status?: SprintStatus;
  };
  /** First missions */
  initialMissions?: {
    /** At most 255 characters. */
    id: Line;
    name: Text;
    /** A sprint's id, such as sprint-12 */
    sprintId: SprintId;
    objective?: string;
    successCriteria?: string[];
    deliverables?: string[];
    /** Default Queued. */
    status?: ("Queued" | "Current");
  }[];
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ProjectInitOutput {
  cmosDirectory: string;
  databasePath: string;
  isNewProject: boolean;
  projectId: string;
  projectName: string;
  schemaVersion: string;
  created: {
    directories: string[];
    files: string[];
  };
  sprintCreated?: string;
  missionsCreated?: string[];
}

/** Put an existing project on the registry. */
export interface ProjectRegisterInput {
  /** The project's folder */
  projectRoot: Text;
  /** By default the name that it has on the registry, or the folder's. At most 255 characters. */
  name?: Line;
  /** Use it for calls made outside any project or git repository */
  setAsDefault?: boolean;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ProjectRegisterOutput {
  projectRoot: string;
  name: string;
  isDefault: boolean;
  wasAlreadyRegistered: boolean;
  registeredAt: string;
  metadataRepaired: boolean;
  message: string;
}

/** List the registered projects. It never changes the registry. */
export interface ProjectListInput {
  /** Also check each project, as `validate` does */
  validate?: boolean;
  /** Has no effect here; use the `prune` action */
  prune?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface ProjectListOutput {
  projects: {
    projectRoot: string;
    name: string;
    isDefault: boolean;
    dbExists: boolean;
    registeredAt: (string | null);
    lastAccessedAt: (string | null);
  }[];
  missingCount: number;
  summary: {
    total: number;
    active?: number;
    stale?: number;
    missing?: number;
  };
  registryPath: string;
  /** With `validate` */
  validations?: {
    [k: string]: unknown;
  }[];
}

/** Take a project off the registry. Its files stay. */
export interface ProjectUnregisterInput {
  /** The registered folder, which need not exist any more */
  projectRoot: Text;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ProjectUnregisterOutput {
  projectRoot: string;
  wasDefault: boolean;
  message: string;
}

/** Check that each registered project still has its database. */
export interface ProjectValidateInput {
  /** Also take those that have none off the registry */
  prune?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export type ProjectValidateOutput = RegistryCheck;

/** Take projects that have no database off the registry. */
export interface ProjectPruneInput {
  /** Implied by this action */
  prune?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export type ProjectPruneOutput = RegistryCheck;

/** Set the project's tier. */
export interface ProjectUpdateInput {
  /** The tier, which decides what onboarding shows */
  projectType: ProjectType;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ProjectUpdateOutput {
  updated: {
    project_type: string;
  };
}

/** Open missions and active sessions across the registered projects. */
export interface ProjectSweepInput {
  /** Only these projects, by name or folder */
  instances?: Text[];
  /** Only items in these states */
  statusFilter?: Text[];
  /** Only items of this kind */
  itemType?: ("mission" | "session");
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface ProjectSweepOutput {
  items: {
    project: string;
    projectRoot: string;
    itemType: string;
    id: string;
    name: string;
    status: string;
    sprintId: (string | null);
  }[];
  totalCount: number;
  /** More items match than fit; narrow the filters */
  hasMore: boolean;
  projectsSwept: number;
}

/** List sessions, newest first. With `sessionId` it gives that one in full, captures included. */
export interface SessionListInput {
  /** Only sessions in this state */
  status?: ("active" | "completed" | "canceled");
  /** The kind of session */
  type?: SessionType;
  /** A sprint's id, such as sprint-12 */
  sprintId?: SprintId;
  /** A session's id, such as PS-2027-01-02-001 */
  sessionId?: SessionId;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** Rows on a page. 1 to 100; default 20. */
  pageSize?: PageSize;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface SessionListOutput {
  sessions: {
    id: string;
    type: string;
    title: string;
    status: string;
    startedAt: string;
    completedAt: (string | null);
    agent: (string | null);
    summary: (string | null);
    captureCount: number;
    sprintId: (string | null);
    /** With `sessionId`: one page of its captures, which the paging fields then describe */
    captures?: {
      [k: string]: unknown;
    }[];
    /** Set when text was shortened; `show` gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  totalCount: number;
  page: number;
  pageSize: number;
  hasMore: boolean;
  filters: {
    status: (string | null);
    type: (string | null);
    sprintId: (string | null);
  };
}

/** Open a session. One that was opened implicitly, or has been idle for 12 hours, is closed first. */
export interface SessionStartInput {
  /** What the session is for. At most 255 characters. */
  title: Line;
  /** The kind of session. Default planning. */
  type?: SessionType;
  /** Who is working. At most 255 characters; default assistant. */
  agent?: Agent;
  /** By default the open sprint */
  sprintId?: SprintId;
  /** Copy newly finished work into the master context. Default true. */
  autoRefreshMasterContext?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface SessionStartOutput {
  sessionId: string;
  type: string;
  title: string;
  startedAt: string;
  agent: string;
  sprintId: (string | null);
  sprintAutoTagged: boolean;
  contextAutoRefresh: {
    enabled: boolean;
    refreshed: boolean;
    missionsAdded: number;
    sprintsAdded: number;
    snapshotId: (number | null);
  };
  /** How far the master context lags behind finished work */
  contextFreshness: Freshness;
  message: string;
}

/** Note a decision, learning, constraint, piece of context or next step. With no session open, one is opened. */
export interface SessionCaptureInput {
  /** What to remember */
  content: Text;
  /** What kind of note it is. Default context. */
  category?: ("decision" | "learning" | "constraint" | "context" | "next-step");
  /** Why, or where it came up */
  context?: string;
  /** By default the active session */
  sessionId?: SessionId;
  /** The mission that it belongs to */
  missionId?: MissionId;
  /** What supports it */
  evidence?: Evidence;
  /** Learnings that this confirms; they count as reviewed. At most 100 items. */
  citesLearningIds?: CitesLearningIds;
  /** When a constraint stops applying */
  expiresAt?: Time;
  /** Who is working. At most 255 characters. */
  agent?: Agent;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface SessionCaptureOutput {
  sessionId: string;
  category: string;
  /** A preview of what was stored */
  content: string;
  timestamp: string;
  captureCount: number;
  message: string;
  missionId?: string;
  /** True when this call opened the session */
  implicitSession?: boolean;
  decisionId?: number;
  decisionExtractionCount?: number;
  decisionAlreadyExtracted?: boolean;
  evidenceStored?: boolean;
  learningId?: number;
  learningExtracted?: boolean;
  constraintExtracted?: boolean;
  explicitlyReaffirmedLearningIds?: number[];
  missingCitedLearningIds?: number[];
}

/** Close the session and fold its notes into the contexts. */
export interface SessionCompleteInput {
  /** What was done */
  summary: Text;
  /** By default the active session */
  sessionId?: SessionId;
  /** What should happen next */
  nextSteps?: Text[];
  /** Decisions not yet captured */
  decisions?: Text[];
  /** Learnings that this confirms; they count as reviewed. At most 100 items. */
  citesLearningIds?: CitesLearningIds;
  /** Who is working. At most 255 characters. */
  agent?: Agent;
  /** A remark on these tools, kept for the project's people. At most 2000 characters. */
  agentFeedback?: AgentFeedback;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface SessionCompleteOutput {
  sessionId: string;
  type: string;
  title: string;
  summary: string;
  completedAt: string;
  durationMinutes: number;
  captureCount: number;
  capturesByCategory: {
    [k: string]: number;
  };
  nextSteps: string[];
  nextStepsExtracted: number;
  decisionsExtracted: number;
  constraintsExtracted: number;
  aggregation: {
    capturesRouted: {
      [k: string]: number;
    };
    contextsUpdated: boolean;
    projectSnapshotId: (number | null);
    masterSnapshotId: (number | null);
    condensation: {
      projectArchivedSprints: string[];
      masterArchivedSprints: string[];
      projectArchiveSnapshotId: (number | null);
      masterArchiveSnapshotId: (number | null);
    };
  };
  message: string;
  feedbackId?: number;
  explicitlyReaffirmedLearningIds?: number[];
  missingCitedLearningIds?: number[];
}

/** List sprints with their counts, latest start first. */
export interface SprintListInput {
  /** Planned, Active, Completed, Archived, or a word of your own */
  status?: SprintStatus;
  /** Rows on a page. 1 to 100; default 20. */
  limit?: PageSize;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface SprintListOutput {
  sprints: SprintRow[];
  totalCount: number;
  hasMore: boolean;
  filters: {
    status: (string | null);
    limit: number;
  };
}

/** One sprint with its missions, running ones first. */
export interface SprintShowInput {
  /** A sprint's id, such as sprint-12 */
  sprintId: SprintId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface SprintShowOutput {
  id: string;
  title: string;
  focus: (string | null);
  status: (string | null);
  startDate: (string | null);
  endDate: (string | null);
  /** Set when text was shortened; `show` gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
  totalMissions: number;
  completedMissions: number;
  blockedMissions: number;
  /** Current and In Progress */
  activeMissions: number;
  /** Dropped and Deferred */
  parkedMissions: number;
  decisionsCount: number;
  /** Captured decisions that have no row of their own */
  sessionDecisionsCount: number;
  totalDecisionsCount: number;
  missions: {
    id: string;
    name: string;
    status: string;
    objective: (string | null);
    /** Set when text was shortened; `show` gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  /** Missions that did not fit; `cmos_mission list` pages through all */
  omittedMissions?: number;
}

/** Add a sprint. */
export interface SprintAddInput {
  /** A sprint's id, such as sprint-12. At most 255 characters. */
  sprintId: SprintId;
  /** Its title */
  title: Text;
  /** What it is about */
  focus?: string;
  /** Planned, Active, Completed, Archived, or a word of your own. Default Active. */
  status?: SprintStatus;
  /** An ISO 8601 date or time */
  startDate?: string;
  /** An ISO 8601 date or time */
  endDate?: string;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface SprintAddOutput {
  id: string;
  title: string;
  message: string;
}

/** Replace some fields of a sprint. An empty string clears one. */
export interface SprintUpdateInput {
  /** A sprint's id, such as sprint-12 */
  sprintId: SprintId;
  /** The new values */
  fields: {
    /** Its title */
    title?: Text;
    /** What it is about */
    focus?: string;
    /** Planned, Active, Completed, Archived, or a word of your own */
    status?: SprintStatus;
    /** An ISO 8601 date or time */
    startDate?: string;
    /** An ISO 8601 date or time */
    endDate?: string;
  };
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface SprintUpdateOutput {
  sprintId: string;
  updatedFields: string[];
  message: string;
}

/** Close a sprint that has no open missions. Its decisions and learnings stay active unless you archive them. */
export interface SprintCompleteInput {
  /** A sprint's id, such as sprint-12 */
  sprintId: SprintId;
  /** What the sprint achieved */
  summary: Text;
  /** How hard to shrink the contexts afterwards. Default none. */
  condensation?: ("none" | "conservative" | "auto" | "aggressive");
  /** The size to condense to, as a percentage of the context's limit. 1 to 100; default 60. */
  targetSizePercent?: TargetSizePercent;
  /** Archive its decisions and learnings, except evergreen ones. Default false. */
  archive?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface SprintCompleteOutput {
  sprintId: string;
  previousStatus: (string | null);
  currentStatus: string;
  summary: string;
  completedAt: string;
  readiness: {
    totalMissions: number;
    completedMissions: number;
    blockedMissions: number;
    skippedMissions: number;
    openMissions: number;
    parkedMissions: number;
    completedMissionIds: string[];
    blockedMissionIds: string[];
    skippedMissionIds: string[];
    openMissionIds: string[];
  };
  contexts: {
    totalBeforeSizeKb: number;
    totalAfterSizeKb: number;
    masterContext: ContextAtClose;
    projectContext: ContextAtClose;
  };
  lifecycle: {
    decisionsArchived: number;
    learningsArchived: number;
    archivedDecisionIds: number[];
    archivedLearningIds: number[];
    /** The copy of the database from before the close */
    dbSnapshotId: (string | null);
    kpis: {
      /** 0 to 1, without dropped and deferred missions */
      completionRate: number;
      avgCycleTimeDays: (number | null);
      decisionCount: number;
      learningCount: number;
      blockedCount: number;
    };
  };
  message: string;
}

/** Begin work on a mission, and get the decisions that bear on it. A planned sprint becomes active. */
export interface MissionTransitionStartInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** Added to the mission's notes */
  notes?: string;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionTransitionStartOutput {
  missionId: string;
  previousStatus: string;
  currentStatus: string;
  message: string;
  startedAt: string;
  relevantDecisions?: {
    id: number;
    decisionText: string;
    category: (string | null);
    status: string;
    sprintId: (string | null);
    evidence: (string | null);
    relevanceScore: number;
    /** Set when text was shortened; `show` gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
}

/** Finish a mission that is in progress, and record what it decided. */
export interface MissionTransitionCompleteInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** Added to the mission's notes */
  notes?: string;
  /** Decisions that were made */
  decisions?: Text[];
  /** A remark on these tools, kept for the project's people. At most 2000 characters. */
  agentFeedback?: AgentFeedback;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionTransitionCompleteOutput {
  missionId: string;
  previousStatus: string;
  currentStatus: string;
  message: string;
  completedAt: string;
  contextAggregated: boolean;
  sprintSummaryAdded: boolean;
  contextSnapshotId: (number | null);
  /** Decisions of this mission */
  decisionCount: number;
  sprintDecisionCount: number;
  learningCount: number;
  feedbackId?: number;
}

/** Mark a started or current mission as unable to go on. */
export interface MissionTransitionBlockInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** Why it cannot go on */
  reason: Text;
  /** What it needs */
  blockers?: Text[];
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionTransitionBlockOutput {
  missionId: string;
  previousStatus: string;
  currentStatus: string;
  message: string;
  reason: string;
  blockedAt: string;
}

/** Resume a blocked mission. */
export interface MissionTransitionUnblockInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** What removed the block */
  resolution?: string;
  /** The state to return to. Default In Progress. */
  targetStatus?: ("In Progress" | "Current");
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionTransitionUnblockOutput {
  missionId: string;
  previousStatus: string;
  currentStatus: string;
  message: string;
  resolution: (string | null);
  unblockedAt: string;
}

/** Give a mission up for good. Its record stays, marked as deleted. */
export interface MissionTransitionDropInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** Why it is given up */
  reason?: string;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionTransitionDropOutput {
  missionId: string;
  previousStatus: string;
  currentStatus: string;
  message: string;
  reason: (string | null);
  droppedAt: string;
}

/** Put a mission off. Updating its status to Queued or Current brings it back. */
export interface MissionTransitionDeferInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** Why it is put off */
  reason?: string;
  /** Until when, in any words; not enforced */
  deferUntil?: string;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MissionTransitionDeferOutput {
  missionId: string;
  previousStatus: string;
  currentStatus: string;
  message: string;
  reason: (string | null);
  deferUntil: (string | null);
  deferredAt: string;
}
