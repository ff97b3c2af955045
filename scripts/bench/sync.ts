/** A backfill and a clone through the command line, to a hub in a process of its own, which is probed meanwhile. */
import { execFile } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { binary, listening, minimalEnv, scratch } from "./driver.js";
import { printTable, timed, verdict } from "./measure.js";
import { fillProject } from "./projects.js";

/** With 245 rows each. */
const sprints = 409;

async function toolwright(args: string[], env: Record<string, string> = {}) {
  const { stdout } = await promisify(execFile)(process.execPath, [binary, ...args, "--json"], {
    env: { ...minimalEnv, ...env },
  });
  return JSON.parse(stdout);
}

/** The seconds that `work` takes, and the longest that another request waited. */
async function probed(url: string, work: () => Promise<unknown>): Promise<[seconds: number, waitMs: number]> {
  let [isDone, longest] = [false, 0];
  const probe = async (): Promise<void> => {
    for (; !isDone; await delay(10))
      longest = Math.max(longest, await timed(async () => (await fetch(`${url}/healthz`)).text()));
  };
  const finish = (): void => {
    isDone = true;
  };
  const [milliseconds] = await Promise.all([timed(work).finally(finish), probe()]);
  return [milliseconds / 1000, longest];
}

/** Takes a database for the hub as its argument, such as a postgres:// address. */
export async function run([database = join(scratch, "sync-hub.sqlite")]: string[]): Promise<void> {
  const root = fillProject(sprints);
  // A project that has been worked in has its search index.
  await toolwright(["projects", "context", "search", "any", "--project-root", root]);
  const { key } = await toolwright(["hub", "user", "add", `bench-${process.pid}`, "--database", database]);
  const hub = await listening(["hub", "--database", database]);
  try {
    const url = hub.link.origin;
    await fetch(`${url}/healthz`);
    const env = { CMOS_DASHBOARD_URL: url, CMOS_DASHBOARD_API_KEY: key };
    const copy = join(scratch, "sync-clone");
    mkdirSync(copy);
    let uploaded = { pushed: 0, address: "" };
    const backfill = async (): Promise<void> => {
      uploaded = (await toolwright(["projects", "db", "backfill", "--project-root", root], env)).data;
    };
    const [first, later] = [await probed(url, backfill), await probed(url, backfill)];
    const clone = await probed(url, () =>
      toolwright(["projects", "db", "clone", uploaded.address, "--project-root", copy], env),
    );
    const megabytes = Math.round(statSync(join(root, "cmos/db/cmos.sqlite")).size / 1e6);
    printTable(
      `Sync of ${uploaded.pushed.toLocaleString("en")} rows (${megabytes} MB)`,
      ["Action", "Time", "Longest wait of another request (ms)"],
      [
        ["First backfill", verdict(first[0], "at most", 10, " s"), first[1]],
        ["Later backfill", verdict(later[0], "at most", 10, " s"), later[1]],
        ["Clone", `${clone[0].toFixed(2)} s`, clone[1]],
      ],
    );
  } finally {
    await hub.stop();
  }
}
