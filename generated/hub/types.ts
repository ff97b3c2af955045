// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.

export interface Account {
  id: string;
  username: string;
  email: string | null;
}

export interface AccountState {
  username: string;
  email: string | null;
  disabled: boolean;
  createdAt: string;
}

/** A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters. */
export type DatabaseAddress = string;

export interface DeviceRequest {
  userCode: string;
  /** What the device calls itself */
  label: string;
  /** Where it asked from */
  address: string;
  expiresAt: string;
}

/** The code that the device shows. Letter case, spaces and hyphens do not count. At most 40 characters. */
export type DeviceUserCode = string;

/** Replace the mirror even if the upload is not based on it */
export type ForceUpload = boolean;

/** A copy's last audit row. A database that holds it descends from that copy */
export interface HistoryMark {
  eventId: number;
  hash: string;
}

export interface Key {
  id: string;
  /** Null for a user key */
  projectId: string | null;
  projectSlug: string | null;
  /** The user key that it was issued with */
  parentKeyId: string | null;
  label: string;
  issuedVia: "device_code" | "registration_auto" | "manual_generate";
  /** To the minute */
  lastUsedAt: string | null;
  /** When its grace period ends */
  revokeAt: string | null;
  createdAt: string;
}

export interface KeyIssued {
  /** Shown only this once */
  key: string;
  keyId: string;
  label: string;
}

export interface Member {
  username: string;
  role: "owner" | "member" | "invited";
  since: string;
}

export interface Message {
  id: string;
  /** What kind of message */
  type: MessageType;
  summary: string;
  body?: string;
  /** What supports it. At most 100 items. */
  evidence?: MessageEvidence;
  from: string;
  to: string;
  /** The recipient's latest answer */
  status: MessageStatus;
  createdAt: string;
  updatedAt: string;
  ackedAt?: string;
  /** The notes of the recipient's latest answer */
  responseNotes?: string;
  replyCount: number;
}

/** cmos://owner/project, or cmos://owner for a person. At most 600 characters. */
export type MessageAddress = string;

/** What supports it. At most 100 items. */
export type MessageEvidence = {
  /** Its kind. At most 255 characters. */
  type: string;
  /** Its hash, address or id. At most 2000 characters. */
  id: string;
}[];

/** A message's id. At most 100 characters. */
export type MessageId = string;

/** The recipient's latest answer */
export type MessageStatus = "pending" | "accepted" | "declined" | "replied";

/** At most 100000 characters. */
export type MessageText = string;

export interface MessageThread {
  id: string;
  /** What kind of message */
  type: MessageType;
  summary: string;
  body?: string;
  /** What supports it. At most 100 items. */
  evidence?: MessageEvidence;
  from: string;
  to: string;
  /** The recipient's latest answer */
  status: MessageStatus;
  createdAt: string;
  updatedAt: string;
  ackedAt?: string;
  /** The notes of the recipient's latest answer */
  responseNotes?: string;
  replyCount: number;
  isRecipient: boolean;
  replies: {
    from: string;
    /** The recipient's latest answer */
    status: MessageStatus;
    notes?: string;
    createdAt: string;
  }[];
}

/** What kind of message */
export type MessageType = "backlog_request" | "question" | "status_update" | "info_push" | "intel_request" | "intel_alert";

export interface MirrorCopy {
  revision: number;
  uploadedAt: string;
  /** The label of the key */
  uploadedBy: string;
  sizeBytes: number;
  counts: MirrorCounts;
  /** A copy's last audit row. A database that holds it descends from that copy */
  mark: HistoryMark | null;
  /** Whether a forced upload replaced it. It is then kept until a purge */
  forcedOver: boolean;
}

export interface MirrorCounts {
  sprints: number;
  missions: number;
  sessions: number;
  decisions: number;
  learnings: number;
  dependencies: number;
}

export interface ProjectEntry {
  id: string;
  name: string;
  slug: string;
  owner: string;
  /** cmos://owner/slug */
  address: string;
  description?: string;
  isOwner: boolean;
}

/** Its slug is made from this. At most 255 characters. */
export type ProjectName = string;

