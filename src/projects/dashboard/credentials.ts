/** `credentials.json`, in cmos-mcp's format. Each key also records its origin, and is used with no other. */
import { join } from "node:path";
import { isJsonObject, type JsonObject, ownValue } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import { withFileLock, writePrivateJson } from "../../storage/files.js";
import { realPath } from "../../storage/roots.js";
import type { Call } from "../call.js";
import { readConfigFile, usingFile } from "../config-files.js";
import type { Settings } from "../settings.js";

export interface StoredKey {
  key: string;
  keyId: string;
  label?: string;
  issuedAt?: string;
  lastUsedAt?: string;
  parentKeyId?: string;
  pendingRevoke?: { key: string; keyId: string; revokeAt: string };
  /** Ours, as is `projectId`. */
  origin?: string;
  projectId?: string;
}

interface CredentialFile extends JsonObject {
  userScopedKeys: Record<string, Omit<StoredKey, "keyId">>;
  projectKeys: Record<string, StoredKey>;
}

/** cmos-mcp records no origin. Its keys are for its own dashboard, which is its default. */
const unrecordedOrigin = "https://cmos.aquex.ai";

export function dashboardOrigin({ dashboardUrl = "" }: Settings): string | undefined {
  return URL.canParse(dashboardUrl) ? new URL(dashboardUrl).origin : undefined;
}

/** The keys that this machine holds for the configured dashboard. */
export class Credentials {
  private readonly path: string;
  private readonly origin: string | undefined;
  private file: CredentialFile;

  constructor(private readonly call: Call) {
    this.path = join(call.settings.configFolder, "credentials.json");
    this.origin = dashboardOrigin(call.settings);
    this.file = this.read();
  }

  /** Newest first. */
  userKeys(): StoredKey[] {
    return Object.entries(this.file.userScopedKeys)
      .filter(([, entry]) => this.isOurs(entry))
      .map(([keyId, entry]) => ({ ...entry, keyId }))
      .reverse()
      .sort((a, b) => String(b.issuedAt ?? "").localeCompare(String(a.issuedAt ?? "")));
  }

  projectKeys(): StoredKey[] {
    return Object.values(this.file.projectKeys).filter((entry) => this.isOurs(entry));
  }

  /** A key follows its project when the folder moves, and does not pass to another project in the same folder. */
  projectKey(root: string, projectId: string): StoredKey | undefined {
    const byFolder = [root, realPath(root)].map((folder) => ownValue(this.file.projectKeys, folder));
    return (
      this.projectKeys().find((entry) => entry.projectId === projectId) ??
      byFolder.find((entry) => entry && this.isOurs(entry) && entry.projectId === undefined)
    );
  }

  /** Every secret in the file, for any origin. */
  secrets(): string[] {
    return [...Object.values(this.file.userScopedKeys), ...Object.values(this.file.projectKeys)]
      .flatMap((entry) => [entry?.key, entry?.pendingRevoke?.key])
      .filter((key) => typeof key === "string");
  }

  addUserKey({ keyId, ...entry }: StoredKey): void {
    this.change((file) => {
      file.userScopedKeys = { ...file.userScopedKeys, [keyId]: this.stamped(entry) };
    });
  }

  setProjectKey(root: string, entry: StoredKey & { projectId: string }): void {
    this.change(({ projectKeys }) => {
      const replaced = this.projectKey(root, entry.projectId);
      for (const [name, each] of Object.entries(projectKeys)) if (each === replaced) delete projectKeys[name];
      // The folder's place may hold a key for another dashboard or project, which must not be lost.
      projectKeys[root in projectKeys ? `${root} (${entry.keyId})` : root] = this.stamped(entry);
    });
  }

  forget(keyId: string): void {
    this.change(({ userScopedKeys, projectKeys }) => {
      if (this.isOurs(ownValue(userScopedKeys, keyId))) delete userScopedKeys[keyId];
      for (const [name, entry] of Object.entries(projectKeys)) {
        if (!this.isOurs(entry)) continue;
        if (entry.keyId === keyId) delete projectKeys[name];
        if (entry.pendingRevoke?.keyId === keyId) delete entry.pendingRevoke;
      }
    });
  }

  /** Fails now, rather than after the dashboard has shown a key for the only time. */
  requireWritable(): void {
    if (!this.call.dryRun) this.change(() => {});
  }

  private isOurs(entry: Partial<StoredKey> | undefined): boolean {
    return typeof entry?.key === "string" && (entry.origin ?? unrecordedOrigin) === (this.origin ?? unrecordedOrigin);
  }

  private stamped<Entry>(entry: Entry): Entry {
    return { ...entry, issuedAt: this.call.timestamp, lastUsedAt: this.call.timestamp, origin: this.origin };
  }

  private read(): CredentialFile {
    const file = { version: 1, userScopedKeys: {}, projectKeys: {}, ...readConfigFile(this.path) };
    if (isJsonObject(file.userScopedKeys) && isJsonObject(file.projectKeys)) return file as CredentialFile;
    throw errors.fileUnusable({
      message: `${this.path} has no usable lists of keys. It has been left as it is.`,
      suggestion: "Mend it, or move it away and sign in again.",
    });
  }

  /** Other servers change the file too, so it is read again under the lock. */
  private change(edit: (file: CredentialFile) => void): void {
    usingFile(this.path, () =>
      withFileLock(this.path, () => {
        this.file = this.read();
        edit(this.file);
        writePrivateJson(this.path, { ...this.file, updatedAt: this.call.timestamp });
      }),
    );
  }
}
