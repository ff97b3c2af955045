import { setTimeout as delay } from "node:timers/promises";
import type { Environment } from "toolwright/runtime";
import { Engine } from "./call.js";
import { heartbeatMs } from "./project.js";
import { projectRoot } from "./root.js";

/** Keeps a project's index up to date until stopped. While it runs, commands need not look at every file first. */
export async function runWatch(environment: Environment, named: string | undefined): Promise<void> {
  const root = projectRoot(environment, named, true);
  const engine = new Engine(environment);
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stop.abort());
  console.error(`Watching ${root}. Press Ctrl+C to stop.`);
  try {
    while (!stop.signal.aborted) {
      await engine.inProject(root, { watches: true }, async ({ project }) => {
        await project.refresh({ signal: stop.signal });
        project.store.setState("heartbeat", `${process.pid} ${Date.now()}`);
      });
      await delay(heartbeatMs, undefined, { signal: stop.signal });
    }
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    engine.close();
  }
}
