import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import type { JsonObject } from "toolwright/runtime";
import { readTextIfThere, replaceFile, whenUnlocked } from "../storage/files.js";
import { sha256 } from "../storage/hash.js";
import { inboxPath } from "./game-root.js";

export interface InboxRequest {
  id: string;
  run: string;
  args: JsonObject;
  mode: string;
  /** Only on a write, which runs in no other session than its own. */
  sequence?: number;
  session?: string;
}

export interface Inbox {
  /** The queue that writes this inbox. */
  owner: string;
  tag: string;
  /** The session that the host has heard of, and how its files reach the host. */
  session?: string;
  with_unit?: boolean;
  requests: InboxRequest[];
}

export interface InboxHeader {
  owner: string;
  tag: string;
  nonce: string;
  digest: string;
  writes: number;
}

/** `foreign` is a file that something else wrote, such as cmo-agent-bridge. */
export function readInboxHeader(root: string): InboxHeader | "foreign" | undefined {
  const text = whenUnlocked(() => readTextIfThere(inboxPath(root)));
  if (!text?.trim()) return undefined;
  const found = /^-- Toolwright owner=(\w+) tag=(\w+) nonce=(\w+) digest=(\w+) writes=(\d+)/.exec(text);
  if (!found) return "foreign";
  const [, owner = "", tag = "", nonce = "", digest = "", writes] = found;
  return { owner, tag, nonce, digest, writes: Number(writes) };
}

export function digestOf({ requests, ...rest }: Inbox): string {
  const summary = JSON.stringify([rest, requests.map(({ id }) => id)]);
  return sha256(summary).slice(0, 16);
}

/** A Lua string in pure ASCII, in which no text can end the literal. */
export function luaString(text: string): string {
  const bytes = Buffer.from(text).toString("latin1");
  return `'${bytes.replace(/[^ -~]|['\\]/g, (byte) => `\\${String(byte.charCodeAt(0)).padStart(3, "0")}`)}'`;
}

/** Every inbox has a new nonce. The runtime takes that as the sign to read it, and to repeat unreceived answers. */
export function publishInbox(root: string, inbox: Inbox): void {
  const { owner, tag, ...payload } = inbox;
  const nonce = randomBytes(6).toString("hex");
  const writes = inbox.requests.filter(({ sequence }) => sequence !== undefined).length;
  const text = [
    `-- Toolwright owner=${owner} tag=${tag} nonce=${nonce} digest=${digestOf(inbox)} writes=${writes}`,
    `if type(CMOAgentBridgeRuntime) ~= "table" or CMOAgentBridgeRuntime.tag ~= "${tag}" then`,
    `  ScenEdit_RunScript("CMOAgentBridge/versions/${tag}/dispatcher.lua")`,
    "end",
    `CMOAgentBridgeRuntime.tick("${nonce}", ${luaString(JSON.stringify(payload))})`,
    "",
  ].join("\n");
  // The game may read the inbox at any moment, so it appears by rename, never half written. The next round is the retry.
  replaceFile(inboxPath(root), (draft) => writeFileSync(draft, text), 0);
}
