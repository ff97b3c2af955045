// Generated from manifests/projects/. Change the manifest, then run `toolwright generate`.

/** Who is working. At most 255 characters. */
export type Agent = Line;

/** A remark on these tools, kept for the project's people. At most 2000 characters. */
export type AgentFeedback = string;

export interface AuthState {
  /** What tells the dashboard who sends */
  identitySource: "api-key" | "request-body" | "none";
  /** What it said at the last send */
  identitySourceObserved: string | null;
  projectKey: HeldKey | null;
  userScopedKey: HeldKey | null;
  lastDeliveryObservedAt: string | null;
  warning: string | null;
  authTier: AuthTier;
}

export type AuthTier = "device-code" | "legacy-env" | "password-fallback" | "none";

export interface Chain {
  /** Those that it replaced, directly or not, then itself, then those that replaced it */
  chain: RecordPreview[];
  /** Whether there are more than 15 on a side */
  hasMore: boolean;
}

export interface Cited {
  explicitlyReaffirmedLearningIds?: number[];
  missingCitedLearningIds?: number[];
}

/** Learnings that this confirms; they count as reviewed. At most 100 items. */
export type CitesLearningIds = RowIds;

export interface Constraint {
  id: number;
  content: string;
  status: string;
  sessionId: string | null;
  sprintId: string | null;
  createdAt: string;
  expiresAt: string | null;
  archivedAt: string | null;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
}

export interface ContextAtClose {
  snapshotId: number;
  beforeSize: Size;
  afterSize: Size;
  nextStepsCleared: number;
  condensation?: {
    strategy: string;
    snapshotId: number | null;
    reductionPercent: number;
    targetMet: boolean;
    message: string;
  };
}

/** Which document */
export type ContextType = "master_context" | "project_context" | "project_identity";

export interface DashboardKey {
  id: string;
  /** Null for a user key */
  projectId: string | null;
  projectSlug: string | null;
  parentKeyId: string | null;
  label: string | null;
  issuedVia: string | null;
  lastUsedAt: string | null;
  revokeAt: string | null;
  createdAt: string | null;
}

export interface DashboardMessage {
  id: string;
  type: string;
  summary: string;
  body?: string;
  from?: string;
  to?: string;
  status: string;
  createdAt: string;
  updatedAt?: string;
  evidence?: {
    [k: string]: unknown;
  }[];
  /** The recipient's latest answer */
  responseNotes?: string;
  replyCount?: number;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
}

export interface DatabaseSnapshot {
  id: string;
  filename: string;
  path: string;
  sizeBytes: number;
  createdAt: string;
  kind: "manual" | "automatic" | "pre-restore" | "daily";
}

export interface Decision {
  /** Negative for a capture that never became a row */
  id: number;
  decision: string;
  domain: string | null;
  sprintId: string | null;
  snapshotId: number | null;
  missionId: string | null;
  createdAt: string;
  source: "strategic" | "session_capture";
  category: string | null;
  status: string;
  supersededBy: number | null;
  /** A JSON array */
  evidence: string | null;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
}

/** A decision's id. 1 to 9007199254740991. */
export type DecisionId = RowId;

/** A decision's status */
export type DecisionStatus = "active" | "superseded" | "archived" | "stale";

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

/** A part of the project, such as billing */
export type Domain = Text;

/** What supports it */
export type Evidence = {
  /** Its kind, such as commit or url */
  type: Text;
  /** Its hash, address or id */
  id: Text;
}[];

export interface FeedbackChange {
  feedbackId: number;
  previousStatus: string;
  currentStatus: string;
  resolutionNote: string | null;
  message: string;
}

export interface FeedbackClosing {
  /** An entry's id. 1 to 9007199254740991. */
  feedbackId: FeedbackId;
  /** What was done about it. At most 1000 characters. */
  resolutionNote?: string;
}

/** An entry's id. 1 to 9007199254740991. */
export type FeedbackId = RowId;

/** How far the master context lags behind finished work */
export interface Freshness {
  contextId: string;
  contextUpdatedAt: string | null;
  latestMissionCompletionAt: string | null;
  latestSessionCompletionAt: string | null;
  latestActivityAt: string | null;
  lagDays: number;
  isStale: boolean;
  staleThresholdDays: number;
}

export interface HeldKey {
  keyId: string;
  label: string | null;
  parentKeyId: string | null;
  issuedVia: string;
  lastUsedAt: string | null;
  revokeAt: null;
}

export interface Learning {
  id: number;
  content: string;
  category: string | null;
  status: string;
  sprintId: string | null;
  sessionId: string | null;
  missionId: string | null;
  createdAt: string;
  evergreen: boolean;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
}

export interface LearningFilters {
  /** Only this category */
  category?: Text;
  /** A sprint's id, such as sprint-12 */
  sprintId?: SprintId;
  /** A learning's status */
  status?: LearningStatus;
}

/** A learning's id. 1 to 9007199254740991. */
export type LearningId = RowId;

/** A learning's status */
export type LearningStatus = "active" | "archived" | "superseded" | "stale";

/** At most 255 characters. */
export type Line = Text;

/** Which document. Default master_context. */
export type MainContextType = "master_context" | "project_context";

export interface Matches {
  query: string;
  /** Counted up to 500 for each word */
  totalMatches: number;
  /** Whether more match than are shown */
  limited: boolean;
}

export interface MissionBrief {
  id: string;
  name: string;
  status: string;
  sprintId: string | null;
}

export interface MissionCard {
  id: string;
  name: string;
  status: string;
  /** What a stored status means, however it is spelled */
  state: MissionState;
}

