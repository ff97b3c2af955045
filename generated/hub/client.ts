// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import { buildClient, type ClientBase, type ClientCallOptions, type Transport } from "toolwright/runtime";
import { description } from "./server.js";
import type * as types from "./types.js";
export { type ErrorCode, isError } from "./errors.js";
export type * from "./types.js";
export type { paths as Routes } from "./routes.js";

/**
 * Run and manage a self-hosted hub: accounts, sync, messages and shared workspaces
 * A method returns the operation's data, or throws a `ToolError`.
 */
export interface Client extends ClientBase {
  /** Exchange a password for a token that works as a user key for seven days. */
  login(input: types.LoginInput, options?: ClientCallOptions): Promise<types.LoginOutput>;
  /** Whose credential this is. */
  accountGet(input?: types.AccountGetInput, options?: ClientCallOptions): Promise<types.AccountGetOutput>;
  /** Change your password. Your other sign-ins end; keys stay. */
  accountPassword(input: types.AccountPasswordInput, options?: ClientCallOptions): Promise<types.AccountPasswordOutput>;
  /** Your keys that still work, newest first. A project key sees those of its project. */
  keyList(input?: types.KeyListInput, options?: ClientCallOptions): Promise<types.KeyListOutput>;
  /** Make a user key. */
  keyCreate(input: types.KeyCreateInput, options?: ClientCallOptions): Promise<types.KeyCreateOutput>;
  /** End a key at once, on every instance. Keys that were issued with it stay. */
  keyRevoke(input: types.KeyRevokeInput, options?: ClientCallOptions): Promise<types.KeyRevokeOutput>;
  /** Replace a project's key: the one that calls, or else the newest. The old one works through a grace period. */
  keyRotate(input: types.KeyRotateInput, options?: ClientCallOptions): Promise<types.KeyRotateOutput>;
  /** End all keys of a project at once, and make a new one. It takes a user key. */
  keyReissue(input: types.KeyReissueInput, options?: ClientCallOptions): Promise<types.KeyReissueOutput>;
  /** Start a device's sign-in, in cmos-mcp's JSON form. The User-Agent becomes the key's label. */
  deviceCode(input?: types.DeviceCodeInput, options?: ClientCallOptions): Promise<types.DeviceCodeOutput>;
  /** Fetch an approved device's user key, once. */
  deviceToken(input: types.DeviceTokenInput, options?: ClientCallOptions): Promise<types.DeviceTokenOutput>;
  /** Where the OAuth endpoints are (RFC 8414). */
  oauthMetadata(input?: types.OauthMetadataInput, options?: ClientCallOptions): Promise<types.OauthMetadataOutput>;
  /** Start a device's sign-in (RFC 8628). Any client_id will do, and other parameters are ignored. */
  oauthDevice(input: types.OauthDeviceInput, options?: ClientCallOptions): Promise<types.OauthDeviceOutput>;
  /** Fetch an approved device's user key, once (RFC 8628). */
  oauthToken(input: types.OauthTokenInput, options?: ClientCallOptions): Promise<types.OauthTokenOutput>;
  /** See which device waits under a code. */
  deviceReview(input: types.DeviceReviewInput, options?: ClientCallOptions): Promise<types.DeviceReviewOutput>;
  /** Approve a device, which gives it a user key of your account, or deny it. */
  deviceDecide(input: types.DeviceDecideInput, options?: ClientCallOptions): Promise<types.DeviceDecideOutput>;
  /** Who an address belongs to. If no one, the error names up to five near ones. */
  messageResolve(input: types.MessageResolveInput, options?: ClientCallOptions): Promise<types.MessageResolveOutput>;
  /** Send a message, as one of your projects or as yourself. A project key sends as its project. */
  messageSend(input: types.MessageSendInput, options?: ClientCallOptions): Promise<types.MessageSendOutput>;
  /** Your messages, newest first. A project key sees those of its project. */
  messageList(input?: types.MessageListInput, options?: ClientCallOptions): Promise<types.MessageListOutput>;
  /** A message that you sent or received, with its replies. */
  messageGet(input: types.MessageGetInput, options?: ClientCallOptions): Promise<types.MessageGetOutput>;
  /** Answer a message. Its sender may add notes with "replied", which leaves its status as it is. */
  messageRespond(input: types.MessageRespondInput, options?: ClientCallOptions): Promise<types.MessageRespondOutput>;
  /** Mark a message as read, without answering it. */
  messageAck(input: types.MessageAckInput, options?: ClientCallOptions): Promise<types.MessageAckOutput>;
  /** Register a project with its first upload. A repeat is an upload to the same project. */
  projectRegister(input: types.ProjectRegisterInput, options?: ClientCallOptions): Promise<types.ProjectRegisterOutput>;
  /** Your projects, each with the state of its mirror. */
  projectList(input?: types.ProjectListInput, options?: ClientCallOptions): Promise<types.ProjectListOutput>;
  /** The names and addresses of this hub's projects, to which anyone who is signed in may write. */
  projectDirectory(input?: types.ProjectDirectoryInput, options?: ClientCallOptions): Promise<types.ProjectDirectoryOutput>;
  /** Whether the hub and its database answer. */
  health(input?: types.HealthInput, options?: ClientCallOptions): Promise<types.HealthOutput>;
  /** Replace the mirror with a database that is based on it. Safe to repeat. */
  syncUpload(input: types.SyncUploadInput, options?: ClientCallOptions): Promise<types.SyncUploadOutput>;
  /** Add one event to the mirror, until the next upload replaces it. A repeat counts once. */
  syncEvent(input: types.SyncEventInput, options?: ClientCallOptions): Promise<types.SyncEventOutput>;
  /** The events that a project has sent, oldest first. */
  syncEvents(input: types.SyncEventsInput, options?: ClientCallOptions): Promise<types.SyncEventsOutput>;
  /** Row counts of one mirror, or of all of yours. */
  syncStatus(input?: types.SyncStatusInput, options?: ClientCallOptions): Promise<types.SyncStatusOutput>;
  /** The newest 200 rows of each kind in a mirror, or the ids of all. */
  syncState(input: types.SyncStateInput, options?: ClientCallOptions): Promise<types.SyncStateOutput>;
  /** The copies of a project that the hub holds, newest first. */
  syncRevisions(input: types.SyncRevisionsInput, options?: ClientCallOptions): Promise<types.SyncRevisionsOutput>;
  /** A mirror's whole database, with the events that came after it. */
  syncDownload(input: types.SyncDownloadInput, options?: ClientCallOptions): Promise<types.SyncDownloadOutput>;
  /** Erase a mirror, with its events and kept copies. The project keeps its address, keys and messages. */
  syncPurge(input: types.SyncPurgeInput, options?: ClientCallOptions): Promise<types.SyncPurgeOutput>;
  /** Your workspaces of `agents`, the primary one first, and those that others offer you. */
  workspaceList(input?: types.WorkspaceListInput, options?: ClientCallOptions): Promise<types.WorkspaceListOutput>;
  /** Who can reach a workspace. */
  workspaceMembers(input: types.WorkspaceMembersInput, options?: ClientCallOptions): Promise<types.WorkspaceMembersOutput>;
  /** Invite an account to a workspace that you own. A member can read and change all of it. */
  workspaceShare(input: types.WorkspaceShareInput, options?: ClientCallOptions): Promise<types.WorkspaceShareOutput>;
  /** As the owner, remove a member or an invitation. With your own name, leave the workspace and free its slug. */
  workspaceUnshare(input: types.WorkspaceUnshareInput, options?: ClientCallOptions): Promise<types.WorkspaceUnshareOutput>;
  /** Accept an invitation, under a slug of your choice. */
  workspaceMount(input: types.WorkspaceMountInput, options?: ClientCallOptions): Promise<types.WorkspaceMountOutput>;
  /** Turn an invitation down. */
  workspaceDecline(input: types.WorkspaceDeclineInput, options?: ClientCallOptions): Promise<types.WorkspaceDeclineOutput>;
}

export function createClient(transport: Transport): Client {
  return buildClient<Client>(description, transport);
}
