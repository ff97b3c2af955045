/** Listing, replacing and revoking keys. A stored key is removed or replaced only once the dashboard has agreed. */
import { isToolError, type JsonObject, leadingItems, preview } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { DashboardKey } from "../../../generated/projects/types.js";
import { isoString } from "../../storage/time.js";
import type { MachineHandlers } from "../call.js";
import { Connection } from "./connection.js";
import { required, requiredRows, textOf } from "./wire.js";

const defaultGraceSeconds = 300;

function describeKey(row: JsonObject): DashboardKey {
  const field = (name: string): string | null => (textOf(row[name]) ? preview(String(row[name]), 120) : null);
  return {
    ...{ id: required(row.id, "id"), projectId: field("projectId"), projectSlug: field("projectSlug") },
    ...{ parentKeyId: field("parentKeyId"), label: field("label"), issuedVia: field("issuedVia") },
    ...{ lastUsedAt: field("lastUsedAt"), revokeAt: field("revokeAt"), createdAt: field("createdAt") },
  };
}

/** A key that is held here revokes itself, so that this works whichever account the other keys belong to. */
async function revoke(connection: Connection, keyId: string): Promise<string> {
  const { call, credentials } = connection;
  const held = [...credentials.userKeys(), ...credentials.projectKeys()].find((each) => each.keyId === keyId);
  if (held === undefined) connection.requireCredential();
  if (call.dryRun) return call.timestamp;
  const reply = await connection
    .ask("keyRevoke", { keyId }, { asUser: true, key: held?.key })
    .catch((error: unknown) => {
      if (held === undefined || !isToolError(error, "DASHBOARD_AUTH_FAILED")) throw error;
      call.warn("The dashboard had already stopped taking this key.");
      return { revokedAt: undefined };
    });
  credentials.forget(keyId);
  return textOf(reply.revokedAt) ?? call.timestamp;
}

function noProjectKey(): Error {
  return errors.credentialNotFound({
    message: "This machine holds no key for this project.",
    suggestion: 'Get one with cmos_auth(action="reissue").',
  });
}

export const handlers = {
  "auth.logout": async (input, call) => {
    const connection = new Connection(call, "none");
    const held = connection.credentials.userKeys().map(({ keyId }) => keyId);
    if (input.keyId === undefined && held.length > 1)
      throw errors.missingParameter({
        message: "This machine holds several user keys.",
        suggestion: "Name one as keyId.",
        field: "keyId",
        validValues: held.slice(0, 50),
      });
    const keyId = input.keyId ?? held[0];
    if (keyId === undefined || !held.includes(keyId))
      throw errors.credentialNotFound({
        message: `This machine holds no ${keyId ? "such " : ""}user key for ${connection.origin}.`,
      });
    return { action: "logout", keyId, revokedAt: await revoke(connection, keyId) };
  },

  "auth.revoke": async (input, call) => {
    const connection = new Connection(call, input.keyId === undefined ? "required" : "optional");
    const { credentials } = connection;
    const keyId = input.keyId ?? connection.projectKey?.keyId;
    if (keyId === undefined) throw noProjectKey();
    const isUsers = credentials.userKeys().some((each) => each.keyId === keyId);
    const isProjects = credentials
      .projectKeys()
      .some((each) => [each.keyId, each.pendingRevoke?.keyId].includes(keyId));
    return {
      action: "revoke",
      keyId,
      scope: isUsers ? "user" : isProjects ? "project" : "unknown",
      revokedAt: await revoke(connection, keyId),
    };
  },

  "auth.list": async ({ mineOnly }, call) => {
    const connection = new Connection(call, "optional");
    const { credentials } = connection;
    const keys = requiredRows((await connection.ask("keyList", {}, { asUser: true })).keys, "keys").map(describeKey);
    const held = new Set([...credentials.userKeys(), ...credentials.projectKeys()].map(({ keyId }) => keyId));
    const chosen = keys.filter(({ id, parentKeyId }) => !mineOnly || held.has(id) || held.has(parentKeyId ?? ""));
    const shown = leadingItems(chosen, 9000);
    return {
      ...{ action: "list", mineOnly, filteredOut: keys.length - chosen.length },
      userScoped: shown.filter(({ projectId }) => projectId === null),
      projectScoped: shown.filter(({ projectId }) => projectId !== null),
      omittedKeys: chosen.length - shown.length || undefined,
    };
  },

  "auth.rotate": async (input, call) => {
    const connection = new Connection(call, "required");
    const { projectId } = connection.requireLink();
    const old = connection.projectKey;
    if (old === undefined) throw noProjectKey();
    const { graceSeconds = defaultGraceSeconds } = input;
    const planned = {
      action: "rotate",
      projectId,
      oldKeyId: old.keyId,
      graceSeconds,
      revokeAt: isoString(call.now + graceSeconds * 1000),
    };
    if (call.dryRun) return { ...planned, newKeyId: null };
    connection.credentials.requireWritable();
    const reply = await connection.ask("keyRotate", { projectId, graceSeconds: input.graceSeconds }, { key: old.key });
    const [keyId, revokeAt] = [required(reply.newKeyId, "newKeyId"), textOf(reply.revokeAt) ?? planned.revokeAt];
    connection.credentials.setProjectKey(connection.root as string, {
      ...{ key: required(reply.newKey, "newKey"), keyId, projectId, parentKeyId: old.parentKeyId },
      ...{ label: textOf(reply.label) ?? old.label, pendingRevoke: { key: old.key, keyId: old.keyId, revokeAt } },
    });
    return { ...planned, newKeyId: keyId, revokeAt };
  },

  "auth.reissue": async (_input, call) => {
    const connection = new Connection(call, "required");
    const { credentials } = connection;
    if (!connection.hasUserCredential) throw errors.deviceCodeRequired({});
    const { projectId } = connection.requireLink();
    if (call.dryRun) return { action: "reissue", projectId, newKeyId: null, revokedKeyIds: [] };
    credentials.requireWritable();
    const reply = await connection.ask("keyReissue", { projectId }, { asUser: true });
    const keyId = required(reply.keyId, "keyId");
    const parentKeyId = credentials.userKeys()[0]?.keyId;
    credentials.setProjectKey(connection.root as string, {
      key: required(reply.key, "key"),
      keyId,
      projectId,
      parentKeyId,
      label: textOf(reply.label),
    });
    const revokedKeyIds = Array.isArray(reply.revokedKeyIds) ? reply.revokedKeyIds.slice(0, 100).map(String) : [];
    return { action: "reissue", projectId, newKeyId: keyId, revokedKeyIds };
  },
} satisfies Partial<MachineHandlers>;
