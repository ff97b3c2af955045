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
  /** Whether the hub and its database answer. */
  health: Handler<types.HealthInput, types.HealthOutput, Services>;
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