/** The slug of one of your projects. At most 255 characters. */
export type ProjectSlug = string;

export interface SyncEvent {
  /** What happened */
  eventType:
    | "sprint_added"
    | "sprint_completed"
    | "mission_added"
    | "mission_started"
    | "mission_completed"
    | "mission_blocked"
    | "session_started"
    | "session_completed"
    | "decision_captured"
    | "learning_captured"
    | "dependency_added";
  /** When, in ISO 8601. At most 40 characters. */
  timestamp: string;
  /** The record's id and fields */
  data: {
    [k: string]: unknown;
  };
}

export interface SyncedProject {
  id: string;
  name: string;
  slug: string;
  owner: string;
  /** cmos://owner/slug */
  address: string;
  description?: string;
  isOwner: boolean;
  createdAt: string;
  lastSyncAt: string | null;
  /** Rises with each upload and purge */
  revision: number;
  /** The current upload */
  copy: MirrorCopy | null;
  eventsSinceUpload: number;
}

export interface Uploaded {
  revision: number;
  /** The copy that a forced upload replaced */
  keptRevision?: number;
}

/** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
export type Username = string;

export interface Workspace {
  slug: string;
  isPrimary: boolean;
  /** `removed` once it is no longer shared with you */
  role: "owner" | "member" | "removed";
  owner: string;
  createdAt: string;
}

export interface WorkspaceList {
  primarySlug: string | null;
  workspaces: Workspace[];
  invitations: {
    invitationId: string;
    owner: string;
    /** The owner's slug for it */
    name: string;
    createdAt: string;
  }[];
}

/** Your name for the workspace. At most 100 characters; matching ^(?!\.\.?$)[^\s/\\$\x00]+$. */
export type WorkspaceSlug = string;

export interface Traits {
  /** Whether a project key may call it. Its handler keeps the key to its project */
  projectKey?: boolean;
}

/** Exchange a password for a token that works as a user key for seven days. */
export interface LoginInput {
  /** The account's email address or name. At most 320 characters; matching ^[^\x00]*$. */
  email: string;
  /** Its password. At most 1024 characters. */
  password: string;
}

export interface LoginOutput {
  data: {
    token: string;
    expiresAt: string;
    user: {
      id: string;
      username: string;
      email: string | null;
      projects: {
        id: string;
        slug: string;
      }[];
    };
  };
}

/** Whose credential this is. */
export type AccountGetInput = { [key: string]: never };

export interface AccountGetOutput {
  id: string;
  username: string;
  email: string | null;
  /** The key or token of this call */
  keyId: string;
  /** Set for a project key */
  projectId: string | null;
}

/** Change your password. Your other sign-ins end; keys stay. */
export interface AccountPasswordInput {
  /** The password until now. At most 1024 characters. */
  currentPassword: string;
  /** The password from now on, of 12 characters or more. At most 1024 characters. */
  newPassword: string;
}

export interface AccountPasswordOutput {
  changedAt: string;
}

/** Your keys that still work, newest first. A project key sees those of its project. */
export type KeyListInput = { [key: string]: never };

export interface KeyListOutput {
  keys: Key[];
}

/** Make a user key. */
export interface KeyCreateInput {
  /** What it is for. At most 200 characters; matching ^[^\x00]*$. */
  label: string;
}

export type KeyCreateOutput = KeyIssued;

/** End a key at once, on every instance. Keys that were issued with it stay. */
export interface KeyRevokeInput {
  /** The key's id. At most 200 characters; matching ^[^\x00]*$. */
  keyId: string;
}

export interface KeyRevokeOutput {
  keyId: string;
  revokedAt: string;
}

/** Replace a project's key: the one that calls, or else the newest. The old one works through a grace period. */
export interface KeyRotateInput {
  /** The project's id on the hub. At most 200 characters; matching ^[^\x00]*$. */
  projectId: string;
  /** How long the old key still works. 1 to 86400; default 300. */
  graceSeconds?: number;
}

export interface KeyRotateOutput {
  newKey: string;
  newKeyId: string;
  oldKeyId: string;
  revokeAt: string;
  label: string;
}