export interface MissionDetails {
  /** What it should achieve */
  objective?: string;
  /** Background, as text or an object */
  context?:
    | string
    | {
        [k: string]: unknown;
      };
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

/** What a stored status means, however it is spelled */
export type MissionState = "Queued" | "Current" | "In Progress" | "Blocked" | "Completed" | "Dropped" | "Deferred" | "Unknown";

/** A mission's state */
export type MissionStatus = "Queued" | "Current" | "In Progress" | "Blocked" | "Completed" | "Dropped" | "Deferred";

export interface MissionSummary {
  id: string;
  name: string;
  status: string;
  objective: string | null;
  successCriteria: string[] | null;
  deliverables: string[] | null;
  notes: string | null;
  /** Set when text was shortened; asking for the one record gives all of it */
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

export interface Period {
  /** From this date or time on */
  since?: Time;
  /** Up to and including this date or time */
  until?: Time;
}

export interface Previewed {
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
}

/** The project's folder. By default the project around the working directory */
export type ProjectRoot = Text;

/** The tier, which decides what onboarding shows */
export type ProjectType = "general" | "managed" | "build";

/** Plain words; nothing in it is syntax. At most 10000 characters. */
export type Query = Text;

export interface QueueItem {
  id: string;
  name: string;
  status: string;
  objective: string | null;
  successCriteria: string[] | null;
  deliverables: string[] | null;
  notes: string | null;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
  sprint: SprintProgress | null;
}

/** A decision or a learning */
export interface RecordPreview {
  id: number;
  text: string;
  status: string;
  createdAt: string;
  supersededBy: number | null;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
}

export interface RegistryCheck {
  /** Those with no database first, and as many as fit */
  validations: {
    projectRoot: string;
    name: string;
    /** `stale` is a folder with no database; `missing` is no folder */
    status: "active" | "stale" | "missing";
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

/** The most results to give. 1 to 50; default 20. */
export type SearchLimit = number;

/** At least 1. */
export type Seconds = number;

/** A session's id, such as PS-2027-01-02-001 */
export type SessionId = Text;

/** The kind of session */
export type SessionType = "onboarding" | "planning" | "review" | "research" | "check-in" | "custom";

export type ShownContext = {
  id: string;
  sourcePath: string;
  content: {
    [k: string]: unknown;
  };
  updatedAt: string | null;
  size: Size;
  /** Set when the content was shortened; name the contextType to get all of it */
  truncated?: boolean;
} | null;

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
  focus: string | null;
  status: string | null;
  startDate: string | null;
  endDate: string | null;
}

/** A sprint's id, such as sprint-12 */
export type SprintId = Text;

export interface SprintLabel {
  id: string;
  title: string;
  focus: string | null;
  status: string | null;
}

export interface SprintProgress {
  id: string;
  title: string;
  focus: string | null;
  status: string | null;
  totalMissions: number;
  completedMissions: number;
}

export interface SprintRow {
  id: string;
  title: string;
  focus: string | null;
  status: string | null;
  startDate: string | null;
  endDate: string | null;
  /** Set when text was shortened; asking for the one record gives all of it */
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

export interface Superseded {
  /** The record that now stands in its place */
  supersededBy: number;
  message: string;
}

export interface SyncCounts {
  sprints: number;
  missions: number;
  sessions: number;
  decisions: number;
  learnings: number;
  dependencies: number;
}

/** The size to condense to, as a percentage of the context's limit. 1 to 100; default 60. */
export type TargetSizePercent = number;

export type Text = string;

/** An ISO 8601 date or time; UTC unless it names a zone */
export type Time = Text;

export interface Trend {
  direction: "increasing" | "decreasing" | "stable";
  changePercent: number;
}

export interface Trends {
  velocity: Trend;
  completionRate: Trend;
  decisionsPerSprint: Trend;
  cycleTime: Trend | null;
}

export interface Envelope {
  /** The project that the call worked on */
  projectRoot?: string;
  /** How it was chosen: projectRoot, --project-root, CMOS_PROJECT_ROOT, CLAUDE_PROJECT_DIR, the working directory, or the registry */
  resolvedBy?: "explicit" | "option" | "env" | "client" | "cwd" | "registry-default";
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

export interface Traits {
  /** The search index is brought up to date first */
  searches?: boolean;
  /** It needs only the database, so a hub may read a mirror with it */
  onMirror?: boolean;
}

/** Search decisions, learnings, missions and sessions. Superseded records are left out unless `statusFilter` names them. */
export interface ContextSearchInput {
  /** Plain words; nothing in it is syntax. At most 10000 characters. */
  query: Query;
  /** The most results to give. 1 to 50; default 5. */
  searchLimit?: SearchLimit;
  /** The kinds to search; by default all */
  searchTypes?: ("decision" | "learning" | "mission" | "session")[];
  /** Only records with one of these statuses */
  statusFilter?: Text[];
  /** How much age lowers a score. 0 to 1; default 0.2. */
  recencyWeight?: number;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface ContextSearchOutput {
  query: string;
  count: number;
  backend: string;
  options: {
    limit: number;
    recencyWeight: number;
    types: string[];
    statusFilter: string[] | null;
  };
  results: {
    id: number | string;
    type: string;
    text: string;
    status: string;
    score: number;
    bm25Score: number;
    recencyFactor: number;
    ageDays: number | null;
    sprintId: string | null;
    category: string | null;
    evidence: string | null;
    createdAt: string | null;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
}

/** The master and project contexts with a digest of the records. With `contextType`, that document whole. */
export interface ContextViewInput {
  /** Which document */
  contextType?: ContextType;
  /** Only sizes and counts */
  sizeOnly?: boolean;
  /** Only a short digest */
  compact?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface ContextViewOutput {
  masterContext?: ShownContext;
  projectContext?: ShownContext;
  /** The newest entries; `healthMetrics` counts them all */
  aggregated?: {
    activeMission: string | null;
    sessionCount: number;
    decisions: string[];
    constraints: string[];
    learnings: string[];
    nextSteps: string[];
  };
  /** How many entries each list of `aggregated` leaves out */
  omitted?: {
    [k: string]: number;
  };
  contextSizes?: Sizes;
  staleness?: Staleness;
  healthMetrics?: {
    activeDecisionCount: number;
    activeLearningCount: number;
    staleDecisionCount: number;
    staleLearningCount: number;
    totalContextSizeKb: number;
    /** In days */
    lastSnapshotAge: number | null;
    /** Sprints that began in the last 90 days */
    recentSprintCount: number;
  };
  contextCount?: number;
  mode?: "full" | "sizeOnly" | "compact";
  compact?: {
    activeMission: string | null;
    activeSprint: string | null;
    recentDecisions: string[];
    activeConstraints: string[];
    recentLearnings: string[];
    pendingNextSteps: string[];
  };
  /** For `project_identity`, which has only this and `seeded` */
  projectIdentity?: {
    [k: string]: unknown;
  };
  /** True when no identity is stored yet and this one was made from the metadata */
  seeded?: boolean;
}

/** Change a context by hand, put a snapshot back, or with no arguments gather the constraints of recent sessions. */
export interface ContextUpdateInput {
  /** By default manual if there is something to apply */
  mode?: "aggregate" | "manual";
  /** By default the master context */
  contextType?: ContextType;
  /** Texts to append if they are new */
  arrayUpdates?: {
    constraints?: string[];
    context_notes?: string[];
  };
  /** Values to set. An object is merged onto an object; anything else replaces */
  fieldUpdates?: {
    /** Keys joined by dots. At most 500 characters. */
    path: Text;
    value: unknown;
  }[];
  /** A snapshot whose content replaces the context, also a damaged one. 1 to 9007199254740991. */
  snapshotId?: RowId;
  /** For aggregating; by default when the master context last changed */
  since?: Time;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ContextUpdateOutput {
  mode: string;
  contextType: string;
  sessionsProcessed: number;
  decisionsAdded: number;
  learningsAdded: number;
  constraintsAdded: number;
  totalItemsAdded: number;
  snapshotId: number | null;
  lastSessionTimestamp: string | null;
  contextUpdated: boolean;
  fieldsUpdated?: string[];
  archivedSprintIds?: string[];
  archiveSnapshotId?: number;
  contextSizeKb?: number;
  contextUsagePercent?: number;
  projectIdentity?: {
    [k: string]: unknown;
  };
  message: string;
}

/** Shrink a context by fixed rules, after a snapshot. */
export interface ContextCondenseInput {
  /** Which document. Default master_context. */
  contextType?: MainContextType;
  /** How much may go. Default auto. */
  strategy?: "conservative" | "auto" | "aggressive";
  /** The size to condense to, as a percentage of the context's limit. 1 to 100; default 60. */
  targetSizePercent?: TargetSizePercent;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ContextCondenseOutput {
  beforeSize: Size;
  afterSize: Size;
  reductionPercent: number;
  targetSizeKb: number;
  targetSizePercent: number;
  targetMet: boolean;
  sectionsCondensed: {
    section: string;
    beforeBytes: number;
    afterBytes: number;
    action: string;
    preview?: string;
  }[];
  snapshotId: number | null;
  strategy: string;
  dryRun: boolean;
  contextType: string;
  message: string;
}

/** Keep a named copy of a context. */
export interface ContextSnapshotInput {
  /** Its name or reason. At most 500 characters. */
  source: Text;
  /** Which document. Default master_context. */
  contextType?: MainContextType;
  /** A session's id, such as PS-2027-01-02-001 */
  sessionId?: SessionId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ContextSnapshotOutput {
  snapshotId: number;
  contextId: string;
  source: string;
  contentHash: string;
  createdAt: string;
  isNew: boolean;
  message: string;
}

/** List context snapshots, newest first. With `snapshotId` it gives that one with its content. */
export interface ContextHistoryInput {
  /** Which document */
  contextType?: ContextType;
  /** From this date or time on */
  since?: Time;
  /** Up to and including this date or time */
  until?: Time;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** Rows on a page. 1 to 100; default 20. */
  pageSize?: PageSize;
  /** A session's id, such as PS-2027-01-02-001 */
  sessionId?: SessionId;
  /** One snapshot. 1 to 9007199254740991. */
  snapshotId?: RowId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface ContextHistoryOutput {
  snapshots: {
    id: number;
    contextId: string;
    sessionId: string | null;
    source: string | null;
    contentHash: string;
    createdAt: string;
    contentSize: number;
    content?: string;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  totalCount: number;
  page: number;
  pageSize: number;
  hasMore: boolean;
  contextType: string | null;
}

/** List next steps, oldest first, or complete, drop or carry them. A carried step is still open. */
export interface ContextNextStepsInput {
  /** What to do. Default list. */
  nextStepAction?: "list" | "complete" | "carry" | "drop";
  /** For listing; by default pending and carried */
  nextStepStatus?: "pending" | "completed" | "carried" | "dropped";
  /** The steps. Listing gives them whole; carrying without ids carries all open ones. At most 100 items. */
  nextStepIds?: RowIds;
  /** Where to carry them */
  carryToSprint?: SprintId;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ContextNextStepsOutput {
  nextStepAction: string;
  /** Steps changed, or for a list, steps that match */
  affected: number;
  message: string;
  hasMore?: boolean;
  items?: {
    id: number;
    content: string;
    status: string;
    sessionId: string | null;
    sprintId: string | null;
    missionId: string | null;
    createdAt: string;
    resolvedAt: string | null;
    carriedToSprint: string | null;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
}

/** List constraints, find those due for review, or archive them. */
export interface ContextConstraintsInput {
  /** What to do. Default list. */
  constraintAction?: "list" | "review" | "archive";
  /** For listing. Default active. */
  constraintStatus?: "active" | "archived" | "expired";
  /** The constraints. Listing gives them whole; archiving without ids takes all expired ones. At most 100 items. */
  constraintIds?: RowIds;
  /** For review: the age that counts as old. At least 1; default 30. */
  stalenessThresholdDays?: number;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface ContextConstraintsOutput {
  constraintAction: string;
  /** Constraints changed, or for a list, those that match */
  affected: number;
  message: string;
  hasMore?: boolean;
  items?: Constraint[];
  reviewItems?: {
    id: number;
    content: string;
    status: string;
    sessionId: string | null;
    sprintId: string | null;
    createdAt: string;
    expiresAt: string | null;
    archivedAt: string | null;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
    stalenessScore: number;
    reason: "expired" | "stale_no_expiry" | "old_sprint";
  }[];
}

/** Begin a device login, and get the code for a person to approve. */
export interface AuthLoginInitInput {
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface AuthLoginInitOutput {
  action: string;
  deviceCode: string;
  userCode: string;
  verificationUri: string;
  expiresIn: number;
  interval: number;
  message: string;
}

/** Wait for that approval, and store the key. */
export interface AuthLoginCompleteInput {
  /** From login_init */
  deviceCode: Text;
  /** How long to wait. 1 to 600; default 30. */
  maxWaitSeconds?: Seconds;
  /** How often to ask. 1 to 60; default 2. */
  pollIntervalSeconds?: Seconds;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface AuthLoginCompleteOutput {
  action: string;
  status: "approved" | "pending" | "expired" | "denied";
  keyId?: string;
  label?: string;
  description?: string;
  intervalSeconds?: number;
}

/** The whole device login in one call. */
export interface AuthLoginInput {
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface AuthLoginOutput {
  action: string;
  verificationUri: string;
  userCode: string;
  expiresIn: number;
  interval: number;
  /** Absent in a dry run */
  keyId?: string;
  label?: string;
}

/** Revoke a user key and forget it. */
export interface AuthLogoutInput {
  /** Needed if there are several */
  keyId?: Text;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface AuthLogoutOutput {
  action: string;
  keyId: string;
  revokedAt: string;
}

/** Replace the project's key. */
export interface AuthRotateInput {
  /** How long the old key still works. 1 to 86400. */
  graceSeconds?: Seconds;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface AuthRotateOutput {
  action: string;
  projectId: string;
  /** Null in a dry run */
  newKeyId: string | null;
  oldKeyId: string;
  revokeAt: string;
  graceSeconds: number;
}

/** Revoke a key. */
export interface AuthRevokeInput {
  /** By default the project's */
  keyId?: Text;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface AuthRevokeOutput {
  action: string;
  keyId: string;
  scope: "user" | "project" | "unknown";
  revokedAt: string;
}

/** List keys. */
export interface AuthListInput {
  /** Only keys held here, and their children. Default true. */
  mineOnly?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface AuthListOutput {
  action: string;
  mineOnly: boolean;
  userScoped: DashboardKey[];
  projectScoped: DashboardKey[];
  filteredOut: number;
  /** Those for which the reply had no room */
  omittedKeys?: number;
}

/** Get a new project key with a user key. */
export interface AuthReissueInput {
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface AuthReissueOutput {
  action: string;
  projectId: string;
  /** Null in a dry run */
  newKeyId: string | null;
  revokedKeyIds: string[];
}

/** Send a message to another project. */
export interface MessageSendInput {
  /** Such as cmos://owner/project */
  targetAddress: Text;
  /** What kind of message */
  type: "backlog_request" | "question" | "status_update" | "info_push" | "intel_request" | "intel_alert";
  /** One line */
  summary: Text;
  /** The rest */
  body?: string;
  /** What supports it */
  evidence?: Evidence;
  /** By default this project's */
  senderProjectId?: Text;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MessageSendOutput {
  /** Null in a dry run */
  messageId: string | null;
  targetAddress: string;
  status: string;
  summary: string;
  verb: string;
  object: string;
  senderAddress: string;
  deliveryStatus?: string;
}

/** List messages. */
export interface MessageListInput {
  /** Which box. Default inbox. */
  tab?: "inbox" | "sent";
  /** Only messages in this state */
  status?: "pending" | "accepted" | "declined" | "replied";
  /** Rows on a page. 1 to 100; default 20. */
  limit?: PageSize;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MessageListOutput {
  messages: DashboardMessage[];
  unreadCount: number;
  totalCount: number;
  tab: string;
  statusFilter: string | null;
  hasMore: boolean;
  notice?: string;
}

/** Answer a message. */
export interface MessageRespondInput {
  /** Its UUID */
  messageId: Text;
  /** The answer */
  respondStatus: "accepted" | "declined" | "replied";
  /** Words to go with it */
  notes?: string;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface MessageRespondOutput {
  messageId: string;
  /** Null if the dashboard does not say */
  previousStatus: string | null;
  currentStatus: string;
  respondedAt: string;
}

/** List the projects that can be written to. */
export interface MessageDirectoryInput {
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MessageDirectoryOutput {
  projects: {
    id: string;
    name: string;
    address: string;
    owner: string;
    description?: string;
    slug?: string;
    isOwner?: boolean;
  }[];
  totalCount: number;
  hasMore: boolean;
}

/** Which project a message would come from. It needs no network. */
export interface MessageWhoamiInput {
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MessageWhoamiOutput {
  resolved: {
    projectRoot: string;
    source: string;
    dashboardProjectId: string | null;
    cmosAddress: string | null;
  };
  candidates: {
    source: string;
    projectRoot?: string;
    accepted: boolean;
    rejectReason?: string;
  }[];
  serverInstall: {
    /** The server's working directory */
    root: string;
    wouldHaveBeenUsed: boolean;
    envCmosProjectRoot: string | null;
  };
  wouldAttributeAs: {
    senderProjectId: string | null;
    senderAddress: string | null;
  };
  authState: AuthState;
}

/** One whole message, with its replies. */
export interface MessageGetInput {
  /** Its UUID */
  messageId: Text;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MessageGetOutput {
  id: string;
  type: string;
  summary: string;
  body?: string;
  from?: string;
  to?: string;
  status: string;
  createdAt: string;
  updatedAt?: string;
  evidence?: {
    [k: string]: unknown;
  }[];
  /** The recipient's latest answer */
  responseNotes?: string;
  replyCount?: number;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
  replies: {
    from: string;
    status: string;
    notes?: string;
    createdAt: string;
  }[];
  notice: string;
}

/** The database's size, tables and latest activity. */
export interface DbHealthInput {
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface DbHealthOutput {
  connected: boolean;
  /** SQLite's */
  version: string;
  path: string;
  tables: string[];
  missionCount: number;
  sessionCount: number;
  contextCount: number;
  lastMissionActivity: string | null;
  lastSessionActivity: string | null;
  lastContextUpdate: string | null;
  fileSizeBytes: number;
  walModeEnabled: boolean;
}

/** Copy the database, or list its copies. Listing works also when the database is damaged or gone. */
export interface DbSnapshotInput {
  /** Only list */
  listOnly?: boolean;
  /** Copies made on request to keep; older ones are erased. By default CMOS_MAX_SNAPSHOTS. 1 to 500. */
  maxSnapshots?: number;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface DbSnapshotOutput {
  mode: "create" | "list";
  snapshotDirectory: string;
  maxSnapshots: number;
  /** The newest copies beside the database */
  snapshots: DatabaseSnapshot[];
  /** In a list: the newest copies outside the project */
  dailyBackups?: DatabaseSnapshot[];
  /** Older copies, which can be restored by their file name */
  omittedSnapshots?: number;
  createdSnapshot: DatabaseSnapshot | null;
  missionCount: number | null;
  sessionCount: number | null;
  prunedSnapshotIds: string[];
  message: string;
}

/** Put a copy in the database's place, after copying what is there. Other servers may have it open. */
export interface DbRestoreInput {
  /** A snapshot's id or file name */
  snapshotId: Text;
  /** Must be true */
  confirm?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface DbRestoreOutput {
  snapshotId: string;
  snapshotPath: string;
  /** The copy of what was replaced */
  backupId: string | null;
  backupPath: string | null;
  restoredAt: string;
  missionCount: number;
  sessionCount: number;
  contextCount: number;
  message: string;
}

/** Upload the whole project to its dashboard. The first time registers it. */
export interface DbBackfillInput {
  /** Upload even if the mirror has moved on */
  force?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface DbBackfillOutput {
  mode: "backfill";
  dryRun: boolean;
  /** Rows of the six kinds */
  totalEvents: number;
  pushed: number;
  failed: number;
  skipped: number;
  deduped: number;
  breakdown: SyncCounts;
  /** The time of the last upload */
  cursor: string | null;
  previousCursor: string | null;
  address?: string;
  revision?: number;
  /** What a forced upload replaced */
  keptRevision?: number;
  message: string;
  warnings?: string[];
}

/** Compare row counts with the dashboard's mirror. */
export interface DbReconcileInput {
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface DbReconcileOutput {
  tables: {
    table: string;
    sqliteCount: number;
    /** In the mirror */
    pgCount: number;
    match: boolean;
    /** Local minus remote */
    delta: number;
  }[];
  allMatch: boolean;
  totalSqlite: number;
  totalPg: number;
  projectScoped: boolean;
  projectSlug: string;
  syncLogEntries: number;
  failedEntries: number;
  lastSyncAt: string | null;
  /** From a hub, as are the next two */
  revision?: number;
  /** Ahead: a backfill would bring the mirror up to date. Diverged: it would be refused */
  state?: "in-sync" | "ahead" | "diverged" | "empty";
  /** Copies that forced uploads replaced, newest first */
  keptRevisions?: number[];
}

/** Rows that the mirror has and this database lacks. */
export interface DbIdentifyOrphansInput {
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface DbIdentifyOrphansOutput {
  orphans: {
    table: string;
    id: string;
    secondaryId?: string;
  }[];
  totalOrphans: number;
  tablesChecked: string[];
  projectSlug: string;
}

/** Clear the dashboard's mirror. Local data stays. */
export interface DbPurgeInput {
  /** Must be true */
  confirm?: boolean;
  /** Refuse unless the mirror has this slug */
  expectedSlug?: Text;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface DbPurgeOutput {
  purgedProject: string;
  tablesCleared: string[];
  rowsDeleted: number;
}

/** Bring a project back from its mirror, into a folder that has no database. */
export interface DbCloneInput {
  /** The project's slug or address */
  slug: Text;
  /** A kept copy. By default the current one. At least 1. */
  revision?: number;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface DbCloneOutput {
  databasePath: string;
  address: string;
  revision: number;
  counts: SyncCounts;
  message: string;
}

/** Record a decision, and supersede earlier ones in the same step. It needs no session and is safe to retry. */
export interface DecisionsRecordInput {
  /** What was decided, and why */
  content: Text;
  /** A mission's id, such as s12-m06 */
  missionId?: MissionId;
  /** By default the mission's, else the open one */
  sprintId?: SprintId;
  /** The decisions that it replaces. At most 100 items. */
  supersedes?: RowIds;
  /** What supports it */
  evidence?: Evidence;
  /** Learnings that this confirms; they count as reviewed. At most 100 items. */
  citesLearningIds?: CitesLearningIds;
  /** A part of the project, such as billing */
  domain?: Domain;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface DecisionsRecordOutput {
  decisionId: number;
  alreadyRecorded: boolean;
  sprintId: string | null;
  missionId: string | null;
  superseded: number[];
  message: string;
  explicitlyReaffirmedLearningIds?: number[];
  missingCitedLearningIds?: number[];
}

/** List decisions of any status, newest first. */
export interface DecisionsListInput {
  /** A part of the project, such as billing */
  domain?: Domain;
  /** A sprint's id, such as sprint-12 */
  sprintId?: SprintId;
  /** A decision's status */
  status?: DecisionStatus;
  /** From this date or time on */
  since?: Time;
  /** Up to and including this date or time */
  until?: Time;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** Rows on a page. 1 to 100; default 20. */
  pageSize?: PageSize;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface DecisionsListOutput {
  decisions: Decision[];
  totalCount: number;
  page: number;
  pageSize: number;
  hasMore: boolean;
}

/** One decision in full. */
export interface DecisionsShowInput {
  /** A decision's id. 1 to 9007199254740991. */
  decisionId: DecisionId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface DecisionsShowOutput {
  /** Negative for a capture that never became a row */
  id: number;
  decision: string;
  domain: string | null;
  sprintId: string | null;
  snapshotId: number | null;
  missionId: string | null;
  createdAt: string;
  source: "strategic" | "session_capture";
  category: string | null;
  status: string;
  supersededBy: number | null;
  /** A JSON array */
  evidence: string | null;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
  sessionId: string | null;
  lastReviewedAt: string | null;
  supersedes: number[];
  /** Context, alternatives, consequences and deciders, where cmos-mcp 3 stored them */
  details?: {
    [k: string]: unknown;
  };
}

/** Search decisions, best first. Superseded ones are left out unless `status` asks for them. */
export interface DecisionsSearchInput {
  /** Plain words; nothing in it is syntax. At most 10000 characters. */
  query: Query;
  /** A part of the project, such as billing */
  domain?: Domain;
  /** A sprint's id, such as sprint-12 */
  sprintId?: SprintId;
  /** A decision's status */
  status?: DecisionStatus;
  /** The most results to give. 1 to 50; default 20. */
  limit?: SearchLimit;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface DecisionsSearchOutput {
  query: string;
  /** Counted up to 500 for each word */
  totalMatches: number;
  /** Whether more match than are shown */
  limited: boolean;
  results: {
    /** Negative for a capture that never became a row */
    id: number;
    decision: string;
    domain: string | null;
    sprintId: string | null;
    snapshotId: number | null;
    missionId: string | null;
    createdAt: string;
    source: "strategic" | "session_capture";
    category: string | null;
    status: string;
    supersededBy: number | null;
    /** A JSON array */
    evidence: string | null;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
    /** Words of the query that it has */
    relevance: number;
  }[];
}

/** Change a decision's status. `supersededBy` alone implies superseded; `active` also counts as a review. */
export interface DecisionsUpdateInput {
  /** A decision's id. 1 to 9007199254740991. */
  decisionId: DecisionId;
  /** A decision's status */
  status?: DecisionStatus;
  /** The decision that replaces it. 1 to 9007199254740991. */
  supersededBy?: RowId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface DecisionsUpdateOutput {
  decisionId: number;
  previousStatus: string;
  newStatus: string;
  supersededBy: number | null;
  message: string;
}

/** List decisions that are old enough to need another look, oldest first. */
export interface DecisionsReviewInput {
  /** Also those at half the age that counts as stale. Default true. */
  includeApproaching?: boolean;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface DecisionsReviewOutput {
  decisions: {
    id: number;
    text: string;
    status: string;
    sprintId: string | null;
    sprintAge: number;
    stalenessScore: number;
    category: string | null;
    hasEvidence: boolean;
    isReferenced: boolean;
    suggestedAction: "confirm" | "archive" | "review";
    suggestedReason: string;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  hasMore: boolean;
  totalActive: number;
  totalStale: number;
  currentSprintNumber: number | null;
  threshold: number;
}

/** Give several decisions one status. Unknown ids do not fail the call. */
export interface DecisionsBatchUpdateInput {
  /** The decisions. At most 100 items. */
  decisionIds: RowIds;
  /** A decision's status */
  status: DecisionStatus;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface DecisionsBatchUpdateOutput {
  updated: number;
  requested: number;
  notFound: number[];
  alreadyInStatus: number[];
  status: string;
  message: string;
}

/** The decisions that one replaced, and those that replaced it. */
export interface DecisionsChainInput {
  /** A decision's id. 1 to 9007199254740991. */
  decisionId: DecisionId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export type DecisionsChainOutput = Chain;

/** Replace a decision with a corrected copy of it. The old one stays, as superseded. Safe to retry. */
export interface DecisionsCorrectInput {
  /** A decision's id. 1 to 9007199254740991. */
  decisionId: DecisionId;
  /** The corrected text */
  content: Text;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export type DecisionsCorrectOutput = Superseded;

/** List feedback, newest first. With `feedbackId` it gives that entry whole. */
export interface FeedbackListInput {
  /** Only entries in this state. Default open. */
  status?: "open" | "triaged" | "resolved" | "archived";
  /** Only entries left through this tool */
  toolName?: Text;
  /** The most entries to give; fewer come if they are long. 1 to 200; default 50. */
  limit?: number;
  /** Entries to skip. 0 to 1000000; default 0. */
  offset?: number;
  /** An entry's id. 1 to 9007199254740991. */
  feedbackId?: FeedbackId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface FeedbackListOutput {
  entries: {
    id: number;
    toolName: string;
    body: string;
    status: string;
    sessionId: string | null;
    sprintId: string | null;
    missionId: string | null;
    projectId: string | null;
    createdAt: string;
    resolvedAt: string | null;
    resolutionNote: string | null;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  countsByTool: {
    [k: string]: number;
  };
  countsByStatus: {
    [k: string]: number;
  };
  totalCount: number;
  hasMore: boolean;
  limit: number;
}

/** Mark an entry as seen. */
export interface FeedbackTriageInput {
  /** An entry's id. 1 to 9007199254740991. */
  feedbackId: FeedbackId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export type FeedbackTriageOutput = FeedbackChange;

/** Mark an entry as dealt with. */
export interface FeedbackResolveInput {
  /** An entry's id. 1 to 9007199254740991. */
  feedbackId: FeedbackId;
  /** What was done about it. At most 1000 characters. */
  resolutionNote?: string;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export type FeedbackResolveOutput = FeedbackChange;

/** Put an entry away. */
export interface FeedbackArchiveInput {
  /** An entry's id. 1 to 9007199254740991. */
  feedbackId: FeedbackId;
  /** What was done about it. At most 1000 characters. */
  resolutionNote?: string;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export type FeedbackArchiveOutput = FeedbackChange;

/** List learnings of any status, newest first. */
export interface LearningsListInput {
  /** Only this category */
  category?: Text;
  /** A sprint's id, such as sprint-12 */
  sprintId?: SprintId;
  /** A learning's status */
  status?: LearningStatus;
  /** From this date or time on */
  since?: Time;
  /** Up to and including this date or time */
  until?: Time;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** Rows on a page. 1 to 100; default 20. */
  pageSize?: PageSize;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface LearningsListOutput {
  learnings: Learning[];
  totalCount: number;
  page: number;
  pageSize: number;
  hasMore: boolean;
}

/** One learning in full. */
export interface LearningsShowInput {
  /** A learning's id. 1 to 9007199254740991. */
  learningId: LearningId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface LearningsShowOutput {
  id: number;
  content: string;
  category: string | null;
  status: string;
  sprintId: string | null;
  sessionId: string | null;
  missionId: string | null;
  createdAt: string;
  evergreen: boolean;
  /** Set when text was shortened; asking for the one record gives all of it */
  truncated?: boolean;
  /** Characters in the longest shortened text */
  fullLength?: number;
  lastReviewedAt: string | null;
  supersededBy: number | null;
}

/** Search learnings, best first. Superseded ones are left out unless `status` asks for them. */
export interface LearningsSearchInput {
  /** Plain words; nothing in it is syntax. At most 10000 characters. */
  query: Query;
  /** Only this category */
  category?: Text;
  /** A sprint's id, such as sprint-12 */
  sprintId?: SprintId;
  /** A learning's status */
  status?: LearningStatus;
  /** The most results to give. 1 to 50; default 20. */
  limit?: SearchLimit;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface LearningsSearchOutput {
  query: string;
  /** Counted up to 500 for each word */
  totalMatches: number;
  /** Whether more match than are shown */
  limited: boolean;
  results: {
    id: number;
    content: string;
    category: string | null;
    status: string;
    sprintId: string | null;
    sessionId: string | null;
    missionId: string | null;
    createdAt: string;
    evergreen: boolean;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
    /** Words of the query that it has */
    relevance: number;
  }[];
}

/** Change a learning's status, or mark it as one that never goes stale. It counts as a review. */
export interface LearningsUpdateInput {
  /** A learning's id. 1 to 9007199254740991. */
  learningId: LearningId;
  /** A learning's status */
  status?: LearningStatus;
  /** Whether it never goes stale */
  evergreen?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface LearningsUpdateOutput {
  learningId: number;
  previousStatus: string;
  newStatus: string;
  previousEvergreen: boolean;
  newEvergreen: boolean;
  message: string;
}

/** Note that a learning still holds. Its status stays as it is. */
export interface LearningsReaffirmInput {
  /** A learning's id. 1 to 9007199254740991. */
  learningId: LearningId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface LearningsReaffirmOutput {
  learningId: number;
  status: string;
  reaffirmedAt: string;
  message: string;
}

/** The learnings that one replaced, and those that replaced it. */
export interface LearningsChainInput {
  /** A learning's id. 1 to 9007199254740991. */
  learningId: LearningId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export type LearningsChainOutput = Chain;

/** Mark a learning as replaced by another. */
export interface LearningsSupersedeInput {
  /** A learning's id. 1 to 9007199254740991. */
  learningId: LearningId;
  /** The learning that replaces it. 1 to 9007199254740991. */
  supersededBy: RowId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export type LearningsSupersedeOutput = Superseded;

/** Replace a learning with a corrected copy of it. The old one stays, as superseded. Safe to retry. */
export interface LearningsCorrectInput {
  /** A learning's id. 1 to 9007199254740991. */
  learningId: LearningId;
  /** The corrected text */
  content: Text;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export type LearningsCorrectOutput = Superseded;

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
    objective: string | null;
    successCriteria: string[] | null;
    deliverables: string[] | null;
    notes: string | null;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
    sprintId: string | null;
    completedAt: string | null;
  }[];
  totalCount: number;
  hasMore: boolean;
  filters: {
    status: string | null;
    sprintId: string | null;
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
  objective: string | null;
  context: string | null;
  successCriteria: unknown[] | null;
  deliverables: unknown[] | null;
  referenceDocs: unknown[] | null;
  domainFields: {
    [k: string]: unknown;
  } | null;
  notes: string | null;
  completedAt: string | null;
  createdAt: string | null;
  startedAt: string | null;
  updatedAt: string | null;
  metadata: {
    [k: string]: unknown;
  } | null;
  sprint: SprintLabel | null;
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
  activeSprint: SprintProgress | null;
  inProgress: QueueItem[];
  current: QueueItem[];
  queued: QueueItem[];
  blocked: QueueItem[] | null;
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
  context?:
    | string
    | {
        [k: string]: unknown;
      };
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
    context?:
      | string
      | {
          [k: string]: unknown;
        };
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
  type?: "Blocks" | "Requires" | "Enables";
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

/** What happened to a mission, newest first, with the decisions and learnings that came of it. */
export interface MissionHistoryInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** Rows on a page. 1 to 100; default 20. */
  pageSize?: PageSize;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MissionHistoryOutput {
  events: {
    at: string | null;
    agent: string | null;
    action: string | null;
    status: string | null;
    previousStatus: string | null;
    summary: string | null;
    updatedFields: string[];
    /** The link that was made or removed */
    link?: Dependency;
    decisionId?: number;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  totalCount: number;
  page: number;
  pageSize: number;
  hasMore: boolean;
  /** The newest ten */
  decisions: RecordPreview[];
  decisionsCount: number;
  /** The newest ten */
  learnings: RecordPreview[];
  learningsCount: number;
  /** From its start to its completion */
  cycleTimeMinutes: number | null;
}

/** The missions that one waits for and those that wait for it, directly or not: the nearest 30. */
export interface MissionGraphInput {
  /** A mission's id, such as s12-m06 */
  missionId: MissionId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface MissionGraphOutput {
  /** The named one first */
  missions: MissionCard[];
  links: {
    fromId: string;
    toId: string;
    type: string;
    /** The end that waits */
    waiting: string;
    /** The other end */
    awaited: string;
  }[];
  /** Whether missions or links were left out */
  hasMore: boolean;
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
    description: string | null;
    status: string | null;
    projectType: string;
  };
  /** True with no database, or with no work recorded in it */
  freshProject: boolean;
  currentSprint: SprintLabel | null;
  activeSession: {
    id: string;
    type: string;
    title: string;
    startedAt: string;
    captureCount: number;
  } | null;
  pendingMissions: MissionBrief[];
  blockedMissions: MissionBrief[];
  recentDecisions: {
    id: number;
    decision: string;
    domain: string | null;
    createdAt: string;
    /** Unless active */
    status?: string;
  }[];
  nextSteps: string[];
  lastSession: {
    id: string;
    title: string;
    summary: string | null;
    completedAt: string | null;
    openItems?: {
      id: number;
      content: string;
    }[];
    decisions?: string[];
    nextSteps?: string[];
  } | null;
  suggestedActions: SuggestedAction[];
  sessionStats?: {
    totalSessions: number;
    lastActivity: string | null;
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
  /** As this machine knows it. Null unless the project is registered with the dashboard */
  syncHealth: {
    lastSyncAt: string | null;
    /** Changes here since then */
    unsyncedChanges: number | null;
  } | null;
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
  dashboard_url: string | null;
  auth_tier: AuthTier;
  /** The last upload or clone of this database */
  last_sync_at: string | null;
  last_delivery_observed_at: string | null;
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
    status?: "Queued" | "Current";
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
  /** Projects to skip. At least 0; default 0. */
  offset?: number;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface ProjectListOutput {
  projects: {
    projectRoot: string;
    name: string;
    isDefault: boolean;
    dbExists: boolean;
    registeredAt: string | null;
    lastAccessedAt: string | null;
  }[];
  /** More projects follow; raise `offset` */
  hasMore: boolean;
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
  itemType?: "mission" | "session";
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
    sprintId: string | null;
  }[];
  totalCount: number;
  /** More items match than fit; narrow the filters */
  hasMore: boolean;
  projectsSwept: number;
}

/** List sessions, newest first. With `sessionId` it gives that one in full, captures included. */
export interface SessionListInput {
  /** Only sessions in this state */
  status?: "active" | "completed" | "canceled";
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
    completedAt: string | null;
    agent: string | null;
    summary: string | null;
    captureCount: number;
    sprintId: string | null;
    /** With `sessionId`: one page of its captures, which the paging fields then describe */
    captures?: {
      [k: string]: unknown;
    }[];
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  totalCount: number;
  page: number;
  pageSize: number;
  hasMore: boolean;
  filters: {
    status: string | null;
    type: string | null;
    sprintId: string | null;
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
  sprintId: string | null;
  sprintAutoTagged: boolean;
  contextAutoRefresh: {
    enabled: boolean;
    refreshed: boolean;
    missionsAdded: number;
    sprintsAdded: number;
    snapshotId: number | null;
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
  category?: "decision" | "learning" | "constraint" | "context" | "next-step";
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
    projectSnapshotId: number | null;
    masterSnapshotId: number | null;
    condensation: {
      projectArchivedSprints: string[];
      masterArchivedSprints: string[];
      projectArchiveSnapshotId: number | null;
      masterArchiveSnapshotId: number | null;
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
    status: string | null;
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
  focus: string | null;
  status: string | null;
  startDate: string | null;
  endDate: string | null;
  /** Set when text was shortened; asking for the one record gives all of it */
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
    objective: string | null;
    /** Set when text was shortened; asking for the one record gives all of it */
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
  condensation?: "none" | "conservative" | "auto" | "aggressive";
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
  previousStatus: string | null;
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
    dbSnapshotId: string | null;
    kpis: {
      /** 0 to 1, without dropped and deferred missions */
      completionRate: number;
      avgCycleTimeDays: number | null;
      decisionCount: number;
      learningCount: number;
      blockedCount: number;
    };
  };
  message: string;
}

/** What a sprint did: its missions, sessions, decisions, learnings and figures. */
export interface SprintRetroInput {
  /** A sprint's id, such as sprint-12 */
  sprintId: SprintId;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface SprintRetroOutput {
  sprint: SprintHeader;
  missions: {
    id: string;
    name: string;
    status: string;
    notes: string | null;
    startedAt: string | null;
    completedAt: string | null;
    cycleTimeDays: number | null;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  sessions: {
    id: string;
    type: string;
    title: string;
    status: string;
    linkedMissionIds: string[];
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  decisions: {
    id: number;
    text: string;
    category: string | null;
    status: string;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  learnings: {
    id: number;
    content: string;
    category: string | null;
    /** Set when text was shortened; asking for the one record gives all of it */
    truncated?: boolean;
    /** Characters in the longest shortened text */
    fullLength?: number;
  }[];
  kpis: {
    totalMissions: number;
    completedMissions: number;
    blockedMissions: number;
    parkedMissions: number;
    /** Percent, without dropped and deferred missions */
    completionRate: number;
    avgCycleTimeDays: number | null;
    totalDecisions: number;
    totalLearnings: number;
    totalSessions: number;
    linkedSessions: number;
  };
  carryForwards: {
    type: string;
    description: string;
    missionId: string;
  }[];
  commitSummary: string;
  /** Entries that did not fit, by list; the list actions page through all */
  omitted?: {
    [k: string]: number;
  };
}

/** Figures and trends over completed and active sprints, oldest first. */
export interface SprintAnalyticsInput {
  /** Only the latest so many sprints. At least 1. */
  limit?: number;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface SprintAnalyticsOutput {
  sprints: {
    sprintId: string;
    title: string;
    status: string | null;
    /** Set while its figures can still change */
    isOpen?: boolean;
    totalMissions: number;
    completedMissions: number;
    blockedMissions: number;
    parkedMissions: number;
    completionRate: number;
    avgCycleTimeDays: number | null;
    /** The same, for work that takes less than a day */
    avgCycleTimeMinutes: number | null;
    decisionsCount: number;
    learningsCount: number;
    sessionsCount: number;
    linkedSessionsCount: number;
  }[];
  /** Earlier sprints that count in the figures but are not listed; `retro` gives any one */
  omittedSprints?: number;
  aggregates: {
    totalSprints: number;
    completedSprints: number;
    totalMissions: number;
    totalCompleted: number;
    overallCompletionRate: number;
    avgVelocity: number;
    avgCycleTimeDays: number | null;
    /** The same, for work that takes less than a day */
    avgCycleTimeMinutes: number | null;
    totalDecisions: number;
    totalLearnings: number;
    totalSessions: number;
    totalLinkedSessions: number;
  };
  trends: Trends;
  /** Without the open sprints, whose figures are still low */
  completedTrends: Trends;
  highlights: string[];
}

/** Send a sprint's blocked missions to another project as backlog requests. A hub delivers each only once. */
export interface SprintCarryForwardInput {
  /** A sprint's id, such as sprint-12 */
  sprintId?: SprintId;
  /** Such as cmos://owner/project */
  targetAddress?: Text;
  /** False only shows what would be sent. Default true. */
  send?: boolean;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
  /** Give the result without keeping any change */
  dryRun?: boolean;
}

export interface SprintCarryForwardOutput {
  sprintId: string;
  targetAddress: string | null;
  items: {
    missionId: string;
    summary: string;
    messageId?: string;
    deliveryStatus?: string;
  }[];
  totalItems: number;
  sent: number;
  message: string;
}

/** A sprint's missions by state. */
export interface SprintBoardInput {
  /** By default the current one */
  sprintId?: SprintId;
  /** Only this column */
  state?: MissionState;
  /** Missions in a column. 1 to 100; default 10. */
  limit?: PageSize;
  /** The page to return. 1 to 1000000; default 1. */
  page?: Page;
  /** The project's folder. By default the project around the working directory */
  projectRoot?: ProjectRoot;
}

export interface SprintBoardOutput {
  /** Null if there is none */
  sprint: SprintRow | null;
  /** Percent, without dropped and deferred missions */
  completionRate: number;
  columns: {
    /** What a stored status means, however it is spelled */
    state: MissionState;
    count: number;
    missions: {
      id: string;
      name: string;
      status: string;
      /** What a stored status means, however it is spelled */
      state: MissionState;
      /** Set when text was shortened; asking for the one record gives all of it */
      truncated?: boolean;
      /** Characters in the longest shortened text */
      fullLength?: number;
      objective: string | null;
      /** Missions that it waits for and that are neither completed nor dropped */
      waitingFor: number;
    }[];
  }[];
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
    category: string | null;
    status: string;
    sprintId: string | null;
    evidence: string | null;
    relevanceScore: number;
    /** Set when text was shortened; asking for the one record gives all of it */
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
  contextSnapshotId: number | null;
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
  targetStatus?: "In Progress" | "Current";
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
  resolution: string | null;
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
  reason: string | null;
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
  reason: string | null;
  deferUntil: string | null;
  deferredAt: string;
}
