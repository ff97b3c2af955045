// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.

export interface Account {
  id: string;
  username: string;
  email: (string | null);
}

export interface AccountState {
  username: string;
  email: (string | null);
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

export interface Key {
  id: string;
  /** Null for a user key */
  projectId: (string | null);
  projectSlug: (string | null);
  /** The user key that it was issued with */
  parentKeyId: (string | null);
  label: string;
  issuedVia: ("device_code" | "registration_auto" | "manual_generate");
  /** To the minute */
  lastUsedAt: (string | null);
  /** When its grace period ends */
  revokeAt: (string | null);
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
  role: ("owner" | "member" | "invited");
  since: string;
}

/** An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$. */
export type Username = string;

export interface Workspace {
  slug: string;
  isPrimary: boolean;
  /** `removed` once it is no longer shared with you */
  role: ("owner" | "member" | "removed");
  owner: string;
  createdAt: string;
}

export interface WorkspaceList {
  primarySlug: (string | null);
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
      email: (string | null);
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
  email: (string | null);
  /** The key or token of this call */
  keyId: string;
  /** Set for a project key */
  projectId: (string | null);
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

/** Whether the hub and its database answer. */
export type HealthInput = { [key: string]: never };

export interface HealthOutput {
  ok: boolean;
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