/** End all keys of a project at once, and make a new one. It takes a user key. */
export interface KeyReissueInput {
  /** The project's id on the hub. At most 200 characters; matching ^[^\x00]*$. */
  projectId: string;
}

export interface KeyReissueOutput {
  /** Shown only this once */
  key: string;
  keyId: string;
  label: string;
  revokedKeyIds: string[];
}

/** Make an account. Its key and its generated password are shown only this once. */
export interface UserAddInput {
  /** A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters. */
  database?: DatabaseAddress;
  /** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
  name: Username;
  /** An address that the person can also sign in with. No mail is sent. At most 320 characters; matching ^[^\s@\x00]+@[^\s@\x00]+$. */
  email?: string;
}

export interface UserAddOutput {
  username: string;
  userId: string;
  key: string;
  keyId: string;
  password: string;
}

/** List the accounts. */
export interface UserListInput {
  /** A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters. */
  database?: DatabaseAddress;
}

export interface UserListOutput {
  users: AccountState[];
}

/** Make another user key for an account. */
export interface UserKeyInput {
  /** A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters. */
  database?: DatabaseAddress;
  /** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
  name: Username;
  /** What it is for. At most 200 characters; default From the operator. */
  label?: string;
}

export type UserKeyOutput = KeyIssued;

/** Give an account a new generated password, and end its sign-ins. */
export interface UserResetPasswordInput {
  /** A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters. */
  database?: DatabaseAddress;
  /** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
  name: Username;
  /** Also end all its keys, as after a theft. Default false. */
  revokeKeys?: boolean;
}

export interface UserResetPasswordOutput {
  username: string;
  password: string;
  revokedKeys: number;
}

