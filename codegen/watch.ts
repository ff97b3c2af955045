import { existsSync, type FSWatcher, readdirSync, realpathSync, statSync, watch } from "node:fs";
import { dirname, join } from "node:path";

/** One save is several events, and the file is whole only after the last. */
const settleMs = 60;

/** `path` and the folders below it, as deep as manifests lie. For a linked file, the folder that really holds it. */
function foldersAt(path: string, depth: number): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [dirname(realpathSync.native(path))];
  if (depth === 0) return [];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return [realpathSync.native(path), ...names.flatMap((name) => foldersAt(join(path, name), depth - 1))];
}

/**
 * Calls `run` now, and again after each change to `package.json` or `manifests/`, never twice at once.
 * It watches folders, since an editor that saves by renaming leaves a file's watcher on the old file.
 */
export function watchManifests(root: string, run: () => Promise<void>): void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let runs = Promise.resolve();

  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      runs = runs.then(pass);
    }, settleMs);
  };
  const pass = async (): Promise<void> => {
    const earlier = watchers;
    watchers = [];
    try {
      for (const folder of new Set(foldersAt(join(root, "manifests"), 2)))
        watchers.push(watch(folder, schedule).on("error", schedule));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      // Something went away between the listing and the watch.
      schedule();
    }
    for (const watcher of earlier) watcher.close();
    await run();
  };
  // On Windows a watch on a short name, such as RUNNER~1, can end the process. Only the native call expands one.
  watch(existsSync(root) ? realpathSync.native(root) : root, (_event, name) => {
    if (name === null || name === "package.json" || name === "manifests") schedule();
  });
  runs = pass();
}
