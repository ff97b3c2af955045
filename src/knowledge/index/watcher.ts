import { type FSWatcher, watch } from "node:fs";
import { join } from "node:path";

/** Linux has a watch for each folder. Elsewhere one watch covers the tree, and many would be slow or lock their folders. */
const watchesWholeTree = process.platform !== "linux";

/** Collects the paths that change under a project. It never keeps the process alive. */
export class Watcher {
  /** Set when changes may have been missed, for instance because the system has no more watches to give. */
  isBlind = false;
  private changed = new Set<string>();
  private readonly watches = new Map<string, FSWatcher>();

  constructor(private readonly root: string) {}

  /** `folder` is relative to the root, and ends in a slash unless it is the root. */
  add(folder: string): void {
    if (this.isBlind || this.watches.has(folder) || (watchesWholeTree && folder !== "")) return;
    try {
      const onChange = (_event: string, name: string | null): void => {
        const path = folder + (name ?? "").replaceAll("\\", "/");
        this.changed.add(path);
        // A folder that is removed and made again needs new watches.
        if (!this.watches.has(`${path}/`)) return;
        for (const [watched, handle] of this.watches) {
          if (!watched.startsWith(`${path}/`)) continue;
          handle.close();
          this.watches.delete(watched);
        }
      };
      const handle = watch(join(this.root, folder), { persistent: false, recursive: watchesWholeTree }, onChange);
      this.watches.set(
        folder,
        handle.on("error", () => this.goBlind()),
      );
    } catch (error) {
      if (!["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) this.goBlind();
    }
  }

  take(): string[] {
    const paths = [...this.changed];
    this.changed = new Set();
    return paths;
  }

  close(): void {
    for (const handle of this.watches.values()) handle.close();
    this.watches.clear();
  }

  private goBlind(): void {
    this.isBlind = true;
    this.close();
  }
}