/** Refuse an account's keys and password at once. Its data stays. */
export interface UserDisableInput {
  /** A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters. */
  database?: DatabaseAddress;
  /** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
  name: Username;
}

export type UserDisableOutput = AccountState;

/** Let a disabled account in again. */
export interface UserEnableInput {
  /** A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters. */
  database?: DatabaseAddress;
  /** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
  name: Username;
}

export type UserEnableOutput = AccountState;

/** Copy a SQLite hub into one file, also while it runs. To restore, start a hub with that file as its database. */
export interface BackupInput {
  /** Where to write; it must not exist. By default a dated file in backups/ beside the database. At most 4096 characters. */
  file?: string;
  /** A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters. */
  database?: DatabaseAddress;
}

export interface BackupOutput {
  file: string;
  bytes: number;
}

/** Start a device's sign-in, in cmos-mcp's JSON form. The User-Agent becomes the key's label. */
export type DeviceCodeInput = { [key: string]: never };

export interface DeviceCodeOutput {
  deviceCode: string;
  userCode: string;
  verificationUri: string;
  verificationUriComplete: string;
  expiresIn: number;
  interval: number;
}

/** Fetch an approved device's user key, once. */
export interface DeviceTokenInput {
  /** From the start of the sign-in. At most 200 characters. */
  deviceCode: string;
}

export type DeviceTokenOutput = KeyIssued;

/** Where the OAuth endpoints are (RFC 8414). */
export type OauthMetadataInput = { [key: string]: never };

export interface OauthMetadataOutput {
  issuer: string;
  device_authorization_endpoint: string;
  token_endpoint: string;
  grant_types_supported: string[];
  response_types_supported: string[];
  token_endpoint_auth_methods_supported: string[];
}

/** Start a device's sign-in (RFC 8628). Any client_id will do, and other parameters are ignored. */
export interface OauthDeviceInput {
  /** The program's name. At most 200 characters. */
  client_id: string;
  [k: string]: unknown;
}

export interface OauthDeviceOutput {
  device_code: string;
  user_code: string;
  verification_uri: string;
  verification_uri_complete: string;
  expires_in: number;
  interval: number;
}

/** Fetch an approved device's user key, once (RFC 8628). */
export interface OauthTokenInput {
  /** urn:ietf:params:oauth:grant-type:device_code. At most 200 characters. */
  grant_type: string;
  /** From the start of the sign-in. At most 200 characters. */
  device_code?: string;
  /** As at the start. At most 200 characters. */
  client_id?: string;
  [k: string]: unknown;
}

export interface OauthTokenOutput {
  access_token: string;
  token_type: string;
  key_id: string;
}

/** See which device waits under a code. */
export interface DeviceReviewInput {
  /** The code that the device shows. Letter case, spaces and hyphens do not count. At most 40 characters. */
  userCode: DeviceUserCode;
}

export type DeviceReviewOutput = DeviceRequest;

/** Approve a device, which gives it a user key of your account, or deny it. */
export interface DeviceDecideInput {
  /** The code that the device shows. Letter case, spaces and hyphens do not count. At most 40 characters. */
  userCode: DeviceUserCode;
  /** False denies it */
  approve: boolean;
}

export interface DeviceDecideOutput {
  userCode: string;
  /** What the device calls itself */
  label: string;
  /** Where it asked from */
  address: string;
  expiresAt: string;
  approved: boolean;
}

/** Who an address belongs to. If no one, the error names up to five near ones. */
export interface MessageResolveInput {
  /** cmos://owner/project, or cmos://owner for a person. At most 600 characters. */
  address: MessageAddress;
}

export interface MessageResolveOutput {
  resolved: {
    address: string;
    owner: string;
    projectId: string | null;
  };
}

/** Send a message, as one of your projects or as yourself. A project key sends as its project. */
export interface MessageSendInput {
  /** cmos://owner/project, or cmos://owner for a person. At most 600 characters. */
  targetAddress: MessageAddress;
  /** What kind of message */
  type: MessageType;
  /** One line. At most 2000 characters. */
  summary: string;
  /** The rest. At most 100000 characters. */
  body?: MessageText;
  /** What supports it. At most 100 items. */
  evidence?: MessageEvidence;
  /** One of your projects. At most 100 characters. */
  senderProjectId?: string;
  /** Names the sender if its id is not given. At most 600 characters. */
  senderAddress?: string;
  /** A repeat with the same key gives the first message. At most 200 characters. */
  idempotencyKey?: string;
}

export interface MessageSendOutput {
  messageId: string;
  /** The same */
  id: string;
  /** The recipient's latest answer */
  status: MessageStatus;
  deliveryStatus: "delivered" | "duplicate";
  deliveryAck: {
    identitySource: "api-key" | "request-body" | "none";
    recordedSender: string;
  };
}

/** Your messages, newest first. A project key sees those of its project. */
export interface MessageListInput {
  /** Which box. Default inbox. */
  tab?: "inbox" | "sent";
  /** The recipient's latest answer */
  status?: MessageStatus;
  /** Only this project's. At most 100 characters. */
  projectId?: string;
  /** The most to give. 1 to 100; default 20. */
  limit?: number;
  /** How many to pass over. 0 to 100000000; default 0. */
  offset?: number;
}

export interface MessageListOutput {
  messages: Message[];
  /** Pending in the inbox, and not acknowledged */
  unreadCount: number;
  totalCount: number;
}

/** A message that you sent or received, with its replies. */
export interface MessageGetInput {
  /** A message's id. At most 100 characters. */
  messageId: MessageId;
}

export type MessageGetOutput = MessageThread;

/** Answer a message. Its sender may add notes with "replied", which leaves its status as it is. */
export interface MessageRespondInput {
  /** A message's id. At most 100 characters. */
  messageId: MessageId;
  /** The answer */
  status: "accepted" | "declined" | "replied";
  /** Words to go with it. At most 100000 characters. */
  notes?: MessageText;
}

export interface MessageRespondOutput {
  id: string;
  /** What kind of message */
  type: MessageType;
  summary: string;
  body?: string;
  /** What supports it. At most 100 items. */
  evidence?: MessageEvidence;
  from: string;
  to: string;
  /** The recipient's latest answer */
  status: MessageStatus;
  createdAt: string;
  updatedAt: string;
  ackedAt?: string;
  /** The notes of the recipient's latest answer */
  responseNotes?: string;
  replyCount: number;
  /** The recipient's latest answer */
  previousStatus: MessageStatus;
}

/** Mark a message as read, without answering it. */
export interface MessageAckInput {
  /** A message's id. At most 100 characters. */
  messageId: MessageId;
}

export interface MessageAckOutput {
  messageId: string;
  /** The recipient's latest answer */
  previousStatus: MessageStatus;
  /** The recipient's latest answer */
  status: MessageStatus;
  ackedAt: string;
}

/** Register a project with its first upload. A repeat is an upload to the same project. */
export interface ProjectRegisterInput {
  /** Its slug is made from this. At most 255 characters. */
  projectName: ProjectName;
  /** Ignored */
  localDbPath?: string;
  /** Replace the mirror even if the upload is not based on it */
  force?: ForceUpload;
}

export interface ProjectRegisterOutput {
  slug: string;
  projectId: string;
  address: string;
  owner: string;
  reregistered: boolean;
  backfill: {
    counts: MirrorCounts;
  };
  revision: number;
  /** The copy that a forced upload replaced */
  keptRevision?: number;
  /** The project's key, the first time only */
  key?: string;
  keyId?: string;
  label?: string;
  keyRotated?: boolean;
}

/** Your projects, each with the state of its mirror. */
export type ProjectListInput = { [key: string]: never };

export interface ProjectListOutput {
  projects: SyncedProject[];
  totalCount: number;
}

/** The names and addresses of this hub's projects, to which anyone who is signed in may write. */
export type ProjectDirectoryInput = { [key: string]: never };

export interface ProjectDirectoryOutput {
  projects: ProjectEntry[];
  totalCount: number;
}

/** Whether the hub and its database answer. */
export type HealthInput = { [key: string]: never };

export interface HealthOutput {
  ok: boolean;
}

/** Replace the mirror with a database that is based on it. Safe to repeat. */
export interface SyncUploadInput {
  /** The slug of one of your projects. At most 255 characters. */
  projectSlug: ProjectSlug;
  /** Replace the mirror even if the upload is not based on it */
  force?: ForceUpload;
}

export interface SyncUploadOutput {
  success: boolean;
  counts: MirrorCounts;
  errors: string[];
  durationMs: number;
  revision: number;
  /** The copy that a forced upload replaced */
  keptRevision?: number;
}

/** Add one event to the mirror, until the next upload replaces it. A repeat counts once. */
export interface SyncEventInput {
  /** The project's id here, its slug, or the id in its database. At most 255 characters. */
  projectId: string;
  /** Registers the project if it is unknown. At most 255 characters. */
  projectName?: string;
  /** What happened */
  eventType:
    | "sprint_added"
    | "sprint_completed"
    | "mission_added"
    | "mission_started"
    | "mission_completed"
    | "mission_blocked"
    | "session_started"
    | "session_completed"
    | "decision_captured"
    | "learning_captured"
    | "dependency_added";
  /** When, in ISO 8601. At most 40 characters. */
  timestamp: string;
  /** The record's id and fields */
  data: {
    [k: string]: unknown;
  };
}

export interface SyncEventOutput {
  success: boolean;
  duplicate: boolean;
}

/** The events that a project has sent, oldest first. */
export interface SyncEventsInput {
  /** The slug of one of your projects. At most 255 characters. */
  slug: ProjectSlug;
  /** A nextCursor. 0 to 9007199254740991; default 0. */
  since?: number;
  /** The most to give. 1 to 500; default 100. */
  limit?: number;
}

export interface SyncEventsOutput {
  events: {
    id: number;
    /** What happened */
    eventType:
      | "sprint_added"
      | "sprint_completed"
      | "mission_added"
      | "mission_started"
      | "mission_completed"
      | "mission_blocked"
      | "session_started"
      | "session_completed"
      | "decision_captured"
      | "learning_captured"
      | "dependency_added";
    /** When, in ISO 8601. At most 40 characters. */
    timestamp: string;
    /** The record's id and fields */
    data: {
      [k: string]: unknown;
    };
  }[];
  nextCursor: number;
  hasMore: boolean;
  returnedCount: number;
}

/** Row counts of one mirror, or of all of yours. */
export interface SyncStatusInput {
  /** The slug of one of your projects. At most 255 characters. */
  projectSlug?: ProjectSlug;
}

export interface SyncStatusOutput {
  tables: {
    table: string;
    count: number;
  }[];
  totalMirrorRows: number;
  totalSyncLogEntries: number;
  unprocessedSyncLogEntries: number;
  failedSyncLogEntries: number;
  lastSyncAt: string | null;
  oldestUnprocessedAt: null;
  projectCount: number;
  /** When a slug was given */
  project?: SyncedProject;
}

/** The newest 200 rows of each kind in a mirror, or the ids of all. */
export interface SyncStateInput {
  /** The slug of one of your projects. At most 255 characters. */
  slug: ProjectSlug;
  /** Give every row, with only its key */
  idsOnly?: boolean;
}

export interface SyncStateOutput {
  project: SyncedProject;
  sprints: {
    [k: string]: unknown;
  }[];
  missions: {
    [k: string]: unknown;
  }[];
  sessions: {
    [k: string]: unknown;
  }[];
  decisions: {
    [k: string]: unknown;
  }[];
  learnings: {
    [k: string]: unknown;
  }[];
  dependencies: {
    [k: string]: unknown;
  }[];
  /** Whether these are all the rows */
  complete: boolean;
}

/** The copies of a project that the hub holds, newest first. */
export interface SyncRevisionsInput {
  /** The slug of one of your projects. At most 255 characters. */
  slug: ProjectSlug;
}

export interface SyncRevisionsOutput {
  revisions: MirrorCopy[];
}

/** A mirror's whole database, with the events that came after it. */
export interface SyncDownloadInput {
  /** The slug of one of your projects. At most 255 characters. */
  slug: ProjectSlug;
  /** By default the current one. 0 to 9007199254740991. */
  revision?: number;
}

export interface SyncDownloadOutput {
  projectId: string;
  slug: string;
  address: string;
  revision: number;
  isCurrent: boolean;
  sha256: string;
}

/** Erase a mirror, with its events and kept copies. The project keeps its address, keys and messages. */
export interface SyncPurgeInput {
  /** The slug of one of your projects. At most 255 characters. */
  projectSlug: ProjectSlug;
  /** Must be true */
  confirm: true;
}

export interface SyncPurgeOutput {
  purgedProject: string;
  tablesCleared: string[];
  rowsDeleted: number;
}

/** Your workspaces of `agents`, the primary one first, and those that others offer you. */
export type WorkspaceListInput = { [key: string]: never };

export type WorkspaceListOutput = WorkspaceList;

/** Who can reach a workspace. */
export interface WorkspaceMembersInput {
  /** Your name for the workspace. At most 100 characters; matching ^(?!\.\.?$)[^\s/\\$\x00]+$. */
  slug: WorkspaceSlug;
}

export interface WorkspaceMembersOutput {
  members: Member[];
}

/** Invite an account to a workspace that you own. A member can read and change all of it. */
export interface WorkspaceShareInput {
  /** Your name for the workspace. At most 100 characters; matching ^(?!\.\.?$)[^\s/\\$\x00]+$. */
  slug: WorkspaceSlug;
  /** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
  username: Username;
}

export interface WorkspaceShareOutput {
  members: Member[];
}

/** As the owner, remove a member or an invitation. With your own name, leave the workspace and free its slug. */
export interface WorkspaceUnshareInput {
  /** Your name for the workspace. At most 100 characters; matching ^(?!\.\.?$)[^\s/\\$\x00]+$. */
  slug: WorkspaceSlug;
  /** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
  username: Username;
}

export interface WorkspaceUnshareOutput {
  removed: string;
}

/** Accept an invitation, under a slug of your choice. */
export interface WorkspaceMountInput {
  /** From the list of your workspaces. At most 200 characters; matching ^[^\x00]*$. */
  invitationId: string;
  /** Your name for the workspace. At most 100 characters; matching ^(?!\.\.?$)[^\s/\\$\x00]+$. */
  slug: WorkspaceSlug;
}

export type WorkspaceMountOutput = WorkspaceList;

/** Turn an invitation down. */
export interface WorkspaceDeclineInput {
  /** From the list of your workspaces. At most 200 characters; matching ^[^\x00]*$. */
  invitationId: string;
}

export type WorkspaceDeclineOutput = WorkspaceList;
