import type { Environment } from "toolwright/runtime";
import { Registry } from "./registry/registry.js";
import { readSettings, type Settings } from "./settings.js";
import { DailyBackups } from "./store/daily-backups.js";
import { ProjectStore } from "./store/store.js";

const openStores = 8;

/** What outlives a call: the settings, the registry, and the databases that are open. */
export class Machine {
  readonly settings: Settings;
  readonly registry: Registry;
  readonly backups: DailyBackups;
  private readonly stores = new Map<string, ProjectStore>();

  /** The session that a dashboard gave for the password in the environment. It is never stored. */
  passwordSession: { token: string; expiresAt: number } | undefined;

  /** With a `mirror`, that is the only project, and no file is looked at. */
  constructor(
    readonly environment: Environment,
    readonly mirror?: ProjectStore,
  ) {
    this.settings = readSettings(environment);
    this.registry = new Registry(this.settings.configFolder);
    this.backups = new DailyBackups(environment, this.settings);
  }

  store(root: string): ProjectStore {
    if (this.mirror) return this.mirror;
    const store = this.stores.get(root) ?? new ProjectStore(root);
    this.stores.delete(root);
    this.stores.set(root, store);
    const [leastRecent] = this.stores.values();
    if (leastRecent && this.stores.size > openStores) {
      leastRecent.close();
      this.stores.delete(leastRecent.root);
    }
    return store;
  }

  async close(): Promise<void> {
    await this.backups.finish();
    for (const store of this.stores.values()) store.close();
  }
}
