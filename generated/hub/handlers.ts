// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import type { Handler, Implementation, WithDefaults } from "toolwright/runtime";
import type * as types from "./types.js";

/** One function for each operation. `Services` is what the server's `setup` returns. */
export interface Handlers<Services> {
  /** Exchange a password for a token that works as a user key for seven days. */
  login: Handler<types.LoginInput, types.LoginOutput, Services>;
  /** Whose credential this is. */
  accountGet: Handler<types.AccountGetInput, types.AccountGetOutput, Services>;
  /** Change your password. Your other sign-ins end; keys stay. */
  accountPassword: Handler<types.AccountPasswordInput, types.AccountPasswordOutput, Services>;
  /** Your keys that still work, newest first. A project key sees those of its project. */
  keyList: Handler<types.KeyListInput, types.KeyListOutput, Services>;
  /** Make a user key. */
  keyCreate: Handler<types.KeyCreateInput, types.KeyCreateOutput, Services>;
  /** End a key at once, on every instance. Keys that were issued with it stay. */
  keyRevoke: Handler<types.KeyRevokeInput, types.KeyRevokeOutput, Services>;
  /** Replace a project's key: the one that calls, or else the newest. The old one works through a grace period. */
  keyRotate: Handler<WithDefaults<types.KeyRotateInput, "graceSeconds">, types.KeyRotateOutput, Services>;
  /** End all keys of a project at once, and make a new one. It takes a user key. */
  keyReissue: Handler<types.KeyReissueInput, types.KeyReissueOutput, Services>;
  /** Make an account. Its key and its generated password are shown only this once. */
  "user.add": Handler<types.UserAddInput, types.UserAddOutput, Services>;
  /** List the accounts. */
  "user.list": Handler<types.UserListInput, types.UserListOutput, Services>;
  /** Make another user key for an account. */
  "user.key": Handler<WithDefaults<types.UserKeyInput, "label">, types.UserKeyOutput, Services>;
  /** Give an account a new generated password, and end its sign-ins. */
  "user.resetPassword": Handler<WithDefaults<types.UserResetPasswordInput, "revokeKeys">, types.UserResetPasswordOutput, Services>;
  /** Refuse an account's keys and password at once. Its data stays. */
  "user.disable": Handler<types.UserDisableInput, types.UserDisableOutput, Services>;
  /** Let a disabled account in again. */
  "user.enable": Handler<types.UserEnableInput, types.UserEnableOutput, Services>;
  /** Copy a SQLite hub into one file, also while it runs. To restore, start a hub with that file as its database. */
  backup: Handler<types.BackupInput, types.BackupOutput, Services>;
  /** Start a device's sign-in, in cmos-mcp's JSON form. The User-Agent becomes the key's label. */
  deviceCode: Handler<types.DeviceCodeInput, types.DeviceCodeOutput, Services>;
  /** Fetch an approved device's user key, once. */
  deviceToken: Handler<types.DeviceTokenInput, types.DeviceTokenOutput, Services>;
  /** Where the OAuth endpoints are (RFC 8414). */
  oauthMetadata: Handler<types.OauthMetadataInput, types.OauthMetadataOutput, Services>;
  /** Start a device's sign-in (RFC 8628). Any client_id will do, and other parameters are ignored. */
  oauthDevice: Handler<types.OauthDeviceInput, types.OauthDeviceOutput, Services>;
  /** Fetch an approved device's user key, once (RFC 8628). */
  oauthToken: Handler<types.OauthTokenInput, types.OauthTokenOutput, Services>;
  /** See which device waits under a code. */
  deviceReview: Handler<types.DeviceReviewInput, types.DeviceReviewOutput, Services>;
  /** Approve a device, which gives it a user key of your account, or deny it. */
  deviceDecide: Handler<types.DeviceDecideInput, types.DeviceDecideOutput, Services>;
  /** Who an address belongs to. If no one, the error names up to five near ones. */
  messageResolve: Handler<types.MessageResolveInput, types.MessageResolveOutput, Services>;
  /** Send a message, as one of your projects or as yourself. A project key sends as its project. */
  messageSend: Handler<types.MessageSendInput, types.MessageSendOutput, Services>;
  /** Your messages, newest first. A project key sees those of its project. */
  messageList: Handler<WithDefaults<types.MessageListInput, "tab" | "limit" | "offset">, types.MessageListOutput, Services>;
  /** A message that you sent or received, with its replies. */
  messageGet: Handler<types.MessageGetInput, types.MessageGetOutput, Services>;
  /** Answer a message. Its sender may add notes with "replied", which leaves its status as it is. */
  messageRespond: Handler<types.MessageRespondInput, types.MessageRespondOutput, Services>;
  /** Mark a message as read, without answering it. */
  messageAck: Handler<types.MessageAckInput, types.MessageAckOutput, Services>;
  /** Register a project with its first upload. A repeat is an upload to the same project. */
  projectRegister: Handler<types.ProjectRegisterInput, types.ProjectRegisterOutput, Services>;
  /** Your projects, each with the state of its mirror. */
  projectList: Handler<types.ProjectListInput, types.ProjectListOutput, Services>;
  /** The names and addresses of this hub's projects, to which anyone who is signed in may write. */
  projectDirectory: Handler<types.ProjectDirectoryInput, types.ProjectDirectoryOutput, Services>;
  /** Whether the hub and its database answer. */
  health: Handler<types.HealthInput, types.HealthOutput, Services>;
  /** Replace the mirror with a database that is based on it. Safe to repeat. */
  syncUpload: Handler<types.SyncUploadInput, types.SyncUploadOutput, Services>;
  /** Add one event to the mirror, until the next upload replaces it. A repeat counts once. */
  syncEvent: Handler<types.SyncEventInput, types.SyncEventOutput, Services>;
  /** The events that a project has sent, oldest first. */
  syncEvents: Handler<WithDefaults<types.SyncEventsInput, "since" | "limit">, types.SyncEventsOutput, Services>;
  /** Row counts of one mirror, or of all of yours. */
  syncStatus: Handler<types.SyncStatusInput, types.SyncStatusOutput, Services>;
  /** The newest 200 rows of each kind in a mirror, or the ids of all. */
  syncState: Handler<types.SyncStateInput, types.SyncStateOutput, Services>;
  /** The copies of a project that the hub holds, newest first. */
  syncRevisions: Handler<types.SyncRevisionsInput, types.SyncRevisionsOutput, Services>;
  /** A mirror's whole database, with the events that came after it. */
  syncDownload: Handler<types.SyncDownloadInput, types.SyncDownloadOutput, Services>;
  /** Erase a mirror, with its events and kept copies. The project keeps its address, keys and messages. */
  syncPurge: Handler<types.SyncPurgeInput, types.SyncPurgeOutput, Services>;
  /** Your workspaces of `agents`, the primary one first, and those that others offer you. */
  workspaceList: Handler<types.WorkspaceListInput, types.WorkspaceListOutput, Services>;
  /** Who can reach a workspace. */
  workspaceMembers: Handler<types.WorkspaceMembersInput, types.WorkspaceMembersOutput, Services>;
  /** Invite an account to a workspace that you own. A member can read and change all of it. */
  workspaceShare: Handler<types.WorkspaceShareInput, types.WorkspaceShareOutput, Services>;
  /** As the owner, remove a member or an invitation. With your own name, leave the workspace and free its slug. */
  workspaceUnshare: Handler<types.WorkspaceUnshareInput, types.WorkspaceUnshareOutput, Services>;
  /** Accept an invitation, under a slug of your choice. */
  workspaceMount: Handler<types.WorkspaceMountInput, types.WorkspaceMountOutput, Services>;
  /** Turn an invitation down. */
  workspaceDecline: Handler<types.WorkspaceDeclineInput, types.WorkspaceDeclineOutput, Services>;
}

/** Checks the hand-written part of the server: a missing or extra handler does not compile. */
export function defineServer<Services extends object>(server: Implementation<Services, Handlers<Services>>): Implementation<Services, Handlers<Services>> {
  return server;
}
